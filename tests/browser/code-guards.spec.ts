/** Someone else's program, against servers of the test's own. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { STUCK } from "../lesson/exercise.ts";
import { expect, policyInManual } from "./app.ts";
import { linkToProgram, test as base } from "./code.ts";

const POLICY = "default-src 'self'; img-src data:";

const test = base.extend({
  /** Serves the site, or a `page` of its own, and notes every request. */
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const files = sirv("dist/site");
    const site = { requests: [] };
    const server = createServer((request, response) => {
      site.requests.push(request.url);
      if (site.isDown) return response.destroy();
      response.setHeader("Cache-Control", "no-store");
      if (site.policy) response.setHeader("Content-Security-Policy", site.policy);
      if (request.url !== "/page.html") return files(request, response);
      response.setHeader("Content-Type", "text/html");
      response.end(site.page);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` }));
    server.close();
  },
});

test("a program from a link waits for Run, and then reaches no page, storage or network", async ({
  code,
  page,
  site,
}) => {
  // The page's own origin, which its policy allows: only the sandbox stands in the way.
  const trap = `${site.url}trap`;
  const tries = [
    `fetch("${trap}")`,
    `new XMLHttpRequest().open("GET", "${trap}")`,
    `importScripts("${trap}")`,
    `import("${trap}.js")`,
    `new Function("return this")().fetch("${trap}")`,
    `console.log.constructor("return self")()`,
    `__host.constructor("return postMessage")()`,
    `import("runtime.ts").then(({ askHost }) => askHost("constructor"))`,
    `__check.constructor("return fetch")()("${trap}")`,
    `document.title = "taken"`,
    `localStorage.clear()`,
    `indexedDB.open("taken")`,
  ];
  const text = `import { bigBang, circle, text } from "fizzbox/classic";
    for (const attempt of [${tries.map((each) => `() => ${each}`)}]) {
      try { await attempt(); console.log("reached") } catch { console.log("refused") }
    }
    const markup = '<img src="${trap}" onerror="document.title = 1">';
    console.log(markup);
    bigBang(0, { toDraw: () => [text(9, 9, markup)], onKey: () => circle(9, 9, 9, "url(${trap})") });`;
  await page.addInitScript(() => (localStorage.mine ??= "kept"));
  await code.open(site.url + linkToProgram(text));
  await expect(code.editor).toContainText("bigBang");
  await page.reload();
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(code.console).toHaveText("console.log(…) prints here.");
  await expect(code.summary).toBeEmpty();

  await code.button("Run").click();
  await expect(code.field.locator("canvas")).toBeVisible();
  await expect(code.console).toHaveText(
    `${"refused ".repeat(tries.length)}<img src="${trap}" onerror="document.title = 1">`,
  );
  await page.keyboard.press("a");
  await expect(code.note).toContainText("there is no color");
  await expect(page).toHaveTitle("Your own game · Fizzbox");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ mine: "kept" });
  await expect(page.locator("img")).toHaveCount(0);
  expect(site.requests.filter((path) => path.includes("trap"))).toEqual([]);
});

test("loops, runaway memory and floods are stopped one after another, and the text stays", async ({
  code,
  page,
}) => {
  await code.open("#/code/game");
  for (const [text, message] of [
    ["\nwhile (true) {}", "Line 2 Stopped: it ran for more than 1 second"],
    ["const all = [];\nfor (;;) all.push(new Uint8Array(1e7));", "more than 256 MB of memory"],
    ["for (;;) console.log('more');", "Line 1 Stopped: it printed more than 2000 lines"],
    ["const f = () => 1 + f();\nf();", "Line 1 Too many calls"],
    [
      `import { bigBang, circle } from "fizzbox/classic";
      bigBang(0, { toDraw: () => Array(1e5).fill(circle(1, 1, 1)) });`,
      "at most 2000 shapes",
    ],
  ]) {
    await code.run(text);
    await expect(code.note).toContainText(message);
    expect((await code.saved()).text.split("\n// Fizzbox exercise")[0]).toBe(text);
  }
  await page.reload();
  await expect(code.editor).toContainText("Array(1e5)");
});

test("a program stuck inside the interpreter is ended within two seconds, and the next one runs", async ({
  app,
  code,
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.hasStarted ||= JSON.stringify(message).includes("startGame");
      postMessage.call(this, message, ...rest);
    };
  });
  await code.open("#/code/game");
  await code.run(STUCK);
  await expect.poll(() => page.evaluate(() => window.hasStarted)).toBe(true);
  await app.wait(2);
  await expect(code.note).toHaveText(/^\s*Stopped: it ran for more than/);
  await code.run("console.log(6 * 7);");
  await expect(code.console).toHaveText("42");
});

test("under a policy with no WebAssembly the screen says what it needs, and with that it runs", async ({
  code,
  page,
  site,
}) => {
  site.policy = POLICY;
  await code.open(`${site.url}#/code/game`);
  await expect(code.note).toContainText("'wasm-unsafe-eval'");
  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await code.run("console.log(6 * 7);");
  await expect(code.note).toContainText("'wasm-unsafe-eval'");

  site.policy = policyInManual();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await code.button("Run").click();
  await expect(code.console).toHaveText("42");
});

