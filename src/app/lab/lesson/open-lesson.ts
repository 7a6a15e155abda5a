/** A lesson as one pupil does it: whose work it is, and what each step does to that. */
import { computed, signal } from "@preact/signals";
import { FizzboxError } from "../../../core/error.ts";
import { concealed, openingPredictions, revealed, seedOf } from "../../../lesson/copies.ts";
import { readoutsOf, type Paper } from "../../../lesson/numbers.ts";
import { lessonId } from "../../../lesson/pupil.ts";
import { rowOf } from "../../../lesson/row.ts";
import { planReplays } from "../../../lesson/replay-plan.ts";
import { checkHandInSize, formatHandIn, type HandIn } from "../../../lesson/hand-in.ts";
import {
  MAX_ROWS,
  answerTo,
  newTicket,
  rowsOf,
  type Row,
  type Work,
} from "../../../lesson/work.ts";
import { MAX_TABLE_ROWS, findStep, withoutKey, type Step } from "../../../run/lesson.ts";
import { alike } from "../../document/edits.ts";
import { newExperimentId } from "../../document/experiments.ts";
import { announce, notify, notifyError } from "../../ui/notices.tsx";
import type { OpenLab } from "../open-lab.ts";
import { isSameWork, storedWorks, withWork, type KeptWork } from "../../classwork/stored.ts";

/** Trying a lesson out as its author is other work than doing its pupils' copy. */
export function workKeyOf(paper: Paper): string {
  return `${paper.lesson?.handedOut ? "handed out" : "open"} ${lessonId(paper)}`;
}

export class OpenLesson {
  readonly lab: OpenLab;
  /** The table whose mean is being taken, while the recorder is busy. */
  readonly recordsInto = signal<string>();
  /** All that this browser has of the lesson, the latest first. */
  readonly works = computed(() =>
    storedWorks.value.works.filter(({ lesson }) => lesson === this.key),
  );
  readonly work = computed(
    () => this.works.value.find(({ ticket }) => ticket === this.ticket.value) ?? this.blank(),
  );

  private readonly key: string;
  private readonly ticket = signal(0);

  constructor(lab: OpenLab) {
    this.lab = lab;
    this.key = workKeyOf(this.paper);
    this.ticket.value = (lab.box.opened.handedIn ?? this.works.peek().at(0))?.ticket ?? newTicket();
  }

  get paper(): Paper {
    const { scenario, view } = this.lab.box.opened;
    return { ...scenario.value, view: view.value };
  }

  /** Makes the run this pupil's, and has it wait for their predictions, until the result is called. */
  begin(): () => void {
    const { player, opened } = this.lab.box;
    const { handedIn } = opened;
    if (handedIn) {
      const brought = { ...handedIn, lesson: this.key };
      storedWorks.change(({ works }) => ({ works: withWork(works, brought) }));
    }
    // A reload must bring the same seed back, even before anything is answered.
    if (handedIn || this.paper.lesson?.handedOut) this.keep(this.work.peek());
    const [setUp, own] = [opened.doc.setUp(), this.ownSetUp()];
    if (!alike([own.seed, own.settings], [setUp.seed, setUp.settings])) opened.doc.reopen(own);
    const { mayMove } = player;
    player.mayMove = () => this.lockPredictions();
    return () => (player.mayMove = mayMove);
  }

  /** Goes on with another pupil's work, or with no ticket begins a new one. */
  switchTo(ticket = newTicket()): void {
    this.lab.recorder.cancel("it is someone else's turn");
    this.ticket.value = ticket;
    this.keep(this.work.peek());
    const { doc } = this.lab.box.opened;
    if (this.paper.lesson?.handedOut) doc.reopen(this.ownSetUp());
    else void doc.restart();
  }

  erase(): void {
    const gone = this.work.peek();
    storedWorks.change(({ works }) => ({
      works: works.filter((each) => !isSameWork(each, gone)),
    }));
    this.switchTo();
  }

  rename(name: string): void {
    this.change({ name });
  }

  answer({ id, type }: Step, text: string): void {
    const { player } = this.lab.box;
    const work = this.work.peek();
    if (answerTo(work, id)?.isLocked) return;
    // It locks when the run next starts, so that must be still to come.
    if (type === "prediction") player.setPaused(true);
    const isOpening = openingPredictions(this.paper).some((step) => step.id === id);
    const isLate = isOpening && (work.hasRun || !!player.frame.peek()?.tick);
    const others = work.answers.filter(({ step }) => step !== id);
    this.change({
      answers: [...others, { step: id, text, edited: Date.now(), ...(isLate && { isLate }) }],
    });
  }

