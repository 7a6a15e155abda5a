/** How two colours that vanish die away, and the set-ups that it holds for. */
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { usesOnly, type Feature } from "../settings/features.ts";
import { coverOf, ruleFor, type Kind } from "../settings/kinds.ts";
import type { BoxSettings } from "../settings/schema.ts";
import { startingKinds, startsAllOver } from "./premises.ts";

/** No two balls bounce, so their restitution plays no part. */
const HOLDS_WITH: readonly Feature[] = ["restitution", "labels"];

/** The largest share of the box that the balls may cover and still count as dilute. */
const DILUTE = 0.05;

/** With fewer of a colour, the last pairs go much sooner than the law says. */
const FEWEST = 20;

/**
 * The least shorter side, in radii. In a channel a ball has no partners beyond the walls, and those
 * that fly across it outlive the rest, so directions do not stay random.
 */
const NARROWEST = 60;

export const DECAY_LAW_NEEDS = `two equal, dilute colours of ${FEWEST} or more that vanish, all at one speed, in a bare box at least ${NARROWEST} radii each way`;

interface DecayLaw {
  /** Of one colour, at the start. */
  count: number;
  /** kn, per second: the surviving share is 1 / (1 + knt). */
  rate: number;
}

/** Holds for two equal colours that vanish on meeting, spread thinly over the box at one speed. */
export function decayLaw(settings: BoxSettings): DecayLaw | undefined {
  const { width, height, balls = [], timing } = settings;
  const kinds = startingKinds(settings);
  if (kinds.length !== 2 || balls.length > 0) return undefined;
  if (!usesOnly(settings, HOLDS_WITH)) return undefined;

  const { count, radius } = kinds[0];
  const speed = kinds[0].speed.min;
  const alike = kinds.every(
    (kind) =>
      kind.count === count &&
      kind.radius === radius &&
      kind.speed.min === speed &&
      kind.speed.max === speed &&
      startsAllOver(settings, kind) &&
      ruleFor(settings, kind.color, kind.color) === "pass",
  );
  const vanish = ruleFor(settings, kinds[0].color, kinds[1].color) === "vanish";
  const dilute = coverOf(settings, radius, 2 * count) <= DILUTE;
  // Classic timing misses contacts once a tick's step is more than a small part of a ball.
  const noneMissed = timing === "exact" || speed / TICKS_PER_SECOND <= radius / 4;
  const large = count >= FEWEST && Math.min(width, height) >= NARROWEST * radius;
  if (!alike || !vanish || !dilute || !large || !noneMissed || speed === 0) return undefined;
  return { count, rate: decayRate(settings, kinds[0]) };
}

/** Balls in random directions close at a mean speed of 4v / π, and sweep a path 4r wide. */
export function decayRate({ width, height }: BoxSettings, { count, radius, speed }: Kind): number {
  const density = count / ((width - 2 * radius) * (height - 2 * radius));
  return ((16 * radius * speed.min) / Math.PI) * density;
}

export function survivors({ count, rate }: DecayLaw, seconds: number): number {
  return count / (1 + rate * seconds);
}
