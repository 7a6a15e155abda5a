import { Code, Download, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { readAssignment } from "../../lesson/assignment.ts";
import { isAssignment } from "../../lesson/pupil.ts";
import { decodeText } from "../../run/decode-text.ts";
import { readScenario } from "../../run/scenario.ts";
import { storedCopies, whenKept, type KeptCopy } from "../classwork/stored.ts";
import { allPrograms } from "../code/programs/stored.ts";
import { todayInUtc } from "../document/experiments.ts";
import { OpenButton } from "../shell/files.tsx";
import { newEntry } from "../shell/history-entry.ts";
import { navigateTo, visit } from "../shell/navigation.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { download } from "../ui/download.ts";
import { dismissProblem, notify, notifyError } from "../ui/notices.tsx";
import { TROUBLES } from "../ui/storage-note.tsx";
import { isLasting } from "../ui/storage.ts";
import { STORES, backUp, restore } from "./backup.ts";

/** Far more than a browser stores, so a film that is picked by mistake is not read whole. */
const MOST_BYTES = 50_000_000;

export function YourWork(): JSX.Element {
  const trouble = STORES.find((store) => store.trouble)?.trouble;
  const save = (): boolean =>
    download(`fizzbox-backup-${todayInUtc()}.json`, "application/json", backUp());
  return (
    <>
      <h2>Your work</h2>
      <p class="muted">
        Your lessons, answers, notebook, programs and best runs are kept in this browser alone.
        {isLasting.value === false && " It may clear them, even within a week."} Restoring a backup
        adds to what is here.
      </p>
      {trouble && <p class="fault">{TROUBLES[trouble]}</p>}
      <OwnExercises />
      <OwnLessons />
      <div class="row backup">
        <Button icon={Download} onClick={save}>
          Back up
        </Button>
        <OpenButton class="" accept=".json" open={restoreFrom}>
          Restore a backup
        </OpenButton>
      </div>
    </>
  );
}

/** Exercises as they are now: those that a teacher writes, and those that a pupil has begun. */
function OwnExercises(): JSX.Element {
  return (
    <ul class="own-lessons" aria-label="Your exercises">
      {allPrograms().map((program) => {
        const { id, name, assignment, pupil } = program;
        if (!assignment) return null;
        const entry = { ...newEntry({ fragment: `#/code/${program.exercise}` }), program };
        return (
          <li key={id}>
            <Button icon={Code} onClick={() => visit(entry.fragment, entry)}>
              {name}
            </Button>
            <span class="muted small">{pupil ? pupil.name : "your exercise, as it is now"}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** A teacher's copies, which have the answers that their links lack. */
function OwnLessons(): JSX.Element {
  const remove = ({ version }: KeptCopy): unknown =>
    confirm("Delete this copy, with its answers, from this browser?") &&
    storedCopies.change(({ copies }) => ({
      copies: copies.filter((each) => each.version !== version),
    }));
  return (
    <ul class="own-lessons" aria-label="Your lessons">
      {storedCopies.value.copies.map((copy) => {
        const title = copy.paper.title ?? "A lesson with no title";
        const open = (): unknown =>
          navigateTo(
            () =>
              isAssignment(copy.paper)
                ? { assignment: readAssignment(copy.paper), isBorrowed: true }
                : { scenario: readScenario(copy.paper) },
            title,
          );
        return (
          <li key={copy.version}>
            <Button icon={Pencil} onClick={open}>
              {title}
            </Button>
            <span class="muted small">{whenKept(copy)}</span>
            <IconButton
              icon={Trash2}
              label={`Delete ${title}`}
              class="quiet"
              onClick={() => remove(copy)}
            />
          </li>
        );
      })}
    </ul>
  );
}

async function restoreFrom(file: File): Promise<void> {
  dismissProblem();
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    if (restore(decodeText(bytes) ?? "")) notify("The backup is restored.");
    else {
      notifyError(
        "The backup is restored, but the browser would not store all of it. Keep the file.",
      );
    }
  } catch (error) {
    notifyError(error, `Nothing was restored from ${file.name}`);
  }
}
