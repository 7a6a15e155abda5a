import type { ComponentType } from "preact";
import type { Frame } from "../playback/frame.ts";
import type { Session } from "../playback/session.ts";

/** What a game's `page.tsx` exports: its name, and its place on the home screen. */
export interface GamePage {
  name: string;
  /** The text of its card. */
  summary: string;
  /** What its card opens, if that is not the game by its name. */
  address?: string;
  /** Makes the small game that plays itself on its card. */
  createDemo(): Demo;
  /** On its card, beside "Play". */
  CardLinks?: ComponentType;
}

export interface Demo<Readings = unknown> {
  settings: object;
  /** Ticks played unseen, so that even a still preview shows a game under way. */
  headStart: number;
  play(session: Session, frame: Frame<Readings>): void;
}
