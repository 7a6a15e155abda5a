import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { manual } from "./scripts/manual.ts";
import { OLDEST_BROWSERS } from "./scripts/oldest-browsers.js";
import { buildKernel, KERNEL } from "./scripts/steps/kernel.js";
import { withoutKey } from "./src/run/lesson.ts";

/** Newer syntax and CSS are rewritten for these. Safari on a phone needs prefixes of its own. */
const target = Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map(
  ([browser, version]) => browser + version,
);

/** Lets the built page load its own files and nothing else. */
function contentSecurityPolicy(own: string): Plugin {
  const content = `default-src ${own} 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src data:; base-uri 'none'; form-action 'none'`;
  const tag = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: (html) => html.replace("<title>", `${tag}\n    <title>`),
  };
}

/** uPlot throws as it loads where the browser's language is "C", as on some Linux. We spell its numbers anyway. */
const fixedPlotLanguage: Plugin = {
  name: "fixed-plot-language",
  transform: (code, path) =>
    path.endsWith("uPlot.esm.js") ? code.replace("nav.language", '"en-US"') : undefined,
};

/** No module imports the kernel's sources, so the server must be told to watch them. */
const freshKernel: Plugin = {
  name: "fresh-kernel",
  async configureServer({ watcher, ws }) {
    await buildKernel();
    watcher.add(resolve(KERNEL)).on("change", () => {
      buildKernel().catch(({ message }) => ws.send({ type: "error", err: { message, stack: "" } }));
    });
  },
};

/** Puts the one-file page beside the site's `index.html`, and not over it. */
const nameSingleFile: Plugin = {
  name: "name-single-file",
  enforce: "post",
  generateBundle(_, bundle) {
    const page = bundle["index.html"];
    delete bundle["index.html"];
    if (page.type === "asset") {
      this.emitFile({ type: "asset", fileName: "fizzbox.html", source: page.source });
    }
  },
};

/**
 * Takes the presets' answers out of the scripts, which pupils get. The site has them in a file of
 * their own, and a file for each lesson, so that a player loads none. A page with no site around it
 * keeps the lessons, and has the answers in an element, which "Save as a page" leaves out.
 */
function presetLessons(inPage: boolean): Plugin {
  const name = "answer-keys";
  const lessons = readdirSync("presets").flatMap((file) => {
    const { lesson } = JSON.parse(readFileSync(`presets/${file}`, "utf8"));
    return lesson ? [[file.replace(".json", ""), lesson]] : [];
  });
  const source = JSON.stringify(Object.fromEntries(lessons)).replaceAll("<", "\\u003c");
  const element = {
    tag: "script",
    attrs: { id: name, type: "application/json" },
    children: source,
  };
  return {
    name: "preset-lessons",
    enforce: "pre",
    transform(text, path) {
      if (!/presets\/[^/]+\.json$/.test(path)) return undefined;
      const { lesson, ...rest } = withoutKey(JSON.parse(text));
      return JSON.stringify(
        lesson && !inPage ? { ...rest, hasLessonFile: true } : { ...rest, lesson },
      );
    },
    transformIndexHtml: () => (inPage ? [{ ...element, injectTo: "body" }] : []),
    generateBundle() {
      if (inPage) return;
      this.emitFile({ type: "asset", fileName: `${name}.json`, source });
      for (const [preset, lesson] of lessons) {
        const source = JSON.stringify(withoutKey({ lesson }).lesson);
        this.emitFile({ type: "asset", fileName: `lessons/${preset}.json`, source });
      }
    },
  };
}

/** The library's entries, by the name of the file that a plain page imports. Each is a mode. */
const MODULES: Record<string, string> = {
  fizzbox: "src/index.ts",
  "fizzbox-classic": "src/games/box/classic/index.ts",
};

/** What several screens share would otherwise become a dozen tiny scripts. */
const SHARED_SCRIPTS = [
  { name: "start", tags: ["$initial" as const] },
  {
    name: "shell",
    // With what the home screen backs up, and so needs without the screens that it belongs to.
    test: /src.(app.shell|app.ui|core)|playback.effects|field-readings|counts-table|run.timeline|lucide-preact|(classwork|notebook).stored/,
    minShareCount: 2,
  },
  { name: "fireballs", test: /src.(games|app).fireballs/, minShareCount: 2 },
  { name: "classwork", test: /src.app.classwork/, minShareCount: 2 },
  {
    name: "programs",
    test: /src.(app.code|sandbox|lesson.(assignment|trial)|run.decode-text)/,
    minShareCount: 2,
  },
  { name: "box", test: /src.(games.box|analysis|lesson|app.box|app.lab)/, minShareCount: 2 },
];

/** The interpreter, and its `structuredClone`. */
const assetsInclude = ["**/*.{wasm,so}"];

export default defineConfig(({ mode, command }) => {
  if (Object.hasOwn(MODULES, mode)) {
    const lib = { entry: MODULES[mode], formats: ["es" as const], fileName: mode };
    return { build: { target, lib, outDir: "dist/site", emptyOutDir: false } };
  }
  if (mode === "sandbox") {
    // The page's own sandbox as one file, so that the command confines a program just as the page does.
    const build = { ssr: "src/cli/sandbox-worker.ts", outDir: "dist/cli", emptyOutDir: false };
    return { assetsInclude, ssr: { noExternal: true }, build: { ...build, minify: true } };
  }
  const single = mode === "single";
  return {
    assetsInclude,
    // The interpreter's library needs some such symbol, and Safari has none.
    define: { "Symbol.dispose": '"@@dispose"' },
    root: "src/app",
    base: "./",
    // A page opened from file:// may not start a worker from a second file.
    resolve: { alias: single ? [{ find: /\?worker$/, replacement: "?worker&inline" }] : [] },
    plugins: [
      contentSecurityPolicy(single ? "'unsafe-inline' blob:" : "'self'"),
      fixedPlotLanguage,
      freshKernel,
      presetLessons(single || command === "serve"),
      single ? [viteSingleFile(), nameSingleFile] : manual,
    ],
    // A worker takes a few helpers from modules that also build schemas, which it has no use for.
    worker: { rolldownOptions: { treeshake: { moduleSideEffects: false } } },
    build: {
      target,
      outDir: "../../dist/site",
      emptyOutDir: !single,
      // A style sheet that once failed to load would not be asked for again.
      cssCodeSplit: false,
      // The code screen is large, and loads only on use.
      chunkSizeWarningLimit: 700,
      modulePreload: { polyfill: false },
      rolldownOptions: single ? {} : { output: { codeSplitting: { groups: SHARED_SCRIPTS } } },
    },
  };
});
