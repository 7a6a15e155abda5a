/** All that a document holds at one step of its history. It is plain data, and is never changed in place. */
import type { SavedScenario, Stamped, View } from "../../run/format.ts";
import type { Edit } from "./edits.ts";

export interface State {
  recording: Recording;
  /** Those that do not run yet, as they are starting or have a problem. */
  edits: readonly Edit[];
  /** By its field's path, text that is no value at all. It holds up nothing else. */
  typos: Record<string, { text: string; reason: string }>;
  view: View;
  /** False for a game that gets new luck at each restart. */
  keepsSeed: boolean;
}

/** How a scenario came to be opened. */
export interface Opening {
  scenario: SavedScenario;
  /** The address that stands for it without spelling it out, such as `#/box`. */
  fragment?: string;
  /** True for a game that was opened by its name alone, which has any seed. */
  byName?: boolean;
}

/** One run of a set-up. Steps that leave the run alone share the one object. */
export interface Recording extends Opening {
  /** As it was when it was last on screen. While it is there, playback knows better. */
  played?: Played;
}

export interface Played {
  progress: Progress;
  /** True once the player has put something of their own into it. */
  touched: boolean;
  /** What the game's screen keeps with the run, such as its score. */
  notes: {
    /** True while opening its address again should bring it back, and not start afresh. */
    isUnderWay?: boolean;
  };
}

/** How far a run has got. Runs are deterministic, so with its scenario this brings it back. */
export interface Progress {
  /** The whole recording, also the part after the present. */
  inputs: Stamped[];
  ticks: number;
  /** Left out while the present is the end, because hashing a large world in each frame is slow. */
  hash?: string;
  /** The present, or where a seek is heading. */
  tick: number;
  watching: boolean;
  /** Up to this tick the scenario's script plays by itself. Zero once the player has stepped in. */
  scriptEnd: number;
}

/** The scenario with a view, as a link or a file should hold it. */
export function withView(scenario: SavedScenario, view: View): SavedScenario {
  const entries = Object.entries(view).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  return { ...scenario, view: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
