/** Keeps the browser's history and the screen in step: each entry owns a game, and gets it back. */
import { FizzboxError } from "../../core/error.ts";
import { GAME_NAMES } from "../../games/index.ts";
import { isAssignment } from "../../lesson/pupil.ts";
import type { Destination } from "../../run/address.ts";
import { readScenario } from "../../run/scenario.ts";
import { destinationOf, withLesson } from "../document/experiments.ts";
import { freshSeed, type Opening } from "../document/state.ts";
import type { FileContents } from "../playback/task-worker.ts";
import { readFile, readLink } from "../playback/worker-client.ts";
import { notify, notifyError } from "../ui/notices.tsx";
import {
  addressOf,
  currentEntry,
  embedded,
  hasHome,
  ownScenario,
  writeHistory,
  type HistoryEntry,
} from "./history-entry.ts";
import { keptDocument, storeDocuments, underWayAt } from "./kept-documents.ts";
import {
  cancelLoad,
  closeScenario,
  otherScreen,
  loadOtherScreen,
  loadScenario,
  onScreen,
  type OtherScreen,
} from "./loader.ts";
import { OpenScenario } from "./open-scenario.ts";

export const MARKING = "#/mark";
const HOME: HistoryEntry = { id: 0, fragment: "#/" };

/** A teacher's exercise that does not come from the address, and how it enters the history. */
export type Brought = Extract<FileContents, { assignment: unknown }> & {
  type: "brought";
  method: "pushState" | "replaceState";
};

/** Gets a screen that is no game ready, and returns what shows it. */
type PrepareScreen = (
  destination: Extract<Destination, { type: "code" | "marking" }> | Brought,
  entry?: HistoryEntry,
) => Promise<() => OtherScreen>;

/* eslint-disable no-restricted-syntax -- They are about the page, not a scenario. */
let prepareOther: PrepareScreen;
/** False while the page is at the entry that it was loaded with, where Back would leave it. */
let hasMoved = false;
/* eslint-enable no-restricted-syntax */

export function startNavigation(prepare: PrepareScreen): void {
  prepareOther = prepare;
  // Each screen knows where it should be scrolled to.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    hasMoved = true;
    const shown = shownEntry();
    // Entering the address that is there already takes over its entry, which the game still needs.
    if (!currentEntry() && shown?.fragment === location.hash) {
      writeHistory("replaceState", shown.fragment, shown);
      visit(shown.fragment);
    } else void followAddress();
  });
  // Some browsers do nothing at all for a link to where the page already is.
  addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const link = (target as Element).closest?.("a");
    if (link?.href !== location.href || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    visit(location.hash);
  });
  // A phone may drop a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && storeAll());
  addEventListener("pagehide", storeAll);
  addEventListener("beforeunload", (event) => storeAll() || embedded || event.preventDefault());
  void followAddress();
}

/** Undefined on the home screen. */
function shownEntry(): HistoryEntry | undefined {
  return (onScreen.value ?? otherScreen.value?.place)?.entry;
}

/** Opens an address afresh as a new page in the browser's history, even the one on screen. */
export function visit(fragment: string, entry?: HistoryEntry): void {
  hasMoved = true;
  writeHistory("pushState", fragment, entry);
  void followAddress();
}

export function goHome(): void {
  if (hasHome) visit(HOME.fragment);
}

/** Opens what does not come from the address, as a new page in the browser's history. */
export async function navigateTo(
  source: (stop: AbortSignal) => FileContents | Promise<FileContents>,
  name: string,
): Promise<void> {
  try {
    let other: Promise<void> | undefined;
    await loadScenario(async (stop) => {
      const contents = await source(stop);
      stop.throwIfAborted();
      if ("scenario" in contents) {
        const { scenario, work } = contents;
        return new OpenScenario({ scenario }, await addressOf(scenario), work);
      }
      // That load takes over from this one.
      other = openBrought({ ...contents, type: "brought", method: "pushState" });
      throw stop.reason;
    }, "pushState");
    await other;
  } catch (error) {
    notifyError(error, `${name} did not open`);
  }
}

