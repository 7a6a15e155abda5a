import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { medalGames } from "../../src/games/fireballs/arcade/medals.ts";
import { completeFireballsSettings } from "../../src/games/fireballs/settings.ts";
import { CALM, PHONE, expect, fingers, test } from "./app.ts";
import { expectNoViolations } from "./axe.ts";

const bestRuns = (page) => page.getByRole("region", { name: "Your best runs" });

/** One fireball rises straight below the cannon, and no wave comes. */
const ONE_FIREBALL = {
  game: "fireballs",
  settings: { mode: "arcade", spawnRate: 0 },
  inputs: [{ tick: 0, type: "spawn", x: 0.4 }],
};

/** With the trigger held and no aim, its game ends on 40. */
const SEED_OF_FORTY = 2;

/** Keeps what the field last said, which is drawn and so is not in the document. */
async function watchWords(page) {
  await page.addInitScript(() => {
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...area) {
        window.words = [];
        clearRect.apply(this, area);
      },
      fillText(text, ...place) {
        window.words.push(text);
        fillText.call(this, text, ...place);
      },
    });
  });
  return () => page.evaluate(() => window.words.join("|"));
}

/** Sprays to and fro for so many seconds, and then gives up. */
async function play(app, page, seconds) {
  await page.mouse.move(...(await app.at(0.5, 0.6)));
  await page.mouse.down();
  for (let turn = 0; turn < 5 * seconds; turn++) {
    await page.mouse.move(...(await app.at(0.1 + 0.1 * (turn % 9), 0.7)));
    await app.wait(0.2);
  }
  await page.mouse.up();
  while (!(await app.button("Play again").isVisible())) await app.wait(3);
  await app.wait(0.2);
  return app.number("score");
}

test("the day's arcade waits, is scored, is shared, and dares a friend", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const words = await watchWords(page);
  await page.goto("#/");
  await page.getByRole("link", { name: "Fireballs", exact: true }).click();
  await expect(page).toHaveURL("#/challenge");
  await expect(app.stat("lives")).toHaveText("3");
  await app.wait(2);
  expect(await words()).toContain("Fire to start");

  // A game that has not begun is none the worse for a reload.
  await page.reload();
  await expect(page.locator(".status")).toContainText("Paused");
  const score = await play(app, page, 8);
  expect(score).toBeGreaterThan(0);
  expect(await app.state()).toMatchObject({ score, lives: 0 });
  await expect(bestRuns(page)).toContainText(`Today ${score}All time ${score}`);

  await app.button("Copy result").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(
      `^Fizzbox Arcade 2027-03-14\n${score} points · (bronze · )?wave .+\n[💧🔥]+\n.+#/challenge$`,
      "u",
    ),
  );

  await app.button("Dare a friend").click();
  await expect(page.getByLabel("Dare link")).not.toHaveValue("");
  await app.open(await page.getByLabel("Dare link").inputValue());
  expect(await words()).toContain(`Beat your friend's ${score}`);
  const { seed, view } = await app.saved();
  expect([seed, view.rivalScores[0], view.rivalScores.at(-1)]).toEqual([20270314, 0, score]);
  await app.wait(3);
  expect(await words()).toContain("friend 0 ");
  await app.press("Space");
  await app.wait(10.4);
  expect(view.rivalScores[10]).toBeGreaterThan(0);
  expect(await words()).toContain(`friend ${view.rivalScores[10]} `);

  await page.goBack();
  await expect(app.button("Copy result")).toBeVisible();
  await expect(bestRuns(page).getByRole("listitem")).toHaveCount(1);
});

