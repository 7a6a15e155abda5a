/** A reading as a row of a lesson's table, with all that it takes to read it again. */
import type { Average } from "../analysis/reading-log.ts";
import type { Stamped } from "../run/format.ts";
import type { Step } from "../run/lesson.ts";
import { concealed } from "./copies.ts";
import { readoutOf, valueSet, type Paper } from "./numbers.ts";
import type { Cell, Row } from "./work.ts";

type Table = Step<"table">;

/** `average` is of those of the columns that are measured, in their order. */
export function cellsOf(settings: Paper["settings"], columns: string[], average: Average): Cell[] {
  const measured = columns.filter((key) => readoutOf(key, settings));
  return columns.map((column) => ({
    column,
    ...(average.estimates[measured.indexOf(column)] ?? {
      value: valueSet(column, { ...average, settings }),
    }),
  }));
}

/** `inputs` are those that had been played by the end of the reading. */
export function rowOf(
  paper: Paper,
  table: Table,
  average: Average,
  inputs: Stamped[],
): Omit<Row, "id"> {
  return {
    step: table.id,
    cells: cellsOf(paper.settings, table.columns, average),
    tick: average.tick,
    seconds: average.seconds,
    contacts: average.contacts,
    run: { seed: paper.seed, settings: concealed(paper).settings, inputs },
  };
}
