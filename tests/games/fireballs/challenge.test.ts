import { beforeAll, expect, test } from "vitest";
import challenge from "../../../presets/challenge.json";
import { SKILLS, survive } from "./bot.ts";

const SEEDS = 21;
const times = {};

beforeAll(() => {
  for (const [name, skill] of Object.entries(SKILLS)) {
    const sorted = Array.from({ length: SEEDS }, (_, seed) =>
      survive({ ...challenge, seed: seed + 1 }, skill),
    ).sort((a, b) => a - b);
    const [low, median, high] = [2, 10, 18].map((rank) => Math.round(sorted[rank]));
    times[name] = { low, median, high };
  }
  // Seconds survived: the 3rd, the median and the 19th of the seeds.
  console.table(times);
});

test("a decent player lasts one to three minutes", () => {
  expect(times.decent.low).toBeGreaterThanOrEqual(60);
  expect(times.decent.high).toBeLessThanOrEqual(180);
});

test("skill is rewarded", () => {
  expect(times.beginner.median).toBeLessThan(times.decent.median);
  expect(times.decent.median).toBeLessThan(times.expert.median);
});
