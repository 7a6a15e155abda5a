/** What the settings panel shows is what runs, or is marked as not running. */
import { readFileSync } from "node:fs";
import { CALM, expect, test } from "./app.ts";
import { TWO_GASES } from "./experiments.ts";

const field = (page, label) => page.getByLabel(label, { exact: true });
const settings = (page) => page.getByRole("region", { name: "Set-up" });
const summary = (page) => settings(page).getByRole("alert");

async function openSettings(app, target = "#/box") {
  await app.open(target);
  await app.openSetUp();
  await expect(settings(app.page)).toBeVisible();
}

test("every bad field is marked where it is, and a good change waits for a clash", async ({
  app,
  page,
}) => {
  await openSettings(app);
  const before = await app.saved();
  await app.fill("Width px", "-5");
  await app.fill("Red Mass", "0");
  await app.fill("Fastest px/s", "10");
  await app.fill("Blue Count", "abc");
  await app.fill("Red Count", "7");
  await expect(settings(page).locator(".fault")).toHaveText([
    "Red mass: Must be a number from 0.000001 to 1,000,000,000,000.",
    "Blue count: Must be a whole number from 0 to 2,000,000.",
    "Width: Must be a number from 0.01 to 10,000,000.",
    "Fastest: Must be at least the slowest speed, 60 px/s.",
  ]);
  for (const label of ["Width px", "Fastest px/s", "Red Mass", "Blue Count"]) {
    await expect(field(page, label)).toHaveAccessibleDescription(/^Must be/);
  }
  await expect(field(page, "Blue Count")).toHaveValue("abc");
  await expect(field(page, "Red Count")).toHaveClass("waiting");
  expect(await app.saved()).toEqual(before);

  await app.fill("Width px", "700");
  await app.fill("Red Mass", "2");
  await app.fill("Slowest px/s", "5");
  await app.fill("Blue Count", "3");
  await expect(app.stat("red")).toHaveText("7");
  await expect(settings(page).locator(".fault, .waiting, [role=alert]")).toHaveCount(0);
  expect((await app.saved()).settings).toMatchObject({ width: 700, speed: { min: 5, max: 10 } });
});

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 720 },
]) {
  test(`the summary stays in view at ${viewport.width} px, and leads to each fault`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openSettings(app, TWO_GASES);
    await app.fill("Red Mass", "0");
    await app.fill("Seed", "5");
    await expect(field(page, "Red Mass")).not.toBeInViewport();
    await expect(summary(page)).toBeInViewport({ ratio: 1 });
    await expect(summary(page)).toContainText("not running");
    await summary(page).getByRole("button", { name: "Red mass" }).click();
    await expect(field(page, "Red Mass")).toBeFocused();
    await expect(field(page, "Red Mass")).toBeInViewport();
  });
}

test("a lack of room stays marked through a second mistake, and Discard undoes both", async ({
  app,
  page,
}) => {
  await openSettings(app, { game: "box", settings: { rules: { same: "bounce" } } });
  await app.wait(1);
  await app.fill("Red Count", "90000");
  await expect(field(page, "Red Count")).toHaveAccessibleDescription(/no room/);
  await app.fill("Height px", "x");
  await expect(summary(page).getByRole("button")).toHaveText(["Height", "Red count"]);
  await app.button("Discard").click();
  await expect(field(page, "Red Count")).toHaveValue("20");
  await expect(field(page, "Height px")).toHaveValue("600");
  await expect(summary(page)).toHaveCount(0);
  expect((await app.saved()).ticks).toBeGreaterThan(0);
});

test("a mistake that is typed back to what runs does not restart", async ({ app, page }) => {
  await openSettings(app);
  await app.wait(1);
  await app.fill("Width px", "-5");
  await app.fill("Width px", "800,0");
  await expect(field(page, "Width px")).toHaveValue("800");
  await expect(summary(page)).toHaveCount(0);
  expect((await app.saved()).ticks).toBeGreaterThan(50);
});

