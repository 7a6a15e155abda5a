import { readFileSync } from "node:fs";
import { CALM, PHONE, expect, fingers, linkTo, swipe, test } from "./app.ts";

const MANUAL_FRAME = readFileSync("docs/how-to/hosting.md", "utf8").match(
  /<iframe[^]*?<\/iframe>/,
)[0];

/** Shows the manual's iframe in a long course page, and returns the frame and its field's middle. */
async function embed(page, baseURL, scenario) {
  const iframe = MANUAL_FRAME.replace(/src=".*?"/, `src="${baseURL}?embed${linkTo(scenario)}"`);
  await page.setContent(
    `<meta name="viewport" content="width=device-width">${iframe}<p style="height: 300vh">Text</p>`,
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[data-stat=time]")).not.toHaveText("0.0");
  async function middle() {
    const { x, y, width, height } = await frame.locator("[data-field]").boundingBox();
    return [x + width / 2, y + height / 2];
  }
  return { frame, middle };
}

const scrolled = (page) => page.evaluate(() => scrollY);

test("an embed leaves the wheel to the page around it until it is clicked", async ({
  page,
  baseURL,
}) => {
  const { frame, middle } = await embed(page, baseURL, { game: "box", settings: { radius: 1 } });
  const takesWheel = () =>
    frame
      .locator("[data-field]")
      .evaluate((field) => !field.dispatchEvent(new WheelEvent("wheel", { cancelable: true })));
  await page.mouse.move(...(await middle()));
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrolled(page)).toBe(100);
  await page.mouse.click(...(await middle()));
  await expect.poll(takesWheel).toBe(true);
  await page.mouse.click(1200, 300);
  await expect.poll(takesWheel).toBe(false);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("the manual's iframe fits, with its controls", async ({ page, baseURL }) => {
    const { frame } = await embed(page, baseURL, { game: "box" });
    await expect(page.locator("iframe")).toBeInViewport({ ratio: 1 });
    await expect(frame.getByRole("button", { name: "Pause" })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("an embed leaves swipes to the page around it until it is tapped", async ({
    page,
    baseURL,
  }) => {
    const { frame, middle } = await embed(page, baseURL, CALM);
    const touch = await fingers(page);
    const [x, y] = await middle();
    await swipe(touch, [x, y], [x, y - 60]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);

    const field = frame.locator("[data-field]");
    await expect(async () => {
      await field.tap();
      await expect(field).toHaveCSS("touch-action", "none", { timeout: 1000 });
    }).toPass();
    const before = await scrolled(page);
    const [, nowY] = await middle();
    await swipe(touch, [x, nowY], [x, nowY - 60]);
    expect(await scrolled(page)).toBe(before);
  });
});

test("a click on a paused embed leaves its author's set-up alone", async ({ page, baseURL }) => {
  const link = linkTo({ game: "box", settings: { balls: [] }, view: { paused: true } });
  await page.setContent(`<iframe src="${baseURL}?embed${link}" width="700" height="560"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator("[data-field]").click();
  await expect(frame.locator("[data-stat=red]")).toHaveText("1");
  await frame.getByRole("button", { name: "Restart" }).click();
  await expect(frame.locator("[data-stat=red]")).toHaveText("0");
});
