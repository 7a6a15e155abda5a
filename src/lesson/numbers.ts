/** The numbers that a lesson names: those that its sliders set, and those in its tables' columns. */
import { titleOf } from "../analysis/names.ts";
import { variablesOf } from "../analysis/variables.ts";
import { roundBelow, rounded } from "../core/figures.ts";
import type { Size } from "../core/scene.ts";
import { MEASURES } from "../games/box/measures/measures.ts";
import { COLORS, type Color } from "../games/box/settings/colors.ts";
import type { MeasureName } from "../games/box/settings/lab-names.ts";
import { BOX_NUMBERS } from "../games/box/settings/numbers.ts";
import type { BoxInput, BoxReadout, BoxSettings } from "../games/box/settings/schema.ts";
import { pistonSpeed } from "../games/box/settings/kinds.ts";
import { QUANTITIES } from "../games/box/settings/quantities.ts";
import type { Apparatus } from "../games/box/state.ts";
import { labelIn, unitOf, type Quantity, type Unit } from "../games/box/units.ts";
import type { SavedScenario } from "../run/format.ts";
import type { Range } from "../run/lesson.ts";
import { override } from "../run/overrides.ts";
import { keysOf } from "../schema/path.ts";
import type { NumberSetting } from "../schema/setting.ts";

/** A set-up with its lesson. */
export type Paper = SavedScenario<"box">;

export interface Column {
  key: string;
  name: string;
  unit: Unit;
  /** If it is measured, and not set. */
  readout?: BoxReadout;
}

/** A number that can be set. Apparatus is worked while the run goes on; a setting restarts it. */
export interface Control extends Column {
  setting: NumberSetting;
  /** There if it is apparatus. */
  inputFor?(value: number): BoxInput;
  /** Undefined where there is no one number, as for a speed that is a range. */
  valueIn(apparatus?: Pick<Apparatus, "piston" | "temperature">): number | undefined;
  /** What a setting's path is given for a number. */
  wrap(value: number): unknown;
}

export function controlsOf({ settings, view }: Pick<Paper, "settings" | "view">): Control[] {
  const control = (key: string, name: string, quantity: Quantity = "number"): Column => ({
    key,
    name: labelIn(name, view?.units),
    unit: unitOf(quantity, view?.units),
  });
  return [
    {
      ...control("piston", "Piston position", "length"),
      wrap: Number,
      setting: { ...BOX_NUMBERS.width, max: settings.width },
      valueIn: (now) => now?.piston.target ?? settings.piston?.x ?? settings.width,
      inputFor: (x) => ({ type: "piston", x, speed: pistonSpeed(settings, view) }),
    },
    {
      ...control("load", "Load", QUANTITIES.load),
      wrap: Number,
      setting: BOX_NUMBERS.load,
      valueIn: (now) => (now ?? settings).piston?.pressure,
      inputFor: (pressure) => ({ type: "load", pressure }),
    },
    {
      ...control("heat", "Wall temperature", QUANTITIES.temperature),
      wrap: Number,
      setting: BOX_NUMBERS.temperature,
      valueIn: (now) => (now ?? settings).temperature,
      inputFor: (temperature) => ({ type: "heat", temperature }),
    },
    ...variablesOf(settings).map(({ path, label, quantity, setting, value, wrap = Number }) => ({
      ...control(
        `settings.${path}`,
        path === "temperature" ? `${label} at the start` : label,
        quantity,
      ),
      setting,
      valueIn: () => value,
      wrap,
    })),
  ];
}

export function controlOf(paper: Paper, path: string): Control | undefined {
  const control = controlsOf(paper).find(({ key }) => key === path);
  const label = paper.lesson?.sliders?.find((slider) => slider.path === path)?.label;
  return control && label ? { ...control, name: label } : control;
}

/** A slider has at least so many stops, unless it is of a small count. */
const STOPS = 40;

/** Where a slider can stand, in the set-up's units. A step is 1, 2 or 5 times a power of ten. */
export function stopsOf(
  range: Range,
  { unit, setting }: Control,
): Record<"min" | "max" | "step", number> {
  const [min, max] = [range.min, range.max].map((end) => rounded(unit.show(end), 12));
  const step = roundBelow((max - min) / STOPS);
  return { min, max, step: setting.whole ? Math.max(step, 1) : step };
}

/** With these settings changed, by their paths. It throws if the set-up will not take them. */
export function withNumbers(paper: Paper, values: [path: string, value: number][]): Paper {
  const changes = values.flatMap(([path, value]) => {
    const control = controlOf(paper, path);
    return control && !control.inputFor ? { path: keysOf(path), value: control.wrap(value) } : [];
  });
  return override(paper, changes) as Paper;
}

const READOUT = /^(?:(\w+)\.)?(\w+)(?:@([^:]+)%:([^:]+)%:([^:]+)%:([^:]+)%)?$/;

/** As `--measure` spells it, but with a region in shares of the box, which hold when that is resized. */
export function keyOfReadout({ measure, color, region }: BoxReadout, box: Size): string {
  const shares = region && [
    region.x / box.width,
    region.y / box.height,
    region.width / box.width,
    region.height / box.height,
  ];
  const place = shares?.map((share) => `${rounded(100 * share, 14)}%`).join(":");
  return `${color ? `${color}.` : ""}${measure}${place ? `@${place}` : ""}`;
}

export function readoutOf(key: string, box: Size): BoxReadout | undefined {
  const [, color, measure = "", ...shares] = READOUT.exec(key) ?? [];
  if (!Object.hasOwn(MEASURES, measure) || (color && !COLORS.includes(color as Color))) {
    return undefined;
  }
  const readout = { measure: measure as MeasureName, color: color as Color | undefined };
  if (shares[0] === undefined) return readout;
  // Rounded, so that a region is the same after a trip through its shares.
  const [x, y, width, height] = shares.map((share, at) =>
    rounded((Number(share) / 100) * (at % 2 ? box.height : box.width), 12),
  );
  return Number.isNaN(x + y + width + height)
    ? undefined
    : { ...readout, region: { x, y, width, height } };
}

/** Of those keys that name something measured, in their order. */
export function readoutsOf(keys: readonly string[], box: Size): BoxReadout[] {
  return keys.flatMap((key) => readoutOf(key, box) ?? []);
}

/** The columns of those keys that name something. */
export function columnsOf(paper: Paper, keys: readonly string[]): Column[] {
  const { settings, view: { units, readouts = [] } = {} } = paper;
  const all = [...readouts, ...readoutsOf(keys, settings)];
  return keys.flatMap((key): Column | [] => {
    if (key === "time") return { key, name: "Time", unit: unitOf("time", units) };
    const readout = readoutOf(key, settings);
    if (!readout) return controlOf(paper, key) ?? [];
    const name = labelIn(titleOf(readout, all, settings), units);
    return { key, name, unit: unitOf(MEASURES[readout.measure].quantity, units), readout };
  });
}

/** What a column holds that is not measured. NaN if it is missing. */
export function valueSet(
  key: string,
  moment: { settings: BoxSettings; apparatus: Apparatus; time: number },
): number {
  if (key === "time") return moment.time;
  // A slider shows where the piston is heading, and a row where it is. A loaded one has no set place.
  const { x, pressure } = moment.apparatus.piston;
  if (key === "piston") return pressure === undefined ? x : NaN;
  const control = controlsOf(moment).find((each) => each.key === key);
  return control?.valueIn(moment.apparatus) ?? NaN;
}
