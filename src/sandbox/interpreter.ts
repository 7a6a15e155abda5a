/**
 * Runs one program in QuickJS, a JavaScript interpreter compiled to WebAssembly. Inside is only
 * the language: no page, storage, network or timer. Its doors are `__host`, which carries strings,
 * and `__check`, which takes an example.
 */
import { EvalFlags, JSException, QuickJS, type JSValueHandle } from "quickjs-wasi";
import QUICKJS from "quickjs-wasi/quickjs.wasm?inline";
import STRUCTURED_CLONE from "quickjs-wasi/structured-clone.so?inline";
import { FizzboxError, quote, spell } from "../core/error.ts";
import { Random, seedRandom } from "../core/random.ts";
import { Examples } from "./examples.ts";
import { reworded } from "./explain.ts";
import { ProgramError, STOPPED, type ProgramFault } from "./fault.ts";
import type { RequestName } from "./guest/runtime.ts";
import { decode, encode } from "./guest/wire.ts";
import type { Place } from "./instrument.ts";
import {
  ANSWER_MS,
  LONGEST_LINE,
  MEMORY_MB,
  MOST_VALUE_CHARACTERS,
  STACK_BYTES,
} from "./limits.ts";
import {
  ENGINE,
  EXAMPLES,
  LIBRARY,
  OWN_MODULES,
  PROGRAM,
  RUNTIME,
  examplesModule,
  libraryModule,
  moduleName,
  programModule,
  type Module,
} from "./modules.ts";
import { Output } from "./output.ts";
import type { Requests, Skipped } from "./protocol.ts";

/** Functions that a program may call through the door. Their arguments cannot be trusted. */
export type HostFunctions = Record<string, (...args: never[]) => unknown>;

interface LoadOptions {
  /** The names of the program's functions that will be called. */
  wanted?: readonly string[];
  /** What it may import from the library, besides `bigBang` and the shapes. */
  library: HostFunctions;
  /** With these it may import `fizzbox` too. */
  engine?: HostFunctions;
  /** What the runtime may ask for. */
  forRuntime?: HostFunctions;
}