test("the screen goes on working once the network has gone", async ({ code, page, context }) => {
  await code.open("#/code/game");
  await code.run("console.log(1);");
  await expect(code.console).toHaveText("1");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Build Ball Box" }).click();
  await expect(code.editor).toContainText("Build Ball Box");
  await code.button("Run").click();
  await expect(code.summary).toHaveText("0 of 9 functions done");
});

test("a worker that had to be ended is replaced with no network, time after time", async ({
  code,
  page,
  site,
}) => {
  site.policy = policyInManual();
  await code.open(`${site.url}#/code/game`);
  await code.run("console.log(1);");
  await expect(code.console).toHaveText("1");
  await expect
    .poll(() => site.requests.filter((path) => /sandbox-worker/.test(path)))
    .toHaveLength(2);
  site.isDown = true;
  for (const answer of ["2", "3"]) {
    await code.run(STUCK);
    await expect(code.note).toContainText("Stopped");
    await code.run(`console.log(${answer});`);
    await expect(code.console).toHaveText(answer);
  }
  expect(page.workers().at(-1).url()).toMatch(/^blob:/);
});

test("the one-file page runs, stops and keeps programs from file:// with no network", async ({
  code,
  page,
  context,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  await code.open(`${pathToFileURL("dist/site/fizzbox.html")}#/code/game`);
  await code.run("const answer: number = 42;\nconsole.log(answer);\nfor (;;) new Uint8Array(1e9);");
  await expect(code.note).toContainText("Line 3 Stopped");
  await expect(code.console).toHaveText("42");
  await page.reload();
  await expect(code.editor).toContainText("const answer");
  expect(requests.filter((url) => !/^(blob|data|file):/.test(url))).toEqual([]);
});

test("the manual's plain page plays, and each module needs no other file", async ({
  live,
  page,
  site,
}) => {
  site.page = /```html\n([^]*?)```/.exec(readFileSync("docs/reference/classic.md", "utf8"))[1];
  await live.page.goto(`${site.url}page.html`);
  const canvas = page.getByRole("application", { name: "Game" });
  await expect(canvas).toBeFocused();
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);

  const seen = await page.evaluate(async () => {
    const { start } = await import("./fizzbox.js");
    const { bigBang } = await import("./fizzbox-classic.js");
    window.game = bigBang("", { toDraw: () => [], onKey: (typed, key) => typed + key });
    return start({ game: "box" }).state().counts;
  });
  expect(seen).toEqual({ red: 20, blue: 20 });
  await page.keyboard.type("hi");
  expect(await page.evaluate(() => game.world)).toBe("hi");
  expect(site.requests.filter((path) => path.endsWith(".js"))).toEqual([
    "/fizzbox-classic.js",
    "/fizzbox.js",
  ]);
});

test("a picture that would hold up the page is given up, and the next run is painted", async ({
  code,
}) => {
  await code.page.addInitScript(() => {
    // Each text takes a second, by the page's clock.
    const now = performance.now.bind(performance);
    window.texts = 0;
    performance.now = () => now() + 1000 * texts;
    CanvasRenderingContext2D.prototype.fillText = () => texts++;
  });
  await code.watchCircles();
  await code.open("#/code/game");
  const drawing = (shape) => `import { bigBang, circle, text } from "fizzbox/classic";
    bigBang(0, { toDraw: () => [${shape}, ${shape}, ${shape}] });`;
  await code.run(drawing('text(9, 9, "slow")'));
  await expect(code.note).toContainText("seconds to paint");
  await expect(code.summary).toHaveAttribute("data-running", "false");
  expect(await code.page.evaluate(() => texts)).toBe(1);

  await code.run(drawing("circle(9, 9, 9)"));
  await expect.poll(() => code.circles()).toHaveLength(3);
  await expect(code.note).toBeHidden();
});