test("today's best is kept below five better runs, and the original's runs stay apart", async ({
  app,
  page,
}) => {
  const original = readFileSync("tests/browser/best-runs-v1.json", "utf8");
  const runs = [5, 4, 3, 2, 1].map((rank) => {
    return { score: 1000 * rank, seconds: 9, kills: 9, date: "2027-03-01", replay: `${rank}` };
  });
  await page.addInitScript(
    (stored) => Object.entries(stored).forEach(([key, text]) => (localStorage[key] ??= text)),
    { "fizzbox.best-runs": original, "fizzbox.arcade-runs": JSON.stringify({ version: 1, runs }) },
  );
  await app.open("#/challenge");
  await app.press("p");
  await expect(bestRuns(page)).toContainText("Today noneAll time 5000");
  await page.clock.setSystemTime("2027-03-14T23:59:00Z");
  const score = await play(app, page, 0);
  await expect(bestRuns(page).getByRole("listitem")).toHaveCount(7);
  await page.reload();
  await expect(bestRuns(page)).toContainText(`Today ${score}All time 5000`);
  expect(await page.evaluate(() => localStorage["fizzbox.best-runs"])).toBe(original);

  await page.clock.setSystemTime("2027-03-15T00:00:01Z");
  await app.wait(1);
  await app.button("Play again").click();
  await app.press("p");
  await expect(page.getByText("Challenge of 2027-03-15")).toBeVisible();
  await expect(bestRuns(page)).toContainText("Today none");
  await app.button("Shuffle").click();
  await expect(page).toHaveURL(/preset=arcade&seed=\d+$/);
  await expect(page.locator(".status")).toHaveText("");
});

for (const [screen, options, size] of [
  ["a laptop", { viewport: { width: 1366, height: 768 } }, [614, 768]],
  ["an upright phone", PHONE, [390, 488]],
  ["a phone on its side", { ...PHONE, viewport: { width: 640, height: 360 } }, [288, 360]],
]) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("play has the largest field, six controls clear of it, and no timeline", async ({
      app,
      page,
    }) => {
      await app.open("#/challenge");
      await app.press("Space");
      await app.wait(1);
      expect(await app.size()).toEqual(size);
      const field = await app.field.boundingBox();
      const controls = page
        .locator("a[href], button, input, select, summary")
        .filter({ visible: true });
      await expect(controls).toHaveCount(6);
      for (const control of await controls.all()) {
        const { x, y, width } = await control.boundingBox();
        expect(x + width <= field.x || x >= field.x + field.width || y >= field.height).toBe(true);
      }
      await app.button("Pause").click();
      await expect(app.button("Restart")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("slider")).toHaveCount(0);

      await page.getByText("How to play").scrollIntoViewIfNeeded();
      await app.press("r");
      await app.button("Undo").waitFor();
      await app.press("Space");
      await app.wait(0.2);
      await expect(controls).toHaveCount(6);
      await app.press("Escape");
      await expect(app.button("Go on")).toBeInViewport({ ratio: 1 });
      await app.button("Go on").press("Enter");
      await expect(app.field).toBeFocused();
    });
  });
}

test("the clock and a replay start at the first shot, also in a recording that waited", async ({
  app,
  page,
}) => {
  await app.open("#/challenge");
  await app.wait(5);
  await expect(page.locator(".status")).toHaveText("");
  await play(app, page, 0);
  const { time, playTime } = await app.state();
  expect(time).toBe(playTime);
  await app.button("Watch again").click();
  await app.wait(1);
  await app.field.click();
  expect(await app.number("time")).toBeLessThan(1.1);
  await expect(page.locator(".status")).toContainText("Replaying");

  const inputs = [{ tick: 600, type: "trigger", down: true }];
  await app.open({ game: "fireballs", settings: { mode: "arcade" }, inputs, ticks: 720 });
  await expect
    .poll(() => app.wait(0.2).then(() => app.number("time")), { intervals: [20] })
    .toBe(2);
  await expect(page.getByRole("slider")).toHaveAttribute("min", "600");
});

for (const [scoreToBeat, verdict] of [
  [0, "You win, 40 to 0!"],
  [40, "A tie, at 40 each."],
  [1500, "Your friend wins, 1,500 to 40."],
]) {
  test(`a dare says: ${verdict}`, async ({ app, page }) => {
    const view = { challenge: true, scoreToBeat };
    await app.open({ game: "fireballs", seed: SEED_OF_FORTY, settings: { mode: "arcade" }, view });
    await page.keyboard.down("Space");
    while (!(await app.button("Play again").isVisible())) await app.wait(3);
    await expect(page.locator(".outcome")).toContainText(verdict);
  });
}

