/** Benchmarks the built library. The peers are a package of their own, so users never get them. */
import { buildLibrary, isBuilt } from "./steps/compile.js";
import { installIfMissing } from "./steps/install.js";
import { ASIDE, runNpm } from "./steps/programs.js";

installIfMissing();
if (!isBuilt()) await buildLibrary();
runNpm(["--prefix", "bench", "ci", "--include=dev"], ASIDE);
runNpm(["--prefix", "bench", "start", "--", ...process.argv.slice(2)]);
