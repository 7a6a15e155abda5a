/** Prints each law of docs/reference/theory.md beside seeded runs, within its limits and past them. */
import { TICKS_PER_SECOND } from "../src/core/time.ts";
import { readBox } from "../src/games/box/measures/meter.ts";
import { COLORS } from "../src/games/box/settings/colors.ts";
import { kindOf } from "../src/games/box/settings/kinds.ts";
import type { BoxSettings } from "../src/games/box/settings/schema.ts";
import { startBox } from "../src/games/box/start.ts";
import type { BoxWorld } from "../src/games/box/state.ts";
import { decayRate } from "../src/games/box/theory/decay-law.ts";
import { coolingTime } from "../src/games/box/theory/haff.ts";
import { shareFasterThan } from "../src/games/box/theory/maxwell.ts";
import { solveRateEquations } from "../src/games/box/theory/rate-equations.ts";
import type { SavedScenario } from "../src/run/format.ts";
import { readScenario } from "../src/run/scenario.ts";

const BOUNCING = { same: "bounce", different: "bounce" };

const oneSpeed = (speed: number): object => ({ speed: { min: speed, max: speed } });
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Every ball has radius 1, so lengths are in radii. */
function settingsOf(typed: object): BoxSettings {
  const scenario = readScenario({ game: "box", settings: { radius: 1, ...typed } });
  return (scenario as SavedScenario<"box">).settings;
}

/** A square, or a channel of this height, that so many balls cover this share of. */
function boxFor(count: number, cover: number, height?: number): object {
  const area = (count * Math.PI) / cover;
  height ??= Math.sqrt(area);
  return { width: area / height, height };
}

function startRuns(settings: BoxSettings, runs: number): BoxWorld[] {
  return Array.from({ length: runs }, (_, run) => startBox(settings, run + 1));
}

function playTo(world: BoxWorld, seconds: number): BoxWorld {
  while (world.tick < Math.round(seconds * TICKS_PER_SECOND)) world.step(null);
  return world;
}

function temperatureOf(world: BoxWorld, settings: BoxSettings): number {
  return readBox(world, settings, [{ measure: "temperature" }])[0];
}

/** The survivors as a multiple of the law's, when it leaves a half, a tenth and a fiftieth. */
function decay(count: number, box: object): string[] {
  const typed = { ...box, colors: { red: { count }, blue: { count } } };
  // The speed is chosen so that those moments fall on ticks.
  const rate = 10;
  const slow = settingsOf({ ...typed, ...oneSpeed(1) });
  const speed = rate / decayRate(slow, kindOf(slow, "red"));
  const worlds = startRuns(settingsOf({ ...typed, ...oneSpeed(speed) }), 12_000 / count);
  return [2, 10, 50].map((fall) => {
    const left = mean(worlds.map((world) => playTo(world, (fall - 1) / rate).counts().red));
    return ((left * fall) / count).toFixed(2);
  });
}

/** The Kolmogorov-Smirnov distance of the red speeds from the curve, after so many collisions each. */
function maxwell(height?: number, heavyMass?: number): string[] {
  const count = 400;
  const colors = { red: { count }, ...(heavyMass && { blue: { count: 1, mass: heavyMass } }) };
  const box = boxFor(count, 0.1, height);
  const settings = settingsOf({ ...box, ...oneSpeed(100), colors, rules: BOUNCING });
  const worlds = startRuns(settings, 10);
  return [20, 400].map((collisions) => {
    const shares = worlds.flatMap((world) => {
      while (2 * world.contacts().bounce < collisions * count) world.step(null);
      const kT = temperatureOf(world, settings);
      const reds = world.state().balls.filter(({ color }) => color === "red");
      return reds.map(({ vx, vy }) => shareFasterThan(Math.hypot(vx, vy), 1, kT));
    });
    const gaps = shares.sort((a, b) => a - b).map((share, rank) => share - rank / shares.length);
    return percent(Math.max(...gaps.map(Math.abs)));
  });
}

