import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";

/** The original's challenge, as the dares of its days open it. */
const CHALLENGE = "#/fireballs?preset=challenge&seed=20270314";
const KEY = "fizzbox.best-runs";
const bestRuns = (page) =>
  page.getByRole("region", { name: "Your best runs" }).getByRole("listitem");

async function lose(app) {
  while (!(await app.button("Play again").isVisible())) await app.wait(3);
  await app.wait(0.2);
}

test("the original's challenge is 4:3 in any window", async ({ app, page }) => {
  await app.open(CHALLENGE);
  await app.press("f");
  await expect.poll(() => app.size()).toEqual([960, 720]);
  await app.press("f");
  await page.setViewportSize({ width: 400, height: 900 });
  await expect.poll(() => app.size()).toEqual([384, 288]);
  await app.wait(0.4);
  expect((await app.state()).width).toBe(4 / 3);
});

test("a scored run is kept with its replay, and dares a friend to the same fireballs", async ({
  app,
  page,
}) => {
  await app.open(CHALLENGE);
  await lose(app);
  const score = await app.number("score");
  const { fireballs, time } = await app.state();
  expect(score).toBe(10 * Math.floor(time));
  await expect(bestRuns(page)).toHaveCount(1);

  await app.button("Dare a friend").click();
  await expect(page.getByLabel("Dare link")).not.toHaveValue("");
  const dare = await page.getByLabel("Dare link").inputValue();
  await page.goto("about:blank");
  await app.open(dare);
  await expect(app.stat("to-beat")).toHaveText(String(score));
  await lose(app);
  expect((await app.state()).fireballs).toEqual(fireballs);

  await app.button(`Watch the run that scored ${score}`).first().click();
  await expect(page.locator(".status")).toContainText("Watching a recording");
});

test("a finished run keeps its score and its dare while it is looked over, until it is taken over", async ({
  app,
  page,
}) => {
  const [status, said] = [page.locator(".status"), page.locator("[data-announcer]")];
  await app.open(CHALLENGE);
  await lose(app);
  const score = await app.number("score");
  await app.press("+", ...Array(20).fill(","));
  await expect(status).toContainText(`Scored ${score}`);
  await expect(app.button("Dare a friend")).toBeVisible();
  await app.press("p");
  await lose(app);
  await expect(said).toContainText(`Score ${score}.`);
  await expect(status).toHaveText("");
  await expect(app.button("Dare a friend")).toBeVisible();

  for (const takeOver of ["Enter", "a"]) {
    await app.press("r");
    await lose(app);
    await app.press(...Array(20).fill(","));
    await expect(status).toContainText("Replaying");
    await app.press(takeOver);
    await expect(status).toContainText("Unscored: it goes on from a recording.");
    await expect(app.button("Dare a friend")).toHaveCount(0);
  }
  await expect(bestRuns(page)).toHaveCount(1);
});

test("undoing a cut gives a finished run its score back, and the cut run gets none", async ({
  app,
  page,
}) => {
  const status = page.locator(".status");
  await app.open(CHALLENGE);
  await lose(app);
  const score = await app.number("score");
  await app.press(...Array(20).fill(","), "a", "p");
  await lose(app);
  for (let round = 0; round < 2; round++) {
    await expect(status).toContainText("Unscored: it goes on from a recording.");
    await app.press("Control+z");
    await app.wait(0.4);
    await app.press(",");
    await expect(status).toContainText(`Scored ${score}`);
    await app.press("p");
    await lose(app);
    await expect(app.button("Dare a friend")).toBeVisible();
    await app.press("Control+Shift+z");
    await app.wait(0.4);
    await expect(app.button("Dare a friend")).toHaveCount(0);
  }
  await expect(bestRuns(page)).toHaveCount(1);
});

test("a finished run stays scored through a reload, rewound or not, and is kept once", async ({
  app,
  page,
}) => {
  await app.open(CHALLENGE);
  await lose(app);
  const score = await app.number("score");
  for (const keys of [[], [",", ","]]) {
    await app.press(...keys);
    await page.reload();
    await expect(app.field).toBeVisible();
    await app.wait(1);
    await expect(app.button("Dare a friend")).toBeVisible();
  }
  await app.press(",");
  await expect(page.locator(".status")).toContainText(`Scored ${score}`);
  await expect(bestRuns(page)).toHaveCount(1);
});

