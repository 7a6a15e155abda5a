/** Tries a pupil's nine functions: on the examples, on the field, and against the library. */
import { FizzboxError } from "../../core/error.ts";
import { show } from "../../core/show.ts";
import { firstDifference } from "../../games/box/classic/examples.ts";
import { makeBallWorld } from "../../games/box/classic/index.ts";
import { ProgramError } from "../fault.ts";
import type { Interpreter } from "../interpreter.ts";
import { CLASSIC } from "../library.ts";
import { LONGEST_LINE, startSlice } from "../limits.ts";
import { playUniverse } from "../own-game.ts";
import type { Comparison, FieldFrame, Miss, Move, StepResult } from "../protocol.ts";
import { callsOf, simplerThan, type Call } from "./seeds.ts";
import { SEEDS, STEPS } from "./steps.ts";

/** `x + vx / 60` and `x + vx * (1 / 60)` differ in their last digits, and both are right. */
const LEEWAY = { tolerance: 1e-6, allowsMore: true, write };

const NAMES = STEPS.map(({ name }) => name);
const HANDLERS = { onTick: "handleTick", onKey: "handleKeyboard", toDraw: "renderBallWorld" };

/** The library, less the answers. */
const LIBRARY = {
  ...CLASSIC,
  ...Object.fromEntries(NAMES.map((name) => [name, () => refuse(name)])),
};

function refuse(name: string): never {
  throw new FizzboxError(`${name} is yours to write, so it cannot be imported in this exercise`);
}

export class BallBoxTrial {
  private readonly interpreter: Interpreter;
  private isOnField = false;
  private alike = 0;
  private calls = callsOf(1);

  constructor(interpreter: Interpreter, text: string) {
    this.interpreter = interpreter;
    interpreter.load(text, { wanted: NAMES, library: LIBRARY });
  }

  checkStep(index: number): StepResult {
    const { name, examples } = STEPS[index];
    return examples.map(({ calls = name, args }) => this.check({ name: calls, args }));
  }

  play(moves: Move[]): FieldFrame {
    if (!this.isOnField) {
      const world = makeBallWorld({ reds: 12, blues: 12, radius: 14 });
      this.interpreter.ask("playWith", world, HANDLERS, world.box);
      this.isOnField = true;
    }
    return playUniverse(this.interpreter, moves);
  }

  /** Goes on with the comparison for one slice of time. */
  compareSome(): Comparison {
    const { output } = this.interpreter;
    const { muted } = output;
    output.muted = true;
    try {
      for (const hasTime = startSlice(); hasTime() && this.alike < SEEDS;) {
        const { value: call, done } = this.calls.next();
        if (done) this.calls = callsOf(++this.alike + 1);
        const miss = !done && this.check(call);
        if (miss) {
          return { alike: this.alike, difference: { ...this.narrow(call, miss), ...call.at } };
        }
      }
      return { alike: this.alike };
    } finally {
      output.muted = muted;
    }
  }

  /** The simplest call within a missed one that also misses: the likely cause, and short to read. */
  private narrow(call: Call, miss: Miss): Miss {
    for (const simpler of simplerThan(call)) {
      const simplerMiss = this.check(simpler);
      if (simplerMiss) return this.narrow(simpler, simplerMiss);
    }
    return miss;
  }

  private check(call: Call): Miss | null {
    return this.interpreter.output.noting(() => this.missOf(call));
  }

  private missOf({ name, args }: Call): Miss | null {
    const expected = CLASSIC[name](...(args as never[]));
    const written = (): Pick<Miss, "call" | "expected"> => ({
      call: `${name}(${args.map(write).join(", ")})`,
      expected: write(expected),
    });
    try {
      const after = this.interpreter.ask("call", name, args) as { result: unknown; args: unknown };
      const why = firstDifference(args, after.args, LEEWAY)
        ? "It changed what it was given. Make a new ball, list or world instead."
        : (lostFields(expected, after.result) ?? firstDifference(expected, after.result, LEEWAY));
      if (!why) return null;
      const { line } = this.interpreter.blame(why).fault;
      return { ...written(), got: write(after.result), why, line };
    } catch (error) {
      if (!(error instanceof ProgramError) || this.interpreter.isSpent) throw error;
      return { ...written(), why: error.message, line: error.fault.line };
    }
  }
}

function isWorld(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && "recipes" in value;
}

/** A world has fields that the starter leaves unnamed, so none of them is blamed by its name. */
function lostFields(expected: unknown, got: unknown): string | undefined {
  if (!isWorld(expected) || typeof got !== "object" || !got || Array.isArray(got)) return undefined;
  const lost = Object.keys(expected).filter((key) => !(key in got));
  if (lost.every((key) => key === "reds" || key === "blues")) return undefined;
  return "The rest of the world is missing. Keep it with { ...world, reds: …, blues: … }.";
}

/** A value for the pupil to read. Of a world, only the balls are worth the room. */
function write(value: unknown): string {
  const text = isWorld(value)
    ? `{ reds: ${show(value.reds)}, blues: ${show(value.blues)}, … }`
    : show(value);
  return text
    .slice(0, LONGEST_LINE)
    .replace(/\d+\.\d{7,}/g, (digits) => `${+(+digits).toFixed(6)}`);
}
