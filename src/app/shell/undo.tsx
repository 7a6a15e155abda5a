/** The ways to move through a document's history: the keys, two buttons, and a notice of its latest step. */
import { useSignal } from "@preact/signals";
import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton } from "../ui/buttons.tsx";
import { useListener } from "../ui/hooks.ts";
import { TYPING, keyOf } from "../ui/keys.tsx";
import { notifyError } from "../ui/notices.tsx";
import { useDocument, useOpenScenario } from "./open-scenario.ts";

const SHOWN_MS = 10_000;

export function useUndoKeys(): void {
  const doc = useDocument();
  useListener(window, "keydown", (event) => {
    const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const key = event.key && keyOf(event);
    if (!(ctrlKey || metaKey) || altKey || (key !== "z" && key !== "y")) return;
    // A text field undoes its own typing, unless it is the set-up's and has none under way.
    if ((target as Element).closest?.(`dialog, :is(${TYPING}):not([data-entered])`)) return;
    event.preventDefault();
    if (key === "y" || shiftKey) doc.redo();
    else doc.undo();
  });
}

export function UndoButtons(): JSX.Element {
  const doc = useDocument();
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo a step"
        shortcut="Control+Z"
        disabled={!doc.canUndo.value}
        onClick={() => doc.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo a step"
        shortcut="Control+Shift+Z"
        disabled={!doc.canRedo.value}
        onClick={() => doc.redo()}
      />
    </>
  );
}

export function UndoNotice(): JSX.Element {
  const { doc, editing } = useOpenScenario();
  const news = doc.news.value;
  const expired = useSignal<object>();
  useLayoutEffect(() => {
    if (news?.kind === "error") notifyError(news.text, "The game did not start");
    const timer = setTimeout(() => (expired.value = news), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  // With the panel open, its own buttons are in reach, and it shows what a move has done.
  const isDue = news?.kind === "step" || (news?.kind === "move" && !editing.value);
  return (
    <div class="notices undo" role="status">
      {isDue && news !== expired.value && (
        <div class="notice">
          <p>{news.text}</p>
          {doc.canUndo.value && (
            <Button icon={Undo2} onClick={() => doc.undo()}>
              Undo
            </Button>
          )}
          {doc.canRedo.value && (
            <Button icon={Redo2} onClick={() => doc.redo()}>
              Redo
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
