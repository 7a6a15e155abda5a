/** Examples on screen: Ball Box's, a teacher's and the program's own all look alike. */
import { Circle, CircleCheck, CircleX } from "lucide-preact";
import type { JSX } from "preact";
import type { Example, Miss } from "../../sandbox/protocol.ts";
import { Panel } from "../ui/panel.tsx";
import type { ProgramEditor } from "./editor/editor.ts";
import { LineLink } from "./fault-note.tsx";
import "./examples.css";

interface Props {
  examples: readonly Pick<Example, "says" | "miss">[];
  /** True if the code has changed since. Nothing is then ticked, but what went wrong can still be read. */
  isStale: boolean;
  editor?: ProgramEditor;
}

export function countRight(examples: readonly Pick<Example, "miss">[]): string {
  return `${examples.filter(({ miss }) => miss === null).length} of ${examples.length} right`;
}

export function ExamplesPanel({ title, ...props }: Props & { title: string }): JSX.Element | null {
  if (props.examples.length === 0) return null;
  return (
    <Panel
      title={props.isStale ? title : `${title}: ${countRight(props.examples)}`}
      class="written"
    >
      <ExampleList {...props} />
    </Panel>
  );
}

export function ExampleList({ examples, isStale, editor }: Props): JSX.Element {
  const firstMiss = examples.findIndex(({ miss }) => miss);
  return (
    <ul class="examples">
      {examples.map(({ says, miss }, at) => (
        <li key={at}>
          <Mark passed={isStale || miss === undefined ? undefined : miss === null} />
          {miss ? (
            <details open={at === firstMiss}>
              <summary>{says}</summary>
              <MissDetails miss={miss} isStale={isStale} editor={editor} />
            </details>
          ) : (
            <span>{says}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

export function MissDetails(props: { miss: Miss } & Omit<Props, "examples">): JSX.Element {
  const { miss, isStale, editor } = props;
  const rows = { Call: miss.call, Expected: miss.expected, Got: miss.got, Printed: miss.printed };
  return (
    <div class="miss">
      {isStale && <p class="muted small">Before your last change:</p>}
      <p>
        <LineLink line={miss.line} editor={editor} /> {miss.why}
      </p>
      <dl>
        {Object.entries(rows).map(
          ([label, value]) =>
            value !== undefined && (
              <div key={label}>
                <dt class="muted">{label}</dt>
                <dd>
                  <code>{value}</code>
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

/** Undefined is neither passed nor failed. */
export function Mark({ passed }: { passed?: boolean }): JSX.Element {
  const [Icon, label] =
    passed === undefined ? [Circle, "To do"] : passed ? [CircleCheck, "Right"] : [CircleX, "Wrong"];
  return <Icon size={17} class="mark" role="img" aria-label={label} data-passed={String(passed)} />;
}
