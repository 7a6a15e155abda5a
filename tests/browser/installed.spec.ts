/** The site with its service worker: installing, no network, and a new version. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { App, expect, linkTo, test as base } from "./app.ts";
import { expectNoViolations } from "./axe.ts";
import { CodeScreen } from "./code.ts";
import { Host } from "./host.ts";
import { answerOf, drop, handIn } from "./lesson.ts";

const test = base.extend({
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use, info) => {
    const host = new Host(info.outputPath("site"));
    await host.start();
    await use(host);
    host.stop();
  },
});

const CROWD = { game: "box", settings: { radius: 1, colors: { red: { count: 20_000 } } } };

const isStored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const go = (page, fragment) => page.evaluate((hash) => (location.hash = hash), fragment);
const version = (page) => expect(page.locator("body"));
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Returns to a tab, which looks for a new version, and waits until that has taken over. */
async function update(page) {
  await page.evaluate(() => {
    window.isUpdated = false;
    navigator.serviceWorker.oncontrollerchange = () => (window.isUpdated = true);
  });
  await comeBack(page);
  await page.waitForFunction(() => window.isUpdated);
  await isStored(page);
}

async function runProgram(page) {
  const code = new CodeScreen(page);
  await go(page, "#/code/game");
  await code.run("console.log(6 * 7);");
  await expect(code.console).toHaveText("42");
}

test("the manifest starts the site in its folder, and its icons pass the policy", async ({
  page,
  host,
}) => {
  await page.goto(host.address);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Fizzbox", startUrl: host.address, scope: host.address });
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual([
    "192x192 any",
    "512x512 any",
    "512x512 maskable",
  ]);
  const apple = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("after one visit to the home screen, every screen works with no network", async ({
  live,
  page,
  host,
}) => {
  // Some hosts take ".html" off their addresses.
  host.intercept = (file, response) =>
    file === "index.html" && response.writeHead(308, { Location: "./" }).end();
  await page.goto(host.address);
  await isStored(page);
  host.stop();
  await page.goto("about:blank");

  await live.open(`${host.address}index.html?from=mail#/fireballs`);
  await live.open(host.address + linkTo(CROWD));
  await expect(live.stat("red")).toHaveText(/^20\D?000$/);

  await live.open(`${host.address}#/box?preset=head-on`);
  await answerOf(live, 4).fill("0.375");
  const file = await handIn(live, "Ada");
  await live.button("Hand out").click();
  expect(readFileSync(await live.download("Save as a page"), "utf8")).toContain("own-scenario");
  await go(page, "#/mark");
  await live.button("Add hand-ins").waitFor();
  await drop(page, { "ada.json": file });
  await expect(page.getByText("Answers from the preset.")).toBeVisible();
  await expect(page.locator("tbody b")).toHaveText(["1"]);

  await runProgram(page);

  const pages = readdirSync(host.site, { recursive: true }).filter((f) => f.endsWith(".html"));
  for (const path of pages) expect((await page.goto(host.address + path)).ok(), path).toBe(true);
});

test("a host that hangs or fails counts as no network, and an emptied cache fills again @long", async ({
  live,
  page,
  host,
}) => {
  const countKept = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).length;
    });
  await page.goto(host.address);
  await isStored(page);
  const count = await countKept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(countKept).toBe(count);

  for (const intercept of [() => true, (_, response) => response.writeHead(503).end()]) {
    host.intercept = intercept;
    await page.goto("about:blank");
    await live.open(`${host.address}#/box?preset=head-on`);
  }
});

