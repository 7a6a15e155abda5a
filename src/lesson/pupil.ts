/** What marking goes by and what it gives, for a lesson and a teacher's exercise alike. */
import type { Step } from "../run/lesson.ts";
import type { Assignment } from "./assignment.ts";
import type { Paper } from "./numbers.ts";
import type { Tried } from "./trial.ts";
import type { Row, Work } from "./work.ts";

/** What a class is set. */
export type Task = Paper | Assignment;

export function isAssignment(task: object): task is Assignment {
  return "starter" in task;
}

/** What tells one lesson or exercise from another. Changing its questions does not make it a new one. */
export function lessonId({ id, title }: Pick<Task, "id" | "title">): string {
  return JSON.stringify([id, title]);
}

/** A hand-in, and what has been found out about it. It is plain data, so that a worker can send it. */
export interface Checked<Done extends Task = Task> {
  paper: Done;
  work: Work;
  /** Of a lesson: the work's rows, in its order, with the cells that their runs give. */
  replayed?: Row[];
  /** Why there are none. */
  refusal?: string;
  /** Of an exercise: how the program did on the teacher's copy. */
  tried?: Tried;
}

export interface Pupil<Done extends Task = Task> extends Checked<Done> {
  /** What its file is called. */
  file: string;
}

export interface Question {
  id: string;
  /** As the pupils saw it, such as "Step 3". */
  label: string;
  /** A step's type; or a check, a figure of a contest, or the program itself. */
  type: Step["type"] | "check" | "figure" | "program";
  /** In Markdown. */
  text?: string;
  /** What a check calls. */
  code?: string;
  step?: Step;
  most: number;
  /** False for what is only shown, such as a prediction. */
  isScored: boolean;
}

export interface Mark {
  answer: string;
  /** Undefined while it waits for the teacher. */
  points?: number;
  /** Of a number: what it was held against. */
  expected?: number;
}

export interface Marked {
  pupil: Pupil;
  /** One for each question. */
  marks: Mark[];
  /** Sentences, on what the teacher should look into. */
  flags: string[];
}

export interface Sheet {
  questions: Question[];
  marked: Marked[];
}