test("an unstarted challenge moves on to the new day, and a shuffled run is marked", async ({
  app,
  page,
}) => {
  const words = await watchWords(page);
  await app.open("#/challenge");
  await page.clock.setSystemTime("2027-03-15T00:00:01Z");
  await app.wait(2);
  await expect(page.getByText("This is today's challenge.")).toBeVisible();
  await app.press("Control+z");
  expect((await app.saved()).seed).toBe(20270315);

  await app.press("p");
  await app.button("Shuffle").click();
  await expect.poll(() => app.wait(0.2).then(words)).toContain("shuffled");
  await play(app, page, 0);
  await expect(page.getByRole("heading", { name: /^Shuffled waves/ })).toBeVisible();
  await expect(bestRuns(page)).toContainText(/Today none.*shuffled/);
  await expect(page.getByText("Streak 0 days")).toBeVisible();
});

test("the medals are bots' scores, and the gold bot's game can be watched", async ({
  app,
  page,
}) => {
  await app.open("#/challenge");
  const score = await play(app, page, 0);
  const medals = await page.locator(".medals strong").allTextContents();
  const [bronze, , gold] = medals.map((text) => Number(text.replace(",", "")));
  await expect(page.locator(".outcome")).toHaveText(`${bronze - score} more for bronze.`);
  await app.button("Watch the gold bot").click();
  await expect(page.locator(".status")).toContainText("Watching a recording");
  expect([(await app.saved()).seed, (await app.state()).score]).toEqual([20270314, gold]);
  await page.goBack();
  await expect(bestRuns(page).getByRole("listitem")).toHaveCount(1);
});

test("a run that is left for home, the gold bot or the calendar comes back, until it is over", async ({
  app,
  page,
}) => {
  const card = page.getByRole("link", { name: "Fireballs", exact: true });
  await app.open("#/challenge");
  await app.press("Space");
  for (const roundTrip of [
    () =>
      app
        .button("Quit")
        .click()
        .then(() => card.click()),
    async () => {
      await app.button("Watch the gold bot").click();
      await page.getByText("Watching a recording").waitFor();
      await app.press("p");
      await app.button("Back to the challenge").click();
    },
    async () => {
      await page.getByText("Past days").click();
      await page.getByRole("link", { name: "14 March" }).click();
      await expect(page.getByRole("link", { name: "14 March" })).toBeHidden();
    },
  ]) {
    await app.wait(1);
    await app.press("p");
    const { seed, ticks, inputs } = await app.saved();
    await roundTrip();
    await expect.poll(() => app.wait(0.2).then(() => app.button("Go on").isVisible())).toBe(true);
    const back = await app.saved();
    // The mouse aims on its way to a button, which adds an input.
    expect([back.seed, back.ticks, back.inputs.slice(0, inputs.length)]).toEqual([
      seed,
      ticks,
      inputs,
    ]);
    await app.button("Go on").click();
  }
  await play(app, page, 0);
  await expect(page.getByText("Streak 1 day")).toBeVisible();
  await app.button("Quit").click();
  await card.click();
  await expect(app.stat("lives")).toHaveText("3");
  expect((await app.saved()).ticks).toBe(0);
});

test("a medal is earned, said and kept for its day", async ({ app, page }) => {
  const settings = completeFireballsSettings({ mode: "arcade" });
  const [{ inputs, end }] = medalGames(settings, 20270314);
  await app.open("#/challenge");
  await app.press("Space");
  await app.wait(0.2);
  // The bronze bot's game, left a tick before its end.
  await page.addInitScript(
    (progress) => {
      const kept = JSON.parse(sessionStorage["fizzbox.documents-1"]);
      Object.assign(kept[0][1].history.recordings[0].played.progress, progress);
      sessionStorage["fizzbox.documents-1"] = JSON.stringify(kept);
    },
    { inputs, ticks: end.tick - 1, tick: end.tick - 1 },
  );
  await page.reload();
  await expect.poll(() => app.wait(0.2).then(() => app.button("Go on").isVisible())).toBe(true);
  await app.button("Go on").click();
  await app.wait(1);
  await expect(page.locator(".outcome")).toHaveText("Bronze! 1,580 more for silver.");
  await page.getByText("Past days").click();
  await expect(page.getByRole("link", { name: "14 March 2027: 400, bronze" })).toBeVisible();
});

