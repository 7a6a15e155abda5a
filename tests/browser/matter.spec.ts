import { expect, test } from "./app.ts";
import { expectNoViolations } from "./axe.ts";
import { expectSetUp } from "./set-up.ts";

const BOND = [0x83, 0x91, 0xa7];
const ball = (x, vx = 0) => ({ color: "red", x, y: 300, vx, vy: 0 });
const paused = (settings, view) => ({ game: "box", settings, view: { paused: true, ...view } });

test("an attraction is added in the panel, and its bond is drawn", async ({ live, page }) => {
  await live.open(paused({ radius: 40, balls: [ball(340), ball(450)] }));
  await live.openSetUp();
  await live.button("Add an attraction").click();
  await live.fill("Attraction 1 Depth", "900");
  await expectSetUp(live, ({ settings }) => settings.attractions, [
    { between: ["red", "red"], depth: 900 },
  ]);
  await page.getByLabel("Bonds between balls that attract").check();
  await expect.poll(() => live.pixel(395 / 800, 0.5)).toEqual(BOND);
  await live.fill("Attraction 1 Range × touching", "1.2");
  await expect.poll(() => live.pixel(395 / 800, 0.5)).toEqual([255, 255, 255]);
  await expectNoViolations(page);
});

test("a ball's typed mass and radius are its own, and its colour stays", async ({ live }) => {
  await live.open(paused({ balls: [ball(200), ball(500)] }));
  await live.openSetUp();
  await live.fill("Ball 0 mass", "3");
  await live.page.getByLabel("Ball 0 Radius").fill("25");
  await live.press("Enter");
  await expectSetUp(live, ({ settings }) => [settings.balls, settings.colors], [
    [{ ...ball(200), mass: 3, radius: 25 }, ball(500)],
    {},
  ]);
});

test("a split and a source are written as sentences, with an energy diagram", async ({
  live,
  page,
}) => {
  await live.open(paused({ colors: { red: { count: 3 } } }));
  await live.openSetUp();
  await live.button("Add a reaction: One changes").click();
  await page.getByLabel("Reaction 1 second product").selectOption("red");
  await page.getByText("Reaction 1: Energy").click();
  await live.fill("Reaction 1 Heat", "500");
  await expect(
    page.getByRole("img", { name: "Energy diagram. No barrier. Gives 500." }),
  ).toBeVisible();
  await live.button("Add a reaction: A source").click();
  await expectSetUp(live, ({ settings }) => settings.reactions, [
    { from: ["red"], to: ["green", "red"], after: 5, heat: 500 },
    { from: [], to: ["red"], rate: 2 },
  ]);
  await expectNoViolations(page);
});

test("the load, the lock and the pump are recorded inputs", async ({ live }) => {
  const settings = { colors: { red: { count: 30 } }, piston: { x: 500, pressure: 2 } };
  await live.open(paused(settings, { piston: true, pump: true }));
  await live.page.getByRole("textbox", { name: "Load" }).fill("5");
  await live.press("Enter");
  await live.button("Pump in 20").click();
  await live.button("Lock").click();
  await expect(live.button("Lock")).toBeDisabled();
  expect((await live.saved()).inputs).toEqual([
    { tick: 0, type: "load", pressure: 5 },
    { tick: 0, type: "pump", color: "red", count: 20 },
    { tick: 0, type: "load" },
  ]);
});

test("a lesson's own slider has its author's name, and is no change of the set-up", async ({
  live,
  page,
}) => {
  await live.open("#/box?preset=fission");
  await page.getByRole("slider", { name: "Nuclei in the lump" }).fill("100");
  await expect(live.stat("green")).toHaveText("100");
  await expect(page.getByText("The set-up has been changed.")).toHaveCount(0);
});

test("a lesson that does not arrive is named, and opens at the next try", async ({
  live,
  page,
}) => {
  await page.route("**/lessons/bounce.json*", (route) => route.abort(), { times: 1 });
  await page.goto("/#/box?preset=bounce");
  await expect(page.getByText("Part of the page did not load")).toBeVisible();
  await live.open("#/box?preset=bounce");
  await expect(page.getByRole("region", { name: "Lesson" })).toContainText("While the ball falls");
});

test("a population that explodes is told of the limit, and the page still answers @long", async ({
  live,
  page,
}) => {
  const reactions = [{ from: ["red"], to: ["red", "red", "red", "red"], after: 0.01 }];
  await live.open({
    game: "box",
    settings: { radius: 0.01, colors: { red: { count: 2 } }, reactions },
  });
  await expect(page.locator(".chip", { hasText: "at most 2,000,000 balls" })).toBeVisible({
    timeout: 80_000,
  });
  await live.button("Pause").click();
  await expect(live.button("Resume")).toBeVisible();
});
