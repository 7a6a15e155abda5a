/** Each entry of the browser's history owns a game, and gets it back, paused. */
import { pathToFileURL } from "node:url";
import { CALM, expect, fizzbox, linkTo, test } from "./app.ts";

const aims = (length) =>
  Array.from({ length }, (_, tick) => ({ tick, type: "aim", x: Math.sin(tick), y: 0 }));
const LONG = { ...CALM, title: "Long", inputs: aims(15_000), ticks: 15_000 };

const forbidStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );

/** Leaves the game running, and returns it as saved. */
async function addFiveBalls(app) {
  for (let ball = 0; ball < 5; ball++) {
    await app.press("r");
    await app.wait(0.2);
  }
  return app.saved();
}

async function expectBack(app, saved) {
  await expect(app.button("Resume")).toBeVisible();
  await expect(async () => {
    await app.wait(0.2);
    await expect(app.page.getByText("Seeking…")).toHaveCount(0, { timeout: 1 });
  }).toPass({ intervals: [0] });
  expect(await app.saved()).toEqual(saved);
}

const WAYS = {
  "a reload": (app) => app.page.reload(),
  "Back and Forward": async (app) => {
    await app.page.goBack();
    await expect(app.field).toHaveCount(0);
    await app.page.goForward();
  },
  "Quit and Back": async (app) => {
    await app.button("Quit").click();
    await app.page.goBack();
  },
  "another game, a reload and Back": async (app) => {
    await app.open(CALM);
    await app.page.reload();
    await expect(app.stat("kills")).toBeVisible();
    await app.page.goBack();
  },
  "another site and Back": async (app) => {
    await app.page.goto("about:blank");
    await app.page.goBack();
  },
};

for (const [way, leaveAndReturn] of Object.entries(WAYS)) {
  test(`a game comes back after ${way}`, async ({ app, page }) => {
    await page.goto("");
    await page.getByRole("link", { name: "Ball Box", exact: true }).click();
    await expect(app.field).toBeVisible();
    const saved = await addFiveBalls(app);
    expect(saved.inputs).toHaveLength(5);
    await leaveAndReturn(app);
    await expectBack(app, saved);
    await expect(app.stat("time")).toHaveText(/^(0\.[89]|1\.0)$/);
    await expect(page).toHaveURL(/#\/box$/);
  });
}

test("a rewound game in a worker comes back with its settings, view and future", async ({
  app,
  page,
}) => {
  await app.open({ game: "box", settings: { rules: { same: "bounce" } } });
  await app.openSetUp();
  await app.fill("Blue Count", "3");
  await expect(app.stat("blue")).toHaveText("3");
  await app.button("Lab").click();
  await addFiveBalls(app);
  await page.getByRole("slider").fill("6");
  await expect(async () => {
    await app.wait(0.2);
    await expect(app.stat("time")).toHaveText("0.1", { timeout: 100 });
  }).toPass();
  const saved = await app.saved();
  expect(saved).toMatchObject({ view: { chart: "counts" }, inputs: { length: 5 } });
  await page.reload();
  await expectBack(app, saved);
  await expect(page.getByRole("slider")).toHaveValue("6");
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(saved.ticks));
  expect(fizzbox("verify", await app.download("Save")).status).toBe(0);
});

test("a game that takes many frames to replay gets all the way back", async ({ live, page }) => {
  const settings = { radius: 1, rules: { same: "bounce" }, colors: { red: { count: 3000 } } };
  await live.open({ game: "box", settings, ticks: 20_000 });
  await page.getByRole("slider").fill("900");
  await expect(live.stat("time")).toHaveText("15.0");
  await page.reload();
  await expect(live.stat("time")).toHaveText("15.0");
  await expect(page.getByText("Seeking…")).toHaveCount(0);
});

test("a fresh visit starts a new game, and the old one stays behind it", async ({ app, page }) => {
  await app.open("#/box");
  const first = await addFiveBalls(app);
  await page.goto("#/box");
  await expect(app.stat("time")).toHaveText("0.0");
  await page.goBack();
  await expectBack(app, first);

  await app.button("Quit").click();
  await page.getByRole("link", { name: "Ball Box", exact: true }).click();
  await expect(app.button("Pause")).toBeVisible();
  const second = await app.saved();
  expect(second.inputs).toEqual([]);
  expect(second.seed).not.toBe(first.seed);
});

test("a game that has come back still gets a new seed at a restart", async ({ app, page }) => {
  await app.open("#/box");
  const { seed } = await addFiveBalls(app);
  await page.reload();
  await app.button("Restart").click();
  await expect(app.stat("time")).toHaveText("0.0");
  expect((await app.saved()).seed).not.toBe(seed);
});

test("the one-file page brings a game back too", async ({ app, page }) => {
  await app.open(`${pathToFileURL("dist/site/fizzbox.html").href}#/box`);
  const saved = await addFiveBalls(app);
  await page.reload();
  await expectBack(app, saved);
});