test("a best run's replay ends on its score, and taking it over is unscored", async ({
  app,
  page,
}) => {
  await app.open(CHALLENGE);
  await lose(app);
  const score = await app.number("score");
  await app.button(`Watch the run that scored ${score}`).click();
  await expect(page.locator(".status")).toContainText("Watching a recording");
  await app.press("+", "b");
  await lose(app);
  await expect(page.locator("[data-announcer]")).toContainText(`Score ${score}.`);
  await expect(page.locator(".status")).not.toContainText("Unscored");
  await app.press(",", ",", "Enter");
  await expect(page.locator(".status")).toContainText("Unscored");
});

test("past midnight UTC a run keeps its challenge's day, and Play again serves the new day's", async ({
  app,
  page,
}) => {
  await app.open("#/challenge");
  await app.press("Space");
  await page.clock.setSystemTime("2027-03-15T00:00:01Z");
  await lose(app);
  const score = await app.number("score");
  await expect(bestRuns(page)).toContainText(["2027-03-14"]);
  await app.button("Play again").click();
  await app.press("p");
  await expect(page.getByText("Challenge of 2027-03-15")).toBeVisible();
  expect((await app.saved()).seed).toBe(20270315);

  // Yesterday's best run still dares to yesterday's fireballs, however often they are played.
  await app.button(`Dare a friend to beat ${score}`).click();
  await expect(page.getByLabel("Dare link")).not.toHaveValue("");
  await expect(page.getByLabel("Recording link")).toHaveCount(0);
  await app.open(await page.getByLabel("Dare link").inputValue());
  expect((await app.saved()).view.scoreToBeat).toBe(score);
  await app.press("r");
  expect((await app.saved()).seed).toBe(20270314);
});

test("the time shown agrees with the score, a tick before a whole second too", async ({ app }) => {
  await app.open(CHALLENGE);
  await app.press("p", ...Array(59).fill("."));
  await expect(app.stat("time")).toHaveText("0.9");
  await expect(app.stat("score")).toHaveText("0");
  await app.press(".");
  await expect(app.stat("time")).toHaveText("1.0");
  await expect(app.stat("score")).toHaveText("10");
});

test("on the narrowest phone, the buttons after a loss stay on the field", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(CHALLENGE);
  await lose(app);
  const field = await app.field.boundingBox();
  const dare = await app.button("Dare a friend").boundingBox();
  expect(dare.y + dare.height).toBeLessThanOrEqual(field.y + field.height);
});

test("an added fireball, another speed, a rewind or other settings make a run unscored", async ({
  app,
  page,
}) => {
  await app.open(CHALLENGE);
  const status = page.locator(".status");
  for (const [key, reason] of [
    ["b", "a fireball was added"],
    ["-", "the speed was changed"],
    [",", "the timeline was used"],
  ]) {
    await app.press(key);
    await expect(status).toContainText(`Unscored: ${reason}.`);
    await app.press("r");
    await expect(status).toHaveText("");
  }
  await app.openSetUp();
  await app.fill("Fireball speed heights/s", "0.9");
  await app.press("Escape", "p");
  await expect(status).toHaveText("Unscored: the settings were changed.");
  await lose(app);
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBeNull();
});

test("best runs stored in version 1 open whole, whatever is damaged beside them", async ({
  app,
  page,
}) => {
  const stored = JSON.parse(readFileSync("tests/browser/best-runs-v1.json", "utf8"));
  await page.addInitScript(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, JSON.stringify({ ...stored, runs: [null, { score: "x" }, ...stored.runs] })],
  );
  await app.open("#/challenge");
  await app.press("p");
  await expect(bestRuns(page)).toHaveCount(1);
  await expect(bestRuns(page)).toContainText("33013.6 s, 2026-12-25");
  await app.button("Watch the run that scored 330").click();
  await expect(page.locator(".status")).toContainText("Watching a recording");
  expect((await app.state()).time).toBe(stored.runs[0].seconds);
  await lose(app);
  await expect(page.locator("[data-announcer]")).toContainText("Score 330.");
});

const refuse = `() => { throw new DOMException("no"); }`;
for (const [storage, script, kept] of [
  ["damaged", `localStorage.setItem("${KEY}", "{not json")`, true],
  ["full", `Storage.prototype.setItem = ${refuse}`, false],
  ["blocked", `Object.defineProperty(window, "localStorage", { get: ${refuse} })`, false],
  ["from a newer version", `localStorage.setItem("${KEY}", '{"version":2}')`, false],
]) {
  test(`storage that is ${storage} does not stop play`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open(CHALLENGE);
    await app.press("m");
    await lose(app);
    await expect(bestRuns(page)).toHaveCount(1);
    await expect(page.getByText("This browser would not keep the run.")).toHaveCount(kept ? 0 : 1);
    await app.button("Play again").click();
    await expect(app.stat("time")).toHaveText("0.0");
  });
}
