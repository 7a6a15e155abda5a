import { readShapes } from "../games/box/classic/big-bang/shapes.ts";
import { SOUNDS } from "../games/box/classic/big-bang/sounds.ts";
import { checkSide } from "../games/box/classic/big-bang/universe.ts";
import type { Picture } from "../games/box/classic/index.ts";
import { engineFunctions } from "./engine.ts";
import type { Interpreter } from "./interpreter.ts";
import { CLASSIC } from "./library.ts";
import type { FieldFrame, Move, Requests } from "./protocol.ts";

export function startOwnGame(interpreter: Interpreter, text: string): Pick<Requests, "play"> {
  interpreter.load(text, { library: CLASSIC, engine: engineFunctions(interpreter.checkTime) });
  return { play: (moves) => playUniverse(interpreter, moves) };
}

/** Moves on the game that was started inside the interpreter, and checks what it draws. */
export function playUniverse(interpreter: Interpreter, moves: Move[]): FieldFrame {
  const answer = interpreter.ask("play", moves) as {
    picture: Picture;
    stopped: unknown;
    sounds?: unknown[];
  };
  if (answer === undefined) return { over: true, summary: "It has run to its end." };
  const { width, height, shapes } = answer.picture;
  checkSide("width", width);
  checkSide("height", height);
  const over = answer.stopped === true;
  const view = { width, height, shapes: readShapes(shapes) };
  const sounds = SOUNDS.filter((name) => answer.sounds?.includes(name));
  return { view, sounds, over, summary: over ? "The game is over." : undefined };
}
