/** What Fireballs keeps with a run, through Undo and a reload. */
import type { Size } from "../../core/scene.ts";
import type { Frame } from "../playback/frame.ts";
import type { Player } from "../playback/player.ts";

export interface Notes {
  /** Of an arcade run that counts, between its first tick and its end. */
  isUnderWay?: boolean;
  /** Given at its first move, and the same in any copy of its tab. */
  begun?: { id: string; day: string };
  /** The first thing that the player did to bend this run's rules. */
  assist?: string;
  /** How things stood when live play came to its end. A cut drops it. */
  ending?: Pick<Frame, "time" | "counts">;
  dragged?: Size;
}

export function notesOf({ playthrough }: Pick<Player, "playthrough">): Notes {
  return playthrough.value?.notes.value ?? {};
}

export function note({ playthrough }: Pick<Player, "playthrough">, change: Notes): void {
  const notes = playthrough.peek()?.notes;
  const isNew = ([key, value]: [string, unknown]): boolean => Object(notes?.peek())[key] !== value;
  if (notes && Object.entries(change).some(isNew)) notes.value = { ...notes.peek(), ...change };
}
