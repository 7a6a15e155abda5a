/** A lesson in the page, as a pupil meets it, and what keeps its author's work. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { pupilsCopy } from "../../dist/lesson/copies.js";
import { parseScenario } from "../../dist/index.js";
import { LESSON } from "../lesson/sample.ts";
import { App, PHONE, expect, fizzbox, linkTo, test } from "./app.ts";
import { expectNoViolations } from "./axe.ts";
import {
  anotherComputer,
  answerOf,
  drop,
  handIn,
  recordIn,
  slide,
  stepOf,
  tableRows,
} from "./lesson.ts";
import { choose } from "./notebook.ts";
import { expectSetUp } from "./set-up.ts";

const handedOut = (lesson = LESSON) => pupilsCopy(parseScenario(JSON.stringify(lesson)));
const predict = (app) => app.page.getByRole("radio", { name: "Down" }).check();
const cellsOf = (app, step) => tableRows(app, step).allTextContents();

test("the run waits for a prediction, which then locks for good", async ({ live, page }) => {
  await live.open(handedOut());
  await live.button("Resume").click();
  await live.field.press(".");
  await expect(page.getByText("Make your prediction first")).toBeVisible();
  await expect(live.stat("time")).toHaveText("0.0");
  await page.getByRole("radio", { name: "Up" }).check();
  await predict(live);
  await live.button("Resume").click();
  await expect(live.stat("time")).not.toHaveText("0.0");
  await live.button("Restart").click();
  await live.press("Control+z");
  await page.reload();
  await expect(stepOf(live, 1).getByRole("img", { name: "Locked" })).toBeVisible();
  await expect(stepOf(live, 1)).toHaveText(/^Which way\?\s*Down/);
});

test("answers, rows and the pupil's own run come back after a reload, and a second tab adds to them", async ({
  live,
  page,
  context,
}) => {
  await live.open(handedOut());
  const link = page.url();
  await recordIn(live, 3);
  await slide(live, "Height", 5);
  await recordIn(live, 3);
  const rows = await cellsOf(live, 3);
  await answerOf(live, 8).pressSequentially("Half a thought");
  await page.reload();
  await expect(answerOf(live, 8)).toHaveValue("Half a thought");
  expect([page.url(), await cellsOf(live, 3)]).toEqual([link, rows]);

  const second = new App(await context.newPage());
  await second.open(link);
  await recordIn(second, 3);
  await answerOf(second, 6).fill("1500");
  await expect(tableRows(live, 3)).toHaveText([...rows, rows[0]]);
  await live.button("Delete row 1").click();
  await live.button("Restore a deleted row").click();
  await expect(tableRows(live, 3)).toHaveText([...rows, rows[0]]);
  const file = JSON.parse(await handIn(live, "Ada"));
  expect([file.rows.length, file.answers.length]).toEqual([3, 2]);
});

test("two pupils share a computer, each with work and a hidden value of their own", async ({
  live,
  page,
}) => {
  await live.open(handedOut());
  await recordIn(live, 3);
  await page.getByLabel("Your name").fill("Ada");
  const ofAda = await cellsOf(live, 3);
  await page.getByText("Sharing this computer?").click();
  await live.button("Start as someone else").click();
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await recordIn(live, 3);
  expect(await cellsOf(live, 3)).not.toEqual(ofAda);
  await live.field.press("n");
  await expect(page.getByText("Velocity", { exact: true })).toBeVisible();
  await expect(page.getByText("Mass", { exact: true })).toHaveCount(0);
  await choose(page, "Whose work", "Ada");
  await recordIn(live, 3);
  expect(await cellsOf(live, 3)).toEqual([...ofAda, ...ofAda]);
});

test("a hand-in reopens elsewhere for more work, and prints as a report", async ({
  live,
  browser,
}, info) => {
  await live.open(handedOut());
  await predict(live);
  await recordIn(live, 2);
  await answerOf(live, 8).fill("First line\nand a second");
  const home = await anotherComputer(browser);
  await home.page.goto("#/");
  await home.openFile(await handIn(live, "Ada"));
  await slide(home, "Piston position", 6);
  await recordIn(home, 2);
  await answerOf(home, 8).fill("Thought again\nand a second");
  await home.button("Delete row 1").click();
  await slide(home, "Piston position", 5);
  await recordIn(home, 2);
  const revised = await handIn(home, "Ada L.");
  writeFileSync(info.outputPath("ada.json"), revised);

  // Back at school, the browser still has the draft.
  await live.page.reload();
  await answerOf(live, 6).fill("7");
  await live.openFile(revised);
  await expect(answerOf(live, 8)).toHaveValue(/^Thought again/);
  await expect(answerOf(live, 6)).toHaveValue("7");
  expect(await cellsOf(live, 2)).toEqual(expect.arrayContaining(await cellsOf(home, 2)));

  expect(fizzbox("mark", info.outputPath("ada.json"))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("step 2: 1"),
  });

  await home.page.emulateMedia({ media: "print" });
  await expect(
    home.page.locator("button:visible, input:visible, textarea:visible, [data-field]:visible"),
  ).toHaveCount(0);
  for (const text of ["Ada L.", "and a second", "Fitted line"]) {
    await expect(home.page.getByText(text).filter({ visible: true })).toHaveCount(1);
  }
  await expect(home.page.getByRole("img", { name: /^Graph/ })).toBeVisible();
});

test("whatever is typed stays text, also in a page saved from the one-file page", async ({
  live,
  page,
  browser,
}, info) => {
  const nasty = `</script><img src=x onerror="document.title='ran'"><!--<script> $& [a](javascript:alert(1))`;
  const steps = [{ type: "written", id: "constructor", text: `**Bold** ${nasty}` }];
  await live.open(
    `${pathToFileURL("dist/site/fizzbox.html")}${linkTo({ game: "box", title: nasty, description: nasty, lesson: { steps } })}`,
  );
  await live.button("Hand out").click();
  writeFileSync(
    info.outputPath("lesson.html"),
    readFileSync(await live.download("Save as a page")),
  );
  await expect(page.locator("#answer-keys")).toHaveCount(1);

  const pupil = await anotherComputer(browser, { offline: true });
  await pupil.open(pathToFileURL(info.outputPath("lesson.html")).href);
  await expect(pupil.page.getByRole("heading", { level: 1 })).toHaveText(nasty);
  await expect(stepOf(pupil, 1).locator("strong")).toHaveText("Bold");
  await expect(stepOf(pupil, 1)).toContainText("</script><img src=x");
  await answerOf(pupil, 1).fill(nasty);
  const file = await handIn(pupil, nasty);
  await pupil.page.reload();
  await expect(answerOf(pupil, 1)).toHaveValue(nasty);
  await expect(pupil.page.locator("img, [href^=javascript], #answer-keys")).toHaveCount(0);

  await drop(page, { "a.json": file, "<img src=x>.txt": "" });
  await page.getByRole("button", { name: nasty }).click();
  await expect(page.getByRole("region", { name: "Report" })).toContainText(nasty);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a preset's lesson is marked with no teacher's copy, though no script has its answers", async ({
  live,
  page,
}) => {
  const { lesson } = JSON.parse(readFileSync("presets/boyle.json", "utf8"));
  const at = lesson.steps.findIndex(({ key }) => key?.value);
  const scripts = [];
  page.on("response", (response) => scripts.push(response.text()));
  await live.open("#/box?preset=boyle");
  // A later script cannot be read once its worker has ended.
  page.removeAllListeners("response");
  expect((await Promise.all(scripts)).join().includes(lesson.steps[at].key.text)).toBe(false);
  await answerOf(live, at + 1).fill(`${lesson.steps[at].key.value}`);
  const file = await handIn(live, "Ada");
  await page.getByRole("link", { name: "Mark a class" }).click();
  await expect(live.button("Add hand-ins")).toBeVisible();
  await live.openFile(file);
  await expect(page.getByText("Answers from the preset.")).toBeVisible();
  await expect(page.locator(".marks .right")).toHaveCount(1);
  await page.goBack();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
});

test("a teacher's answers outlive the tab, though its address has none", async ({
  live,
  page,
  context,
}) => {
  await page.goto("#/");
  await live.openFile(JSON.stringify(LESSON));
  await live.button("Edit the lesson").click();
  const answer = (at) => at.getByRole("group", { name: "Writing step 6" }).getByLabel("Answer");
  await answer(page).fill("1600");
  await answer(page).press("Enter");
  await live.fill("Gravity m/s²", "2");
  await expectSetUp(live, ({ settings }) => settings.gravity, 200);
  const address = page.url();
  await page.close();

  const later = new App(await context.newPage());
  await later.open(address);
  await later.button("Edit the lesson").click();
  await expect(answer(later.page)).toHaveValue("1600");
  await later.button("Home").click();
  await later.page
    .getByRole("list", { name: "Your lessons" })
    .getByRole("button", { name: "A sample", exact: true })
    .click();
  await later.button("Edit the lesson").click();
  await expect(answer(later.page)).toHaveValue("1600");
  await expect(later.page.getByLabel("Gravity m/s²")).toHaveValue("2");
});

test("each version that was handed out keeps its answers, and marks its own class", async ({
  live,
  page,
}) => {
  const versions = [8, 5].map((radius) => ({
    ...LESSON,
    settings: { ...LESSON.settings, radius },
  }));
  await page.goto("#/");
  for (const version of versions) {
    await drop(page, { "lesson.json": JSON.stringify(version) });
    await live.button("Hand out").click();
    await expect(page.getByLabel("Lesson link")).toHaveValue(/s=/);
    await live.button("Close").click();
    await live.button("Home").click();
  }
  await expect(page.getByRole("list", { name: "Your lessons" }).getByRole("listitem")).toHaveCount(
    2,
  );
  await live.open(handedOut(versions[0]));
  await answerOf(live, 6).fill("1500");
  await drop(page, { "ada.json": await handIn(live, "Ada"), "empty.txt": "" });
  await expect(page.locator(".marks tbody tr")).toHaveText([/^Ada1–/]);
});

test("a lesson runs from right to left in a sandboxed embed", async ({ page, baseURL }) => {
  const steps = [{ type: "written", id: "a", text: "لماذا يرتفع الضغط؟" }, LESSON.lesson.steps[2]];
  const link = linkTo(handedOut({ ...LESSON, lesson: { ...LESSON.lesson, steps } }));
  await page.setContent(
    `<iframe src="${baseURL}?embed${link}" width="820" height="700" sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("لماذا")).toHaveCSS("direction", "rtl");
  await frame.getByLabel("Step 1 answer").fill("لأن");
  await expect(frame.getByLabel("Step 1 answer")).toHaveCSS("direction", "rtl");
  await frame.getByRole("button", { name: "Record" }).click();
  await expect(frame.locator("tbody tr")).toHaveCount(1);
  await expect(frame.locator("[data-field]")).toBeInViewport({ ratio: 1 });
  await expect(frame.getByRole("button", { name: /Home|Set-up/ })).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a table has the field, its sliders and its readings in view", async ({ live, page }) => {
    await live.open("#/box?preset=boyle");
    await stepOf(live, 2).evaluate((step) =>
      step.querySelector(".recording").scrollIntoView({ block: "end" }),
    );
    for (const part of [
      live.field,
      stepOf(live, 2).getByRole("slider"),
      stepOf(live, 2).getByRole("list", { name: "Now" }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectNoViolations(page);
  });
});
