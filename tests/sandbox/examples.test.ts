import { expect, test } from "vitest";
import { started } from "./sandbox.ts";

test("examples come first, and one that is wrong or throws does not end the program", async () => {
  const { examples, fault, printed } = await started(
    "startGame",
    `checkExpect(double(2), 4);
    checkExpect(double("a"), 4);
    checkExpect(double(null.x), 4);
    checkWithin([double(0.1) + 0.1], [0.3], 1e-9);
    checkWithin(2, 2);
    const double = (n) => (console.log("given", n), 2 * n);
    function never() { checkExpect(1, 1) }
    console.log("done");`,
  );
  expect([fault, printed.includes("done")]).toEqual([undefined, true]);
  expect(examples).toEqual([
    { says: "double(2) → 4", line: 1, miss: null },
    {
      says: 'double("a") → 4',
      line: 2,
      miss: {
        why: "The answer should be 4, but is NaN.",
        expected: "4",
        got: "NaN",
        printed: "given a",
      },
    },
    {
      says: "double(null.x) → 4",
      line: 3,
      miss: { why: expect.stringContaining("of null"), line: 3 },
    },
    { says: "[double(0.1) + 0.1] → [0.3] ± 1e-9", line: 4, miss: null },
    {
      says: "2 → 2",
      line: 5,
      miss: { why: "Write it as checkWithin(call, expected, tolerance)." },
    },
    { says: "1 → 1", line: 7, miss: undefined },
  ]);
});

test("an example sees the state of its moment, and one in a loop or a game keeps its first miss", async () => {
  const { examples, reply } = await started(
    "startGame",
    `import { bigBang, checkExpect } from "fizzbox/classic";
    const stack = [];
    checkExpect(stack, []);
    stack.push(1);
    checkExpect(await stack, [1]);
    for (const n of [1, 2, 3, 1]) checkExpect(n, 1);
    bigBang(0, { toDraw: () => [], onTick: (n) => (checkExpect(n < 2, true), n + 1) });`,
  );
  expect(examples.map(({ miss }) => miss && miss.got)).toEqual([null, null, "2", undefined]);
  const news = () => reply("play", [["tick"]]).examples?.[3].miss;
  expect([news(), news(), news()?.got, news()]).toEqual([null, undefined, "false", undefined]);
});

test("every kind of value comes out of the interpreter whole", async () => {
  const kinds = `new Map([[1, [2]]]) | new Map([[1, [3]]]); new Set("a") | new Set("b"); new Date(1) | new Date(2);
    /a/ | /a/g; 1n | 2n; Float32Array.of(1) | Float32Array.of(2); new Error("a") | new Error("b");
    chain(5000) | chain(5001); ring(1) | ring(2); new Point(1) | new Point(2); "é😀" | "e😀";
    RED | Symbol("red"); [ring] | [chain]; new Point(1) | new (class Spot { x = 1 })()`;
  const checks = kinds.split(";").map((pair) => {
    const [one, other] = pair.split("|");
    return `checkExpect(${one}, ${one}); checkExpect(${one}, ${other});`;
  });
  const { examples } = await started(
    "startGame",
    `const chain = (n) => n ? { rest: chain(n - 1) } : null;
    function ring(n) { const one = { n }; return one.next = one }
    const RED = Symbol("red");
    class Point { constructor(x) { this.x = x } }
    ${checks.join("\n")}`,
  );
  expect(examples.map(({ miss }) => miss && "wrong")).toEqual(
    checks.flatMap(() => [null, "wrong"]),
  );
});

test.for(["Array(2 ** 31)", '"x".repeat(1e7)'])(
  "%s is refused as too large to compare",
  async (value) => {
    const { examples } = await started("startGame", `checkExpect(${value}, 1);`);
    expect(examples[0].miss.why).toContain("at most 100,000 values");
  },
);

test("a bot and Ball Box have examples too", async () => {
  const text = "function bot() {} checkExpect(bot(), undefined);";
  const starts = [
    started("startBot", text, { arcade: false, seed: 1, title: "" }),
    started("startBallBox", text),
  ];
  for (const { examples } of await Promise.all(starts)) expect(examples[0].miss).toBeNull();
});
