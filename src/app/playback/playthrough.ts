import { signal, type Signal } from "@preact/signals";
import type { SavedScenario } from "../../run/format.ts";
import type { Played, Progress } from "../document/state.ts";
import { notifyError } from "../ui/notices.tsx";
import { Clock } from "./clock.ts";
import { applyUpdate, type Frame } from "./frame.ts";
import type { Probe, ReadingsOf } from "./probe.ts";
import type { SessionHandle } from "./worker-client.ts";

/** The page's end of one session. Restart, or a change of setting, drops it for a new one. */
export class Playthrough<GameProbe extends Probe = Probe> {
  readonly frame: Signal<Frame<ReadingsOf<GameProbe>>>;
  /** Where the timeline has been dragged to, until the game gets there. */
  readonly soughtTick = signal<number>();
  /** What the game's screen keeps with the run. */
  readonly notes: Signal<Played["notes"]>;
  readonly clock = new Clock();
  /** True if the game may have changed since `frame` was asked for. */
  stale: boolean;
  awaitingFrame = false;
  /** As of `frame`. */
  progress: Progress;
  /** True once the player has put something of their own into it. */
  touched: boolean;
  /** True if it was left once, and has been brought back. */
  readonly resumed: boolean;

  readonly scenario: SavedScenario;
  readonly session: SessionHandle<GameProbe>;
  private readonly lifetime: AbortController;
  /** Each gives up on one open question. A worker ends with its run, and would never answer. */
  private readonly openQuestions = new Set<(answer: undefined) => void>();

  /** Aborting `lifetime` ends the session. */
  constructor(
    scenario: SavedScenario,
    session: SessionHandle<GameProbe>,
    first: Frame<ReadingsOf<GameProbe>>,
    lifetime: AbortController,
    played?: Played,
  ) {
    this.notes = signal(played?.notes ?? {});
    this.touched = played?.touched ?? false;
    this.resumed = played !== undefined;
    this.scenario = scenario;
    this.session = session;
    this.frame = signal(first);
    this.stale = first.seeking;
    this.progress = applyUpdate({ inputs: [] }, first.progress);
    this.lifetime = lifetime;
  }

  /** A copy that later frames leave alone. */
  played(): Played {
    const progress = { ...this.progress, inputs: [...this.progress.inputs] };
    return { progress, touched: this.touched, notes: this.notes.peek() };
  }

  /** The answer is undefined if the session refuses, or is gone by then. */
  ask<Answer>(
    question: (session: SessionHandle<GameProbe>) => Answer,
  ): Promise<Awaited<Answer> | undefined> {
    return new Promise((resolve) => {
      this.openQuestions.add(resolve);
      void this.answerTo(question).then((answer) => {
        this.openQuestions.delete(resolve);
        resolve(answer);
      });
    });
  }

  end(): void {
    this.lifetime.abort();
    for (const giveUp of this.openQuestions) giveUp(undefined);
  }

  private async answerTo<Answer>(
    question: (session: SessionHandle<GameProbe>) => Answer,
  ): Promise<Awaited<Answer> | undefined> {
    try {
      return await question(this.session);
    } catch (error) {
      notifyError(error);
      return undefined;
    }
  }
}
