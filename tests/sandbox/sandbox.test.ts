import { expect, test } from "vitest";
import * as classic from "../../src/games/box/classic/index.ts";
import { clock, started } from "./sandbox.ts";

const IMPORT = 'import { bigBang, circle } from "fizzbox/classic";';

/** The fault of a game's start, or else of its first tick. */
async function faultOf(...lines) {
  const game = await started("startGame", lines.join("\n"));
  return game.fault ?? game.reply("play", [["tick"]]).fault;
}

test.for([
  ['Unexpected token ";"', 2, ["", "let x: number = ;"]],
  ["ends too soon", 3, ["function f() {", "if (f) {", "}", "", ""]],
  ["'a' has already been declared", 2, ["let a;", "let a;"]],
  ["'move' has already been declared", 3, ["function move() {}", "", "function move() {}"]],
  ["'a' is read-only", 3, ["const a = 1;", "let b = 2;", "a = 3;", "b = 4;", "b = 5;"]],
  ["'i' is read-only", 2, ["let b;", "for (const i = 0; i < 2; i++)", "b = 1;", "b = 2;"]],
  ["taken apart here is undefined", 3, ["let ball, b = 1;", "b++;", "const { x } = ball;", "b++;"]],
  ["taken apart here is undefined", 3, ["let l, b = 1;", "b++;", "const [a, ...r] = l;", "b++;"]],
  ["undefined or null, in the call from line 3", 1, ["function f({ x }) {}", "", "f();"]],
  ["a list is needed here, not undefined", 2, ["let list;", "const [first] = list;"]],
  ["what Object.keys is given is undefined", 2, ["", "Object.keys(undefined);"]],
  ["Math.Sqrt is not a function; did you mean sqrt?", 2, ["", "Math.Sqrt(", "Math.abs(2));"]],
  ["size is not a function", 2, ["const size = 3;", "Math.abs(size());"]],
  ["fliter is not a function; did you mean filter?", 2, ["[1]", ".fliter((n) =>", "n.odd);"]],
  ["[1].map needs a function", 1, ["[1].map(3);"]],
  ['import it from "fizzbox/classic"', 2, ["", "circle(1, 2, 3);"]],
  ['no color "purpel"', 2, [IMPORT, 'circle(1, 2, 3, "purpel");']],
  [
    "of null",
    3,
    ["function down(n) {", "if (n) return down(n - 1);", "null.x;", "}", "down(900);"],
  ],
  ["nope is not defined", 5, ["interface A {", "  a: 1;", "}", "enum B { b }", "nope;"]],
  ["of null", 2, ["await 0;", "null.x;"]],
  ["no page, network or timers", 2, ["", "setTimeout(() => {});"]],
  ["find export 'nope'", 2, ["", 'import { nope } from "fizzbox/classic";', "nope();"]],
  ['only "fizzbox/classic" and "fizzbox"', 2, ["", 'import fs from "node:fs";', "fs;"]],
  [
    "radius: must be",
    3,
    ['import * as box from "fizzbox/classic";', "", "box.makeBallWorld({ radius: -1 });"],
  ],
  [
    "x must be a number",
    3,
    [IMPORT, "bigBang(0, { toDraw() {", "return [circle(NaN, 1, 1)] } });"],
  ],
  ["must return a world", 3, [IMPORT, "bigBang(0, { toDraw: () => [],", "onTick() {} });"]],
  ['It threw "no"', 3, [IMPORT, "bigBang(0, { toDraw: () => [],", 'onTick() { throw "no" } });']],
])("an error is at the program's own line: %s", async ([message, line, lines]) => {
  expect(await faultOf(...lines)).toEqual({ message: expect.stringContaining(message), line });
});

test.for([
  [
    "a loop that catches",
    /1 second/,
    4,
    ["function f() {", "}", "", "for (;;) try { while (true) {} } catch {}"],
  ],
  ["a bare loop", /1 second/, 3, ["let a = 1;", "a++;", "while (true) {}"]],
  ["a pattern that backtracks", /1 second/, 2, ["", '/(a+)+$/.test("a".repeat(60) + "b");']],
  ["promises without end", /1 second/, undefined, ["(async () => { for (;;) await 0 })();"]],
  ["typed arrays", /256 MB/, 2, ["const a = [];", "for (;;) a.push(new Uint8Array(1e6));"]],
  ["a string that doubles", /256 MB/, 2, ['let s = "x";', "for (;;) s += s;"]],
  ["a caught lack of memory", /256 MB/, 1, ["try { new Uint8Array(3e8) } catch {}"]],
  ["recursion", /call itself/, 2, ["", "function f() { return f() + 1 }", "f();"]],
  ["recursion by a callback", /call itself/, 2, ["", "const f = () => [1].map(f);", "f();"]],
  [
    "an example that never ends",
    /1 second/,
    2,
    ["function f() {", "for (;;); }", "checkExpect(f(), 1);"],
  ],
  [
    "a long run of the engine",
    /1 second/,
    2,
    ['import { start } from "fizzbox";', 'start({ game: "box" }).step(1e6);'],
  ],
  ["a flood that catches", /2000 lines/, 2, ["", "for (;;) try { console.log(1) } catch {}"]],
])("%s is stopped", async ([, message, line, lines]) => {
  if (message.source === "1 second") clock.step = 10;
  expect(await faultOf(...lines)).toEqual({ message: expect.stringMatching(message), line });
});