test("a file that is too long for a link comes back, with or without storage", async ({
  app,
  page,
}) => {
  await page.goto("");
  await app.openFile(JSON.stringify(LONG));
  await expect(page.getByText("Watching a recording")).toBeVisible();
  await page.getByRole("slider").fill("60");
  const saved = await app.saved();
  await page.reload();
  await expectBack(app, saved);
  await expect(page.getByRole("slider")).toHaveValue("60");

  await forbidStorage(page);
  await page.reload();
  await expect(page.getByText("so it starts again")).toBeVisible();
  expect(await app.saved()).toEqual(saved);
});

test("a file that is too large to keep is not replaced by another game", async ({ app, page }) => {
  await page.goto("");
  await app.openFile(JSON.stringify({ ...LONG, inputs: aims(170_000), ticks: 170_000 }));
  await expect(page.getByText("Watching a recording")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("open its file again");
  await expect(app.field).toHaveCount(0);
});

test("with no storage, Back still works and a reload asks first", async ({ app, page }) => {
  await forbidStorage(page);
  await app.open("#/box");
  const saved = await addFiveBalls(app);
  await WAYS["Quit and Back"](app);
  await expectBack(app, saved);

  const asked = page.waitForEvent("dialog");
  void page.evaluate(() => location.reload());
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expectBack(app, saved);
});

test("storage holds the last twelve games, and gives up the oldest when it is full", async ({
  app,
  page,
}) => {
  const storedSeeds = () =>
    page.evaluate(() =>
      JSON.parse(sessionStorage["fizzbox.documents-1"]).map(
        ([, { opening }]) => opening.scenario.seed,
      ),
    );
  for (let seed = 1; seed <= 14; seed++) await app.open(`#/box?seed=${seed}`);
  await page.reload();
  expect(await storedSeeds()).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);

  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        sessionStorage[`filler${size}`] = "x".repeat(size);
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await expect(app.field).toBeVisible();
  await app.press("p");
  const saved = await addFiveBalls(app);
  await page.reload();
  await expectBack(app, saved);
  expect(await storedSeeds()).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
});

test("damaged storage costs the play, and not the page", async ({ app, page }) => {
  await app.open(linkTo(CALM));
  await page.addInitScript(() => (sessionStorage["fizzbox.documents-1"] = "[null, 3"));
  await page.reload();
  await expect(page.getByText("so it starts again")).toBeVisible();
  await expect(app.stat("kills")).toBeVisible();
});

test.describe("a challenge", () => {
  const bestRuns = (page) => page.locator(".best-runs li");

  async function lose(app) {
    while (!(await app.button("Play again").isVisible())) await app.wait(2);
    await app.wait(0.2);
  }

  test("that comes back unfinished still counts", async ({ app, page }) => {
    await app.open("#/challenge");
    await app.press("Space");
    for (const leave of [() => page.reload(), () => app.press("q").then(() => page.goBack())]) {
      await app.wait(2);
      await leave();
      await expect(page.locator(".status")).toContainText("Paused");
      await app.wait(1);
      await app.button("Resume").click();
    }
    await lose(app);
    await expect(bestRuns(page)).toHaveCount(1);
  });

  test("cannot be tried again from a copy of its tab, but that tab's next run counts", async ({
    app,
    page,
  }) => {
    await app.open("#/challenge");
    await app.press("Space");
    await app.wait(2);
    await page.reload();
    await app.wait(1);
    const copy = await page.evaluate(() => ({ ...sessionStorage }));
    await app.button("Resume").click();
    await app.wait(4);
    await page.addInitScript((copy) => Object.assign(sessionStorage, copy), copy);
    await page.reload();
    await expect(app.field).toBeVisible();
    await app.wait(1);
    await expect(page.locator(".status")).toContainText(
      "Unscored: it has been played on in another",
    );
    await app.button("Resume").click();
    await lose(app);
    await expect(bestRuns(page)).toHaveCount(0);
    await app.press("r");
    await expect(page.locator(".status")).not.toContainText("Unscored");
  });

  test("that comes back finished keeps its one score, until it is changed", async ({
    app,
    page,
  }) => {
    await app.open("#/challenge");
    await app.press("Space");
    await lose(app);
    await expect(bestRuns(page)).toHaveCount(1);
    const saved = await app.saved();
    await page.reload();
    await expectBack(app, saved);
    await expect(app.button("Dare a friend")).toBeVisible();
    await expect(bestRuns(page)).toHaveCount(1);

    await page.getByRole("slider").fill("30");
    await page.reload();
    await expectBack(app, saved);
    await app.press("a");
    await expect(page.locator(".status")).toContainText("Unscored");
  });
});

test("the home screen keeps its scroll, and a game opens at its top", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("");
  const scrolled = () => page.evaluate(() => scrollY);
  const preset = page.locator('a[href="#/box?preset=cradle"]');
  await preset.scrollIntoViewIfNeeded();
  const before = await scrolled();
  expect(before).toBeGreaterThan(500);
  for (const leave of [() => page.goBack(), () => app.button("Home").click()]) {
    await preset.click();
    await expect(app.field).toBeVisible();
    expect(await scrolled()).toBe(0);
    await leave();
    await expect.poll(scrolled).toBe(before);
  }
});
