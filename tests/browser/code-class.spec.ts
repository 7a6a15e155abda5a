/** A teacher's own exercise, from writing it to its marks. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { formatAssignment } from "../../src/lesson/assignment.ts";
import { EXERCISE, RIGHT, classOfThirty } from "../lesson/exercise.ts";
import { expect, fizzbox } from "./app.ts";
import { expectNoViolations } from "./axe.ts";
import { CodeScreen, test } from "./code.ts";
import { anotherComputer, drop, handIn } from "./lesson.ts";

const region = (page, name) => page.getByRole("region", { name });

test("an exercise is written, handed out, done, handed in and marked", async ({
  browser,
  code,
  live,
  page,
}, info) => {
  await code.open("#/code/game");
  await code.button("Set an exercise for a class").click();
  await code.button("Hand out").click();
  await expect(page.getByText("Give the exercise a title.")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByLabel("Title").fill("Sums");
  await page.getByLabel("What pupils are to do").fill("Write **sum**. <img src=x>");
  const parts = {
    Starter: EXERCISE.starter,
    Examples: EXERCISE.examples,
    "Hidden tests": "\nsum(",
    Solution: RIGHT,
  };
  for (const [name, text] of Object.entries(parts)) {
    await page.getByRole("radio", { name }).check();
    await code.write(text);
  }
  await code.button("Hand out").click();
  await expect(page.getByText(/cannot be handed out yet: line 2 of the tests/)).toBeVisible();
  await page.keyboard.press("Escape");
  await page.reload();
  await page.getByRole("radio", { name: "Hidden tests" }).check();
  await code.run(EXERCISE.tests);
  await expect(region(page, "Hidden tests: 3 of 3 right")).toBeVisible();
  await expectNoViolations(page);

  await code.button("Copy link").click();
  await expect(code.button("Copy exercise")).toBeEnabled();
  const link = await page.getByLabel("Exercise link").inputValue();
  const secret = /reduce|-4, 4, 7/;
  expect(String(inflateSync(Buffer.from(link.split("s=")[1], "base64url")))).not.toMatch(secret);
  const savedPage = info.outputPath("sums.html");
  const arriving = page.waitForEvent("download");
  await code.button("Save as a page").click();
  await (await arriving).saveAs(savedPage);
  expect(readFileSync(savedPage, "utf8")).not.toContain("-4, 4, 7");
  const key = await live.download("Save the teacher's copy");

  const ada = await anotherComputer(browser);
  const hers = new CodeScreen(ada.page);
  await hers.open(link);
  await expect(region(ada.page, "The exercise")).toHaveText("SumsWrite sum. <img src=x>");
  await expect(region(ada.page, "Examples")).toContainText("sum([1, 2])");
  await hers.run("function sum(list) {\n  console.log(list);\n  return 0;\n}");
  await expect(region(ada.page, "Examples: 0 of 1 right").locator("dd")).toHaveText([
    "3",
    "0",
    "[1, 2]",
  ]);
  await expect(hers.editor).toBeFocused();
  await expectNoViolations(ada.page);
  await hers.write("const sum = (list) => list.reduce((a, b) => a + b);");
  await hers.open(link);
  await expect(hers.editor).toContainText("reduce");
  const files = { "ada.json": await handIn(ada, "Ada") };
  await hers.button("Start as someone else").click();
  await expect(ada.page.getByLabel("Your name")).toHaveValue("");
  await expect(hers.editor).toContainText("return 0");

  const ben = await anotherComputer(browser, { offline: true });
  const his = new CodeScreen(ben.page);
  await his.open(pathToFileURL(savedPage).href);
  await his.run(RIGHT);
  await expect(his.summary).toHaveText("Examples: 1 of 1 right");
  await his.open(pathToFileURL(savedPage).href);
  files["ben.json"] = await handIn(ben, "Ben");

  // A new title after handing out must not part the hand-ins from their tests.
  await page.keyboard.press("Escape");
  await page.getByLabel("Title").fill("Sums, next year");
  await drop(page, files);
  await expect(page.locator("tbody b")).toHaveText(["3", "4"]);
  await page.getByRole("button", { name: "Ada" }).click();
  await expect(region(page, "Report")).toContainText(/Test 1 sum\(\[\]\) → 0Line 1: TypeError/);
  await expectNoViolations(page);
  await code.button("Open in the editor").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await page.goBack();
  await expect(page.locator("tbody b")).toHaveText(["3", "4"]);

  await ada.button("Home").click();
  await ada.openFile(files["ben.json"]);
  await expect(ada.page.getByLabel("Your name")).toHaveValue("Ben");
  expect(fizzbox("mark", await ada.download("Hand in"), "--key", key).stdout).toMatch(
    /^Ben +4 of 4/,
  );
});

test("a mended exercise stands, though its old link and its old version are opened", async ({
  browser,
  code,
  page,
}) => {
  async function handOut() {
    await code.button("Hand out").click();
    await expect(code.button("Copy exercise")).toBeEnabled();
    return page.getByLabel("Exercise link").inputValue();
  }
  async function write(part, text) {
    await page.keyboard.press("Escape");
    await page.getByRole("radio", { name: part }).check();
    await code.write(text);
  }
  await code.open("#/code/game");
  await code.button("Set an exercise for a class").click();
  await page.getByLabel("Title").fill("Double");
  await write("Hidden tests", "checkExpect(double(5), 11);");
  const oldLink = await handOut();
  await expect(page.getByText("Your own solution gets only 1 of 2 right.")).toBeVisible();
  await write("Examples", "checkExpect(double(3), 6);");
  const newLink = await handOut();
  await write("Hidden tests", "checkExpect(double(5), 10);");

  const ada = await anotherComputer(browser);
  const hers = new CodeScreen(ada.page);
  await hers.open(newLink);
  await hers.write("const double = (n) => n + n;");
  await ada.page.goto("about:blank");
  await hers.open(oldLink);
  await expect(region(ada.page, "Examples")).toContainText("double(3) → 6");
  const file = await handIn(ada, "Ada");

  await code.button("Home").click();
  await page
    .getByRole("list", { name: "Your lessons" })
    .getByRole("button", { name: "Double", exact: true })
    .last()
    .click();
  await page.getByRole("link", { name: "Mark a class" }).click();
  await page.getByRole("button", { name: "Add hand-ins" }).waitFor();
  await drop(page, { "ada.json": file });
  await expect(page.locator("tbody b")).toHaveText(["2"]);

  // Looking at a pupil's work does not make it this browser's, and answers open only when chosen.
  await page.getByRole("button", { name: "Ada" }).click();
  await code.button("Open in the editor").click();
  await expect(code.editor).toContainText("n + n");
  await code.open(newLink);
  await expect(code.editor).toContainText("return 0");
  await code.open("#/code");
  await expect(code.editor).toContainText("Build Ball Box");
  await code.button("Home").click();
  await page.getByRole("list", { name: "Your exercises" }).getByRole("button").click();
  await page.getByRole("radio", { name: "Hidden tests" }).check();
  await expect(code.editor).toHaveText("checkExpect(double(5), 10);");
  await page.getByLabel("Title").fill("Twice");
  await expect(page.getByText("It was handed out as “Double”")).toBeVisible();
});

test("a class of thirty is marked on the page, with endless programs among them @long", async ({
  live,
  page,
}) => {
  await page.goto("#/mark");
  await page.getByRole("button", { name: "Add hand-ins" }).waitFor();
  await drop(page, { ...classOfThirty(), "key.json": formatAssignment(EXERCISE) });
  await expect(page.locator("tbody b")).toHaveCount(30, { timeout: 60_000 });
  const csv = readFileSync(await live.download("Export CSV"), "utf8").split("\n");
  const points = csv.slice(1, 31).map((line) => line.split(",")[2]);
  expect(points).toEqual(["0", "3", ...Array(25).fill("4"), "0", "1", "3"]);
});
