/** The exact engine, for a program that imports `fizzbox`. It runs outside the interpreter's limits, so it has its own. */
import { FizzboxError, spell } from "../core/error.ts";
import type { GameEvent } from "../core/world.ts";
import { startingCount } from "../games/box/settings/kinds.ts";
import { STARTS } from "../games/starts.ts";
import { BUDGET } from "../run/checkpoints.ts";
import { parseScenario } from "../run/file.ts";
import { TICK } from "../run/format.ts";
import { runOn, type Run } from "../run/run.ts";
import { readScenario } from "../run/scenario.ts";
import { Timeline } from "../run/timeline.ts";
import { readValue } from "../schema/read-value.ts";
import { number } from "../schema/setting.ts";
import type { HostFunctions } from "./interpreter.ts";
import { MOST_BALLS, MOST_RUNS } from "./limits.ts";

const CHECKPOINTS = { ...BUDGET, bytes: 4 * 1024 * 1024 };
const PLAIN_METHODS = ["input", "state", "measure", "nextId", "hash", "save"] as const;
const tickSchema = number(TICK);

interface Kept {
  run: Run;
  timeline: Timeline;
}

/** What `guest/engine.ts` asks for. `checkTime` throws once the program's time is up. */
export function engineFunctions(checkTime: () => void): HostFunctions {
  /** The one that was used last comes last. */
  const runs = new Map<number, Kept>();
  let started = 0;

  function keep(id: number, kept: Kept): Kept {
    runs.delete(id);
    runs.set(id, kept);
    if (runs.size > MOST_RUNS) runs.delete([...runs.keys()][0]);
    return kept;
  }

  /** Plays until `left` ticks are done or there are events, and returns how many are left. */
  function step({ run, timeline }: Kept, left: number, events: unknown[] = []): number {
    for (; left > 0 && !timeline.world.over && events.length === 0; left--) {
      checkTime();
      checkBalls(timeline.world.circles().count);
      run.step();
    }
    return timeline.world.over ? 0 : left;
  }

  function perform(kept: Kept, method: string, given: unknown, events: unknown[]): unknown {
    const { run, timeline } = kept;
    if (method === "step") return step(kept, readValue(tickSchema, given, "ticks"), events);
    if (method === "circles") return listed(run.circles());
    if (method === "seek") {
      const tick = readValue(tickSchema, given, "tick");
      if (tick <= timeline.world.tick) return run.seek(tick);
      return void step(kept, tick - timeline.world.tick);
    }
    if (method === "input") checkBalls(timeline.world.circles().count);
    return run[PLAIN_METHODS.find((name) => name === method) ?? "state"](given as never);
  }

  return {
    parseScenario,
    startRun(typed: unknown) {
      const scenario = readScenario(typed);
      if (scenario.game === "box") checkBalls(startingCount(scenario.settings as never));
      const timeline = new Timeline(scenario, STARTS[scenario.game], null, CHECKPOINTS);
      keep(++started, { run: runOn(timeline), timeline });
      return started;
    },
    askRun(id: number, method: string, [given]: unknown[], isHeard: boolean) {
      const kept = runs.get(id);
      if (!kept) {
        throw new FizzboxError(`only the ${MOST_RUNS} runs that were used last are kept here`);
      }
      const events: GameEvent[] = [];
      const hears = isHeard && method !== "seek";
      const stopHearing = hears ? kept.run.onEvent((event) => events.push(event)) : undefined;
      try {
        return [perform(keep(id, kept), method, given, events), events];
      } finally {
        stopHearing?.();
      }
    },
  };
}

function checkBalls(count: number): void {
  if (count <= MOST_BALLS) return;
  throw new FizzboxError(`a run here takes at most ${spell(MOST_BALLS)} balls`, "", {
    code: "limit",
    values: { max: MOST_BALLS },
  });
}

/** JSON has no typed arrays. */
function listed(circles: { count: number }): object {
  const columns = Object.entries(circles).map(([name, column]: [string, unknown]) => [
    name,
    ArrayBuffer.isView(column) ? [...(column as Float64Array).subarray(0, circles.count)] : column,
  ]);
  return Object.fromEntries(columns);
}
