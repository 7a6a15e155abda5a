/** A teacher's own exercise for the code screen. It has the same kinds of copy as a lesson. */
import * as z from "zod/mini";
import { counted } from "../core/figures.ts";
import { LESSON_NUMBERS, MAX_TEXT } from "../run/lesson.ts";
import { MOST_CHARACTERS } from "../sandbox/limits.ts";
import { EXERCISE_NAMES } from "../sandbox/protocol.ts";
import { SEED } from "../schema/seed.ts";
import { words, type NumberSetting } from "../schema/setting.ts";
import { damaged, parseMarked } from "./marked-file.ts";

export const LONGEST_TITLE = 60;

export const ASSIGNMENT_NUMBERS = {
  points: {
    ...LESSON_NUMBERS.points,
    default: 0,
    label: "Points that you give",
    description: "For the program as you read it.",
  },
  contestPoints: {
    ...LESSON_NUMBERS.points,
    default: 10,
    label: "Points for the winner",
    description: "Every other bot gets its share of these.",
  },
  games: {
    min: 1,
    max: 20,
    whole: true,
    default: 5,
    label: "Games",
    description: "How many seeds each bot plays when it is marked.",
  },
} satisfies Record<string, NumberSetting>;

const VERSION = 1;

const code = z.pipe(
  words(MOST_CHARACTERS),
  z.transform((text) => text.replace(/\r\n?/g, "\n")),
);
const within = ({ min, max, whole }: NumberSetting): z.ZodMiniOptional<z.ZodMiniType<number>> =>
  z.optional((whole ? z.int() : z.number()).check(z.minimum(min), z.maximum(max)));

export const assignmentSchema = z.object({
  id: words(40),
  title: words(LONGEST_TITLE),
  exercise: z.enum(EXERCISE_NAMES),
  /** Whether bots play the arcade. */
  arcade: z.optional(z.boolean()),
  /** In Markdown. */
  text: words(MAX_TEXT),
  starter: code,
  examples: code,
  points: within(ASSIGNMENT_NUMBERS.points),
  contestPoints: within(ASSIGNMENT_NUMBERS.contestPoints),
  games: within(ASSIGNMENT_NUMBERS.games),
  /** When the teacher last changed it, so that an older link or copy does not undo a newer one. */
  edited: z.optional(z.number()),
  /** True in the pupils' copy, which lacks the next three. */
  handedOut: z.optional(z.boolean()),
  tests: z.optional(code),
  solution: z.optional(code),
  /** Of the contest, so that no bot can be tuned to its games. */
  firstSeed: within({ ...SEED, max: SEED.max - ASSIGNMENT_NUMBERS.games.max }),
});

export type Assignment = z.output<typeof assignmentSchema>;

export function numberOf(assignment: Assignment, name: keyof typeof ASSIGNMENT_NUMBERS): number {
  return assignment[name] ?? ASSIGNMENT_NUMBERS[name].default;
}

export function lengthOf(program: string): string {
  return counted(program.trimEnd().split("\n").length, "line");
}

/** What marking lacks with only the pupils' copy. */
export function lossWithoutKey({ exercise }: Assignment): string {
  return `no hidden test is run${exercise === "bot" ? ", and bots play the practice seeds" : ""}`;
}

export function pupilsAssignment(assignment: Assignment): Assignment {
  const hidden = { tests: undefined, solution: undefined, firstSeed: undefined };
  return { ...assignment, ...hidden, handedOut: true };
}

export function readAssignment(data: unknown): Assignment {
  const { data: assignment, error } = assignmentSchema.safeParse(data);
  if (assignment) return assignment;
  throw damaged("exercise", `it has no sound ${error.issues[0].path.join(".")}`);
}

export function formatAssignment(assignment: Assignment): string {
  return `${JSON.stringify({ fizzboxExercise: VERSION, ...assignment }, null, 2)}\n`;
}

/** Undefined if the file is something else. Throws if it is an exercise that cannot be read. */
export function parseAssignment(bytes: Uint8Array): Assignment | undefined {
  const file = parseMarked(bytes, "fizzboxExercise", VERSION, "exercise");
  return file && readAssignment(file);
}
