/**
 * The programs that this browser keeps. Each has a key of its own, so no write can cost another
 * program, and a version that this tab has not seen is never written over.
 */
import { alike } from "../../document/edits.ts";
import { persisted, storedAfter, type Persisted } from "../../ui/storage.ts";
import { programOf, type Program, type Source } from "./program.ts";

const KEY = "program-1.";

const stores = new Map<string, Persisted<Program | undefined>>();
const savedAsFiles = new WeakSet<Program>();

globalThis.addEventListener?.("beforeunload", (event) => {
  const isAtRisk = (program: Program): boolean => isUnkept(program) && !savedAsFiles.has(program);
  if (allPrograms().some(isAtRisk)) event.preventDefault();
});

/** The last edited first. */
export function allPrograms(): Program[] {
  const ids = new Set([...storedAfter(KEY), ...stores.keys()]);
  return [...ids].flatMap((id) => findProgram(id) ?? []).sort((a, b) => b.edited - a.edited);
}

export function findProgram(id: string): Program | undefined {
  return storeOf(id).value;
}

/** True if it lasts only as long as the tab. */
export function isUnkept({ id }: Program): boolean {
  return storeOf(id).trouble === "refused";
}

/** Keeps a change. The result has a new id if the stored version had to be left as it is. */
export function keep(before: Program, change: Partial<Source>): Program {
  const own = storeOf(before.id);
  const { stored } = own;
  const changed = { ...before, ...change, edited: Date.now() };
  const isUnseen =
    stored !== undefined &&
    !alike([stored.text, stored.assignment], [before.text, before.assignment]);
  if (!isUnseen && (write(changed) || !stored)) return changed;
  // Another tab has changed the stored version, or yet may, so from here on they are two programs.
  own.revert();
  const copy = copyOf(changed);
  write(copy);
  return copy;
}

export function forget(id: string): void {
  storeOf(id).change(() => undefined);
  // There may be room for these now.
  for (const program of allPrograms()) {
    if (isUnkept(program) && !storeOf(program.id).stored) write(program);
  }
}

/** Takes in a program from a backup, beside any other version of it. False if the browser refuses. */
export function absorbProgram(program: Program): boolean {
  return !!twinOf(program) || write(findProgram(program.id) ? copyOf(program) : program);
}

/** The program that is kept already, if this is no more than another copy of it. */
export function twinOf(program: Program): Program | undefined {
  return allPrograms().find(
    (each) =>
      each.exercise === program.exercise &&
      each.name === program.name &&
      !each.arcade === !program.arcade &&
      each.text === program.text &&
      alike([each.pupil, each.assignment], [program.pupil, program.assignment]),
  );
}

/** Closing the tab no longer loses this version. */
export function noteSavedAsFile(program: Program): void {
  savedAsFiles.add(program);
}

/** Throws if the data is no program. */
export function readProgram(data: unknown): Program {
  const program = programOf(data);
  const { id = program.id, edited } = data as Partial<Program>;
  return { ...program, id: String(id), edited: new Date(Number(edited)).getTime() || 0 };
}

function copyOf(program: Program): Program {
  return { ...programOf(program), edited: program.edited };
}

function write(program: Program): boolean {
  return storeOf(program.id).change(() => program);
}

function storeOf(id: string): Persisted<Program | undefined> {
  const parse = (data: unknown): Program => ({ ...readProgram(data), id });
  const store = stores.get(id) ?? persisted<Program | undefined>(KEY + id, { parse }, undefined);
  stores.set(id, store);
  return store;
}
