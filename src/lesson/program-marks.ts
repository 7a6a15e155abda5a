/** The questions of a teacher's exercise, and what each program earns for them. */
import { SEEDS, STEPS } from "../sandbox/ball-box/steps.ts";
import type { Example, Miss } from "../sandbox/protocol.ts";
import { lengthOf, numberOf, type Assignment } from "./assignment.ts";
import { copyFlags, plainWords, type Trace } from "./flags.ts";
import type { Mark, Pupil, Question, Sheet } from "./pupil.ts";
import type { Tried } from "./trial.ts";

export type Programmer = Pupil<Assignment> & { tried: Tried };

/** Two pupils may well write the same short function. */
const TELLING_LENGTH = 200;

/** Each example and each test earns a point. */
export function markPrograms(key: Assignment, pupils: Programmer[]): Sheet {
  const columns = pupils.length === 0 ? [] : columnsOf(key, pupils);
  const copied = copyFlags(pupils, ({ work }) => tracesOf(key, work.program ?? ""));
  return {
    questions: columns.map(([question]) => question),
    marked: pupils.map((pupil, at) => ({
      pupil,
      marks: columns.map(([, markOf]) => markOf(pupil)),
      flags: [...faultFlags(key, pupil), ...copied[at]],
    })),
  };
}

type Column = [Question, (pupil: Programmer) => Mark];

function columnsOf(key: Assignment, pupils: Programmer[]): Column[] {
  const { steps, examples, tests } = pupils[0].tried;
  const codes: string[] = [];
  function check(label: string, code: string, missOf: (tried: Tried) => Example["miss"]): Column {
    // Not by its number, so that a teacher's points follow it when another is put above.
    const id = `${codes.filter((each) => each === code).length} ${code}`;
    codes.push(code);
    const question: Question = { id, label, type: "check", code, most: 1, isScored: true };
    return [question, ({ tried }) => checkMark(missOf(tried))];
  }
  const most = numberOf(key, "points");
  return [
    ...(key.exercise === "bot" ? contestColumns(key, pupils) : []),
    ...steps.map((_, at) =>
      at < STEPS.length
        ? check(`Function ${at + 1}`, STEPS[at].name, (it) => it.steps[at])
        : check("Whole game", `${SEEDS} seeds`, (it) => it.steps[at]),
    ),
    ...examples.map(({ says }, at) =>
      check(`Example ${at + 1}`, says, (it) => it.examples[at].miss),
    ),
    ...tests.map(({ says }, at) => check(`Test ${at + 1}`, says, (it) => it.tests[at].miss)),
    [
      { id: "program", label: "Program", type: "program", most, isScored: most > 0 },
      ({ work: { program = "" } }) => {
        const answer = program === key.starter ? "The starter, unchanged" : lengthOf(program);
        return { answer, points: most > 0 ? undefined : 0 };
      },
    ],
  ];
}

function checkMark(miss: Example["miss"]): Mark {
  if (miss === null) return { answer: "Right", points: 1 };
  return { answer: miss ? said(miss) : "Not reached", points: 0 };
}

function said({ why, line }: Miss): string {
  return line ? `Line ${line}: ${why}` : why;
}

/** The best mean earns all the points, and each other its share of them. */
function contestColumns(key: Assignment, pupils: Programmer[]): Column[] {
  const sumOf = ({ tried }: Programmer): number =>
    tried.games.reduce((sum, { result }) => sum + result, 0);
  const sums = pupils.map(sumOf);
  const [best, most] = [Math.max(...sums, 1), numberOf(key, "contestPoints")];
  const seeds = pupils[0].tried.games.map(({ seed }) => seed);
  const label = key.arcade ? "Mean score" : "Mean put out";
  const text = `In the games of ${seeds.length > 1 ? "seeds" : "seed"} ${seeds.join(", ")}.`;
  return [
    [
      { id: "place", label: "Place", type: "figure", most: 0, isScored: false },
      (pupil) => ({ answer: `${1 + sums.filter((sum) => sum > sumOf(pupil)).length}`, points: 0 }),
    ],
    [
      { id: "contest", label, type: "figure", text, most, isScored: true },
      (pupil) => ({
        answer: (sumOf(pupil) / seeds.length).toFixed(1),
        points: Math.min(Math.round((10 * most * sumOf(pupil)) / best) / 10, most),
      }),
    ],
  ];
}

function faultFlags(key: Assignment, { paper, tried }: Programmer): string[] {
  const sentence = ({ message, line }: { message: string; line?: number }): string =>
    said({ why: message, line }).replace(/(?<![.?])$/, ".");
  const failed = tried.games.filter(({ fault }) => fault);
  const stopped = [
    ...tried.steps,
    ...[...tried.examples, ...tried.tests].map(({ miss }) => miss),
  ].find((miss) => miss?.why.includes("Stopped: "));
  const flags = tried.fault
    ? [`Did not start. ${sentence(tried.fault)}`]
    : [
        stopped && said(stopped),
        failed[0]?.fault &&
          `${failed.length} of its games counted as 0. Seed ${failed[0].seed}: ${sentence(failed[0].fault)}`,
      ];
  const isOtherGame = paper.exercise !== key.exercise || !paper.arcade !== !key.arcade;
  return [...flags, isOtherGame && "It was written for another game."].filter(
    (flag) => !!flag,
  ) as string[];
}

function tracesOf(key: Assignment, program: string): Trace[] {
  const given = new Set(key.starter.split("\n").map((line) => line.trim()));
  const own = program.split("\n").filter((line) => !given.has(line.trim()));
  if (plainWords(own.join("")).length < TELLING_LENGTH) return [];
  return [[`program ${program.replace(/\s/g, "")}`, "Copied program: the same as"]];
}
