/** A series: one setting at several values, each run with several seeds, as `fizzbox sweep` does. */
import { computed, signal } from "@preact/signals";
import * as z from "zod/mini";
import { counted } from "../../../core/figures.ts";
import { spellReadout } from "../../../core/meter.ts";
import { clamp } from "../../../core/clamp.ts";
import { FizzboxError } from "../../../core/error.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { MEASURES } from "../../../games/box/measures/measures.ts";
import { namedColors, startingCount } from "../../../games/box/settings/kinds.ts";
import type { BoxReadout, BoxSettings } from "../../../games/box/settings/schema.ts";
import { unitOf } from "../../../games/box/units.ts";
import { override } from "../../../run/overrides.ts";
import { planSweep, runCount, type SweepPlan } from "../../../run/sweep/plan.ts";
import type { RunResult } from "../../../analysis/sweep-runner.ts";
import type { OpenBox } from "../../box/open-box.ts";
import { inTaskWorker } from "../../playback/worker-client.ts";
import { announce } from "../../ui/notices.tsx";
import { persisted } from "../../ui/storage.ts";
import { Entries, readoutsWithCounts } from "../notebook/entries.ts";
import { estimateFrom, sampleOf } from "../../../analysis/estimate.ts";
import type { Notebook } from "../notebook/notebook.ts";
import {
  blankSheet,
  freeSeriesName,
  keyOf,
  withRow,
  type Owner,
  type Sheet,
} from "../notebook/sheet.ts";
import type { Variable } from "../../../analysis/variables.ts";
import { distinct } from "../../../analysis/names.ts";

const MOST_WORKERS = 8;
/** As many as fit in a phone's memory, in all workers together. */
const BALLS_AT_ONCE = 1_000_000;

interface SeriesRequest {
  variable: Variable;
  /** As the run takes them. */
  values: number[];
  /** Seeds 1 to this are run. */
  seeds: number;
  seconds: number;
  /** What is plotted. The read-outs and counts are written down too. */
  plotted: BoxReadout;
}

const BLANK_FORM = { path: "", values: "", plotted: "", seconds: "10", seeds: "10" };
const lastForm = persisted(
  "series-form",
  z.object({ experiment: z.string(), form: z.record(z.string(), z.string()) }),
  { experiment: "", form: {} },
  { isMinor: true },
);

export class Series {
  /** Undefined while none runs. */
  readonly progress = signal<{ done: number; runs: number }>();
  /** What its form holds, which is kept while another tab is shown. */
  readonly typed = computed(() => {
    const { experiment, form } = lastForm.value;
    return { ...BLANK_FORM, ...(experiment === this.notebook.owner.value.experiment && form) };
  });
  /** Why the last one was refused, and which field of the form is to blame. */
  readonly fault = signal<{ field: string; text: string }>();
  private readonly box: OpenBox;
  private readonly notebook: Notebook;
  private running?: AbortController;

  constructor(box: OpenBox, notebook: Notebook) {
    this.box = box;
    this.notebook = notebook;
  }

  type(change: Partial<typeof BLANK_FORM>): void {
    const form = { ...this.typed.peek(), ...change };
    lastForm.change(() => ({ experiment: this.notebook.owner.peek().experiment, form }));
    this.fault.value = undefined;
  }

  /**
   * It gets a sheet of its own, since another series has the same seeds, and may be of another time
   * or set-up. Each value gets a row once its runs have ended. False if cancelled; a refused run throws.
   */
  async run(request: SeriesRequest): Promise<boolean> {
    this.cancel();
    const running = (this.running = new AbortController());
    try {
      const shown = distinct([...(this.box.opened.view.peek().readouts ?? []), request.plotted]);
      const plan = this.planFor(request, shown);
      await this.follow(plan, request, this.rowWriter(plan, request, shown), running.signal);
      announce("The series is done");
      return true;
    } catch (error) {
      if (!running.signal.aborted) throw error;
      return false;
    } finally {
      if (this.running === running) this.cancel();
    }
  }

  cancel(): void {
    this.running?.abort();
    this.running = this.progress.value = undefined;
  }

