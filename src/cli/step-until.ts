import type { GameEvent } from "../core/world.ts";
import type { Timeline } from "../run/timeline.ts";

interface Observer {
  /** Receives the events. `afterTick` should empty it. */
  events?: GameEvent[];
  /** A promise that it returns holds the game back, so that a slow reader sets the pace. */
  afterTick(tick: number): void | Promise<void>;
}

/** Plays on to `tick`, or until the game is over. */
export async function stepUntil(
  timeline: Timeline,
  tick: number,
  observer: Observer,
): Promise<void> {
  timeline.checkScript();
  while (timeline.world.tick < tick && !timeline.world.over) {
    timeline.step(observer.events);
    timeline.checkScript();
    await observer.afterTick(timeline.world.tick);
  }
}
