import { useComputed, useSignalEffect } from "@preact/signals";
import { Play, Square, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { checkAssignment, tryExamples } from "../../lesson/trial.ts";
import { ProgramError } from "../../sandbox/fault.ts";
import { embedded, hasHome } from "../shell/history-entry.ts";
import { Button } from "../ui/buttons.tsx";
import { Segments } from "../ui/choice.tsx";
import { useListener } from "../ui/hooks.ts";
import { touchOnly } from "../ui/media.ts";
import { Brief, HandInPanel } from "./assignment/pupil.tsx";
import { AssignmentForm, SetExercise } from "./assignment/teacher.tsx";
import { ProgramEditor, type Part } from "./editor/editor.ts";
import { countRight, ExamplesPanel } from "./examples.tsx";
import type { Attempt, Executor } from "./executor.ts";
import { FaultNote } from "./fault-note.tsx";
import { Field, type Keys } from "./field.tsx";
import { MuteButton } from "./mute-button.tsx";
import { isTeachersCopy } from "./programs/program.ts";
import { isUnkept } from "./programs/stored.ts";
import type { Project } from "./project.ts";

const PARTS: Record<Part, string> = {
  text: "Solution",
  starter: "Starter",
  examples: "Examples",
  tests: "Hidden tests",
};

interface Props {
  project: Project;
  /** What Run does with the text. */
  script(attempt: Attempt, text: string): Promise<unknown>;
  keys: Keys;
  /** Beside Run and Stop, in place of the game's own summary. */
  summary?: string;
  /** Below the field. */
  children: ComponentChildren;
}

/** The editor beside the field, with Run, Stop and the console. */
export function Workspace({ project, script, keys, summary, children }: Props): JSX.Element {
  const { opened, executor, editor, given } = project;
  const host = useRef<HTMLDivElement>(null);
  const assignment = useComputed(() => opened.program.value.assignment).value;
  const isTeachers = isTeachersCopy(opened.program.peek());
  // A program that only has functions needs the room for its examples.
  const isBlank = useComputed(() => {
    const hasExamples = opened.program.value.assignment || executor.examples.value.length > 0;
    return keys === "on-run" && hasExamples && !executor.frame.value?.view;
  }).value;

  useLayoutEffect(() => {
    editor.value = new ProgramEditor(host.current as HTMLElement, {
      read: (part) =>
        part === "text"
          ? opened.program.value.text
          : (opened.program.value.assignment?.[part] ?? ""),
      write: (part, text) =>
        part === "text" ? opened.change({ text }) : opened.changeAssignment({ [part]: text }),
    });
    // A phone would raise its keyboard, and a frame would take the focus from the page around it.
    if (!touchOnly.value && !embedded) editor.value.focus();
    executor.warmUp();
    if (assignment) void listGiven(project);
    return () => {
      executor.stop();
      editor.value?.destroy();
    };
  }, []);
  useSignalEffect(() => editor.value?.follow());
  useSignalEffect(() =>
    editor.value?.markFault(executor.fault.value?.line, executor.ran.peek()?.text ?? ""),
  );

  function run(): void {
    const program = opened.program.value;
    void executor.run(program, async (attempt) => {
      await tryGiven(project, attempt);
      await script(attempt, program.text);
    });
  }

  useListener(window, "keydown", (event) => {
    const isChord = (event.ctrlKey || event.metaKey) && !document.querySelector("dialog[open]");
    if (!isChord || event.key !== "Enter") return;
    event.preventDefault();
    if (event.shiftKey) executor.stop();
    else if (!event.repeat) run();
  });

  return (
    <main>
      <div class="code-work">
        <div class="run-bar">
          <Button icon={Play} class="primary" onClick={run}>
            Run
          </Button>
          <Button icon={Square} onClick={() => executor.stop()}>
            Stop
          </Button>
          <Summary project={project} own={summary} />
          <MuteButton executor={executor} />
          <span class="run-keys muted small">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs
          </span>
        </div>
        <div class="code-notes">
          <KeepingNote project={project} />
          <FaultNote executor={executor} editor={editor.value} />
        </div>
        {isTeachers && (
          <Segments
            label="Part"
            names={Object.keys(PARTS) as Part[]}
            chosen={editor.value?.part.value}
            textOf={(part) => PARTS[part]}
            onChoose={(part) => editor.value?.show(part)}
          />
        )}
        <div ref={host} class="code-editor" />
        <Console executor={executor} />
      </div>
      <div class={isBlank ? "code-results blank" : "code-results"}>
        {assignment && !isTeachers && <Brief assignment={assignment} />}
        <Field executor={executor} keys={keys} onEscape={() => editor.value?.focus()} />
        <div class="code-guide">
          {assignment && isTeachers && <AssignmentForm project={project} assignment={assignment} />}
          {Object.entries({
            Examples: given.value.examples,
            "Hidden tests": given.value.tests,
            "Your examples": executor.examples.value,
          }).map(([title, examples = []]) => (
            <ExamplesPanel
              key={title}
              title={title}
              examples={examples}
              isStale={project.isStale.value}
              editor={editor.value}
            />
          ))}
          {assignment && !isTeachers && <HandInPanel project={project} assignment={assignment} />}
          {children}
          {!assignment && hasHome && <SetExercise project={project} />}
        </div>
      </div>
    </main>
  );
}

/** The teacher's examples show before any run, since they say what is wanted. */
async function listGiven({ opened, executor, given }: Project): Promise<void> {
  const outline = executor.aside.ask("outline", opened.program.value.assignment?.examples ?? "");
  // Run says what is wrong, with them or with the sandbox.
  const listed = await outline.catch(() => undefined);
  if (listed && !executor.ran.value) given.value = { examples: listed.examples };
}

/** Tries the program on a teacher's examples, and in the teacher's copy on the tests. */
async function tryGiven(project: Project, attempt: Attempt): Promise<void> {
  const { opened, given } = project;
  const { assignment, text } = opened.program.value;
  if (!assignment) return;
  project.forgetGiven();
  await checkAssignment(attempt, assignment);
  try {
    const examples = await tryExamples(attempt, assignment, "examples", text);
    given.value = { examples, tests: await tryExamples(attempt, assignment, "tests", text) };
  } catch (error) {
    // The run itself then fails in the same way, and shows what was printed before that.
    if (!(error instanceof ProgramError)) throw error;
  }
}

function Summary({ project, own }: { project: Project; own?: string }): JSX.Element {
  const { executor, given, isStale } = project;
  const [frame, running] = [executor.frame.value, executor.running.value];
  const all = [given.value.examples, given.value.tests, executor.examples.value].flatMap(
    (examples) => examples ?? [],
  );
  const game = frame?.summary ?? (running ? "Running" : frame && "Stopped");
  const results =
    own ?? (all.length > 0 && !frame?.view ? `Examples: ${countRight(all)}` : undefined);
  const stale = executor.ran.value && results !== undefined && "Changed since the last run";
  return (
    <p class="muted" data-summary data-running={running}>
      {isStale.value && results !== undefined ? stale : (results ?? game)}
    </p>
  );
}

/** Says so if the program is not kept as it seems to be. */
function KeepingNote({ project: { opened } }: { project: Project }): JSX.Element {
  const isAtRisk = useComputed(() => isUnkept(opened.program.value)).value;
  const isDeleted = useComputed(() => opened.isDeleted).value;
  return (
    <div role="alert">
      {(isAtRisk || isDeleted) && (
        <div class="code-note">
          <TriangleAlert size={17} />
          <p>
            {isDeleted
              ? "This program has been deleted, so it is no longer under Programs."
              : "The browser's storage is full or blocked, so this program lasts only as long as the tab. Save it as a file."}
          </p>
          {isDeleted && <Button onClick={() => opened.change({})}>Keep it</Button>}
        </div>
      )}
    </div>
  );
}

/** What the program has printed, as text. It follows the end unless it has been scrolled back. */
function Console({ executor }: { executor: Executor }): JSX.Element {
  const lines = executor.printed.value;
  const box = useRef<HTMLPreElement>(null);
  const shown = box.current;
  const follows = !shown || shown.scrollHeight - shown.scrollTop - shown.clientHeight < 24;
  useLayoutEffect(() => {
    if (follows) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines]);
  return (
    // A live region would read out sixty lines a second.
    <pre ref={box} class="console" role="log" aria-live="off" aria-label="Console" tabIndex={0}>
      {lines.length > 0 ? lines.join("\n") : <span class="muted">console.log(…) prints here.</span>}
    </pre>
  );
}
