/** Writing a lesson: its sliders, what each pupil gets of their own, and its steps. */
import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clamp } from "../../../../core/clamp.ts";
import { startingCount, startingTemperature } from "../../../../games/box/settings/kinds.ts";
import { canBeHidden, lessonFaults } from "../../../../lesson/faults.ts";
import { controlOf, controlsOf, type Control, type Paper } from "../../../../lesson/numbers.ts";
import {
  LESSON_NUMBERS,
  MAX_SLIDERS,
  MAX_STEPS,
  hasKey,
  stepsOf,
  type Range,
  type Step,
} from "../../../../run/lesson.ts";
import { roundedIn } from "../../../box/tidy.ts";
import { NumberControl, TextControl, Switch } from "../../../shell/form/controls.tsx";
import { useDocument } from "../../../shell/open-scenario.ts";
import { Button, RemoveButton } from "../../../ui/buttons.tsx";
import { StorageNote } from "../../../ui/storage-note.tsx";
import { storedCopies } from "../../../classwork/stored.ts";
import { isPreset, withStoredKey } from "../teachers-copy.ts";
import { copyPreset, draftPaper, editLesson, newStep } from "./draft.ts";
import { AddSelect, STEP_NAMES, StepCard } from "./step-card.tsx";
import "./writing.css";

export function LessonForm(): JSX.Element {
  const doc = useDocument();
  const paper = draftPaper(doc);
  const { sliders = [], hidden, ownSeed = !paper.lesson } = paper.lesson ?? {};
  const steps = stepsOf(paper);
  useStoredKey();
  // It loads late, and grows once a preset is copied, so only now can it come to the top.
  useLayoutEffect(() => {
    const section = document.querySelector(".lesson-section");
    section?.scrollIntoView({ block: "start" });
    if (document.activeElement === document.body) section?.querySelector("summary")?.focus();
  }, [isPreset(paper) && steps.length > 0]);

  if (isPreset(paper) && steps.length > 0) {
    return (
      <Button icon={Copy} class="wide" onClick={() => copyPreset(doc)}>
        Edit a copy, with its answers
      </Button>
    );
  }

  const free = controlsOf(paper).filter(
    ({ key }) => key !== hidden?.path && sliders.every(({ path }) => path !== key),
  );
  const optionsOf = (controls: Control[]): [string, string][] =>
    controls.map(({ key, name }) => [key, name]);

  function addSlider(path: string): void {
    const range = rangeFor(paper, path);
    const { inputFor, valueIn, wrap, unit } = controlOf(paper, path) as Control;
    editLesson(doc, { [`sliders.${sliders.length}`]: range });
    // A slider has to stand somewhere.
    if (inputFor || valueIn() !== undefined) return;
    doc.edit({ [path]: wrap(roundedIn(unit, standIn(paper, path), 2)) });
  }

  function addStep(type: string): void {
    const now = draftPaper(doc);
    editLesson(doc, { [`steps.${steps.length}`]: newStep(now, type as Step["type"]) });
  }

  return (
    <>
      {sliders.map((range, at) => (
        <RangeCard
          key={range.path}
          path={`lesson.sliders.${at}`}
          kind="Slider"
          onRemove={() => editLesson(doc, { [`sliders.${at}`]: undefined })}
        />
      ))}
      {sliders.length < MAX_SLIDERS && (
        <AddSelect label="Add a slider" options={optionsOf(free)} onChoose={addSlider} />
      )}
      {steps.map((step, at) => (
        <StepCard key={step.id} paper={paper} step={step} at={at} />
      ))}
      {steps.length < MAX_STEPS && (
        <AddSelect label="Add a step" options={Object.entries(STEP_NAMES)} onChoose={addStep} />
      )}
      {steps.length > 0 && (
        <>
          <p class="wide muted small">
            In a text, *this* is italic and **this** is bold, and a line that starts with - is an
            item of a list. For times, write ×.
          </p>
          <Switch
            label="Each pupil gets their own seed"
            on={ownSeed}
            onToggle={() => editLesson(doc, { ownSeed: !ownSeed })}
          />
          {hidden ? (
            <RangeCard
              path="lesson.hidden"
              kind="Hidden value"
              onRemove={() => editLesson(doc, { hidden: undefined })}
            />
          ) : (
            <AddSelect
              label="Hide a value for each pupil to find"
              options={optionsOf(free.filter(({ key }) => canBeHidden(key)))}
              onChoose={(key) => editLesson(doc, { hidden: rangeFor(paper, key) })}
            />
          )}
        </>
      )}
      {lessonFaults(paper).map((fault) => (
        <p key={fault} class="fault">
          {fault}
        </p>
      ))}
      <div class="wide">
        <StorageNote trouble={storedCopies.trouble} hasWork={hasKey(paper)} />
      </div>
    </>
  );
}

/** The address holds no answers, so they come back from the copy that the browser keeps. */
function useStoredKey(): void {
  const doc = useDocument();
  useLayoutEffect(() => {
    const paper = doc.setUp() as Paper;
    const whole = withStoredKey(paper);
    if (!hasKey(paper) && hasKey(whole)) doc.edit({ lesson: whole.lesson });
  }, []);
}

/** From half of what it is now to twice that, in round numbers. The piston can only go in. */
function rangeFor(paper: Paper, path: string): Range {
  const { setting, unit, valueIn } = controlOf(paper, path) as Control;
  const usual = valueIn() ?? standIn(paper, path);
  const ends = usual ? [usual / 2, usual * 2] : [0, setting.max === 1 ? 1 : 100];
  const [min, max] = ends
    .map((end) => roundedIn(unit, end, 2))
    .map((end) => clamp(setting.whole ? Math.round(end) : end, setting.min, setting.max))
    .sort((a, b) => a - b);
  return { path, min, max };
}

/** For a number that the set-up has no one value of. */
function standIn({ settings }: Paper, path: string): number {
  if (path === "load") {
    return (
      (startingCount(settings) * startingTemperature(settings)) / (settings.width * settings.height)
    );
  }
  if (path.endsWith("radius")) return settings.radius;
  return path.includes("speed") ? settings.speed.max : startingTemperature(settings);
}

function RangeCard(props: { path: string; kind: string; onRemove(): void }): JSX.Element {
  const { path, kind, onRemove } = props;
  const doc = useDocument();
  const key = doc.valueAt<string>(`${path}.path`) ?? "";
  const control = controlOf(draftPaper(doc), key);
  const title = `${kind}: ${control?.name ?? key}`;
  return (
    <div class="color-card wide" role="group" aria-label={title}>
      <div class="panel-head">
        <h3>{title}</h3>
        <RemoveButton label={`Remove ${title}`} onClick={onRemove} />
      </div>
      <div class="controls">
        {kind === "Slider" && (
          <TextControl path={`${path}.label`} label="Its name for pupils" wide />
        )}
        {(["min", "max"] as const).map((end) => {
          const { label, description } = LESSON_NUMBERS[end];
          const setting = { ...(control?.setting ?? LESSON_NUMBERS[end]), label, description };
          return (
            <NumberControl
              key={end}
              path={`${path}.${end}`}
              setting={setting}
              unit={control?.unit}
            />
          );
        })}
      </div>
    </div>
  );
}
