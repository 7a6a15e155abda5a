import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseScenario, start } from "../../src/index.ts";
import { packScenario, unpackScenario } from "../../src/run/link.ts";
import { formatScenario } from "../../src/run/write-file.ts";
import { RANDOM_PLAY, TICKS } from "./random-play.ts";

const SEEDED = { seed: 2026, numRuns: 40 };
const ticks = fc.array(fc.integer({ min: 0, max: TICKS }), { minLength: 1, maxLength: 6 });

function playedTo(scenario, tick) {
  const run = start(scenario);
  run.step(tick);
  return run;
}

describe.for(Object.entries(RANDOM_PLAY))("random play of %s", ([, scenarios]) => {
  test("played live, saved and opened again from a file or a link, has the same hash", () =>
    fc.assert(
      fc.asyncProperty(scenarios, async (scenario) => {
        const live = start({ ...scenario, inputs: [] });
        for (const { tick, ...input } of scenario.inputs) {
          live.seek(tick);
          live.input(input);
        }
        live.seek(TICKS);
        const saved = live.save();
        expect(saved.hash).toBe(playedTo(scenario, TICKS).hash());

        for (const opened of [
          parseScenario(formatScenario(saved)),
          await unpackScenario(await packScenario(saved)),
        ]) {
          expect(opened).toEqual(saved);
          expect(playedTo(opened, opened.ticks).hash()).toBe(saved.hash);
        }
      }),
      SEEDED,
    ));

  test("has the same hash however it is sliced, read and heard", () =>
    fc.assert(
      fc.property(scenarios, ticks, (scenario, slices) => {
        const run = start(scenario);
        run.onEvent(() => run.circles());
        for (const slice of slices) {
          run.step(slice >> 2);
          run.state();
          run.save();
        }
        expect(run.hash()).toBe(
          playedTo(
            scenario,
            slices.reduce((sum, slice) => sum + (slice >> 2), 0),
          ).hash(),
        );
      }),
      SEEDED,
    ));

  test("has the same state after any seeks", () =>
    fc.assert(
      fc.property(scenarios, ticks, (scenario, targets) => {
        const run = start(scenario);
        for (const target of targets) {
          run.seek(target);
          expect(run.state()).toEqual(playedTo(scenario, target).state());
        }
      }),
      SEEDED,
    ));

  test("played on from an earlier tick, still saves what happened", () =>
    fc.assert(
      fc.property(scenarios, ticks, (scenario, targets) => {
        const run = playedTo(scenario, TICKS);
        for (const target of targets) {
          run.seek(target);
          run.input(scenario.game === "box" ? { type: "add", color: "red" } : { type: "spawn" });
        }
        run.seek(TICKS);
        expect(playedTo(run.save(), TICKS).hash()).toBe(run.hash());
      }),
      SEEDED,
    ));
});
