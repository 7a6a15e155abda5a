import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { measured } from "../../../core/figures.ts";
import { axisLabel, type Table } from "../../../games/box/charts/chart.ts";
import type { RunChartName } from "../../../games/box/charts/index.ts";
import type { Cell } from "../../../run/csv.ts";
import { ExportCsv } from "../../shell/export-csv.tsx";
import { capitalized } from "../../../core/capitalized.ts";
import type { OpenLab } from "../open-lab.ts";
import { paintsOf } from "./paints.ts";
import { Plot } from "./plot.tsx";
import { cellsOf, stacked } from "./tables.ts";

const TITLES: Record<RunChartName, string> = {
  counts: "counts over time",
  readouts: "read-outs over time",
  speeds: "speeds",
  heights: "heights",
  pairs: "pair correlation",
};

interface Props {
  lab: OpenLab;
  name: RunChartName;
  /** The chart's own controls, beside its legend. */
  children?: ComponentChildren;
}

/** A chart of the run, with its legend, its note on theory, and its numbers. */
export function ChartTab({ lab, name, children }: Props): JSX.Element {
  const figuresOpen = useSignal(false);
  const drawn = lab.drawn.value;
  if (drawn?.chart !== name) return <div class="plot" />;

  const { table } = drawn;
  const filled = name === "counts" && lab.view.stacked;
  // The chart of counts has only a sample of the ticks.
  const cells = async (): Promise<Cell[][] | undefined> =>
    name === "counts" ? lab.box.player.ask(({ probe }) => probe.countsTable()) : cellsOf(table);
  return (
    <>
      <Plot
        table={filled ? stacked(table) : table}
        filled={filled}
        label={`Chart: ${TITLES[name]}. Its figures follow.`}
      />
      <div class="lab-row">
        <Legend table={table} />
        {children}
      </div>
      <p class="muted small">{table.note}</p>
      <details onToggle={(event) => (figuresOpen.value = event.currentTarget.open)}>
        <summary>Figures</summary>
        {figuresOpen.value && <Figures table={table} />}
      </details>
      <ExportCsv name={name} cells={cells} />
    </>
  );
}

function Legend({ table: { columns } }: { table: Table }): JSX.Element {
  const paints = paintsOf(columns);
  return (
    <ul class="legend" aria-label="Legend">
      {columns.map(
        ({ name, label, theory }, index) =>
          !theory && (
            <li key={name}>
              <span style={{ color: paints[index] }} /> {capitalized(label)}
            </li>
          ),
      )}
    </ul>
  );
}

const SERIES_ROWS = 12;

function rowLabel({ x, binWidth }: Table, row: number): string {
  const from = measured(x[row]);
  if (!binWidth) return from;
  return row + 1 < x.length ? `${from} to ${measured(x[row + 1])}` : `${from} and up`;
}

/** Every bin of a histogram, or a dozen rows of a series with its last among them. */
function Figures({ table }: { table: Table }): JSX.Element {
  const { x, binWidth, columns } = table;
  const stride = binWidth ? 1 : Math.ceil(x.length / SERIES_ROWS);
  const rows = [...x.keys()].filter((row) => row % stride === 0 || row === x.length - 1);
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label="Figures">
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{axisLabel(table.across)}</th>
            {columns.map(({ name, label }) => (
              <th scope="col" key={name}>
                {capitalized(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{rowLabel(table, row)}</th>
              {columns.map(({ name, values }) => (
                <td key={name}>{measured(values[row] ?? NaN)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
