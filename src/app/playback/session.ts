import { FizzboxError } from "../../core/error.ts";
import { MAX_TICKS, TICKS_PER_SECOND } from "../../core/time.ts";
import type { GameEvent } from "../../core/world.ts";
import { FORMAT, scriptOf } from "../../run/recording.ts";
import type { Input, SavedScenario, View } from "../../run/format.ts";
import { Timeline } from "../../run/timeline.ts";
import { verdictOn, type Verdict } from "../../run/verdict.ts";
import type { Progress } from "../document/state.ts";
import type { Frame, Mode, ProgressUpdate } from "./frame.ts";
import type { Engine, Probe, ReadingsOf } from "./probe.ts";

const MAX_EVENTS_A_FRAME = 200;

/**
 * One run as the page plays it: commands go in, frames come out. It runs in the page or a worker,
 * and trusts its inputs; the player checks them.
 */
export class Session<GameProbe extends Probe = Probe> {
  readonly probe: GameProbe;
  private readonly timeline: Timeline;
  /** How long one `advance` may play before it hands over a frame, in milliseconds. */
  private readonly budget: number;
  private watching: boolean;
  /** The whole of the recording, while the present is somewhere inside it. */
  private whole: SavedScenario;
  /** The last tick of `whole`. Live play goes on past it. */
  private end: number;
  private scriptEnd: number;
  private seekTarget?: number;
  private takesOverAfterSeek = false;
  /** How many of the recording's inputs are as the last frame left them. */
  private reported = 0;
  private cut = false;
  private events: GameEvent[] = [];

  /** With `progress`, it heads for where an earlier run of the scenario was left. */
  constructor(
    engine: Engine,
    scenario: SavedScenario,
    budget: number,
    view: View = {},
    progress?: Progress,
  ) {
    const script = scriptOf(scenario);
    this.whole = scenario;
    if (progress && !progress.watching) {
      const { inputs, ticks, hash } = progress;
      const own = { format: FORMAT, ...(script.length > 0 && { script }), inputs, ticks, hash };
      this.whole = { ...scenario, ...own } as SavedScenario;
    }
    this.timeline = new Timeline(this.whole, engine.start);
    this.budget = budget;
    this.watching = progress?.watching ?? Boolean(scenario.ticks);
    this.end = this.whole.ticks ?? 0;
    // In a lesson, a script is the apparatus at work, and no replay.
    const playsByItself = !this.watching && !scenario.lesson;
    this.scriptEnd = progress?.scriptEnd ?? (playsByItself ? (script.at(-1)?.tick ?? 0) : 0);
    this.seekTarget = progress?.tick;
    this.probe = new engine.default(this.timeline, view) as GameProbe;
  }

  private get tick(): number {
    return this.timeline.world.tick;
  }

  private get mode(): Mode {
    if (this.watching) return "watching";
    return this.tick < Math.max(this.end, this.scriptEnd) ? "rewound" : "live";
  }

  /** Whether the recording goes on past the present, or is someone else's. */
  private get insideRecording(): boolean {
    return this.watching || this.tick < this.end;
  }

  /** Plays up to so many ticks, or goes on with a seek, and draws `lead` of a tick ahead. */
  advance(ticks: number, lead: number): Frame<ReadingsOf<GameProbe>> {
    const from = this.tick;
    const seeking = this.seekTarget !== undefined;
    const waits = this.mode === "live" && this.probe.waitsForPlayer?.();
    let message;
    try {
      if (this.seekTarget !== undefined) this.continueSeek(this.seekTarget);
      else if (!waits) this.playTo(from + ticks, true);
    } catch (error) {
      if (!(error instanceof FizzboxError)) throw error;
      this.seekTarget = undefined;
      message = error.message;
    }
    const played = seeking || waits ? ticks : this.tick - from;
    return {
      ...this.frame(seeking || waits || this.atLastTick ? 0 : lead),
      played,
      error: message,
    };
  }

  /** The seek itself happens over the next frames, so a long one does not hold up the page. */
  seek(tick: number): void {
    this.takesOverAfterSeek = false;
    if (!this.insideRecording && tick < this.tick) {
      this.whole = this.timeline.save();
      this.end = Math.min(this.tick, MAX_TICKS);
    }
    this.seekTarget = Math.max(
      0,
      this.watching || tick < this.tick ? Math.min(tick, this.end) : tick,
    );
  }

  seekBy(ticks: number): void {
    this.seek((this.seekTarget ?? this.tick) + ticks);
  }

