/** The notebook's means over time. */
import { expect, test } from "vitest";
import { BOUNCING, openBox } from "./lab.ts";
import { openSession } from "./open-session.ts";

const GAS = { width: 300, height: 200, radius: 2, rules: BOUNCING, colors: { red: { count: 60 } } };
const LEFT = { region: { x: 0, y: 0, width: 150, height: 200 } };
const ENERGY = [{ measure: "energy", ...LEFT }];

const stateOf = async (session) => (await session.probe.observe({ readouts: [] })).averaging;
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function averageOf(session, readouts, seconds) {
  await session.probe.startAveraging(readouts, seconds);
  session.advance(60 * seconds + 7, 0);
  return stateOf(session);
}

/** For each read-out, each seed's stated error over the scatter of all the seeds' means. */
async function errorRatios(settings, readouts, { after, seconds }) {
  const repeats = [];
  for (let seed = 1; seed <= 40; seed++) {
    const session = openBox(settings, { seed });
    session.advance(60 * after, 0);
    repeats.push((await averageOf(session, readouts, seconds)).average.estimates);
  }
  return readouts.map((_, at) => {
    const mean = meanOf(repeats.map((row) => row[at].value));
    const scatter = Math.sqrt(meanOf(repeats.map((row) => (row[at].value - mean) ** 2)));
    return repeats.map((row) => row[at].error / scatter);
  });
}

function expectTrueOnAverage(ratios, name) {
  const typical = Math.sqrt(meanOf(ratios.map((ratio) => ratio ** 2)));
  expect(typical, name).toBeGreaterThan(0.7);
  expect(typical, name).toBeLessThan(1.5);
}

// The bounds leave room for chance: the scatter of 40 means is itself uncertain by about 11%.
test.for([
  { walls: "mirror", radius: 2, seconds: 2 },
  { walls: "mirror", radius: 10, seconds: 10 },
  { walls: "warm", radius: 2, seconds: 5 },
  { walls: "warm", radius: 10, seconds: 2 },
])(
  "a $seconds s mean's error is its scatter over seeds, with $walls walls and radius $radius",
  { tags: "long" },
  async ({ walls, radius, seconds }) => {
    const isWarm = walls === "warm";
    const settings = {
      ...GAS,
      radius,
      // One speed, so that every seed has the same energy.
      speed: { min: 130, max: 130 },
      colors: { red: { count: 15 }, blue: { count: 15, mass: 4 } },
      ...(isWarm && { temperature: 21_000 }),
    };
    const readouts = [
      { measure: "pressure" },
      { measure: "count", ...LEFT },
      { measure: "energy", color: "red" },
      ...(isWarm ? [{ measure: "temperature" }] : []),
    ];
    const all = await errorRatios(settings, readouts, { after: 20, seconds });
    all.forEach((ratios, at) => {
      expectTrueOnAverage(ratios, readouts[at].measure);
      const near = ratios.filter((ratio) => ratio > 0.7 && ratio < 1.5);
      expect(near.length / ratios.length, readouts[at].measure).toBeGreaterThan(0.7);
    });
  },
);

test("the fall of a decaying count is not taken for its error", async () => {
  const decay = { ...GAS, rules: {}, reactions: [{ from: ["red"], to: [], rate: 0.14 }] };
  const [ratios] = await errorRatios(decay, [{ measure: "count" }], { after: 2, seconds: 5 });
  expectTrueOnAverage(ratios);
});

test("taking a mean leaves the run as it would have been", async () => {
  const [measured, alone] = [0, 1].map(() => openBox({ ...GAS, temperature: 1e4 }));
  await averageOf(measured, ENERGY, 2);
  alone.advance(127, 0);
  expect(measured.timeline.hash()).toBe(alone.timeline.hash());
});

test("a mean begins again when a ball is added by hand", async () => {
  const session = openBox({ ...GAS, colors: {} });
  await session.probe.startAveraging([{ measure: "count" }], 2);
  session.advance(60, 0);
  session.act({ type: "add", color: "red" });
  session.advance(120, 0);
  expect((await stateOf(session)).average).toMatchObject({ time: 2, estimates: [{ value: 1 }] });
});

