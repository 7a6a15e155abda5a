/** What a program may use. docs/reference/code.md gives the same figures. */

/** Of its text. */
export const MOST_CHARACTERS = 200_000;
/** Recursion down a list of 5,000 that copies the rest at each step takes 100 of these. */
export const MEMORY_MB = 256;
/** Of recursion that `guest/depth.ts` has taken over. */
export const MOST_DEPTH = 10_000;
/** Small enough that the interpreter notices before the browser's own stack runs out. */
export const STACK_BYTES = 176 * 1024;
/** Of one value that it hands over, as JSON. */
export const MOST_VALUE_CHARACTERS = 1_000_000;
/** Of the numbers and other values in one example. */
export const MOST_COMPARED = 100_000;
/** These two are for a program that imports the exact engine. */
export const MOST_BALLS = 2000;
export const MOST_RUNS = 16;
export const MOST_LINES_A_SECOND = 2000;
/** A longer line is cut. */
export const LONGEST_LINE = 2000;

/** Long work is done in slices of about this length, so that pictures and Stop get their turn. */
export const SLICE_MS = 40;
/** The interpreter stops a program that has not answered in this time. */
export const ANSWER_MS = 1000;
/** Pictures are painted by the page, which answers nothing meanwhile. Text of many sizes is slow. */
export const PAINT_MS = 500;
/** The page ends the worker, should it be stuck where the interpreter cannot look. */
export const WORKER_MS = 1700;

/** Returns a question: is there time for more in the slice of work that starts now? */
export function startSlice(ms = SLICE_MS): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() < end;
}
