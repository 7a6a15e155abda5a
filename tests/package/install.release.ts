import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { provideChromium } from "../../scripts/steps/browsers.js";
import { start } from "../../src/index.ts";
import { expectRefusal, launch, ROOT } from "../cli/fizzbox.ts";
import { bundle, evaluateIn } from "./browser.ts";
import { copyCheckout, makeProject, run, SOURCES } from "./project.ts";

const reference = start({ game: "box", seed: 3 });
reference.step(300);

const BOTH_ENTRIES = `
import { start } from "fizzbox";
import { handleKeyboard, makeBallWorld } from "fizzbox/classic";
const run = start({ game: "box", seed: 3 });
run.step(300);
export const result = [run.hash(), handleKeyboard(makeBallWorld(), "r").reds.length];
`;
const RESULT = [reference.hash(), 21];

/** Each expected error would be missing if a type had decayed to `any`. */
const TYPED_USE = `${BOTH_ENTRIES}
export const reds: number = run.state().counts.red;
// @ts-expect-error
start({ game: "box", settings: { radius: "large" } });
// @ts-expect-error
run.input({ type: "add", color: "mauve" });
// @ts-expect-error
start({ game: "fireballs" }).state().balls;
// @ts-expect-error
makeBallWorld().reds.pop();
`;

describe.for(Object.keys(SOURCES))("installed from %s", (source) => {
  let project;
  beforeAll(() => void (project = makeProject(source)));
  afterAll(() => project?.remove());

  test("the command runs, has its presets and renders", () => {
    const { hash } = JSON.parse(
      project.run(project.command, ..."run plain --seed 3 --ticks 300 --json".split(" ")),
    );
    expect(hash).toBe(reference.hash());
    project.run(project.command, ..."render box --ticks 6 -o out.gif".split(" "));
    expect(readFileSync(join(project.path, "out.gif"), "latin1")).toMatch(/^GIF89a[^]+;$/);
  });

  test("the command serves the page, its script and the one-file page", async () => {
    const url = await launch([project.command, "--no-open", "--port", "0"], project.path).firstLine;
    const [, script] = (await (await fetch(url)).text()).match(/<script[^>]* src="([^"]+)"/);
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toMatch("javascript");
    expect((await fetch(new URL("fizzbox.html", url))).status).toBe(200);
  });

  test("both entries work in Node", () => {
    project.write("node.js", `${BOTH_ENTRIES} console.log(JSON.stringify(result));`);
    expect(JSON.parse(project.run("node", "node.js"))).toEqual(RESULT);
  });

  test("both entries work in a browser bundle", async () => {
    project.write("page.js", BOTH_ENTRIES);
    const script = `${await bundle(join(project.path, "page.js"))}; bundled.result`;
    expect(await evaluateIn("chrome", provideChromium(), script)).toEqual(RESULT);
  });

  test("the JSON Schema is exported", () => {
    const title = 'require("fizzbox/scenario.schema.json").title';
    expect(project.run("node", "--print", title)).toBe("Fizzbox scenario\n");
  });

  test.for([
    ["nodenext", "nodenext", "es2022", TYPED_USE],
    ["bundler", "esnext", "es2022", TYPED_USE],
    ["bundler", "esnext", "es2022,dom", TYPED_USE],
    ["nodenext", "nodenext", "es2022", 'export * from "fizzbox/classic";'],
  ])(
    "the types check under %s, as %s, with only %s (%#)",
    ([moduleResolution, module, lib, code]) => {
      const strictly = { strict: true, skipLibCheck: false, noEmit: true, types: [] };
      const compilerOptions = { ...strictly, module, moduleResolution, lib: lib.split(",") };
      project.write("typed.ts", code);
      project.write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
      expect(project.run("node", join(ROOT, "node_modules/typescript/bin/tsc"))).toBe("");
    },
  );

  test("publint finds nothing, and no source or test is shipped", async () => {
    const pkgDir = join(project.path, "node_modules/fizzbox");
    expect((await publint({ pkgDir, pack: false })).messages).toEqual([]);
    expect(readdirSync(pkgDir).sort().join(" ")).toBe(
      "CHANGELOG.md LICENSE README.md dist docs examples package.json presets",
    );
    expect(readdirSync(join(pkgDir, "docs"))).toContain("reference");
    expect(readdirSync(join(pkgDir, "docs"))).not.toContain("maintaining");
  });
});

test("without the optional canvas, only render is refused", async () => {
  const project = makeProject("npm pack", "--omit=optional");
  onTestFinished(project.remove);
  expect(project.run(project.command, "run", "box")).toMatch(/^game +box/);
  const rendered = await launch([project.command, "render", "box", "-o", "out.png"], project.path);
  expectRefusal(rendered, "needs the optional package @napi-rs/canvas");
});

test("npm start recovers from an install that was made under another Node", () => {
  const checkout = mkdtempSync(join(tmpdir(), "fizzbox-"));
  onTestFinished(() => rmSync(checkout, { recursive: true, force: true }));
  copyCheckout(checkout);
  // A Node that is too old leaves out the bundler's native part, which is optional.
  run(
    checkout,
    "npm",
    "ci",
    "--include=dev",
    "--omit=optional",
    "--ignore-scripts",
    "--prefer-offline",
  );
  expect(run(checkout, "npm", "start", "-s", "--", "run", "box")).toMatch(/^game +box/);
});
