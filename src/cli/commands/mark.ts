import { readFileSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import { FizzboxError } from "../../core/error.ts";
import { lossWithoutKey, parseAssignment, type Assignment } from "../../lesson/assignment.ts";
import {
  isSameTask,
  markClass,
  marksCells,
  mostPoints,
  readKey,
  totalOf,
  usualPaper,
} from "../../lesson/marks.ts";
import type { Paper } from "../../lesson/numbers.ts";
import { isAssignment, type Pupil, type Task } from "../../lesson/pupil.ts";
import { tryClass } from "../../lesson/trial.ts";
import { checkHandIn } from "../../lesson/replay.ts";
import { checkHandInSize } from "../../lesson/hand-in.ts";
import { csvLine, type CsvStyle } from "../../run/csv.ts";
import { checkFileSize } from "../../run/file.ts";
import { printable } from "../../run/printable.ts";
import { EXIT, onlyWith, withContext } from "../errors.ts";
import { readPresets } from "../input/presets.ts";
import { loadSource } from "../input/source.ts";
import { decimalCommaOption, examples } from "../options.ts";
import { columns, print, printError, printWarning, startProgress } from "../output/terminal.ts";
import { connect } from "../sandbox.ts";

interface MarkOptions extends CsvStyle {
  key?: string;
  csv?: boolean;
}

export function addMark(program: Command): void {
  program
    .command("mark")
    .description("mark a class's hand-ins: replay their readings, or test their programs")
    .argument("<FILE...>", "hand-ins, or folders of them")
    .option("--key <file>", "the teacher's copy, which a preset's lesson does not need")
    .option("--csv", "print every answer, as the page exports it")
    .addOption(decimalCommaOption())
    .addHelpText(
      "after",
      examples("fizzbox mark class/ --key boyle-with-answers.json --csv > marks.csv"),
    )
    .action(mark);
}

/** One bad file does not keep the others from being marked. */
async function mark(paths: string[], options: MarkOptions): Promise<void> {
  if (options.decimalComma && !options.csv) throw onlyWith("--decimal-comma", "--csv");
  const given = options.key === undefined ? undefined : await loadKey(options.key);
  const files = [...new Set(paths.flatMap(filesAt))].filter(
    (file) => options.key === undefined || resolve(file) !== resolve(options.key),
  );
  const progress = startProgress("Marking", files.length);
  const pupils: Pupil[] = [];
  for (const [at, file] of files.entries()) {
    try {
      pupils.push(await withContext(file, () => readPupil(file)));
    } catch (error) {
      if (!(error instanceof FizzboxError)) throw error;
      refuse(error.message);
    }
    progress(at + 1);
  }

  const usual = usualPaper(pupils);
  if (!usual) throw new FizzboxError("there is no hand-in to mark");
  const key = given ?? presetOf(usual);
  const task = key ?? usual;
  if (!key) {
    const loss = isAssignment(usual)
      ? lossWithoutKey(usual)
      : "numbers are left to be marked by hand";
    printWarning(`without --key, ${loss}`);
  }
  if (isAssignment(task)) await tryPrograms(task, pupils);
  const { questions, marked, foreign } = markClass(task, pupils);
  for (const { file, reason } of foreign) refuse(`${file}: ${reason}`);
  if (marked.some(({ flags }) => flags.length > 0)) process.exitCode ??= EXIT.mismatch;

  if (options.csv) {
    return print(
      marksCells(questions, marked)
        .map((row) => csvLine(row, options))
        .join(""),
    );
  }
  const most = mostPoints(questions);
  const rows = marked.map(({ pupil, marks, flags }): [string, string] => {
    const steps = questions.flatMap(({ label, type, isScored }, at) => {
      const { answer, points = "to mark" } = marks[at];
      const shown = type === "figure" ? answer : isScored ? points : undefined;
      return shown === undefined ? [] : `${label.toLowerCase()}: ${shown}`;
    });
    const line = [`${totalOf(marks)} of ${most} (${steps.join(", ")})`, ...flags].join(" ");
    return [printable(pupil.work.name || pupil.file), printable(line)];
  });
  if (rows.length > 0) await print(columns(rows));
}

function refuse(message: string): void {
  process.exitCode = EXIT.error;
  printError(message);
}

async function tryPrograms(key: Assignment, all: Pupil[]): Promise<void> {
  const pupils = all.filter(({ paper }) => isSameTask(paper, key));
  const progress = startProgress("Testing", pupils.length);
  const host = { connect, cores: availableParallelism(), stop: new AbortController().signal };
  const programs = pupils.map(({ work }) => work.program ?? "");
  await tryClass(key, programs, host, (at, tried) => {
    pupils[at].tried = tried;
    progress(pupils.filter((pupil) => pupil.tried).length);
  });
}

async function loadKey(argument: string): Promise<Task> {
  const status = statSync(argument, { throwIfNoEntry: false });
  const assignment = await withContext(argument, () => {
    if (!status?.isFile()) return undefined;
    checkFileSize(status.size);
    return parseAssignment(readFileSync(argument));
  });
  if (assignment) return withContext(argument, () => readKey(assignment));
  const { name, scenario } = await loadSource(argument);
  return withContext(name, () => readKey(scenario));
}

function presetOf(paper: Task): Paper | undefined {
  const presets = Object.values(readPresets()) as Paper[];
  return presets.find((preset) => preset.lesson && isSameTask(preset, paper));
}

/** A course system gives each pupil a folder. What starts with a dot is the system's own. */
function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) =>
      entry.isDirectory() ? filesAt(join(path, entry.name)) : join(path, entry.name),
    );
}

function readPupil(file: string): Pupil {
  const status = statSync(file);
  checkHandInSize(status.size);
  const checked = status.isFile() && checkHandIn(readFileSync(file));
  if (checked) return { ...checked, file };
  throw new FizzboxError("it is not a hand-in; a teacher's copy goes after --key", "", {
    code: "unreadable",
  });
}
