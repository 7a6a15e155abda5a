import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Unit } from "../../../core/meter.ts";
import type { NumberSetting } from "../../../schema/setting.ts";
import type { ScenarioDocument } from "../../document/document.ts";
import { liesIn, type Changes } from "../../document/edits.ts";
import { capitalized } from "../../../core/capitalized.ts";
import { useDocument } from "../open-scenario.ts";
import { faultsOf, useMarks } from "./faults.tsx";
import { TypedInput } from "./typed-input.tsx";
import { NotANumber } from "../../../schema/typed-number.ts";
import { keypadFor, readShownNumber, shownText, steppedText } from "./typed-number.ts";

export interface NumberProps {
  path: string;
  setting: NumberSetting;
  /** What it is shown and typed in, if not the setting's own unit. */
  unit?: Unit;
  /** Whose setting it is, for a label that would otherwise be heard many times. */
  owner?: string;
  /** The value that applies while the field is empty, or a word for it. Without one, it may not be empty. */
  inherited?: number | string;
  /** What it shows, if that is not at its path. */
  value?: number;
  /** What a value changes, if not just its path; or else why it will not do. */
  changesFor?(value: number | undefined): Changes | string;
}

interface NumberField {
  id: string;
  name: string;
  input: JSX.Element;
  fault: JSX.Element | null;
}

function typingAt(doc: ScenarioDocument, path: string): { value: string | undefined } {
  return {
    get value() {
      return doc.typing.value[path];
    },
    set value(text) {
      doc.type(path, text);
    },
  };
}

/** A number of the draft, in parts for a form, a table or a sentence to lay out. */
export function useNumberField(props: NumberProps): NumberField {
  const { path, setting, unit, owner, inherited, changesFor } = props;
  const doc = useDocument();
  const name = owner ? `${owner} ${setting.label.toLowerCase()}` : setting.label;
  const { attributes, fault } = useMarks(path, name);

  function commit(text: string): void {
    const inherits = text.trim() === "" && inherited !== undefined;
    const value = inherits ? undefined : readShownNumber(text, setting, unit);
    const changes =
      value instanceof NotANumber ? value.reason : (changesFor?.(value) ?? { [path]: value });
    if (typeof changes === "string") doc.refuse(path, text, changes);
    else doc.edit(changes, { field: path, text });
  }

  const input = (
    <TypedInput
      {...attributes}
      inputMode={keypadFor(setting)}
      text={doc.typos.value[path]?.text ?? shownText(props.value ?? doc.valueAt(path), unit)}
      halfTyped={typingAt(doc, path)}
      placeholder={shownText(inherited, unit) || undefined}
      stepped={(text, steps) => steppedText(text, steps, setting, unit)}
      onCommit={commit}
    />
  );
  return { id: attributes.id, name, input, fault };
}

export function NumberControl(props: NumberProps): JSX.Element {
  const { setting, unit, owner } = props;
  const { id, input, fault } = useNumberField(props);
  const symbol = unit?.symbol ?? setting.unit;
  return (
    <>
      <div class="control" title={setting.description}>
        <label for={id}>
          {owner && <span class="unseen">{owner} </span>}
          {setting.label} {symbol && <span class="unit">{symbol}</span>}
        </label>
        {input}
      </div>
      {fault}
    </>
  );
}

interface TextProps {
  path: string;
  label: string;
  placeholder?: string;
  wide?: boolean;
  multiline?: boolean;
}

export function TextControl({ path, label, wide, ...rest }: TextProps): JSX.Element {
  const doc = useDocument();
  const { attributes, fault } = useMarks(path, label);
  return (
    <>
      <div class={wide ? "control wide" : "control"}>
        <label for={attributes.id}>{label}</label>
        <TypedInput
          {...attributes}
          {...rest}
          spellcheck
          dir="auto"
          text={doc.typos.value[path]?.text ?? doc.valueAt(path) ?? ""}
          halfTyped={typingAt(doc, path)}
          onCommit={(text) => doc.edit({ [path]: text.trim() || undefined }, { field: path, text })}
        />
      </div>
      {fault}
    </>
  );
}

interface ChoiceProps {
  path: string;
  label: string;
  /** The first is shown while none is chosen. */
  choices: readonly string[];
}

export function ChoiceControl({ path, label, choices }: ChoiceProps): JSX.Element {
  const doc = useDocument();
  const { attributes, fault } = useMarks(path, label);
  return (
    <>
      <div class="control">
        <label for={attributes.id}>{label}</label>
        <select
          {...attributes}
          value={doc.valueAt<string>(path) ?? choices[0]}
          onChange={(event) => doc.edit({ [path]: event.currentTarget.value })}
        >
          <Options choices={choices} />
        </select>
      </div>
      {fault}
    </>
  );
}

export function Options({ choices }: { choices: readonly string[] }): JSX.Element {
  return (
    <>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {capitalized(choice)}
        </option>
      ))}
    </>
  );
}

export function Group({
  legend,
  children,
}: {
  legend: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="controls">{children}</div>
    </fieldset>
  );
}

interface SectionProps {
  title: string;
  /** Whose it is, for a title that would otherwise be heard many times. */
  owner?: string;
  /** Those of the controls inside. */
  paths: string[];
  /** Whether it holds something that would be missed if it were hidden. */
  inUse?: boolean;
  children: ComponentChildren;
}

/** Controls that are seldom needed. It opens once it is in use, or holds text that is not running. */
export function Section({ title, owner, paths, inUse, children }: SectionProps): JSX.Element {
  const doc = useDocument();
  const details = useRef<HTMLDetailsElement>(null);
  const unsettled = [...faultsOf(doc).map(({ at }) => at), ...Object.keys(doc.typing.value)];
  const isUnsettled = unsettled.some((field) => paths.some((path) => liesIn(field, path)));
  useLayoutEffect(() => {
    if (details.current && (inUse || isUnsettled)) details.current.open = true;
  }, [inUse, isUnsettled]);
  return (
    <details ref={details} class={owner ? undefined : "section"}>
      <summary>
        {owner && <span class="unseen">{owner}: </span>}
        {title}
      </summary>
      <div class="controls">{children}</div>
    </details>
  );
}

export function Switch({
  label,
  on,
  onToggle,
}: {
  label: ComponentChildren;
  on: boolean;
  onToggle(): void;
}): JSX.Element {
  return (
    <label class="switch wide">
      <input type="checkbox" checked={on} onChange={onToggle} /> {label}
    </label>
  );
}