  private planFor(
    { variable, values, seeds, seconds }: SeriesRequest,
    shown: BoxReadout[],
  ): SweepPlan {
    const path = ["settings", ...variable.path.split(".")];
    return planSweep({
      base: this.box.opened.doc.setUp(),
      fixed: [],
      axes: [values.map((value) => ({ path, value: variable.wrap?.(value) ?? value }))],
      seeds: Array.from({ length: seeds }, (_, index) => index + 1),
      lastTick: Math.round(seconds * TICKS_PER_SECOND),
      readouts: readoutsWithCounts(shown, namedColors(this.box.opened.scenario.peek().settings)),
    });
  }

  /** Hands on each value's results in the plan's order, so that any number of workers adds up alike. */
  private follow(
    plan: SweepPlan,
    { variable, values }: SeriesRequest,
    write: (variant: number, results: Record<string, number>[]) => void,
    stop: AbortSignal,
  ): Promise<void> {
    const [runs, seeds] = [runCount(plan), plan.seeds.length];
    const { show } = unitOf(variable.quantity, this.box.opened.view.peek().units);
    const results: RunResult[] = [];
    const numbers: Record<string, number>[] = [];
    let done = 0;
    this.progress.value = { done, runs };

    return runPlan(plan, workersFor(plan), stop, (index, result) => {
      results[index] = result;
      this.progress.value = { done: ++done, runs };
      for (let next; (next = results[numbers.length]);) {
        const variant = Math.floor(numbers.length / seeds);
        if ("error" in next) {
          throw new FizzboxError(next.error, `at ${show(values[variant])}`, next.problems);
        }
        if (numbers.push(next.numbers) % seeds === 0) write(variant, numbers.slice(-seeds));
      }
    });
  }

  private rowWriter(
    plan: SweepPlan,
    { variable, plotted }: SeriesRequest,
    shown: BoxReadout[],
  ): (variant: number, results: Record<string, number>[]) => void {
    const { notebook } = this;
    const own = notebook.owner.peek();
    const readouts = plan.readouts as BoxReadout[];
    const x = keyOf(`settings.${variable.path}`, variable.quantity);
    const y = keyOf(spellReadout(plotted), MEASURES[plotted.measure].quantity);
    const last = notebook.shownSheet.peek();
    // Nothing of a cleared sheet is left, or restoring its rows would put two series on one line.
    const newSheet = (owner: Owner): Sheet => ({
      ...blankSheet(owner),
      // A scale that was chosen for the same column stays.
      x: last.x?.key === x ? last.x : { key: x, scale: "plain" },
      y: last.y?.key === y ? last.y : { key: y, scale: "plain" },
    });
    let series: string | undefined;

    return (variant, results) => {
      const entries = new Entries(settingsOf(plan, variant));
      const estimates = readouts.map((readout) =>
        estimateFrom(sampleOf(results.map((numbers) => numbers[spellReadout(readout)]))),
      );
      // The regions are those of the box as it is typed, whatever size this variant has.
      const typed = new Entries(plan.base.settings as BoxSettings);
      const row = [
        ...entries.ofSettings(),
        entries.ofTime(results[0].time),
        ...typed.ofReadings(readouts, shown, estimates),
      ];
      const note = counted(results.length, "seed");
      series ??= freeSeriesName(notebook.sheets.peek(), own.experiment, variable.label);
      const owner = { ...own, series };
      const edit = (old: Sheet): Sheet => withRow(variant === 0 ? newSheet(owner) : old, row, note);
      if (!notebook.change(edit, owner)) this.cancel();
    };
  }
}

function settingsOf({ base, variants }: SweepPlan, variant: number): BoxSettings {
  return override(base, variants[variant].changes).settings as BoxSettings;
}

function workersFor(plan: SweepPlan): number {
  const balls = Math.max(
    ...plan.variants.map((_, variant) => startingCount(settingsOf(plan, variant))),
  );
  return clamp(
    Math.floor(BALLS_AT_ONCE / balls),
    1,
    Math.min(navigator.hardwareConcurrency, MOST_WORKERS),
  );
}

/** `receive` hears of each run as it ends, in any order. If it throws, or on `stop`, this does. */
async function runPlan(
  plan: SweepPlan,
  workers: number,
  stop: AbortSignal,
  receive: (index: number, result: RunResult) => void,
): Promise<void> {
  let next = 0;
  const work = (): Promise<void> =>
    inTaskWorker(stop, async (tasks) => {
      await tasks.startSweep(plan);
      while (next < runCount(plan)) {
        const index = next++;
        receive(index, await tasks.sweepRun(index));
      }
    });
  await Promise.all(Array.from({ length: Math.min(workers, runCount(plan)) }, work));
}
