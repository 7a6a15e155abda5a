import { autocompletion } from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import { EditorState, Prec, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, type DecorationSet } from "@codemirror/view";
import { signal } from "@preact/signals";
import { basicSetup } from "codemirror";
import { TOO_LONG } from "../../../sandbox/fault.ts";
import { MOST_CHARACTERS } from "../../../sandbox/limits.ts";
import { notify } from "../../ui/notices.tsx";
import { THEME } from "./theme.ts";

/** So that whatever is in the editor can be stored, saved and opened again. */
const lengthLimit = EditorState.transactionFilter.of((transaction) => {
  if (transaction.newDoc.length <= MOST_CHARACTERS) return transaction;
  notify(`That was not put in: ${TOO_LONG}.`);
  return [];
});

/** A program is one text, but the teacher's copy of an exercise has three more. */
export type Part = "text" | "starter" | "examples" | "tests";

interface Texts {
  read(part: Part): string;
  write(part: Part, text: string): void;
}

/** CodeMirror, for JavaScript and TypeScript alike. Tab leaves it, as it leaves any control. */
export class ProgramEditor {
  readonly part = signal<Part>("text");
  private readonly view: EditorView;
  private readonly texts: Texts;
  /** Each part keeps its cursor and its undo. */
  private readonly hidden = new Map<Part, EditorState>();

  constructor(host: HTMLElement, texts: Texts) {
    this.texts = texts;
    this.view = new EditorView({
      state: this.stateOf("text"),
      // In the document its styles would be a <style> element, which the page's policy forbids.
      parent: host.attachShadow({ mode: "open" }),
    });
  }

  show(part: Part): void {
    if (part === this.part.peek()) return;
    this.hidden.set(this.part.peek(), this.view.state);
    this.view.setState(this.hidden.get(part) ?? this.stateOf(part));
    this.part.value = part;
  }

  private stateOf(part: Part): EditorState {
    return EditorState.create({
      doc: this.texts.read(part),
      extensions: [
        // The screen runs the program on this key, where CodeMirror would add a line.
        Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])),
        basicSetup,
        // Enter ends a line, unless a completion has been chosen with the arrows.
        autocompletion({ selectOnOpen: false }),
        javascript({ typescript: true }),
        THEME,
        faultLine,
        lengthLimit,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
        EditorView.updateListener.of(({ transactions, state }) => {
          const isEdit = (each: Transaction): boolean =>
            each.docChanged && !each.annotation(Transaction.remote);
          if (transactions.some(isEdit)) this.texts.write(part, state.doc.toString());
        }),
      ],
    });
  }

  /** Shows a text that was changed elsewhere. Undo takes it back. In an effect, it goes on doing so. */
  follow(): void {
    const text = this.texts.read(this.part.value);
    const { doc, selection } = this.view.state;
    if (text === doc.toString()) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: Math.min(selection.main.head, text.length) },
      annotations: Transaction.remote.of(true),
    });
  }

  /** Marks a line of the text that ran, if it is still in its place, and brings it into view. */
  markFault(line: number | undefined, ranText: string): void {
    if (this.part.value !== "text") return;
    const now = line === undefined ? undefined : this.line(line);
    const stands = now && now.text === ranText.split("\n")[now.number - 1];
    this.view.dispatch({ effects: markFault.of(stands ? now.from : null) });
    if (stands) {
      this.view.dispatch({ effects: EditorView.scrollIntoView(now.from, { yMargin: 60 }) });
    }
  }

  /** Puts the cursor at the end of a line. */
  goToLine(line: number): void {
    this.show("text");
    const { to } = this.line(line);
    const effects = EditorView.scrollIntoView(to, { y: "center" });
    this.view.dispatch({ selection: { anchor: to }, effects });
    this.focus();
  }

  goToFunction(name: string): void {
    const start = new RegExp(`^\\s*(export )?(function|const|let|var) ${name}\\b`);
    const index = this.texts
      .read("text")
      .split("\n")
      .findIndex((line) => start.test(line));
    this.goToLine(index < 0 ? Infinity : index + 1);
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private line(number: number): ReturnType<EditorState["doc"]["line"]> {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}

/** Takes the place at which the line starts, or null for no mark. */
const markFault = StateEffect.define<number | null>();

const MARK = Decoration.line({ class: "at-fault" });

const faultLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState }) {
    const marked = effects.findLast((effect) => effect.is(markFault));
    if (marked) return Decoration.set(marked.value === null ? [] : MARK.range(marked.value));
    const isUntouched = (at: number): boolean => {
      const { from, to } = startState.doc.lineAt(at);
      return !changes.touchesRange(from, to);
    };
    return marks.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
