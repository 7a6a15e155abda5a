import { expect, test } from "vitest";
import { start } from "../../src/index.ts";
import { LEADING_BOT } from "./leading-bot.ts";
import { started } from "./sandbox.ts";

const startBot = (text, arcade = false) =>
  started("startBot", text, { arcade, seed: 3, title: "A bot" });

async function resultOf(text, ticks, arcade) {
  const { ask } = await startBot(text, arcade);
  ask("fastForward", ticks);
  return ask("matchResult");
}

test.for([false, true])("a bot's recording replays to its result (arcade: %s)", async (arcade) => {
  const { recording, kills, score } = await resultOf(LEADING_BOT, 600, arcade);
  const replay = start(recording);
  replay.step(recording.ticks);
  expect(replay.hash()).toBe(recording.hash);
  expect([replay.state().kills, replay.state().score]).toEqual([kills, score]);
  expect(kills).toBeGreaterThan(0);
  expect(score !== undefined).toBe(arcade);
});

test("a bot that throws dice plays one seed alike each time", async () => {
  const text = `const bot = () => ({ type: "aim", x: Math.random(), y: 0 });`;
  const { recording } = await resultOf(text, 5);
  expect(recording.inputs).toHaveLength(5);
  expect((await resultOf(text, 5)).recording).toEqual(recording);
});

test("a bot sees the droplets, and what it repeats is recorded once", async () => {
  const { ask, reply } = await startBot(`function bot(state) {
    console.log(state.droplets.length);
    return [{ type: "trigger", down: true }];
  }`);
  expect(reply("play", [["tick"]]).printed).toEqual(["0"]);
  expect(Number(reply("play", [["tick"]]).printed[0])).toBeGreaterThan(0);
  expect(ask("matchResult").recording.inputs).toEqual([{ tick: 0, type: "trigger", down: true }]);
});

test.for([
  ['{ type: "spawn" }', 'must be "aim", "trigger" or "move", not "spawn"'],
  ['"fire"', 'must be an object, such as { type: "trigger", down: true }, not "fire"'],
  ["{ down: true }", "needs a type, and { down: true } has none"],
  ['{ type: "aim", x: NaN, y: 0 }', "input.x"],
  ['Array(9).fill({ type: "move", direction: 1 })', "8 inputs a tick"],
])("a bot may not return %s", async ([answer, message]) => {
  const { reply } = await startBot(`\nfunction bot() { return ${answer} }`);
  expect(reply("play", [["tick"]]).fault).toEqual({
    message: expect.stringContaining(message),
    line: 2,
  });
});