const FRAME = new RegExp(`[ (](${PROGRAM}|${EXAMPLES}):(\\d+)`, "g");
const FAILED_IMPORT = /(find export '|imported here, not ")([^'"…]+)/;
const MB = 1024 * 1024;
const [PENDING, FULFILLED] = [0, 1];

let compiled: Promise<WebAssembly.Module[]> | undefined;

function compile(dataUrl: string): Promise<WebAssembly.Module> {
  const letters = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  return WebAssembly.compile(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
}

export class Interpreter {
  readonly output = new Output();
  vm!: QuickJS;
  /** The program's own. */
  examples?: Examples;
  /** These two are the runtime's functions of those names. */
  contentsOf!: JSValueHandle;
  private answer!: JSValueHandle;

  private readonly importable = new Map(OWN_MODULES);
  private readonly loaded = new Map<string, Module>();
  /** Promises that have failed with nobody waiting, and why. */
  private readonly unawaited = new Map<number, JSValueHandle>();
  /** A teacher's examples, and the generator that runs them. */
  private given?: { examples: Examples; statements: JSValueHandle };
  private isTrial = false;
  private random = Math.random;
  private text = "";
  private roomy = 4 * MB;
  private deadline = Infinity;
  /** Kept out here, where no `catch` of the program's can undo it. */
  private broken?: keyof typeof STOPPED;
  /** The line that it was at, if it was stopped inside an example. */
  private stoppedAt?: number;

  /** Each has a WebAssembly instance to itself, so nothing is left over for the next. */
  static async create(isTrial: boolean): Promise<Interpreter> {
    const [wasm, clone] = await (compiled ??= Promise.all(
      [QUICKJS, STRUCTURED_CLONE].map(compile),
    ));
    const made = new Interpreter();
    made.vm = await QuickJS.create({
      wasm,
      extensions: [{ name: "structured-clone", wasm: clone }],
      memoryLimit: MEMORY_MB * MB,
      maxStackSize: STACK_BYTES,
      interruptHandler: () => (made.makeRoom(), made.mustStop()),
      moduleLoader: { normalize: (_, path) => moduleName(path), load: (name) => made.find(name) },
      onUnhandledRejection({ identity }, reason, isHandled) {
        made.unawaited.get(identity)?.dispose();
        if (isHandled) made.unawaited.delete(identity);
        else made.unawaited.set(identity, reason.dup());
      },
    });
    // Before any clock starts, so that a slow machine's first steps are not the program's.
    const runtime = made.evaluate(`export * from "${RUNTIME}";`, "start");
    [made.answer, made.contentsOf] = ["answer", "contentsOf"].map((name) => runtime.getProp(name));
    if (isTrial) {
      made.isTrial = true;
      const dice = new Random(seedRandom(1));
      made.random = () => dice.share();
      made.output.muted = true;
    }
    return made;
  }

  /** True once the program has passed a limit. It cannot be asked anything more. */
  get isSpent(): boolean {
    return this.broken !== undefined;
  }

  /** Gives the program its time afresh, for all that it is asked until the next call of this. */
  startClock(): void {
    this.deadline = performance.now() + ANSWER_MS;
  }

  /** For long work that is done for the program, outside. */
  readonly checkTime = (): void => {
    if (this.mustStop()) throw new Error("stopped");
  };

  /** Runs the program's top level. */
  load(text: string, { wanted = [], library, engine, forRuntime }: LoadOptions): void {
    const program = programModule(text, wanted);
    this.text = text;
    this.loaded.set(PROGRAM, program);
    this.importable.set(LIBRARY, libraryModule(Object.keys(library)));
    if (engine) this.importable.set(ENGINE, 'export * from "engine.ts";');
    this.openDoor({ random: this.random, ...library, ...engine, ...forRuntime });
    const [examples, check] = this.judge(program);
    // A pupil's own examples must not change what a teacher's tests find.
    if (this.isTrial) examples.skipped = [...program.examples.keys()];
    else this.examples = examples;
    this.vm.setProp(this.vm.global, "__check", check);
    this.startClock();
    examples.around(() => this.evaluate(program.code, PROGRAM));
  }

  /** Makes a teacher's examples ready to be tried on the program, by `nextStatement`. */
  loadExamples(text: string, skipped: Skipped): void {
    const module = examplesModule(text, this.loaded.get(PROGRAM) as Module, skipped.statements);
    this.loaded.set(EXAMPLES, module);
    const [examples, check] = this.judge(module);
    examples.skipped = skipped.examples;
    const start = this.evaluate(module.code, EXAMPLES).getProp("default");
    const statements = this.enter(() => this.vm.callFunction(start, this.vm.undefined, check));
    this.given = { examples, statements };
  }

  nextStatement(): ReturnType<Requests["nextStatement"]> {
    const { examples, statements } = this.given as NonNullable<typeof this.given>;
    try {
      this.settle(() => this.vm.callFunction(statements.getProp("next"), statements));
      return { examples: examples.all() };
    } catch (error) {
      return {
        examples: examples.all(),
        fault: this.explain(error).fault,
        stoppedIn: examples.stoppedIn,
      };
    }
  }

  /** Puts a request to the runtime. The answer may be anything at all. */
  ask(name: RequestName, ...args: unknown[]): unknown {
    return decode(this.enter(() => this.send(name, args)).consume((json) => this.readString(json)));
  }

  /** An error at the function that was called last, for an answer of its that will not do. */
  blame(message: string): ProgramError {
    return new ProgramError(message, this.lineLastCalled());
  }

  survive(error: unknown): ProgramFault {
    if (error instanceof FizzboxError) return { message: `Error: ${error.message}` };
    const { fault } = this.explain(error);
    if (this.isSpent) throw new ProgramError(fault.message, fault.line);
    return fault;
  }

  private judge({ examples: sites }: Module): [Examples, check: JSValueHandle] {
    const examples = new Examples(this, sites);
    const check = this.vm.newEphemeralFunction((site, values) => {
      this.checkTime();
      try {
        examples.check(site.toNumber(), values);
      } catch (error) {
        this.stoppedAt ??= (error as ProgramError).fault?.line;
        throw error;
      }
      return this.vm.undefined;
    });
    return [examples, check];
  }

  private find(name: string): string {
    const text = this.importable.get(name);
    if (text !== undefined) return text;
    const offered = [LIBRARY, ENGINE].filter((each) => this.importable.has(each)).map(quote);
    throw new Error(`only ${offered.join(" and ")} can be imported here, not ${quote(name)}`);
  }

  /** Returns the module's exports. */
  private evaluate(code: string, name: string): JSValueHandle {
    return this.settle(() => this.vm.evalCode(code, name, EvalFlags.TYPE_MODULE));
  }

  /** `act` gives a promise, and nothing outside will ever settle it. */
  private settle(act: () => JSValueHandle): JSValueHandle {
    const promise = this.enter(act);
    if (promise.promiseState === PENDING) {
      throw new ProgramError("It awaits something that never comes.");
    }
    const outcome = this.outcomeOf(promise);
    if (promise.promiseState === FULFILLED) return outcome;
    throw this.explain(new JSException(outcome));
  }

  private outcomeOf(promise: JSValueHandle): JSValueHandle {
    const { vm } = this;
    let outcome = vm.undefined;
    const take = vm.newEphemeralFunction((value) => ((outcome = value.dup()), vm.undefined));
    take.consume(() => this.enter(() => vm.promiseThenRaw(promise, take, take)).dispose());
    return outcome;
  }

  private send(name: RequestName, args: unknown[]): JSValueHandle {
    const { vm } = this;
    return vm
      .newString(encode([name, ...args]))
      .consume((json) => vm.callFunction(this.answer, vm.undefined, json));
  }

  /** Growing a memory is slow, and by itself it grows a page at a time. Unused pages cost nothing. */
  private makeRoom(): void {
    const size = this.vm.getLinearMemorySize();
    if (size < this.roomy || size > MEMORY_MB * MB) return;
    const { malloc, free } = this.vm._getExports();
    free(malloc(size));
    this.roomy = this.vm.getLinearMemorySize() + 1;
  }

  private mustStop(): boolean {
    if (performance.now() > this.deadline) this.broken ??= "time";
    return this.isSpent;
  }

  private openDoor(functions: HostFunctions): void {
    const { vm } = this;
    const print = (text: unknown): void => {
      if (!this.output.print(String(text))) this.broken ??= "output";
      this.checkTime();
    };
    const offered = new Map(Object.entries({ ...functions, print }));
    let reply: JSValueHandle | undefined;
    const door = vm.newFunction("__host", (request) => {
      let outcome;
      try {
        this.checkTime();
        const [name, ...args] = decode(this.readString(request)) as [string, ...never[]];
        outcome = [(offered.get(name) as HostFunctions[string])(...args)];
      } catch (error) {
        // The runtime throws it anew, so that it has the program's stack.
        const { message, reason = message, field, problems } = error as FizzboxError;
        outcome = [null, [reason, field, problems]];
      }
      // The interpreter takes a copy, and leaves this to be freed.
      reply?.dispose();
      return (reply = vm.newString(encode(outcome)));
    });
    vm.setProp(vm.global, "__host", door);
  }

  private readString(handle: JSValueHandle): string {
    if (handle.isString && handle.length <= MOST_VALUE_CHARACTERS) return handle.toString();
    throw this.blame(
      `A value may take at most ${spell(MOST_VALUE_CHARACTERS)} characters as JSON.`,
    );
  }

  /** Does something in the interpreter, and then whatever promises have left to do. */
  private enter(act: () => JSValueHandle): JSValueHandle {
    try {
      const result = act();
      while (this.vm.hasPendingJob() && !this.mustStop()) this.vm.executePendingJob();
      const [failure] = this.unawaited.values();
      if (failure) throw new JSException(failure.dup());
      if (this.broken) throw new ProgramError(STOPPED[this.broken], this.stoppedAt);
      return result;
    } catch (error) {
      throw this.explain(error);
    } finally {
      this.unawaited.forEach((reason) => reason.dispose());
      this.unawaited.clear();
    }
  }

  /** What the program threw, with the innermost line of its own that led there. */
  private explain(error: unknown): ProgramError {
    if (error instanceof ProgramError) return error;
    if (!(error instanceof JSException)) {
      // With the browser's stack used up, the interpreter itself fails. Firefox has its own error.
      if (/^(Range|Internal)Error$/.test((error as Error).name)) this.broken ??= "stack";
      if (this.broken) return new ProgramError(STOPPED[this.broken]);
      throw error;
    }
    const { name, message, stack = "", handle } = error;
    const thrown = handle.consume(() => !handle.isError && this.describe(handle));
    if (name === "InternalError" && /^(out of memory|string too long)$/.test(message)) {
      this.broken ??= "memory";
    }
    const frames = [...stack.matchAll(FRAME)].map(([, file, at]) => ({
      file,
      ...this.placeOf(file, Number(at)),
    }));
    const line =
      this.stoppedAt ??
      frames.find(({ file }) => file === PROGRAM)?.line ??
      this.lineImporting(message) ??
      this.lineLastCalled();
    if (this.broken) return new ProgramError(STOPPED[this.broken], line);
    if (thrown) return new ProgramError(`It threw ${thrown}.`, line);
    if (/^Maximum call stack/.test(message)) return new ProgramError(STOPPED.stack, line);
    const cause = reworded(
      message,
      frames.filter(({ file }, at) => at === 0 || file === PROGRAM),
      /^.*\(native\)/.test(stack),
    );
    const said = `${name === "FizzboxError" ? "Error" : name}: ${cause}`;
    return new ProgramError(said.slice(0, LONGEST_LINE), line);
  }

  private describe(thrown: JSValueHandle): string {
    return quote(thrown.isObject ? {} : this.vm.dump(thrown));
  }

  private placeOf(file: string, line: number): Place | undefined {
    return this.loaded.get(file)?.places[line - 1];
  }

  /** An import fails before the program runs, and so with no stack. */
  private lineImporting(message: string): number | undefined {
    const name = FAILED_IMPORT.exec(message)?.[2];
    if (!name || this.loaded.has(EXAMPLES)) return undefined;
    const isIt = (line: string): boolean => line.includes(name) && !/^\s*\/[/*]/.test(line);
    return this.text.split("\n").findIndex(isIt) + 1 || undefined;
  }

  private lineLastCalled(): number | undefined {
    if (this.isSpent) return undefined;
    try {
      const where = this.send("whereLastCalled", []).consume(String);
      const [file, line] = decode(where) as unknown[];
      return file === PROGRAM ? this.placeOf(file, Number(line))?.line : undefined;
    } catch {
      // The program has tampered with the runtime, and its fault goes without a line.
      return undefined;
    }
  }
}
