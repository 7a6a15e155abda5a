/** A finger or a key that was meant for one thing does not work another. */
import { CALM, PHONE, expect, fingers, swipe, test } from "./app.ts";

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("the timeline seeks by a tap or a sideways drag, and not by a scroll", async ({
    app,
    page,
  }) => {
    await app.open(CALM);
    await app.wait(2);
    await app.button("Pause").tap();
    const { ticks } = await app.saved();
    const timeline = page.getByRole("slider", { name: "Timeline" });
    const at = async (share) => {
      const { x, y, width, height } = await timeline.boundingBox();
      return [x + share * width, y + height / 2];
    };
    const shareShown = async () => Number(await timeline.inputValue()) / ticks;
    const touch = await fingers(page);

    const [x, y] = await at(0.2);
    await touch("touchStart", [x, y]);
    for (const up of [20, 60, 100]) await touch("touchMove", [x + up / 10, y - up]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await touch("touchEnd");
    expect((await app.saved()).ticks).toBe(ticks);
    expect(await shareShown()).toBe(1);
    await expect(page.locator(".status")).toHaveText("Paused");

    // While the page still glides from that scroll, a finger misses the timeline.
    await expect(async () => {
      await page.evaluate(() => scrollTo(0, 0));
      await swipe(touch, await at(0.97), await at(0.25));
      await expect.poll(shareShown, { timeout: 2000 }).toBeCloseTo(0.25, 1);
    }).toPass({ timeout: 20_000 });
    await expect(page.locator(".status")).toContainText("Replaying");
    await page.touchscreen.tap(...(await at(0.5)));
    await expect.poll(shareShown).toBeCloseTo(0.5, 1);
  });

  test("Undo and Redo lie clear of the arcade's field and of its buttons", async ({
    app,
    page,
  }) => {
    await app.open({ game: "fireballs", settings: { mode: "arcade" }, ticks: 5 });
    await app.button("Pause").tap();
    await app.button("Restart").tap();
    await app.button("Take over").waitFor({ state: "hidden" });
    await app.button("Left").tap();
    await app.button("Pause").tap();
    await app.button("Restart").tap();
    await app.button("Undo").tap();
    await expect(page.locator(".undo button")).toHaveText(["Undo", "Redo"]);
    const covered = () =>
      page.locator("[data-field], .arcade-bar button, .run-panel button").evaluateAll((parts) => {
        const notice = document.querySelector(".undo .notice").getBoundingClientRect();
        return parts.flatMap((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          const isClear =
            right <= notice.left ||
            left >= notice.right ||
            bottom <= notice.top ||
            top >= notice.bottom;
          return isClear ? [] : part.outerHTML.slice(0, 80);
        });
      });
    for (const [width, height] of [
      [390, 720],
      [320, 568],
      [720, 390],
      [768, 1024],
      [1024, 700],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(covered, `${width}×${height}`).toEqual([]);
    }
  });
});

test("letters in a list of colours choose a colour", async ({ app, page }) => {
  await app.open({
    game: "box",
    settings: { reactions: [{ from: ["red"], to: ["blue"], after: 5 }] },
  });
  await app.openSetUp();
  const status = await page.locator(".status").textContent();
  const product = page.locator(".color-select select:has(option[value=''])").first();
  await product.press("p");
  await expect(product).toHaveValue("purple");
  await expect.poll(async () => (await app.saved()).settings.reactions[0].to).toEqual(["purple"]);
  await expect(page.locator(".status")).toHaveText(status);
});

test("a slip in a file is marked, whatever its line holds", async ({ app, page }) => {
  await app.open("#/box");
  await app.openFile("{ title: '▶' game: 'box' }");
  await expect(page.locator(".problem code")).toHaveText("{ title: '▶' ▶game: 'box' }");
  expect(await page.locator(".problem mark").evaluate((mark) => mark.nextSibling.data)).toBe(
    "game: 'box' }",
  );
  await expect(page.locator(".problem")).toContainText("a comma is missing{ title");
});
