import type { ContenderName } from "./contenders/index.ts";
import { LARGE, type Case } from "./plan.ts";
import type { Timing } from "./timing.ts";
import { VARIANTS, type VariantName } from "./workloads.ts";

export type Timed = Case & Timing;
export type Weighed = Case & { megabytes: number };

export interface Target {
  title: string;
  count: number;
  bound: "at least" | "at most";
  limit: number;
  unit: string;
  measured: number;
}

/** The targets that the given results can settle. */
export function targets(timed: Timed[], weighed: Weighed[]): Target[] {
  const of = (
    count: number,
    variant: VariantName = "standard",
    name: ContenderName = "fizzbox",
    figure: keyof Timing = "mean",
  ): number =>
    timed.find((row) => row.count === count && row.variant === variant && row.name === name)?.[
      figure
    ] ?? NaN;
  const own = (count: number, figure: keyof Timing): number =>
    of(count, "standard", "fizzbox", figure);
  const ratio = (
    title: string,
    bound: Target["bound"],
    limit: number,
    measure: (count: number) => number,
  ): Target[] =>
    LARGE.map((count) => ({ title, count, bound, limit, unit: "×", measured: measure(count) }));

  const memory = weighed
    .filter(({ name, count }) => name === "fizzbox" && count === 1e6)
    .map(({ variant, count, megabytes }): Target => {
      const title = `Peak memory: ${VARIANTS[variant].title.toLowerCase()}`;
      return { title, count, bound: "at most", limit: 400, unit: " MB", measured: megabytes };
    });

  return [
    ...ratio("Faster than kdbush", "at least", 10, (n) => of(n, "standard", "kdbush") / of(n)),
    ...ratio("Faster than Rapier", "at least", 40, (n) => of(n, "standard", "rapier") / of(n)),
    ...ratio(
      "Gas, faster than Rapier",
      "at least",
      5,
      (n) => of(n, "gas", "rapier") / of(n, "gas"),
    ),
    ...ratio("A tick, against a tenth of the balls", "at most", 13, (n) => of(n) / of(n / 10)),
    ...ratio(
      "`start`, against a tenth of the balls",
      "at most",
      13,
      (n) => own(n, "start") / own(n / 10, "start"),
    ),
    ...ratio("Worst tick, against the mean", "at most", 4, (n) => own(n, "worst") / of(n)),
    ...ratio("Cost of one ball 100× faster", "at most", 3, (n) => of(n, "bullet") / of(n)),
    ...ratio("Cost of one ball 50× larger", "at most", 3, (n) => of(n, "giant") / of(n)),
    ...memory,
  ].filter(({ measured }) => !Number.isNaN(measured));
}

export function isMet({ bound, limit, measured }: Target): boolean {
  return bound === "at least" ? measured >= limit : measured <= limit;
}
