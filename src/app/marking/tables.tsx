/** The marks on screen: every pupil and question, or one question to read and give points for. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { measured } from "../../core/figures.ts";
import { mostPoints, totalOf } from "../../lesson/marks.ts";
import type { Mark, Marked, Question } from "../../lesson/pupil.ts";
import type { Work } from "../../lesson/work.ts";
import { LESSON_NUMBERS } from "../../run/lesson.ts";
import { NotANumber } from "../../schema/typed-number.ts";
import { Formatted } from "../classwork/formatted.tsx";
import { TypedInput } from "../shell/form/typed-input.tsx";
import { readShownNumber, shownText } from "../shell/form/typed-number.ts";
import type { Marking } from "./marking.ts";

export function Flags({ flags }: { flags: string[] }): JSX.Element {
  return (
    <ul class="flags">
      {flags.map((flag) => (
        <li key={flag}>{flag}</li>
      ))}
    </ul>
  );
}

export function ClassTable(props: {
  marking: Marking;
  onChoose(what: string | Work): void;
}): JSX.Element {
  const { marking, onChoose } = props;
  const questions = marking.questions.value;
  const most = mostPoints(questions);
  return (
    <div class="scrolls panel" tabIndex={0} role="group" aria-label="Marks">
      <table class="marks">
        <thead>
          <tr>
            <th scope="col">Pupil</th>
            <th scope="col">Points of {most}</th>
            <th scope="col">Flags</th>
            {questions.map(({ id, label, text, code, step }) => (
              <th scope="col" key={id} title={text ?? code}>
                <button type="button" onClick={() => onChoose(id)}>
                  {label}
                </button>{" "}
                <span class="unit brief">{step?.type ?? code}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {marking.marked.value.map(({ pupil, marks, flags }, row) => (
            <tr key={row}>
              <th scope="row" title={pupil.file}>
                <button type="button" dir="auto" onClick={() => onChoose(pupil.work)}>
                  {pupil.work.name || pupil.file}
                </button>
              </th>
              <td>
                <b>{totalOf(marks)}</b>
                {marks.some(({ points }) => points === undefined) && (
                  <span class="muted"> so far</span>
                )}
              </td>
              <td>
                <Flags flags={flags} />
              </td>
              {questions.map((question, at) => (
                <td key={at} class={outcomeOf(marks[at], question)}>
                  <p class="brief" dir="auto">
                    {marks[at].answer || "–"}
                  </p>
                  <p class="small">{verdictOf(marks[at], question)}</p>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function outcomeOf({ points }: Mark, { most }: Question): string | undefined {
  if (points === undefined) return "waits";
  return most === 0 ? undefined : points >= most ? "right" : points === 0 ? "wrong" : undefined;
}

function verdictOf({ points, expected }: Mark, { isScored, most }: Question): string {
  if (!isScored) return "";
  const held = expected === undefined ? "" : ` · expected ${measured(expected)}`;
  return `${points === undefined ? "To mark" : `${points} of ${most}`}${held}`;
}

export function OneQuestion({ marking, at }: { marking: Marking; at: number }): JSX.Element {
  const question = marking.questions.value[at];
  const { label, text, code, step } = question;
  return (
    <section class="panel one-question" aria-label={label}>
      <h2>{label}</h2>
      <Formatted text={text} />
      {code && <code>{code}</code>}
      {step?.key?.text && (
        <div class="answer">
          <Formatted text={step.key.text} />
        </div>
      )}
      <table class="marks">
        <tbody>
          {marking.marked.value.map((marked, row) => (
            <tr key={`${at} ${row}`}>
              <th scope="row" dir="auto">
                {marked.pupil.work.name || marked.pupil.file}
              </th>
              <td class={outcomeOf(marked.marks[at], question)}>
                <p class="whole" dir="auto">
                  {marked.marks[at].answer || "–"}
                </p>
                {question.type === "program" && (
                  <pre class="whole">{marked.pupil.work.program}</pre>
                )}
                <p class="small">{verdictOf(marked.marks[at], question)}</p>
              </td>
              {question.isScored && <Points marking={marking} marked={marked} at={at} />}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** One pupil's program, and how it did. */
export function ProgramReport(props: { questions: Question[]; marked: Marked }): JSX.Element {
  const { marks, pupil } = props.marked;
  return (
    <>
      <table class="marks">
        <tbody>
          {props.questions.map((question, at) => (
            <tr key={question.id}>
              <th scope="row">
                {question.label} <code class="unit">{question.code}</code>
              </th>
              <td class={outcomeOf(marks[at], question)}>
                <p class="whole">{marks[at].answer}</p>
                <p class="small">{verdictOf(marks[at], question)}</p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ul>
        {pupil.tried?.games.map(({ seed, result, fault }) => (
          <li key={seed}>
            Seed {seed}: {fault?.message ?? result}
          </li>
        ))}
      </ul>
      <pre class="whole">{pupil.work.program}</pre>
    </>
  );
}

function Points({
  marking,
  marked,
  at,
}: {
  marking: Marking;
  marked: Marked;
  at: number;
}): JSX.Element {
  const setting = { ...LESSON_NUMBERS.points, max: marking.questions.value[at].most };
  const refused = useSignal<NotANumber>();

  function take(text: string): void {
    const points = text.trim() === "" ? undefined : readShownNumber(text, setting);
    refused.value = points instanceof NotANumber ? points : undefined;
    if (!(points instanceof NotANumber)) marking.give(marked, at, points);
  }

  return (
    <td class="points">
      <TypedInput
        aria-label={`Points for ${marked.pupil.work.name}`}
        aria-invalid={refused.value && true}
        inputMode="decimal"
        text={shownText(refused.value ?? marked.marks[at].points)}
        onCommit={take}
      />
      <span class="muted small">of {setting.max}</span>
      {refused.value && <p class="fault">Points {refused.value.reason}.</p>}
    </td>
  );
}
