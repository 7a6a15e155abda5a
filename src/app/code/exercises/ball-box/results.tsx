import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SEEDS, STEPS } from "../../../../sandbox/ball-box/steps.ts";
import type { Comparison, StepResult } from "../../../../sandbox/protocol.ts";
import { Panel } from "../../../ui/panel.tsx";
import type { ProgramEditor } from "../../editor/editor.ts";
import { ExampleList, Mark, MissDetails } from "../../examples.tsx";

export function isDone(result?: StepResult): boolean {
  return result !== undefined && result.every((miss) => miss === null);
}

/** The nine steps, with the first that is not done opened out. */
export function StepList({
  results,
  isStale,
  editor,
}: {
  results: StepResult[];
  isStale: boolean;
  editor?: ProgramEditor;
}): JSX.Element {
  const present = STEPS.findIndex((_, index) => !isDone(results[index]));
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Only the guide scrolls. On a phone it does not, and the page stays where it is.
    const step = list.current?.children[present] as HTMLElement | undefined;
    if (present !== 0) list.current?.parentElement?.scrollTo(0, step?.offsetTop ?? 0);
  }, [present]);

  return (
    <ol ref={list} class="steps">
      {STEPS.map(({ name, parameters, purpose, gain, examples }, index) => {
        const result = results.at(index);
        return (
          <li key={name} data-step={name} data-done={isDone(result) && !isStale}>
            <details open={index === present}>
              <summary>
                <Mark passed={(isDone(result) && !isStale) || undefined} />
                <code>
                  {index + 1}. {name}
                </code>
                <span class="muted">{gain}</span>
              </summary>
              <p>
                <button
                  type="button"
                  class="code-link signature"
                  onClick={() => editor?.goToFunction(name)}
                >
                  {name}({parameters.join(", ")})
                </button>
                {purpose.join(" ")}
              </p>
              <ExampleList
                examples={examples.map(({ says }, at) => ({ says, miss: result?.[at] }))}
                isStale={isStale}
                editor={editor}
              />
            </details>
          </li>
        );
      })}
    </ol>
  );
}

export function ComparisonPanel(props: {
  comparison: Comparison;
  running: boolean;
  isStale: boolean;
  editor?: ProgramEditor;
}): JSX.Element | null {
  const { alike, difference } = props.comparison;
  if (props.isStale && !difference) return null;
  const isUnfinished = !difference && alike < SEEDS;
  return (
    <Panel title="Yours against fizzbox/classic">
      {isUnfinished && (
        <p class="muted">
          {props.running ? "Comparing: " : "Stopped after "}
          {alike} of {SEEDS} seeds
        </p>
      )}
      <div role="status" class="verdict">
        {!isUnfinished && <Mark passed={props.isStale ? undefined : !difference} />}
        {alike === SEEDS && `The same at every tick of ${SEEDS} seeds. You have built Ball Box.`}
        {difference &&
          `The first difference is at tick ${difference.tick} of seed ${difference.seed}, in a box of ${difference.box.width} by ${difference.box.height}. It comes down to this call.`}
      </div>
      {difference && (
        <MissDetails miss={difference} isStale={props.isStale} editor={props.editor} />
      )}
    </Panel>
  );
}
