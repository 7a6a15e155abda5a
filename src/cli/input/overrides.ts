/** Changes to a scenario, as `--set` and `--vary` spell them. */
import JSON5 from "json5";
import { FizzboxError, quote } from "../../core/error.ts";
import { matchName } from "../../core/read-value.ts";
import type { SavedScenario } from "../../run/format.ts";
import { readScenario } from "../../run/scenario.ts";

/** A path that starts with none of these is a path inside `settings`. */
const ROOTS = ["settings", "seed", "title", "description", "view"];
const MAX_DEPTH = 8;

export interface Assignment {
  /** Keys from the top of the scenario, in any letter case. */
  path: string[];
  value: unknown;
}

/** Reads `path=value`. */
export function readAssignment(text: string): Assignment {
  const [path, value] = splitAtEquals(text, "--set", "radius=6");
  return { path, value: isCompound(value) ? readCompound(value, "--set") : readWord(value) };
}

/** Reads `path=value,value,…` into an assignment for each value. */
export function readAlternatives(text: string): Assignment[] {
  const [path, list] = splitAtEquals(text, "--vary", "radius=2,4,8");
  // An object or a list has commas of its own.
  const values = isCompound(list)
    ? (readCompound(`[${list}]`, "--vary") as unknown[])
    : list.split(",").map(readWord);
  return values.map((value) => ({ path, value }));
}

/**
 * The scenario with the assignments made. It is checked only after the last, so that two which
 * belong together can come in either order. The hash goes, for it was that of another run.
 */
export function override(scenario: SavedScenario, assignments: Assignment[]): SavedScenario {
  let changed: unknown = { ...scenario, hash: undefined };
  for (const { path, value } of assignments) changed = assign(changed, path, value, "");
  return readScenario(changed);
}

/** What a checked scenario holds at a typed path, and the path as the format spells it. */
export function follow(scenario: SavedScenario, typed: string[]): Assignment {
  const path: string[] = [];
  let value: unknown = scenario;
  for (const step of typed) {
    const object: Record<string, unknown> = Object(value);
    const key = findKey(object, step);
    path.push(key);
    value = object[key];
  }
  return { path, value };
}

function splitAtEquals(text: string, flag: string, example: string): [string[], string] {
  const equals = text.indexOf("=");
  const keys = text
    .slice(0, Math.max(equals, 0))
    .replace(/\[(\d+)\]/g, ".$1")
    .split(".")
    .map((key) => key.trim());
  if (keys.includes("") || keys.length > MAX_DEPTH) {
    throw new FizzboxError(`must look like ${example}, not ${quote(text)}`, flag);
  }
  const root = matchName(keys[0], ROOTS);
  const path = root ? [root, ...keys.slice(1)] : ["settings", ...keys];
  return [path, text.slice(equals + 1).trim()];
}

function isCompound(text: string): boolean {
  return /^[[{]/.test(text);
}

function readCompound(text: string, flag: string): unknown {
  try {
    return JSON5.parse(text);
  } catch {
    throw new FizzboxError(`${quote(text)} is not JSON5; words in it need quotes`, flag);
  }
}

function readWord(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch {
    return text;
  }
}

/** A copy of `holder` with the value at the path. `field` names the holder. */
function assign(holder: unknown, path: string[], value: unknown, field: string): unknown {
  if (path.length === 0) return value;
  const [step, ...rest] = path;

  if (Array.isArray(holder)) {
    const index = /^\d+$/.test(step) ? Number(step) : Infinity;
    if (index >= holder.length) {
      const reason = `has no item ${quote(step)}; it holds ${holder.length}, counted from 0`;
      throw new FizzboxError(reason, field);
    }
    return holder.with(index, assign(holder[index], rest, value, `${field}[${index}]`));
  }
  if (holder !== undefined && typeof holder !== "object") {
    throw new FizzboxError(`is a single value, with no ${quote(step)} in it`, field);
  }

  const entries = new Map(Object.entries(holder ?? {}));
  const key = findKey(holder ?? {}, step);
  entries.set(key, assign(entries.get(key), rest, value, field ? `${field}.${key}` : key));
  // A pair's rule may be there under both its spellings, which must agree.
  const mirrored = mirror(key);
  if (mirrored !== key) entries.delete(mirrored);
  return Object.fromEntries(entries);
}

/** The object's own spelling of the key, if it has one. */
function findKey(object: object, typed: string): string {
  const keys = Object.keys(object);
  return matchName(typed, keys) ?? matchName(mirror(typed), keys) ?? typed;
}

/** "red-green" for "green-red". */
function mirror(key: string): string {
  return key.split("-").reverse().join("-");
}
