import { Option, type Command } from "commander";
import { RunAverage, type Means } from "../../analysis/run-average.ts";
import { FizzboxError } from "../../core/error.ts";
import type { Readout } from "../../core/meter.ts";
import type { GameEvent } from "../../core/world.ts";
import { framesOf } from "../../games/files.ts";
import {
  countedNames,
  countsHeader,
  countsOf,
  countsRow,
  tableSeconds,
} from "../../run/counts-table.ts";
import { csvLine, type CsvStyle } from "../../run/csv.ts";
import { takeReadings } from "../../run/readouts.ts";
import { TICK, type SavedScenario } from "../../run/format.ts";
import { overrideOrRefuse } from "../../run/overrides.ts";
import { printable } from "../../run/printable.ts";
import { verdictOn } from "../../run/verdict.ts";
import { startTimeline } from "../../run/start-timeline.ts";
import type { Timeline } from "../../run/timeline.ts";
import { each } from "../../schema/setting.ts";
import { checkStarts } from "../check-starts.ts";
import { onlyWith } from "../errors.ts";
import { assignmentsIn, loadSource } from "../input/source.ts";
import { Notation, spellMean } from "../notation.ts";
import {
  addRunningCommand,
  averageOption,
  decimalCommaOption,
  examples,
  fileOption,
  lastTick,
  measureOption,
  numberOption,
  overwriteOption,
  settledAt,
  settleOption,
  unitsOption,
  type RunningOptions,
} from "../options.ts";
import { jsonPieces } from "../output/json.ts";
import { EVENT_LOG, TRAJECTORY, type FileKind } from "../output/kinds.ts";
import { LineBuffer } from "../output/line-buffer.ts";
import { columns, print, startProgress, printMessage, printWarning } from "../output/terminal.ts";
import { checkNotScenario, isSameOutput, writeOutput } from "../output/file.ts";
import { stepUntil } from "../step-until.ts";

interface RunOptions extends RunningOptions, CsvStyle {
  json?: boolean;
  csv?: boolean;
  every?: number;
  events?: string;
  trajectory?: string;
  overwrite?: boolean;
}

export function addRun(program: Command): void {
  addRunningCommand(program, "run")
    .description("run a scenario with no browser, and print how it ends")
    .addOption(new Option("--json", "print the final state and its hash").conflicts("csv"))
    .option("--csv", "print the counts at every tick")
    .addOption(
      numberOption("--every <n>", "with --csv or --trajectory, only every nth tick", {
        ...TICK,
        min: 1,
      }),
    )
    .addOption(measureOption())
    .addOption(settleOption().conflicts("csv"))
    .addOption(averageOption().conflicts("csv"))
    // A state and its events are the run's own numbers, which a hash and a replay rest on.
    .addOption(unitsOption().conflicts(["json", "events", "trajectory"]))
    .addOption(decimalCommaOption())
    .addOption(fileOption("--events <file>", "write the events as JSON Lines; - for stdout"))
    .addOption(fileOption("--trajectory <file>", "write the balls as extended XYZ; - for stdout"))
    .addOption(overwriteOption("--events or --trajectory"))
    .addHelpText(
      "after",
      examples(
        "fizzbox run box --seed 7 --set colors.red.count=50",
        "fizzbox run boyle --seconds 10 --measure pressure,area",
        "fizzbox run decay --seconds 20 --csv --every 60 > decay.csv",
        "fizzbox run mixing --csv --every 60 --measure red.temperature,blue.temperature",
        "fizzbox run gas --measure pressure --settle 5 --average 20",
        "fizzbox run gas --seconds 10 --trajectory gas.xyz --every 30",
      ),
    )
    .action(run);
}

async function run(argument: string, options: RunOptions): Promise<void> {
  checkFlags(options);
  const typed = assignmentsIn(options);
  const { scenario: base } = await loadSource(argument);
  const notation = new Notation(base, typed, options.units);
  const changes = typed.map((assignment) => notation.take(assignment));
  await notation.explaining(() =>
    report(
      argument,
      changes.length > 0 ? overrideOrRefuse(base, changes) : base,
      notation,
      options,
    ),
  );
}

function checkFlags(options: RunOptions): void {
  const { json, csv, every, measure, decimalComma, events, trajectory, overwrite } = options;
  if (every && !csv && !trajectory) throw onlyWith("--every", "--csv or --trajectory");
  if (decimalComma && !csv) throw onlyWith("--decimal-comma", "--csv");
  if (overwrite && !events && !trajectory) {
    throw onlyWith("--overwrite", "--events or --trajectory");
  }
  for (const [flag, path] of Object.entries({ "--events": events, "--trajectory": trajectory })) {
    if (path !== "-" || !(json || csv || measure)) continue;
    const reason = "cannot share stdout with --json, --csv or --measure; name a file";
    throw new FizzboxError(reason, flag, { code: "conflict" });
  }
  if (events && trajectory && isSameOutput(events, trajectory)) {
    throw new FizzboxError("needs another file than --events", "--trajectory", {
      code: "conflict",
    });
  }
}

