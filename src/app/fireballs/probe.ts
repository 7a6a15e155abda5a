import { isWaiting } from "../../games/fireballs/state.ts";
import type { EitherState, FireballsEvent, FireballsWorld } from "../../games/fireballs/state.ts";
import type { Input } from "../../run/format.ts";
import type { Timeline } from "../../run/timeline.ts";
import type { Probe } from "../playback/probe.ts";

export { startFireballs as start } from "../../games/fireballs/start.ts";

/** The state is small, so each frame carries all of it. */
export default class FireballsProbe implements Probe {
  private readonly timeline: Timeline;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  private get world(): FireballsWorld {
    return this.timeline.world as FireballsWorld;
  }

  read(lead: number): EitherState & { triggerDown: boolean; recent: FireballsEvent[] } {
    const { triggerDown, recent = [] } = this.world;
    return { ...this.world.state(lead), triggerDown, recent: [...recent] };
  }

  waitsForPlayer(): boolean {
    return isWaiting(this.world.state());
  }

  supersedesLast(input: Input): boolean {
    return input.type === "aim";
  }

  isRedundant(input: Input): boolean {
    if (input.type === "trigger") return input.down === this.world.triggerDown;
    return input.type === "resize" && input.width === this.world.state().width;
  }
}
