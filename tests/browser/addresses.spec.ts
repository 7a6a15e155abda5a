/** An address runs what it says, alike on any screen, or is refused. */
import { CALM, EMPTY_BOX, expect, linkTo, test } from "./app.ts";

const DATA = linkTo({ ...EMPTY_BOX, seed: 7 }).split("?s=")[1];

for (const [typed, expected] of [
  [`#/box?S=${DATA}`, { seed: 7, settings: { balls: [] } }],
  [`#/box?s%3D${DATA}`, { seed: 7, settings: { balls: [] } }],
  [`?S=${DATA}`, { seed: 7, settings: { balls: [] } }],
  ["#/box?Preset=cradle", { title: "Newton's cradle" }],
  ["#/box?preset=cradle.", { title: "Newton's cradle" }],
  ["#/box?seed=7", { seed: 7 }],
  ["?seed=7#/box", { seed: 7 }],
]) {
  test(`${typed.slice(0, 24)} is read`, async ({ app }) => {
    await app.open(typed);
    expect(await app.saved()).toMatchObject(expected);
  });
}

test("what was typed before the # does not follow to the next address", async ({ app, page }) => {
  await app.open("?utm_source=mail&preset=cradle");
  await expect(page).toHaveURL("?utm_source=mail#/box?preset=cradle");
  await app.button("Home").click();
  await page.getByRole("link", { name: "Original" }).click();
  await expect(app.stat("kills")).toBeVisible();
});

test("a first address that cannot be read says why, on the home screen", async ({ app, page }) => {
  await page.goto("?seed=7");
  await expect(page.getByRole("alert")).toContainText("a seed needs a game");
  await expect(page.getByRole("link", { name: "Ball Box", exact: true })).toBeVisible();
  await expect(page).toHaveURL("#/");
  await expect(app.field).toHaveCount(0);
});

test("after two refused links, one Back still leaves the game", async ({ app, page }) => {
  await page.goto("");
  await app.open(EMPTY_BOX);
  await app.press("r");
  const address = page.url();
  for (const [link, cause] of [
    ["#/box?presett=gas", 'unknown parameter "presett"'],
    ["#/boxx", 'nothing at "#/boxx"'],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), link);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page).toHaveURL(address);
    await expect(app.stat("red")).toHaveText("1");
  }
  await page.goBack();
  await expect(page.getByRole("link", { name: "Ball Box", exact: true })).toBeVisible();
});

test("a slip in a file is shown on a line of its own, with its mark", async ({ app, page }) => {
  await page.goto("");
  await app.openFile("{\n  game: box\n}");
  await expect(page.getByRole("alert")).toContainText("line 2, column 9: a word needs quotes");
  await expect(page.getByRole("alert").locator("code")).toHaveText("game: ▶box");
});

test.describe("the width of Fireballs", () => {
  const PHONE = { width: 390, height: 720 };
  const widthOf = async (app) => (await app.wait(0.4), (await app.state()).width);

  async function setWidth(app, width) {
    await app.page.getByLabel(/^Field width/).fill(width);
    await app.press("Enter");
  }

  async function setUpLink(app) {
    await app.button("Copy link").click();
    const link = app.page.getByLabel("Set-up link");
    await expect(link).toHaveValue(/s=/);
    return link.inputValue();
  }

  test("is a link's own on a phone and in full screen", async ({ app, page }) => {
    await page.setViewportSize(PHONE);
    await app.open(CALM);
    expect(await widthOf(app)).toBe(4 / 3);
    await app.press("f");
    expect(await widthOf(app)).toBe(4 / 3);
    const [width, height] = await app.size();
    expect(width / height).toBeCloseTo(4 / 3, 1);
  });

  test("fills a phone in the plain game, whose link plays the same on a desk", async ({
    app,
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await app.open("#/fireballs");
    const width = await widthOf(app);
    expect(width).toBeLessThan(1);
    const link = await setUpLink(app);
    await page.setViewportSize({ width: 1366, height: 768 });
    await app.open(link);
    expect(await widthOf(app)).toBe(width);
  });

  test("is shown and obeyed in a phone's settings", async ({ app, page }) => {
    await page.setViewportSize(PHONE);
    await app.open("#/fireballs");
    const width = await widthOf(app);
    await app.openSetUp();
    const shown = await page.getByLabel(/^Field width/).inputValue();
    expect(Number(shown)).toBeCloseTo(width, 2);
    await setWidth(app, "2");
    await expect(page).toHaveURL(/s=/);
    expect(await widthOf(app)).toBe(2);
  });

  test("as dragged is in the link, outlasts a reload, and yields to a setting", async ({
    app,
    page,
  }) => {
    await app.open("#/fireballs");
    await app.button("Resize the field with the arrow keys").focus();
    await app.press(...Array(10).fill("ArrowLeft"));
    expect(await widthOf(app)).toBe(1);
    const link = await setUpLink(app);
    await page.reload();
    await app.button("Resume").click();
    expect(await widthOf(app)).toBe(1);

    await app.openSetUp();
    await setWidth(app, "1.2");
    await expect(page).toHaveURL(/s=/);
    expect(await widthOf(app)).toBe(1.2);

    await page.setViewportSize(PHONE);
    await app.open(link);
    expect(await widthOf(app)).toBe(1);
  });

  test("stays as recorded when a recording is taken over", async ({ app }) => {
    await app.open({ ...CALM, inputs: [{ tick: 0, type: "resize", width: 0.8 }], ticks: 600 });
    await app.press("Enter");
    expect(await widthOf(app)).toBe(0.8);
  });
});
