import { NO_TIME } from "./agenda.ts";

/**
 * Remembers which balls have changed course lately. An entry about any other ball is as true as when
 * it was made, which spares reading two flights from far away in memory. Ids share places in a table
 * small enough for the cache, so it may doubt a ball needlessly, but never trusts one wrongly.
 */
export class Turns {
  private readonly doubtedUntil: Float64Array;

  constructor(balls: number) {
    this.doubtedUntil = new Float64Array(64 << (32 - Math.clz32(balls >> 10))).fill(NO_TIME);
  }

  /** Notes a turn. Every entry made so far must be for a time before `horizon`. */
  note(id: number, horizon: number): void {
    const place = id & (this.doubtedUntil.length - 1);
    this.doubtedUntil[place] = Math.max(this.doubtedUntil[place], horizon);
  }

  /** Whether an entry for `time` may have been made before the ball's last turn. */
  doubts(id: number, time: number): boolean {
    return time < this.doubtedUntil[id & (this.doubtedUntil.length - 1)];
  }
}
