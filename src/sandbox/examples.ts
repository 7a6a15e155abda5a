/**
 * Judges the `checkExpect` and `checkWithin` of a text. The values are copied out of the interpreter
 * and compared here, so no program can pass a test by changing `Math.abs` or `JSON.stringify`.
 */
import type { JSValueHandle, QuickJS } from "quickjs-wasi";
import { FizzboxError, spell } from "../core/error.ts";
import { show } from "../core/show.ts";
import { firstDifference, readTolerance } from "../games/box/classic/examples.ts";
import type { ProgramFault } from "./fault.ts";
import { LONGEST_LINE, MOST_COMPARED } from "./limits.ts";
import type { Module } from "./modules.ts";
import type { Output } from "./output.ts";
import type { Example, Miss } from "./protocol.ts";

/** What this needs of the interpreter. */
interface Machine {
  vm: QuickJS;
  output: Output;
  /** `guest/runtime.ts` has it. */
  contentsOf: JSValueHandle;
  /** What went wrong, if the program can go on after it. Otherwise it throws. */
  survive(error: unknown): ProgramFault;
}

export class Examples {
  /** The one in which the program passed a limit. */
  stoppedIn?: number;
  /** These are passed over. */
  skipped: number[] = [];
  private readonly machine: Machine;
  private readonly sites: Module["examples"];
  private readonly misses = new Map<number, Miss | null>();
  /** While the top level runs, those that stand above a definition that they need. */
  private early?: [site: number, values: JSValueHandle][];
  private hasNews = true;

  constructor(machine: Machine, sites: Module["examples"]) {
    this.machine = machine;
    this.sites = sites;
  }

  /** Undefined if nothing has changed since the last time. */
  takeNews(): Example[] | undefined {
    if (!this.hasNews) return undefined;
    this.hasNews = false;
    return this.all();
  }

  all(): Example[] {
    return this.sites.map(({ says, line }, at) => ({ says, line, miss: this.misses.get(at) }));
  }

  /** Runs the top level, and then the examples that came too early in it. */
  around(topLevel: () => void): void {
    const early: typeof this.early = (this.early = []);
    topLevel();
    this.early = undefined;
    for (const [site, values] of early) values.consume(() => this.check(site, values));
  }

  /** `values` is the list of the example's arguments, or a function that gives it. */
  check(site: number, values: JSValueHandle): void {
    if (!this.sites[site] || this.skipped.includes(site)) return;
    this.stoppedIn = site;
    const miss = this.machine.output.noting(() => this.missOf(site, values));
    this.stoppedIn = undefined;
    if (this.early && miss && / is not initialized/.test(miss.why)) {
      this.early.push([site, values.dup()]);
    } else if (!this.misses.get(site) && this.misses.get(site) !== miss) {
      this.misses.set(site, miss);
      this.hasNews = true;
    }
  }

  private missOf(site: number, values: JSValueHandle): Miss | null {
    const { vm } = this.machine;
    const { hasTolerance } = this.sites[site];
    try {
      const list = values.isFunction ? vm.callFunction(values, vm.undefined) : values.dup();
      const args = list.consume(() => vm.withScope(() => this.copyOf(list))) as unknown[];
      if (args.length !== (hasTolerance ? 3 : 2)) {
        const form = hasTolerance ? "Within(call, expected, tolerance)" : "Expect(call, expected)";
        return { why: `Write it as check${form}.` };
      }
      const [got, expected] = args;
      const tolerance = hasTolerance ? readTolerance(args[2]) : undefined;
      const why = firstDifference(expected, got, { tolerance, write });
      return why ? { why, expected: write(expected), got: write(got) } : null;
    } catch (error) {
      const { message, line } = this.machine.survive(error);
      return { why: message, line };
    }
  }

  /** Each object is made empty and filled later, so a chain may be long, or lead back to itself. */
  private copyOf(root: JSValueHandle): unknown {
    const { vm, contentsOf } = this.machine;
    const copies = new Map<number, unknown>();
    const fillings: (() => void)[] = [];
    let count = 0;

    const itemsOf = (list: JSValueHandle, take: (item: unknown) => unknown): void => {
      for (let at = 0, { length } = list; at < length; at++) take(copy(list.getProp(`${at}`)));
    };

    function copy(handle: JSValueHandle): unknown {
      if (++count > MOST_COMPARED) {
        throw new FizzboxError(`an example compares at most ${spell(MOST_COMPARED)} values`);
      }
      if (handle.isString) return copyText(handle);
      if (!handle.isObject && !handle.isSymbol) return vm.dump(handle);
      if (!copies.has(handle.identity)) copies.set(handle.identity, begin(handle));
      return copies.get(handle.identity);
    }

    function copyText(handle: JSValueHandle): string {
      // Ten letters count as a value, and a text that is too long is not fetched.
      count += handle.length / 10;
      return count > MOST_COMPARED ? (copy(handle) as never) : handle.toString();
    }

    function begin(handle: JSValueHandle): unknown {
      const contents = (): JSValueHandle =>
        vm.callFunction(contentsOf, vm.undefined, handle, vm.newString(`${handle.className}`));
      const later = <Made>(made: Made, fill: (made: Made) => void): Made => {
        fillings.push(() => fill(made));
        return made;
      };
      if (handle.isSymbol) return Symbol(textAt(handle)("description"));
      if (handle.isFunction) return named(textAt(handle)("name"));
      if (handle.isPromise) return Promise.resolve();
      if (handle.isDate) return new Date(contents().toNumber());
      if (handle.isRegExp) return new RegExp(...(["source", "flags"].map(textAt(handle)) as [""]));
      if (handle.isError) return new Error(textAt(handle)("message"));
      if (handle.isSet) return later(new Set(), (set) => itemsOf(contents(), (it) => set.add(it)));
      if (handle.isMap) {
        return later(new Map(), (map) => {
          const flat: unknown[] = [];
          itemsOf(contents(), (item) => flat.push(item));
          for (let at = 0; at < flat.length; at += 2) map.set(flat[at], flat[at + 1]);
        });
      }
      if (handle.isArray || handle.className?.endsWith("Array")) {
        return later([] as unknown[], (list) => itemsOf(handle, (item) => list.push(item)));
      }
      const kind = Object.create(null, {
        constructor: { value: named(handle.constructorName), writable: true },
      });
      return later(Object.create(kind), (fields) => {
        for (const key of handle.keys()) fields[key] = copy(handle.getProp(key));
      });
    }

    const copied = copy(root);
    for (const fill of fillings) fill();
    return copied;
  }
}

/** Stands in for a function or a class of the program's. */
function named(name = ""): () => void {
  return Object.defineProperty(() => {}, "name", { value: name });
}

function textAt(handle: JSValueHandle): (key: string) => string {
  return (key) => handle.getProp(key).toString();
}

function write(value: unknown): string {
  return show(value).slice(0, LONGEST_LINE);
}
