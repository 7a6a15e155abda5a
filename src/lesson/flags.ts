/** Finds what a teacher should look into: readings that were not taken so, and work that two have. */
import { measured } from "../core/figures.ts";
import { stepsOf } from "../run/lesson.ts";
import { readScenario } from "../run/scenario.ts";
import { seedOf, setUpText } from "./copies.ts";
import { columnsOf, type Paper } from "./numbers.ts";
import type { Pupil } from "./pupil.ts";
import { answerTo, rowsOf, type Row } from "./work.ts";

type Checked = Pupil<Paper>;

/** What is the same in two hand-ins only if it was copied, and what to say of it. */
export type Trace = [trace: string, says: string];

/** A program that rewrites a file may round its numbers this far. */
const ROUNDING = 1e-9;
/** Two pupils may well write the same sentence from their textbook. */
const TELLING_LENGTH = 100;
const MOST_NAMES = 3;

function editedCell(row: Row, replayed: Row): number {
  return row.cells.findIndex(({ value }, at) => {
    const truth = replayed.cells[at].value;
    return !Object.is(value, truth) && !(Math.abs(value - truth) <= ROUNDING * Math.abs(truth));
  });
}

export function isTrue(row: Row, replayed: Row): boolean {
  return editedCell(row, replayed) < 0;
}

/** For each pupil, some sentences. */
export function flagsOf(key: Paper, pupils: Checked[]): string[][] {
  const seeded = pupils.filter(({ paper: { lesson } }) => lesson?.handedOut && lesson.ownSeed);
  const ownSeeds = new Set(seeded.map(({ paper, work }) => seedOf(paper, work.ticket)));
  const copied = copyFlags(pupils, (pupil) => tracesOf(key, pupil, ownSeeds));
  const isPersonal = key.lesson?.ownSeed || key.lesson?.hidden;
  const wasHandedOut = isPersonal && pupils.some(({ paper }) => paper.lesson?.handedOut);
  return pupils.map((pupil, at) => [
    ...(wasHandedOut && !pupil.paper.lesson?.handedOut ? ["Not done in the pupils' copy."] : []),
    ...editFlags(key, pupil),
    ...setUpFlags(key, pupil),
    ...copied[at],
  ]);
}

function editFlags(key: Paper, { work, replayed, refusal }: Checked): string[] {
  if (!replayed) return [`Not replayed: ${refusal}.`];
  return stepsOf(key).flatMap(({ id }, stepAt) =>
    rowsOf(work, id).flatMap((row, rowAt) => {
      const truth = replayed[work.rows.indexOf(row)];
      const at = editedCell(row, truth);
      if (at < 0) return [];
      const [column] = columnsOf(key, [row.cells[at].column]);
      const [said, read] = [row, truth].map(({ cells }) =>
        measured(column?.unit.show(cells[at].value) ?? cells[at].value),
      );
      const what = column?.name ?? "A column";
      return `Edited reading in step ${stepAt + 1}, row ${rowAt + 1}: ${what} says ${said}, but its run gives ${read}.`;
    }),
  );
}

/** A reading may be true, and yet be of another experiment. */
function setUpFlags(key: Paper, { paper, work, replayed }: Checked): string[] {
  const lesson = { ...key.lesson, handedOut: paper.lesson?.handedOut };
  const allowed = setUpText(key, lesson);
  const runs = new Map(replayed?.map(({ run }) => [JSON.stringify(run.settings), run.settings]));
  const papers = [
    paper,
    ...[...runs.values()].map(
      (settings) => readScenario({ game: "box", settings, view: paper.view }) as Paper,
    ),
  ];
  const isChanged =
    papers.some((each) => setUpText(each, lesson) !== allowed) ||
    JSON.stringify(paper.lesson?.hidden) !== JSON.stringify(lesson.hidden);
  const seed = seedOf({ ...key, lesson }, work.ticket);
  const isBorrowed =
    lesson.handedOut && lesson.ownSeed && work.rows.some(({ run }) => run.seed !== seed);
  return [
    ...(isChanged ? ["The set-up is not the lesson's."] : []),
    ...(isBorrowed ? ["A reading has a seed that is not this pupil's."] : []),
  ];
}

export function plainWords(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

function tracesOf(key: Paper, { work }: Checked, ownSeeds: Set<number>): Trace[] {
  // With a seed that all have, two pupils may well take the very same readings.
  const rows = work.rows.flatMap(({ id, run: { seed } }) =>
    ownSeeds.has(seed) ? [id, `${seed}`] : [id],
  );
  const writings = stepsOf(key).flatMap(({ id, type }, at): Trace[] => {
    const text = plainWords(answerTo(work, id)?.text ?? "");
    if (type !== "written" || text.length < TELLING_LENGTH) return [];
    return [[`words ${id} ${text}`, `Copied words in step ${at + 1}: the same as`]];
  });
  return [...rows.map((row): Trace => [`row ${row}`, "Copied readings: the same as"]), ...writings];
}

/** Each other hand-in is named once, for the most telling thing that it shares. Those come first. */
export function copyFlags<Named extends Pupil>(
  pupils: Named[],
  tracesIn: (pupil: Named) => Trace[],
): string[][] {
  const traces = pupils.map((pupil): Trace[] => {
    const [ticket, name] = [pupil.work.ticket, plainWords(pupil.work.name)];
    return [
      [`twice ${ticket} ${name}`, "Handed in twice: see also"],
      [`ticket ${ticket}`, "Copied work: from the same file as"],
      ...tracesIn(pupil),
      [`name ${name}`, "The same name as"],
    ];
  });
  const holders = new Map<string, Set<Named>>();
  traces.forEach((own, at) => {
    for (const [trace] of own) {
      holders.set(trace, (holders.get(trace) ?? new Set()).add(pupils[at]));
    }
  });

  return traces.map((own, at) => {
    const told = new Set([pupils[at]]);
    const others = new Map<string, string[]>();
    for (const [trace, says] of own) {
      for (const other of holders.get(trace) ?? []) {
        if (told.has(other)) continue;
        told.add(other);
        const isNamesake = other.work.name === pupils[at].work.name;
        if (!others.has(says)) others.set(says, []);
        others.get(says)?.push(isNamesake ? other.file : other.work.name);
      }
    }
    return [...others].map(([says, names]) => {
      const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
      return `${says} ${names.slice(0, MOST_NAMES).join(", ")}${more}.`;
    });
  });
}
