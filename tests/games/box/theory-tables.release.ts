import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/fizzbox.ts";

const unpadded = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");

test("the laws stray from seeded runs by just what their tables say", () => {
  const command = ["--import", "tsx", "scripts/theory-tables.ts"];
  const printed = execFileSync(process.execPath, command, { cwd: ROOT, encoding: "utf8" });
  const page = unpadded(readFileSync(join(ROOT, "tests/games/box/theory-tables.md"), "utf8"));
  const tables = printed.trim().split("\n\n");
  expect(tables).toHaveLength(4);
  for (const table of tables) expect(page).toContain(table);
});
