import { expect, test } from "./app.ts";

test("home has the games, teaching and code, and then experiments with their pictures", async ({
  live,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Ball Box",
    "Fireballs",
    "Teach",
    "Program",
    "Experiments",
    "Your work",
  ]);

  // The million is drawn from a part of its box.
  const colors = {};
  for (const name of ["Million", "Newton's cradle"]) {
    const picture = page.getByRole("link", { name: new RegExp(`^${name}`) }).locator("canvas");
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveAttribute("data-drawn", "true");
    colors[name] = await picture.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const count = (channel) =>
        data.filter((_, at) => at % 4 === 0 && data[at + channel] > data[at + 2 - channel] + 99);
      return count(2).length / count(0).length;
    });
  }
  expect(colors.Million).toBeCloseTo(1, 0);
  expect(colors["Newton's cradle"]).toBeCloseTo(4, 0);

  await page.getByRole("link", { name: "Newton's cradle" }).click();
  await expect(live.field).toBeVisible();
});

test("play, teach and program are all in sight on a laptop, and lead on", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto("#/");
  const ways = page.locator(".ways :is(a, button)");
  await expect(ways).toHaveCount(11);
  for (const way of await ways.all()) await expect(way).toBeInViewport({ ratio: 1 });
  const boyle = page.getByRole("link", { name: "Boyle's law" });
  await expect(boyle).toHaveText(/How does pressure depend on volume\?Age 14\+ · 30 min · lesson$/);
  await page.getByRole("button", { name: "Choose an experiment" }).press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Two balls on a line" })).toBeFocused();
  await page.getByRole("link", { name: "Teacher's guide" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/teach/i);
});

test("leaving home ends the worker that draws its pictures", async ({ live, page }) => {
  // A worker that never answers is still at work when home is left, on a machine of any speed.
  await page.route(/\/worker-[\w-]{8}\.js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.goto("#/");
  await page.getByRole("link", { name: "Newton's cradle" }).scrollIntoViewIfNeeded();
  await expect.poll(() => page.workers().length).toBe(1);

  // The plain game needs no worker of its own.
  await page.goto("#/box");
  await expect(live.field).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});
