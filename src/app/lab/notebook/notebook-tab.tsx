import { useComputed, useSignal } from "@preact/signals";
import { ArchiveRestore, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { SCALES } from "../../../analysis/plot.ts";
import { counted } from "../../../core/figures.ts";
import { axisLabel } from "../../../games/box/charts/chart.ts";
import { SCALE_NAMES } from "../../../run/lesson.ts";
import { ExportCsv } from "../../shell/export-csv.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import { StorageNote } from "../../ui/storage-note.tsx";
import { Plot } from "../charts/plot.tsx";
import type { OpenLab } from "../open-lab.ts";
import { SeriesForm } from "../series/series-form.tsx";
import type { Notebook } from "./notebook.ts";
import { RowsTable } from "./rows-table.tsx";
import { axesOf, plotOf } from "./sheet-plot.ts";
import {
  firstFree,
  idOf,
  labelOf,
  sheetCells,
  shownHeadings,
  withLatestRestored,
  withoutRows,
  type PlotAxis,
} from "./sheet.ts";
import { storedNotebook } from "./stored.ts";

export function NotebookTab({ lab }: { lab: OpenLab }): JSX.Element {
  const { notebook } = lab;
  const sheet = notebook.shownSheet.value;
  // Two experiments may have one title.
  const labels = new Map<string, string>();
  for (const each of notebook.sheets.value) {
    labels.set(
      firstFree(labelOf(each), (label) => labels.has(label)),
      idOf(each),
    );
  }
  const deleted = sheet.bin.at(-1)?.length;
  const hasRows = sheet.rows.length > 0;
  const seriesOpen = useSignal(false);
  return (
    <>
      {idOf(sheet) !== idOf(notebook.owner.value) && <h3 class="small">{labelOf(sheet)}</h3>}
      {hasRows ? (
        <RowsTable notebook={notebook} />
      ) : (
        <p class="muted">
          “Record” writes the read-outs here, with the settings. Rows stay in this browser, and two
          make a plot.
        </p>
      )}
      {sheet.rows.length > 1 && <SheetPlot notebook={notebook} />}
      <details
        open={seriesOpen.value || lab.series.fault.value !== undefined}
        onToggle={(event) => (seriesOpen.value = event.currentTarget.open)}
      >
        <summary>Run a series</summary>
        <SeriesForm lab={lab} onDone={() => (seriesOpen.value = false)} />
      </details>
      <div class="lab-row">
        {labels.size > 1 && (
          <Choice
            label="Sheet"
            bare
            value={idOf(sheet)}
            options={[...labels].map(([label, id]) => [id, `Sheet: ${label}`])}
            onChoose={(id) => notebook.show(id)}
          />
        )}
        {hasRows && (
          <Button
            icon={Trash2}
            once
            onClick={() => notebook.change((old) => withoutRows(old, () => true))}
          >
            Clear sheet
          </Button>
        )}
        {!!deleted && (
          <Button icon={ArchiveRestore} onClick={() => notebook.change(withLatestRestored)}>
            Restore {counted(deleted, "deleted row")}
          </Button>
        )}
      </div>
      {hasRows && <ExportCsv name="notebook" cells={() => sheetCells(sheet)} />}
      <StorageNote trouble={storedNotebook.trouble} hasWork={hasRows} />
    </>
  );
}

function SheetPlot({ notebook }: { notebook: Notebook }): JSX.Element {
  const table = useComputed(() => plotOf(notebook.shownSheet.value)).value;
  return (
    <div class="sheet-plot">
      <Plot
        table={table}
        label={`Plot: ${axisLabel(table.up)} against ${axisLabel(table.across)}. Its rows follow.`}
      />
      <p class="fit">{table.note}</p>
      <div class="lab-form axes">
        <AxisChoice notebook={notebook} axis="y" label="Up" />
        <span class="muted">against</span>
        <AxisChoice notebook={notebook} axis="x" label="Across" />
      </div>
    </div>
  );
}

function AxisChoice({
  notebook,
  axis,
  label,
}: {
  notebook: Notebook;
  axis: "x" | "y";
  label: string;
}): JSX.Element {
  const sheet = notebook.shownSheet.value;
  const axes = axesOf(sheet);
  const choose = (change: Partial<PlotAxis>): void =>
    void notebook.change((old) => ({ ...old, ...axes, [axis]: { ...axes[axis], ...change } }));
  return (
    <>
      <Choice
        label={label}
        bare
        value={axes[axis].key}
        options={shownHeadings(sheet).map((heading) => [heading.key, axisLabel(heading)])}
        onChoose={(key) => choose({ key })}
      />
      <Choice
        label={`${label}, as`}
        bare
        value={axes[axis].scale}
        options={SCALE_NAMES.map((name) => [name, SCALES[name].label])}
        onChoose={(scale) => choose({ scale })}
      />
    </>
  );
}
