/**
 * Lets recursion go deeper than a worker's stack. Past `PLAIN_DEPTH`, a recursive function runs as
 * a generator that yields its recursive calls, and they pile up in a list instead.
 */
import { MOST_DEPTH } from "../limits.ts";

export const PLAIN_DEPTH = 100;
/** How the text of such a function ends. */
export const DEEP_MARK = "/*deep*/}";

type Body = Generator<unknown, unknown, unknown>;

/** A call whose body has yet to run. */
class Waiting {
  readonly body: Body;

  constructor(body: Body) {
    this.body = body;
  }
}

/** True from a deferred call until its function is entered. */
let isDeferred = false;

/** Runs a function's body, and those of the calls that it yields. */
export function dive(start: () => Body, self?: unknown): unknown {
  const body = start.call(self);
  if (isDeferred) return new Waiting(body);
  const bodies = [body];
  let [value, isError]: [unknown, boolean] = [undefined, false];
  while (bodies.length > 0) {
    const top = bodies[bodies.length - 1];
    try {
      const step: IteratorResult<unknown> = isError ? top.throw(value) : top.next(value);
      value = step.value;
      isError = false;
      if (step.done) bodies.pop();
      else if (value instanceof Waiting) bodies.push(value.body);
    } catch (error) {
      [value, isError] = [error, true];
      bodies.pop();
    }
    if (bodies.length > MOST_DEPTH) throw new RangeError("Maximum call stack size exceeded");
  }
  if (isError) throw value;
  return value;
}

/** Stands in for `called`. If that has a deep form, a call gives its body, and does not run it. */
export function deferred(called: unknown, self?: unknown): unknown {
  if (typeof called !== "function") return called;
  const isDeep = Function.prototype.toString.call(called).endsWith(DEEP_MARK);
  return (...args: unknown[]) => {
    isDeferred = isDeep;
    try {
      return Reflect.apply(called, self, args);
    } finally {
      isDeferred = false;
    }
  };
}

/** In place of brackets, which at the start of a line would join it to the one before. */
export function same(value: unknown): unknown {
  return value;
}

const splitters: symbol[] = [];

/** The key under which anything that can be gone through has its first `count` items, and the rest. */
export function splitAfter(count: number): symbol {
  if (splitters[count]) return splitters[count];
  splitters[count] = Symbol("split");
  Object.defineProperty(Object.prototype, splitters[count], {
    get(this: unknown[]) {
      // A slice would keep a list's holes, and its subclass.
      const isPlain = this.constructor === Array && !this.includes(undefined);
      const items = isPlain ? this : [...this];
      const parts = items.slice(0, count);
      parts[count] = items.slice(count);
      return parts;
    },
  });
  return splitters[count];
}
