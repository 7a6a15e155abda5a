/** The scenario format: a preset, a saved game, a replay and a link's content are all this. */
import * as z from "zod/mini";
import { SEED } from "../core/random.ts";
import { defaulted, list, number, optional, type NumberSetting } from "../core/setting.ts";
import { MAX_TICKS } from "../core/time.ts";
import {
  boxInputSchemas,
  boxSettingsSchema,
  type BoxInput,
  type BoxSettings,
  type TypedBoxSettings,
} from "../games/box/settings.ts";
import {
  fireballsInputSchemas,
  fireballsSettingsSchema,
  type FireballsInput,
  type FireballsSettings,
} from "../games/fireballs/settings.ts";

export const FORMAT = 1;
export const GAME_NAMES = ["box", "fireballs"] as const;
export const MAX_INPUTS = 4_000_000;

export const TICK = {
  label: "Tick",
  description: "A moment of game time, up to 8 hours.",
  unit: "1/60 s",
  min: 0,
  max: MAX_TICKS,
  whole: true,
} satisfies NumberSetting;

const counter = { min: 0, max: 1e12, whole: true };

function text(maxLength: number): z.ZodMiniOptional<z.ZodMiniString<string>> {
  const error = `must be text in quotes, of at most ${maxLength} characters`;
  return z.optional(z.string({ error }).check(z.maxLength(maxLength, { error })));
}

const viewSchema = z.strictObject({
  chart: z.optional(z.enum(["counts", "speeds"])),
  marks: z.optional(z.boolean()),
  contacts: z.optional(z.boolean()),
  follow: optional({ ...counter, label: "Follow", description: "The id of a ball to select." }),
  challenge: z.optional(z.boolean()),
  scoreToBeat: optional({ ...counter, label: "Score to beat", description: "A friend's score." }),
});

const shared = {
  $schema: text(2000),
  format: z.optional(z.literal(FORMAT)),
  title: text(100),
  description: text(1000),
  seed: defaulted(SEED),
  view: z.optional(viewSchema),
  ticks: optional(TICK),
  hash: text(100),
};

const stamp = { tick: number(TICK) };
const [add] = boxInputSchemas;
const [aim, trigger, move, spawn, resize] = fireballsInputSchemas;

export const SCENARIO_SCHEMAS = {
  box: z.strictObject({
    ...shared,
    game: z.literal("box"),
    settings: z.prefault(boxSettingsSchema, {}),
    inputs: z.prefault(list(z.extend(add, stamp), MAX_INPUTS), []),
  }),
  fireballs: z.strictObject({
    ...shared,
    game: z.literal("fireballs"),
    settings: z.prefault(fireballsSettingsSchema, {}),
    inputs: z.prefault(
      list(
        z.discriminatedUnion("type", [
          z.extend(aim, stamp),
          z.extend(trigger, stamp),
          z.extend(move, stamp),
          z.extend(spawn, stamp),
          z.extend(resize, stamp),
        ]),
        MAX_INPUTS,
      ),
      [],
    ),
  }),
};

export const INPUT_SCHEMAS = {
  box: add,
  fireballs: z.discriminatedUnion("type", fireballsInputSchemas),
};

export type GameName = (typeof GAME_NAMES)[number];
export type Input = BoxInput | FireballsInput;
export type Stamped<Kind = Input> = Kind & { tick: number };

/** How the page first shows a scenario. None of it affects the run. */
export type View = z.output<typeof viewSchema>;

interface Notes {
  title?: string;
  /** What to watch for. */
  description?: string;
  view?: View;
  /** How long the recording ran. */
  ticks?: number;
  /** The state's hash at `ticks`. */
  hash?: string;
}

interface Typed<Game, Settings, Kind> extends Notes {
  $schema?: string;
  format?: number;
  game: Game;
  seed?: number;
  settings?: Settings;
  inputs?: readonly Stamped<Kind>[];
}

interface Saved<Game, Settings, Kind> extends Notes {
  format: typeof FORMAT;
  game: Game;
  seed: number;
  settings: Settings;
  /** In tick order. */
  inputs: Stamped<Kind>[];
}

/** A Ball Box scenario as a user writes it: only `game` is needed. */
export type BoxScenario = Typed<"box", TypedBoxSettings, BoxInput>;

/** A Fireballs scenario as a user writes it: only `game` is needed. */
export type FireballsScenario = Typed<"fireballs", Partial<FireballsSettings>, FireballsInput>;

export type SavedBoxScenario = Saved<"box", BoxSettings, BoxInput>;
export type SavedFireballsScenario = Saved<"fireballs", FireballsSettings, FireballsInput>;

/** A checked scenario of either game, with every default spelled out. */
export type SavedScenario = SavedBoxScenario | SavedFireballsScenario;
