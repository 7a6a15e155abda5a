import { clamp } from "../../core/clamp.ts";
import type { Size } from "../../core/scene.ts";

/** How many times a point that flew straight to `position` would have met `low` or `high`. */
export function wallsMet(position: number, low: number, high: number): number {
  const overshoot = Math.max(low - position, position - high);
  if (overshoot <= 0) return 0;
  return high > low ? Math.ceil(overshoot / (high - low)) : 1;
}

/** Where a point that flew straight to `position` would be, had `low` and `high` mirrored it. */
export function fold(position: number, low: number, high: number): number {
  if (position >= low && position <= high) return position;
  const walls = wallsMet(position, low, high);
  const rest = Math.max(low - position, position - high) - (walls - 1) * (high - low);
  const lastWallIsHigh = position > high === (walls % 2 === 1);
  return clamp(lastWallIsHigh ? high - rest : low + rest, low, high);
}

/** What a typed place may be off by, because decimals such as 0.1 have no exact binary form. */
export function typingSlack({ width, height }: Size): number {
  return 4 * Number.EPSILON * Math.max(width, height);
}

/** Whether a ball typed in at `position` lies wholly between 0 and `side`. */
export function fitsAcross(position: number, radius: number, side: number): boolean {
  return Math.abs(position - clamp(position, radius, side - radius)) <= 4 * Number.EPSILON * side;
}
