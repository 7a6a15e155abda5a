/** What a pupil does in a lesson. It is plain data, to be stored and handed in. */
import * as z from "zod/mini";
import { numberOrMissing, words } from "../schema/setting.ts";
import { LESSON_NUMBERS, MAX_COLUMNS, MAX_STEPS, MAX_TEXT, type Step } from "../run/lesson.ts";
import { MOST_CHARACTERS } from "../sandbox/limits.ts";
import { readTypedNumber, type NotANumber } from "../schema/typed-number.ts";

export const MAX_NAME = 100;
export const MAX_ROWS = 200;

const count = z.int().check(z.minimum(0));

const answer = z.object({
  step: words(200),
  text: words(MAX_TEXT),
  /** In milliseconds since 1970. */
  edited: z.number(),
  /** Of a prediction: the run has started since. */
  isLocked: z.optional(z.boolean()),
  /** Of one that opens the lesson: the run had started before. */
  isLate: z.optional(z.boolean()),
});

const cell = z.object({
  column: words(200),
  value: numberOrMissing,
  error: z.optional(z.number()),
});

const row = z.object({
  /** Random, so that it is in two hand-ins only if it was copied. */
  id: words(40),
  step: words(200),
  /** In the run's units. */
  cells: z.array(cell).check(z.maxLength(MAX_COLUMNS)),
  /** When the reading began, and how long its mean took. */
  tick: count,
  seconds: count.check(z.maximum(LESSON_NUMBERS.average.max)),
  /** How many the run had had by then, which tells beforehand what a replay will cost. */
  contacts: count,
  /** The run behind it, without the hidden value. */
  run: z.object({ seed: z.number(), settings: z.looseObject({}), inputs: z.array(z.unknown()) }),
  /** A deleted row is kept to be restored, but is not handed in. */
  isDeleted: z.optional(z.boolean()),
});

export const workSchema = z.object({
  /** Drawn when the work begins. It tells whose this is, and decides their seed and hidden value. */
  ticket: count.check(z.maximum(Number.MAX_SAFE_INTEGER)),
  name: words(MAX_NAME),
  /** When anything in it last changed. */
  edited: z.number(),
  hasRun: z.optional(z.boolean()),
  answers: z.array(answer).check(z.maxLength(4 * MAX_STEPS)),
  rows: z.array(row).check(z.maxLength(2 * MAX_ROWS)),
  /** Of a teacher's exercise, which has no answers and no rows. */
  program: z.optional(words(MOST_CHARACTERS)),
  /** In a hand-in, the ids of the rows that were deleted, so that they do not come back. */
  deleted: z.optional(z.array(words(40))),
});

export type Work = z.output<typeof workSchema>;
export type Answer = z.output<typeof answer>;
export type Row = z.output<typeof row>;
export type Cell = z.output<typeof cell>;

/** 52 bits, so that no two pupils of a school share one. */
export function newTicket(): number {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 12n);
}

export function answerTo({ answers }: Work, step: string): Answer | undefined {
  return answers.find((each) => each.step === step);
}

/** A unit as it is compared: "kPa·nm³" as "kPa nm^3" is, and "1/s" as "s⁻¹". */
function plainUnit(unit: string): string {
  return unit
    .normalize("NFKC")
    .replace(/[\s·*^.]/g, "")
    .replace(/^1?\/(.+)|(.+)[-−]1$/, "per $1$2");
}

/** It may be a fraction, and be followed by an error and by the question's unit. */
export function readAnswer(text: string, { unit = "" }: Step<"number">): number | NotANumber {
  const read = (number: string): number | NotANumber =>
    readTypedNumber(number, { ...LESSON_NUMBERS.value, unit });
  // The unit may start after any number.
  const starts = [...text.matchAll(/(?<=[\d⁰¹²³⁴-⁹])(?![\d⁰¹²³⁴-⁹])/g)].map(({ index }) => index);
  const unitAt = starts.find((at) => plainUnit(text.slice(at)) === plainUnit(unit));
  const [value, over = "1"] = text
    .slice(0, unitAt)
    .trim()
    .replace(/(±|\+\/?-)[\d\s.,]+$/, "")
    .split(/\/(.*)/);
  const [top, bottom] = [read(value), read(over)];
  return typeof top !== "number" ? top : typeof bottom !== "number" ? bottom : top / bottom;
}

export function rowsOf({ rows }: Pick<Work, "rows">, table: string): Row[] {
  return rows.filter(({ step, isDeleted }) => step === table && !isDeleted);
}

export function cellOf({ cells }: Pick<Row, "cells">, key: string): Cell | undefined {
  return cells.find(({ column }) => column === key);
}

/** Two states of one work as one. Of two answers the later stands, unless the earlier is locked. */
export function joined(one: Work, other: Work): Work {
  const [later, earlier] = one.edited >= other.edited ? [one, other] : [other, one];
  const answers = new Map<string, Answer>();
  for (const each of [...earlier.answers, ...later.answers].sort((a, b) => a.edited - b.edited)) {
    if (!answers.get(each.step)?.isLocked) answers.set(each.step, each);
  }
  const rows = [
    ...earlier.rows.map((each) =>
      later.deleted?.includes(each.id) ? { ...each, isDeleted: true } : each,
    ),
    ...later.rows,
  ];
  return {
    ...later,
    name: later.name || earlier.name,
    hasRun: later.hasRun || earlier.hasRun,
    answers: [...answers.values()],
    rows: [...new Map(rows.map((each) => [each.id, each])).values()].slice(-2 * MAX_ROWS),
    deleted: undefined,
  };
}
