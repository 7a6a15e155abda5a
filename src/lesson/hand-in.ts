/** The file that a pupil hands in: their work, and the lesson or exercise that it was done in. */
import { FizzboxError } from "../core/error.ts";
import type { Paper } from "./numbers.ts";
import type { Work } from "./work.ts";

export const HAND_IN_VERSION = 1;
const MAX_HAND_IN_MB = 20;

export interface HandIn<Done = Paper> {
  paper: Done;
  work: Work;
}

export function formatHandIn({ paper, work }: HandIn<object>): string {
  const rows = work.rows.filter(({ isDeleted }) => !isDeleted);
  const deleted = work.rows.flatMap(({ id, isDeleted }) => (isDeleted ? id : []));
  return `${JSON.stringify({ fizzboxHandIn: HAND_IN_VERSION, ...work, rows, deleted, paper })}\n`;
}

/** Refuses a file by its size, so that it need not be read first. */
export function checkHandInSize(bytes: number): void {
  if (bytes <= MAX_HAND_IN_MB * 1024 * 1024) return;
  throw new FizzboxError(`a hand-in may be at most ${MAX_HAND_IN_MB} MB`, "", { code: "limit" });
}
