/** What a pupil's game can draw, hear and feel, and the link that plays it. */
import { expect } from "./app.ts";
import { expectNoViolations } from "./axe.ts";
import { CodeScreen, linkToProgram, test } from "./code.ts";
import { anotherComputer } from "./lesson.ts";

const IMPORT =
  'import * as box from "fizzbox/classic"; const { bigBang, circle, polygon, rotate } = box;';
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

test("shapes are turned and coloured, and a colour that the canvas cannot read is named", async ({
  code,
}) => {
  const colorAt = (x, y) =>
    code.field.locator("canvas").evaluate(
      (canvas, at) => {
        const [x, y] = at.map((place) => (place * canvas.width) / 800);
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
      },
      [x, y],
    );
  await code.open("#/code/game");
  await code.run(`${IMPORT} const arrow = polygon([[400, 250], [600, 300], [400, 350]], "light blue");
    bigBang(0, { toDraw: () => [rotate(arrow, 90, 400, 300), circle(100, 100, 20, "red")] });`);
  await expect.poll(() => colorAt(400, 400)).toEqual([173, 216, 230]);
  expect([await colorAt(500, 300), await colorAt(100, 100)]).toEqual([
    [255, 255, 255],
    [255, 0, 0],
  ]);
  await code.run(`${IMPORT} bigBang(0, { toDraw: () => [circle(1, 1, 1, "rgb(1, 2)")] });`);
  await expect(code.note).toContainText('there is no color "rgb(1, 2)"');
});

test("a game knows the keys that are held, and its sound can be turned off", async ({
  code,
  page,
}) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await code.open("#/code/game");
  await code.run(`${IMPORT} bigBang("", { toDraw: () => [],
    onKey: (last, key) => (box.playSound(key === "a" ? "pop" : key === "b" ? "win" : "boom"), last),
    onHeld: (last, keys) => (last !== keys.join() && console.log(keys), keys.join()) });`);
  await expect(code.field).toBeFocused();
  await page.keyboard.down("a");
  await page.keyboard.down("ArrowUp");
  await expect(code.console).toHaveText(/\["a", "ArrowUp"\]$/);
  await code.button("Turn sound off").click();
  await expect(code.console).toHaveText(/\[\]$/);
  await code.field.focus();
  await page.keyboard.down("b");
  await expect(code.console).toHaveText(/\["b"\]$/);
  expect(await page.evaluate(() => notes)).toBe(2);
});

test("each finger's moves arrive, and a cancelled touch goes up where it was", async ({ code }) => {
  await code.open("#/code/game");
  await code.run(`${IMPORT} bigBang(0, { toDraw: () => [],
    onMouse: (world, x, y, action) => (console.log(action, Math.round(x / 100)), world) });`);
  await expect(code.field).toBeFocused();
  await code.field.evaluate((field) => {
    field.setPointerCapture = () => {};
    const { left, width } = field.getBoundingClientRect();
    const touches = [
      ["down", 1, 1],
      ["down", 2, 7],
      ["move", 1, 2],
      ["move", 2, 6],
      ["move", 1, 3],
      ["cancel", 2, 0],
    ];
    for (const [type, pointerId, x] of touches) {
      field.dispatchEvent(
        new PointerEvent(`pointer${type}`, { pointerId, clientX: left + (x * width) / 8 }),
      );
    }
  });
  await expect(code.console).toHaveText("down 1 down 7 move 6 move 3 up 6");
});

test("the starter on the engine plays, and its link fills a phone after one press", async ({
  browser,
  code,
  page,
}) => {
  await code.watchCircles();
  await code.open("#/code/engine");
  await code.button("Run").click();
  const blues = async () =>
    (await code.circles()).filter(({ color }) => color === "#0000ff").length;
  await expect.poll(() => code.circles()).toHaveLength(13);
  await expect
    .poll(() => code.field.click({ position: { x: 50, y: 50 } }).then(blues))
    .toBeGreaterThan(0);
  await code.button("Copy link").click();
  await expect(code.button("Copy game")).toBeEnabled();

  const phone = new CodeScreen((await anotherComputer(browser, PHONE)).page);
  await phone.page.goto(await page.getByLabel("Game link").inputValue());
  await expect(phone.page.getByRole("heading", { name: "My physics game" })).toBeVisible();
  await expect(phone.field.locator("canvas")).toHaveCount(0);
  await expectNoViolations(phone.page);
  await phone.button("Play").tap();
  await expect
    .poll(() => phone.field.locator("canvas").boundingBox())
    .toMatchObject({ x: 0, width: 390 });
  await expect(phone.editor).toHaveCount(0);
});

test("a played game can be played again, and shows its fault and its code", async ({
  code,
  page,
}) => {
  const text = `${IMPORT}\nbigBang(0, { toDraw: () => [], onKey: (world) => world.no.such });`;
  await page.goto(linkToProgram(text).replace("code?", "code/play?"));
  await page.reload();
  for (const name of ["Play", "Play again"]) {
    await code.button(name).click();
    await expect(code.field).toBeFocused();
    await page.keyboard.press("a");
    await expect(code.note).toContainText("Line 2 TypeError");
  }
  await code.button("See the code").click();
  await expect(code.editor).toContainText("no.such");
  await page.goBack();
  await expect(code.button("Play")).toBeVisible();
});