test("the streak counts days played on time, and the calendar opens the others", async ({
  app,
  page,
}) => {
  const days = {
    "2027-03-13": { score: 9000, medal: "silver", isOnTime: true },
    "2027-03-11": { score: 10, isOnTime: true },
  };
  await page.addInitScript(
    (text) => (localStorage["fizzbox.arcade-days"] ??= text),
    JSON.stringify({ version: 1, days }),
  );
  const daily = page.getByRole("region", { name: "Daily challenge" });
  await app.open("#/challenge");
  await app.press("p");
  await expect(daily).toContainText("Streak 1 dayNext in 14 h 0 min");
  await app.press("p");
  await play(app, page, 0);
  await expect(daily).toContainText("Streak 2 days");

  await page.getByText("Past days").click();
  await expect(daily.getByRole("link")).toHaveCount(14);
  await expect(daily.getByRole("link", { name: "13 March 2027: 9,000, silver" })).toBeVisible();
  await daily.getByRole("link", { name: "12 March 2027: not played" }).click();
  await expect(app.button("Play again")).toBeHidden();
  const score = await play(app, page, 0);
  await expect(page.getByRole("heading", { name: "Challenge of 2027-03-12" })).toBeVisible();
  await expect(daily).toContainText("Streak 2 days");
  await page.getByText("Past days").click();
  await expect(
    daily.getByRole("link", { name: `12 March 2027: ${score}, no medal` }),
  ).toBeVisible();
  await app.button("The month before").click();
  await expect(daily.getByRole("link")).toHaveCount(28);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the arcade's menu, in ${colorScheme}`, async ({ live, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await live.open("#/challenge");
    await live.press("p");
    await page.getByText("Past days").click();
    await expectNoViolations(page);
  });
}

test("a mouse alone moves the cannon, and so do keys, whose crosshair rides the mark", async ({
  app,
  page,
}) => {
  const cannon = async () => {
    await app.wait(0.05);
    return (await app.state()).cannon.x;
  };
  await app.open(ONE_FIREBALL);
  await page.mouse.click(...(await app.at(0.88, 0.02)));
  expect(await cannon()).toBeCloseTo(0.72);
  await page.mouse.click(...(await app.at(0.33, 0.6)), { button: "right" });
  expect(await cannon()).toBeCloseTo(0.24);
  expect((await app.state()).tank).toBe(1);

  await page.mouse.move(...(await app.at(0.5, 0.5)));
  await app.press("d");
  await app.wait(0.4);
  await app.press("ArrowDown");
  await app.wait(4.2);
  await app.press("a", "a");
  await app.wait(1.4);
  await page.keyboard.down("Space");
  await app.wait(1);
  await expect(app.stat("score")).toHaveText("10");
});

test.describe("on an upright phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 }, reducedMotion: "reduce" });

  test("one finger moves the cannon while another fires, and axe finds nothing", async ({
    live,
    page,
  }) => {
    await live.open({ ...ONE_FIREBALL, view: { challenge: true } });
    await expect(live.field).toBeInViewport({ ratio: 1 });
    expect((await live.size())[0]).toBeGreaterThan(350);
    const touch = await fingers(page);
    const firing = await live.at(0.5, 0.8);
    await touch("touchStart", firing);
    await expect(live.stat("score")).toHaveText("10");
    await touch("touchStart", firing, [...(await live.at(0.1, 0.03)), 1]);
    await touch("touchEnd");
    expect((await live.state()).cannon.x).toBeCloseTo(0.08);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  });
});

test("the aim mark shows in the original, is explained once, and stays off when put off", async ({
  app,
  page,
}) => {
  const hint = page.getByText("aim at the ring");
  const inked = () => app.countPixels([0x14, 0x53, 0x2d]);
  await app.open({ ...CALM, inputs: [{ tick: 0, type: "spawn", x: 0.2 }] });
  await app.wait(2);
  await expect(hint).toBeVisible();
  const withMark = await inked();
  await app.press("g");
  expect(await inked()).toBeLessThan(withMark - 30);
  await page.reload();
  await expect(page.getByLabel("Show where to aim")).not.toBeChecked();
  await page.getByLabel("Show where to aim").check();
  await expect(hint).toBeVisible();
  await app.button("Resume").click();
  await app.wait(9);
  await app.button("Play again").click();
  await expect(app.stat("time")).toHaveText("0.0");
  await expect(hint).toHaveCount(0);
});
