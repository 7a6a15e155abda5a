/** The lab's part of the probe. It costs time only while the lab is open. */
import { spellReadout } from "../../core/meter.ts";
import { MAX_TICKS } from "../../core/time.ts";
import type { Observation, Table } from "../../games/box/charts/chart.ts";
import { CHARTS, type RunChartName } from "../../games/box/charts/index.ts";
import { readBox } from "../../games/box/measures/meter.ts";
import { countedColors, distinctLabel } from "../../games/box/settings/kinds.ts";
import type { MeasureName } from "../../games/box/settings/lab-names.ts";
import type { BoxReadout, BoxSettings } from "../../games/box/settings/schema.ts";
import type { BoxWorld } from "../../games/box/state.ts";
import type { PlayedInput } from "../../games/box/theory/premises.ts";
import type { Units } from "../../games/box/units.ts";
import type { Cell } from "../../run/csv.ts";
import type { SavedScenario, Stamped } from "../../run/format.ts";
import type { Timeline } from "../../run/timeline.ts";
import type { CountHistory } from "../playback/count-history.ts";
import { Averaging, type AveragingState } from "./notebook/averaging.ts";
import { subjectOf } from "../../analysis/names.ts";
import { ReadingHistory } from "./readouts/reading-history.ts";

/** What the lab shows. */
export interface Request {
  readouts: BoxReadout[];
  chart?: RunChartName;
  /** Whose read-outs are charted. */
  charted?: MeasureName;
  units?: Units;
}

export interface Report {
  /** By the read-outs' spelling, in the run's units. */
  readings: Record<string, number>;
  table?: Table;
  /** True if the table has gaps that another request would go on filling. */
  catchingUp: boolean;
  averaging?: AveragingState;
}

export class Instruments {
  private readonly timeline: Timeline;
  private readonly settings: BoxSettings;
  private readonly counts: CountHistory;
  private history: ReadingHistory;
  private averaging?: Averaging;
  /** Those that had been played when the last reading was done. */
  inputsOfReading?: Stamped[];

  constructor(timeline: Timeline, counts: CountHistory) {
    this.timeline = timeline;
    this.settings = timeline.scenario.settings as BoxSettings;
    this.counts = counts;
    this.history = new ReadingHistory(timeline, []);
  }

  private get world(): BoxWorld {
    return this.timeline.world as BoxWorld;
  }

  private get lastCountedTick(): number {
    return Math.min(this.world.tick, MAX_TICKS);
  }

  noteTick(): void {
    this.history.noteTick();
    this.averaging?.noteTick(this.world);
    this.keepInputs();
  }

  noteNewPresent(): void {
    this.history.noteNewPresent();
    this.averaging?.noteTick(this.world, true);
  }

  observe(request: Request): Report {
    const { readouts, chart } = request;
    const names = readouts.map(spellReadout);
    if (names.join() !== this.history.readouts.map(spellReadout).join()) {
      this.history = new ReadingHistory(this.timeline, readouts);
      this.history.noteTick();
    }
    const values = readBox(this.world, this.settings, readouts);
    return {
      readings: Object.fromEntries(names.map((name, index) => [name, values[index]])),
      catchingUp: chart === "readouts" && this.history.catchUp(),
      table: chart && CHARTS[chart].take(this.observation(request, values)),
      averaging: this.averaging?.state,
    };
  }

  startAveraging(readouts: BoxReadout[], seconds: number): AveragingState {
    this.averaging = new Averaging(this.world, this.settings, readouts, seconds);
    this.inputsOfReading = undefined;
    this.keepInputs();
    return this.averaging.state;
  }

  private keepInputs(): void {
    const { recorded, inputsPlayed } = this.timeline;
    if (this.averaging?.state.type === "done") {
      this.inputsOfReading ??= recorded.slice(0, inputsPlayed);
    }
  }

  /** The counts at every tick, as the command writes them, but under the headings on the screen. */
  countsTable(): Cell[][] {
    const { settings, inputs, script = [] } = this.timeline.save() as SavedScenario<"box">;
    const colors = countedColors(settings, [...inputs, ...script]);
    const labels = colors.map((color) => distinctLabel(this.settings, color));
    return this.counts.table(this.lastCountedTick, colors).with(0, ["Tick", "Time (s)", ...labels]);
  }

  private observation({ readouts, charted, units }: Request, present: number[]): Observation {
    const { world, settings, timeline } = this;
    return {
      world,
      settings,
      units,
      inputs: timeline.recorded.slice(0, timeline.inputsPlayed) as PlayedInput[],
      countsSoFar: () => this.counts.series(this.lastCountedTick),
      readingsSoFar: () => {
        const { seconds, values } = this.history.series(present);
        const lines = readouts.map((readout, index) => ({
          readout,
          name: spellReadout(readout),
          label: subjectOf(readout, readouts, settings) || "whole box",
          values: values[index],
        }));
        return { seconds, lines: lines.filter(({ readout }) => readout.measure === charted) };
      },
    };
  }
}
