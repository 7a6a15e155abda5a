/** The steps that a document has been through, and which of them is the present. */
import type { Recording, State } from "./state.ts";

const MAX_STEPS = 200;

export interface History {
  steps: readonly State[];
  present: number;
}

/** A history as JSON can hold it, which knows no shared objects. */
export interface StoredHistory {
  recordings: Recording[];
  steps: (Omit<State, "recording"> & { recording: number })[];
  present: number;
}

/** What had been undone can no longer be redone. */
export function withStep({ steps, present }: History, state: State): History {
  const kept = [...steps.slice(0, present + 1), state].slice(-MAX_STEPS);
  return { steps: kept, present: kept.length - 1 };
}

/** Changes the present without making a step of it. */
export function withPresent({ steps, present }: History, state: State): History {
  return { steps: steps.with(present, state), present };
}

/** Puts one recording in the place of another, in every step that has it. */
export function withReplaced(history: History, old: Recording, recording: Recording): History {
  const steps = history.steps.map((step) =>
    step.recording === old ? { ...step, recording } : step,
  );
  return { ...history, steps };
}

export function packHistory({ steps, present }: History): StoredHistory {
  const recordings = [...new Set(steps.map(({ recording }) => recording))];
  const packed = steps.map((step) => ({ ...step, recording: recordings.indexOf(step.recording) }));
  return { recordings, steps: packed, present };
}

export function unpackHistory({ recordings, steps, present }: StoredHistory): History {
  // Copies, since a document notes in them how far they have been played.
  const own = recordings.map((recording) => ({ ...recording }));
  return { steps: steps.map((step) => ({ ...step, recording: own[step.recording] })), present };
}

/** Only the steps within so many of the present. */
export function nearPresent(stored: StoredHistory, reach: number): StoredHistory {
  const { steps, present } = unpackHistory(stored);
  const first = Math.max(0, present - reach);
  return packHistory({ steps: steps.slice(first, present + reach + 1), present: present - first });
}
