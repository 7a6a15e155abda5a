/** Reads a list of values as it is typed into a form, in any country. */
import type { Unit } from "../../../core/meter.ts";
import { FizzboxError, quote } from "../../../core/error.ts";
import { readRange } from "../../../run/sweep/range.ts";
import type { NumberSetting } from "../../../schema/setting.ts";
import { NotANumber } from "../../../schema/typed-number.ts";
import { readShownNumber } from "../../shell/form/typed-number.ts";

const MAX_VALUES = 50;

/** Reads `2 4 8`, `2,4,8`, `0,5; 1,5` or `1..3:0.5`, typed in `unit`, as the run takes them. */
export function readTypedValues(typed: string, setting: NumberSetting, unit?: Unit): number[] {
  const text = typed
    .trim()
    .replace(/\s*(\.\.|:)\s*/g, "$1")
    .replace(/[,;]$/, "");
  // Where something else parts the values, or a range has a comma inside, that is a decimal one.
  const hasDecimalCommas = /[\s;]|\.\.\d+,\d+:|:0,\d/.test(text);
  const parts = text.split(hasDecimalCommas ? /,?[\s;]+/ : ",").filter(Boolean);
  const values = parts
    .flatMap((part) =>
      part.includes("..") ? readRange(part.replaceAll(",", "."), MAX_VALUES).map(String) : part,
    )
    .map((part) => {
      const value = readShownNumber(part, setting, unit);
      if (value instanceof NotANumber) throw new FizzboxError(`${quote(part)} ${value.reason}`);
      return value;
    });
  if (values.length === 0) {
    throw new FizzboxError("type some values, such as 2 4 8, or a range such as 1..3:0.5");
  }
  if (values.length > MAX_VALUES) {
    throw new FizzboxError(`a series takes at most ${MAX_VALUES} values`);
  }
  // The same runs counted twice would make the fit look surer than it is.
  if (new Set(values).size < values.length) {
    throw new FizzboxError("a value is given twice; keep one");
  }
  return values;
}
