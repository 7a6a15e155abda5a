import type { SavedScenario } from "./format.ts";

/** The text of a scenario file: plain JSON, with a line for each ball and input. */
export function formatScenario(scenario: SavedScenario): string {
  return `${format(scenario, "")}\n`;
}

function format(value: unknown, indent: string): string {
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0
      ? open + close
      : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (Array.isArray(value)) {
    return block(
      "[",
      value.map((item) => JSON.stringify(item)),
      "]",
    );
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return block(
    "{",
    entries.map(([key, item]) => `"${key}": ${format(item, inner)}`),
    "}",
  );
}
