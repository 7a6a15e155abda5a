import { batch, signal, type Signal } from "@preact/signals";
import { readAssignment, type Assignment } from "../../../lesson/assignment.ts";
import type { ExerciseName } from "../../../sandbox/protocol.ts";
import { newEntry, writeHistory, type HistoryEntry } from "../../shell/history-entry.ts";
import { notify } from "../../ui/notices.tsx";
import type { Program, Source } from "./program.ts";
import { findProgram, isUnkept, keep } from "./stored.ts";

/** A program is not stored until it is edited, so its entry in the history holds it too. */
export interface ProgramEntry extends HistoryEntry {
  program: Program;
}

export function addressOfExercise(exercise: ExerciseName): string {
  return `#/code/${exercise}`;
}

/** The program on screen. It keeps every change, and follows those made in other tabs. */
export class OpenProgram {
  readonly program: Signal<Program>;
  entry: ProgramEntry;

  constructor(program: Program, entry?: HistoryEntry) {
    this.program = signal(program);
    this.entry = {
      ...(entry ?? newEntry({ fragment: addressOfExercise(program.exercise) })),
      program,
    };
  }

  writeEntry(method: "pushState" | "replaceState"): void {
    writeHistory(method, this.entry.fragment, this.entry);
  }

  change(change: Partial<Source>): void {
    const before = this.program.value;
    const program = batch(() => (this.program.value = keep(before, change)));
    const isCopy = program.id !== before.id;
    if (isCopy && !isUnkept(program)) {
      notify("Another tab changed this program too. Both versions are under Programs.");
    }
    // Once it is edited, a link in the address no longer says what is on screen.
    const fragment = addressOfExercise(program.exercise);
    if (!isCopy && this.entry.fragment === fragment) return;
    this.entry = { id: this.entry.id, fragment, program };
    this.writeEntry("replaceState");
  }

  /** In the teacher's copy. The program's name and game follow the exercise's. */
  changeAssignment(change: Partial<Assignment>): void {
    const assignment = readAssignment({
      ...this.program.value.assignment,
      ...change,
      edited: Date.now(),
    });
    this.change({
      assignment,
      arcade: assignment.arcade,
      ...(change.title && { name: change.title }),
    });
  }

  /** True if it was kept, and has been deleted since, as in another tab. */
  get isDeleted(): boolean {
    const { id, edited } = this.program.value;
    return edited > 0 && !findProgram(id);
  }

  /** Takes up what another tab has stored. In an effect, it goes on doing so. */
  refresh(): void {
    this.program.value = findProgram(this.program.value.id) ?? this.program.value;
  }
}
