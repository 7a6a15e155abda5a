import type * as z from "zod/mini";
import type { Scene } from "./scene.ts";
import type { World } from "./world.ts";

/** What a route may draw on. A game has no clock and no files of its own. */
export interface RouteContext {
  /** The date in UTC, such as 2027-01-31. */
  today: string;
  preset(name: string): object;
}

/** Makes the scenario that an address opens, as a user would write it. */
export type Route = (context: RouteContext) => object;

/**
 * Makes a game's world at tick 0, or throws if there is no room for what the settings ask. It is no
 * part of `Game`, so that a scenario can be read without loading any engine.
 */
export type Start = (settings: never, seed: number) => World;

/** How shared code reads a game's scenarios. Each game declares one, and `games/index.ts` lists them. */
export interface Game<Settings = unknown, Input = unknown, View = unknown> {
  /** What a user may type under `settings`. */
  settingsSchema: z.ZodMiniObject;
  /** One schema for each `type` of input. */
  inputSchemas: readonly z.ZodMiniObject[];
  /** The keys that it adds to a scenario's `view`. */
  viewShape: z.core.$ZodShape;
  /** Every name that its worlds may count, in the order of a table's columns. */
  countNames: readonly string[];
  /** True if a scenario may have a `lesson`. */
  takesLessons?: boolean;
  /** The addresses that it has besides its own name, by what follows `#/`, in lower case. */
  routes?: Record<string, Route>;

  /** Fills in what depends on other settings, and refuses what no single field can tell is wrong. */
  completeSettings(parsed: unknown): Settings;
  /** Leaves out the defaults that depend on another setting, so that they follow a change of it. */
  withoutDefaults?(settings: Settings): object;
  /** Refuses an input that these settings rule out. `field` names it in the message. */
  checkInput(settings: Settings, input: Input, field: string): void;
  /** Refuses what no single key of a view can tell is wrong. */
  checkView?(view: View): void;
  /** Those of `countNames` that a run with these settings and inputs has. */
  countedIn(settings: Settings, inputs: readonly Input[]): string[];
  /** The keys of `contacts()` in a run with these settings. */
  contactsIn(settings: Settings): string[];
  /** How it stands still until its player acts, if it does with these settings. */
  waitIn?(settings: Settings): Wait<Input> | undefined;
  /** A world's scene as the view wants it shown. */
  applyView(scene: Scene, view: View): Scene;
}

interface Wait<Input> {
  isEndedBy(input: Input): boolean;
  /** What it waits for, in words, and as an input is typed. */
  reason: string;
  example: string;
}

/** The parts of a scenario that a change of setting bears on. */
export interface SetUp<Settings = unknown, Input = unknown, View = unknown> {
  settings: Settings;
  inputs: Input[];
  script?: Input[];
  view?: View;
}

/** Why nothing in a run obeys a setting. */
export interface Ignored {
  /** The cause, and what to do about it. */
  reason: string;
  /** The path of a setting to change instead. */
  instead?: string;
  /** What would put it to use: another edit, or someone who plays or watches. None if it is overruled. */
  needs?: "edit" | "player";
}

/**
 * What changing a game's settings involves, for the command, a series and the panels alike.
 * `games/changes.ts` lists them.
 */
export interface ChangeRules<Settings = unknown, Input = unknown, View = unknown> {
  /**
   * The set-up in a field of the size that the `typed` settings ask for, which may be bad ones.
   * If there is nothing to do, it is the same object.
   */
  resize?(setUp: SetUp<Settings, Input, View>, typed: unknown): SetUp<Settings, Input, View>;
  /** `path` has the keys inside `settings`, or just "seed". Undefined if some run may obey it. */
  whyIgnored(setUp: SetUp<Settings, Input, View>, path: readonly string[]): Ignored | undefined;
}
