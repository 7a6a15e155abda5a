/** Nothing that a pupil has typed is lost. */
import { readFileSync } from "node:fs";
import { expect } from "./app.ts";
import { CodeScreen, linkToProgram, test } from "./code.ts";

const listed = (page) => page.locator(".programs strong");

test("work outlasts a reload, Back, and a link or a file opened over it", async ({
  code,
  live,
  page,
}) => {
  await code.open("#/code/game");
  await code.write("// mine");
  await page.reload();
  await expect(code.editor).toHaveText("// mine");

  await page.goto(linkToProgram("// theirs"));
  await expect(code.editor).toHaveText("// theirs");
  await code.write("// theirs, changed");
  await page.goto("#/code?s=eJxLy");
  await expect(page.getByText("cut off or damaged")).toBeVisible();
  await live.openFile("\0\0", "photo.js");
  await expect(page.getByText("photo.js did not open: it is not plain text")).toBeVisible();
  await live.openFile(Buffer.from("// café", "latin1"), "ansi.js");
  await expect(page.getByText(/ansi.js did not open: .* encoding; save it as UTF-8/)).toBeVisible();
  await expect(code.editor).toHaveText("// theirs, changed");

  await live.openFile("\ufeff// from Notepad\r\nfunction bot() {}\r\n", "Sam's.js.txt");
  await expect(page).toHaveURL(/#\/code\/bot$/);
  await page.reload();
  expect(await code.saved()).toEqual({
    name: "Sam's.js",
    text: "// from Notepad\nfunction bot() {}\n",
  });
  await page.goBack();
  await expect(code.editor).toHaveText("// theirs, changed");
  await page.goBack();
  await expect(code.editor).toHaveText("// mine");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["// dropped"], "dropped.js"));
    return dropped;
  });
  await code.editor.dispatchEvent("drop", { dataTransfer });
  await expect(code.editor).toHaveText("// dropped");
  await page.goBack();
  await expect(code.editor).toHaveText("// mine");
  await code.button("Home").click();
  await expect(page.getByRole("heading", { name: "Fizzbox" })).toBeVisible();
  await page.goBack();
  await expect(code.editor).toHaveText("// mine");

  await code.button("Programs").click();
  await code.button("Delete Sent").dblclick();
  await code.button("Restore Sent").click();
  await code.button("Start a new one").click();
  await expect(code.editor).toContainText("Catch the drop");
  await code.button("Programs").click();
  await expect(listed(page)).toHaveText(["Sent", "dropped", "Sam's", "My game"]);
  await listed(page).first().click();
  await expect(code.editor).toHaveText("// theirs, changed");
});

test("a paste past the limit changes nothing, and a link gives a friend the same program", async ({
  code,
  page,
  browser,
}) => {
  await code.open("#/code/bot");
  await page.getByRole("radio", { name: "Arcade" }).check();
  await code.write("// größer <b>");
  await code.editor.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x".repeat(200_000));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await expect(page.getByText("That was not put in")).toBeVisible();
  await code.button("Copy link").click();
  await expect(code.button("Copy program")).toBeEnabled();
  const friend = new CodeScreen(await browser.newPage());
  await friend.open(`${await page.getByLabel("Program link").inputValue()}.`);
  await expect(friend.editor).toHaveText("// größer <b>");
  await expect(friend.page.getByRole("radio", { name: "Arcade" })).toBeChecked();
  await friend.page.close();
});

test("two tabs follow each other, and one that has missed a change keeps both versions", async ({
  code,
  page,
  context,
}) => {
  await code.open("#/code/game");
  await code.write("// one");
  const other = new CodeScreen(await context.newPage());
  // As a frozen tab does.
  await other.page.addInitScript(() =>
    addEventListener("storage", (event) => window.isDeaf && event.stopImmediatePropagation()),
  );
  await other.open("#/code");
  await other.write("// two");
  await expect(code.editor).toHaveText("// two");

  await other.page.evaluate(() => (window.isDeaf = true));
  await code.write("// three");
  await expect
    .poll(() => other.page.evaluate(() => Object.values(localStorage).join()))
    .toContain("three");
  await other.write("// four");
  await expect(other.page.getByText("Both versions are under Programs")).toBeVisible();
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(code.editor).toHaveText("// three");
  await expect(other.editor).toHaveText("// four");
});

