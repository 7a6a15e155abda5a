/** The questions of a lesson, and what each answer earns. */
import { counted } from "../core/figures.ts";
import { LESSON_NUMBERS, findStep, stepsOf, type Step } from "../run/lesson.ts";
import { revealed } from "./copies.ts";
import { flagsOf, isTrue } from "./flags.ts";
import { countedRows, graphOf, wantedRows } from "./graph.ts";
import { columnsOf, controlOf, type Paper } from "./numbers.ts";
import type { Mark, Pupil, Question, Sheet } from "./pupil.ts";
import { answerTo, cellOf, readAnswer, rowsOf, type Row } from "./work.ts";

/** An answer that is off by just the tolerance is right, whatever the rounding. */
const ROUNDING = 1e-9;

export function markSteps(key: Paper, pupils: Pupil<Paper>[]): Sheet {
  const flags = flagsOf(key, pupils);
  const questions = questionsOf(key);
  return {
    questions,
    marked: pupils.map((pupil, at) => ({
      pupil,
      marks: questions.map((question) => markOf(key, question, pupil)),
      flags: flags[at],
    })),
  };
}

type Asked = Question & { step: Step };

export function questionsOf(key: Paper): Asked[] {
  return stepsOf(key).flatMap((step, at) => {
    if (step.type === "text" || step.type === "graph") return [];
    const most = step.type === "prediction" ? 0 : (step.points ?? LESSON_NUMBERS.points.default);
    const { id, type, text } = step;
    return { id, label: `Step ${at + 1}`, type, text, step, most, isScored: type !== "prediction" };
  });
}

function markOf(key: Paper, { step, most }: Asked, pupil: Pupil<Paper>): Mark {
  const { work, replayed } = pupil;
  if (step.type === "table") {
    const rows = rowsOf(work, step.id);
    const answer = counted(rows.length, "row");
    // The table may have been changed since, by the teacher or in the file.
    const fits = (row: Row): boolean =>
      row.seconds === (step.average ?? 0) && step.columns.every((column) => cellOf(row, column));
    if (!rows.every(fits)) return { answer: `${answer}, not as the table asks` };
    if (!replayed) return { answer };
    const isSound = rows.every((row) => isTrue(row, replayed[work.rows.indexOf(row)]));
    const isEnough = countedRows(key, step.id, work) >= wantedRows(step);
    return { answer, points: isSound && isEnough ? most : 0 };
  }

  const { text = "", isLate } = answerTo(work, step.id) ?? {};
  const answer = text.trim();
  if (step.type === "prediction") {
    return { answer: isLate && answer ? `${answer} (after the run began)` : answer, points: 0 };
  }
  if (step.type !== "number") return { answer, points: answer && most ? undefined : 0 };

  const expected = expectedOf(key, step, pupil);
  if (answer === "") return { answer, points: 0, expected };
  const given = readAnswer(answer, step);
  if (typeof given !== "number" || expected === undefined) return { answer, expected };
  const { within = 0, percent } = step.key ?? {};
  const allowed = percent ? (within / 100) * Math.abs(expected) : within;
  const isRight = (number: number): boolean =>
    Math.abs(number - expected) <= allowed + ROUNDING * Math.abs(expected);
  if (isRight(given)) return { answer, points: most, expected };
  // In much of the world, 900.000 is nine hundred thousand.
  const mayBeRight = /^[+-]?[1-9]\d{0,2}\.\d{3}(?!\d)/.test(answer) && isRight(1000 * given);
  return { answer, points: mayBeRight ? undefined : 0, expected };
}

/**
 * In the set-up's units. It goes by what the runs really read, and not by what the file says. NaN if
 * the pupil's table gives no such number, and undefined if there is no telling.
 */
function expectedOf(
  key: Paper,
  step: Step,
  { paper, work, replayed }: Pupil<Paper>,
): number | undefined {
  const { from, value, step: source = "", column = "" } = step.key ?? {};
  if (!from) return value;
  const scalesIn = ({ view, lesson }: Paper): string =>
    JSON.stringify([view?.units, lesson?.hidden]);
  if (scalesIn(paper) !== scalesIn(key)) return undefined;
  if (from === "hidden") {
    const lesson = { ...key.lesson, handedOut: paper.lesson?.handedOut };
    const control = controlOf(revealed({ ...key, lesson }, work.ticket), lesson.hidden?.path ?? "");
    return control?.unit.show(control.valueIn() ?? NaN);
  }
  if (!replayed) return undefined;
  if (from === "reading") {
    const last = rowsOf({ rows: replayed }, source).at(-1);
    return columnsOf(key, [column])[0]?.unit.show((last && cellOf(last, column)?.value) ?? NaN);
  }
  const graph = findStep(key, "graph", source);
  const fit = graph && graphOf(key, graph, rowsOf({ rows: replayed }, graph.table))?.fit;
  return fit?.[from].value ?? NaN;
}
