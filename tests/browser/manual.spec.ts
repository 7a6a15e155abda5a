/** The manual inside the site. */
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./app.ts";
import { expectNoViolations } from "./axe.ts";

const PAGES = readdirSync("dist/site/manual", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".html"))
  .map((name) => `manual/${name.replaceAll("\\", "/")}`);
const WAYS_IN = ["playing", "teaching", "programming"].map((name) => `manual/${name}.html`);
const PHONE = { width: 390, height: 844 };

const read = (path: string): string => readFileSync(`dist/site/${path}`, "utf8");

test("the site has the users' pages, with its policy and no script", () => {
  const policy = /<meta http-equiv="Content-Security-Policy"[^>]*>/.exec(read("index.html"))[0];
  expect(PAGES).toEqual(expect.arrayContaining([...WAYS_IN, "manual/index.html"]));
  expect(PAGES.filter((path) => path.includes("maintaining"))).toEqual([]);
  expect(PAGES.filter((path) => !read(path).includes(policy))).toEqual([]);
  expect(PAGES.filter((path) => read(path).includes("<script"))).toEqual([]);
});

test("every link of the manual resolves, also under a sub-path", () => {
  const site = "https://school.test/fizzbox/";
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/ (?:href|src)="(?!https:|data:)([^"]*)"/g)]
      .filter(([, link]) => {
        const [file, anchor] = new URL(link, site + page).href.replace(site, "").split("#");
        // The app reads its own fragment.
        if (file === "") return false;
        return !existsSync(`dist/site/${file}`) || (anchor && !read(file).includes(`"${anchor}">`));
      })
      .map(([, link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the teacher's guide links to each experiment by its title, and a link opens the lesson", async ({
  live: { page },
}) => {
  const listed = [...read(WAYS_IN[1]).matchAll(/href="\.\.\/#\/box\?preset=([\w-]+)">([^<]*)/g)];
  const presets = readdirSync("presets")
    .map((file) => [file.replace(".json", ""), JSON.parse(readFileSync(`presets/${file}`, "utf8"))])
    .filter(([, { game }]) => game === "box")
    .map(([name, { title }]) => `${name}: ${title}`);
  expect(listed.map(([, name, title]) => `${name}: ${title}`).sort()).toEqual(presets.sort());

  await page.goto(WAYS_IN[1]);
  await page.getByRole("link", { name: "Boyle's law" }).click();
  await expect(page.getByRole("button", { name: "Hand out" })).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Open Fizzbox" }).click();
  await expect(page.getByRole("heading", { name: "Fizzbox", level: 1 })).toBeVisible();
});

test("on a phone each page fits and shows its pictures, and a wide table scrolls by keyboard", async ({
  page,
}) => {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.setViewportSize(PHONE);
  for (const path of PAGES) {
    await page.goto(path);
    const seen = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      missing: [...document.images].filter((image) => !image.naturalWidth).map(({ alt }) => alt),
    }));
    expect(seen, path).toEqual({ width: PHONE.width, missing: [] });
  }
  expect(complaints).toEqual([]);

  await page.goto("manual/reference/performance.html");
  const table = page.getByRole("group").filter({ hasText: "Worst tick" }).first();
  await table.press("ArrowRight");
  await expect.poll(() => table.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
});

for (const colorScheme of ["light", "dark"] as const) {
  for (const [paths, name] of [
    [WAYS_IN, "the ways in"],
    [PAGES.filter((path) => !WAYS_IN.includes(path)), "the other pages @long"],
  ]) {
    test(`in ${colorScheme}, axe finds nothing in ${name}`, async ({ page }) => {
      await page.setViewportSize(PHONE);
      await page.emulateMedia({ colorScheme });
      for (const path of paths) {
        await page.goto(path);
        await expectNoViolations(page);
      }
    });
  }
}
