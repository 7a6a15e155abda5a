import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Unit } from "../../../core/meter.ts";
import type { NumberSetting } from "../../../schema/setting.ts";
import { capitalized } from "../../../core/capitalized.ts";
import { TypedInput } from "./typed-input.tsx";
import { NotANumber } from "../../../schema/typed-number.ts";
import { keypadFor, readShownNumber, shownText, steppedText } from "./typed-number.ts";
import "./form.css";

interface Props {
  setting: NumberSetting;
  unit?: Unit;
  value: number | undefined;
  placeholder?: string;
  /** It may answer with why the number will not do. */
  onCommit(value: number): unknown;
}

/** A number that is no part of the set-up, and takes effect at once. Emptying it gives up a bad one. */
export function LiveNumber({ setting, unit, value, placeholder, onCommit }: Props): JSX.Element {
  const id = useId();
  const refused = useSignal<{ typed: NotANumber; beside: number | undefined }>();
  // A refusal lasts until the number is changed in some other way.
  const fault = refused.value?.beside === value ? refused.value?.typed : undefined;
  const symbol = unit?.symbol ?? setting.unit;

  function commit(text: string): void {
    refused.value = undefined;
    if (text.trim() === "") return;
    const read = readShownNumber(text, setting, unit);
    const reason = read instanceof NotANumber ? read.reason : onCommit(read);
    if (typeof reason !== "string") return;
    refused.value = { typed: new NotANumber(text, reason), beside: value };
  }

  return (
    <>
      <div class="control" title={setting.description}>
        <label for={id}>
          {setting.label} {symbol && <span class="unit">{symbol}</span>}
        </label>
        <TypedInput
          id={id}
          {...(fault && { "aria-invalid": true, "aria-describedby": `${id}-fault` })}
          inputMode={keypadFor(setting)}
          text={shownText(fault ?? value, unit)}
          placeholder={placeholder}
          stepped={(text, steps) => steppedText(text, steps, setting, unit)}
          onCommit={commit}
        />
      </div>
      {fault && (
        <p class="fault" id={`${id}-fault`} role="alert">
          {capitalized(fault.reason)}.
        </p>
      )}
    </>
  );
}
