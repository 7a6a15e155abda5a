import type { Start } from "../../core/game.ts";
import type { GameEvent } from "../../core/world.ts";
import type { Input, View } from "../../run/format.ts";
import type { Timeline } from "../../run/timeline.ts";

/**
 * A game's own part of a session. It watches one run and never changes it. It may be in a worker,
 * so it uses no DOM, and all that its methods take and give is plain data.
 */
export interface Probe {
  /** How the scene is to be shown now. */
  readonly view?: View;
  /** What goes into each frame, whose scene is `lead` of a tick ahead. */
  read(lead: number): unknown;
  /** The world has played a tick, or jumped to another. */
  noteTick?(): void;
  /** The present has changed, and the old future is gone. */
  noteNewPresent?(): void;
  /** Whether a frame should carry this event. By default it carries all. */
  wantsEvent?(event: GameEvent): boolean;
  /** Whether a tracked input wholly undoes one of its type just before it. */
  supersedesLast?(input: Input): boolean;
  /** Whether a tracked input would change nothing. Frames lag, so the page may send one twice. */
  isRedundant?(input: Input): boolean;
  /** True while a live game has not begun. No tick is played then, so its clock starts when it does. */
  waitsForPlayer?(): boolean;
}

export type ReadingsOf<GameProbe extends Probe> = ReturnType<GameProbe["read"]>;

/** What a game's `probe.ts` exports: all that a session needs of that game. */
export interface Engine {
  start: Start;
  default: new (timeline: Timeline, view: View) => Probe;
}