  async record(table: Step<"table">): Promise<void> {
    const { box, recorder } = this.lab;
    await box.opened.doc.settled;
    const { paper } = this;
    this.recordsInto.value = table.id;
    const readouts = readoutsOf(table.columns, paper.settings);
    await recorder.take(readouts, table.average ?? 0, async (average) => {
      const inputs = await box.player.ask(({ probe }) => probe.inputsOfReading());
      if (inputs) this.addRow({ id: newExperimentId(), ...rowOf(paper, table, average, inputs) });
      else notify("Nothing was recorded: the run was restarted.");
    });
  }

  deleteRow(row: Row): void {
    this.change({
      rows: this.work
        .peek()
        .rows.map((each) => (each.id === row.id ? { ...row, isDeleted: true } : each)),
    });
  }

  /** A new row goes to the foot of its table, and a deleted one back to its place. */
  addRow(row: Row): void {
    const work = this.work.peek();
    const at = work.rows.findIndex(({ id }) => id === row.id);
    const rows =
      at < 0 ? [...work.rows, row] : work.rows.with(at, { ...row, isDeleted: undefined });
    const live = rows.filter(({ isDeleted }) => !isDeleted);
    try {
      if (rowsOf({ rows }, row.step).length > MAX_TABLE_ROWS || live.length > MAX_ROWS) {
        throw new FizzboxError("there is no room for more rows");
      }
      // What could not be marked is refused now, while the pupil can still do something about it.
      const handIn = { paper: this.paper, work: { ...work, rows: live } };
      planReplays(handIn);
      checkHandInSize(new Blob([formatHandIn(handIn)]).size);
    } catch (error) {
      const advice = "Restart the run, or delete some rows";
      return notifyError(`${(error as Error).message}. ${advice}.`, "Nothing was recorded");
    }
    const forgotten = rows.filter(({ isDeleted }) => isDeleted).slice(0, -MAX_TABLE_ROWS);
    this.change({ rows: rows.filter((each) => !forgotten.includes(each)) });
    announce(`Recorded row ${rowsOf({ rows }, row.step).length}`);
  }

  handIn(): HandIn {
    const { ticket, name, edited, hasRun, answers, rows } = this.work.peek();
    const paper = concealed(withoutKey(this.lab.box.opened.doc.setUp() as Paper));
    return { paper, work: { name: name.trim(), ticket, edited, hasRun, answers, rows } };
  }

  private blank(): KeptWork {
    return {
      lesson: this.key,
      ticket: this.ticket.value,
      name: "",
      edited: 0,
      answers: [],
      rows: [],
    };
  }

  private change(change: Partial<Work>): void {
    this.keep({ ...this.work.peek(), ...change, edited: Date.now() });
  }

  private keep(work: KeptWork): void {
    storedWorks.change(({ works }) => ({
      works: [work, ...works.filter((each) => !isSameWork(each, work))],
    }));
  }

  private ownSetUp(): Paper {
    const [setUp, ticket] = [this.lab.box.opened.doc.setUp() as Paper, this.ticket.peek()];
    return { ...revealed(setUp, ticket), seed: seedOf(setUp, ticket) };
  }

  /** False while a pupils' copy waits for a prediction. */
  private lockPredictions(): boolean {
    const [{ paper }, work] = [this, this.work.peek()];
    const awaited = openingPredictions(paper).find(({ id }) => !answerTo(work, id)?.text.trim());
    if (awaited && paper.lesson?.handedOut && !work.hasRun) {
      notify("Make your prediction first. It locks when the run starts.");
      document
        .querySelector(`[data-step="${CSS.escape(awaited.id)}"]`)
        ?.scrollIntoView({ block: "nearest" });
      return false;
    }
    const answers = work.answers.map((answer) =>
      answer.text.trim() && findStep(paper, "prediction", answer.step)
        ? { ...answer, isLocked: true }
        : answer,
    );
    // Someone who only watches a preset leaves nothing behind.
    if (work.edited > 0 && !(work.hasRun && alike(answers, work.answers))) {
      this.change({ answers, hasRun: true });
    }
    return true;
  }
}