function openBrought(brought: Brought): Promise<void> {
  return loadOtherScreen(() => prepareOther(brought));
}

export function openFile(file: File): Promise<void> {
  return navigateTo((stop) => readFile(file, stop), file.name);
}

/** Gives up on a load, and on the address that it came from. */
export function abandonLoad(): void {
  cancelLoad();
  const entry = currentEntry();
  const shown = shownEntry() ?? HOME;
  if (entry?.id === shown.id) return;
  // An entry that has opened before keeps its game, for a reload or another visit to try again.
  if (entry) closeScenario();
  // In a frame, going back might move the page around it.
  else if (hasMoved && !embedded) history.back();
  else if (!embedded || shown !== HOME) writeHistory("replaceState", shown.fragment, shown);
}

async function followAddress(): Promise<void> {
  const entry = currentEntry();
  if (entry && entry.id === (shownEntry() ?? HOME).id) return cancelLoad();
  const kept = entry && keptDocument(entry.id);
  try {
    if (kept) {
      await loadScenario(() => new OpenScenario(kept, entry), "replaceState");
    } else if (await openAfresh(entry)) {
      if (entry) notify("The browser did not keep this game, so it starts again.");
    }
  } catch (error) {
    abandonLoad();
    notifyError(error, entry ? "That game did not come back" : "That link did not open");
  }
}

/** True if it has put a game on screen. */
async function openAfresh(entry?: HistoryEntry): Promise<boolean> {
  if (entry?.packed === null) {
    throw new FizzboxError("it was too large for the browser to keep; open its file again");
  }
  let destination = destinationOf(location.href);
  if (destination.type === "home" && !hasHome) {
    destination = destinationOf(ownScenario ? "#/open" : `#/${GAME_NAMES[0]}`);
  }
  if (destination.type === "home") {
    closeScenario();
    writeHistory("replaceState", HOME.fragment, HOME);
    return false;
  }
  if (destination.type === "code" || destination.type === "marking") {
    await loadOtherScreen(() => prepareOther(destination, entry));
    return false;
  }
  const own = destination.type === "served" && ownScenario && JSON.parse(ownScenario);
  if (own && isAssignment(own)) {
    await openBrought({ assignment: own, type: "brought", method: "replaceState" });
    return false;
  }
  const { fragment } = destination;
  const packed = entry?.packed;
  return loadScenario(async (stop) => {
    onScreen.peek()?.keep();
    const left = destination.type === "named" && underWayAt(fragment, destination.scenario.seed);
    if (left) return new OpenScenario(left, { fragment });
    const opening = packed
      ? { scenario: await readLink(packed, stop) }
      : await openingAt(destination, stop);
    return new OpenScenario(opening, { fragment, packed });
  }, "replaceState");
}

async function openingAt(destination: Destination, stop: AbortSignal): Promise<Opening> {
  if (destination.type === "packed") return { scenario: await readLink(destination.packed, stop) };
  const { fragment } = destination;
  if (destination.type === "named") {
    const byName = destination.anySeed;
    const scenario = await withLesson(destination.scenario, stop);
    return { scenario: byName ? { ...scenario, seed: freshSeed() } : scenario, fragment, byName };
  }
  if (ownScenario) return { scenario: readScenario(JSON.parse(ownScenario)), fragment };
  const response = await fetch("scenario.json", { signal: stop }).catch(() => undefined);
  const served = response?.ok ? await readFile(await response.blob(), stop) : {};
  if ("scenario" in served) return { scenario: served.scenario, fragment } as Opening;
  throw new FizzboxError("it needs the command that served its file; open the file instead");
}

/** False if leaving the page now would lose what the player has done. */
function storeAll(): boolean {
  const opened = onScreen.value;
  opened?.keep();
  const stored = storeDocuments();
  return !opened?.doc.hasWork || stored.includes(opened.entry.id);
}
