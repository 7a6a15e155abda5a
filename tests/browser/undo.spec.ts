/** Only a deliberate discard loses play, and each can be undone. */
import { readFileSync } from "node:fs";
import { CALM, EMPTY_BOX, PHONE, expect, fingers, fizzbox, swipe, test } from "./app.ts";

const BOULDER = {
  game: "box",
  settings: {
    rules: { different: "bounce" },
    colors: { blue: { radius: 280 } },
    balls: [{ color: "blue", x: 400, y: 300 }],
  },
};

async function play(app, scenario = EMPTY_BOX) {
  await app.open(scenario);
  for (let ball = 0; ball < 3; ball++) {
    await app.wait(0.4);
    await app.press("r");
  }
  await app.wait(0.4);
  return app.saved();
}

async function expectGame(app, saved) {
  await expect(async () => {
    await app.wait(0.2);
    expect(await app.saved()).toEqual(saved);
  }).toPass();
}

test("a click where there is no room keeps the rest of a rewound game", async ({ app, page }) => {
  await app.open({ ...BOULDER, ticks: 100 });
  await page.getByRole("slider").press("End");
  await app.wait(0.2);
  await expect(page.locator(".status")).toContainText("End of the recording");
  await app.button("Take over").click();
  await page.getByRole("slider").fill("12");
  await app.wait(0.2);
  await expect(app.stat("time")).toHaveText("0.2");
  const saved = await app.saved();
  await page.mouse.click(...(await app.at(0.001, 0.5)));
  await expect(page.getByText("There is no room")).toBeVisible();
  await expect(app.button("Undo")).toHaveCount(0);
  expect(await app.saved()).toEqual(saved);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const scenario of [EMPTY_BOX, CALM]) {
    test(`a swipe keeps the rest of a rewound ${scenario.game} game`, async ({ app, page }) => {
      await app.open(scenario);
      await app.wait(1);
      await page.getByRole("slider").fill("12");
      await app.wait(0.2);
      const saved = await app.saved();
      await swipe(await fingers(page), await app.at(0.5, 0.8), await app.at(0.5, 0.2));
      await app.wait(0.2);
      await expect(app.button("Play from here")).toBeVisible();
      expect(await app.saved()).toEqual(saved);
    });
  }
});

test("a cut can be undone, and redone", async ({ app, page }) => {
  const whole = await play(app);
  await page.getByRole("slider").fill("10");
  await app.press("b");
  const cut = await app.saved();
  expect(cut).toMatchObject({ ticks: 10, inputs: [{ color: "blue" }] });
  await app.button("Undo").click();
  await expectGame(app, whole);
  await expect(page.getByRole("slider")).toHaveValue("10");
  await app.button("Redo").click();
  await expectGame(app, cut);
});

test("taking over a recording can be undone", async ({ app, page }) => {
  await app.open({ ...CALM, ticks: 600 });
  const whole = await app.saved();
  await app.wait(1);
  await app.press("Enter");
  await app.button("Undo").click();
  await expect(page.locator(".status")).toContainText("Watching a recording");
  await expectGame(app, whole);
});

test("Enter during a long seek cuts at the thumb", async ({ live, page }) => {
  const settings = { radius: 1, rules: { same: "bounce" }, colors: { red: { count: 3000 } } };
  await live.open({ game: "box", settings, ticks: 20_000 });
  await page.getByRole("slider").fill("1200");
  await live.press("Enter", "p");
  await expect(live.button("Undo")).toBeVisible({ timeout: 60_000 });
  expect((await live.saved()).ticks).toBe(1200);
});

test("Restart can be undone, also after a second press", async ({ app }) => {
  const saved = await play(app, "#/box");
  await app.button("Restart").click();
  await app.wait(0.4);
  await app.button("Restart").click();
  await app.button("Undo").click();
  await expectGame(app, saved);
});

test("Ctrl+Z undoes a restart after the notice has gone", async ({ app }) => {
  const saved = await play(app);
  await app.button("Restart").click();
  await expect(app.button("Undo")).toBeVisible();
  await app.wait(11);
  await expect(app.button("Undo")).toHaveCount(0);
  await app.press("Control+z");
  await expectGame(app, saved);
});

