import { measured } from "../../../core/figures.ts";
import type { Color } from "../settings/colors.ts";
import { distinctLabel } from "../settings/kinds.ts";
import type { BoxReadout, BoxSettings } from "../settings/schema.ts";
import type { BoxWorld } from "../state.ts";
import type { PlayedInput } from "../theory/premises.ts";
import type { Unit, Units } from "../units.ts";

/** A way to look at a run. Its picture, its figures and its CSV are made from its table. */
export interface Chart {
  take(run: Observation): Table;
}

/** What a chart may look at. It changes none of it. */
export interface Observation {
  world: BoxWorld;
  settings: BoxSettings;
  units?: Units;
  /** Those played so far. */
  inputs: readonly PlayedInput[];
  /** Each colour's count at a few hundred moments, from the start to the present. */
  countsSoFar(): { seconds: number[]; counts: Record<string, number[]> };
  /** The same for the charted read-outs, which are all of one measure. */
  readingsSoFar(): { seconds: number[]; lines: ReadoutLine[] };
}

interface ReadoutLine {
  readout: BoxReadout;
  /** As in a `Column`. */
  name: string;
  label: string;
  values: Values;
}

/** Null is a gap. */
export type Values = (number | null)[];

export interface Axis {
  name: string;
  /** Empty if it has none. */
  unit: string;
}

/** Columns of figures against a shared x. It is plain data, so it can leave a worker. */
export interface Table {
  across: Axis;
  up: Axis;
  /** One for each row, ascending. In a histogram, where the row's bin starts. */
  x: number[];
  /** Makes it a histogram. Its last bin has no upper end. */
  binWidth?: number;
  columns: Column[];
  /** What the theory is, or what it would take for it to hold. */
  note: string;
}

export interface Column {
  /** What tells it from the table's other columns, whatever they are labelled. */
  name: string;
  label: string;
  /** The colour of ball that it is about, if it is about one. */
  color?: Color;
  /** True if it is predicted, not measured. */
  theory?: boolean;
  values: Values;
  /** Makes it separate points, with these standard errors. */
  errors?: { x: number[]; y: number[] };
}

export const TIME: Axis = { name: "Time", unit: "s" };
export const BALLS: Axis = { name: "Balls", unit: "" };

export function colorColumn(settings: BoxSettings, color: Color, values: Values): Column {
  return { name: color, label: distinctLabel(settings, color), color, values };
}

/** What theory predicts in a column's place. */
export function theoryOf({ name, label, color }: Column, values: Values): Column {
  return { name: `${name}_theory`, label: `${label} theory`, color, theory: true, values };
}

/** "Time (s)". */
export function axisLabel({ name, unit }: Axis): string {
  return unit ? `${name} (${unit})` : name;
}

/** A number of the run as a note gives it: "1.5 m". */
export function withUnit(value: number, { show, symbol }: Unit): string {
  return `${measured(show(value))} ${symbol}`.trim();
}
