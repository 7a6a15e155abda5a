import { readFileSync } from "node:fs";
import { LEADING_BOT } from "../sandbox/leading-bot.ts";
import { SOLUTION, withFunction } from "../sandbox/solution.ts";
import { expect, fizzbox } from "./app.ts";
import { test } from "./code.ts";

test("a pupil builds Ball Box step by step, through a wrong answer and a syntax error @long", async ({
  code,
  page,
}) => {
  test.slow();
  await code.watchCircles();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/");
  await page.getByRole("link", { name: "Build Ball Box" }).click();
  let { text } = await code.saved();
  const step = (name) => page.locator(`[data-step=${name}]`);
  const attempt = (name, written) => code.run((text = withFunction(text, name, written)));
  async function solve(name) {
    await expect(step(name)).toHaveAttribute("data-done", "false");
    await attempt(name, SOLUTION[name]);
    await expect(step(name)).toHaveAttribute("data-done", "true");
    await expect(step(name).getByRole("img", { name: "Wrong", includeHidden: true })).toHaveCount(
      0,
    );
    await page.evaluate(() => (pictures.length = 0));
  }
  const count = async () => (await code.circles()).length;
  const outside = ({ x, y }) => x < 14 || x > 786 || y < 14 || y > 586;

  await solve("renderBallWorld");
  await expect.poll(count).toBe(24);
  const first = await code.circles();

  await attempt("collides", SOLUTION.collides.replace("<", "<="));
  const miss = step("collides").locator(".miss");
  await expect(miss.locator("dl > div")).toHaveText([
    /^Callcollides\(/,
    "Expectedfalse",
    "Gottrue",
  ]);
  await expect(miss).toBeVisible();

  await attempt("collides", SOLUTION.collides.replace("b.y)", "b.y"));
  await expect(code.note).toContainText("Line 21 SyntaxError");
  await expect(page.locator(".at-fault")).toContainText("Math.hypot");
  await code.button("Line 21").click();
  await expect(code.editor).toBeFocused();

  await solve("collides");
  await expect(code.note).toHaveCount(0);
  await solve("removeCollisionsOne");
  await solve("removeCollisionsMany");
  await expect.poll(() => page.evaluate(() => pictures.length)).toBeGreaterThan(5);
  expect(await code.circles()).toEqual(first);

  await solve("updatePositions");
  await expect.poll(async () => (await code.circles()).some(outside)).toBe(true);
  const framesToAWall = await page.evaluate(() => pictures.length);

  await solve("reflectBall");
  await expect.poll(() => page.evaluate(() => pictures.length)).toBeGreaterThan(framesToAWall + 20);
  expect((await page.evaluate(() => pictures.flat())).filter(outside)).toEqual([]);
  expect(await count()).toBe(24);

  await solve("removeCollisions");
  await solve("handleTick");
  await expect.poll(async () => (await count()) || 24).toBeLessThan(24);

  // This passes the examples, whose balls at the walls all have radius 10.
  text = withFunction(
    text,
    "reflectBall",
    SOLUTION.reflectBall.replace("2 * radius - x", "20 - x"),
  );
  await solve("handleKeyboard");
  await expect(code.summary).toHaveText("9 of 9 functions done");
  const verdict = page.getByRole("region", { name: "Yours against fizzbox/classic" });
  await expect(verdict).toContainText(/first difference is at tick \d+ of seed 1,/);
  await expect(verdict).toContainText(/x should be [\d.]+, but is .*reflectBall\(/);

  await attempt("reflectBall", SOLUTION.reflectBall);
  await expect(verdict).toContainText("The same at every tick of 100 seeds", { timeout: 90_000 });
  // Reds and blues vanish in pairs, so only the keys can give one colour a lead of five.
  for (let press = 0; press < 6; press++) await code.field.press("r");
  const lead = (balls) => balls.reduce((sum, { color }) => sum + (color === "#ff0000" ? 1 : -1), 0);
  await expect.poll(async () => lead(await code.circles())).toBeGreaterThanOrEqual(5);
  expect(await code.saved()).toEqual({ name: "My Ball Box.ts", text });

  await code.write(`${text} `);
  await expect(code.summary).toHaveText("Changed since the last run");
  await expect(verdict).toHaveCount(0);
  await expect(page.getByRole("img", { name: "Right", includeHidden: true })).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(code.summary).toHaveText("9 of 9 functions done");
});

for (const game of ["Original", "Arcade"]) {
  test(`a bot plays the ${game} live, and the command verifies its recording`, async ({
    code,
    live,
    page,
  }) => {
    await code.open("#/code/bot");
    await page.getByRole("radio", { name: game }).check();
    await page.getByLabel("Seed").fill("7");
    await code.run(LEADING_BOT);
    await expect(code.summary).toHaveText(/^[1-9][\d.]+ s/);
    await code.button("Stop").click();
    await code.button("Open recording").click();

    await expect(page.getByText("Watching a recording")).toBeVisible();
    const file = await live.download("Save");
    expect(fizzbox("verify", file).status).toBe(0);
    const { seed, inputs, settings, ticks } = JSON.parse(readFileSync(file, "utf8"));
    expect([seed, settings.mode === "arcade"]).toEqual([7, game === "Arcade"]);
    expect(ticks).toBeGreaterThanOrEqual(60);
    expect(inputs.length).toBeGreaterThan(0);
    await page.getByRole("slider", { name: "Timeline" }).press("End");
    await expect(page.getByText("End of the recording")).toBeVisible();
    await page.getByRole("slider", { name: "Timeline" }).press("Home");
    await expect(page.getByText("Watching a recording")).toBeVisible();
    expect(fizzbox("verify", page.url()).status).toBe(0);
  });
}

test("Try 20 seeds gives a table, whose games can be watched and are nobody's best run @long", async ({
  code,
  live,
  page,
}) => {
  await code.open("#/code/bot");
  await code.button("Try 20 seeds").click();
  await code.button("Watch seed 20").waitFor();
  await expect(page.getByRole("row")).toHaveCount(22);
  const csv = readFileSync(await live.download("Export CSV"), "utf8").split("\n");
  const [seed, seconds, kills] = csv[2].split(",");
  expect([csv[0], seed]).toEqual(["seed,seconds,kills", "2"]);

  await code.button("Watch seed 2").click();
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(live.stat("time")).toHaveText(Number(seconds).toFixed(1));
  await expect(live.stat("kills")).toHaveText(kills);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await page.goBack();
  await expect(page.getByRole("row")).toHaveCount(22);

  await code.button("Watch seed 2").click();
  await live.button("Quit").click();
  await page.getByRole("link", { name: "Write a bot" }).click();
  await expect(page.getByRole("row")).toHaveCount(22);
  await code.write("// another bot");
  await expect(page.getByRole("row")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");

  await page.getByLabel("Semicolons and decimal commas").check();
  expect(readFileSync(await live.download("Export CSV"), "utf8")).toBe(
    csv.join("\n").replaceAll(",", ";").replaceAll(".", ","),
  );
});

test("an error in the contest names its seed, which Run then plays", async ({ code, page }) => {
  await code.open("#/code/bot");
  await page.getByLabel("Seed").fill("99");
  await code.write("\nfunction bot() { return 'fire' }");
  await code.button("Try 20 seeds").click();
  await expect(code.note).toContainText(/Line 2 In the game of seed 1: .* not "fire"/);
  await expect(page.getByLabel("Seed")).toHaveValue("1");
});

test("a program's own examples show as Ball Box's do, and deep recursion runs", async ({
  code,
  page,
}) => {
  await code.open("#/code/game");
  await code.run(`checkExpect(length(count(5000)), 5000);
    checkExpect(length(null), 1);
    const count = (n) => (n ? { first: n, rest: count(n - 1) } : null);
    const length = (list) => (list ? 1 + length(list.rest) : 0);`);
  const panel = page.getByRole("region", { name: "Your examples: 1 of 2 right" });
  await expect(panel.locator(".miss dl > div")).toHaveText(["Expected1", "Got0"]);
  await expect(code.editor).toBeFocused();
  await page.keyboard.type(" ");
  await expect(code.summary).toHaveText("Changed since the last run");
  await expect(page.locator(".miss")).toContainText("Before your last change");
});

test("the starter game takes keys and the mouse, and Escape goes back to the text", async ({
  code,
  page,
}) => {
  await code.open("#/code/game");
  const { text } = await code.saved();
  await code.run(
    text.replace("function toDraw(world) {", "$& console.log(Math.round(world.paddle / 10));"),
  );
  await expect(code.field).toBeFocused();
  await expect(code.console).toContainText("40");
  await page.keyboard.press("ArrowLeft");
  await expect(code.console).toContainText("36");
  const { x, y, width } = await code.field.boundingBox();
  await page.mouse.move(x + width / 10, y + 50);
  await expect(code.console).toHaveText(/\n8$/);
  await expect(code.summary).toHaveText("The game is over.");
  await page.keyboard.press("Escape");
  await expect(code.editor).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(code.console).toBeFocused();
});