test("undoing changes of settings brings back the game, the panel and the address", async ({
  app,
  page,
}) => {
  const saved = await play(app, "#/box");
  await app.openSetUp();
  for (const count of ["3", "4"]) {
    await app.fill("Blue Count", count);
    await expect(app.stat("blue")).toHaveText(count);
  }
  for (let step = 0; step < 2; step++) await app.button("Undo a step").click();
  await expectGame(app, saved);
  await expect(page.getByLabel("Blue Count", { exact: true })).toHaveValue("20");
  await expect(page).toHaveURL(/#\/box$/);
});

test("a run that was hardly begun goes without an offer, and no offer outlives its scenario", async ({
  app,
}) => {
  await app.open(EMPTY_BOX);
  await app.wait(1);
  await app.button("Restart").click();
  await expect(app.stat("time")).toHaveText("0.0");
  await expect(app.button("Undo")).toHaveCount(0);
  await app.press("r");
  await app.button("Restart").click();
  await expect(app.button("Undo")).toBeVisible();
  await app.open(CALM);
  await expect(app.button("Undo")).toHaveCount(0);
});

test("Restart in an opened recording can be undone, also after a reload", async ({ app, page }) => {
  await app.open({ ...CALM, ticks: 600 });
  const [saved, address] = [await app.saved(), page.url()];
  await app.button("Restart").click();
  await expect(page).not.toHaveURL(address);
  await page.reload();
  await expect(page.locator(".status")).toHaveText("Paused");
  await app.press("Control+z");
  await expect(page.locator(".status")).toContainText("Watching a recording");
  expect(await app.saved()).toEqual(saved);
});

test("Shuffle can be undone, and the run still counts", async ({ app, page }) => {
  await app.open("#/challenge");
  await app.press("Space");
  await app.wait(1);
  const saved = await app.saved();
  await app.press("p");
  await app.button("Shuffle").press("Enter");
  await app.button("Undo").press("Enter");
  await expectGame(app, saved);
  await expect(page.locator(".status")).toHaveText("Paused");
});

test("Ctrl+Z in a field that is not the set-up's leaves the game alone, and its text outlasts a reload", async ({
  app,
  page,
}) => {
  await play(app, { ...EMPTY_BOX, view: { chart: "notebook" } });
  await app.button("Restart").click();
  await page.getByText("Run a series").click();
  await page.getByLabel("Seeds for each").press("Control+z");
  await expect(page.locator(".undo")).toContainText("Restarted.");
  await page.getByLabel("Seeds for each").fill("3");
  await page.reload();
  await page.getByText("Run a series").click();
  await expect(page.getByLabel("Seeds for each")).toHaveValue("3");
});

test("Restart leaves a paused box paused, and sets Fireballs going", async ({ app }) => {
  for (const [scenario, button] of [
    [EMPTY_BOX, "Resume"],
    [CALM, "Pause"],
  ]) {
    await app.open(scenario);
    await app.wait(0.4);
    await app.press("p");
    await app.button("Restart").click();
    await expect(app.stat("time")).toHaveText("0.0");
    await expect(app.button(button)).toBeVisible();
  }
});

test("a script outlasts a save, an added ball and a reopening", async ({ app, page }) => {
  const script = [{ tick: 1800, type: "add", color: "blue" }];
  await app.open({ ...EMPTY_BOX, inputs: script });
  await app.wait(2);
  expect(fizzbox("verify", await app.download("Save")).status).toBe(0);

  await app.press("r");
  await expect(app.button("Undo")).toHaveCount(0);
  const file = await app.download("Save");
  expect(fizzbox("verify", file).status).toBe(0);
  await app.wait(29);
  await expect(app.stat("blue")).toHaveText("1");

  await app.openFile(readFileSync(file));
  await expect(page.locator(".status")).toContainText("Watching a recording");
  await app.button("Copy link").click();
  const link = page.getByLabel("Set-up link");
  await expect(link).toHaveValue(/s=/);
  await app.open(await link.inputValue());
  expect(await app.saved()).toMatchObject({ script, inputs: [] });
});

test("Ctrl+Z in a field undoes its typing, or else the change that it made", async ({
  app,
  page,
}) => {
  const saved = await play(app, "#/box");
  await app.openSetUp();
  await app.fill("Blue Count", "3");
  await expect(app.stat("blue")).toHaveText("3");
  const count = page.getByLabel("Blue Count", { exact: true });
  await app.press("End", "7", "Control+z");
  await expect(count).toHaveValue("3");
  await expect(app.button("Undo")).toBeVisible();
  await app.press("Enter", "Control+z");
  await expectGame(app, saved);
  await expect(count).toHaveValue("20");
});

test("a refused change takes away the notice of the one before it", async ({ app }) => {
  const saved = await play(app, "#/box");
  await app.openSetUp();
  await app.fill("Blue Count", "3");
  await expect(app.button("Undo")).toBeVisible();
  await app.fill("Red Count", "-1");
  await expect(app.button("Undo")).toHaveCount(0);
  await app.press("Control+z", "Control+z");
  await expectGame(app, saved);
});

for (const button of ["Reset", "Restore the preset", "Remove blue"]) {
  test(`“${button}” can be undone, though nothing was played`, async ({ app, page }) => {
    await app.open("#/box?preset=mixing");
    await app.button("Add balls").click();
    await app.openSetUp();
    await app.fill("Blue Count", "77");
    await expect(app.stat("blue")).toHaveText("77");
    await app.button(button).click();
    await app.button("Undo").click();
    await expect(app.stat("blue")).toHaveText("77");
    await expect(page.getByLabel("Blue Count", { exact: true })).toHaveValue("77");
  });
}

test("a cut and then a restart are undone one after the other", async ({ app, page }) => {
  const whole = await play(app);
  await page.getByRole("slider").fill("10");
  await app.press("b");
  const cut = await app.saved();
  await app.button("Restart").click();
  await expect(page.locator(".undo")).toContainText("Restarted.");
  await app.button("Undo").click();
  await expectGame(app, cut);
  await app.button("Undo").click();
  await expectGame(app, whole);
});

test("a run that was only watched does not bury the played one before it", async ({
  app,
  page,
}) => {
  const saved = await play(app);
  await app.button("Restart").click();
  await expect(app.stat("time")).toHaveText("0.0");
  await app.wait(12);
  await app.button("Restart").click();
  await app.button("Undo").click();
  await expect(page.locator(".undo")).toContainText("Undone.");
  await app.button("Undo").click();
  await expectGame(app, saved);
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 720, height: 390 } });
  test("Undo lies out of the line of fire", async ({ app }) => {
    await app.open(CALM);
    await app.button("Left").tap();
    await app.button("Restart").tap();
    const [fieldsRight] = await app.at(1, 0);
    expect((await app.button("Undo").boundingBox()).x).toBeGreaterThan(fieldsRight);
  });
});

test("Ctrl+Z works on a layout with no Latin letters", async ({ app, page }) => {
  await app.open(EMPTY_BOX);
  await app.press("r");
  await app.button("Restart").click();
  await expect(app.stat("red")).toHaveText("0");
  await page.locator("body").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(app.stat("red")).toHaveText("1");
});
