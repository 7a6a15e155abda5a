/** The worker's end of the sandbox. It needs no browser, so the command runs the very same. */
import { BallBoxTrial } from "./ball-box/trial.ts";
import { BotMatch } from "./bot-match.ts";
import { ProgramError } from "./fault.ts";
import { Interpreter } from "./interpreter.ts";
import { outlineOf } from "./outline.ts";
import { startOwnGame } from "./own-game.ts";
import type { Reply, Requests } from "./protocol.ts";

/** Holds one program at a time. */
export class Sandbox {
  private interpreter?: Interpreter;
  private requests?: Requests;

  /**
   * Forgets the last program. In a trial, the next prints nothing, skips its own examples, and has
   * the same `Math.random` each time. False if the browser will not run WebAssembly here.
   */
  async reset(isTrial = false): Promise<boolean> {
    try {
      // Eight bytes are the least module there is.
      new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    } catch {
      return false;
    }
    this.interpreter = await Interpreter.create(isTrial);
    this.requests = requestsTo(this.interpreter);
    return true;
  }

  answer(name: keyof Requests, args: unknown[]): Reply {
    const interpreter = this.interpreter as Interpreter;
    interpreter.startClock();
    let outcome;
    try {
      outcome = { value: Reflect.apply((this.requests as Requests)[name], undefined, args) };
    } catch (error) {
      // Anything else is a check of ours that has refused what the program handed over.
      const { fault } =
        error instanceof ProgramError
          ? error
          : interpreter.blame(`Error: ${(error as Error).message}`);
      outcome = { fault };
    }
    const examples = interpreter.examples?.takeNews();
    return { ...outcome, printed: interpreter.output.take(), examples };
  }
}

function requestsTo(interpreter: Interpreter): Requests {
  let program: Pick<Requests, "play">;
  return {
    startGame: (text) => void (program = startOwnGame(interpreter, text)),
    startBallBox: (text) => void (program = new BallBoxTrial(interpreter, text)),
    startBot: (text, setUp) => void (program = new BotMatch(interpreter, text, setUp)),
    play: (moves) => program.play(moves),
    checkStep: (index) => (program as BallBoxTrial).checkStep(index),
    compareSome: () => (program as BallBoxTrial).compareSome(),
    fastForward: (lastTick) => (program as BotMatch).fastForward(lastTick),
    matchResult: () => (program as BotMatch).result(),
    outline: outlineOf,
    startExamples: (text, skipped) => interpreter.loadExamples(text, skipped),
    nextStatement: () => interpreter.nextStatement(),
  };
}
