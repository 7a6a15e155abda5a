import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { SEEDS, STEPS } from "../../../../sandbox/ball-box/steps.ts";
import type { Comparison, StepResult } from "../../../../sandbox/protocol.ts";
import { Button } from "../../../ui/buttons.tsx";
import { announce } from "../../../ui/notices.tsx";
import type { Attempt } from "../../executor.ts";
import type { Project } from "../../project.ts";
import { Workspace } from "../../workspace.tsx";
import { ComparisonPanel, isDone, StepList } from "./results.tsx";

/** Run tries the examples, plays the field, and at last compares the whole game. */
export function BallBoxExercise({ project }: { project: Project }): JSX.Element {
  const { opened, executor, editor } = project;
  const results = useSignal<StepResult[]>([]);
  /** The text that they are of. A run that does not start leaves them, to be read. */
  const checkedText = useSignal<string>();
  const isStale = useComputed(() => checkedText.value !== opened.program.value.text).value;
  const comparison = useSignal<Comparison>();

  async function script(attempt: Attempt, text: string): Promise<void> {
    comparison.value = undefined;
    await attempt.reset();
    await attempt.ask("startBallBox", text);
    const checked: StepResult[] = [];
    try {
      for (const index of STEPS.keys()) checked.push(await attempt.ask("checkStep", index));
    } finally {
      // All at once, so that the list does not jump about. A step that never ends stays undone.
      [results.value, checkedText.value] = [checked, text];
    }
    announce(progressOf(checked));
    await Promise.all([attempt.animate(), checked.every(isDone) && compare(attempt)]);
  }

  async function compare(attempt: Attempt): Promise<void> {
    do comparison.value = await attempt.ask("compareSome");
    while (!comparison.value.difference && comparison.value.alike < SEEDS);
  }

  const summary =
    results.value.length === STEPS.length && !isStale ? progressOf(results.value) : "";
  return (
    <Workspace project={project} script={script} keys="on-click" summary={summary}>
      {comparison.value && (
        <ComparisonPanel
          comparison={comparison.value}
          isStale={isStale}
          running={executor.running.value}
          editor={editor.value}
        />
      )}
      {isDone(results.value[STEPS.length - 1]) && (
        <div class="row field-keys">
          <p class="muted small">Click the field and type, or:</p>
          {["r", "b"].map((key) => (
            <Button key={key} onClick={() => executor.send(["key", key])}>
              Press {key}
            </Button>
          ))}
        </div>
      )}
      <StepList results={results.value} isStale={isStale} editor={editor.value} />
    </Workspace>
  );
}

function progressOf(results: StepResult[]): string {
  return `${results.filter(isDone).length} of ${STEPS.length} functions done`;
}
