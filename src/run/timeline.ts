import { FizzboxError, spell } from "../core/error.ts";
import type { Start } from "../core/game.ts";
import { Hasher } from "../core/hash.ts";
import { MAX_TICKS } from "../core/time.ts";
import type { GameEvent, World } from "../core/world.ts";
import { partitionPoint } from "./binary-search.ts";
import { BUDGET, Checkpoints } from "./checkpoints.ts";
import { FORMAT, MAX_INPUTS, scriptOf } from "./recording.ts";
import type { Input, SavedScenario, Stamped } from "./format.ts";
import { Overtime, OVERTIME_TICKS } from "./overtime.ts";

type Events = GameEvent[] | null;

/**
 * A world together with its past: the inputs that made it, and checkpoints to go back to.
 * Live play and replay both pass through here. It trusts its arguments; `Run` checks them.
 *
 * The set-up's script is kept apart from the recording. Each of its inputs is copied in when play
 * first reaches its tick, so dropping the recording's future leaves the script whole.
 */
export class Timeline {
  /** Only to be read, and not to be held on to: a seek replaces it. */
  world: World;

  readonly scenario: SavedScenario;
  readonly start: Start;
  private readonly script: readonly Stamped[];
  /** How many of the script's inputs have been copied into the recording. */
  private copied: number;
  /** The recording, which after a rewind goes on past the present. */
  private readonly inputs: Stamped[];
  /** How many of the recording's inputs have been played. */
  private played = 0;
  /** A checkpoint is taken before its tick's inputs, so that adding one does not outdate it. */
  private readonly checkpoints: Checkpoints<World>;
  /** The hash at the end of the longest recording, once play has gone past that. */
  private lastRecordedHash = "";
  private overtime?: Overtime;
  private mistake?: FizzboxError;

  /** `start` is that of the scenario's game. `events` receives those of the inputs stamped 0. */
  constructor(scenario: SavedScenario, start: Start, events: Events = null, budget = BUDGET) {
    this.checkpoints = new Checkpoints(budget);
    this.scenario = scenario;
    this.start = start;
    this.script = scriptOf(scenario);
    const { inputs, ticks } = scenario;
    this.inputs = ticks === undefined ? [] : [...inputs];
    this.copied = this.scriptedBy(Math.max(ticks ?? -1, this.inputs.at(-1)?.tick ?? -1));
    this.world = this.startWorld();
    this.playInputs(events);
  }

  /** False once play has gone on past the longest recording. */
  get isRecording(): boolean {
    return this.world.tick <= MAX_TICKS;
  }

  /** The whole recording, also the part after the present. */
  get recorded(): readonly Stamped[] {
    return this.inputs;
  }

  get inputsPlayed(): number {
    return this.played;
  }

  /** Plays one tick, unless the game is over. If a limit stops it, the world stays at the last whole tick. */
  step(events: Events = null): void {
    const { tick, over } = this.world;
    if (over) return;
    if (tick === MAX_TICKS) this.lastRecordedHash = this.hash();
    if (tick >= MAX_TICKS && tick % OVERTIME_TICKS === 0) this.overtime = new Overtime(this.world);
    try {
      this.world.step(events);
      if (this.isRecording) this.checkpoints.offer(tick + 1, this.world);
      this.playInputs(events);
    } catch (error) {
      if (this.overtime) this.world = this.overtime.replayTo(tick);
      else this.restore(tick);
      this.seek(tick);
      throw error;
    }
  }

  /**
   * Applies a player's input now, in place of whatever was played after this tick. The script goes
   * on. False if it took no effect, and then nothing at all has changed.
   */
  input(input: Input, events: Events = null): boolean {
    if (this.world.over) return false;
    this.checkRoom();
    if (!this.world.apply(input, events)) return false;
    this.record(input);
    return true;
  }

  /**
   * Like `input`, but replaces one of its type made just before it in the same tick. Only for an
   * input that always takes effect, and wholly undoes the one before.
   */
  amend(input: Input): void {
    const { tick, over } = this.world;
    const last = this.inputs[this.played - 1];
    if (last?.type === input.type && last.tick === tick && !over) this.played--;
    this.input(input);
  }

  /** Cuts the recording at the present. */
  dropFuture(): void {
    this.inputs.length = this.played;
    this.copied = this.scriptedBy(this.world.tick);
    this.checkpoints.forgetAfter(this.world.tick);
  }

  /** Goes as near to `tick` as it can without playing, and not past it. */
  jumpToward(tick: number): void {
    const nearest = this.checkpoints.before(tick)?.tick ?? 0;
    if (this.world.tick > tick || this.world.tick < nearest) this.restore(tick);
  }

  seek(tick: number): void {
    this.jumpToward(tick);
    while (this.world.tick < tick && !this.world.over) this.step();
  }

  /** Refuses a script in which play has met a mistake, where nobody watches who could see that. */
  checkScript(): void {
    if (this.mistake && this.scenario.ticks === undefined) throw this.mistake;
  }

  hash(): string {
    const hasher = new Hasher();
    this.world.hashInto(hasher);
    return hasher.digest();
  }

  /** The run up to now, or up to where the recording stopped. It shares objects with the timeline. */
  save(): SavedScenario & { ticks: number; hash: string } {
    return {
      ...this.scenario,
      format: FORMAT,
      ...(this.script.length > 0 && { script: this.script as never[] }),
      inputs: this.inputs.slice(0, this.played) as never[],
      ticks: Math.min(this.world.tick, MAX_TICKS),
      hash: this.isRecording ? this.hash() : this.lastRecordedHash,
    };
  }

  /** How many of the script's inputs are stamped `tick` or earlier. */
  private scriptedBy(tick: number): number {
    return partitionPoint(this.script, (input) => input.tick <= tick);
  }

  /** Refuses an input that would leave no room for the rest of the script. */
  private checkRoom(): void {
    const toCome = this.script.length - this.scriptedBy(this.world.tick);
    if (this.isRecording && this.played + toCome >= MAX_INPUTS) {
      throw new FizzboxError(`a recording takes at most ${spell(MAX_INPUTS)} inputs`, "", {
        code: "limit",
        values: { max: MAX_INPUTS },
      });
    }
  }

  private record(input: Input): void {
    this.dropFuture();
    const stamped = { tick: this.world.tick, ...input };
    if (this.isRecording) this.played = this.inputs.push(stamped);
    else this.overtime?.record(stamped);
  }

  private playInputs(events: Events): void {
    const { world, inputs, script } = this;
    while (script[this.copied]?.tick === world.tick) inputs.push(script[this.copied++]);
    while (!world.over && inputs[this.played]?.tick === world.tick) {
      const input = inputs[this.played++];
      const reason = world.apply(input, events) ? undefined : world.whyMistaken?.(input);
      if (!reason) continue;
      const what = `the "${input.type}" at tick ${input.tick}`;
      this.mistake ??= new FizzboxError(`${what} would do nothing: ${reason}`, "inputs", {
        code: "ignored",
      });
    }
  }

  private restore(tick: number): void {
    const world = this.checkpoints.before(tick)?.checkpoint.restore() ?? this.startWorld();
    this.world = world;
    this.overtime = undefined;
    this.played = this.inputs.findLastIndex((input) => input.tick < world.tick) + 1;
    this.playInputs(null);
  }

  private startWorld(): World {
    return this.start(this.scenario.settings as never, this.scenario.seed);
  }
}
