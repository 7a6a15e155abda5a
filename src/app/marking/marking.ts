/** The class that is being marked: its files, the copy with the answers, and the points that were given. */
import { batch, computed, signal } from "@preact/signals";
import { fingerprintOf } from "../../core/hash.ts";
import { readAssignment } from "../../lesson/assignment.ts";
import { isSameTask, markClass, shapeOfTask, usualPaper } from "../../lesson/marks.ts";
import type { Paper } from "../../lesson/numbers.ts";
import { isAssignment, type Marked, type Pupil, type Task } from "../../lesson/pupil.ts";
import { checkHandInSize } from "../../lesson/hand-in.ts";
import { hasKey, stepsOf } from "../../run/lesson.ts";
import { readScenario } from "../../run/scenario.ts";
import { alike } from "../document/edits.ts";
import { copiesOf, storedPoints, whenKept } from "../classwork/stored.ts";
import { allPrograms } from "../code/programs/stored.ts";
import { isPreset, presetWithKey } from "../lab/lesson/teachers-copy.ts";
import { inTaskWorker } from "../playback/worker-client.ts";
import { notifyError } from "../ui/notices.tsx";
import { Trials } from "./trials.ts";

const MOST_WORKERS = 4;

export interface Key {
  paper: Task;
  /** Where it came from, in words. */
  source: string;
}

interface Refused {
  file: string;
  reason: string;
}

export class Marking {
  /** Undefined while no file is being read. */
  readonly progress = signal<{ done: number; all: number }>();
  readonly chosenKey = signal<Key>();
  private readonly pupils = signal<Pupil[]>([]);
  private readonly unread = signal<Refused[]>([]);
  private readonly dropped = signal<Key[]>([]);
  private readonly preset = signal<Paper>();
  private readonly usual = computed(() => usualPaper(this.pupils.value));
  private reading = new AbortController();

  /** A file that came among the hand-ins may be a pupil's, so what the teacher has here comes first. */
  readonly keys = computed((): Key[] => {
    const usual = this.usual.value;
    if (!usual) return this.dropped.value;
    const isAsDone = ({ paper }: Key): number => Number(shapeOfTask(paper) === shapeOfTask(usual));
    // By when the exercise was changed, since an old version may only just have been opened.
    const onCodeScreen = allPrograms()
      .flatMap(({ assignment }) => (assignment && !assignment.handedOut ? assignment : []))
      .sort((a, b) => (b.edited ?? 0) - (a.edited ?? 0))
      .map((paper) => ({
        paper,
        source: `your copy, ${whenKept({ kept: paper.edited ?? 0, isGiven: false })}`,
      }));
    const kept = copiesOf(usual).map((copy) => ({
      paper: isAssignment(copy.paper)
        ? readAssignment(copy.paper)
        : (readScenario(copy.paper) as Paper),
      source: `your copy, ${whenKept(copy)}`,
    }));
    const own = [...onCodeScreen, ...kept]
      .filter(({ paper }) => isSameTask(paper, usual))
      .sort((a, b) => isAsDone(b) - isAsDone(a));
    const paper = this.preset.value;
    const preset = paper && isSameTask(paper, usual) ? [{ paper, source: "the preset" }] : [];
    return [...own, ...preset, ...this.dropped.value];
  });

  /** With no answers, the readings are still replayed, and all is marked by hand. */
  readonly key = computed((): Key | undefined => {
    const usual = this.usual.value;
    const fitting = this.keys.value.find(({ paper }) => !usual || isSameTask(paper, usual));
    return this.chosenKey.value ?? fitting ?? (usual && { paper: usual, source: "" });
  });

  /** Programs are tried only once it is known what on, and again if that changes. */
  readonly trials = new Trials(this.key, this.pupils);
  private readonly outcome = computed(() =>
    this.key.value
      ? markClass(this.key.value.paper, this.trials.pupils.value)
      : { questions: [], marked: [], foreign: [] },
  );
  readonly questions = computed(() => this.outcome.value.questions);
  readonly refused = computed(() => [
    ...this.unread.value,
    ...this.outcome.value.foreign,
    ...this.trials.refused.value,
  ]);

