import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { stopwatch } from "../../../../core/figures.ts";
import { CONTEST_SECONDS } from "../../../../lesson/trial.ts";
import type { Cell } from "../../../../run/csv.ts";
import type { SavedScenario } from "../../../../run/format.ts";
import type { MatchResult } from "../../../../sandbox/protocol.ts";
import { ExportCsv } from "../../../shell/export-csv.tsx";
import { navigateTo } from "../../../shell/navigation.ts";
import { IconButton } from "../../../ui/buttons.tsx";
import { Panel } from "../../../ui/panel.tsx";

/** Seeds 1 to this, for everyone, so that tables can be compared. */
export const CONTEST_SEEDS = 20;

const COLUMNS = { seconds: "Seconds", kills: "Put out", score: "Score" };
type Column = keyof typeof COLUMNS;

/** Opens it on the game's own screen, to rewind, save or share. */
export function watch(recording: SavedScenario): Promise<void> {
  return navigateTo(() => ({ scenario: recording }), "The recording");
}

export function ContestTable({ rows }: { rows: readonly MatchResult[] }): JSX.Element {
  const columns = (Object.keys(COLUMNS) as Column[]).filter((name) => rows[0][name] !== undefined);
  const cell = (row: MatchResult, name: Column): string =>
    name === "seconds" ? stopwatch(row.seconds) : String(row[name]);
  const mean = (name: Column): string =>
    (rows.reduce((sum, row) => sum + (row[name] ?? 0), 0) / rows.length).toFixed(1);
  const game = columns.includes("score") ? "Arcade" : "Original";
  const survived = rows.filter(({ lost }) => !lost).length;

  // As numbers, since text would keep its decimal point.
  const cells = (): Cell[][] => [
    ["seed", ...columns],
    ...rows.map((row) => [row.seed, ...columns.map((name) => Number(cell(row, name)))]),
  ];

  return (
    <Panel title={`${game}: ${rows.length} of ${CONTEST_SEEDS} seeds`} class="contest">
      <p class="muted">
        {survived} of {rows.length} lasted the full {CONTEST_SECONDS} s.
      </p>
      <ExportCsv name="contest" cells={cells} />
      <table>
        <thead>
          <tr>
            <th scope="col">Seed</th>
            {columns.map((name) => (
              <th key={name} scope="col">
                {COLUMNS[name]}
              </th>
            ))}
            <th scope="col">Watch</th>
          </tr>
        </thead>
        <tbody>
          <tr class="mean">
            <th scope="row">Mean</th>
            {columns.map((name) => (
              <td key={name}>{mean(name)}</td>
            ))}
            <td />
          </tr>
          {rows.map((row) => (
            <tr key={row.seed}>
              <th scope="row">{row.seed}</th>
              {columns.map((name) => (
                <td key={name}>{cell(row, name)}</td>
              ))}
              <td>
                <IconButton
                  icon={Play}
                  label={`Watch seed ${row.seed}`}
                  class="quiet"
                  onClick={() => watch(row.recording)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
