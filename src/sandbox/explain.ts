/** Puts what the interpreter says of an error into words for the program's author. */
import { nearestName } from "../schema/names.ts";
import type { Place } from "./instrument.ts";
import { CLASSIC_NAMES } from "./library.ts";
import { LIBRARY } from "./modules.ts";

const ABSENT =
  /^(window|document|fetch|alert|prompt|\w+Storage|set(Timeout|Interval)|requestA\w+)$/;
const BUILT_IN: Record<string, object> = { Math, JSON, Object, Array, Number, String, console };

/** `stack` starts with the innermost place. `isInside` is true if a built-in had taken up its call. */
export function reworded(message: string, stack: Partial<Place>[], isInside: boolean): string {
  const [{ callee } = {}, caller] = stack;
  if (/^not a (function|constructor)$/.test(message) && callee) {
    return isInside
      ? `${callee} needs a function, but was given something else`
      : `${callee} is ${message}${suggestion(callee)}`;
  }
  const [, absent] = /^(\S+) is not defined$/.exec(message) ?? [];
  if (ABSENT.test(absent)) return `${message}. Programs here have no page, network or timers.`;
  if (CLASSIC_NAMES.includes(absent)) {
    return `${message}. Write it, or import it from "${LIBRARY}".`;
  }
  if (/^Cannot convert undefined or null/.test(message)) {
    if (isInside) return `what ${callee} is given is undefined or null`;
    const call = caller?.line ? `, in the call from line ${caller.line}` : "";
    return `what is taken apart here is undefined or null${call}`;
  }
  return message
    .replace(/^cannot read property 'Symbol.iterator' of/, "a list is needed here, not")
    .replace(/^('.+' is read-only)$/, "$1. A const cannot be changed, but a let can.")
    .replace(/^(\S+ is not initialized)$/, "$1. It is used above the line that makes it.");
}

function suggestion(callee: string): string {
  const [, owner, name] = /^(.*)\.(\w+)$/.exec(callee) ?? [];
  if (!name) return "";
  const owners = Object.hasOwn(BUILT_IN, owner)
    ? [BUILT_IN[owner]]
    : [Array.prototype, String.prototype];
  const nearest = nearestName(name, owners.flatMap(Object.getOwnPropertyNames));
  return nearest && nearest !== name ? `; did you mean ${nearest}?` : "";
}
