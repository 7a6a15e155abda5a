import RGB_OF_NAME from "color-name";
import { FizzboxError, quote } from "../../../../core/error.ts";
import { nearestName } from "../../../../schema/names.ts";

const NAMES = new Set([...Object.keys(RGB_OF_NAME), "transparent", "currentcolor"]);
/** What is inside the brackets is for the canvas to judge. */
const IN_NUMBERS =
  /^\s*(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\s*$|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\((?!.*(NaN|undefined)))/i;

/** A CSS colour, whose name may have been typed as two words. A canvas would draw any other in black. */
export function readColor(typed: string): string {
  if (NAMES.has(typed) || IN_NUMBERS.test(typed)) return typed;
  // A random number in hexadecimal has now and then lost its first zeros.
  if (/^#([\da-f]{1,2}|[\da-f]{5})$/i.test(typed)) return `#${typed.slice(1).padStart(6, "0")}`;
  const name = typed.replace(/[\s_-]/g, "");
  if (NAMES.has(name.toLowerCase())) return name;
  throw noSuchColor(typed);
}

export function noSuchColor(typed: string): FizzboxError {
  const nearest = nearestName(typed, [...NAMES]);
  const advice = nearest
    ? `did you mean "${nearest}"?`
    : 'write one like "tomato", "#ff6347" or "rgb(255, 99, 71)"';
  return new FizzboxError(`there is no color ${quote(typed)}; ${advice}`, "", {
    code: "unknown",
    values: { name: typed },
  });
}
