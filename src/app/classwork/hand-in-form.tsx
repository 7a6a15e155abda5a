import { useSignal } from "@preact/signals";
import { Send } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { formatHandIn, type HandIn } from "../../lesson/hand-in.ts";
import { MAX_NAME, type Work } from "../../lesson/work.ts";
import { fileName } from "../document/experiments.ts";
import { Button } from "../ui/buttons.tsx";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.tsx";

interface Props {
  work: Pick<Work, "name" | "edited">;
  onRename(name: string): void;
  handIn(): HandIn<{ title?: string }>;
  /** What is still to do, as a sentence. */
  unfinished?: string;
  /** Further buttons. */
  children: ComponentChildren;
}

/** A pupil's name, and the button that saves their work for the teacher. */
export function HandInForm({ work, onRename, handIn, unfinished, children }: Props): JSX.Element {
  const id = useId();
  const name = useRef<HTMLInputElement>(null);
  const saved = useSignal<{ file: string; edited: number }>();
  const file = saved.value?.edited === work.edited && saved.value.file;

  function save(): void {
    if (!work.name.trim()) {
      notify("Type your name first.");
      return name.current?.focus();
    }
    const whole = handIn();
    const file = fileName("json", work.name, whole.paper.title ?? "lesson", "hand-in");
    const hasArrived = download(
      file,
      "application/json",
      formatHandIn(whole),
      "Tell your teacher.",
    );
    saved.value = hasArrived ? { file, edited: work.edited } : undefined;
  }

  return (
    <>
      <div class="control">
        <label for={id}>Your name</label>
        <input
          id={id}
          ref={name}
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={MAX_NAME}
          value={work.name}
          onInput={({ currentTarget }) => onRename(currentTarget.value)}
        />
      </div>
      <div class="lab-row">
        <Button icon={Send} class="primary" onClick={save}>
          Hand in
        </Button>
        {children}
      </div>
      <p class="muted small">
        {unfinished} “Hand in” saves a file for your teacher. Open it to go on later, or on another
        computer.
      </p>
      <p role="status">{file && `Saved ${file}. Send that file to your teacher.`}</p>
    </>
  );
}