test.describe("while a change is slow to start", () => {
  test.beforeEach(async ({ live, page }) => {
    await openSettings(live, { game: "box", settings: { radius: 0.1 } });
    // A crowd starts in a worker, and this one never answers.
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await live.fill("Red Count", "500000");
    await expect(field(page, "Red Count")).toHaveClass("waiting");
  });

  test("Cancel brings back the value that runs", async ({ live, page }) => {
    await live.button("Cancel").click();
    await expect(field(page, "Red Count")).toHaveValue("20");
  });

  test("a clash stops the load, and keeps both values", async ({ live, page }) => {
    await live.fill("Fastest px/s", "1");
    await expect(page.locator(".loading")).toHaveCount(0);
    await expect(summary(page)).toContainText("not running");
    await expect(field(page, "Red Count")).toHaveValue("500000");
  });
});

test("a decimal comma is taken, 1,500 is asked about, and the wheel changes nothing", async ({
  app,
  page,
}) => {
  await openSettings(app);
  await app.fill("Radius px", "1,5");
  await expect(page).toHaveURL(/\?s=/);
  await field(page, "Radius px").click();
  await page.mouse.wheel(0, -100);
  await app.fill("Width px", "1,500");
  await expect(field(page, "Width px")).toHaveAccessibleDescription(/^Could mean 1500 or 1.5/);
  await expect(field(page, "Radius px")).toHaveValue("1.5");
  expect((await app.saved()).settings).toMatchObject({ radius: 1.5, width: 800 });
});

test("a removed colour takes its rules along", async ({ app, page }) => {
  const colors = { red: { count: 5 }, blue: { count: 5 }, green: { count: 5 } };
  const rules = { "green-red": "bounce", "green-green": "bounce" };
  await openSettings(app, { game: "box", settings: { colors, rules } });
  await field(page, "Timing").selectOption("classic");
  await expect(summary(page).getByRole("button")).toHaveText(["Timing"]);
  await app.button("Remove green").click();
  await expect.poll(async () => (await app.saved()).settings.timing).toBe("classic");
  expect((await app.saved()).settings.rules).toEqual({ same: "pass", different: "vanish" });
});

test("a file's rule for a colour without balls can be seen and changed", async ({ app, page }) => {
  await openSettings(app, { game: "box", settings: { rules: { "red-green": "bounce" } } });
  await field(page, "Red meets green").selectOption("vanish");
  await expect(field(page, "Red meets green")).toHaveCount(0);
});

test("regions are in sight, and narrow with their box, also after a bad width", async ({
  live,
  page,
}) => {
  await openSettings(live, TWO_GASES);
  await expect(field(page, "Blue region x px")).toBeVisible();
  await live.fill("Width px", "-600");
  await live.fill("Width px", "600");
  await expect(page).toHaveURL(/\?s=/);
  const { red, blue } = (await live.saved()).settings.colors;
  expect(red.region).toEqual({ x: 0, y: 0, width: 300, height: 600 });
  expect(blue.region).toEqual({ x: 300, y: 0, width: 300, height: 600 });
});

test("a fault opens the section that it lies in", async ({ app, page }) => {
  await openSettings(app);
  const section = page.getByText("Own speed").first();
  await section.click();
  await app.fill("Red Slowest px/s", "200");
  await expect(page).toHaveURL(/\?s=/);
  await section.click();
  await app.fill("Fastest px/s", "100");
  await expect(settings(page).getByText("at least red's slowest speed, 200 px/s")).toBeVisible();
});

test("on a dropdown P pauses, and the arrows choose", async ({ app, page }) => {
  await openSettings(app);
  const rule = field(page, "Different colours");
  await rule.press("ArrowDown");
  await expect.poll(async () => (await app.saved()).settings.rules.different).toBe("bounce");
  await app.press("p");
  await expect(app.button("Resume")).toBeVisible();
  await expect(rule).toHaveValue("bounce");
  await expect(rule).toBeFocused();
});

test("the first press of Reset counts, though a fault shows as it leaves a field", async ({
  live,
  page,
}) => {
  await openSettings(live, "#/box?preset=cradle");
  await live.fill("Gravity px/s²", "5");
  await expect(page).toHaveURL(/\?s=/);
  await live.button("Reset").scrollIntoViewIfNeeded();
  await field(page, "Seed").fill("x");
  await live.button("Reset").click({ delay: 100 });
  await expect(page).toHaveURL(/preset=cradle$/);
  await expect(field(page, "Seed")).toHaveValue("1");
  await expect(summary(page)).toHaveCount(0);
});

