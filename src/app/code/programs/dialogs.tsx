import { useSignal } from "@preact/signals";
import { ArchiveRestore, FilePlus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { lengthOf } from "../../../lesson/assignment.ts";
import { fragmentHolding } from "../../../run/link.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { LinkOffer, LocalPageNote } from "../../ui/link-offer.tsx";
import { Dialog } from "../../ui/panel.tsx";
import { StorageNote } from "../../ui/storage-note.tsx";
import { HandOut } from "../assignment/teacher.tsx";
import { STARTERS, starterOf } from "../exercises/starters.ts";
import { saveProgram } from "./files.ts";
import type { OpenProgram } from "./open-program.ts";
import { LONGEST_NAME, isTeachersCopy, sourceOf, type Program } from "./program.ts";
import { allPrograms, findProgram, forget, isUnkept, keep } from "./stored.ts";
import "./programs.css";

interface Props {
  opened: OpenProgram;
  onChoose(program: Program): void;
  onClose(): void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function ProgramsDialog({ opened, onChoose, onClose }: Props): JSX.Element {
  const { id, name, exercise } = opened.program.value;
  const all = allPrograms();
  const others = useSignal(all.filter((program) => program.id !== id));
  return (
    <Dialog title="Programs" onClose={onClose}>
      <label class="program-name">
        Name of this program
        <input
          type="text"
          value={name}
          maxLength={LONGEST_NAME}
          onInput={({ currentTarget }) => opened.change({ name: currentTarget.value })}
        />
      </label>
      <h3>Your other programs in this browser</h3>
      {others.value.length === 0 && <p class="muted">None yet.</p>}
      <ul class="programs">
        {others.value.map((program) => (
          <Row key={program.id} listed={program} onChoose={onChoose} />
        ))}
      </ul>
      <StorageNote trouble={all.some(isUnkept) ? "refused" : undefined} hasWork={all.length > 0} />
      <div class="row">
        <Button icon={FilePlus} onClick={() => onChoose(starterOf(exercise))}>
          Start a new one
        </Button>
      </div>
    </Dialog>
  );
}

function Row({ listed, onChoose }: { listed: Program } & Pick<Props, "onChoose">): JSX.Element {
  const program = useSignal(listed);
  const deleted = useSignal(false);
  const { id, text, edited } = program.value;
  const name = program.value.name.trim() || "No name";
  // Another tab may have changed it since the list was made.
  const latest = (): Program => findProgram(id) ?? program.value;

  function toggle(): void {
    if (deleted.value) program.value = keep(program.value, {});
    else {
      program.value = latest();
      forget(id);
    }
    deleted.value = !deleted.value;
  }

  return (
    <li>
      <button type="button" disabled={deleted.value} onClick={() => onChoose(latest())}>
        <strong>{deleted.value ? `Deleted: ${name}` : name}</strong>
        <span class="muted small">
          {kindOf(program.value)} · {lengthOf(text)} · {WHEN.format(edited)}
          {isUnkept(program.value) && " · only in this tab"}
        </span>
      </button>
      <IconButton
        icon={deleted.value ? ArchiveRestore : Trash2}
        label={`${deleted.value ? "Restore" : "Delete"} ${name}`}
        class="quiet"
        once
        onClick={toggle}
      />
    </li>
  );
}

function kindOf(program: Program): string {
  if (isTeachersCopy(program)) return "Your exercise, with its tests";
  if (!program.assignment) return STARTERS[program.exercise].title;
  return `Exercise${program.pupil?.name ? ` done by ${program.pupil.name}` : ""}`;
}

export function ShareDialog(props: { program: Program; onClose(): void }): JSX.Element {
  const { program, onClose } = props;
  if (isTeachersCopy(program)) {
    return (
      <Dialog title="Hand out" onClose={onClose}>
        <HandOut program={program} assignment={program.assignment} />
      </Dialog>
    );
  }
  const { exercise, name, text, assignment, pupil } = program;
  // A pupil's ticket goes along with their work, so that marking can tell where it came from.
  const hasWork = pupil && text !== assignment?.starter;
  const work = { ...sourceOf(program), pupil: hasWork ? { ...pupil, name: "" } : undefined };
  return (
    <Dialog title="Copy link" onClose={onClose}>
      <LinkOffer
        name="Program"
        about="The link holds the program as it is now. Whoever opens it gets a copy, which runs only when they press Run."
        makeFragment={() => fragmentHolding(work, "code")}
        saveAsFile={() => saveProgram(program)}
      />
      {/game|engine/.test(exercise) && text.includes("bigBang") && (
        <LinkOffer
          name="Game"
          about="A link to play: the game alone, as large as the screen."
          makeFragment={() => fragmentHolding({ exercise, name, text }, "code/play")}
          saveAsFile={() => saveProgram(program)}
        />
      )}
      <LocalPageNote />
    </Dialog>
  );
}
