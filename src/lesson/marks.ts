/** Marks a class's hand-ins against the teacher's copy. The page and the command both do it here. */
import { FizzboxError } from "../core/error.ts";
import { measured, rounded } from "../core/figures.ts";
import type { Cell } from "../run/csv.ts";
import type { SavedScenario } from "../run/format.ts";
import { stepsOf } from "../run/lesson.ts";
import type { Assignment } from "./assignment.ts";
import { shapeOf } from "./copies.ts";
import { lessonFaults } from "./faults.ts";
import type { Paper } from "./numbers.ts";
import { markPrograms, type Programmer } from "./program-marks.ts";
import { isAssignment, lessonId } from "./pupil.ts";
import type { Mark, Marked, Pupil, Question, Sheet, Task } from "./pupil.ts";
import { markSteps } from "./step-marks.ts";
import { readAnswer } from "./work.ts";

/** Refuses what cannot serve as the teacher's copy. */
export function readKey(given: SavedScenario | Assignment): Task {
  const task = given as Task;
  const isHandedOut = (isAssignment(task) ? task : task.lesson)?.handedOut;
  const reason = isHandedOut
    ? "it is the pupils' copy, with no answers in it"
    : isAssignment(task)
      ? undefined
      : stepsOf(task).length === 0
        ? "it is neither a hand-in nor a lesson"
        : lessonFaults(task).at(0);
  if (reason) throw new FizzboxError(reason);
  return task;
}

export function isSameTask(one: Task, other: Task): boolean {
  return isAssignment(one) === isAssignment(other) && lessonId(one) === lessonId(other);
}

/** A text that two copies share if they ask the same of a pupil, however that is worded. */
export function shapeOfTask(task: Task): string {
  if (!isAssignment(task)) return shapeOf(task);
  return JSON.stringify([task.exercise, !!task.arcade]);
}

/** The task that most of them did, as most of those have it. The order of the files has no say. */
export function usualPaper(pupils: Pupil[]): Task | undefined {
  const papers = pupils.map(({ paper }) => paper);
  return commonest(commonest(commonest(papers, lessonId), shapeOfTask), (task) =>
    JSON.stringify(isAssignment(task) ? task : task.lesson),
  ).at(0);
}

function commonest(papers: Task[], textOf: (paper: Task) => string): Task[] {
  const groups = new Map<string, Task[]>();
  for (const paper of papers) {
    const text = textOf(paper);
    groups.set(text, [...(groups.get(text) ?? []), paper]);
  }
  const ranked = [...groups].sort(
    ([a, ofA], [b, ofB]) => ofB.length - ofA.length || (a < b ? -1 : 1),
  );
  return ranked.at(0)?.[1] ?? [];
}

/**
 * In order of name. `foreign` are those of another task, each with a sentence that says so. A
 * program that has not been tried yet is left out.
 */
export function markClass(
  key: Task,
  all: Pupil[],
): Sheet & { foreign: { file: string; reason: string }[] } {
  const belongs = ({ paper }: Pupil): boolean => isSameTask(paper, key);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const pupils = all
    .filter(belongs)
    .sort((a, b) => compare(a.work.name, b.work.name) || compare(a.file, b.file));
  return {
    ...(isAssignment(key)
      ? markPrograms(key, pupils.filter(({ tried }) => tried) as Programmer[])
      : markSteps(key, pupils as Pupil<Paper>[])),
    foreign: all
      .filter((pupil) => !belongs(pupil))
      .map(({ file, paper }) => ({
        file,
        reason: `it is of another ${isAssignment(paper) ? "exercise" : "lesson"}, “${paper.title ?? "with no title"}”`,
      })),
  };
}

export function totalOf(marks: Pick<Mark, "points">[]): number {
  return rounded(
    marks.reduce((sum, { points = 0 }) => sum + points, 0),
    12,
  );
}

export function mostPoints(questions: Question[]): number {
  return totalOf(questions.map(({ most }) => ({ points: most })));
}

/** A row for each pupil. Points that wait for the teacher are an empty cell. */
export function marksCells(questions: Question[], marked: Marked[]): Cell[][] {
  const most = mostPoints(questions);
  const headings = questions.flatMap(({ label, type, most, isScored }) => [
    /figure|program/.test(type) ? label : `${label} ${type === "prediction" ? type : "answer"}`,
    ...(type === "number" ? [`${label} expected`] : []),
    ...(isScored ? [`${label} points (of ${most})`] : []),
  ]);
  const rows = marked.map(({ pupil, marks, flags }) => [
    pupil.work.name,
    pupil.file,
    totalOf(marks),
    marks.filter(({ points }) => points === undefined).length,
    flags.join(" "),
    ...questions.flatMap(({ step, type, isScored }, at): Cell[] => {
      const { answer, expected = NaN, points = NaN } = marks[at];
      if (step?.type === "number") {
        const given = readAnswer(answer, step);
        return [typeof given === "number" ? given : answer, Number(measured(expected)), points];
      }
      const cell = type === "figure" ? Number(answer) : answer.replace(/\s*\n\s*/g, " ");
      return isScored ? [cell, points] : [cell];
    }),
  ]);
  return [["Name", "File", `Points (of ${most})`, "To mark", "Flags", ...headings], ...rows];
}
