import { spell } from "../core/error.ts";
import { ANSWER_MS, MEMORY_MB, MOST_CHARACTERS, MOST_LINES_A_SECOND, PAINT_MS } from "./limits.ts";

/** Why a program stopped, in words for its author. */
export interface ProgramFault {
  message: string;
  /** In the program's own text, from 1. */
  line?: number;
}

export class ProgramError extends Error {
  readonly fault: ProgramFault;

  constructor(message: string, line?: number) {
    super(message);
    this.fault = { message, line };
  }
}

export const TOO_LONG = `a program takes at most ${spell(MOST_CHARACTERS)} characters`;

export const STOPPED = {
  time: `Stopped: it ran for more than ${ANSWER_MS / 1000} second without a break. Does a loop never end?`,
  memory: `Stopped: it wanted more than ${MEMORY_MB} MB of memory. Does a list or a string grow for ever?`,
  output: `Stopped: it printed more than ${MOST_LINES_A_SECOND} lines in a second.`,
  paint: `Stopped: one picture took more than ${PAINT_MS / 1000} seconds to paint. Has it much text, in many sizes?`,
  stack: "Too many calls lie inside one another. Does a function call itself for ever?",
};
