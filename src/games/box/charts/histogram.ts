/** What the histograms share: round bins, and each colour's balls counted into them. */
import { COLORS } from "../settings/colors.ts";
import type { Population } from "../theory/populations.ts";
import { colorColumn, type Column, type Observation } from "./chart.ts";

interface Bins {
  /** Where each starts. The last has no upper end. */
  x: number[];
  binWidth: number;
}

/** Roughly so many, from 0 to `top`. */
export function binsUpTo(top: number, roughCount: number): Bins {
  const binWidth = roundNumberNear(top / roughCount);
  const x = Array.from({ length: Math.ceil(top / binWidth) }, (_, bin) => bin * binWidth);
  return { x, binWidth };
}

/** A column for each of the populations, in their order. */
export function countIntoBins(
  { world, settings }: Observation,
  populations: readonly Population[],
  { x, binWidth }: Bins,
  valueOf: (y: number, vx: number, vy: number) => number,
): Column[] {
  const counts = COLORS.map(() => x.map(() => 0));
  world.forEachBall((_id, color, _x, y, vx, vy) => {
    // Without the nudge, rounding would split balls of one round value between two bins.
    counts[color][Math.min(x.length - 1, Math.floor(valueOf(y, vx, vy) / binWidth + 1e-9))]++;
  });
  return populations.map(({ kind: { color } }) =>
    colorColumn(settings, color, counts[COLORS.indexOf(color)]),
  );
}

/** How many of `count` balls each bin should hold, given the share that is under each value. */
export function expectedIn(
  { x }: Bins,
  count: number,
  shareUnder: (value: number) => number,
): number[] {
  const shares = x.map(shareUnder);
  return shares.map((share, bin) => count * ((shares[bin + 1] ?? 1) - share));
}

/** 1, 2 or 5 times a power of ten. */
function roundNumberNear(value: number): number {
  const power = Number(value.toExponential().replace(/.*e/, "1e"));
  return power * ([1, 2, 5].find((step) => value / power < 1.5 * step) ?? 10);
}
