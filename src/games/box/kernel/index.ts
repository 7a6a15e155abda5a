/**
 * The exact box's physics, search and event loop, in AssemblyScript. `docs/maintaining/engine.md` is the guide.
 *
 * All that a run knows lies between `imageStart` and `imageEnd`, so the host can lift a run out of
 * one instance and put it back later. That is why no file here has a top-level `let`.
 */
// The compiler takes no ".ts" here, though it does in an import.
export * from "./commands";
export * from "./parcel";
export * from "./readings";
export * from "./set-up";
export { endTick, playUntil, restartFlights, stallPiston } from "./loop";

export function imageStart(): i32 {
  return ASC_MEMORY_BASE;
}

export function imageEnd(): i32 {
  const end = heap.alloc(0);
  heap.free(end);
  return i32(end);
}

/** Makes room for an image, and has the allocator go on from its end. */
export function setImageEnd(end: i32): void {
  // @ts-expect-error -- AssemblyScript's own types leave this out.
  heap.reset();
  // The allocator puts four bytes before each block.
  heap.alloc(end - imageEnd() - 4);
}
