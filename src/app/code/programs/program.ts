/** A program is a text, and the exercise that runs it. */
import * as z from "zod/mini";
import { FizzboxError } from "../../../core/error.ts";
import {
  EXERCISE_NAMES,
  LONGEST_TITLE,
  TOO_LONG,
  assignmentSchema,
  type Assignment,
} from "../../../lesson/assignment.ts";
import { newTicket, workSchema as handInSchema } from "../../../lesson/work.ts";
import type { Work as HandedIn } from "../../../lesson/work.ts";
import { MOST_CHARACTERS } from "../../../sandbox/limits.ts";

export const LONGEST_NAME = LONGEST_TITLE;

const workSchema = z.object({
  exercise: z.enum(EXERCISE_NAMES),
  name: z.string(),
  text: z.string(),
  /** Whether a bot plays the arcade. */
  arcade: z.optional(z.boolean()),
  /** The teacher's exercise that it is written for. In the teacher's copy, the text is the solution. */
  assignment: z.optional(assignmentSchema),
  /** Whose work it is, in the pupils' copy. */
  pupil: z.optional(z.pick(handInSchema, { name: true, ticket: true })),
});

/** What a link holds. */
export type Work = z.output<typeof workSchema>;

export interface Program extends Work {
  id: string;
  /** When it was last changed, in milliseconds since 1970; 0 if never. */
  edited: number;
}

/** A new program, from work that may have come from anywhere. */
export function programOf(given: unknown): Program {
  const work = workSchema.safeParse(given).data;
  if (!work) throw new FizzboxError("it holds no program");
  const text = work.text.replace(/\r\n?/g, "\n");
  if (text.length > MOST_CHARACTERS) throw new FizzboxError(TOO_LONG);
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  if (work.assignment?.handedOut) work.pupil ??= { name: "", ticket: newTicket() };
  return { ...work, name: work.name.slice(0, LONGEST_NAME), text, id, edited: 0 };
}

export function workOf({ exercise, name, text, arcade, assignment, pupil }: Work): Work {
  return { exercise, name, text, arcade, assignment, pupil };
}

/** The work in either copy of a teacher's exercise, or in a hand-in for it. */
export function workFor({ solution, ...assignment }: Assignment, handedIn?: HandedIn): Work {
  const { exercise, title, arcade, starter } = assignment;
  const text = handedIn?.program ?? solution ?? starter;
  const pupil = handedIn && { name: handedIn.name, ticket: handedIn.ticket };
  return { exercise, name: title || "My exercise", text, arcade, assignment, pupil };
}

export function isTeachersCopy(work: Work): work is Work & { assignment: Assignment } {
  return work.assignment !== undefined && !work.assignment.handedOut;
}

/** True if a run of one tells how the other would do. */
export function runsAlike(one: Work, other: Work): boolean {
  return (
    one.text === other.text &&
    !one.arcade === !other.arcade &&
    one.assignment?.examples === other.assignment?.examples &&
    one.assignment?.tests === other.assignment?.tests
  );
}
