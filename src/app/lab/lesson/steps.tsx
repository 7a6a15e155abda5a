/** A lesson's steps with one pupil's work in them. Without an `OpenLesson` they are a report, to be read. */
import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { axisLabel } from "../../../games/box/charts/chart.ts";
import { stepFault } from "../../../lesson/faults.ts";
import { graphOf } from "../../../lesson/graph.ts";
import { type Paper } from "../../../lesson/numbers.ts";
import { answerTo, readAnswer, rowsOf, type Work } from "../../../lesson/work.ts";
import { MAX_TEXT, stepsOf, type Step } from "../../../run/lesson.ts";
import { NotANumber } from "../../../schema/typed-number.ts";
import { Plot } from "../charts/plot.tsx";
import { Formatted } from "../../classwork/formatted.tsx";
import type { OpenLesson } from "./open-lesson.ts";
import { Readings } from "./readings.tsx";
import "./lesson.css";

interface Sheet {
  paper: Paper;
  work: Work;
  lesson?: OpenLesson;
}

interface Props<Type extends string = string> extends Sheet {
  step: Step<Type>;
  /** Such as "Step 3". */
  label: string;
}

export function ReportHead(props: {
  paper: Pick<Paper, "title" | "description">;
  work: Work;
}): JSX.Element {
  const { paper, work } = props;
  return (
    <>
      <div class="printed report-head">
        <h2 dir="auto">{paper.title}</h2>
        <p>
          <bdi>{work.name}</bdi>
          {work.edited > 0 &&
            ` · ${new Date(work.edited).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`}
        </p>
      </div>
      <p class="description" dir="auto">
        {paper.description}
      </p>
    </>
  );
}

export function Steps(sheet: Sheet): JSX.Element {
  const first = stepsOf(sheet.paper).at(0)?.text ?? sheet.paper.title;
  return (
    // The list runs the way that the lesson's language does, whatever its buttons are in.
    <ol class="lesson-steps" dir={RIGHT_TO_LEFT.test(first ?? "") ? "rtl" : "ltr"}>
      {stepsOf(sheet.paper).map((step, at) => (
        <li key={step.id} data-step={step.id}>
          <StepBody {...sheet} step={step} label={`Step ${at + 1}`} />
        </li>
      ))}
    </ol>
  );
}

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

function StepBody({ step, ...props }: Props): JSX.Element {
  const id = useId();
  const fault = stepFault(props.paper, step);
  return (
    <div class="step" role="group" aria-label={props.label} aria-describedby={id}>
      <Formatted id={id} text={step.text} />
      {fault ? (
        <p class="fault">This step is not finished: {fault}.</p>
      ) : step.type === "table" ? (
        <Readings {...props} step={step} />
      ) : step.type === "graph" ? (
        <Graph {...props} step={step} />
      ) : (
        step.type !== "text" && <Answer {...props} step={step} />
      )}
    </div>
  );
}

function Answer({ step, label, work, lesson }: Props): JSX.Element {
  const { text = "", isLocked } = answerTo(work, step.id) ?? {};
  const unit = step.type === "number" && step.unit && <bdi>{step.unit}</bdi>;
  const written = (
    <p class={lesson && !isLocked ? "answer printed" : "answer"} dir="auto">
      {isLocked && <Lock size={14} role="img" aria-label="Locked" />}
      {text || "–"} {/\d$/.test(text.trim()) && unit}
    </p>
  );
  if (!lesson || isLocked) return written;

  const field = {
    "aria-label": `${label} ${step.type === "prediction" ? "prediction" : "answer"}`,
    value: text,
    autocomplete: "off",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      lesson.answer(step, currentTarget.value),
  };
  const number = step.type === "number" && text.trim() && readAnswer(text, step);
  return (
    <>
      {written}
      <div class="answer-field">
        {step.type === "number" ? (
          <div class="row" dir="ltr">
            <input {...field} type="text" maxLength={60} /> {unit}
          </div>
        ) : step.type === "prediction" && step.choices?.length ? (
          <div role="radiogroup" aria-label={field["aria-label"]}>
            {step.choices.map((choice) => (
              <label key={choice} class="switch">
                <input
                  {...field}
                  aria-label={undefined}
                  type="radio"
                  name={step.id}
                  value={choice}
                  checked={choice === text}
                />
                <bdi>{choice}</bdi>
              </label>
            ))}
          </div>
        ) : (
          <textarea
            {...field}
            dir="auto"
            rows={step.type === "written" ? 4 : 2}
            maxLength={MAX_TEXT}
          />
        )}
        {number instanceof NotANumber && (
          <p class="fault" dir="ltr">
            {number.isAmbiguous
              ? `This ${number.reason}.`
              : "Type one number, such as 12.5 or 3e-4."}
          </p>
        )}
        {step.type === "prediction" && (
          <p class="muted small" dir="ltr">
            Your prediction locks when the run starts.
          </p>
        )}
      </div>
    </>
  );
}

function Graph({ paper, step, work }: Props<"graph">): JSX.Element {
  const rows = rowsOf(work, step.table);
  const graph = useMemo(
    () => graphOf(paper, step, rows),
    [step, paper.view?.units, paper.settings, rows.map(({ id }) => id).join()],
  );
  if (!graph || rows.length === 0) {
    return <p class="muted small">The graph shows once the table has a row.</p>;
  }
  return (
    <div dir="ltr">
      <Plot
        table={graph}
        label={`Graph: ${axisLabel(graph.up)} against ${axisLabel(graph.across)}.`}
      />
      <p class="fit">{graph.note}</p>
    </div>
  );
}
