import { expect } from "vitest";
import { start } from "../../src/index.ts";
import { expectRefusal, lines, test } from "./fizzbox.ts";

const run = start({ game: "fireballs", seed: 5 });
run.input({ type: "trigger", down: true });
run.step(30);
run.input({ type: "aim", x: 0.2, y: 0.3 });
run.step(30);
const saved = run.save();
const changed = { ...saved, inputs: [saved.inputs[0], { ...saved.inputs[1], x: 0.21 }] };

test("a saved game matches", async ({ fizzbox }) => {
  const result = await fizzbox("verify -", JSON.stringify(saved));
  expect(result).toMatchObject({ code: 0, stdout: `stdin: ok, ${saved.hash} at tick 60\n` });
});

test("a changed input ends with code 1, whatever follows", async ({ fizzbox, folder }) => {
  folder.write("changed.json", changed);
  folder.write("good.json", saved);
  const { code, stdout } = await fizzbox("verify changed.json good.json");
  expect(code).toBe(1);
  expect(stdout).toMatch(/^changed.json: MISMATCH, .*\ngood.json: ok, /);
});

test("a bad file ends with code 2, and the rest are still checked", async ({ fizzbox, folder }) => {
  folder.write("changed.json", changed);
  const { code, stdout, stderr } = await fizzbox(["verify", "a\u001b.json", "changed.json"]);
  expect([code, lines(stdout)]).toEqual([2, [expect.stringContaining("MISMATCH")]]);
  expect(stderr).toMatch(/^error: a\\u001b.json: /);
});

test("a scenario with no hash does not pass", async ({ fizzbox }) => {
  expectRefusal(await fizzbox("verify gas"), /gas: has no "hash"/);
});