async function report(
  argument: string,
  scenario: SavedScenario,
  notation: Notation,
  options: RunOptions,
): Promise<void> {
  const { json, csv, measure, events, trajectory, overwrite } = options;
  const readouts = notation.readouts(measure ?? [], scenario);
  const job = { scenario, readouts, notation, options, settledAt: settledAt(scenario, options) };
  printWarning(checkStarts(scenario, lastTick(scenario, options)));

  function writing(
    path: string | undefined,
    kind: FileKind,
    produce: (lines?: LineBuffer) => Promise<Ending>,
  ): Promise<Ending> {
    if (path === undefined || path === "-") {
      return produce(path ? new LineBuffer(print) : undefined);
    }
    checkNotScenario(path, argument);
    return writeOutput(path, overwrite ? undefined : kind, (write) =>
      produce(new LineBuffer(write)),
    );
  }
  const { timeline, means } = await writing(events, EVENT_LOG, (log) =>
    writing(trajectory, TRAJECTORY, (frames) => runToEnd(job, log, frames)),
  );

  warnOfMismatch(timeline);
  printWarning(timeline.world.warning?.());
  if (csv || events === "-" || trajectory === "-") return;
  const readings = notation.numbers(means?.values ?? takeReadings(timeline, readouts), readouts);
  const errors = means && notation.numbers(means.errors, readouts);
  if (!json) return print(summarize(timeline, readings, errors));
  const ending = { ...timeline.world.state(), ...(measure && { measures: readings, errors }) };
  for (const piece of jsonPieces({ ...ending, hash: timeline.hash() })) await print(piece);
  await print("\n");
}

interface Job {
  scenario: SavedScenario;
  readouts: readonly Readout[];
  notation: Notation;
  options: RunOptions;
  settledAt?: number;
}

interface Ending {
  timeline: Timeline;
  means?: Means;
}

/** Writes the table, the log of events and the trajectory's frames as it goes. */
async function runToEnd(job: Job, log?: LineBuffer, frames?: LineBuffer): Promise<Ending> {
  const { scenario, readouts, notation, options, settledAt } = job;
  const end = lastTick(scenario, options);
  const frameOf = frames && framesOf(scenario, "--trajectory");
  const events: GameEvent[] | undefined = log && [];
  const timeline = startTimeline(scenario, events);
  const names = countedNames(scenario);
  const table = options.csv ? new LineBuffer(print) : undefined;
  const average =
    settledAt === undefined ? undefined : new RunAverage(timeline, readouts, settledAt);
  const progress = startProgress("Running", end);

  const afterTick = async (tick: number): Promise<void> => {
    const { world } = timeline;
    const isDue = tick % (options.every ?? 1) === 0 || tick === end || world.over;
    if (table && isDue) {
      const readings = Object.values(notation.numbers(takeReadings(timeline, readouts), readouts));
      await table.add(csvLine([...countsRow(tick, names, world.counts()), ...readings], options));
    }
    if (frameOf && isDue) for (const line of frameOf(world)) await frames.add(line);
    for (const event of events?.splice(0) ?? []) await log?.add(`${JSON.stringify(event)}\n`);
    average?.noteTick();
    progress(world.over ? end : tick);
  };

  try {
    const headings = readouts.map((readout) => notation.heading(readout));
    await table?.add(csvLine([...countsHeader(names), ...headings], options));
    await afterTick(0);
    await stepUntil(timeline, end, { events, afterTick });
  } finally {
    // What came before a limit was reached is still true.
    for (const lines of [table, log, frames]) await lines?.flush();
  }
  return { timeline, means: average?.means() };
}

function warnOfMismatch(timeline: Timeline): void {
  const { ticks, hash } = timeline.scenario;
  if (hash === undefined || timeline.world.tick !== ticks) return;
  const verdict = verdictOn(timeline.scenario, timeline);
  if (verdict.kind === "earlier") {
    printMessage(`note: this run ${verdict.reason}, so it ends elsewhere`);
  }
  if (verdict.kind !== "changed") return;
  printMessage(
    `warning: the scenario says that it ends with the hash ${hash}, but this run does not`,
  );
}

function summarize(
  timeline: Timeline,
  readings: Record<string, number>,
  errors?: Record<string, number>,
): string {
  const { scenario, world } = timeline;
  const contacts = Object.entries(world.contacts()).map(([type, count]) => `${count} ${type}`);
  const rows = {
    ...(scenario.title && { title: printable(scenario.title) }),
    game: scenario.game,
    seed: scenario.seed,
    tick: world.tick,
    time: `${tableSeconds(world.time)} s${world.over ? ", game over" : ""}`,
    ...countsOf(world.counts(), countedNames(scenario)),
    ...(contacts.length > 0 && { contacts: contacts.join(", ") }),
    ...each(Object.keys(readings), (name) => spellMean(readings[name], errors?.[name])),
    hash: timeline.hash(),
  };
  return columns(Object.entries(rows));
}