/** The energy as a multiple of the law's, when that is down to a tenth. */
function haff(cover: number): string[] {
  const count = 1_000;
  return [0.9, 0.7, 0.5].map((restitution) => {
    const typed = { ...boxFor(count, cover), ...oneSpeed(5), restitution, rules: BOUNCING };
    const settings = settingsOf({ ...typed, colors: { red: { count } } });
    const seconds = (Math.sqrt(10) - 1) * coolingTime(settings, kindOf(settings, "red"));
    const shares = startRuns(settings, 10).map((world) => {
      const first = temperatureOf(world, settings);
      return temperatureOf(playTo(world, seconds), settings) / first;
    });
    return (10 * mean(shares)).toFixed(2);
  });
}

const SPEED = 100;
const KT = (SPEED * SPEED) / 2;

/** The widest gap between any colour's mean count and the equations', as a share of all balls. */
function rateEquations(reds: number, ...reactions: object[]): string[] {
  const count = 1_000;
  const colors = { red: { count: reds }, blue: { count: count - reds }, purple: { mass: 2 } };
  const typed = { ...boxFor(count, 0.03), ...oneSpeed(SPEED), rules: BOUNCING };
  const settings = settingsOf({ ...typed, colors, reactions });
  const worlds = startRuns(settings, 20);
  const times = Array.from({ length: 100 }, (_, step) => step / 10);
  const gaps = solveRateEquations(settings, [], times).flatMap((predicted, step) => {
    const counts = worlds.map((world) => playTo(world, times[step]).counts());
    return COLORS.map(
      (color, index) => mean(counts.map((it) => it[color] ?? 0)) - predicted[index],
    );
  });
  return [percent(Math.max(...gaps.map(Math.abs)) / count)];
}

function printTable(headings: string[], rows: string[][]): void {
  for (const cells of [headings, headings.map(() => "---"), ...rows]) {
    console.log(`| ${cells.join(" | ")} |`);
  }
  console.log();
}

printTable(
  ["Pairs", "Shorter side, in radii", "When the law leaves 1/2", "1/10", "1/50"],
  [
    ...[128, 64, 48, 24, 8, 2.4].map((side) => [
      "400",
      `${side}`,
      ...decay(400, boxFor(800, 0.045, side)),
    ]),
    ...[20, 10, 5].map((pairs) => [`${pairs}`, "60", ...decay(pairs, { width: 60, height: 60 })]),
  ],
);

printTable(
  ["Gas", "After 20 collisions each", "After 400"],
  [
    ["In a square", ...maxwell()],
    ["In a channel of 3 radii", ...maxwell(3)],
    ["In a channel of 2.1 radii", ...maxwell(2.1)],
    ["With one ball 100 times as heavy", ...maxwell(undefined, 100)],
    ["With one ball 10,000 times as heavy", ...maxwell(undefined, 10_000)],
  ],
);

printTable(
  ["Cover", "e = 0.9", "0.7", "0.5"],
  [0.03, 0.1, 0.24].map((cover) => [`${100 * cover}%`, ...haff(cover)]),
);

const swap = { from: ["red", "blue"], to: ["green", "orange"] };
const epidemic = [
  { from: ["red", "blue"], to: ["red", "red"], chance: 0.2 },
  { from: ["red"], to: ["green"], after: 4 },
];
printTable(
  ["Reaction", "Gap"],
  [
    ["A + B → C", ...rateEquations(500, { ...swap, to: ["purple"] })],
    ["A + A → B", ...rateEquations(1_000, { from: ["red", "red"], to: ["purple"] })],
    ["A barrier of 2 kT", ...rateEquations(500, { ...swap, minEnergy: 2 * KT })],
    [
      "A barrier of 3 kT, with 4 kT of heat",
      ...rateEquations(500, { ...swap, minEnergy: 3 * KT, heat: 4 * KT }),
    ],
    ["An epidemic from 20 cases", ...rateEquations(20, ...epidemic)],
    ["An epidemic from 10 cases", ...rateEquations(10, ...epidemic)],
  ],
);
