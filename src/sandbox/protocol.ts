/** What may be asked of the sandbox's worker, and what it answers. It is all plain data. */
import type { Scene } from "../core/scene.ts";
import type { Box, Picture, Sound } from "../games/box/classic/index.ts";
import type { SavedScenario } from "../run/format.ts";
import type { ProgramFault } from "./fault.ts";

/** What runs a program, and what it is given. */
export const EXERCISE_NAMES = ["ball-box", "bot", "game", "engine"] as const;
export type ExerciseName = (typeof EXERCISE_NAMES)[number];

/** A method of a `Universe`, and its arguments. */
export type Move = [method: "tick" | "key" | "release" | "mouse", ...details: unknown[]];

/** What the field shows of a running program. */
export interface FieldFrame {
  /** Missing if the program draws nothing. */
  view?: Picture | Scene;
  sounds?: Sound[];
  /** A few words on how the game stands. */
  summary?: string;
  over: boolean;
}

/** A call that went wrong, written out. */
export interface Miss {
  why: string;
  /** In the program. */
  line?: number;
  call?: string;
  expected?: string;
  got?: string;
  /** What the program printed during the call. */
  printed?: string;
}

/** One place in a text where `checkExpect` or `checkWithin` is called, however often it is reached. */
export interface Example {
  /** The call and what it should give, as they are written. */
  says: string;
  line: number;
  /** Null if it was right each time, and missing if it has not been reached. */
  miss?: Miss | null;
}

/** A teacher's examples or tests, which run one top-level statement at a time. */
export interface Outline {
  examples: Example[];
  /** For each, the examples that it may reach, and the later ones that rest on it. */
  statements: { reaches: number[]; prepares: number[] }[];
  /** Those in a loop or a function, which may be reached more than once. */
  repeated: number[];
}

/** What has failed before, and is left out this time. */
export interface Skipped {
  statements: number[];
  examples: number[];
}

/** For each example of a step of Ball Box, how it went wrong, or null. */
export type StepResult = (Miss | null)[];

export interface Comparison {
  /** How many seeds' games have been the same from end to end. */
  alike: number;
  difference?: Miss & { seed: number; tick: number; box: Box };
}

export interface MatchSetUp {
  arcade: boolean;
  seed: number;
  /** Of the recording. */
  title: string;
}

export interface MatchResult {
  seed: number;
  seconds: number;
  lost: boolean;
  kills: number;
  /** The original has none. */
  score?: number;
  recording: SavedScenario;
}

/** About one program. `startGame`, `startBallBox` or `startBot` comes first, unless it is an outline. */
export interface Requests {
  startGame(text: string): void;
  startBallBox(text: string): void;
  startBot(text: string, setUp: MatchSetUp): void;
  /** Plays the moves in order. A game that runs short of time may drop ticks. */
  play(moves: Move[]): FieldFrame;
  checkStep(index: number): StepResult;
  compareSome(): Comparison;
  fastForward(lastTick: number): FieldFrame;
  matchResult(): MatchResult;
  outline(examples: string): Outline;
  startExamples(examples: string, skipped: Skipped): void;
  /** How all the examples stand after it. After a fault, the program must be started again. */
  nextStatement(): { examples: Example[]; fault?: ProgramFault; stoppedIn?: number };
}

/** `examples` are the program's own, and come only when they have changed. */
export type Reply = { printed: string[]; examples?: Example[] } & (
  { value: unknown } | { fault: ProgramFault }
);
