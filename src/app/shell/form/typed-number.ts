/** A number as the text of a field: read in its unit, shown, and stepped. */
import type { Unit } from "../../../core/meter.ts";
import { clamp } from "../../../core/clamp.ts";
import { rounded, shortened } from "../../../core/figures.ts";
import { describeRange, type NumberSetting } from "../../../schema/setting.ts";
import { NotANumber, readTypedNumber } from "../../../schema/typed-number.ts";

function shownRange(setting: NumberSetting, unit?: Unit): NumberSetting {
  if (!unit) return setting;
  return {
    ...setting,
    unit: unit.symbol,
    min: shortened(unit.show(setting.min)),
    max: shortened(unit.show(setting.max)),
  };
}

/** The setting's value for text that was typed in `unit`. A refusal gives the range in that unit. */
export function readShownNumber(
  typed: string,
  setting: NumberSetting,
  unit?: Unit,
): number | NotANumber {
  const range = shownRange(setting, unit);
  const value = readTypedNumber(typed, range);
  if (value instanceof NotANumber) return value;
  if (value < range.min || value > range.max) {
    return new NotANumber(typed, `must be ${describeRange(range)}`);
  }
  // The ends of the range are rounded as they are shown.
  return unit ? clamp(unit.take(value), setting.min, setting.max) : value;
}

/** What a field shows for a value, which may be a word. */
export function shownText(value: unknown, unit?: Unit): string {
  if (typeof value !== "number") return String(value ?? "");
  return String(shortened(unit ? unit.show(value) : value));
}

/**
 * The text after so many presses of an arrow key, kept within the setting's range. A step is 1 for
 * a whole number, and else the number's second digit. Undefined if the text is no number.
 */
export function steppedText(
  typed: string,
  steps: number,
  setting: NumberSetting,
  unit?: Unit,
): string | undefined {
  const range = shownRange(setting, unit);
  const value = readTypedNumber(typed, range);
  if (value instanceof NotANumber) return undefined;
  const step = setting.whole ? 1 : stepAt(value, steps, range);
  // From between two steps, the first press goes only as far as the next.
  const from = (steps > 0 ? Math.floor : Math.ceil)(rounded(value / step, 14));
  const next = rounded((from + steps) * step, 14);
  return String(clamp(next, range.min, range.max));
}

function stepAt(value: number, steps: number, { min, max }: NumberSetting): number {
  // A little way ahead, so that 1 goes down to 0.99, which goes back up to 1.
  const size = Math.abs(value) * (1 + 1e-9 * Math.sign(value * steps));
  // Steps that shrank with the number would never reach zero, nor leave it.
  const least = min > 0 ? min / 10 : Math.min(0.1, max / 1000);
  return 10 ** Math.floor(Math.log10(Math.max(size / 10, least)));
}

/** A phone's keypads for numbers have no minus sign. */
export function keypadFor({ min, whole }: NumberSetting): "text" | "numeric" | "decimal" {
  if (min < 0) return "text";
  return whole ? "numeric" : "decimal";
}
