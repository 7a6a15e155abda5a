/** What a player does first, in the engines that the other browser tests do not use. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect } from "vitest";
import { test } from "../cli/fizzbox.ts";
import { EDITOR, PAIRS, SITES, startVisitor } from "./visitor.ts";

/** Reds bounce off each other, so their number changes only by a key. */
const REDS = {
  game: "box",
  seed: 5,
  // Text that does not compress, to make a link long enough to be read in a worker.
  description: Array.from({ length: 50 }, (_, index) => Math.sqrt(index))
    .join(" ")
    .slice(0, 900),
  settings: { colors: { red: { count: 7 } }, rules: { same: "bounce" } },
};

test.for(PAIRS)(
  "in %s, %s opens a file, plays, saves and shares",
  async ([name, site], { fizzbox, folder }) => {
    const address = await SITES[site](fizzbox);
    const { browser, read, see, click, visit } = await startVisitor(name, folder);

    await visit(`${address}#/fireballs`);
    await see('[data-stat="time"]').toMatch(/[1-9]/);

    folder.write("reds.json", REDS);
    await browser.chooseFile(join(folder.path, "reds.json"));
    await see('[data-stat="red"]').toBe("7");
    await browser.press("r");
    await see('[data-stat="red"]').toBe("8");
    await see('[role="slider"], [type="range"]', "value").toMatch(/\d\d/);
    await browser.press("p");
    await see(".status").toContain("Paused");
    const hasRed = `getContext("2d").getImageData(0, 0, 2000, 2000).data.some(
      (red, at, data) => at % 4 === 0 && red > 200 && data[at + 1] < 60)`;
    await see("[data-field] .front", hasRed).toBe(true);

    const file = await browser.download(() => click("Save"), "fizzbox-box-5.json");
    const saved = JSON.parse(readFileSync(file, "utf8"));
    expect(saved.inputs).toMatchObject([{ type: "add", color: "red" }]);
    expect((await fizzbox(["verify", file])).stdout).toContain(`ok, ${saved.hash}`);

    await click("Copy link");
    await see('[aria-label="Recording link"]', "value").toContain(`${address}#/box?s=`);
    const link = await read('[aria-label="Recording link"]', "value");
    expect(link.length - address.length).toBeGreaterThan(700);
    await click("Copy recording");
    await see("dialog").toContain("Copied.");
    expect((await fizzbox(["verify", link])).stdout).toContain(`ok, ${saved.hash}`);

    for (const reopen of [
      () => visit(link),
      async () => {
        await visit(`${address}#/fireballs`);
        await see('[data-stat="kills"]').toBe("0");
        await browser.chooseFile(file);
      },
    ]) {
      await reopen();
      await see(".status").toContain("End of the recording");
      expect([await read('[data-stat="red"]'), await read('[role="alert"]')]).toEqual(["8", ""]);
    }
  },
);

test.for(PAIRS)(
  "in %s, %s edits, runs and stops programs",
  async ([name, site], { fizzbox, folder }) => {
    const address = await SITES[site](fizzbox);
    const { browser, see, click, visit } = await startVisitor(name, folder);

    for (const [text, message] of [
      ["; console.log(6 * 7); for (;;);", "1 second"],
      ["; console.log(6 * 7); const a = []; for (;;) a.push(new Uint8Array(1e7));", "256 MB"],
      [
        "; const f = (n) => n && 1 + f(n - 1); console.log(f(5000) - 4958); const g = () => [1].map(g); g();",
        "Too many calls",
      ],
      ["; console.log(6 * 7); (function f() { f() })();", "Too many calls"],
    ]) {
      const work = JSON.stringify({ exercise: "game", name: "Sent", text });
      await visit(`${address}#/code?s=${deflateSync(work).toString("base64url")}`);
      await see(...EDITOR).toBe(text);
      await browser.press("1");
      await browser.press("2");
      await see(...EDITOR).toBe(`12${text}`);
      await click("Run");
      await see(".code-note").toContain(message);
      await see(".console").toBe("42");
    }
  },
);
