/** Puts the users' pages of docs/ into the site, as plain HTML under manual/. */
import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import Slugger from "github-slugger";
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import type { Plugin } from "vite";

/** Where `npm start` serves the app. A link to it works in a clone, and leads to the site's own app here. */
export const LOCAL_APP = "http://127.0.0.1:3499/";

const CONTENTS = "docs/README.md";
const STYLE = "manual/manual.css";
const WAYS_IN = { Play: "playing", Teach: "teaching", Program: "programming" };

/** The site's policy allows pictures only as data. A larger one would hold up its page, so it gets a link. */
const LARGEST_PICTURE = 400_000;
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".gif": "image/gif",
  ".html": "text/html",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** By their paths in the site. */
type Files = Map<string, string | Buffer>;

/** Every page under docs/, by its path in the repository. */
export function docsPages(): string[] {
  return readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll("\\", "/")}`);
}

/**
 * A page as HTML, with the anchors that GitHub gives its headings. micromark escapes any HTML in
 * the text, so each tag is one of its own, in one fixed form that a pattern can match.
 */
export function render(page: string): string {
  const slugger = new Slugger();
  const options = { extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] };
  return micromark(readFileSync(page, "utf8"), options).replace(
    /<(h\d)>(.*)<\/\1>/g,
    (_, tag, title) => `<${tag} id="${slugger.slug(plain(title))}">${title}</${tag}>`,
  );
}

/** Without tags, and without the signs that HTML escapes. */
function plain(html: string): string {
  return html.replace(/<[^>]*>|&\w+;/g, "");
}

function pathInSite(file: string): string {
  if (file === CONTENTS) return "manual/index.html";
  return file.replace(/^docs/, "manual").replace(/\.md$/, ".html");
}

/** Adds a page to `files`, with any picture that it links to. `head` is what it shares with the app. */
function addPage(files: Files, page: string, pages: string[], head: string): void {
  const app = `${posix.relative(posix.dirname(pathInSite(page)), ".")}/`;
  // By way of the app's folder, links also work where a server gives the contents at "/manual".
  const to = (path: string): string => app + path;
  const resolve = (path: string): string => posix.join(posix.dirname(page), path);

  function link(tag: string, href: string, text: string): string {
    if (href.startsWith(LOCAL_APP)) return `<a href="${href.replace(LOCAL_APP, app)}">${text}</a>`;
    if (/^(#|https?:)/.test(href)) return tag;
    const [path, anchor] = href.split(/(?=#)/);
    const file = resolve(path);
    if (pages.includes(file)) return `<a href="${to(pathInSite(file))}${anchor ?? ""}">${text}</a>`;
    // The site lacks this file, so the reader is told where it lies in the source.
    return file.endsWith(plain(text)) ? `<code>${file}</code>` : `${text} (<code>${file}</code>)`;
  }

  function picture(_: string, source: string, alt: string): string {
    const file = resolve(source);
    const bytes = readFileSync(file);
    if (bytes.length <= LARGEST_PICTURE) {
      const data = `data:${TYPES[posix.extname(file)]};base64,${bytes.toString("base64")}`;
      return `<img src="${data}" alt="${alt}" />`;
    }
    files.set(pathInSite(file), bytes);
    const megabytes = (bytes.length / 1e6).toFixed(1);
    return `<a href="${to(pathInSite(file))}">Picture: ${alt} (${megabytes} MB)</a>`;
  }

  // What may scroll sideways takes the focus, so that the arrow keys reach it.
  const body = render(page)
    .replace(/<a href="([^"]*)">([^]*?)<\/a>/g, link)
    .replace(/<img src="([^"]*)" alt="([^"]*)" \/>/g, picture)
    .replaceAll("<table>", '<div class="table" role="group" aria-label="Table" tabindex="0">$&')
    .replaceAll("</table>", "$&</div>")
    .replaceAll("<pre>", '<pre tabindex="0">');

  const ways = Object.entries(WAYS_IN).map(([name, file]) => [name, `docs/${file}.md`]);
  const menu = [...ways, ["Contents", CONTENTS]].map(([name, file]) => {
    const current = file === page ? ' aria-current="page"' : "";
    return `<a href="${to(pathInSite(file))}"${current}>${name}</a>`;
  });
  const title = /<h1.*<\/h1>/.exec(body)?.[0].replace(/<[^>]*>/g, "");
  files.set(
    pathInSite(page),
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
${head}
<title>${title} · Fizzbox</title>
<link rel="stylesheet" href="${to(STYLE)}" />
</head>
<body>
<nav aria-label="Manual"><a href="${app}">Open Fizzbox</a> ${menu.join(" ")}</nav>
<main>
${body}</main>
</body>
</html>
`,
  );
}

/** The manual takes its Content-Security-Policy and its icon from `appPage`, the app's HTML. */
function manualFiles(appPage: string): Files {
  const head = appPage.match(/<meta\s+http-equiv[^>]*>|<link\s+rel="icon"[^>]*"data:[^>]*>/g) ?? [];
  const files: Files = new Map([[STYLE, readFileSync("scripts/manual.css")]]);
  const pages = docsPages().filter((page) => !page.startsWith("docs/maintaining/"));
  for (const page of pages) addPage(files, page, pages, head.join("\n"));
  return files;
}

export const manual: Plugin = {
  name: "manual",
  enforce: "post",
  generateBundle(_, bundle) {
    const appPage = bundle["index.html"];
    if (appPage?.type !== "asset") this.error("the manual needs the app's index.html");
    for (const [fileName, source] of manualFiles(String(appPage.source))) {
      this.emitFile({ type: "asset", fileName, source });
    }
  },
  configureServer({ middlewares }) {
    middlewares.use("/manual", ({ url = "/" }, response, next) => {
      const path = `manual${url.split("?")[0].replace(/\/$/, "/index.html")}`;
      const file = manualFiles(readFileSync("src/app/index.html", "utf8")).get(path);
      if (file === undefined) return next();
      response.setHeader("Content-Type", TYPES[posix.extname(path)]).end(file);
    });
  },
};
