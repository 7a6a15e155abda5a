/**
 * Firefox and WebKit behind the same few actions. Each starts with a fresh profile in `folder`, and
 * ends with the test. Clicks and keys are real ones.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { onTestFinished, vi } from "vitest";
import { need } from "../package/browser.ts";

export const PATIENTLY = { timeout: 60_000, interval: 100 };
const WINDOW = { width: 1366, height: 768 };

export async function startFirefox(folder) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: need("firefox-esr", "firefox"),
    defaultViewport: WINDOW,
    timeout: 120_000,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    type: (selector, text) => page.type(selector, text),
    click: (xpath) => page.click(`xpath/${xpath}`),
    chooseFile: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    /** Does `act`, and returns the path of the file that it saves as `name`. */
    async download(act, name) {
      const path = join(folder, name);
      await act();
      await vi.waitUntil(() => existsSync(path) && readFileSync(path).length > 0, PATIENTLY);
      return path;
    },
  };
}

/** No driver library speaks to Debian's WebKit, so this is the W3C WebDriver protocol itself. */
export async function startWebKit(folder) {
  const send = await startWebDriver(folder);
  const evaluate = (expression) =>
    send("execute/sync", { script: `return ${expression}`, args: [] });
  const find = async (using, value) => Object.values(await send("element", { using, value }))[0];
  await send("window/rect", WINDOW);
  return {
    goto: (url) => send("url", { url }),
    evaluate,
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    type: async (selector, text) =>
      send(`element/${await find("css selector", selector)}/value`, { text }),
    click: async (xpath) => send(`element/${await find("xpath", xpath)}/click`, {}),
    chooseFile: async (text) =>
      send(`element/${await find("css selector", "input[type=file]")}/value`, { text }),
    /** WebDriver cannot answer this browser's Save dialog, so the file is taken just before it. */
    async download(act, name) {
      await evaluate(`void (() => {
        URL.createObjectURL = (blob) => ((window.offered = blob), "blob:");
        HTMLAnchorElement.prototype.click = function () { window.saved = { [this.download]: offered } };
      })()`);
      await act();
      const text = await vi.waitUntil(
        () => evaluate(`window.saved?.["${name}"].text()`),
        PATIENTLY,
      );
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    },
  };
}

/** Returns a function that sends a command to a new session. */
async function startWebDriver(home) {
  const port = await freePort();
  const driver = spawn(
    need("xvfb-run"),
    ["--auto-servernum", need("WebKitWebDriver"), `--port=${port}`],
    {
      env: { ...process.env, HOME: home, TMPDIR: home },
      stdio: "ignore",
      // A process group of its own, so that the display, the driver and the browser end together.
      detached: true,
    },
  );
  const exited = once(driver, "exit");
  onTestFinished(async () => {
    process.kill(-driver.pid);
    await exited;
  });

  const origin = `http://127.0.0.1:${port}`;
  async function post(path, body) {
    const response = await fetch(`${origin}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`${origin}/status`), PATIENTLY);
  const { sessionId } = await post("session", { capabilities: {} });
  return (command, body) => post(`session/${sessionId}/${command}`, body);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
