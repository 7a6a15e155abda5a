/** `fizzbox` as a program imports it. The engine itself stays outside, in `../engine.ts`. */
import { FizzboxError, quote } from "../../core/error.ts";
import { Listeners } from "../../run/listeners.ts";
import { askHost } from "./runtime.ts";

export { FizzboxError };

export function parseScenario(text: unknown): unknown {
  return askHost("parseScenario", text);
}

export function start(scenario: unknown): object {
  const id = askHost("startRun", scenario);
  const listeners = new Listeners<unknown>();

  function ask(method: string, ...args: unknown[]): unknown {
    const isHeard = listeners.count > 0;
    const [value, events] = askHost("askRun", id, method, args, isHeard) as [unknown, unknown[]];
    if (events.length > 0) listeners.dispatch(events);
    return value;
  }

  const plain = ["input", "seek", "state", "measure", "nextId", "hash", "save"];
  return {
    ...Object.fromEntries(plain.map((name) => [name, ask.bind(undefined, name)])),
    /** It comes back after each tick that has events, so that a listener finds the run at that tick. */
    step(ticks: unknown = 1) {
      do ticks = ask("step", ticks);
      while (ticks);
    },
    circles() {
      const lists = Object.entries(ask("circles") as object).map(([name, list]) => {
        const Column = name === "color" ? Uint8Array : name === "id" ? Int32Array : Float64Array;
        return [name, Array.isArray(list) && name !== "palette" ? new Column(list) : list];
      });
      return Object.fromEntries(lists);
    },
    onEvent(listener: unknown) {
      if (typeof listener === "function") return listeners.add(listener as never);
      throw new FizzboxError(`must be a function, not ${quote(listener)}`, "listener");
    },
  };
}
