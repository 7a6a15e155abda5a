/** Benchmarks the build. The peers are a package of their own, so users never get them. */
import { buildAll, isBuilt } from "./steps/compile.js";
import { installIfMissing } from "./steps/install.js";
import { ASIDE, runNpm } from "./steps/programs.js";

installIfMissing();
if (!isBuilt()) await buildAll();
runNpm(["--prefix", "bench", "ci", "--include=dev"], ASIDE);
runNpm(["--prefix", "bench", "start", "--", ...process.argv.slice(2)]);
