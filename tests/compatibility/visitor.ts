/** Each browser with each form of the page, and what a journey does there. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { ROOT } from "../cli/fizzbox.ts";
import { PATIENTLY, startFirefox, startWebKit } from "./drivers.ts";

export const SITES = {
  "the site": (fizzbox) => fizzbox("play --no-open --port 0").firstLine,
  "the offline file": () => pathToFileURL(join(ROOT, "dist/site/fizzbox.html")).href,
};
export const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };

export const PAIRS = Object.keys(BROWSERS).flatMap((name) =>
  Object.keys(SITES).map((site) => [name, site]),
);

/** The program's text is in the editor's shadow root. */
export const EDITOR = [".code-editor", 'shadowRoot?.querySelector(".cm-content")?.textContent'];

export async function startVisitor(name, folder) {
  const browser = await BROWSERS[name](folder.path);
  const read = (selector, property = "textContent") =>
    browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.${property} ?? ""`);
  return {
    browser,
    read,
    see: (selector, property) => expect.poll(() => read(selector, property), PATIENTLY),
    click: (label) => browser.click(`//button[normalize-space()="${label}"]`),
    async visit(url) {
      await browser.goto("about:blank");
      await browser.goto(url);
    },
  };
}
