/** A program is a text, and the exercise that runs it. */
import * as z from "zod/mini";
import { FizzboxError } from "../../../core/error.ts";
import { LONGEST_TITLE, assignmentSchema, type Assignment } from "../../../lesson/assignment.ts";
import { TOO_LONG } from "../../../sandbox/fault.ts";
import { EXERCISE_NAMES } from "../../../sandbox/protocol.ts";
import { newTicket, workSchema, type Work } from "../../../lesson/work.ts";
import { MOST_CHARACTERS } from "../../../sandbox/limits.ts";

export const LONGEST_NAME = LONGEST_TITLE;

const sourceSchema = z.object({
  exercise: z.enum(EXERCISE_NAMES),
  name: z.string(),
  text: z.string(),
  /** Whether a bot plays the arcade. */
  arcade: z.optional(z.boolean()),
  /** The teacher's exercise that it is written for. In the teacher's copy, the text is the solution. */
  assignment: z.optional(assignmentSchema),
  /** Whose work it is, in the pupils' copy. */
  pupil: z.optional(z.pick(workSchema, { name: true, ticket: true })),
});

/** What a link holds. */
export type Source = z.output<typeof sourceSchema>;

export interface Program extends Source {
  id: string;
  /** When it was last changed, in milliseconds since 1970; 0 if never. */
  edited: number;
}

/** A new program, from work that may have come from anywhere. */
export function programOf(given: unknown): Program {
  const source = sourceSchema.safeParse(given).data;
  if (!source) throw new FizzboxError("it holds no program");
  const text = source.text.replace(/\r\n?/g, "\n");
  if (text.length > MOST_CHARACTERS) throw new FizzboxError(TOO_LONG);
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  if (source.assignment?.handedOut) source.pupil ??= { name: "", ticket: newTicket() };
  return { ...source, name: source.name.slice(0, LONGEST_NAME), text, id, edited: 0 };
}

export function sourceOf({ exercise, name, text, arcade, assignment, pupil }: Source): Source {
  return { exercise, name, text, arcade, assignment, pupil };
}

/** The work in either copy of a teacher's exercise, or in a hand-in for it. */
export function sourceFor({ solution, ...assignment }: Assignment, handedIn?: Work): Source {
  const { exercise, title, arcade, starter } = assignment;
  const text = handedIn?.program ?? solution ?? starter;
  const pupil = handedIn && { name: handedIn.name, ticket: handedIn.ticket };
  return { exercise, name: title || "My exercise", text, arcade, assignment, pupil };
}

export function isTeachersCopy(source: Source): source is Source & { assignment: Assignment } {
  return source.assignment !== undefined && !source.assignment.handedOut;
}

/** True if a run of one tells how the other would do. */
export function runsAlike(one: Source, other: Source): boolean {
  return (
    one.text === other.text &&
    !one.arcade === !other.arcade &&
    one.assignment?.examples === other.assignment?.examples &&
    one.assignment?.tests === other.assignment?.tests
  );
}
