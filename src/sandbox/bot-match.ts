/** One game of Fireballs, played by a bot through the same timeline as a person's. */
import { FizzboxError, quote } from "../core/error.ts";
import { Random, seedRandom } from "../core/random.ts";
import { stopwatch } from "../core/figures.ts";
import { show } from "../core/show.ts";
import { startFireballs } from "../games/fireballs/start.ts";
import { isWaiting, type EitherState } from "../games/fireballs/state.ts";
import type { Input } from "../run/format.ts";
import { readInput, readScenario } from "../run/scenario.ts";
import { Timeline } from "../run/timeline.ts";
import type { Interpreter } from "./interpreter.ts";
import { startSlice } from "./limits.ts";
import type { FieldFrame, MatchResult, MatchSetUp, Move } from "./protocol.ts";

/** What a player has. `spawn` and `resize` would let a bot choose its own game. */
const INPUT_TYPES: unknown[] = ["aim", "trigger", "move"];
const MOST_INPUTS_A_TICK = 8;
/** Far from the streams that the game draws on, so that a bot's dice foretell nothing. */
const DICE_STREAM = 1000;

export class BotMatch {
  private readonly interpreter: Interpreter;
  private readonly timeline: Timeline;
  /** The last aim and the last trigger, as JSON. */
  private readonly standing = new Map<string, string>();

  constructor(interpreter: Interpreter, text: string, { arcade, seed, title }: MatchSetUp) {
    const settings = arcade ? { mode: "arcade" } : {};
    const scenario = readScenario({ game: "fireballs", title, seed, settings });
    const dice = new Random(seedRandom(seed, DICE_STREAM));
    this.timeline = new Timeline(scenario, startFireballs);
    this.interpreter = interpreter;
    const forRuntime = {
      random: () => dice.share(),
      droplets: () => this.state().droplets,
      settings: () => scenario.settings,
    };
    interpreter.load(text, { wanted: ["bot"], library: {}, forRuntime });
  }

  play(moves: Move[]): FieldFrame {
    return this.playTo(this.timeline.world.tick + moves.length);
  }

  /** Plays towards `lastTick` as fast as it can, for one slice of time, and prints nothing. */
  fastForward(lastTick: number): FieldFrame {
    this.interpreter.output.muted = true;
    const frame = this.playTo(lastTick);
    return { ...frame, over: frame.over || this.timeline.world.tick === lastTick };
  }

  result(): MatchResult {
    const { time, over, kills, score } = this.figures();
    const recording = this.timeline.save();
    return { seed: recording.seed, seconds: time, lost: over, kills, score, recording };
  }

  private state(): EitherState {
    return this.timeline.world.state() as EitherState;
  }

  private figures(): { time: number; over: boolean; kills: number; score?: number } {
    return this.state();
  }

  private playTo(tick: number): FieldFrame {
    const { world } = this.timeline;
    for (const hasTime = startSlice(); world.tick < tick && !world.over && hasTime();) this.step();
    const { time, over, kills, score } = this.figures();
    const scene = world.scene(0);
    // The rest of the caption is advice for a person at the keys.
    const shapes = scene.shapes.map((shape) =>
      shape.kind === "caption" ? { ...shape, lines: shape.lines.slice(0, 1) } : shape,
    );
    const points = score === undefined ? "" : `, score ${score}`;
    const figures = `${stopwatch(time)} s, ${kills} put out${points}`;
    return {
      view: { ...scene, shapes },
      over,
      summary: over ? `Lost after ${figures}` : figures,
    };
  }

  private step(): void {
    const { interpreter, timeline } = this;
    const answer = interpreter.ask("callBot", { ...this.state(), droplets: undefined });
    for (const input of this.readAnswer(answer)) this.give(input);
    // The arcade waits for a first shot, and a bot that held it back could never lose.
    if (timeline.world.tick === 0 && isWaiting(this.state())) {
      for (const down of [true, false]) this.give({ type: "trigger", down });
    }
    timeline.step();
  }

  private give(input: Input): void {
    // To say again what already holds would only make the recording longer.
    const json = JSON.stringify(input);
    if (input.type !== "move" && this.standing.get(input.type) === json) return;
    this.standing.set(input.type, json);
    this.timeline.input(input);
  }

  /** A list of inputs, one input, or nothing. */
  private readAnswer(answer: unknown): Input[] {
    const inputs = [answer ?? []].flat();
    if (inputs.length > MOST_INPUTS_A_TICK) {
      throw new FizzboxError(
        `a bot may give ${MOST_INPUTS_A_TICK} inputs a tick, not ${inputs.length}`,
      );
    }
    return inputs.map((input) => {
      if (typeof input !== "object" || input === null) {
        const form = 'an object, such as { type: "trigger", down: true }';
        throw new FizzboxError(`an input must be ${form}, not ${quote(input)}`);
      }
      const { type } = input as { type?: unknown };
      if (type === undefined) {
        throw new FizzboxError(`an input needs a type, and ${show(input).slice(0, 80)} has none`);
      }
      if (INPUT_TYPES.includes(type)) return readInput(this.timeline.scenario, input);
      throw new FizzboxError(
        `an input's type must be "aim", "trigger" or "move", not ${quote(type)}`,
      );
    });
  }
}
