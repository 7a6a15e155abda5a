/** The one writer of CSV, for the page and the command alike. */
import { printable } from "./printable.ts";

export type Cell = string | number;

export interface CsvStyle {
  /** Semicolons between cells and commas in numbers, as spreadsheets in much of the world expect. */
  decimalComma?: boolean;
}

/** A spreadsheet would run text that starts like this as a formula. */
const FORMULA = /^[=+\-@]/;

/** One record, as in RFC 4180, but on one line, which a line feed alone ends. */
export function csvLine(cells: readonly Cell[], { decimalComma }: CsvStyle = {}): string {
  const separator = decimalComma ? ";" : ",";
  const written = cells.map((cell) => {
    // A spreadsheet leaves an empty cell out of its means and charts, but takes "NaN" for text.
    if (Number.isNaN(cell)) return "";
    if (typeof cell === "number") return String(cell).replace(".", decimalComma ? "," : ".");
    const text = printable(FORMULA.test(cell) ? `'${cell}` : cell);
    // In either style: LibreOffice splits at both marks by default, and would run what follows one.
    const needsQuotes = /[",;]/.test(text);
    return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${written.join(separator)}\n`;
}
