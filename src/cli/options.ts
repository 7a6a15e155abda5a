/** The options that several commands share. */
import { Option, type Command } from "commander";
import { FizzboxError, spell } from "../core/error.ts";
import { SEED } from "../schema/seed.ts";
import { readValue } from "../schema/read-value.ts";
import { number, type NumberSetting } from "../schema/setting.ts";
import { MAX_TICKS, TICKS_PER_SECOND } from "../core/time.ts";
import { TICK, type SavedScenario } from "../run/format.ts";
import { onlyWith } from "./errors.ts";

export const SCENARIO_HELP = "a file, - for stdin, a link, a preset's name, box or fireballs";
export const SECONDS = { min: 0, max: MAX_TICKS / TICKS_PER_SECOND };
const DEFAULT_SECONDS = 60;

type NumberRange = Pick<NumberSetting, "min" | "max" | "whole">;

export interface OverrideOptions {
  seed?: number;
  set?: string[];
}

export interface RunningOptions extends OverrideOptions {
  ticks?: number;
  seconds?: number;
  units?: boolean;
  measure?: string[];
  settle?: number;
  average?: number;
}

export function addOverrideOptions(command: Command): Command {
  return command
    .addOption(numberOption("--seed <n>", "use this seed in place of the scenario's", SEED))
    .addOption(
      repeatableOption("--set <path=value>", "change a setting, such as colors.red.count=5"),
    );
}

/** Adds a command that runs a scenario for some time. */
export function addRunningCommand(program: Command, name: string): Command {
  const otherwise = `default: the recording's length, else ${DEFAULT_SECONDS}`;
  const command = program
    .command(name)
    .argument("<SCENARIO>", SCENARIO_HELP)
    .addOption(numberOption("--seconds <s>", `game seconds to run (${otherwise})`, SECONDS))
    .addOption(numberOption("--ticks <n>", "ticks to run, 60 a second", TICK).conflicts("seconds"));
  return addOverrideOptions(command);
}

/** The tick to stop at. */
export function lastTick(scenario: SavedScenario, options: RunningOptions): number {
  const { ticks, seconds, settle = 0, average } = options;
  if (average !== undefined) return toTicks(settle) + toTicks(average);
  if (seconds !== undefined) return toTicks(seconds);
  return ticks ?? scenario.ticks ?? toTicks(DEFAULT_SECONDS);
}

/** The tick after which measures are averaged; undefined if they are read at the end. */
export function settledAt(scenario: SavedScenario, options: RunningOptions): number | undefined {
  const { settle, average, measure } = options;
  if ((settle ?? average) === undefined) return undefined;
  const flag = average === undefined ? "--settle" : "--average";
  if (!measure) throw onlyWith(flag, "--measure");
  const [from, end] = [toTicks(settle ?? 0), lastTick(scenario, options)];
  if (end > MAX_TICKS) {
    const reason = `may be at most ${spell(SECONDS.max)} seconds together with --settle`;
    throw new FizzboxError(reason, flag, { code: "limit", values: { max: SECONDS.max } });
  }
  if (end - from >= TICKS_PER_SECOND) return from;
  const reason = `leaves under a second of the run's ${spell(end / TICKS_PER_SECOND)} to average; add --average`;
  throw new FizzboxError(reason, flag, { code: "conflict" });
}

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Reads a number by the rules of a scenario file, and refuses it in the same words. */
export function readNumber(text: string, range: NumberRange, flag: string): number {
  return readValue(number({ label: flag, description: "", ...range }), text, flag);
}

export function numberOption(flags: string, description: string, range: NumberRange): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => readNumber(text, range, `--${option.name()}`));
}

export function repeatableOption(flags: string, description: string): Option {
  return new Option(flags, `${description}; repeatable`).argParser(
    (text, earlier: string[] = []) => [...earlier, text],
  );
}

export function measureOption(): Option {
  return repeatableOption(
    "--measure <names>",
    "also give these, such as energy,red.momentumX,count@X:Y:WIDTH:HEIGHT",
  );
}

export function settleOption(): Option {
  return numberOption("--settle <s>", "wait so long, and average the measures after it", SECONDS);
}

export function averageOption(): Option {
  const description = "average the measures over so many seconds, with standard errors";
  return numberOption("--average <s>", description, { ...SECONDS, min: 1, whole: true }).conflicts([
    "seconds",
    "ticks",
  ]);
}

export function unitsOption(): Option {
  return new Option("--units", "read and print numbers in the set-up's units, and not in pixels");
}

export function decimalCommaOption(): Option {
  return new Option("--decimal-comma", "write CSV with semicolons and decimal commas");
}

/** An option that names a file to write. */
export function fileOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((path, earlier?: string) => {
    if (earlier !== undefined) {
      throw new FizzboxError("is given twice; keep one", option.long, { code: "twice" });
    }
    // With its name left out, `--events --json` would write a file called --json.
    if (path !== "" && !path.startsWith("--")) return path;
    throw new FizzboxError("needs the name of a file", option.long, { code: "missing" });
  });
}

export function overwriteOption(flag: string): Option {
  return new Option("--overwrite", `let ${flag} replace a file of another kind`);
}

/** The closing part of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n  ${lines.join("\n  ")}`;
}