  /** Makes the present the end of the game, for the player to go on from. A seek arrives first. */
  takeOver(): void {
    this.takesOverAfterSeek = this.seekTarget !== undefined;
    if (this.takesOverAfterSeek) return;
    this.cut ||= this.tick < this.end;
    this.watching = false;
    this.end = this.tick;
    this.scriptEnd = 0;
    this.timeline.dropFuture();
    this.reported = Math.min(this.reported, this.timeline.inputsPlayed);
    this.probe.noteNewPresent?.();
  }

  /**
   * A deliberate input: it takes over a rewound game. If it takes no effect, the answer is false and
   * nothing has changed. It is undefined during a long seek, which is not where the player meant it.
   */
  act(input: Input): boolean | undefined {
    if (this.seekTarget !== undefined) this.continueSeek(this.seekTarget);
    if (this.seekTarget !== undefined) return undefined;
    if (this.watching) return false;
    if (!this.timeline.input(input, this.events)) return false;
    this.noteInput();
    this.takeOver();
    return true;
  }

  /** An input that only keeps the game in step with a device. It never replaces a recording. */
  track(input: Input): void {
    if (this.mode !== "live" || this.seekTarget !== undefined) return;
    if (this.probe.supersedesLast?.(input)) this.timeline.amend(input);
    else if (this.probe.isRedundant?.(input) || !this.timeline.input(input)) return;
    this.noteInput();
  }

  /** The whole game, also the part after the present. */
  recording(): SavedScenario {
    // Once a recording under an earlier rule has played, it is saved with the hash that it has now.
    const isOutdated = this.watching && this.atLastTick && this.verdict().kind === "earlier";
    if (!this.insideRecording || isOutdated) return this.timeline.save();
    if (!this.watching && this.whole.hash === undefined) {
      // A resumed game that has not been at its end again.
      const replay = new Timeline(this.whole, this.timeline.start);
      replay.seek(this.end);
      this.whole = replay.save();
    }
    return this.whole;
  }

  /** For a recording that has played to its end. */
  verdict(): Verdict {
    return verdictOn(this.whole, this.timeline);
  }

  private get atLastTick(): boolean {
    return this.timeline.world.over || (this.watching && this.tick >= this.end);
  }

  private continueSeek(target: number): void {
    this.timeline.jumpToward(target);
    this.probe.noteTick?.();
    this.playTo(target, false);
    if (this.tick !== target && !this.atLastTick) return;
    this.seekTarget = undefined;
    if (this.takesOverAfterSeek) this.takeOver();
  }

  /** The last input played is new, and so is whatever comes to follow it. */
  private noteInput(): void {
    if (!this.timeline.isRecording) return;
    this.reported = Math.min(this.reported, this.timeline.inputsPlayed - 1);
  }

  private playTo(tick: number, withEvents: boolean): void {
    const deadline = performance.now() + this.budget;
    while (this.tick < tick && !this.atLastTick) {
      const events = withEvents ? [] : null;
      this.timeline.step(events);
      this.probe.noteTick?.();
      if (events) this.keepEvents(events);
      if (performance.now() > deadline) break;
    }
    // A script may have inputs stamped after the game is lost.
    if (this.timeline.world.over) {
      this.end = Math.min(this.end, this.tick);
      this.scriptEnd = Math.min(this.scriptEnd, this.tick);
    }
  }

  private keepEvents(events: GameEvent[]): void {
    for (const event of events) {
      if (this.events.length >= MAX_EVENTS_A_FRAME) return;
      if (this.probe.wantsEvent?.(event) ?? true) this.events.push(event);
    }
  }

  private reportProgress(): ProgressUpdate {
    const { recorded } = this.timeline;
    const { reported: kept, watching, scriptEnd } = this;
    // A recording that is only watched is all in its scenario.
    const inputs = watching ? [] : recorded.slice(kept);
    this.reported += inputs.length;
    return {
      kept,
      inputs,
      ticks: Math.min(Math.max(this.end, this.tick), MAX_TICKS),
      hash: this.insideRecording ? this.whole.hash : undefined,
      tick: Math.min(this.seekTarget ?? this.tick, MAX_TICKS),
      watching,
      scriptEnd,
    };
  }

  private frame(lead: number): Omit<Frame<ReadingsOf<GameProbe>>, "played"> {
    const { world, isRecording } = this.timeline;
    const { tick, time, over } = world;
    const { cut } = this;
    this.cut = false;
    return {
      tick,
      time,
      sceneTime: time + lead / TICKS_PER_SECOND,
      over,
      mode: this.mode,
      end: Math.max(this.end, this.scriptEnd, tick),
      seeking: this.seekTarget !== undefined,
      isRecording,
      progress: this.reportProgress(),
      cut,
      scene: world.scene(lead, this.probe.view),
      counts: world.counts(),
      events: this.events.splice(0),
      readings: this.probe.read(lead) as ReadingsOf<GameProbe>,
    };
  }
}
