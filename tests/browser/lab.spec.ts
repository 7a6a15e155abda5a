import { readFileSync, readdirSync } from "node:fs";
import { expect, fizzbox, linkTo, test } from "./app.ts";
import { DECAY, TWO_GASES } from "./experiments.ts";

const figures = (page) => page.getByRole("group", { name: "Figures" }).getByRole("row");

test("a change of settings restarts the run with the same seed", async ({ app, page }) => {
  await app.open("#/box");
  const { seed } = await app.saved();
  await app.wait(1);
  await app.openSetUp();
  await app.fill("Red Count", "35");
  await expect(app.stat("red")).toHaveText("35");
  await expect(app.stat("time")).toHaveText("0.0");
  await page.getByLabel("Add a colour").selectOption("green");
  await expect(app.stat("green")).toHaveText("20");
  await app.fill("Green Mass", "2.5");
  await page.getByLabel("Red meets green").selectOption("bounce");
  await app.button("Remove blue").click();
  // A set-up of other colours shows no count for one that it lacks.
  await expect(app.stat("blue")).toHaveCount(0);

  const saved = await app.saved();
  expect(saved.seed).toBe(seed);
  expect(saved.settings.colors).toEqual({
    red: { count: 35, mass: 1 },
    green: { count: 20, mass: 2.5 },
  });
  expect(saved.settings.rules).toEqual({
    same: "pass",
    different: "vanish",
    "red-green": "bounce",
  });
});

test("a bad value is explained beside its field, and the last good run goes on", async ({
  app,
  page,
}) => {
  await app.open({ game: "box", settings: { rules: { same: "bounce" } } });
  await app.openSetUp();
  for (const [label, value, message, good] of [
    ["Radius px", "-3", "Must be a number from 0.001 to 5,000,000.", "8"],
    ["Width px", "", /Must be a number from/, "700"],
    ["Red Count", "90000", /room/, "5"],
  ]) {
    await app.wait(0.6);
    const before = await app.saved();
    await app.fill(label, value);
    await expect(page.getByLabel(label, { exact: true })).toHaveAccessibleDescription(message);
    expect(await app.saved()).toEqual(before);
    await app.fill(label, good);
    await expect(page.locator(".fault, .waiting")).toHaveCount(0);
    await expect(app.stat("time")).toHaveText("0.0");
  }

  // Two fields that must agree can be changed one after the other.
  await app.fill("Slowest px/s", "300");
  await expect(page.locator(".fault")).toContainText("at most the fastest speed");
  await app.fill("Fastest px/s", "400");
  await expect(page.locator(".fault, .waiting")).toHaveCount(0);
  expect((await app.saved()).settings.speed).toEqual({ min: 300, max: 400 });
});

test("every preset loads, with its line on what to watch for @long", async ({ app, page }) => {
  await app.open("#/box");
  const presets = readdirSync("presets").map((file) =>
    JSON.parse(readFileSync(`presets/${file}`, "utf8")),
  );
  // The million has tests of its own.
  for (const { title, description, view } of presets.filter(
    ({ game, title }) => game === "box" && title !== "Million",
  )) {
    await app.button("Presets").click();
    await page.getByRole("link", { name: title }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.getByText(description)).toBeVisible();
    if (view?.paused) await app.press("p");
    await expect.poll(() => app.wait(0.4).then(() => app.number("time"))).toBeGreaterThan(0);
  }
});

test("Galperin's count shows on screen, and follows a rewind", async ({ live, page }) => {
  await live.open("#/box?preset=pi");
  await live.press(...Array(25).fill("+"));
  await expect(live.stat("collisions")).toHaveText("31415");
  await page.getByRole("slider").press("Home");
  await expect(live.stat("collisions")).toHaveText("0");
});

test("the chart follows a rewind, and its CSV is the command's", async ({ live, page }) => {
  await live.open(DECAY);
  await expect(page.getByText("Dashed: the decay law")).toBeVisible();
  await expect.poll(() => live.number("time")).toBeGreaterThan(1.2);
  await page.getByRole("slider").fill("60");
  await page.getByText("Figures", { exact: true }).click();
  await expect(live.stat("time")).toHaveText("1.0");
  await expect(figures(page).last().getByRole("rowheader")).toHaveText("1");
  await expect(figures(page).last().getByRole("cell").first()).toHaveText(
    `${await live.number("red")}`,
  );

  const csv = readFileSync(await live.download("Export CSV"), "utf8");
  expect(csv.split("\n")).toHaveLength(63);
  const { stdout } = fizzbox("run", linkTo(DECAY), "--ticks", "60", "--csv");
  expect(csv).toBe(stdout.replace("tick,time", "Tick,Time (s)"));

  await live.press("r");
  await expect(page.getByText("The decay law is drawn for")).toBeVisible();
  await page.getByRole("slider").fill("30");
  await expect(page.getByText("Dashed: the decay law")).toBeVisible();
});

