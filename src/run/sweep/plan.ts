/** What a sweep will run. All of it is checked before the first run starts. */
import { FizzboxError, spell } from "../../core/error.ts";
import type { Ignored } from "../../core/game.ts";
import type { Readout } from "../../core/meter.ts";
import { gameOf } from "../../games/index.ts";
import { countedNames } from "../counts-table.ts";
import type { Cell } from "../csv.ts";
import type { SavedScenario, View } from "../format.ts";
import { liesWithin, lookUp } from "../../schema/path.ts";
import { resized, whyIgnored } from "../changes.ts";
import {
  checkNoSeed,
  isAsItWas,
  missesAim,
  nameOf,
  override,
  refusalToIgnore,
  resizedFor,
  type Assignment,
} from "../overrides.ts";

export const MAX_VARIANTS = 10_000;

interface SweepRequest {
  base: SavedScenario;
  /** Changes for every run. */
  fixed: Assignment[];
  /** The values to try, for each setting that varies. */
  axes: Assignment[][];
  /** Left out: the scenario's own. */
  seeds?: number[];
  lastTick: number;
  /** What to measure at the end of each run. Regions lie in the field as `fixed` leaves it. */
  readouts?: Readout[];
  /** If it is given, they are averaged from this tick on. */
  settledAt?: number;
}

/** Plain data, so that it can be sent to a worker. Each variant is run with each seed. */
export interface SweepPlan {
  base: SavedScenario;
  variants: Variant[];
  seeds: number[];
  lastTick: number;
  readouts: Readout[];
  settledAt?: number;
  /** All rows have the same columns, even where only one variant has some count. */
  countNames: string[];
  contactNames: string[];
}

/** One combination of the varied values. */
export interface Variant {
  /** Not the changed scenario: thousands of copies of a large one would not fit in memory. */
  changes: Assignment[];
  /** By path, as the format spells them. */
  values: Record<string, Cell>;
  /** The plan's, with each region where this variant's size puts it. */
  readouts: Readout[];
}

export function planSweep(request: SweepRequest): SweepPlan {
  const { base, fixed, axes, seeds, lastTick, readouts = [], settledAt } = request;
  checkRepeats(request);
  const counted = new Set<string>();
  const contacts = new Set<string>();
  const unvaried = { ...resizedFor(base, fixed), view: { readouts } as View };
  /** A change may do nothing in some variants, as long as one obeys it. */
  const ignored = new Map<Assignment, Ignored | undefined>();
  const variants = combinationsOf(axes).map((chosen) => {
    // A fixed change may be valid only together with a varied one, so the two are made at once.
    const changes = [...fixed, ...chosen];
    const scenario = override(base, changes);
    checkPlaces(scenario, unvaried, fixed);
    for (const change of changes) {
      const isObeyed = ignored.has(change) && !ignored.get(change);
      if (fixed.includes(change) && isAsItWas(base, scenario, change.path)) continue;
      if (!isObeyed) ignored.set(change, whyIgnored(base, scenario, change.path));
    }
    for (const name of countedNames(scenario)) counted.add(name);
    for (const name of gameOf(scenario).contactsIn(scenario.settings)) contacts.add(name);
    const { view } = resized(unvaried, scenario.settings);
    return { changes, values: valuesIn(scenario, chosen), readouts: view?.readouts ?? [] };
  });
  for (const [change, why] of ignored) {
    const isFixed = fixed.includes(change);
    if (!why || (isFixed && !missesAim(why))) continue;
    throw refusalToIgnore(change.path, why, isFixed ? "--set" : "--vary");
  }
  return {
    base,
    variants,
    seeds: seeds ?? [override(base, variants[0].changes).seed],
    lastTick,
    readouts,
    settledAt,
    countNames: gameOf(base).countNames.filter((name) => counted.has(name)),
    contactNames: [...contacts],
  };
}

export function runCount({ variants, seeds }: SweepPlan): number {
  return variants.length * seeds.length;
}

/** Runs are numbered from 0, the seed changing fastest. */
export function runAt(
  { variants, seeds }: SweepPlan,
  index: number,
): { variant: Variant; seed: number } {
  return { variant: variants[Math.floor(index / seeds.length)], seed: seeds[index % seeds.length] };
}

/** The last axis changes fastest. */
function combinationsOf(axes: Assignment[][]): Assignment[][] {
  const count = axes.reduce((product, axis) => product * axis.length, 1);
  if (count > MAX_VARIANTS) {
    const reason = `makes at most ${spell(MAX_VARIANTS)} combinations, not ${spell(count)}`;
    throw new FizzboxError(reason, "--vary", { code: "limit", values: { max: MAX_VARIANTS } });
  }
  let combinations: Assignment[][] = [[]];
  for (const axis of axes) {
    combinations = combinations.flatMap((chosen) => axis.map((next) => [...chosen, next]));
  }
  return combinations;
}

/** Refuses a change that a varied one would undo. A part may be varied after its whole is set. */
function checkRepeats({ fixed, axes, seeds }: SweepRequest): void {
  const varied = axes.map(([first]) => first);
  varied.forEach((later, index) => {
    for (const earlier of [...fixed, ...varied.slice(0, index)]) {
      if (!liesWithin(earlier.path, later.path)) continue;
      const isPart = later.path.length < earlier.path.length;
      const cause = isPart ? `, as all of ${nameOf(later.path)} is replaced` : "";
      const flag = fixed.includes(earlier) ? "--set with --vary" : "--vary";
      throw new FizzboxError(`changes ${nameOf(earlier.path)} twice${cause}; keep one`, flag, {
        code: "twice",
      });
    }
  });
  if (seeds) checkNoSeed(fixed);
}

/** Where the size varies, a typed place could mean those very pixels, or that share of the field. */
function checkPlaces(variant: SavedScenario, unvaried: SavedScenario, fixed: Assignment[]): void {
  const moved = fixed.length > 0 ? resized(variant, unvaried.settings) : variant;
  if (moved === variant) return;
  for (const { path } of fixed) {
    const [here, there] = [variant, moved].map((each) => JSON.stringify(lookUp(each, path).value));
    if (here === there) continue;
    const reason = `${nameOf(path)} gives a place while --vary resizes the field; put it in a file, whose places keep their share`;
    throw new FizzboxError(reason, "--set", { code: "conflict" });
  }
}

/** As the checked scenario spells them. Only a default that it leaves out is given as typed. */
function valuesIn(scenario: SavedScenario, chosen: Assignment[]): Variant["values"] {
  const values: Variant["values"] = {};
  for (const assignment of chosen) {
    const { path, value: kept } = lookUp(scenario, assignment.path);
    const value = kept ?? assignment.value;
    values[nameOf(path)] =
      typeof value === "string" || typeof value === "number" ? value : JSON.stringify(value);
  }
  return values;
}
