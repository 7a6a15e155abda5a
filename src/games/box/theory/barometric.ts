/** How a gas under gravity thins out with height, and the gases that do so. */
import { clamp } from "../../../core/clamp.ts";
import { usesOnly, type Feature } from "../settings/features.ts";
import { coverOf } from "../settings/kinds.ts";
import type { BoxSettings } from "../settings/schema.ts";
import type { Apparatus } from "../state.ts";
import { gasesAmong } from "./maxwell.ts";
import { countOf, energyOf, type Population } from "./populations.ts";

/** Walls only while none stands, as when all are open gates. */
const HOLDS_WITH: readonly Feature[] = [
  "gravity",
  "temperature",
  "walls",
  "labels",
  "startingTemperature",
  "lattice",
  "bath",
];

/** The most that the balls may cover at the floor. A denser gas holds itself up. */
const THIN = 0.15;

export const BAROMETRIC_NEEDS = `a gas under gravity that bounces without loss or attraction, in a bare, closed box, and covers at most ${100 * THIN}% of it at the floor`;

/** One colour's part of the air. */
interface Atmosphere {
  gas: Population;
  /** kT / mg: over this height its density falls to 1/e. */
  scaleHeight: number;
  /** The heights that a centre can have. */
  lowest: number;
  highest: number;
}

export function atmospheresAmong(
  settings: BoxSettings,
  apparatus: Apparatus,
  populations: readonly Population[],
): Atmosphere[] {
  const { gravity, height } = settings;
  if (!gravity || apparatus.walls.length > 0 || !usesOnly(settings, HOLDS_WITH)) return [];

  const temperature = energyOf(populations) / countOf(populations);
  const atmospheres = gasesAmong(settings, apparatus, populations).map((gas) => ({
    gas,
    scaleHeight: temperature / (gas.kind.mass * gravity),
    lowest: gas.kind.radius,
    highest: height - gas.kind.radius,
  }));
  const coverAtFloor = atmospheres.reduce((sum, { gas, scaleHeight, lowest, highest }) => {
    const depth = -scaleHeight * Math.expm1((lowest - highest) / scaleHeight);
    return sum + coverOf({ width: apparatus.piston.x, height: depth }, gas.kind.radius, gas.count);
  }, 0);
  return coverAtFloor <= THIN ? atmospheres : [];
}

/** The share of its balls whose centres are under a height. */
export function shareBelow({ scaleHeight, lowest, highest }: Atmosphere, height: number): number {
  const weightUpTo = (top: number): number => Math.expm1((lowest - top) / scaleHeight);
  return weightUpTo(clamp(height, lowest, highest)) / weightUpTo(highest);
}
