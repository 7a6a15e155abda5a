/** What is scored: the arcade, and the original with a rising spawn rate, each on a fixed field. */
import arcade from "../../../presets/arcade.json";
import original from "../../../presets/challenge.json";
import { dayOfSeed } from "../../games/fireballs/challenge.ts";
import type { SavedScenario } from "../../run/format.ts";
import { readScenario } from "../../run/scenario.ts";
import { todayInUtc } from "../document/experiments.ts";
import type { Frame } from "../playback/frame.ts";

export const DAILY = "#/challenge";

/** Where the arcade with this seed is played for a score. */
export function addressOfWaves(seed: number): string {
  return dayOfSeed(seed) === todayInUtc() ? DAILY : `#/fireballs?preset=arcade&seed=${seed}`;
}

/** The preset whose settings a scored run of this mode must have. */
function officialPreset({ settings }: SavedScenario<"fireballs">): { settings: object } {
  return settings.mode === "arcade" ? arcade : original;
}

/** The arcade keeps its own score. */
export function scoreOf({ counts, time }: Pick<Frame, "counts" | "time">): number {
  return counts.score ?? 100 * counts.kills + 10 * Math.floor(time);
}

/** Why no run of this scenario can be scored, if none can. */
export function whyUnscored(scenario: SavedScenario<"fireballs">): string | undefined {
  const official = JSON.stringify(readScenario(officialPreset(scenario)).settings);
  if (JSON.stringify(scenario.settings) !== official) return "the settings were changed";
  const hasInputs = scenario.inputs.length > 0 || scenario.script?.length;
  return hasInputs || scenario.ticks ? "it is a recording" : undefined;
}
