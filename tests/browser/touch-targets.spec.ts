import { readFileSync } from "node:fs";
import { PHONE, expect, linkTo, test } from "./app.ts";

/** Measures all that can be pressed. A label presses its input, and a card its heading's link. */
async function expectLargeTargets(page) {
  const targets = await page
    .locator("a[href], button, input, select, summary, textarea")
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.map((control) => {
        const target =
          control.closest(control.matches(":is(h2, h3) a") ? ".card" : "label") ?? control;
        const { width, height } = target.getBoundingClientRect();
        const label = control.querySelector(".button-text")?.getBoundingClientRect();
        const spills = label?.right > control.getBoundingClientRect().right;
        return { width, height, spills, html: control.outerHTML.slice(0, 120) };
      }),
    );
  expect(targets.length).toBeGreaterThan(2);
  expect.soft(targets.filter(({ width, height }) => Math.min(width, height) < 43.9)).toEqual([]);
  expect.soft(targets.filter(({ spills }) => spills)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

for (const [width, height] of [
  [390, 720],
  [320, 568],
  [844, 390],
  [1280, 800],
]) {
  test.describe(`touch targets are 44 px at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("on the home screen, with a notice, and on the code screen", async ({ app, page }) => {
      await page.goto("#/nowhere");
      await expect(app.button("Dismiss")).toBeVisible();
      await expect(page.getByRole("link", { name: "Ball Box", exact: true })).toBeVisible();
      await expectLargeTargets(page);
      await page.goto("#/code/bot");
      await expect(app.button("Run")).toBeVisible();
      await expectLargeTargets(page);
    });

    test("in the box, its panels and its dialogs", async ({ app, page }) => {
      await app.open({
        game: "box",
        settings: { radius: 1, colors: { green: { count: 2 } } },
        view: { chart: "counts", follow: 0 },
      });
      await app.press(".", ",");
      await app.openSetUp();
      await expect(page.getByLabel("Seed", { exact: true })).toBeVisible();
      await expect(page.getByText("Figures", { exact: true })).toBeVisible();
      await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
      await expectLargeTargets(page);
      for (const dialog of ["Presets", "Copy link"]) {
        await app.button(dialog).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectLargeTargets(page);
        await app.button("Close").click();
      }
    });

    test("in Fireballs, in full screen and in an embed", async ({ app, page }) => {
      await page.addInitScript(
        (runs) => localStorage.setItem("fizzbox.best-runs", runs),
        readFileSync("tests/browser/best-runs-v1.json", "utf8"),
      );
      const lost = { game: "fireballs", settings: { fireballSpeed: 99, spawnRate: 60 } };
      for (const view of [{}, { challenge: true }]) {
        await app.open({ ...lost, view });
        await app.wait(0.6);
        await expect(app.button("Play again")).toBeVisible();
        await app.openSetUp();
        await expect(page.getByLabel("Fire rate")).toBeVisible();
        await expectLargeTargets(page);
      }
      await app.button("Full screen").click();
      await expectLargeTargets(page);
      await app.open(`?embed${linkTo(lost)}`);
      await expectLargeTargets(page);
    });
  });
}