test("a tab outlives three deploys, while a reload brings the newest and keeps the work", async ({
  live: old,
  page,
  context,
  host,
}) => {
  await old.open(`${host.address}#/fireballs`);
  await isStored(page);
  await page.evaluate(() => caches.open("another site's"));
  const pupil = new App(await context.newPage());
  await pupil.open(`${host.address}#/box?preset=half-life`);
  await answerOf(pupil, 8).fill("Half a thought");

  await host.deploy("second");
  await pupil.page.reload();
  await version(pupil.page).toHaveId("second");
  await expect(answerOf(pupil, 8)).toHaveValue("Half a thought");
  await go(pupil.page, "#/box?preset=head-on");
  await expect(pupil.page.getByText("The second question")).toBeVisible();
  await pupil.page.close();

  const other = await context.newPage();
  await page.evaluate(() => (window.isFirstLoad = true));
  await go(page, "#/");
  await expect(old.button("Update")).toBeVisible();
  await expectNoViolations(page);
  await isStored(page);
  await go(page, "#/fireballs");
  await expect(old.button("Update")).toHaveCount(0);
  for (const name of ["third", "fourth"]) {
    await host.deploy(name);
    await update(page);
  }
  // The tab's own version, the newest two, and what is not ours.
  expect(await page.evaluate(() => caches.keys())).toEqual([
    expect.stringContaining(await page.locator("html").getAttribute("data-version")),
    "another site's",
    expect.stringContaining(host.address),
    expect.stringContaining(host.address),
  ]);

  await go(page, "#/box?preset=head-on");
  await expect(page.getByText("The collision is elastic.")).toBeVisible();
  await go(page, linkTo(CROWD));
  await expect(old.stat("red")).toHaveText(/^20\D?000$/);
  await runProgram(page);
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

  // The browser's own cache still holds the second version's page.
  await other.goto(host.address);
  await version(other).toHaveId("fourth");

  host.stop();
  await go(page, "#/");
  await old.button("Update").click();
  await version(page).toHaveId("fourth");
  await go(page, "#/code/game");
  await expect(new CodeScreen(page).editor).toHaveText("console.log(6 * 7);");
});

test("a deploy that is half done is not stored until it is whole @long", async ({
  live,
  page,
  host,
}) => {
  await page.goto(host.address);
  await isStored(page);
  const stale = readFileSync(`${host.site}/lessons/head-on.json`);
  await host.deploy("second");
  host.intercept = (file, response) => file === "lessons/head-on.json" && response.end(stale);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");

  host.intercept = () => false;
  await update(page);
  host.stop();
  await page.reload();
  await live.open(`${host.address}#/box?preset=head-on`);
  await expect(page.getByText("The second question")).toBeVisible();
});

test("nothing is stored while a game loads, nor for an embed", async ({ app, page, host }) => {
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...given) {
      top.hasRegistered = true;
      return register.apply(this, given);
    };
  });
  async function hasRegistered() {
    await page.clock.runFor(2000);
    return page.evaluate(() => window.hasRegistered ?? false);
  }
  host.write("course.html", '<iframe src="./?embed#/box" width="700" height="560"></iframe>');
  await page.goto(`${host.address}course.html`);
  await expect(page.frameLocator("iframe").locator("[data-stat=time]")).toBeVisible();
  await expect(page.frameLocator("iframe").locator(".loading")).toHaveCount(0);
  expect(await hasRegistered()).toBe(false);

  const lesson = new Promise((resolve) => {
    host.intercept = (file, response) => file.startsWith("lessons/") && (resolve(response), true);
  });
  await page.goto(`${host.address}#/box?preset=head-on`);
  const response = await lesson;
  expect(await hasRegistered()).toBe(false);
  response.end(readFileSync(`${host.site}/lessons/head-on.json`));
  await expect(app.field).toBeVisible();
  await expect.poll(hasRegistered).toBe(true);
});

test("pages beside the site are left alone, and their embeds still play", async ({
  page,
  host,
}) => {
  await page.goto(host.address);
  await isStored(page);
  host.write(
    "course.html",
    `<iframe src="./?embed#/box" sandbox="allow-scripts allow-same-origin"></iframe>`,
  );
  expect((await page.goto(`${host.address}course.html`)).fromServiceWorker()).toBe(false);
  await expect(page.frameLocator("iframe").locator("[data-stat=time]")).toHaveText(/[1-9]/);
  for (const file of ["fizzbox.js", "scenario.json", "assets/theirs.txt", "lessons/theirs.json"]) {
    for (const text of ["before", "after"]) {
      host.write(file, text);
      expect(await page.evaluate(async (file) => (await fetch(file)).text(), file)).toBe(text);
    }
  }
  expect((await page.goto(`${host.address}missing.html`)).status()).toBe(404);
});

test("fizzbox play shows the file of each new run on one port", async ({ live, page }, info) => {
  let port = "0";
  for (const title of ["Monday", "Tuesday"]) {
    const file = info.outputPath("mine.json");
    writeFileSync(file, JSON.stringify({ game: "box", title }));
    const args = ["dist/cli/main.js", "play", file, "--no-open", "--port", port];
    const command = spawn(process.execPath, args);
    try {
      const address = String(await once(command.stdout, "data")).split("\n")[0];
      port = new URL(address).port;
      await page.goto("about:blank");
      await live.open(address);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await isStored(page);
    } finally {
      command.kill();
      await once(command, "exit");
    }
  }
  await page.goto("about:blank");
  await page.goto(`http://127.0.0.1:${port}/#/open`);
  await expect(page.getByRole("alert")).toContainText("it needs the command that served its file");
});
