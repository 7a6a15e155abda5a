import { expect, test } from "vitest";
import { STARTER, STEPS } from "../../src/sandbox/ball-box/steps.ts";
import { started } from "./sandbox.ts";
import { SOLUTION, withFunction } from "./solution.ts";

const textWith = (functions) =>
  Object.entries(functions).reduce((text, each) => withFunction(text, ...each), STARTER);
const solvedBut = (name, from, to) =>
  started("startBallBox", textWith({ ...SOLUTION, [name]: SOLUTION[name].replaceAll(from, to) }));

/** The examples that go wrong, by what they say. */
function missesOf({ ask }, name) {
  const index = STEPS.findIndex((step) => step.name === name);
  const misses = ask("checkStep", index).map((miss, at) => [STEPS[index].examples[at].says, miss]);
  return Object.fromEntries(misses.filter(([, miss]) => miss));
}

test("each step is undone as a stub, and done once it and those before it are written", async () => {
  for (let written = 0; written <= STEPS.length; written++) {
    const functions = Object.fromEntries(Object.entries(SOLUTION).slice(0, written));
    const trial = await started("startBallBox", textWith(functions));
    const done = STEPS.map(({ name }) => Object.keys(missesOf(trial, name)).length === 0);
    expect(done).toEqual(STEPS.map((_, index) => index < written));
  }
});

test.for([
  ["collides", "<", "<=", "Balls that only touch do not", "should be false, but is true"],
  ["collides", "return", "", "Balls that overlap collide", "Is a return missing?"],
  [
    "reflectBall",
    "\n  if (y",
    "\n  else if (y",
    "So does any other corner",
    "y should be 14, but is 6",
  ],
  ["reflectBall", "box.height", "box.heigth", "The floor sends it up", "y should be 588"],
  [
    "updatePositions",
    "b.vx",
    "b.dx",
    "Both colours move, in x and in y",
    "reds[0].x should be 98, but is NaN",
  ],
  [
    "updatePositions",
    "...world, ",
    "",
    "Both colours move, in x and in y",
    "Keep it with { ...world,",
  ],
  [
    "reflectBall",
    "{ ...ball, x, y, vx, vy }",
    "Object.assign(ball, { x, y, vx, vy })",
    "The left wall sends it right",
    "changed what it was given",
  ],
  [
    "removeCollisions",
    "(blues, reds)",
    "(blues, removeCollisionsMany(reds, blues))",
    "Three at once: a red takes two blues with it",
    "blues should have 0 items, but has 2",
  ],
])("a common slip in %s is caught (%#)", async ([name, from, to, example, why]) => {
  expect(missesOf(await solvedBut(name, from, to), name)[example].why).toContain(why);
});

test("a function that throws fails its example, at its line, and the rest go on", async () => {
  const trial = await solvedBut("collides", "a.x", "a.centre.x");
  const { why, line } = missesOf(trial, "collides")["Balls that overlap collide"];
  expect([why, line]).toEqual([expect.stringMatching(/^TypeError/), 21]);
  expect(missesOf(trial, "handleKeyboard")).toEqual({});
});

test("what a function prints stays with the example that it got wrong", async () => {
  const trial = await solvedBut("collides", "return", "console.log(b.x); return 99 +");
  expect(missesOf(trial, "collides")["Balls that overlap collide"].printed).toBe("115");
});

test("the answers cannot be imported", async () => {
  const text = `import * as real from "fizzbox/classic"; const collides = real.collides;`;
  const misses = missesOf(await started("startBallBox", text), "collides");
  expect(misses["Balls that overlap collide"].why).toContain("yours to write");
});

test.for([
  ["reflectBall", "2 * radius - x", "20 - x", /^reflectBall\(/, 1],
  ["updatePositions", "world.box", "{ width: 800, height: 600 }", /^updatePositions\(/, 1],
  ["collides", "< a.radius", "< (a.radius === 8 ? 0 : a.radius)", /^collides\(/, 2],
])(
  "a slip in %s that passes every example shows on the seeds, narrowed to its cause",
  async ([name, from, to, cause, balls]) => {
    const trial = await solvedBut(name, from, to);
    expect(STEPS.flatMap(({ name }) => Object.keys(missesOf(trial, name)))).toEqual([]);
    const comparison = trial.ask("compareSome");
    const { call, seed } = comparison.difference;
    expect(seed).toBe(comparison.alike + 1);
    expect(call).toMatch(cause);
    expect(call.match(/\bid:/g)).toHaveLength(balls);
  },
);
