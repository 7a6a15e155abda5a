import { useSignal } from "@preact/signals";
import { ArrowDown, Pencil, Printer, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { setUpText } from "../../../lesson/copies.ts";
import type { Paper } from "../../../lesson/numbers.ts";
import { answerTo, type Work } from "../../../lesson/work.ts";
import { countedRows, wantedRows } from "../../../lesson/graph.ts";
import { stepsOf } from "../../../run/lesson.ts";
import { HandInForm } from "../../classwork/hand-in-form.tsx";
import { ChangedPreset } from "../../shell/description.tsx";
import { OpenButton } from "../../shell/files.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/panel.tsx";
import { TROUBLES } from "../../ui/storage-note.tsx";
import type { OpenLab } from "../open-lab.ts";
import { OpenLesson, workKeyOf } from "./open-lesson.ts";
import { ReportHead, Steps } from "./steps.tsx";
import { storedWorks } from "../../classwork/stored.ts";
import { HandOutOffers } from "./teacher.tsx";
import { useKeptCopy } from "./teachers-copy.ts";

/** The lesson beside the field. Printed, it is the pupil's report. */
export function LessonPanel({ lab, onEdit }: { lab: OpenLab; onEdit(): void }): JSX.Element {
  const { opened } = lab.box;
  const lesson = useMemo(() => new OpenLesson(lab), [lab, workKeyOf(opened.scenario.value)]);
  useLayoutEffect(() => lesson.begin(), [lesson]);
  const [{ paper }, work] = [lesson, lesson.work.value];
  useKeptCopy(opened);
  const handsOut = useSignal(false);

  return (
    <section class="panel lesson-panel" aria-label="Lesson">
      <ReportHead paper={paper} work={work} />
      <ChangedPreset textOf={(each) => setUpText(each as Paper, paper.lesson ?? {})} />
      <Steps paper={paper} work={work} lesson={lesson} />
      <HandIn lesson={lesson} />
      {!opened.isFixed && (
        <div class="lesson-foot">
          <h2>For the teacher</h2>
          <div class="lab-row">
            <Button icon={Pencil} onClick={onEdit}>
              Edit the lesson
            </Button>
            <Button icon={Share2} onClick={() => (handsOut.value = true)}>
              Hand out
            </Button>
            <a class="button" href="#/mark">
              Mark a class
            </a>
          </div>
        </div>
      )}
      {handsOut.value && (
        <Dialog title="Hand out" onClose={() => (handsOut.value = false)}>
          <HandOutOffers />
        </Dialog>
      )}
    </section>
  );
}

/** In one column, nothing else on the first screen says that there is a lesson. */
export function LessonLink(): JSX.Element {
  const show = (): void => document.querySelector(".lesson-panel")?.scrollIntoView();
  return (
    <Button icon={ArrowDown} class="primary lesson-link" onClick={show}>
      Go to the steps
    </Button>
  );
}

/** The numbers of the steps that have no answer, or too few rows. */
function unfinished(paper: Paper, work: Work): number[] {
  return stepsOf(paper).flatMap((step, at) => {
    if (step.type === "text" || step.type === "graph") return [];
    const isDone =
      step.type === "table"
        ? countedRows(paper, step.id, work) >= wantedRows(step)
        : answerTo(work, step.id)?.text.trim();
    return isDone ? [] : at + 1;
  });
}

function HandIn({ lesson }: { lesson: OpenLesson }): JSX.Element {
  const work = lesson.work.value;
  const open = unfinished(lesson.paper, work);
  const steps = `${open.length > 1 ? "steps" : "step"} ${open.join(", ")}`;
  const { trouble } = storedWorks;
  return (
    <div class="lesson-foot">
      <HandInForm
        work={work}
        onRename={(name) => lesson.rename(name)}
        handIn={() => lesson.handIn()}
        unfinished={open.length > 0 ? `Still to do: ${steps}.` : undefined}
      >
        <Button icon={Printer} onClick={() => print()}>
          Print
        </Button>
        <OpenButton class="">Open a hand-in</OpenButton>
      </HandInForm>
      {trouble && <p class="fault">{TROUBLES[trouble]} “Hand in” saves it as a file.</p>}
      <OtherPupils lesson={lesson} />
    </div>
  );
}

function OtherPupils({ lesson }: { lesson: OpenLesson }): JSX.Element {
  const { ticket, name } = lesson.work.value;
  const works = lesson.works.value.filter(
    (work) => work.ticket === ticket || work.name || work.answers.length + work.rows.length > 0,
  );
  /** The ticket whose erasing waits for a second press. */
  const erasing = useSignal<number>();
  const isSure = erasing.value === ticket;
  return (
    <details onToggle={() => (erasing.value = undefined)}>
      <summary>Sharing this computer?</summary>
      <div class="lab-row">
        {works.length > 1 && (
          <Choice
            label="Whose work"
            bare
            value={ticket}
            options={works.map((work) => [work.ticket, work.name || "No name yet"])}
            onChoose={(chosen) => lesson.switchTo(chosen)}
          />
        )}
        <Button onClick={() => lesson.switchTo()}>Start as someone else</Button>
        <Button once onClick={() => (isSure ? lesson.erase() : (erasing.value = ticket))}>
          {isSure ? "Erase it for good" : `Erase ${name ? "this" : "my"} work here`}
        </Button>
      </div>
    </details>
  );
}
