import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { lines, ROOT, test } from "./fizzbox.ts";

const namesIn = (folder) => readdirSync(join(ROOT, folder)).map((file) => file.split(".")[0]);

test.for(namesIn("src/cli/commands"))("%s --help has an example", async (name, { fizzbox }) => {
  const { code, stdout } = await fizzbox(`${name} --help`);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\\n[^]*  fizzbox ${name}`));
});

test("presets lists each with its title and what to watch for", async ({ fizzbox }) => {
  const { stdout } = await fizzbox("presets");
  expect(lines(stdout).map((line) => line.split(" ")[0])).toEqual(namesIn("presets").sort());
  expect(stdout).toMatch(/^cradle +Newton's cradle: One ball/m);
  expect(stdout).not.toContain("undefined");
});