test("a program that tampers with the runtime still hands over only shapes", async () => {
  const forged = (answer) =>
    faultOf(IMPORT, "bigBang(0, { toDraw: () => [] });", `JSON.stringify = () => '${answer}';`);
  const picture = (fields) =>
    JSON.stringify({ picture: { width: 1, height: 1, shapes: [], ...fields } });
  expect(await forged(picture({}))).toBeUndefined();
  expect((await forged(picture({ width: 1e9 }))).message).toContain("width: must be");
  expect((await forged(picture({ shapes: [{ kind: "image" }] }))).message).toContain("kind");
});

test("garbage that refers to itself is collected", async () => {
  const { ask } = await started(
    "startGame",
    `${IMPORT} bigBang(0, { toDraw: () => [], onTick(world) {
      const large = new Float64Array(1e6);
      const sum = (n) => (n ? large[n] + sum(n - 1) : 0);
      return world + sum(3);
    } });`,
  );
  for (let tick = 0; tick < 100; tick++) expect(ask("play", [["tick"]]).over).toBe(false);
});

test("plain JavaScript is not read as TypeScript, but TypeScript is", async () => {
  const printedBy = async (text) => (await started("startGame", text)).printed;
  expect(
    await printedBy("const [x, r, w] = [1, 2, 9]; console.log([x < r, x > (w - r)]);"),
  ).toEqual(["[true, false]"]);
  expect(await printedBy("console.log(Array<number>(2).length);")).toEqual(["2"]);
  expect(await printedBy("class A {} console.log(new Set<A>([new A()]).size);")).toEqual(["1"]);
});

test("the console has all its methods, and structuredClone is there", async () => {
  const { printed, fault } = await started(
    "startGame",
    `class Ball { x = 1 }
    console.log(new Date(0), /a/g, 2n, new Ball(), Uint8Array.of(7), structuredClone({ all: new Set([1]) }));
    console.group("%s has %d", "Ann", 2.5, "lives");
    console.count(); console.count();
    console.groupEnd();
    console.assert(true, "no"); console.assert(false, "yes");
    console.table([{ x: 1 }, { x: 20, y: "a" }]);`,
  );
  expect([fault, ...printed]).toEqual([
    undefined,
    "1970-01-01T00:00:00.000Z /a/g 2n Ball { x: 1 } Uint8Array [7] { all: Set [1] }",
    "Ann has 2 lives",
    "  default: 1",
    "  default: 2",
    "Assertion failed: yes",
    "   x   y",
    "0  1",
    '1  20  "a"',
  ]);
  const names = (await started("startGame", "console.log(Object.keys(console).join())")).printed;
  const standard =
    "assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log table time timeEnd timeLog trace warn";
  expect(names[0].split(",").sort().join(" ")).toBe(standard);
});

test("a sound comes with the next picture, once", async () => {
  const { ask } = await started(
    "startGame",
    `import { bigBang, playSound } from "fizzbox/classic";
    bigBang(0, { toDraw: () => [], onKey: (world) => (playSound("pop"), world) });`,
  );
  expect(
    ask("play", [
      ["key", "a"],
      ["key", "b"],
    ]).sounds,
  ).toEqual(["pop"]);
  expect(ask("play", [["tick"]]).sounds).toEqual([]);
});

test("the library inside has the names of the real one", async () => {
  const { printed } = await started(
    "startGame",
    'import * as all from "fizzbox/classic"; console.log(Object.keys(all).join(" "));',
  );
  expect(printed).toEqual([Object.keys(classic).sort().join(" ")]);
});

test("values print as they are written, and long ones are cut", async () => {
  const { printed } = await started(
    "startGame",
    `const loop = {}; loop.self = loop;
    console.log("a", ["b", NaN, undefined], new Set([1]));
    console.log(loop);
    console.log("x".repeat(1e6));`,
  );
  expect(printed).toEqual([
    'a ["b", NaN, undefined] Set [1]',
    "{ self: { self: { self: { self: { self: … } } } } }",
    `${"x".repeat(2000)}…`,
  ]);
});
