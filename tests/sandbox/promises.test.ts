import { expect, test } from "vitest";
import { started } from "./sandbox.ts";

const FAIL = "null.x";

test.for([
  `async function main() { await 0; ${FAIL} } main();`,
  `const kept = (async () => ${FAIL})();`,
  `[1].forEach(async n => ${FAIL});`,
  `({ async method() { ${FAIL} } }).method();`,
  `class A { static async method() { ${FAIL} } } A.method();`,
  `Promise.resolve().then(() => ${FAIL}).then(() => 0).finally(() => 0);`,
  `new Promise(() => ${FAIL});`,
  `Promise.all([(async function () { ${FAIL} })()]);`,
])("an error that nothing awaits is told, with its line: %s", async (text) => {
  const { fault } = await started("startGame", `\n${text}`);
  expect(fault).toEqual({ message: expect.stringContaining("of null"), line: 2 });
});

test("so is one that comes in the middle of a game", async () => {
  const { reply } = await started(
    "startGame",
    `import { bigBang } from "fizzbox/classic";
    async function later() { ${FAIL} }
    bigBang(0, { toDraw: () => [], onTick: (world) => (later(), world) });`,
  );
  expect(reply("play", [["tick"]]).fault).toMatchObject({ line: 2 });
});

test("errors that are caught end nothing, and async functions mean what they did", async () => {
  const { fault, printed } = await started(
    "startGame",
    `const fail = async () => ${FAIL};
    const late = fail();
    await 0;
    try { await late } catch {}
    fail().then(() => 0).catch(() => 0);
    await Promise.allSettled([fail(), Promise.reject(1)]);
    class A { two() { return 2 } }
    class B extends A { one = 1; async sum(n = 3) { var n; return this.one + super.two() + n + arguments.length } }
    async function* count() { yield 7 }
    const add = async a => async b => a + b
    const idle = async () => {}
    [0].map(idle)
    for await (const n of count()) console.log(n);
    console.log(await new B().sum(), await (await add(4))(4), fail.name, late instanceof Promise);`,
  );
  expect([fault, printed]).toEqual([undefined, ["7", "6 8 fail true"]]);
});

test("a handler that is async is refused, as its promise would become the world", async () => {
  const { reply } = await started(
    "startGame",
    `import { bigBang } from "fizzbox/classic";
    bigBang(0, { toDraw: () => [], async onTick(world) { return world } });`,
  );
  expect(reply("play", [["tick"]]).fault).toEqual({
    message: "Error: onTick must answer at once, so it cannot be async",
    line: 2,
  });
});
