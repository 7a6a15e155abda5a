/** The marking screen: a class at a glance, one question for all, or one pupil's report. */
import { useSignal, useSignalEffect } from "@preact/signals";
import { ArrowLeft, Code, Printer, Trash2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lossWithoutKey } from "../../lesson/assignment.ts";
import { marksCells } from "../../lesson/marks.ts";
import { isAssignment, type Pupil } from "../../lesson/pupil.ts";
import type { Work } from "../../lesson/work.ts";
import { ReportHead, Steps } from "../lab/lesson/steps.tsx";
import { storedPoints } from "../classwork/stored.ts";
import { ExportCsv } from "../shell/export-csv.tsx";
import { OpenButton } from "../shell/files.tsx";
import { newEntry, writeHistory, type HistoryEntry } from "../shell/history-entry.ts";
import { HomeButton } from "../shell/home-button.tsx";
import type { OtherScreen } from "../shell/loader.ts";
import { MARKING, navigateTo } from "../shell/navigation.ts";
import { Button } from "../ui/buttons.tsx";
import { Choice } from "../ui/choice.tsx";
import { useTitle } from "../ui/hooks.ts";
import { StorageNote } from "../ui/storage-note.tsx";
import { Marking } from "./marking.ts";
import { ClassTable, Flags, OneQuestion, ProgramReport } from "./tables.tsx";
import "./marking.css";

/** It outlives the screen, so that Back finds the class as it was left. */
export const marking = new Marking();

export function prepareMarking(
  entry: HistoryEntry = newEntry({ fragment: MARKING }),
): () => OtherScreen {
  return () => {
    writeHistory("replaceState", MARKING, entry);
    return { place: { entry }, view: <MarkingScreen /> };
  };
}

function MarkingScreen(): JSX.Element {
  const [marked, key] = [marking.marked.value, marking.key.value];
  const progress = marking.progress.value ?? marking.trials.progress.value;
  const refused = marking.refused.value;
  useTitle("Mark a class");
  useSignalEffect(() => marking.trials.work());
  return (
    <div class="marking">
      <header class="top-bar">
        <HomeButton />
        <h1>
          Mark a class
          {key?.paper.title && (
            <>
              : <bdi>{key.paper.title}</bdi>
            </>
          )}
        </h1>
      </header>
      <main>
        <div class="lab-row">
          <OpenButton class="primary" accept="" multiple open={(...files) => marking.add(files)}>
            Add hand-ins
          </OpenButton>
          {progress ? (
            <>
              <progress value={progress.done} max={progress.all} aria-label="Marking" />
              <span role="status">
                {progress.done} of {progress.all} files
              </span>
              <Button icon={X} onClick={() => marking.stop()}>
                Stop
              </Button>
            </>
          ) : (
            <p class="muted">Or drop the files here. They do not leave this computer.</p>
          )}
          {!progress && (key || refused.length > 0) && (
            <Button icon={Trash2} onClick={() => marking.clear()}>
              Another class
            </Button>
          )}
        </div>
        <KeyChoice />
        {refused.length > 0 && (
          <section class="panel" aria-label="Not marked">
            <h2>Not marked</h2>
            <ul>
              {refused.map(({ file, reason }, at) => (
                <li key={at} class="fault">
                  <bdi>{file}</bdi>: {reason}
                </li>
              ))}
            </ul>
            {marking.trials.refused.value.length > 0 && (
              <Button onClick={() => marking.trials.resume()}>Go on marking</Button>
            )}
          </section>
        )}
        {marked.length > 0 && <Marks />}
        {key && isAssignment(key.paper) ? <WhatTestsProve /> : <WhatItProves />}
      </main>
    </div>
  );
}

function KeyChoice(): JSX.Element | null {
  const [key, keys] = [marking.key.value, marking.keys.value];
  if (!key) return null;
  const options = keys.map((each) => [each.source, `Answers from ${each.source}`] as const);
  return (
    <div class="lab-row">
      {keys.length > (key.source ? 1 : 0) ? (
        <Choice
          label="Answers"
          bare
          value={key.source}
          options={options}
          onChoose={(source) =>
            (marking.chosenKey.value = keys.find((each) => each.source === source))
          }
        />
      ) : (
        key.source && <p class="muted">Answers from {key.source}.</p>
      )}
      {!marking.hasAnswers && (
        <p class="fault">
          No answers are here, so{" "}
          {isAssignment(key.paper) ? lossWithoutKey(key.paper) : "numbers wait for your points"}.
          Add the teacher's copy.
        </p>
      )}
    </div>
  );
}

