/** The table of counts over time. The page and the command both write it through here. */
import { TICKS_PER_SECOND } from "../core/time.ts";
import { COLORS } from "../games/box/colors.ts";
import { namedColors } from "../games/box/kinds.ts";
import type { SavedScenario } from "./format.ts";

/** What a scenario's run counts: for the box red, blue and every other colour that it names. */
export function countNames(scenario: SavedScenario): string[] {
  if (scenario.game === "fireballs") return ["kills", "fireballs", "droplets"];
  const added = scenario.inputs.map((input) => input.color);
  const named = new Set(["red", "blue", ...namedColors(scenario.settings), ...added]);
  return COLORS.filter((color) => named.has(color));
}

export function csvHeader(names: readonly string[]): string {
  return `tick,time,${names.join(",")}\n`;
}

export function csvRow(
  tick: number,
  names: readonly string[],
  counts: Record<string, number>,
): string {
  const time = Number((tick / TICKS_PER_SECOND).toFixed(4));
  return `${tick},${time},${names.map((name) => counts[name] ?? 0).join(",")}\n`;
}
