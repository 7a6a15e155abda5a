import { expect, test } from "vitest";
import * as fizzbox from "../../src/index.ts";
import { started } from "./sandbox.ts";

const IMPORT = 'import * as fizzbox from "fizzbox";';

/** Uses all of a run. It is tried here and, as text, in the sandbox. */
function tour({ start, parseScenario, FizzboxError }) {
  const run = start(
    parseScenario('{ game: "box", seed: 4, settings: { rules: { same: "bounce" } } }'),
  );
  const heard = [];
  const stop = run.onEvent(({ type }) => heard.push([type, run.state().tick]));
  run.step(40);
  const seen = [run.nextId(), run.input({ type: "add", color: "red" }), heard.length];
  run.seek(90);
  stop();
  run.step();
  run.seek(60);
  const { count, x, color, id, palette } = run.circles();
  seen.push(count, x[count - 1], color.constructor.name, id.constructor.name, palette);
  seen.push(
    heard.slice(0, 9),
    heard.length,
    run.measure({ color: "red" }).count,
    run.hash(),
    run.save().inputs,
  );
  try {
    start({ game: "box", settings: { radius: -1 } });
  } catch (error) {
    seen.push(error instanceof FizzboxError, error.code, error.field, error.message);
  }
  return JSON.stringify([seen, Object.keys(run).sort()]);
}

test("a run in a program is the library's, to the bit", async () => {
  const { fault, printed } = await started(
    "startGame",
    `${IMPORT} console.log((${tour})(fizzbox)); console.log(Object.keys(fizzbox).join());`,
  );
  expect([fault, ...printed]).toEqual([
    undefined,
    tour(fizzbox),
    Object.keys(fizzbox).sort().join(),
  ]);
});

test.for([
  [
    "at most 2,000 balls",
    'fizzbox.start({ game: "box", settings: { radius: 0.1, colors: { red: { count: 1e6 } } } });',
  ],
  [
    "only the 16 runs",
    'Array.from({ length: 17 }, () => fizzbox.start({ game: "box" }))[0].step();',
  ],
])("a limit is named at its line: %s", async ([message, line]) => {
  const { fault } = await started("startGame", `${IMPORT}\n${line}`);
  expect(fault).toEqual({ message: expect.stringContaining(message), line: 2 });
});

test("a bot cannot play ahead on an engine of its own", async () => {
  const { fault } = await started("startBot", IMPORT, { arcade: false, seed: 1, title: "" });
  expect(fault.message).toContain('only "fizzbox/classic" can be imported here');
});
