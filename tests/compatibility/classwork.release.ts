/** A pupil's work and its marking, in the engines that the other browser tests do not use. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect } from "vitest";
import { sourceFor } from "../../src/app/code/programs/program.ts";
import { formatAssignment, pupilsAssignment } from "../../src/lesson/assignment.ts";
import { pupilsCopy } from "../../src/lesson/copies.ts";
import { readScenario } from "../../src/run/scenario.ts";
import { test } from "../cli/fizzbox.ts";
import { EXERCISE } from "../lesson/exercise.ts";
import { EDITOR, PAIRS, SITES, startVisitor } from "./visitor.ts";

const LESSON = {
  id: "gas",
  title: "Gas",
  game: "box",
  settings: { colors: { red: { count: 40 } }, rules: { same: "bounce" } },
  view: { paused: true },
  lesson: {
    ownSeed: true,
    steps: [
      { type: "prediction", id: "guess", choices: ["Up", "Down"] },
      { type: "table", id: "table", columns: ["time", "momentumX"], rows: 2 },
      { type: "graph", id: "graph", table: "table", x: "time", y: "momentumX" },
      { type: "number", id: "right", key: { value: 2.5, within: 0.1 } },
      { type: "number", id: "wrong", key: { value: 40, within: 1 } },
    ],
  },
};

const packed = (data) => deflateSync(JSON.stringify(data)).toString("base64url");

/** Hands in as Ada, and marks that file with the answers in key.json. Returns its path. */
async function handInAndMark({ browser, see, click, visit }, address, title, folder) {
  await browser.type("input[dir=auto][type=text]", "Ada");
  const file = await browser.download(() => click("Hand in"), `ada-${title}-hand-in.json`);
  await visit(`${address}#/mark`);
  await see(".marking").toContain("Add hand-ins");
  await browser.chooseFile(join(folder.path, "key.json"));
  await see(".marking").toContain("Answers from key.json");
  await browser.chooseFile(file);
  return file;
}

test.for(PAIRS)(
  "in %s, on %s, a lesson is done, handed in and marked",
  async ([name, site], { fizzbox, folder }) => {
    const address = await SITES[site](fizzbox);
    const visitor = await startVisitor(name, folder);
    const { browser, see, click, visit } = visitor;
    const link = `${address}#/box?s=${packed(pupilsCopy(readScenario(LESSON)))}`;
    folder.write("key.json", LESSON);
    async function record(rows) {
      await browser.click(
        '//*[@data-step="table"]//button[starts-with(normalize-space(), "Record")]',
      );
      await see("[data-step=table] tbody", "rows.length").toBe(rows);
    }

    await visit(link);
    await see("[data-stat=time]").toBe("0.0");
    await browser.click('//label[normalize-space()="Down"]');
    await record(1);
    await browser.click('//button[@aria-label="Resume" or normalize-space()="Resume"]');
    await see("[data-stat=time]").toMatch(/^[1-9]/);
    await record(2);
    await see("[data-step=graph] canvas", "width").toBeGreaterThan(100);
    await browser.type("[data-step=right] input", "2,5");
    await browser.type("[data-step=wrong] input", "50");

    const file = await handInAndMark(visitor, address, "gas", folder);
    // No flag stands between the points and the prediction, so both readings have replayed.
    await see(".marking tbody tr").toMatch(/^Ada2Down/);
    const csv = await browser.download(() => click("Export CSV"), "fizzbox-marks.csv");
    const marked = await fizzbox(["mark", file, "--key", "key.json", "--csv"]);
    expect(marked).toMatchObject({ code: 0, stderr: "" });
    expect(readFileSync(csv, "utf8")).toBe(marked.stdout.replace(`${folder.path}/`, ""));
  },
);

test.for(PAIRS)(
  "in %s, on %s, an exercise is tried on its examples, handed in and marked",
  async ([name, site], { fizzbox, folder }) => {
    const address = await SITES[site](fizzbox);
    const visitor = await startVisitor(name, folder);
    const { browser, read, see, click, visit } = visitor;
    // The 1 that is typed before it mends it, but for the hidden test of an empty list.
    const starter =
      "0 ? (globalThis.sum = (list) => list.reduce((a, b) => a + b)) : (globalThis.sum = () => 0);";
    const exercise = { ...EXERCISE, starter };
    folder.write("key.json", formatAssignment(exercise));

    await visit(`${address}#/code?s=${packed(sourceFor(pupilsAssignment(exercise)))}`);
    await see(...EDITOR).toBe(starter);
    await click("Run");
    await see(".written").toMatch(/0 of 1 right.*Expected3Got0/);
    await read(".code-editor", 'shadowRoot.querySelector(".cm-content").focus()');
    await browser.press("1");
    await see(...EDITOR).toBe(`1${starter}`);
    await click("Run");
    await see(".written").toContain("1 of 1 right");

    const file = await handInAndMark(visitor, address, "sums", folder);
    await see(".marking tbody b").toBe("3");
    await click("Ada");
    await see("[aria-label=Report]").toMatch(/sum\(\[\]\) → 0Line 1: TypeError/);
    expect((await fizzbox(["mark", file, "--key", "key.json"])).stdout).toMatch(/^Ada +3 of 4/);
  },
);
