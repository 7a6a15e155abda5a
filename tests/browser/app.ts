/** The page as the tests handle it: on a clock that only they move. */
import { test as base, expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { start } from "../../dist/index.js";

export { expect };

export const CALM = { game: "fireballs", settings: { spawnRate: 0 } };
export const EMPTY_BOX = { game: "box", settings: { balls: [] } };
export const GRAPHICS_CARD = "ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11)";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function linkTo(scenario) {
  return `#/${scenario.game}?s=${deflateSync(JSON.stringify(scenario)).toString("base64url")}`;
}

export function fizzbox(...args) {
  return spawnSync(process.execPath, ["dist/cli/main.js", ...args], { encoding: "utf8" });
}

export class App {
  constructor(page) {
    this.page = page;
    this.field = page.locator("[data-field]");
  }

  async freezeClock() {
    await this.page.clock.install({ time: "2027-03-14T09:00:00Z" });
    await this.page.clock.pauseAt("2027-03-14T10:00:00Z");
    this.frozen = true;
  }

  /** The page picks its painter by this name, whatever really runs its WebGL. */
  async nameRenderer(name) {
    await this.page.addInitScript((name) => {
      const UNMASKED_RENDERER = 0x9246;
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (key) {
        return key === UNMASKED_RENDERER ? name : getParameter.call(this, key);
      };
    }, name);
  }

  /** Opens an address or a scenario, and waits for its first picture. */
  async open(target) {
    await this.page.goto(typeof target === "string" ? target : linkTo(target));
    await expect(this.field).toBeVisible();
    await expect(this.page.locator(".loading")).toHaveCount(0);
    if (this.frozen) await this.page.clock.runFor(32);
  }

  /** Lets real time pass, in screen frames far enough apart to be quick. */
  async wait(seconds) {
    for (let left = 1000 * seconds; left > 0; left -= 200) {
      await this.page.clock.fastForward(Math.min(left, 200));
    }
  }

  stat(name) {
    return this.page.locator(`[data-stat="${name}"]`);
  }

  async number(name) {
    return Number(await this.stat(name).textContent());
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Where a point of the field is on the page, given as shares of the field from its top left. */
  async at(across, down) {
    const { x, y, width, height } = await this.field.boundingBox();
    return [x + across * width, y + down * height];
  }

  async size() {
    const { width, height } = await this.field.boundingBox();
    return [width, height];
  }

  /** The colour of the 2D canvas at such a point. */
  pixel(across, down) {
    return this.page.locator("[data-field] .front").evaluate(
      (canvas, [x, y]) => [
        ...canvas
          .getContext("2d")
          .getImageData(x * canvas.width, y * canvas.height, 1, 1)
          .data.slice(0, 3),
      ],
      [across, down],
    );
  }

  /** How many pixels of the 2D canvas have exactly this colour. */
  countPixels(color) {
    return this.page.locator("[data-field] .front").evaluate((canvas, [red, green, blue]) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter(
        (value, at) =>
          at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue,
      ).length;
    }, color);
  }

  /** Presses a button without moving the pointer, and returns the path of the file that it gives. */
  async download(name) {
    const arriving = this.page.waitForEvent("download");
    await this.page.locator("button", { hasText: name }).first().dispatchEvent("click");
    return (await arriving).path();
  }

  async saved() {
    return JSON.parse(readFileSync(await this.download("Save"), "utf8"));
  }

  /** The game's state, by way of a saved file and the library. */
  async state() {
    const saved = await this.saved();
    const run = start(saved);
    run.step(saved.ticks);
    expect(run.hash()).toBe(saved.hash);
    return run.state();
  }

  async openFile(text, name = "mine.json") {
    await this.page
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  }

  /** Opens the set-up panel, and unfolds each of its sections. */
  async openSetUp() {
    const button = this.button("Set-up");
    if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
    await expect(this.page.getByRole("region", { name: "Set-up" })).toBeVisible();
    await this.page
      .locator("details.section")
      .evaluateAll((sections) => sections.forEach((section) => (section.open = true)));
  }

  async fill(label, value) {
    const control = this.page.getByLabel(label, { exact: true });
    await control.fill(value);
    await control.press("Enter");
  }
}

export const test = base.extend({
  /** On the real clock. Any uncaught error in the page fails the test. */
  live: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new App(page));
    expect(errors).toEqual([]);
  },
  app: async ({ live }, use) => {
    await live.freezeClock();
    await use(live);
  },
});

/** Each finger is an [x, y], or an [x, y, id]. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y, id = 0]) => ({ x, y, id })),
    });
}

export async function swipe(touch, [x, y], [toX, toY]) {
  await touch("touchStart", [x, y]);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", [x + share * (toX - x), y + share * (toY - y)]);
  }
  await touch("touchEnd");
}

/** The Content-Security-Policy that the manual gives for the site. */
export function policyInManual() {
  return /`(default-src[^`]*)`/.exec(readFileSync("docs/how-to/hosting.md", "utf8"))[1];
}
