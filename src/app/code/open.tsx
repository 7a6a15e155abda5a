/** Decides which program an address, a file or a choice puts on screen. None of them runs it. */
import { FizzboxError, quote } from "../../core/error.ts";
import { EXERCISE_NAMES, type ExerciseName } from "../../sandbox/protocol.ts";
import { lessonId } from "../../lesson/pupil.ts";
import type { Destination } from "../../run/address.ts";
import { unpack } from "../../run/link.ts";
import { matchName, suggestName } from "../../schema/names.ts";
import { alike } from "../document/edits.ts";
import { newEntry, writeHistory, type HistoryEntry } from "../shell/history-entry.ts";
import { loadOtherScreen, type OtherScreen } from "../shell/loader.ts";
import type { Brought } from "../shell/navigation.ts";
import { notify, notifyError } from "../ui/notices.tsx";
import { starterOf } from "./exercises/starters.ts";
import { PlayScreen } from "./play.tsx";
import { readProgramFile } from "./programs/files.ts";
import { OpenProgram, type ProgramEntry } from "./programs/open-program.ts";
import {
  isTeachersCopy,
  programOf,
  sourceFor,
  type Program,
  type Source,
} from "./programs/program.ts";
import { allPrograms, findProgram, keep, twinOf } from "./programs/stored.ts";
import { CodeScreen } from "./screen.tsx";

type Prepared = () => OtherScreen;

/** `entry` is there if this place in the history has been opened before. */
export async function prepareCode(
  destination: Extract<Destination, { type: "code" }> | Brought,
  entry?: HistoryEntry,
): Promise<Prepared> {
  if (destination.type === "brought") {
    const { assignment, work, method, isBorrowed } = destination;
    const given = sourceFor(assignment, work);
    const program = begunAlready(given) ?? programOf(given);
    const isFile = method === "pushState" && !isBorrowed;
    return prepare(new OpenProgram(isFile ? listed(program) : program), method);
  }
  const { packed, exercise, fragment } = destination;
  const left = (entry as ProgramEntry | undefined)?.program;
  if (left) return prepare(new OpenProgram(findProgram(left.id) ?? left, entry), "replaceState");
  if (packed === undefined) return prepare(new OpenProgram(lastEdited(exercise)), "replaceState");

  const given = await unpack(packed);
  const program = programOf(given);
  if (exercise === "play") return preparePlay(program, entry ?? newEntry({ fragment }));
  const begun = begunAlready({ ...program, pupil: (given as Source).pupil });
  if (begun) return prepare(new OpenProgram(begun), "replaceState");
  const source = program.assignment ? undefined : "the link";
  return prepare(new OpenProgram(program, newEntry({ fragment })), "replaceState", source);
}

/** A pupil who opens an exercise again goes on with their work, in the exercise as it is now. */
function begunAlready({ assignment, pupil }: Source): Program | undefined {
  if (!assignment?.handedOut || pupil) return undefined;
  const begun = allPrograms().find(
    (each) => each.assignment?.handedOut && lessonId(each.assignment) === lessonId(assignment),
  );
  if (!begun || (begun.assignment?.edited ?? 0) > (assignment.edited ?? 0)) return begun;
  if (alike(begun.assignment, assignment)) return begun;
  return keep(begun, { assignment, arcade: assignment.arcade });
}

/** A file is kept at once, but not twice. */
function listed(program: Program): Program {
  return twinOf(program) ?? keep(program, {});
}

function preparePlay(program: Program, entry: HistoryEntry): Prepared {
  return () => {
    writeHistory("replaceState", entry.fragment, entry);
    const view = <PlayScreen key={entry.id} program={program} onEdit={() => openChosen(program)} />;
    return { place: { entry }, view };
  };
}

function lastEdited(typed: string): Program {
  // The screen may be on a projector, so a teacher's answers open only when they are chosen.
  const shown = allPrograms().filter((each) => !isTeachersCopy(each));
  if (typed === "") return shown[0] ?? starterOf(EXERCISE_NAMES[0]);
  const exercise = matchName(typed, EXERCISE_NAMES);
  if (!exercise) {
    const advice = suggestName(typed, EXERCISE_NAMES);
    throw new FizzboxError(`no exercise is named ${quote(typed)}; ${advice}`);
  }
  const own = allPrograms().find((each) => each.exercise === exercise && !each.assignment);
  return own ?? starterOf(exercise);
}

function prepare(
  opened: OpenProgram,
  method: "pushState" | "replaceState",
  source?: string,
): Prepared {
  const { id, exercise } = opened.program.value;
  return () => {
    opened.writeEntry(method);
    if (source) {
      const hasOthers = allPrograms().some((each) => each.id !== id);
      const others = hasOthers ? " Your other work is still under Programs." : "";
      notify(`This is the program from ${source}. It runs when you press Run.${others}`);
    }
    const view = (
      <CodeScreen
        key={`${opened.entry.id} ${id}`}
        opened={opened}
        onChoose={openChosen}
        onFile={(file) => openProgramFile(file, exercise)}
      />
    );
    return { place: opened, view };
  };
}

function openChosen(program: Program): Promise<void> {
  return loadOtherScreen(async () => prepare(new OpenProgram(program), "pushState"));
}

async function openProgramFile(file: File, present: ExerciseName): Promise<void> {
  try {
    await loadOtherScreen(async () => {
      const program = listed(await readProgramFile(file, present));
      return prepare(new OpenProgram(program), "pushState", file.name);
    });
  } catch (error) {
    notifyError(error, `${file.name} did not open`);
  }
}
