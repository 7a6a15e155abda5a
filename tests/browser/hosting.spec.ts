/** The page where a school puts it: in a locked-down frame, or on plain http. */
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, fizzbox, linkTo, test as base } from "./app.ts";

/** To the browser, unlike 127.0.0.1, this name is no secure context. */
const HOST = "classroom.test";

const test = base.extend({
  serviceWorkers: "allow",
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [
          ...launchOptions.args,
          `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
          "--no-proxy-server",
        ],
      }),
    { scope: "worker" },
  ],
  /** A static host that sends no special header. */
  // eslint-disable-next-line no-empty-pattern
  plainSite: async ({}, use) => {
    const server = createServer(sirv("dist/site"));
    await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
    await use(`http://${HOST}:${server.address().port}/`);
    server.close();
  },
});

test("over plain http, a link is copied and opens", async ({ live, page, plainSite }) => {
  await live.open(`${plainSite}#/box?preset=cradle`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await live.button("Copy link").click();
  await live.button("Copy recording").click();
  await expect(page.getByText("Copied.")).toBeVisible();

  await page.goto("about:blank");
  await page.setContent("<input autofocus>");
  await page.locator("input").press("ControlOrMeta+v");
  const link = await page.locator("input").inputValue();
  expect(link).toContain(`${plainSite}#/box?s=`);
  expect(fizzbox("verify", link).status).toBe(0);
  await live.open(link);
  await expect(page.getByRole("heading", { name: /cradle/i }).first()).toBeVisible();
});

/** Enough balls to be run in a worker. */
const CROWD = { game: "box", settings: { radius: 1, colors: { red: { count: 20_000 } } } };

for (const [path, sandbox] of [
  ["", "allow-scripts allow-same-origin"],
  ["fizzbox.html", "allow-scripts"],
]) {
  test(`/${path} plays in a frame with sandbox="${sandbox}"`, async ({ live, baseURL }) => {
    for (const [fragment, reds] of [
      ["#/box?preset=cradle", null],
      [linkTo(CROWD), 20_000],
    ]) {
      const source = `${baseURL}${path}?embed${fragment}`;
      await live.page.setContent(
        `<iframe sandbox="${sandbox}" src="${source}" width="820" height="600"></iframe>`,
      );
      const frame = live.page.frameLocator("iframe");
      const stat = frame.locator('[data-stat="red"]');
      await expect(frame.getByRole("slider")).toHaveValue(/\d\d/);
      if (!reds) await frame.getByRole("button", { name: "Add balls" }).click();
      const count = async () => Number((await stat.textContent()).replace(/\D/g, ""));
      const before = reds ?? (await count());
      await frame.getByRole("button", { name: "Add red" }).click();
      await expect.poll(count).toBe(before + 1);
      await frame.getByRole("button", { name: "Restart" }).click();
      await expect.poll(count).toBe(before);
    }
  });
}
