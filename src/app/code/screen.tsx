import { useComputed, useSignalEffect } from "@preact/signals";
import { Download, Files, Link } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { EXERCISE_NAMES, type ExerciseName } from "../../sandbox/protocol.ts";
import { OpenButton } from "../shell/files.tsx";
import { HomeButton } from "../shell/home-button.tsx";
import { openFile } from "../shell/navigation.ts";
import { Button } from "../ui/buttons.tsx";
import { useListener, useTitle } from "../ui/hooks.ts";
import { keyOf } from "../ui/keys.tsx";
import { notify } from "../ui/notices.tsx";
import { saveTeachersCopy } from "./assignment/teacher.tsx";
import { BallBoxExercise } from "./exercises/ball-box/exercise.tsx";
import { BotExercise } from "./exercises/bot/exercise.tsx";
import { GameExercise } from "./exercises/game/exercise.tsx";
import { STARTERS } from "./exercises/starters.ts";
import { EXTENSIONS, saveProgram } from "./programs/files.ts";
import { addressOfExercise, type OpenProgram } from "./programs/open-program.ts";
import { isTeachersCopy, type Program } from "./programs/program.ts";
import { ProgramsDialog, ShareDialog } from "./programs/dialogs.tsx";
import { Project } from "./project.ts";
import "./code.css";

/** Each renders a `Workspace`, with what Run does and what lies below the field. */
const VIEWS: Record<ExerciseName, ComponentType<{ project: Project }>> = {
  "ball-box": BallBoxExercise,
  bot: BotExercise,
  game: GameExercise,
  engine: GameExercise,
};

interface Props {
  opened: OpenProgram;
  onChoose(program: Program): unknown;
  onFile(file: File): unknown;
}

/** Mounted anew for each opened program. */
export function CodeScreen({ opened, onChoose, onFile }: Props): JSX.Element {
  const project = useMemo(() => new Project(opened, onChoose), []);
  const { dialog } = project;
  const close = (): void => (dialog.value = undefined);
  const { exercise, assignment } = opened.program.peek();
  const View = VIEWS[exercise];
  const name = useComputed(() => opened.program.value.name);

  function save(): void {
    const program = opened.program.value;
    if (isTeachersCopy(program)) saveTeachersCopy(program, program.assignment);
    else saveProgram(program);
    if (program.pupil) {
      notify("That file has the program alone. “Hand in” saves it with the exercise.");
    }
  }

  /** A scenario, such as a bot's recording, opens in its game. */
  const open = (file: File): unknown => (/\.json5?$/i.test(file.name) ? openFile : onFile)(file);

  useTitle(assignment ? name.value : STARTERS[exercise].title);
  useSignalEffect(() => opened.refresh());
  useListener(window, "keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || keyOf(event) !== "s") return;
    event.preventDefault();
    if (!event.repeat) save();
  });
  useLayoutEffect(() => {
    // Ahead of the page, which would read a scenario, and of the editor, which would paste it in.
    function onDrop(event: DragEvent): void {
      // Several are a class's hand-ins.
      const [file, another] = Array.from(event.dataTransfer?.files ?? []);
      if (!file || another?.name.endsWith(".json")) return;
      event.preventDefault();
      event.stopPropagation();
      open(file);
    }
    addEventListener("drop", onDrop, true);
    return () => removeEventListener("drop", onDrop, true);
  }, []);

  return (
    <div class={`code ${exercise === "engine" ? "game" : exercise}-exercise`}>
      <header class="top-bar">
        <HomeButton />
        <h1>
          <span class="unseen">Code: </span>
          {name}
        </h1>
        <nav aria-label="Exercises">
          {EXERCISE_NAMES.map((each) => (
            <a
              key={each}
              href={addressOfExercise(each)}
              aria-current={each === exercise && !assignment && "page"}
            >
              {STARTERS[each].title}
            </a>
          ))}
        </nav>
        <div class="tools">
          <Button icon={Files} class="quiet" onClick={() => (dialog.value = "programs")}>
            Programs
          </Button>
          <OpenButton accept={`${EXTENSIONS},.json`} open={open} />
          <Button icon={Download} class="quiet" onClick={save}>
            Save
          </Button>
          <Button icon={Link} class="quiet" onClick={() => (dialog.value = "link")}>
            Copy link
          </Button>
        </div>
      </header>
      <View project={project} />
      {dialog.value === "programs" && (
        <ProgramsDialog opened={opened} onChoose={onChoose} onClose={close} />
      )}
      {dialog.value === "link" && <ShareDialog program={opened.program.value} onClose={close} />}
    </div>
  );
}
