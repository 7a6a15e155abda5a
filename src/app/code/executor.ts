/** One program's runs, as the screen sees them: what is printed, drawn, or goes wrong. */
import { batch, signal } from "@preact/signals";
import { playSound } from "../../games/box/classic/big-bang/sounds.ts";
import { SandboxClient, type Asker } from "../../sandbox/client.ts";
import { ProgramError, type ProgramFault } from "../../sandbox/fault.ts";
import type { Example, FieldFrame, Move, Reply } from "../../sandbox/protocol.ts";
import { Clock } from "../playback/clock.ts";
import { muted } from "../ui/muted.ts";
import { connect } from "./connect.ts";
import type { Source } from "./programs/program.ts";

/** The console keeps so many of the newest lines. */
const LINES_KEPT = 200;

/** Shared by all programs, so that one opened after the network has gone still runs. */
const sandbox = new SandboxClient(connect);

export interface Attempt extends Asker {
  /** Plays the started program on the field, in real time, until it is over. */
  animate(): Promise<void>;
}

export class Executor {
  readonly running = signal(false);
  readonly fault = signal<ProgramFault>();
  readonly printed = signal<readonly string[]>([]);
  readonly frame = signal<FieldFrame>();
  /** The program's own. */
  readonly examples = signal<readonly Example[]>([]);
  readonly hasSounded = signal(false);
  /** What ran last, which all of these are about. Each run has a new object. */
  readonly ran = signal<Source>();
  /** Asks about the program that ran last, whether or not it still runs. */
  readonly aside = sandbox.asker(new AbortController().signal);
  private attempt?: AbortController;
  private moves: Move[] = [];

  /** Fetches the sandbox while there is a network, and tells at once if nothing can run here. */
  warmUp(): void {
    const { signal: stop } = (this.attempt = new AbortController());
    sandbox
      .asker(stop)
      .reset()
      .catch((error: Error) => {
        if (!stop.aborted) this.fault.value = { message: error.message };
      });
  }

  /** Ends the run before it, and never throws. */
  async run(source: Source, script: (attempt: Attempt) => Promise<unknown>): Promise<void> {
    const { signal: stop } = batch(() => {
      this.stop();
      this.ran.value = { ...source };
      this.running.value = true;
      this.fault.value = this.frame.value = undefined;
      this.printed.value = this.examples.value = [];
      return (this.attempt = new AbortController());
    });
    const asker = sandbox.asker(stop, (reply) => this.hear(reply));
    try {
      await script({ ...asker, animate: () => this.animate(asker) });
    } catch (error) {
      if (stop.aborted) return;
      this.fault.value =
        error instanceof ProgramError ? error.fault : { message: (error as Error).message };
    }
    if (!stop.aborted) this.stop();
  }

  stop(): void {
    this.attempt?.abort();
    this.running.value = false;
    this.moves = [];
  }

  /** Ends the run for a fault that the page has found in what it drew, and takes that away. */
  refuseFrame(message: string): void {
    this.stop();
    this.frame.value = undefined;
    this.fault.value = { message };
  }

  /** Hands the running game something that the player did. */
  send(move: Move): void {
    if (!this.running.value) return;
    // Of a pointer's moves in a row only the last counts, whatever other fingers did meanwhile.
    const isHover = (each: Move): boolean => each[0] === "mouse" && each[3] === "move";
    const last = this.moves.findLastIndex((each) => !isHover(each) || each[4] === move[4]);
    if (isHover(move) && last >= 0 && isHover(this.moves[last])) this.moves.splice(last, 1);
    this.moves.push(move);
  }

  private hear({ printed, examples }: Reply): void {
    if (examples) this.examples.value = examples;
    if (printed.length === 0) return;
    this.printed.value = [...this.printed.value, ...printed].slice(-LINES_KEPT);
  }

  private async animate(asker: Asker): Promise<void> {
    const clock = new Clock();
    for (let moves: Move[] = []; ;) {
      const { over, sounds = [] } = (this.frame.value = await asker.ask("play", moves));
      if (sounds.length > 0) this.hasSounded.value = true;
      if (sounds.length > 0 && !muted.value) sounds.forEach(playSound);
      if (over) return;
      clock.runTo(await new Promise(requestAnimationFrame), 1);
      const ticks = Array.from({ length: clock.take().ticks }, (): Move => ["tick"]);
      moves = [...this.moves.splice(0), ...ticks];
    }
  }
}
