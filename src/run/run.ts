import { FizzboxError, quote } from "../core/error.ts";
import type { GameEvent } from "../core/world.ts";
import type { CirclesOf, EventOf, GameName, InputOf, StateOf } from "../games/index.ts";
import { meterOf, type FilterOf, type MeasuresOf } from "../games/meters.ts";
import { readValue } from "../schema/read-value.ts";
import { number } from "../schema/setting.ts";
import { TICK, type SavedScenario, type Scenario } from "./format.ts";
import { Listeners } from "./listeners.ts";
import { readInput, readScenario } from "./scenario.ts";
import { startTimeline } from "./start-timeline.ts";
import type { Timeline } from "./timeline.ts";
import { formatScenario } from "./write-file.ts";

/** A game in progress, with its past. */
export interface Run<Name extends GameName = GameName, State = StateOf<Name>> {
  /** Plays so many ticks (default 1), with the recorded inputs as they come. Stops when over. */
  step(ticks?: number): void;
  /**
   * Applies an input now, in place of what was played after this tick. The scenario's script goes on.
   * False if it took no effect, as when a ball has no room, and then nothing has changed.
   */
  input(input: InputOf<Name>): boolean;
  /** Goes to any tick, backwards or forwards. Fires no events. */
  seek(tick: number): void;
  /** The present state, as fresh plain data. */
  state(): State;
  /** Every measure of the box, now: of all balls, or those of a colour whose centres are in a region. */
  measure(filter?: FilterOf<Name>): MeasuresOf<Name>;
  /** The id that the box's next new ball gets. Read before an `add`, it tells which ball that makes. */
  nextId(): Name extends "box" ? number : never;
  /** The circles to draw, in the box with their balls' ids. The next call reuses the arrays. */
  circles(): CirclesOf<Name>;
  /**
   * Hears events in time order, each once its tick is whole. Returns a function that unsubscribes.
   * If a listener throws, the rest of the tick is still heard, and then the error is thrown on.
   */
  onEvent(listener: (event: EventOf<Name>) => void): () => void;
  /** A fingerprint of the state. Equal states give equal hashes, on every JavaScript engine. */
  hash(): string;
  /** A scenario that reproduces this run up to now, or its first 8 hours. It keeps the script. */
  save(): SavedScenario<Name> & { ticks: number; hash: string };
}

const tickSchema = number(TICK);

export function startRun(scenario: Scenario): Run {
  if (typeof scenario === "string") {
    const advice = 'such as { game: "box" }; parseScenario makes one from the text of a file';
    throw new FizzboxError(`must be an object, ${advice}`, "scenario", { code: "type" });
  }
  return runOn(startTimeline(readScenario(scenario)));
}

export function runOn(timeline: Timeline): Run {
  const listeners = new Listeners<GameEvent>();

  /** Listeners hear of a change only when it is complete, so they are free to use the run. */
  function change<Result>(act: (events: GameEvent[] | null) => Result): Result {
    if (listeners.count === 0) return act(null);
    const events: GameEvent[] = [];
    const result = act(events);
    listeners.dispatch(events);
    return result;
  }

  return {
    step(ticks = 1) {
      let left = ticks === 1 ? 1 : readValue(tickSchema, ticks, "ticks");
      while (left-- > 0 && !timeline.world.over) change((events) => timeline.step(events));
    },
    input: (input) =>
      change((events) => timeline.input(readInput(timeline.scenario, input), events)),
    seek: (tick) => timeline.seek(readValue(tickSchema, tick, "tick")),
    state: () => timeline.world.state() as ReturnType<Run["state"]>,
    measure(typed = {}) {
      const { scenario, world } = timeline;
      const { filterSchema, readAll } = meterOf(scenario, "measure");
      return readAll(world, scenario.settings, readValue(filterSchema, typed, "measure")) as never;
    },
    nextId() {
      const { scenario, world } = timeline;
      if (world.nextId) return world.nextId();
      throw new FizzboxError(`${scenario.game} has no balls to add`, "nextId");
    },
    circles: () => timeline.world.circles(),
    onEvent(listener) {
      if (typeof listener === "function") return listeners.add(listener as never);
      const reason = `must be a function, not ${quote(listener)}; it hears events of every type`;
      throw new FizzboxError(reason, "listener", { code: "type" });
    },
    hash: () => timeline.hash(),
    save: () => JSON.parse(formatScenario(timeline.save())),
  };
}
