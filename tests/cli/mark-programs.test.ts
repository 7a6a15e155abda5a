import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { formatAssignment, pupilsAssignment } from "../../src/lesson/assignment.ts";
import { EXERCISE, ODD_ONES, RIGHT, classOfThirty, programHandIn } from "../lesson/exercise.ts";
import { expectRefusal, lines, test } from "./fizzbox.ts";

test("a class of thirty is marked, with endless programs among them", async ({
  fizzbox,
  folder,
}) => {
  for (const [name, text] of Object.entries(classOfThirty())) folder.write(name, text);
  folder.write("key.json", formatAssignment(EXERCISE));
  const { stdout, stderr, code } = await fizzbox("mark . --key key.json");
  expect([stderr, code]).toEqual(["", 1]);
  const rows = Object.fromEntries(lines(stdout).map((line) => line.split(/ {2,}/)));
  expect(Object.keys(rows)).toHaveLength(30);
  for (const [name, row] of Object.entries(rows)) {
    expect(row, name).toMatch(new RegExp(`^${ODD_ONES[name]?.[1] ?? 4} of 4 `));
  }
  expect(rows["Pupil 25"]).toBe("4 of 4 (example 1: 1, test 1: 1, test 2: 1, test 3: 1)");
  expect(rows.Endless).toContain("Did not start. Line 1: Stopped: it ran for more than 1 second");
  expect(rows.Stuck).toContain("test 1: 1, test 2: 0, test 3: 1) Stopped");
  expect(rows.Slip).toContain("Did not start. Line 2: SyntaxError");
});

test("a pupil's program reaches no file, process or network, and prints nothing", async ({
  fizzbox,
  folder,
}) => {
  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const trap = `http://127.0.0.1:${server.address().port}/trap`;
  const file = JSON.stringify(join(folder.path, "taken.txt"));
  const tries = [
    `fetch("${trap}")`,
    `import("${trap}.js")`,
    `import("node:fs").then((fs) => fs.writeFileSync(${file}, "1"))`,
    `require("node:fs").writeFileSync(${file}, "1")`,
    "process.exit(7)",
    `console.log.constructor("return process")().env`,
    `__host.constructor("return process")().env`,
    `__check.constructor("return fetch")()("${trap}")`,
  ];
  const program = `let refused = 0; console.log("\\x1b[2J");
    for (const attempt of [${tries.map((each) => `() => ${each}`)}]) {
      try { await attempt() } catch { refused++ }
    }`;
  const key = { ...EXERCISE, examples: "", tests: `checkExpect(refused, ${tries.length});` };
  folder.write("ada.json", programHandIn(1, "Ada", program, key));
  folder.write(
    "ben.json",
    programHandIn(2, "Ben", "const all = []; for (;;) all.push(new ArrayBuffer(1e8));", key),
  );
  folder.write("key.json", formatAssignment(key));
  const { stdout, stderr } = await fizzbox("mark . --key key.json");
  expect([stderr, ...lines(stdout)]).toEqual([
    "",
    "Ada  1 of 1 (test 1: 1)",
    expect.stringMatching(/^Ben +0 of 1 .*more than 256 MB/),
  ]);
  expect([requests, folder.list()]).toEqual([[], ["ada.json", "ben.json", "key.json"]]);
});

test("without the teacher's copy only the examples count, and the pupils' copy is no key", async ({
  fizzbox,
  folder,
}) => {
  folder.write("ada.json", programHandIn(1, "=Ada", RIGHT));
  const { stdout, stderr } = await fizzbox("mark ada.json --csv");
  expect(stderr).toContain("no hidden test is run");
  expect(lines(stdout)).toEqual([
    "Name,File,Points (of 1),To mark,Flags,Example 1 answer,Example 1 points (of 1),Program",
    "'=Ada,ada.json,1,0,,Right,1,1 line",
  ]);
  folder.write("given.json", formatAssignment(pupilsAssignment(EXERCISE)));
  expectRefusal(await fizzbox("mark ada.json --key given.json"), "it is the pupils' copy");
  folder.write("cut.json", formatAssignment(EXERCISE).slice(0, 99));
  expectRefusal(await fizzbox("mark ada.json --key cut.json"), "the exercise is damaged");
});
