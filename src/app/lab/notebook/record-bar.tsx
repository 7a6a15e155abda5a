import { NotebookPen, X } from "lucide-preact";
import type { JSX } from "preact";
import { counted } from "../../../core/figures.ts";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import type { OpenLab } from "../open-lab.ts";
import type { Recorder } from "./recorder.ts";

const AVERAGE_SECONDS = [0, 2, 5, 10, 20, 60];

/** It is there on every tab, so that a row can be taken while a chart is watched. */
export function RecordBar({ lab }: { lab: OpenLab }): JSX.Element {
  const { recorder, notebook } = lab;
  const { average = 0 } = lab.view;
  const progress = recorder.progress.value;
  const isAveraging = progress !== undefined;
  const { length } = notebook.shownSheet.value.rows;
  const choices = [...new Set([...AVERAGE_SECONDS, average])].sort((a, b) => a - b);
  return (
    <div class="lab-row record-bar">
      <RecordButton
        recorder={recorder}
        isAveraging={isAveraging}
        onRecord={() => recorder.record()}
      />
      {isAveraging ? (
        <progress value={progress} aria-label="Averaging" />
      ) : (
        <Choice
          label="What to record"
          bare
          value={average}
          options={choices.map((seconds) => [
            seconds,
            seconds ? `a ${seconds} s mean` : "the present",
          ])}
          onChoose={(seconds) => lab.changeView({ average: seconds || undefined })}
        />
      )}
      <span class="muted" data-stat="rows">
        {counted(length, "row")}
      </span>
    </div>
  );
}

/** One button that records and cancels, so that the focus stays where it is. */
export function RecordButton(props: {
  recorder: Recorder;
  isAveraging: boolean;
  label?: string;
  onRecord(): unknown;
}): JSX.Element {
  const { recorder, isAveraging, label = "Record", onRecord } = props;
  return (
    <Button
      icon={isAveraging ? X : NotebookPen}
      class={isAveraging ? "" : "primary"}
      once
      onClick={() => (isAveraging ? recorder.cancel("the mean was cancelled") : onRecord())}
    >
      {isAveraging ? "Cancel" : label}
    </Button>
  );
}
