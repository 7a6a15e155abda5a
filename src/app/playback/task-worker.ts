/** Does the long jobs that are no session. It is a script of its own, so that a game loads none of it. */
import { expose } from "comlink";
import { FizzboxError } from "../../core/error.ts";
import { parseAssignment, type Assignment } from "../../lesson/assignment.ts";
import { readKey } from "../../lesson/marks.ts";
import { isAssignment, type Task } from "../../lesson/pupil.ts";
import { checkHandIn } from "../../lesson/replay.ts";
import { parseHandIn } from "../../lesson/read-hand-in.ts";
import { type Work } from "../../lesson/work.ts";
import { checkFileSize, parseScenario } from "../../run/file.ts";
import type { SavedScenario } from "../../run/format.ts";
import { unpackScenario } from "../../run/link.ts";
import type { SweepPlan } from "../../run/sweep/plan.ts";
import { SweepRunner, type RunResult } from "../../analysis/sweep-runner.ts";
import { problemsOf } from "../../schema/problems.ts";
import { exchangeErrors } from "./error-transfer.ts";

/** A scenario or a teacher's exercise, and a pupil's work on it if the file is a hand-in. */
export type FileContents = { work?: Work } & (
  | { scenario: SavedScenario }
  | {
      assignment: Assignment;
      /** True if it is opened only to be read, and so is not kept. */
      isBorrowed?: boolean;
    }
);

const tasks = {
  sweep: undefined as SweepRunner | undefined,
  startSweep(plan: SweepPlan): void {
    tasks.sweep = new SweepRunner(plan);
  },
  sweepRun: (index: number): RunResult => (tasks.sweep as SweepRunner).run(index),
  readLink: unpackScenario,
  checkFileSize,
  readFile(bytes: Uint8Array): FileContents {
    const handIn = parseHandIn(bytes);
    const [task, work] = [
      handIn?.paper ?? parseAssignment(bytes) ?? parseScenario(bytes),
      handIn?.work,
    ];
    return isAssignment(task) ? { assignment: task, work } : { scenario: task, work };
  },
  checkHandIn,
  readKey(bytes: Uint8Array): Task {
    const assignment = parseAssignment(bytes);
    if (assignment) return readKey(assignment);
    // What is wrong with it as a scenario would tell a teacher nothing about a stray photo or essay.
    const isForeign = problemsOf(() => parseScenario(bytes)).length > 0;
    if (isForeign) throw new FizzboxError("it is not a hand-in");
    return readKey(parseScenario(bytes));
  },
};

export type Tasks = typeof tasks;

exchangeErrors();
expose(tasks);
