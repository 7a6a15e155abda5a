import { beforeEach, expect, vi } from "vitest";
import { Sandbox } from "../../src/sandbox/sandbox.ts";

/** Time stands still unless a test sets a `step`, so no result depends on the machine's speed. */
export const clock = { now: 0, step: 0 };
beforeEach(() => {
  clock.step = 0;
  vi.stubGlobal("performance", { now: () => (clock.now += clock.step) });
  return vi.unstubAllGlobals;
});

/** Starts a program. `ask` gives the value of a request that must succeed, and `reply` all of any. */
export async function started(request, ...args) {
  const sandbox = new Sandbox();
  expect(await sandbox.reset()).toBe(true);
  const reply = (name, ...args) => sandbox.answer(name, args);
  function ask(name, ...args) {
    const { fault, value } = reply(name, ...args);
    expect(fault).toBeUndefined();
    return value;
  }
  return { ...reply(request, ...args), reply, ask };
}
