/** The documents that this tab has left, each under the id of its entry in the browser's history. */
import type { StoredDocument } from "../document/document.ts";
import { nearPresent } from "../document/history.ts";
import { readStored, store } from "../ui/storage.ts";

const KEY = "documents-1";
const MOST_DOCUMENTS = 12;
/** Browsers allow a tab about five million. */
const MOST_CHARACTERS = 4_500_000;
/** Of an input's JSON. It rules out a huge game before any time is spent on writing it. */
const LEAST_CHARACTERS_AN_INPUT = 24;
/** A document that is too large gives up the steps that are furthest from its present. */
const REACHES = [Infinity, 20, 3, 0];

type Kept = [id: number, document: StoredDocument];

/** Newest first. Back and Forward need no storage, so they work where that is full or forbidden. */
// eslint-disable-next-line no-restricted-syntax -- They are what outlives a scenario.
let inMemory: Kept[] = [];

export function keepDocument(id: number, document: StoredDocument): void {
  inMemory = newest([[id, document], ...inMemory]);
}

export function keptDocument(id: number): StoredDocument | undefined {
  return allDocuments().find((kept) => kept[0] === id)?.[1];
}

/** The last document that was left at this address with this seed, if its run is still under way. */
export function underWayAt(fragment: string, seed: number): StoredDocument | undefined {
  for (const [, document] of allDocuments()) {
    const { recordings, steps, present } = document.history;
    const recording = recordings[steps[present].recording];
    if (recording.fragment !== fragment || recording.scenario.seed !== seed) continue;
    return recording.played?.notes.isUnderWay ? document : undefined;
  }
  return undefined;
}

/** Writes the newest documents that fit to the tab's storage, for a reload. Returns their ids. */
export function storeDocuments(): number[] {
  const texts = new Map<number, string>();
  let room = MOST_CHARACTERS;
  for (const kept of allDocuments()) {
    const text = textWithin(room, kept);
    if (!text) continue;
    texts.set(kept[0], text);
    room -= text.length;
  }
  const ids = [...texts.keys()];
  const write = (): boolean => store(KEY, `[${ids.map((id) => texts.get(id))}]`, "sessionStorage");
  while (!write() && ids.length > 0) ids.pop();
  return ids;
}

function textWithin(room: number, [id, document]: Kept): string | undefined {
  for (const reach of REACHES) {
    const history = nearPresent(document.history, reach);
    const inputs = history.recordings.reduce(
      (sum, { scenario, played }) =>
        sum + scenario.inputs.length + (played?.progress.inputs.length ?? 0),
      0,
    );
    if (inputs * LEAST_CHARACTERS_AN_INPUT > room) continue;
    const text = JSON.stringify([id, { ...document, history }]);
    if (text.length <= room) return text;
  }
  return undefined;
}

/** Storage is read each time, because other frames and pages of this tab write to it too. */
function allDocuments(): Kept[] {
  try {
    return newest([...inMemory, ...JSON.parse(readStored(KEY, "sessionStorage") ?? "[]")]);
  } catch {
    return inMemory;
  }
}

function newest(documents: Kept[]): Kept[] {
  return documents
    .filter(([id], index) => documents.findIndex((other) => other[0] === id) === index)
    .slice(0, MOST_DOCUMENTS);
}
