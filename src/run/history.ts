import type { Checkpoint } from "../core/world.ts";

const BUDGET = { bytes: 96 * 1024 * 1024, checkpoints: 1024 };
const FIRST_SPACING = 120;

/** Checkpoints at even spacing. When they outgrow the budget, every second one goes. */
export class History<World> {
  private readonly budget: typeof BUDGET;
  private spacing = FIRST_SPACING;
  /** In tick order. */
  private kept: { tick: number; checkpoint: Checkpoint<World> }[] = [];

  constructor(budget = BUDGET) {
    this.budget = budget;
  }

  get bytes(): number {
    return this.kept.reduce((sum, { checkpoint }) => sum + checkpoint.bytes, 0);
  }

  /** Whether a checkpoint is due at this tick. */
  wants(tick: number): boolean {
    return tick % this.spacing === 0 && tick > (this.kept.at(-1)?.tick ?? 0);
  }

  keep(tick: number, checkpoint: Checkpoint<World>): void {
    this.kept.push({ tick, checkpoint });
    while (this.bytes > this.budget.bytes || this.kept.length > this.budget.checkpoints) {
      this.spacing *= 2;
      this.kept = this.kept.filter((entry) => entry.tick % this.spacing === 0);
    }
  }

  /** The last checkpoint at or before the tick. */
  before(tick: number): { tick: number; checkpoint: Checkpoint<World> } | undefined {
    return this.kept.findLast((entry) => entry.tick <= tick);
  }

  forgetAfter(tick: number): void {
    while ((this.kept.at(-1)?.tick ?? 0) > tick) this.kept.pop();
  }
}