test("balls that a script adds meanwhile count in a mean and in its error", async () => {
  const inputs = [{ tick: 61, type: "add", color: "red" }];
  const session = openSession({ game: "box", settings: { ...GAS, colors: {} }, inputs });
  await session.probe.startAveraging([{ measure: "count" }], 2);
  session.advance(120, 0);
  const [{ value, error }] = (await stateOf(session)).average.estimates;
  expect(value).toBeCloseTo(0.5, 12);
  expect(error).toBeGreaterThan(0);
});

test("what is conserved has no error, whatever rounding does", async () => {
  const { average } = await averageOf(openBox(GAS), [{ measure: "energy" }], 2);
  expect(Object.keys(average.estimates[0])).toEqual(["value"]);
});

test("an average of the pressure covers just its own seconds, and a seek breaks it off", async () => {
  // It meets the right wall at 0.5 s and the left one at 3.46 s, each time with an impulse of 200.
  const session = openBox({
    ...GAS,
    colors: {},
    balls: [{ color: "red", x: 248, y: 50, vx: 100 }],
  });
  session.advance(40, 0);
  const { average } = await averageOf(session, [{ measure: "pressure" }], 5);
  expect(average.estimates[0].value).toBeCloseTo(200 / 5 / 1000, 12);

  await session.probe.startAveraging(ENERGY, 5);
  session.seek(3);
  session.advance(0, 0);
  expect(await stateOf(session)).toEqual({ type: "broken" });
});

test("moments with no balls are left out of a mean, which is missing if all are", async () => {
  const balls = [40, 60].map((y) => ({ color: "red", x: 20, y, vx: 200 }));
  const readouts = [
    { measure: "temperature", region: { x: 0, y: 0, width: 150, height: 100 } },
    { measure: "temperature", color: "blue" },
  ];
  for (const seconds of [0, 5]) {
    const { average } = await averageOf(openBox({ ...GAS, colors: {}, balls }), readouts, seconds);
    expect(average.estimates).toEqual([{ value: 20_000 }, { value: NaN }]);
  }
});

test("a mean is stamped with its middle", async () => {
  const session = openBox({ ...GAS, colors: {}, balls: [{ color: "red", x: 10, y: 50, vx: 6 }] });
  session.advance(60, 0);
  const { average } = await averageOf(session, [{ measure: "centerX" }], 5);
  expect(average).toMatchObject({ time: 3.5, seconds: 5 });
  expect(average.estimates[0].value).toBeCloseTo(10 + 6 * 3.5, 0);
});

test.for([
  [{ type: "piston", x: 200, speed: 100 }, { piston: { x: 200 } }, 3],
  [{ type: "gate", open: true }, { gateOpen: true }, 2],
  [{ type: "heat", temperature: 500 }, { temperature: 500 }, 2],
])("a mean begins again after %j, played or scripted", async ([input, apparatus, middle]) => {
  const settings = { ...GAS, walls: [{ x1: 50, y1: 0, x2: 50, y2: 200, gate: true }] };
  for (const isPlayed of [true, false]) {
    const session = openBox(settings, { inputs: isPlayed ? [] : [{ ...input, tick: 60 }] });
    await session.probe.startAveraging([{ measure: "area" }], 2);
    session.advance(60, 0);
    if (isPlayed) session.act(input);
    session.advance(90, 0);
    expect(await stateOf(session)).toMatchObject({ type: "running", hasBegunAgain: true });
    session.advance(200, 0);
    const { average } = await stateOf(session);
    expect(average.apparatus).toMatchObject(apparatus);
    expect(average.time).toBeCloseTo(middle, 1);
    expect(average.estimates).toEqual([{ value: 200 * average.apparatus.piston.x }]);
  }
});

test("a row at time 0 has no pressure, as no wall has been hit", async () => {
  const { average } = await averageOf(
    openBox(GAS),
    [{ measure: "pressure" }, { measure: "count" }],
    0,
  );
  expect(average.estimates).toEqual([{ value: NaN }, { value: 60 }]);
});