test("with storage full, the screen says so, holds the text, and stores it once there is room", async ({
  code,
  page,
}) => {
  await code.open("#/code/bot");
  await code.write(`// ${"old ".repeat(500)}`);
  await page.getByRole("link", { name: "Your own game" }).click();
  await expect(code.editor).toContainText("Catch the drop");
  await code.write("// short");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        filler = localStorage.filler = filler + "x".repeat(size);
      } catch {
        // It takes a smaller piece, or none.
      }
    }
  });
  await code.write("// longer than there is room for");
  await expect(code.note).toContainText("Save it as a file");

  const warnings = [];
  page.on("dialog", (dialog) => warnings.push(dialog.type()) && dialog.accept());
  await page.reload();
  expect(warnings).toEqual(["beforeunload"]);
  await expect(code.editor).toHaveText("// longer than there is room for");

  await code.button("Programs").click();
  await code.button("Delete My bot").click();
  await expect(code.note).toHaveCount(0);
  expect(await page.evaluate(() => Object.values(localStorage).join().includes("longer"))).toBe(
    true,
  );
});

test("in a sandboxed frame, Save says that it may have failed, and closing still asks", async ({
  page,
  baseURL,
}) => {
  await page.setContent(
    `<iframe sandbox="allow-scripts" src="${baseURL}fizzbox.html#/code/game" width="900" height="600"></iframe>`,
  );
  const code = new CodeScreen(page.frames()[1]);
  await code.editor.fill("// mine");
  await code.button("Save").click();
  await expect(code.page.getByText("the page around this one forbids saving")).toBeVisible();
  const mayClose = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  expect(await code.page.evaluate(mayClose)).toBe(false);
});

test("a link that a chat would break comes with a file", async ({ code, page }) => {
  const text = `// ${Array.from({ length: 300 }, (_, at) => Math.sin(at))}`;
  await code.open(linkToProgram(text));
  await code.button("Copy link").click();
  await expect(page.getByText("a chat may break it")).toBeVisible();
  await expect(code.button("Copy program")).toBeEnabled();
  const arriving = page.waitForEvent("download");
  await code.button("Save as a file").click();
  expect((await arriving).suggestedFilename()).toBe("Sent.js");
});

test("a saved file opens in its own exercise and mode, whatever it defines", async ({
  code,
  live,
  page,
}) => {
  const text =
    "function collides() {}\nconst [x, r] = [1, 2], both = [x < r, x > (r - 1)];\nvar a, bot = () => {};";
  await code.open("#/code/bot");
  await page.getByRole("radio", { name: "Arcade" }).check();
  await code.write(text);
  const file = await code.saved();
  expect(file).toEqual({ name: "My bot.js", text: `${text}\n// Fizzbox exercise: bot, arcade\n` });
  await page.evaluate(() => localStorage.clear());
  await page.getByRole("link", { name: "Build Ball Box" }).click();
  for (const time of [1, 2]) {
    await live.openFile(file.text.replaceAll("\n", "\r\n"), `again.js`);
    await expect(page.getByText("the program from again.js"), `time ${time}`).toBeVisible();
    await expect(page.getByRole("radio", { name: "Arcade" })).toBeChecked();
  }
  expect((await code.saved()).text).toBe(file.text);
  await page.getByRole("link", { name: "Your own game" }).click();
  await expect(code.editor).toContainText("Catch the drop");
  await code.button("Programs").click();
  await expect(listed(page)).toHaveText(["again"]);
});

test("a program that another tab deletes says so, and can be kept", async ({ code, context }) => {
  await code.open("#/code/game");
  await code.write("// mine");
  const other = new CodeScreen(await context.newPage());
  await other.open("#/code/bot");
  await other.button("Programs").click();
  await other.button("Delete My game").click();
  await expect(code.note).toContainText("has been deleted");
  await code.button("Keep it").click();
  await expect(code.note).toHaveCount(0);
  await other.open("#/code/game");
  await expect(other.editor).toHaveText("// mine");
});

test("Enter ends a line though a completion shows, and Ctrl+S saves under Caps Lock", async ({
  code,
  page,
}) => {
  await code.open("#/code/bot");
  await code.write("function bot() {}\nlet vxMost, vx;\nvx = ");
  await page.keyboard.type("-vxM");
  await expect(page.getByRole("option", { name: "vxMost" })).toBeVisible();
  await page.keyboard.press("Backspace");
  // Until then CodeMirror ignores Enter for a list that has just opened.
  await page.evaluate(
    () =>
      (Date.now = (
        (now) => () =>
          now() + 1000
      )(Date.now)),
  );
  await page.keyboard.press("Enter");
  const arriving = page.waitForEvent("download");
  await code.editor.dispatchEvent("keydown", {
    key: "S",
    code: "KeyS",
    ctrlKey: true,
    composed: true,
  });
  expect(readFileSync(await (await arriving).path(), "utf8")).toMatch(/\nvx = -vx\n$/);
});

test("a program in UTF-16 opens", async ({ code, live }) => {
  await code.open("#/code/game");
  await live.openFile(Buffer.from("\ufeff// café", "utf16le"), "powershell.js");
  await expect(code.editor).toHaveText("// café");
});