  /** The teacher's points come before those that were worked out. */
  readonly marked = computed(() => {
    const { points } = storedPoints.value;
    return this.outcome.value.marked.map((marked) => ({
      ...marked,
      marks: marked.marks.map((mark, at) => {
        const given = points[this.fingerprint(marked, at)];
        // The question may be worth less now than when they were given.
        return given <= this.questions.value[at].most ? { ...mark, points: given } : mark;
      }),
    }));
  });

  async add(files: File[]): Promise<void> {
    const stop = this.reading.signal;
    const [waiting, pupils, dropped, unread] = [
      [...files],
      [] as Pupil[],
      [] as Key[],
      [] as Refused[],
    ];
    this.advance(0, files.length);

    const work = (): Promise<void> =>
      inTaskWorker(stop, async (tasks) => {
        for (let file; (file = waiting.shift()); this.advance(1, 0)) {
          try {
            checkHandInSize(file.size);
            const bytes = new Uint8Array(await file.arrayBuffer());
            const checked = await tasks.checkHandIn(bytes);
            if (checked) pupils.push({ ...checked, file: file.name });
            else dropped.push({ paper: await tasks.readKey(bytes), source: file.name });
          } catch (error) {
            unread.push({ file: file.name, reason: (error as Error).message });
          }
        }
      });
    try {
      const workers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, files.length);
      await Promise.all(Array.from({ length: workers }, work));
    } catch (error) {
      if (!stop.aborted) notifyError(error, "Marking has stopped");
      unread.push(
        ...waiting
          .splice(0)
          .map(({ name }) => ({ file: name, reason: "marking stopped before it" })),
      );
      this.progress.value = undefined;
    }

    const usual = usualPaper([...this.pupils.peek(), ...pupils]);
    const isKnown = usual && !isAssignment(usual) && isPreset(usual);
    const preset = isKnown && (await presetWithKey(usual).catch(notifyError));
    batch(() => {
      const isNew = (pupil: Pupil): boolean =>
        !this.pupils
          .peek()
          .some(({ file, work }) => file === pupil.file && alike(work, pupil.work));
      const isStill = ({ file }: Refused): boolean => files.every(({ name }) => name !== file);
      this.pupils.value = [...this.pupils.peek(), ...pupils.filter(isNew)];
      this.unread.value = [...this.unread.peek().filter(isStill), ...unread];
      this.dropped.value = [...dropped, ...this.dropped.peek()];
      // One that comes alone is meant.
      if (files.length === 1 && dropped.length === 1) this.chosenKey.value = dropped[0];
      if (preset) this.preset.value = preset;
      this.trials.resume();
      if (this.progress.peek()?.done === this.progress.peek()?.all) this.progress.value = undefined;
    });
  }

  remove(pupil: Pupil): void {
    this.pupils.value = this.pupils.peek().filter(({ work }) => work !== pupil.work);
  }

  stop(): void {
    this.trials.stop();
    this.reading.abort();
    this.reading = new AbortController();
  }

  /** The points stay, for when the same files come again. */
  clear(): void {
    batch(() => {
      this.pupils.value = this.unread.value = this.dropped.value = [];
      this.chosenKey.value = undefined;
    });
  }

  /** With no points, the question goes back to how it was marked. */
  give(marked: Marked, question: number, given?: number): void {
    const key = this.fingerprint(marked, question);
    storedPoints.change(({ points }) => {
      const others = Object.entries(points).filter(([each]) => each !== key);
      return {
        points: Object.fromEntries(given === undefined ? others : [...others, [key, given]]),
      };
    });
  }

  get hasAnswers(): boolean {
    const paper = this.key.value?.paper;
    if (paper && isAssignment(paper)) return !paper.handedOut;
    return !!paper && (hasKey(paper) || stepsOf(paper).every(({ type }) => type !== "number"));
  }

  private advance(done: number, all: number): void {
    const before = this.progress.peek() ?? { done: 0, all: 0 };
    this.progress.value = { done: before.done + done, all: before.all + all };
  }

  /** Points are for one answer, so a pupil who hands in another is marked afresh. */
  private fingerprint({ pupil: { work }, marks }: Marked, question: number): string {
    const { id } = this.questions.value[question];
    const answer = work.program ?? marks[question].answer;
    return fingerprintOf(JSON.stringify([work.ticket, work.name, id, answer]));
  }
}