function Marks(): JSX.Element {
  const [marked, questions] = [marking.marked.value, marking.questions.value];
  /** A question's id, or a pupil's work. With neither, the whole class shows. */
  const chosen = useSignal<string | Work>();
  const question = questions.findIndex(({ id }) => id === chosen.value);
  const report = marked.find(({ pupil }) => pupil.work === chosen.value);
  const choose = (next?: string | Work): unknown => (chosen.value = next);
  const row = useRef<HTMLDivElement>(null);
  // The button that was pressed goes with the view that it was in.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    row.current?.querySelector("select")?.focus({ preventScroll: true });
  }, [question, report?.pupil.work]);
  return (
    <>
      <div ref={row} class="lab-row">
        <Choice<string | Work | undefined>
          label="Show"
          bare
          value={question >= 0 || report ? chosen.value : undefined}
          options={[
            [undefined, `The whole class (${marked.length})`],
            ...questions.map(({ id, label }) => [id, `${label}, for all`] as const),
            ...marked.map(
              ({ pupil }) => [pupil.work, `${pupil.work.name} (${pupil.file})`] as const,
            ),
          ]}
          onChoose={choose}
        />
        {(report || question >= 0) && (
          <Button icon={ArrowLeft} onClick={() => choose()}>
            The whole class
          </Button>
        )}
        {report ? (
          <>
            <Button icon={Printer} onClick={() => print()}>
              Print
            </Button>
            {report.pupil.tried && (
              <Button icon={Code} onClick={() => openInEditor(report.pupil)}>
                Open in the editor
              </Button>
            )}
            <Button icon={Trash2} onClick={() => marking.remove(report.pupil)}>
              Leave this file out
            </Button>
          </>
        ) : (
          <ExportCsv name="marks" cells={() => marksCells(questions, marking.marked.value)} />
        )}
      </div>
      {report ? (
        <section class="panel lesson-panel" aria-label="Report">
          <ReportHead {...report.pupil} />
          <Flags flags={report.flags} />
          {isAssignment(report.pupil.paper) ? (
            <ProgramReport questions={questions} marked={report} />
          ) : (
            <Steps paper={report.pupil.paper} work={report.pupil.work} />
          )}
        </section>
      ) : question >= 0 ? (
        <OneQuestion marking={marking} at={question} />
      ) : (
        <ClassTable marking={marking} onChoose={choose} />
      )}
      <StorageNote trouble={storedPoints.trouble} hasWork={false} />
    </>
  );
}

function openInEditor({ paper, work, file }: Pupil): void {
  if (isAssignment(paper)) {
    void navigateTo(() => ({ assignment: paper, work, isBorrowed: true }), file);
  }
}

function WhatTestsProve(): JSX.Element {
  return (
    <section class="panel proves" aria-label="What the check proves">
      <h2>What the check proves</h2>
      <p>
        Each program is run here, on your own examples and tests, and can reach nothing on this
        computer. Hand-ins that began as one, or have the same long program, are flagged.
      </p>
      <h2>What it cannot</h2>
      <p>
        It cannot tell who wrote a program, or find a copy whose names have been changed. A program
        may be written to pass just the examples that pupils see. A flag is a reason to ask, and no
        verdict.
      </p>
      <WhatIsKept />
    </section>
  );
}

function WhatItProves(): JSX.Element {
  return (
    <section class="panel proves" aria-label="What the check proves">
      <h2>What the check proves</h2>
      <p>
        Each reading is taken again, from the run behind it. One with no flag is what that run of
        your set-up really reads. Hand-ins that began as one, or share a reading or a long sentence,
        are flagged.
      </p>
      <h2>What it cannot</h2>
      <p>
        It cannot tell who sat at the keyboard, who copied from whom, or whether a typed answer came
        from a friend. A pupil can start afresh to predict again, or edit a prediction in the file.
        One who programs can read their hidden value, and a preset's answers are public. A flag is a
        reason to ask, and no verdict.
      </p>
      <WhatIsKept />
    </section>
  );
}

function WhatIsKept(): JSX.Element {
  return (
    <p class="muted small">
      The points that you give are kept in this browser, but the files are not. After a reload, add
      them again.
    </p>
  );
}
