/** The program's `console`. All of it prints lines of plain text. */
import { show } from "../../core/show.ts";

const MOST_TABLE_ROWS = 50;

export function consoleOn(printLine: (text: string) => void): object {
  const counts = new Map<unknown, number>();
  const timers = new Map<unknown, number>();
  let indent = "";

  function log(...values: unknown[]): void {
    printLine(indent + formatted(values).replaceAll("\n", `\n${indent}`));
  }

  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += "  ";
  }

  function timeLog(label = "default", ...values: unknown[]): void {
    const start = timers.get(label);
    if (start === undefined) log(`There is no timer ${show(label)}.`);
    else log(`${label}: ${Date.now() - start} ms`, ...values);
  }

  const printers = ["log", "info", "debug", "warn", "error", "trace", "dir", "dirxml"];
  return {
    ...Object.fromEntries(printers.map((name) => [name, log])),
    assert: (isTrue: unknown, ...values: unknown[]) =>
      void (isTrue || log(`Assertion failed${values.length ? `: ${formatted(values)}` : ""}`)),
    clear: () => log("Console was cleared"),
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    table: (data: unknown, columns?: string[]) =>
      isObject(data) ? tableOf(data, columns).forEach((line) => log(line)) : log(data),
    time: (label = "default") => void timers.set(label, Date.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
  };
}

/** A first text may have places for the values that follow it, such as `%s` and `%d`. */
function formatted(values: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === "string" ? value : show(value));
  if (typeof values[0] !== "string" || !values[0].includes("%")) return values.map(plain).join(" ");
  const rest = values.slice(1);
  const first = values[0].replace(/%[sdifoOc]/g, (place) => {
    if (rest.length === 0) return place;
    const value = rest.shift();
    if (place === "%c") return "";
    return plain(/[di]/.test(place) ? Math.trunc(Number(value)) : value);
  });
  return [first, ...rest.map(plain)].join(" ");
}

function tableOf(data: object, chosen?: string[]): string[] {
  const rows = Object.entries(data)
    .slice(0, MOST_TABLE_ROWS)
    .map(([key, row]) => [key, Object(isObject(row) ? row : { value: row })] as const);
  const columns = chosen ?? [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
  const cells = [
    ["", ...columns],
    ...rows.map(([key, row]) => [key, ...columns.map((at) => (at in row ? show(row[at]) : ""))]),
  ];
  const widths = cells[0].map((_, at) => Math.max(...cells.map((line) => line[at].length)));
  const lines = cells.map((line) => line.map((cell, at) => cell.padEnd(widths[at])).join("  "));
  const more = Object.keys(data).length - rows.length;
  return [...lines.map((line) => line.trimEnd()), ...(more > 0 ? [`… ${more} more`] : [])];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
