/** A teacher's exercise as its author has it: the form, and the ways to hand it out. */
import { useSignal } from "@preact/signals";
import { GraduationCap, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { fingerprintOf } from "../../../core/hash.ts";
import {
  ASSIGNMENT_NUMBERS,
  LONGEST_TITLE,
  formatAssignment,
  numberOf,
  pupilsAssignment,
  type Assignment,
} from "../../../lesson/assignment.ts";
import { checkAssignment, tryProgram } from "../../../lesson/trial.ts";
import { MAX_TEXT } from "../../../run/lesson.ts";
import { fragmentHolding } from "../../../run/link.ts";
import { SandboxClient, type Asker } from "../../../sandbox/client.ts";
import { PageOffer, TeachersCopyOffer } from "../../classwork/offers.tsx";
import { keepVersion, storedCopies } from "../../classwork/stored.ts";
import { fileName, newExperimentId } from "../../document/experiments.ts";
import { freshSeed } from "../../document/state.ts";
import { LiveNumber } from "../../shell/form/live-number.tsx";
import { Button } from "../../ui/buttons.tsx";
import { download } from "../../ui/download.ts";
import { LinkOffer, LocalPageNote } from "../../ui/link-offer.tsx";
import { Panel } from "../../ui/panel.tsx";
import { connect } from "../connect.ts";
import { countRight } from "../examples.tsx";
import { STARTERS } from "../exercises/starters.ts";
import { programOf, sourceFor, type Program } from "../programs/program.ts";
import { noteSavedAsFile } from "../programs/stored.ts";
import type { Project } from "../project.ts";

const EXAMPLES = "// Pupils see these. Each earns a point.\n";
const TESTS = "// Pupils never get these. Each earns a point.\n";

/** For a teacher who has not written a program yet. */
const SAMPLE = {
  text: "Write `double(n)`, which gives twice the number.",
  starter: "function double(n) {\n  return 0;\n}\n",
  solution: "function double(n) {\n  return 2 * n;\n}\n",
  examples: `${EXAMPLES}checkExpect(double(2), 4);\n`,
  tests: `${TESTS}checkExpect(double(-3), -6);\ncheckWithin(double(0.1), 0.2, 0.001);\n`,
};

/** The program becomes the solution of a new exercise, and so must not be its starter. */
function newAssignment({ exercise, arcade, text }: Program): Assignment {
  const starter = exercise === "game" ? "" : STARTERS[exercise].text;
  return {
    id: newExperimentId(),
    title: "",
    edited: Date.now(),
    exercise,
    arcade,
    ...(exercise === "game" && text === STARTERS.game.text
      ? SAMPLE
      : { text: "", starter, solution: text, examples: EXAMPLES, tests: TESTS }),
    firstSeed: exercise === "bot" ? 1000 + (freshSeed() % 1e6) : undefined,
  };
}

export function SetExercise({ project: { opened, choose } }: { project: Project }): JSX.Element {
  const begin = (): unknown => choose(programOf(sourceFor(newAssignment(opened.program.value))));
  return (
    <div class="lab-row for-teachers">
      <Button icon={GraduationCap} class="quiet" onClick={begin}>
        Set an exercise for a class
      </Button>
    </div>
  );
}

export function AssignmentForm(props: { project: Project; assignment: Assignment }): JSX.Element {
  const { project, assignment } = props;
  const id = useId();
  const change = (fields: Partial<Assignment>): void => project.opened.changeAssignment(fields);
  const givenAs = storedCopies.value.copies.find(({ paper }) => paper.id === assignment.id)?.paper
    .title;
  const contest = assignment.exercise === "bot" ? (["games", "contestPoints"] as const) : [];
  return (
    <Panel title="Your exercise" class="assignment-form">
      <div class="control">
        <label for={`${id}-title`}>Title</label>
        <input
          id={`${id}-title`}
          type="text"
          dir="auto"
          maxLength={LONGEST_TITLE}
          value={assignment.title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
      </div>
      {givenAs && givenAs !== assignment.title && (
        <p class="fault">
          It was handed out as “{givenAs}”. With another title it is a new exercise, and what you
          change here does not count for that class.
        </p>
      )}
      <div class="control">
        <label for={`${id}-text`}>What pupils are to do</label>
        <textarea
          id={`${id}-text`}
          dir="auto"
          maxLength={MAX_TEXT}
          value={assignment.text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
      </div>
      <div class="lab-row">
        {[...contest, "points" as const].map((name) => (
          <LiveNumber
            key={name}
            setting={ASSIGNMENT_NUMBERS[name]}
            value={numberOf(assignment, name)}
            onCommit={(value) => change({ [name]: value })}
          />
        ))}
      </div>
      <p class="muted small">
        Pupils get the starter and the examples. Run tries your solution on those, and on the tests.
      </p>
      <div class="lab-row">
        <Button icon={Share2} class="primary" onClick={() => (project.dialog.value = "link")}>
          Hand out
        </Button>
        <a class="button" href="#/mark">
          Mark a class
        </a>
      </div>
    </Panel>
  );
}

/** Its name says that it holds the answers, lest it be handed out. */
export function saveTeachersCopy(program: Program, assignment: Assignment): void {
  const name = fileName("json", assignment.title || "exercise", "with answers");
  const text = formatAssignment({ ...assignment, solution: program.text });
  if (download(name, "application/json", text)) noteSavedAsFile(program);
}

/** What may be a slip, but may be meant. Throws for what keeps the exercise from being marked. */
async function doubtsAbout(
  asker: Asker,
  assignment: Assignment,
  solution: string,
): Promise<string[]> {
  await checkAssignment(asker, assignment);
  const unplayed = { ...assignment, games: 0 };
  const { examples, tests } = await tryProgram(asker, unplayed, solution);
  const { fault } = await tryProgram(
    asker,
    { ...unplayed, examples: "", tests: "" },
    assignment.starter,
  );
  const all = [...examples, ...tests];
  return [
    ...(all.some(({ miss }) => miss !== null)
      ? [`Your own solution gets only ${countRight(all)}.`]
      : []),
    ...(fault ? [`The starter has a mistake. ${fault.message}`] : []),
  ];
}

export function HandOut(props: { program: Program; assignment: Assignment }): JSX.Element {
  const { program, assignment } = props;
  const forPupils = pupilsAssignment(assignment);
  /** Empty once none has been found. */
  const fault = useSignal<string>();
  const doubts = useSignal<string[]>([]);

  async function check(stop: AbortSignal): Promise<string> {
    if (!assignment.title.trim()) return "Give the exercise a title.";
    // One of its own, since the screen's may be in the middle of a game.
    const client = new SandboxClient(connect);
    doubts.value = await doubtsAbout(client.asker(stop), assignment, program.text).finally(() =>
      client.close(),
    );
    const whole = { ...assignment, solution: program.text };
    keepVersion(whole, fingerprintOf(JSON.stringify(assignment)), true);
    return "";
  }

  useLayoutEffect(() => {
    const shown = new AbortController();
    void check(shown.signal)
      .catch((error: Error) => `It cannot be handed out yet: ${error.message}`)
      .then((found) => (fault.value = found));
    return () => shown.abort();
  }, []);

  if (fault.value !== "") {
    return (
      <p class={fault.value ? "fault" : "muted"} role="alert">
        {fault.value ?? "Reading the exercise…"}
      </p>
    );
  }
  const file = fileName("json", assignment.title, "exercise");
  return (
    <>
      {doubts.value.map((doubt) => (
        <p key={doubt} class="fault">
          {doubt}
        </p>
      ))}
      <LinkOffer
        name="Exercise"
        about="The pupils' copy. It has neither your tests nor your solution."
        makeFragment={() => fragmentHolding(sourceFor(forPupils), "code")}
        saveAsFile={() => download(file, "application/json", formatAssignment(forPupils))}
      />
      <PageOffer forPupils={forPupils} />
      <TeachersCopyOffer save={() => saveTeachersCopy(program, assignment)} />
      <LocalPageNote />
    </>
  );
}
