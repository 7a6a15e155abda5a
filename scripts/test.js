/** Runs the unit tests, then the browser tests. */
import { provideChromium } from "./steps/browsers.js";
import { runTool } from "./steps/programs.js";

process.env.FIZZBOX_CHROMIUM = provideChromium();
console.error(`The browser tests use ${process.env.FIZZBOX_CHROMIUM}`);
runTool("vitest", ["run"]);
runTool("playwright", ["test"]);
