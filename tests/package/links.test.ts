/** The links between the pages of the manual, as they are read in the repository. */
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { LOCAL_APP, docsPages, render } from "../../scripts/manual.ts";
import { DEFAULT_PORT } from "../../src/cli/server.ts";

const PAGES = ["README.md", "CHANGELOG.md", ...docsPages()];
const HTML = new Map(PAGES.map((page) => [page, render(page)]));

function linksIn(page: string): { file: string; anchor?: string }[] {
  const links = HTML.get(page).matchAll(/<(?:a href|img src)="(?!https?:)([^"#]*)(?:#([^"]*))?"/g);
  return [...links].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

test.for(PAGES)("the links in %s lead somewhere", (page) => {
  const broken = linksIn(page).filter(
    ({ file, anchor }) =>
      !existsSync(file) || (anchor && !HTML.get(file)?.includes(` id="${anchor}">`)),
  );
  expect(broken).toEqual([]);
});

test("each page is listed in the contents, or for maintainers in their first page", () => {
  const lists = ["docs/README.md", "docs/maintaining/architecture.md"];
  const listed = [...lists, ...lists.flatMap(linksIn).map(({ file }) => file)];
  expect(docsPages().filter((page) => !listed.includes(page))).toEqual([]);
});

test("each page that the code names exists", () => {
  const sources = ["src", "scripts", "tests"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const named = [...sources, "eslint.config.js", "bench/report.ts"]
    .filter((file) => /\.(js|tsx?)$/.test(file))
    .flatMap((file) => readFileSync(file, "utf8").match(/docs\/[\w/-]+\.md/g) ?? []);
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});

test("links into the app go to where `npm start` serves it", () => {
  expect(new URL(LOCAL_APP).port).toBe(String(DEFAULT_PORT));
});
