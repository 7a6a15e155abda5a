/** The service worker, in the engines that the other browser tests do not use. */
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Host } from "../browser/host.ts";
import { test } from "../cli/fizzbox.ts";
import { BROWSERS, EDITOR, startVisitor } from "./visitor.ts";

test.for(Object.keys(BROWSERS))(
  "in %s, a tab outlives a deploy, and the new version opens with no network",
  async (name, { folder }) => {
    const host = new Host(join(folder.path, "site"));
    await host.start();
    onTestFinished(() => host.stop());
    const { browser, see, click, visit } = await startVisitor(name, folder);
    const worker = "ownerDocument.defaultView.navigator.serviceWorker.controller";

    await visit(host.address);
    await see("body", `${worker}?.state`).toBe("activated");
    await host.deploy("second");
    await browser.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
    await see(".update").toContain("A new version is ready.");
    await browser.evaluate('location.hash = "#/box?preset=head-on"');
    await see("[data-step]").toContain("The collision is elastic.");
    await browser.evaluate('location.hash = "#/code"');
    await see(...EDITOR).toContain("Build Ball Box");

    host.stop();
    await click("Home");
    await see(".update").toContain("Update");
    await click("Update");
    await see("#second .home").toContain("Fizzbox");
    await browser.evaluate('location.hash = "#/box?preset=head-on"');
    await see("[data-step]").toContain("The second question");
  },
);
