/** The tables of docs/reference/performance.md. They leave the release to `against-release.ts`. */
import { readFileSync } from "node:fs";
import { cpus, totalmem, type } from "node:os";
import type { FrameTiming } from "./arcade.ts";
import type { ContenderName } from "./contenders/index.ts";
import type { EngineTiming } from "./engines.ts";
import type { ExtraTiming, LiquidTiming, PileTiming, WrapTiming } from "./extras.ts";
import type { GasTiming } from "./gas.ts";
import type { PageTiming } from "./page.ts";
import {
  DUEL_PAIRS,
  DUEL_SPEEDS,
  ENGINE_GASES,
  ENGINE_SWARM,
  SHORT_RUNS,
  TURNOVER,
} from "./plan.ts";
import { RELEASE } from "./release.ts";
import type { Rewind } from "./rewind.ts";
import type { RunsTiming } from "./runs-probe.ts";
import type { MarkingTiming } from "./marking.ts";
import type { SweepTiming } from "./sweep.ts";
import type { Job, Timing } from "./timing.ts";
import type { TurnoverTiming } from "./turnover.ts";
import { TICKS, VARIANTS } from "./workloads.ts";

export type Timed = Job & Timing;
export type Weighed = Job & { megabytes: number };
export type ShortRuns = RunsTiming & { name: "fizzbox" | "release" };

export const TITLES: Record<ContenderName, string> = {
  fizzbox: "**Fizzbox**",
  release: `Fizzbox at ${RELEASE}`,
  floor: "Floor",
  kdbush: "kdbush",
  rapier: "Rapier",
  "rapier-ccd": "Rapier, continuous",
  matter: "matter-js",
};

export const whole = (value: number): string => Math.round(value).toLocaleString("en-US");
export const percent = (share: number): string => `${whole(100 * share)}%`;
export const rounded = (value: number): string =>
  value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/** A Markdown section, or nothing if it has no rows. Columns after the first `labels` align right. */
