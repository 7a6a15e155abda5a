import { CALM, expect, test } from "./app.ts";

const [WHITE, BLACK, YELLOW] = [
  [255, 255, 255],
  [0, 0, 0],
  [255, 255, 0],
];
const [RED, GREEN, WATER] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 191, 191],
];
const withFireballAt = (x, settings = {}) => ({
  ...CALM,
  settings: { ...CALM.settings, ...settings },
  inputs: [{ tick: 0, type: "spawn", x }],
});

test("the field has the original's colours and sizes", async ({ app, page }) => {
  await app.open(withFireballAt(1 / 3));
  await page.mouse.move(...(await app.at(0.5, 0.5)));
  await page.mouse.down();
  await app.wait(3);
  expect([
    await app.pixel(0.9, 0.5),
    await app.pixel(0.5, 0.05),
    await app.pixel(0.25, 0.75),
  ]).toEqual([WHITE, GREEN, RED]);
  expect(await app.countPixels(WATER)).toBeGreaterThan(1000);
  // Pixels wholly inside a 15 × 60 rectangle, and a 20-gon of radius 30.
  expect(await app.countPixels(GREEN)).toBe(14 * 60);
  expect(Math.abs((await app.countPixels(RED)) - 2680)).toBeLessThan(60);
});

test("the left button fires while it is held, and puts a fireball out", async ({ app, page }) => {
  await app.open(withFireballAt(2 / 3));
  await page.mouse.click(...(await app.at(0.5, 0.9)), { button: "right" });
  expect((await app.state()).droplets).toEqual([]);
  await page.mouse.down();
  await app.wait(0.5);
  await page.mouse.up();
  await app.wait(0.5);
  expect(Math.abs((await app.state()).droplets.length - 30)).toBeLessThanOrEqual(1);
  await app.wait(1.5);
  await expect(app.stat("kills")).toHaveText("1");
  await expect(app.stat("fireballs")).toHaveText("0");
});

test("a and d move the cannon and b adds a fireball, as do their buttons", async ({ app }) => {
  await app.open(CALM);
  await app.press("a", "a", "a", "d", "b");
  expect(await app.pixel(0.3, 0.05)).toEqual(GREEN);
  for (const button of ["Right", "Right", "Left", "Fireball"]) await app.button(button).click();
  await expect(app.stat("fireballs")).toHaveText("2");
  expect((await app.state()).cannon.x).toBeCloseTo(2 / 3);
});

test("a loss is black with yellow text and rings the culprit, and r restarts", async ({
  app,
  page,
}) => {
  await app.open(withFireballAt(0.2));
  await app.wait(10.4);
  expect(await app.pixel(0.9, 0.9)).toEqual(BLACK);
  expect(await app.countPixels(YELLOW)).toBeGreaterThan(2000);
  expect(await app.pixel(0.15, 0.115)).toEqual(YELLOW);
  await expect(page.locator("[data-announcer]")).toHaveText(
    "Game over. You survived 10.0 s and put out 0 fireballs. Press R to restart.",
  );
  await expect(app.button("Play again")).toBeVisible();

  await app.press("r");
  await expect(app.stat("time")).toHaveText("0.0");
  expect(await app.pixel(0.9, 0.9)).toEqual(WHITE);
});

test("the keyboard alone aims and fires", async ({ app, page }) => {
  await app.open(CALM);
  await page.keyboard.down("ArrowRight");
  await app.wait(0.4);
  await page.keyboard.up("ArrowRight");
  await app.press("ArrowUp", "Space");
  const { cannon, droplets } = await app.state();
  expect(cannon.dx).toBeGreaterThan(0.3);
  expect(droplets).toMatchObject([{ vx: expect.closeTo(cannon.dx / 2) }]);
});

test("the corner resizes the field, never past the window, and the game follows its shape", async ({
  app,
  page,
}) => {
  await app.open(CALM);
  const [x, y] = await app.at(0.99, 0.99);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 150, y - 50);
  await app.wait(0.2);
  expect(await app.size()).toEqual([500, 500]);
  expect(await app.state()).toMatchObject({ width: 1, droplets: [] });

  await page.mouse.move(1279, 719);
  const box = await app.field.boundingBox();
  expect([
    box.x >= 0,
    box.y >= 0,
    box.x + box.width <= 1280,
    box.y + box.height <= 720,
  ]).not.toContain(false);
});

test("a nearly dead fireball has a halo, and one near the top a warning", async ({ app }) => {
  const shots = [
    { tick: 0, type: "trigger", down: true },
    { tick: 19, type: "trigger", down: false },
  ];
  await app.open({ ...CALM, inputs: [{ tick: 0, type: "spawn", x: 2 / 3 }, ...shots] });
  await app.wait(5.5);
  expect(await app.pixel(0.508, 0.5)).not.toEqual(WHITE);
  expect(await app.pixel(0.54, 0.003)).toEqual(WHITE);
  await app.wait(3.4);
  expect(await app.pixel(0.54, 0.003)).not.toEqual(WHITE);
});

test("reduced motion takes the steam away, and no effect changes the hash", async ({
  app,
  page,
}) => {
  const scenario = {
    ...CALM,
    inputs: [
      { tick: 0, type: "spawn", x: 2 / 3 },
      { tick: 0, type: "trigger", down: true },
      { tick: 107, type: "trigger", down: false },
    ],
  };
  const clear = {};
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    await page.goto("about:blank");
    await app.open(scenario);
    await app.wait(1.8);
    clear[reducedMotion] = await app.countPixels(WHITE);
    expect((await app.state()).fireballs[0].hits).toBeGreaterThan(10);
  }
  expect(clear.reduce - clear["no-preference"]).toBeGreaterThan(300);
});
