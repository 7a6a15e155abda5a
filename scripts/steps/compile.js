import { appendFileSync, chmodSync, existsSync, readFileSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fingerprint } from "./fingerprint.js";
import { repairBundler } from "./install.js";
import { KERNEL_BUILD, buildKernel } from "./kernel.js";
import { addManifest, addServiceWorker } from "./offline.js";
import { TO_STDERR, runTool } from "./programs.js";

const SOURCES = [
  "src",
  "presets",
  "docs",
  "scripts",
  "package.json",
  "tsconfig.json",
  "vite.config.ts",
];
const FINGERPRINT_FILE = "dist/.fingerprint";

// Zod's declarations name the type URL, which a project with neither DOM nor Node types lacks.
// Where there is one, an empty interface adds nothing to it.
const URL_TYPE = "declare global {\n    interface URL {}\n}\n";

/**
 * Builds the library, the command and the JSON Schema into dist/.
 * @returns {Promise<void>}
 */
export async function buildLibrary() {
  rmSync(FINGERPRINT_FILE, { force: true });
  await buildKernel();
  runTool("tsc", ["--project", "scripts/tsconfig.build.json"], TO_STDERR);
  appendFileSync("dist/index.d.ts", URL_TYPE);
  chmodSync("dist/cli/main.js", 0o755);
  const { scenarioJsonSchema } = await import(pathToFileURL("dist/run/json-schema.js").href);
  writeFileSync("dist/scenario.schema.json", `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
}

/**
 * Builds all of dist/ afresh: the library, the site, the site as one file, the modules beside it,
 * and the command's sandbox.
 * @returns {Promise<void>}
 */
export async function buildAll() {
  repairBundler();
  console.error("Building Fizzbox…");
  const built = wanted();
  rmSync("dist", { recursive: true, force: true });
  await buildLibrary();
  for (const mode of ["production", "single", "fizzbox", "fizzbox-classic", "sandbox"]) {
    runTool("vite", ["build", "--logLevel", "warn", "--mode", mode], TO_STDERR);
  }
  addManifest("dist/site");
  await addServiceWorker("dist/site");
  writeFileSync(FINGERPRINT_FILE, built);
}

/**
 * Whether dist/ is a whole build of the sources as they are now.
 * @returns {boolean}
 */
export function isBuilt() {
  return existsSync(FINGERPRINT_FILE) && readFileSync(FINGERPRINT_FILE, "utf8") === wanted();
}

/** @returns {string} */
function wanted() {
  return `${KERNEL_BUILD} ${fingerprint(SOURCES)}`;
}