export function section(title: string, header: string[], labels: number, rows: string[][]): string {
  if (rows.length === 0) return "";
  const rule = header.map((_, column) => (column < labels ? "---" : "---:"));
  const lines = [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `### ${title}\n\n${lines.join("\n")}\n\n`;
}

function withoutRelease<Row extends { name: ContenderName }>(rows: Row[]): Row[] {
  return rows.filter(({ name }) => name !== "release");
}

export function machine(): string {
  const version = (folder: string): string =>
    JSON.parse(readFileSync(new URL(`${folder}/package.json`, import.meta.url), "utf8")).version;
  const peers = ["kdbush", "@dimforge/rapier2d-simd-compat", "matter-js"].map(
    (name) => `${name} ${version(`node_modules/${name}`)}`,
  );
  const hardware = `${cpus().length} × ${cpus()[0].model.trim()}, ${whole(totalmem() / 2 ** 30)} GB`;
  const software = [`Node ${process.versions.node}`, `fizzbox ${version("..")}`, ...peers];
  return `${hardware}, ${type()} ${process.arch}. ${software.join(", ")}.\n\n`;
}

export function gases(timings: GasTiming[]): string {
  const rows = timings.map(({ count, cover, now }) => [
    whole(count),
    percent(cover),
    rounded(now / 1e6),
  ]);
  return section("A settled gas", ["Balls", "Cover", "Million collisions a second"], 0, rows);
}

export function engines(timings: EngineTiming[], skipped: string[]): string {
  const rows = timings.map(({ name, gases, swarm }) => [
    name,
    ...gases.map(({ now }) => rounded(now / 1e6)),
    rounded(swarm.now),
  ]);
  const header = [
    "Engine",
    ...ENGINE_GASES.map(({ count }) => `Gas of ${whole(count)}, million collisions a second`),
    `Swarm of ${whole(ENGINE_SWARM)}, ms a tick`,
  ];
  const notes = skipped.map((name) => `${name} is not installed, so it was skipped.\n\n`);
  return section("JavaScript engines", header, 1, rows) + notes.join("");
}

export function extras(timings: ExtraTiming[]): string {
  const rows = timings.map(({ title, count, cover, cost, plainCost }) => [
    title,
    whole(count),
    percent(cover),
    ...[cost, plainCost, cost / plainCost].map(rounded),
  ]);
  const header = ["With", "Balls", "Cover", "µs a contact", "Plain gas", "Ratio"];
  return section("Extras", header, 1, rows);
}

export function wrapping(timings: WrapTiming[]): string {
  const rows = timings.map(({ count, cover, wrapping, walled }) => [
    whole(count),
    percent(cover),
    ...[wrapping, walled, wrapping / walled].map(rounded),
  ]);
  return section(
    "Edges that wrap",
    ["Balls", "Cover", "µs a tick", "With walls", "Ratio"],
    0,
    rows,
  );
}

export function liquids(timings: LiquidTiming[]): string {
  const rows = timings.map(({ count, eventsPerSecond, speed }) => [
    whole(count),
    whole(eventsPerSecond),
    ...[speed, timings[0].speed / speed].map(rounded),
  ]);
  const header = [
    "Balls",
    "Events a second of game time",
    "Times real time",
    "Cost against the first",
  ];
  return section("A liquid", header, 0, rows);
}

export const PILE_HEADER = ["Balls", "Contacts a second of game time", "Times real time"];

export function pileCells({ count, contactsPerSecond, speed }: PileTiming): string[] {
  return [whole(count), whole(contactsPerSecond), rounded(speed)];
}

export function pile(timings: PileTiming[]): string {
  return section("A soft pile", PILE_HEADER, 0, withoutRelease(timings).map(pileCells));
}

export function turnover(timings: TurnoverTiming[]): string {
  const rows = timings.map(({ what, fresh, used }) => [
    what,
    ...[fresh, used, used / fresh].map(rounded),
  ]);
  const header = [
    `With ${whole(TURNOVER.living)} living balls`,
    "In a fresh run, µs",
    `After ${whole(TURNOVER.gone)} more, µs`,
    "Ratio",
  ];
  return section("Balls that have come and gone", header, 1, rows);
}

export const RUNS_HEADER = [
  "µs a run",
  ...SHORT_RUNS.counts.map((count) => `MB after ${whole(count)}`),
];

export function runsCells({ microseconds, megabytes }: RunsTiming): string[] {
  return [rounded(microseconds), ...megabytes.map(whole)];
}

export function shortRuns(timings: ShortRuns[]): string {
  return section(
    "Short runs in one process",
    RUNS_HEADER,
    0,
    withoutRelease(timings).map(runsCells),
  );
}

export function marking(timings: MarkingTiming[]): string {
  const rows = timings.map(({ what, milliseconds }) => [
    what,
    (milliseconds / 1000).toFixed(1),
    `${(milliseconds / timings[0].milliseconds).toFixed(2)}×`,
  ]);
  return section("Marking", ["`fizzbox mark`", "Seconds", "Against the first"], 1, rows);
}

export function sweeps(timings: SweepTiming[]): string {
  const rows = timings.map(({ args, runs, oneJob, twoJobs }) => [
    `\`${args}\``,
    ...[runs, oneJob, twoJobs, oneJob / twoJobs].map(rounded),
  ]);
  const header = ["`fizzbox sweep`", "Runs", "One job, ms", "Two jobs, ms", "Ratio"];
  return section("Sweeps", header, 1, rows);
}

export function times(timed: Timed[]): string {
  const header = [
    "Contender",
    "Balls",
    "Mean tick, ms",
    "÷ Fizzbox",
    "Worst tick, ms",
    "Set-up, ms",
    "Balls left",
  ];
  const order = Object.keys(TITLES);
  const sections = Object.entries(VARIANTS).map(([variant, { title }]) => {
    const own = withoutRelease(timed).filter((row) => row.variant === variant);
    const ratio = (count: number, mean: number): string => {
      const ours = own.find((row) => row.name === "fizzbox" && row.count === count);
      return ours ? rounded(mean / ours.mean) : "";
    };
    const rows = own
      .sort((a, b) => a.count - b.count || order.indexOf(a.name) - order.indexOf(b.name))
      .map(({ name, count, mean, worst, start, left, ticks }) => [
        TITLES[name] + (ticks < TICKS ? ` (ticks 2 to ${ticks})` : ""),
        whole(count),
        rounded(mean),
        ratio(count, mean),
        rounded(worst),
        // A peer's set-up includes starting Fizzbox for the balls, so it would mislead.
        name === "fizzbox" ? rounded(start) : "",
        whole(left),
      ]);
    return section(title, header, 1, rows);
  });
  return sections.join("");
}

export function memory(weighed: Weighed[]): string {
  const rows = weighed.map(({ name, variant, count, ticks, megabytes }) => [
    TITLES[name],
    VARIANTS[variant].title,
    ...[count, ticks ?? TICKS, megabytes].map(whole),
  ]);
  return section(
    "Peak memory of the whole process",
    ["Contender", "Workload", "Balls", "Ticks", "MB"],
    2,
    rows,
  );
}

export function missedContacts(misses: { name: ContenderName; missed: number[] }[]): string {
  const header = ["Contender", ...DUEL_SPEEDS.map((speed) => `${speed} px a tick`)];
  const rows = misses.map(({ name, missed }) => [TITLES[name], ...missed.map(whole)]);
  return section(`Contacts missed, of ${DUEL_PAIRS}, by closing speed`, header, 1, rows);
}

export function rewinds(results: Rewind[]): string {
  const header = [
    "Game",
    "Median seek, ms",
    "Worst seek, ms",
    "Whole replay, ms",
    "Replay ÷ worst",
  ];
  const rows = results.map(({ game, median, worst, replay }) => [
    game,
    ...[median, worst, replay, replay / worst].map(rounded),
  ]);
  return section("Seeking in ten minutes of a default game", header, 1, rows);
}

export function arcade({ browser, wave, frames, median, slow, worst }: FrameTiming): string {
  const header = [`In ${browser}`, "Frames", "Median, ms", "95th percentile, ms", "Worst, ms"];
  const row = [`Wave ${wave}`, whole(frames), ...[median, slow, worst].map((ms) => ms.toFixed(2))];
  return section("A frame's script in the arcade", header, 1, [row]);
}

export function page({ browser, timings }: { browser: string; timings: PageTiming[] }): string {
  const rows = timings.map(({ title, loading, running, pause }) => [
    title,
    whole(loading),
    whole(running),
    whole(pause),
  ]);
  const header = [`In ${browser}`, "While loading, ms", "While running, ms", "Pause shows in, ms"];
  return section("The page's longest task", header, 1, rows);
}
