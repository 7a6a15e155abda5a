/** A teacher's exercise, and a class that has done it. */
import { pupilsAssignment } from "../../src/lesson/assignment.ts";
import { formatHandIn } from "../../src/lesson/hand-in.ts";

export const EXERCISE = {
  id: "sums",
  title: "Sums",
  exercise: "game",
  text: "Write `sum(list)`.",
  starter: "function sum(list) {\n  return 0;\n}\n",
  examples: "checkExpect(sum([1, 2]), 3);\n",
  tests:
    "checkExpect(sum([]), 0);\ncheckExpect(sum([-4, 4, 7]), 7);\ncheckWithin(sum([0.1, 0.2]), 0.3, 1e-9);\n",
};

export const RIGHT = "const sum = (list) => list.reduce((a, b) => a + b, 0);";

export function programHandIn(ticket, name, program, exercise = EXERCISE) {
  const work = { ticket, name, edited: 1, answers: [], rows: [], program };
  return formatHandIn({ paper: pupilsAssignment(exercise), work });
}

/** One call of a built-in, in which the interpreter never looks at the time. */
export const STUCK = '"a".repeat(1e6).includes("a".repeat(5e5) + "b");';

/** The programs that are not simply right, and the points that each earns of 4. */
export const ODD_ONES = {
  Endless: ["for (;;) {}", 0],
  "Endless when empty": [
    `function sum(list) { while (!list.length); return list.reduce((a, b) => a + b) }`,
    3,
  ],
  Stuck: [
    `function sum(list) { if (list[0] < 0) ${STUCK} return list.reduce((a, b) => a + b, 0) }`,
    3,
  ],
  Starter: [EXERCISE.starter, 1],
  Slip: ["function sum(list) {\n  return list.;\n}", 0],
};

/** Thirty files by their names. */
export function classOfThirty() {
  const odd = Object.entries(ODD_ONES).map(([name, [program]]) => [name, program]);
  const rest = Array.from({ length: 30 - odd.length }, (_, at) => [`Pupil ${at + 1}`, RIGHT]);
  return Object.fromEntries(
    [...odd, ...rest].map(([name, program], at) => [
      `${at}.json`,
      programHandIn(at + 1, name, program),
    ]),
  );
}