test("the histogram holds every ball, with theory only for a gas", async ({ live, page }) => {
  await live.open(TWO_GASES);
  await expect(page.getByText("Dashed: Maxwell-Boltzmann")).toBeVisible();
  const [header, ...rows] = readFileSync(await live.download("Export CSV"), "utf8")
    .trim()
    .split("\n");
  expect(header).toBe(
    "Speed from (px/s),Speed to (px/s),Balls: red,Balls: blue,Balls: red theory,Balls: blue theory",
  );
  for (const column of [2, 3, 4, 5]) {
    expect(rows.reduce((sum, row) => sum + Number(row.split(",")[column]), 0)).toBeCloseTo(500, 1);
  }

  await live.openSetUp();
  await page.getByLabel("Red meets red").selectOption("pass");
  await expect(page.getByText("Maxwell-Boltzmann is drawn when")).toBeVisible();
});

test("Figures gives each bin's range, and the last has no upper end", async ({ live, page }) => {
  await live.open({
    game: "box",
    settings: {
      width: 1e6,
      height: 1e6,
      speed: { min: 100, max: 100 },
      rules: { same: "bounce", different: "bounce" },
      colors: { red: { count: 400 } },
      balls: [{ color: "red", x: 50, y: 50, vx: 2000 }],
    },
    view: { chart: "speeds" },
  });
  await page.getByText("Figures", { exact: true }).click();
  const firstCell = (name) => figures(page).filter({ hasText: name }).getByRole("cell").first();
  await expect(firstCell("100 to 110")).toHaveText("400");
  await expect(firstCell("350 and up")).toHaveText("1");
});

test("a refused click leaves the decay law drawn", async ({ live, page }) => {
  const crowd = { count: 20 };
  const speed = { min: 0.01, max: 0.01 };
  const settings = { speed, colors: { red: crowd, blue: crowd } };
  await live.open({ game: "box", settings, view: { chart: "counts" } });
  // A ball here would reach through the wall.
  await page.mouse.click(...(await live.at(0.003, 0.5)));
  await expect(page.getByText("There is no room for a ball there.").first()).toBeVisible();
  await page.getByText("Figures", { exact: true }).click();
  const refusedAt = await live.number("time");
  const charted = async () => Number(await figures(page).last().getByRole("rowheader").innerText());
  await expect.poll(charted).toBeGreaterThan(refusedAt + 0.1);
  await expect(page.getByText("Dashed: the decay law")).toBeVisible();
});

test("a chart goes on when its game is replaced in the middle of a question", async ({
  live,
  page,
}) => {
  await live.open(TWO_GASES);
  await expect(page.getByText("Dashed: Maxwell-Boltzmann")).toBeVisible();
  // The chart's next question never reaches the worker, as if that had ended first.
  await page.evaluate(
    () =>
      new Promise((lost) => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message, ...rest) {
          if (!message.path?.includes("observe")) return postMessage.call(this, message, ...rest);
          Worker.prototype.postMessage = postMessage;
          lost();
        };
      }),
  );
  await live.openSetUp();
  await page.getByLabel("Red meets red").selectOption("pass");
  await expect(page.getByText("Maxwell-Boltzmann is drawn when")).toBeVisible();
});

test("a teacher gets from the home screen to a class's link, with settings and chart", async ({
  live,
  page,
}) => {
  await page.goto("");
  await page.getByRole("link", { name: "Ball Box", exact: true }).click();
  await live.openSetUp();
  await live.fill("Radius px", "4");
  await live.button("Lab").click();
  await live.button("Copy link").click();
  await expect(page.getByLabel("Set-up link")).not.toHaveValue("");
  const [link, { seed }] = [await page.getByLabel("Set-up link").inputValue(), await live.saved()];

  await page.goto("about:blank");
  await live.open(link);
  await expect(page.getByRole("img", { name: "Chart: counts over time" })).toBeInViewport();
  expect(await live.saved()).toMatchObject({ seed, settings: { radius: 4 } });
});
