import { CircleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { ProgramEditor } from "./editor/editor.ts";
import type { Executor } from "./executor.ts";

/** Why the last run ended early, if it did. */
export function FaultNote({
  executor,
  editor,
}: {
  executor: Executor;
  editor?: ProgramEditor;
}): JSX.Element {
  const fault = executor.fault.value;
  return (
    <div role="alert">
      {fault && (
        <div class="code-note">
          <CircleAlert size={17} />
          <p>
            <LineLink line={fault.line} editor={editor} /> {fault.message}
          </p>
        </div>
      )}
    </div>
  );
}

export function LineLink({
  line,
  editor,
}: {
  line?: number;
  editor?: ProgramEditor;
}): JSX.Element | null {
  if (line === undefined) return null;
  if (!editor) return <b>Line {line}</b>;
  return (
    <button type="button" class="code-link" onClick={() => editor.goToLine(line)}>
      Line {line}
    </button>
  );
}
