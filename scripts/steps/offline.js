/** Makes a built site one that installs, and works offline. It comes last, as it lists every file. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../../src/app/offline", import.meta.url));

/** The manual's films are large, the library is for other pages, and hosts hide dot files. */
const NOT_KEPT = /\.gif$|^(fizzbox.*|service-worker)\.js$|(^|\/)\./;

/**
 * @param {string} site The folder.
 * @returns {void}
 */
export function addManifest(site) {
  const manifest = JSON.parse(readFileSync(join(SOURCE, "manifest.json"), "utf8"));
  for (const icon of manifest.icons) icon.src = asData(icon.src);
  writeFileSync(join(site, "manifest.json"), JSON.stringify(manifest));
  const links = `<link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="${asData("icons/apple.png")}" />`;
  editPage(site, (html) => html.replace("</head>", `  ${links}\n  </head>`));
}

/**
 * The site's policy allows images only as data.
 * @param {string} icon
 * @returns {string}
 */
function asData(icon) {
  return `data:image/png;base64,${readFileSync(join(SOURCE, icon), "base64")}`;
}

/**
 * Writes the site's version into its page, and builds the service worker that keeps that version.
 * @param {string} site The folder.
 * @returns {Promise<void>}
 */
export async function addServiceWorker(site) {
  const files = JSON.stringify(hashesOfFiles(site));
  const version = createHash("sha256").update(files).digest("hex").slice(0, 12);
  editPage(site, (html) =>
    html.replace(/<html( data-version="\w+")?/, `<html data-version="${version}"`),
  );
  const { build } = await import("vite");
  await build({
    configFile: false,
    logLevel: "warn",
    define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(hashesOfFiles(site)) },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(SOURCE, "service-worker.ts"),
        output: { format: "iife", entryFileNames: "[name].js" },
      },
    },
  });
}

/**
 * By path, in the form that `fetch` checks.
 * @param {string} site
 * @returns {Record<string, string>}
 */
function hashesOfFiles(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !NOT_KEPT.test(path) && statSync(join(site, path)).isFile());
  return Object.fromEntries(
    paths.sort().map((path) => {
      const hash = createHash("sha256").update(readFileSync(join(site, path)));
      return [path, `sha256-${hash.digest("base64")}`];
    }),
  );
}

/**
 * @param {string} site
 * @param {(html: string) => string} edit
 * @returns {void}
 */
function editPage(site, edit) {
  const page = join(site, "index.html");
  writeFileSync(page, edit(readFileSync(page, "utf8")));
}
