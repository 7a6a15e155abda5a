/** Writes the address bar, and what the browser keeps with each entry of its history. */
import type { SavedScenario } from "../../run/format.ts";
import { fragmentFor, packScenario } from "../../run/link.ts";
import { setUpOf } from "../../run/recording.ts";

export interface Address {
  /** From the `#` on. */
  fragment: string;
  /** The scenario, if it is too long for the fragment. Null if it is too large even to pack. */
  packed?: string | null;
}

export interface HistoryEntry extends Address {
  /** Its game is kept under this. */
  id: number;
}

/** With `?embed` the page is just a field and its controls, and any lesson. */
export const embedded = /[?&]embed\b/i.test(location.search + location.hash);

/** The id of the element in which a page that was saved with a lesson holds it, as JSON. */
export const OWN_SCENARIO = "own-scenario";
export const ownScenario = document.getElementById(OWN_SCENARIO)?.textContent;
export const isOneFile = !document.querySelector("script[src]");
export const hasHome = !embedded && !ownScenario;

/** The build takes the presets' answers out of its scripts, and puts them in a file or an element of this name. */
export const ANSWER_KEYS = "answer-keys";

/** Undefined where a link has just been followed, and has not opened yet. */
export function currentEntry(): HistoryEntry | undefined {
  return history.state ?? undefined;
}

export function newEntry(address: Address): HistoryEntry {
  return { ...address, id: Math.random() };
}

/** With no `entry`, the address is left to be opened afresh. */
export function writeHistory(
  method: "pushState" | "replaceState",
  fragment: string,
  entry?: HistoryEntry,
): void {
  // What was typed before the # is in the fragment now, and must not colour later addresses.
  const query = location.search
    .split(/[?&]/)
    .filter((pair) => pair && !/^(s|preset|seed)(=|%3D)/i.test(pair));
  if (embedded && !/[?&]embed\b/i.test(location.search)) query.push("embed");
  const url = new URL(fragment, location.href);
  url.search = query.join("&");
  history[method](entry, "", url);
}

export async function addressOf(scenario: SavedScenario): Promise<Address> {
  const whole = await fragmentFor(scenario);
  if (whole) return { fragment: whole };
  return {
    fragment: (await fragmentFor(setUpOf(scenario))) ?? `#/${scenario.game}`,
    packed: (await packScenario(scenario)) ?? null,
  };
}
