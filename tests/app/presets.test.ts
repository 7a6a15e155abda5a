/** Each preset does what its line promises, and theory is drawn only where it holds. */
import { readFileSync, readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { decayLaw, survivors } from "../../src/games/box/theory/decay-law.ts";
import { whyUnscored } from "../../src/app/fireballs/challenge.ts";
import { PRESETS, destinationOf } from "../../src/app/document/experiments.ts";
import { CARDS } from "../../src/app/box/gallery/cards.ts";
import { SUBJECTS } from "../../src/app/box/presets.ts";
import { openSession } from "./open-session.ts";
import { start } from "../../src/index.ts";
import { readScenario } from "../../src/run/scenario.ts";
import { lessonFaults } from "../../src/lesson/faults.ts";

const BOX_PRESETS = SUBJECTS.flatMap(({ presets }) => presets.map(({ name }) => name));

const changed = (preset, settings) =>
  readScenario({ ...preset, settings: { ...preset.settings, ...settings } });
const meanSquare = (balls) =>
  balls.reduce((sum, { vx, vy }) => sum + vx * vx + vy * vy, 0) / balls.length;

function after(scenario, seconds) {
  const run = start(scenario);
  run.step(60 * seconds);
  const state = run.state();
  return { ...state, of: (color) => state.balls.filter((ball) => ball.color === color) };
}

test("the page offers every preset file", () => {
  expect([...BOX_PRESETS, "arcade", "challenge"].map((name) => `${name}.json`).sort()).toEqual(
    readdirSync("presets").sort(),
  );
});

test("the manual names every preset of the box", () => {
  const text = readFileSync("docs/teaching.md", "utf8");
  expect(BOX_PRESETS.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});

test("each preset's lesson is sound, shows no pixel in its text, and is solved by a test", () => {
  const tests = readdirSync("tests/lesson").map((file) => readFileSync(`tests/lesson/${file}`));
  const solved = [...tests.join().matchAll(/solves\(\s*"([\w-]+)"/g)].map(([, name]) => name);
  const lessons = BOX_PRESETS.filter((name) => PRESETS[name].lesson);
  expect(lessons.toSorted()).toEqual(solved.sort());
  for (const name of lessons) {
    expect(lessonFaults(readScenario(PRESETS[name]))).toEqual([]);
    expect(JSON.stringify(PRESETS[name].lesson)).not.toMatch(/\bpx\b|pixel/);
  }
});

test("a preset's own chart has a theory curve just where a law holds", async () => {
  const withTheory = [];
  for (const name of BOX_PRESETS) {
    const scenario = readScenario(PRESETS[name]);
    const { chart, readouts = [] } = scenario.view ?? {};
    if (!chart || chart === "notebook") continue;
    const session = await openSession(scenario);
    session.advance(2, 0);
    const { table } = await session.probe.observe({
      readouts,
      chart,
      charted: readouts[0]?.measure,
    });
    if (table.columns.some(({ theory }) => theory)) withTheory.push(name);
  }
  expect(withTheory.sort().join(" ")).toBe(
    "atmosphere catalyst cooling decay epidemic equilibrium gas half-life mixing synthesis",
  );
});

test("decay follows the curve that is drawn over it", () => {
  const law = decayLaw(readScenario(PRESETS.decay).settings);
  for (const seconds of [2, 5, 15]) {
    expect(
      Math.abs(after(PRESETS.decay, seconds).counts.red - survivors(law, seconds)) / law.count,
    ).toBeLessThan(0.025);
  }
});

test.for([
  { speed: { min: 10, max: 30 } },
  { radius: 4 },
  { rules: { same: "bounce" } },
  { rules: { different: "pass" } },
  { colors: { red: { count: 100 }, blue: { count: 101 } } },
  { colors: { red: { count: 100 }, blue: { count: 100 }, green: { count: 100 } } },
  {
    colors: {
      red: { count: 100 },
      blue: { count: 100, region: { x: 0, y: 0, width: 400, height: 600 } },
    },
  },
  {
    timing: "classic",
    speed: { min: 200, max: 200 },
    colors: { red: { count: 9 }, blue: { count: 9 } },
  },
])("the decay law is not drawn with %j", (settings) => {
  expect(decayLaw(changed(PRESETS.decay, settings).settings)).toBeUndefined();
});

test("few balls get across the front", () => {
  const { of, counts } = after(PRESETS.fronts, 20);
  expect(counts.red).toBeLessThan(750);
  expect(of("red").filter(({ x }) => x > 500).length).toBeLessThan(counts.red / 10);
});

test("tunnelling ends differently under the two timings", () => {
  expect(after(PRESETS.tunnelling, 60).counts).toEqual({ red: 7, blue: 7 });
  expect(after(changed(PRESETS.tunnelling, { timing: "exact" }), 1).counts).toEqual({
    red: 0,
    blue: 0,
  });
});

test("the gas starts as one bar, and spreads out to Maxwell-Boltzmann", async () => {
  const session = openSession(PRESETS.gas);
  async function histogram() {
    const { table } = await session.probe.observe({ readouts: [], chart: "speeds" });
    return table.columns.map(({ values }) => values);
  }
  expect((await histogram())[0].filter(Boolean)).toEqual([1500]);
  session.advance(300, 0);
  const [counts, theory] = await histogram();
  const shareFrom = (values, bin) => values.slice(bin).reduce((sum, count) => sum + count) / 1500;
  counts.forEach((_, bin) => {
    expect(Math.abs(shareFrom(counts, bin) - shareFrom(theory, bin))).toBeLessThan(0.04);
  });
});

test("the gases mix, and the light one ends up twice as fast", () => {
  const { of } = after(PRESETS.mixing, 60);
  expect(of("red").filter(({ x }) => x > 400).length).toBeGreaterThan(0.4 * of("red").length);
  expect(Math.sqrt(meanSquare(of("red")) / meanSquare(of("blue")))).toBeCloseTo(2, 0.5);
});

test("the heavy ball wanders", () => {
  const [{ x, y }] = after(PRESETS.brownian, 10).balls;
  expect(Math.hypot(x - 400, y - 300)).toBeGreaterThan(20);
});

test("only the cradle's last ball leaves", () => {
  expect(after(PRESETS.cradle, 1).balls.map(({ vx }) => vx)).toEqual([0, 0, 0, 0, 240]);
});

test("the collisions count out the digits of π, and stay there while the class reads them", () => {
  for (const seconds of [10, 40]) {
    const { wall, bounce } = after(PRESETS.pi, seconds).contacts;
    expect(wall + bounce).toBe(31_415);
  }
});

test("the daily challenge changes at midnight UTC, and only its own settings are scored", () => {
  const todaysChallenge = () => destinationOf("#/challenge").scenario;
  vi.setSystemTime("2027-01-31T23:59:59Z");
  expect(todaysChallenge().seed).toBe(20270131);
  vi.setSystemTime("2027-01-31T19:00:00-05:00");
  expect(todaysChallenge().seed).toBe(20270201);
  vi.useRealTimers();
  expect(whyUnscored(todaysChallenge())).toBeUndefined();
  expect(whyUnscored(changed(PRESETS.challenge, { ramp: 0 }))).toBe("the settings were changed");
});

test("a challenge that brings a script is not scored, even at tick 0", () => {
  const script = [{ tick: 5, type: "trigger", down: true }];
  expect(whyUnscored({ ...destinationOf("#/challenge").scenario, ticks: 0, script })).toBe(
    "it is a recording",
  );
});

test("each experiment has a card, with a question and an emblem of its own", () => {
  expect(Object.keys(CARDS)).toEqual(BOX_PRESETS);
  for (const key of ["question", "Icon"]) {
    expect(new Set(Object.values(CARDS).map((card) => card[key])).size).toBe(BOX_PRESETS.length);
  }
});
