/**
 * Runs inside the interpreter, beside the program. The program can tamper with all of it, so it
 * guards nothing: whatever comes out is checked again.
 */
import { FizzboxError } from "../../core/error.ts";
import { readSound } from "../../games/box/classic/big-bang/sounds.ts";
import { Universe, type Handlers } from "../../games/box/classic/big-bang/universe.ts";
import { checkExpect, checkWithin } from "../../games/box/classic/examples.ts";
import { LONGEST_LINE, SLICE_MS } from "../limits.ts";
import type { Move } from "../protocol.ts";
import { consoleOn } from "./console.ts";
import { decode, encode } from "./wire.ts";

export { deferred, dive, same, splitAfter } from "./depth.ts";

/** QuickJS tells where each function was written. */
type Written = ((...args: unknown[]) => unknown) & { lineNumber?: number; fileName?: string };

/** The only way out. */
declare const __host: (request: string) => string;

let functions: Record<string, Written | undefined> = {};
let lastCalled: Written | undefined;
let universe: Universe<unknown> | undefined;
let botSettings: unknown;
const sounds = new Set<string>();

export function askHost(name: string, ...args: unknown[]): unknown {
  const [value, refusal] = decode(__host(encode([name, ...args]))) as [unknown, [string]?];
  if (refusal) throw new FizzboxError(...refusal);
  return value;
}

/** The library's `playSound`, but the page plays it with the next picture. */
export function playSound(name: unknown): void {
  sounds.add(readSound(name));
}

/** The library's `bigBang`, but the page moves the game on. */
export function bigBang(world: unknown, handlers: Handlers<unknown>): Universe<unknown> {
  if (universe) throw new FizzboxError("bigBang was called twice, but there is only one field");
  const traced = Object.entries({ ...handlers }).map(([name, value]) => [
    name,
    typeof value === "function" ? trace(value as Written) : value,
  ]);
  return (universe = new Universe(world, Object.fromEntries(traced)));
}

/** The program's last line hands over the functions that its exercise asks for. */
export function adopt(found: typeof functions): void {
  functions = found;
}

/** Notes each call, for the faults that have no stack to take a line from. */
function trace(written: Written): Written {
  const traced: Written = (...args) => {
    const result = (lastCalled = written)(...args);
    if (!(result instanceof Promise)) return result;
    throw new FizzboxError(`${written.name} must answer at once, so it cannot be async`);
  };
  return Object.defineProperty(traced, "name", { value: written.name });
}

function named(name: string): Written {
  const written = functions[name];
  if (typeof written === "function") return trace(written);
  lastCalled = undefined;
  throw new FizzboxError(`the program needs a function named ${name}`);
}

const REQUESTS = {
  /** The arguments come back too, to show whether the function changed them. */
  call: (name: string, args: unknown[]) => ({ result: named(name)(...args), args }),

  /** Droplets are many and settings never change, so neither crosses the wall more than it must. */
  callBot(state: object): unknown {
    let droplets: unknown;
    const get = (): unknown => (droplets ??= askHost("droplets"));
    Object.defineProperty(state, "droplets", { get, enumerable: true });
    return named("bot")(state, (botSettings ??= askHost("settings")));
  },

  /** Starts a game on the program's functions, given by name. */
  playWith(world: unknown, names: Record<string, string>, size: object): void {
    const handlers = Object.entries(names).map(([role, name]) => [role, named(name)]);
    universe = new Universe(world, { ...size, ...Object.fromEntries(handlers) });
  },

  /** Undefined if the program has started no game. */
  play(moves: Move[]): unknown {
    if (!universe) return undefined;
    let end: number | undefined;
    for (const [method, ...details] of moves) {
      // A slow game drops ticks, so that it plays slowly and is not taken for an endless one.
      if (method === "tick" && Date.now() > (end ??= Date.now() + SLICE_MS)) continue;
      (universe[method] as Written)(...details);
    }
    const frame = { picture: universe.picture(), stopped: universe.stopped, sounds: [...sounds] };
    sounds.clear();
    return frame;
  },

  whereLastCalled: () => [lastCalled?.fileName, lastCalled?.lineNumber],
};

export type RequestName = keyof typeof REQUESTS;

export function answer(request: string): string {
  const [name, ...args] = decode(request) as [RequestName, ...unknown[]];
  return encode((REQUESTS[name] as Written)(...args));
}

/** Taken before the program can change them, since a teacher's tests rely on `contentsOf`. */
const [eachOfMap, eachOfSet, timeOf] = [
  Map.prototype.forEach,
  Set.prototype.forEach,
  Date.prototype.getTime,
].map((method) => Function.prototype.call.bind(method) as Written);

/** A date's time, a set's items, or a map's keys and values by turns. */
export function contentsOf(value: unknown, kind: "Date" | "Set" | "Map"): unknown {
  if (kind === "Date") return timeOf(value);
  const items = { __proto__: null, length: 0 } as unknown as unknown[];
  (kind === "Map" ? eachOfMap : eachOfSet)(value, (item: unknown, key: unknown) => {
    if (kind === "Map") items[items.length++] = key;
    items[items.length++] = item;
  });
  return items;
}

const console = consoleOn((text) => askHost("print", text.slice(0, LONGEST_LINE + 1)));
Object.assign(globalThis, { console, checkExpect, checkWithin, __depth: 0 });
Math.random = () => askHost("random") as number;
/** For a teacher's tests, whatever the program does to the real one. */
export const UNTOUCHED_MATH = Object.freeze(
  Object.create(null, Object.getOwnPropertyDescriptors(Math)),
);
// The program's own line may lie below many of the library's.
Error.stackTraceLimit = 30;
