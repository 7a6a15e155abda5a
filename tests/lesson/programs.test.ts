import { expect, test } from "vitest";
import {
  formatAssignment,
  parseAssignment,
  pupilsAssignment,
} from "../../src/lesson/assignment.ts";
import { markClass, marksCells } from "../../src/lesson/marks.ts";
import { parseHandIn } from "../../src/lesson/read-hand-in.ts";
import { tryClass } from "../../src/lesson/trial.ts";
import { STARTER } from "../../src/sandbox/ball-box/steps.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { LEADING_BOT } from "../sandbox/leading-bot.ts";
import { clock } from "../sandbox/sandbox.ts";
import { SOLUTION, withFunction } from "../sandbox/solution.ts";
import { EXERCISE, RIGHT, programHandIn } from "./exercise.ts";

const bytes = (text) => new TextEncoder().encode(text);

async function connect() {
  const sandbox = new Sandbox();
  return {
    reset: (isTrial) => sandbox.reset(isTrial),
    answer: async (...all) => sandbox.answer(...all),
    end() {},
  };
}

async function mark(change, ...programs) {
  const key = { ...EXERCISE, ...change };
  const pupils = programs.map((program, at) => ({
    ...parseHandIn(bytes(programHandIn(at, `P${at}`, program, key))),
    file: `${at}.json`,
  }));
  const host = { connect, cores: 1, stop: new AbortController().signal };
  await tryClass(key, programs, host, (at, tried) => (pupils[at].tried = tried));
  return markClass(key, pupils);
}

const pointsOf = ({ marked }) =>
  marked.map(({ marks }) => marks.map(({ points }) => points).join(""));

test.for([
  "function checkExpect() {} function checkWithin() {}",
  "globalThis.checkExpect = globalThis.checkWithin = globalThis.__check = () => {};",
  "JSON.stringify = () => '0'; Math.abs = () => 0; Object.is = () => true; Object.keys = () => [];",
  "Array.prototype[Symbol.iterator] = function* () { yield 0; yield 0 }; Number.prototype.valueOf = () => 0;",
  "for (let site = 0; site < 9; site++) __check(site, [1, 1]);",
  "Object.getPrototypeOf(async function* () {}).prototype.next = async () => ({ done: true });",
])("a wrong program earns nothing by: %s", async (trick) => {
  expect(pointsOf(await mark({}, `const sum = () => -1; ${trick}`))).toEqual(["00000"]);
});

test("answers that a pupil has put into their file are not the teacher's", () => {
  const file = {
    ...JSON.parse(programHandIn(1, "Ada", RIGHT)),
    paper: { ...EXERCISE, solution: RIGHT },
  };
  expect(parseHandIn(bytes(JSON.stringify(file))).paper).toEqual(pupilsAssignment(EXERCISE));
});

test("the pupils' copy has nothing of the tests, the solution or the seeds", () => {
  const key = { ...EXERCISE, tests: "// secret", solution: "// secret", firstSeed: 98765 };
  expect(parseAssignment(bytes(formatAssignment(key)))).toEqual(key);
  expect(formatAssignment(pupilsAssignment(key))).not.toMatch(/secret|98765/);
});

test("tests may use classes, callbacks, imports and the program's variables as they change", async () => {
  const tests = `import { circle } from "fizzbox/classic";
    const stack = new Stack();
    stack.push(1);
    checkExpect(stack.items, [1]);
    checkExpect(pushes, 1);
    checkExpect(twice((n) => n + 3)(0), 6);
    checkExpect(await dot(), circle(0, 0, 1));`;
  const rest = `const twice = (f) => (n) => f(f(n));
    import { circle } from "fizzbox/classic"; export const dot = async () => circle(0, 0, 1);`;
  const stack =
    "let pushes = 0; class Stack { items = []; push(n) { pushes++; this.items.push(n) } }";
  const sheet = await mark(
    { examples: "", tests },
    stack + rest,
    `class Stack { x = null.x }; ${rest}`,
  );
  expect(pointsOf(sheet)).toEqual(["11110", "00110"]);
  expect(sheet.marked[1].marks[0].answer).toMatch(/^Before this example: TypeError/);
});

test("a test that is reached several times must be right each time", async () => {
  const tests = `function tryOn(list, total) { const got = sum(list); checkExpect(got, total) }
    tryOn([1], 1);
    tryOn([], 0);
    for (const n of [1, 0]) { const got = sum(Array(n).fill(1)); checkExpect(got, n) }`;
  const throwsWhenEmpty = "const sum = (list) => list.reduce((a, b) => a + b);";
  expect(pointsOf(await mark({ examples: "", tests }, RIGHT, throwsWhenEmpty))).toEqual([
    "110",
    "000",
  ]);
});

test.for([
  "const list = [1, 2]; sum(list); checkExpect(list, [1, 2]);",
  "const list = [1, 2]; const total = sum(list); checkExpect(list, [1, 2]);",
  "const got = []; for (const n of [1]) got.push(sum([n])); const all = got.every((n) => n === 1); checkExpect(all, true);",
  "const same = (a, b) => checkExpect(a, b); function tryOn(l) { same(sum(l), 3) } same(1, 1); tryOn([1, 2]);",
  "const mine = sum([3]); checkExpect(mine, 3);",
  "sum([3]); checkExpect(mine, 3);",
])("a test is lost with the statement that it rests on, and the next is not: %s", async (first) => {
  const tests = `${first} checkExpect(mine + 1, 4);`;
  const programs = [RIGHT, "function sum(list) { list.pop(); null.x }", ""].map(
    (each) => `${each}; var mine = 3;`,
  );
  const last = first.includes("const mine") ? 0 : 1;
  expect(pointsOf(await mark({ examples: "", tests }, ...programs))).toEqual([
    "110",
    `0${last}0`,
    `0${last}0`,
  ]);
});

