#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { FizzboxError } from "../core/error.ts";
import { addPlay } from "./commands/play.ts";
import { addPresets } from "./commands/presets.ts";
import { addRender } from "./commands/render.ts";
import { addRun } from "./commands/run.ts";
import { addSweep } from "./commands/sweep.ts";
import { addVerify } from "./commands/verify.ts";
import { EXIT, explain } from "./failure.ts";
import { examples, SCENARIO_HELP } from "./options.ts";
import { clearProgress, complain, tell } from "./output/terminal.ts";

const EXIT_HELP = "Exit codes: 0 fine, 1 a replay does not match, 2 bad input or a limit reached.";

// No file is ever half-written under a name, so the process is free to end at any moment.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  complain(explain(error, "cannot write the output").message);
  process.exit(EXIT.badInput);
});
process.stderr.on("error", () => process.exit());
process.on("exit", clearProgress);

const { version } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);

const program = new Command("fizzbox")
  .description("Play, replay, measure and draw Ball Box and Fireballs.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => text.trimEnd().split("\n").forEach(tell) })
  .addHelpText("after", `\nSCENARIO is ${SCENARIO_HELP}.\n${EXIT_HELP}`)
  .addHelpText("after", examples("fizzbox", "fizzbox run gas --seconds 10", "fizzbox help sweep"));
for (const add of [addPlay, addRun, addSweep, addVerify, addRender, addPresets]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof FizzboxError) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander ends --help and --version by throwing too.
  if (!(error instanceof CommanderError && error.exitCode === 0)) process.exitCode = EXIT.badInput;
}
