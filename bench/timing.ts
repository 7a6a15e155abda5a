import type { Contender } from "./contenders/contender.ts";
import { makeWorkload, TICKS, type VariantName, type Workload } from "./workloads.ts";

/** A measurement is repeated this often, unless it has already taken this long. */
const MOST_RUNS = 9;
const BUDGET_MS = 8_000;
const WARM_UP_BALLS = 4_000;

export interface Timing {
  /** Milliseconds to set up. */
  start: number;
  /** Milliseconds a tick. */
  mean: number;
  /** Milliseconds of the slowest tick after the first. */
  worst: number;
  /** Balls at the end, to show that all contenders did the same job. */
  left: number;
  ticks: number;
}

export interface Job {
  contender: Contender;
  variant: VariantName;
  count: number;
  /** Fewer than usual leave out the first tick, which would weigh too much. */
  ticks?: number;
}

/** Times a job. Each figure is the median over the runs, so one disturbed run does not show. */
export function time({ contender, variant, count, ticks = TICKS }: Job): Timing {
  // Once only: between runs, a forced collection would throw the compiled code away too.
  globalThis.gc?.();
  // The compiler gets its turn first: the benchmark is about long runs.
  const warmUp = makeWorkload(variant, WARM_UP_BALLS);
  repeat(1_000, () => runOnce(contender, warmUp, TICKS));

  const workload = makeWorkload(variant, count);
  const runs = repeat(BUDGET_MS, () => runOnce(contender, workload, ticks));
  const perTick = runs[0].times.map((_, tick) => median(runs.map((run) => run.times[tick])));
  return {
    start: median(runs.map((run) => run.start)),
    mean: median(runs.map((run) => mean(run.times.slice(ticks < TICKS ? 1 : 0)))),
    worst: Math.max(...perTick.slice(1)),
    left: runs[0].left,
    ticks,
  };
}

export function runOnce(
  contender: Contender,
  workload: Workload,
  ticks: number,
): { start: number; times: number[]; left: number } {
  const before = performance.now();
  const simulation = contender(workload);
  const start = performance.now() - before;
  let left = 0;
  const times = Array.from({ length: ticks }, () => {
    const before = performance.now();
    left = simulation.tick();
    return performance.now() - before;
  });
  simulation.free?.();
  return { start, times, left };
}

/** Stops when one more run would pass the budget. */
function repeat<Result>(budget: number, run: () => Result): Result[] {
  const began = performance.now();
  const results = [run()];
  const next = (): number => ((performance.now() - began) * (results.length + 1)) / results.length;
  while (results.length < MOST_RUNS && next() < budget) results.push(run());
  return results;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