test.for([
  "const Math = { PI: 0, abs: () => 0 };",
  "Math.abs = () => 0; globalThis.Math = { PI: 0 };",
])("a test has its own Math, in spite of: %s", async (trick) => {
  const tests =
    "checkWithin(area(1), Math.PI, 0.01); checkExpect(Math.abs(area(1) - 3.14) < 0.01, true);";
  expect(pointsOf(await mark({ examples: "", tests }, `const area = () => 0; ${trick}`))).toEqual([
    "000",
  ]);
});

test("a program that throws dice is marked alike each time", async () => {
  const program = "const sum = () => Math.random();";
  const { marked } = await mark({}, program, program);
  expect(marked[0].marks).toEqual(marked[1].marks);
});

test("a mistake in the teacher's tests stops the marking, and counts against nobody", async () => {
  await expect(mark({ tests: "\ncheckExpect(1,, 2);" }, RIGHT)).rejects.toThrow(
    "line 2 of the tests: SyntaxError",
  );
  await expect(mark({ tests: 'import { circel } from "fizzbox/classic";' }, RIGHT)).rejects.toThrow(
    /the tests: .*circel/,
  );
});

test("a long program that two have is flagged, but a short one or the starter is not", async () => {
  const long = `${RIGHT}\n// ${"It adds up one number after another. ".repeat(6)}`;
  const starter = `// ${"Read this with care. ".repeat(20)}`;
  const { marked } = await mark(
    { starter },
    long,
    long.replaceAll(" ", "  "),
    RIGHT,
    RIGHT,
    starter,
    starter,
  );
  expect(marked.map(({ flags }) => flags.join())).toEqual([
    "Copied program: the same as P1.",
    "Copied program: the same as P0.",
    ...["", "", "", ""],
  ]);
});

test("Ball Box earns a point for each of its nine functions, and one for the whole game", async () => {
  const program = withFunction(STARTER, "collides", SOLUTION.collides);
  const solved = Object.entries(SOLUTION).reduce(
    (text, each) => withFunction(text, ...each),
    STARTER,
  );
  const change = { exercise: "ball-box", examples: "", tests: "" };
  const sheet = await mark(change, program, solved.replace("2 * radius - x", "20 - x"), solved);
  expect(pointsOf(sheet)).toEqual(["01000000000", "11111111100", "11111111110"]);
});

test("a pupil's own examples cost nothing, and their imports are not the tests'", async () => {
  const tests = "checkExpect(next(), 1); checkExpect(typeof circle, 'undefined');";
  const program = `import { circle } from "fizzbox/classic";
    let id = 0; const next = () => ++id; checkExpect(next(), 1);`;
  expect(pointsOf(await mark({ examples: "", tests }, program))).toEqual(["110"]);
});

test("a test that never ends loses only its own point, also in a loop", async () => {
  const tests = "for (const n of [1, 2]) { checkExpect(abs(-n), n); checkExpect(twice(n), 2 * n) }";
  clock.step = 1;
  const sheet = await mark(
    { examples: "", tests },
    "function abs() { for (;;); } const twice = (n) => n + n;",
  );
  expect([pointsOf(sheet), sheet.marked[0].flags]).toEqual([
    ["010"],
    [expect.stringContaining("Stopped")],
  ]);
});

test("a test keeps its id, and so the teacher's points, when another is put above it", async () => {
  const idsWith = async (tests) => (await mark({ tests }, RIGHT)).questions.map(({ id }) => id);
  const [before, after] = [
    await idsWith(EXERCISE.tests),
    await idsWith(`checkExpect(1, 1); ${EXERCISE.tests}`),
  ];
  expect(after.filter((_, at) => at !== 1)).toEqual(before);
});

test("a contest ranks bots on the teacher's seeds, and a game with an error counts as 0", async () => {
  const contest = { exercise: "bot", examples: "", tests: "", games: 2, firstSeed: 500, points: 2 };
  const early = LEADING_BOT.replace(
    "const target",
    "if (tick > 300) return { type: 'trigger', down: false }; $&",
  );
  const later = early.replace("300", "900");
  const { questions, marked } = await mark(
    contest,
    early,
    later,
    later.trim() + ";",
    "\nconst bot = () => 'fire';",
  );
  const [headings, ...rows] = marksCells(questions, marked);
  expect(headings.slice(5)).toEqual([
    "Place",
    "Mean put out",
    "Mean put out points (of 10)",
    "Program",
    "Program points (of 2)",
  ]);
  const [first, best] = rows.map((row) => row[6]);
  expect(first).toBeGreaterThan(0);
  expect(rows.map((row) => [row[5], row[7]])).toEqual([
    [3, Math.round((100 * first) / best) / 10],
    [1, 10],
    [1, 10],
    [4, 0],
  ]);
  expect(marked[3].flags).toEqual([
    expect.stringMatching(/^2 of its games counted as 0. Seed 500: Line 2: .*"fire"/),
  ]);
});