test("in the challenge, a reset makes the run count again", async ({ app, page }) => {
  await app.open("#/challenge");
  await app.press("p");
  await app.openSetUp();
  await app.fill("Ramp per second, each minute", "0");
  await expect(page.locator(".status")).toContainText("Unscored");
  await app.button("Reset").click();
  await expect(page.locator(".status")).not.toContainText("Unscored");
});

test("a switch says whether a restart rolls the seed, and brings that back", async ({
  app,
  page,
}) => {
  const rolls = field(page, "Roll again at each restart");
  await openSettings(app);
  await expect(rolls).toBeChecked();
  await app.fill("Seed", "5");
  await expect(rolls).not.toBeChecked();
  await rolls.check();
  await app.fill("Red Count", "3");
  await expect(app.stat("red")).toHaveText("3");
  await expect(rolls).toBeChecked();
  const address = page.url();
  await app.button("Restart").click();
  await expect(field(page, "Seed")).not.toHaveValue("5");
  await expect(page).not.toHaveURL(address);
});

test("Fireballs waits behind its settings, also after a change", async ({ app }) => {
  await openSettings(app, CALM);
  await app.fill("Hits to put out", "3");
  await expect.poll(async () => (await app.saved()).settings.hitsToKill).toBe(3);
  await app.wait(1);
  await expect(app.stat("time")).toHaveText("0.0");
});

test.describe("a value that is typed, and left for a button", () => {
  /** Leaves the field and presses the button in one go, so that the change has had no time to start. */
  async function typeThenPress(app, name) {
    await app.open("#/box?preset=mixing");
    await app.button("Add balls").click();
    await app.openSetUp();
    await app.page.getByLabel("Blue Count", { exact: true }).fill("77");
    await app.button(name).evaluate((button) => {
      button.focus();
      button.click();
    });
  }

  test("outlasts Restart", async ({ live }) => {
    await typeThenPress(live, "Restart");
    await expect(live.stat("blue")).toHaveText("77");
  });

  test("is in the link", async ({ live, page }) => {
    await typeThenPress(live, "Copy link");
    const link = page.getByLabel("Set-up link");
    await expect(link).toHaveValue(/s=/);
    const address = await link.inputValue();
    await page.goto("about:blank");
    await live.open(address);
    await live.button("Add balls").click();
    await expect(live.stat("blue")).toHaveText("77");
  });

  test("is in the saved file", async ({ live, page }) => {
    const arriving = page.waitForEvent("download");
    await typeThenPress(live, "Save");
    const saved = JSON.parse(readFileSync(await (await arriving).path(), "utf8"));
    expect(saved.settings.colors.blue.count).toBe(77);
  });
});

test("what is not running outlasts the panel and a reload, and a link and a file say so", async ({
  live,
  page,
}) => {
  const long = "x".repeat(1001);
  await openSettings(live, "#/box?preset=cradle");
  await field(page, "Instructions").fill(long);
  await live.button("Close set-up").click();
  await live.button("Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("This lacks a change that is not running");
  await live.press("Escape");
  await live.saved();
  await expect(page.getByRole("alert")).toContainText("Saved: This lacks a change");
  await live.button("Show").click();
  await field(page, "Title").fill("Half typ");
  await page.reload();
  await expect(field(page, "Instructions")).toHaveValue(long);
  await expect(field(page, "Title")).toHaveValue("Half typ");
  await expect(page.getByRole("heading", { name: "Half typ" })).toBeVisible();
});

test("a set-up that has been tried is saved without the try, under its title", async ({
  app,
  page,
}) => {
  await openSettings(app, { game: "box", title: "Two carts: part 1" });
  await app.wait(1);
  const arriving = page.waitForEvent("download");
  await app.button("Save the set-up").click();
  const file = await arriving;
  expect(file.suggestedFilename()).toBe("two-carts-part-1-set-up.json");
  expect(JSON.parse(readFileSync(await file.path(), "utf8"))).not.toHaveProperty("ticks");
});
