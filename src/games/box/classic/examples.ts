/** Examples: what a call should give, written down before the function is. */
import { FizzboxError, quote } from "../../../core/error.ts";
import { classOf, show } from "../../../core/show.ts";

/** Throws unless the two values are the same, all the way in. */
export function checkExpect(actual: unknown, expected: unknown): void {
  const why = firstDifference(expected, actual);
  if (why) throw new FizzboxError(why);
}

/** Like `checkExpect`, but each number may be off by as much as `tolerance`. */
export function checkWithin(actual: unknown, expected: unknown, tolerance: number): void {
  const why = firstDifference(expected, actual, { tolerance: readTolerance(tolerance) });
  if (why) throw new FizzboxError(why);
}

export function readTolerance(given: unknown): number {
  if (typeof given === "number" && given >= 0) return given;
  throw new FizzboxError(`the tolerance must be a number, 0 or more, not ${quote(given)}`, "", {
    code: "type",
  });
}

interface Leeway {
  tolerance?: number;
  /** Lets `got` have fields that `expected` lacks. */
  allowsMore?: boolean;
  write?(value: unknown): string;
}

type Compound = Record<string, unknown>;

/** Numbers that are this near, for their size, differ only by rounding. */
const ROUNDING = 1e-9;
const LONGEST_PATH = 80;

/** Where `got` first departs from `expected`, in words. */
export function firstDifference(
  expected: unknown,
  got: unknown,
  leeway: Leeway = {},
): string | undefined {
  if (got === undefined && expected !== undefined) {
    return "It returned nothing. Is a return missing?";
  }
  // No recursion, since a linked list may be deeper than the stack, or lead back to itself.
  const waiting: [unknown, unknown, string][] = [[expected, got, ""]];
  const met = new Map<unknown, Set<unknown>>();
  for (let next; (next = waiting.pop());) {
    const [right, given, path] = next;
    if (met.get(right)?.has(given)) continue;
    const difference = outerDifference(right, given, leeway);
    const subject = path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path;
    if (difference) return `${subject || "The answer"} ${difference}`;
    if (!isCompound(right) || right === given) continue;

    met.set(right, (met.get(right) ?? new Set()).add(given));
    const [rights, givens] = [partsOf(right), partsOf(given as Compound)];
    const keys = new Set([rights, leeway.allowsMore ? {} : givens].flatMap(Object.keys));
    for (const key of [...keys].reverse()) {
      const inner = Array.isArray(rights) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
      waiting.push([rights[key], givens[key], inner]);
    }
  }
  return undefined;
}

/** The rest of a sentence, on how two values differ apart from what lies inside them. */
function outerDifference(expected: unknown, got: unknown, leeway: Leeway): string | undefined {
  const { tolerance, write = show } = leeway;
  const unlike = (): string => `should be ${write(expected)}, but is ${write(got)}.`;
  if (expected === got || Object.is(expected, got)) return undefined;
  if (typeof expected === "function") return "is to be a function, and those cannot be compared.";
  if (got === undefined) return "is missing.";
  if (expected === undefined) return `should not be there, but is ${write(got)}.`;
  if (typeof expected === "number" && typeof got === "number") {
    const gap = Math.abs(expected - got);
    if (gap <= (tolerance ?? 0)) return undefined;
    const isRounding = tolerance === undefined && gap < ROUNDING * Math.abs(expected);
    return isRounding ? `${unlike()} Decimals are rounded, so use checkWithin.` : unlike();
  }
  if (!isCompound(expected)) return unlike();
  const kind = kindOf(expected);
  if (kind !== kindOf(got)) return `should be ${kind}, but is ${write(got)}.`;
  if (/Date|RegExp|Error/.test(kind)) return show(expected) === show(got) ? undefined : unlike();
  if (kind === "an object") {
    const [wanted, has] = [expected, got as Compound].map(classOf);
    if (wanted && has && wanted !== has) return unlike();
    const isClosed = wanted && Object.keys(expected).length === 0;
    return isClosed
      ? `cannot be compared, as ${wanted} shows no fields. Check its methods.`
      : undefined;
  }
  const [wanted, has] = [expected, got as Compound].map((each) => each.size ?? each.length);
  if (wanted === has) return undefined;
  return `should have ${wanted} ${wanted === 1 ? "item" : "items"}, but has ${has}.`;
}

function kindOf(value: unknown): string {
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (tag === "Array" || ArrayBuffer.isView(value)) return "a list";
  return tag === "Object" ? "an object" : `${/^[AEIO]/.test(tag) ? "an" : "a"} ${tag}`;
}

/** The order in which a set or a map was filled does not count, nor that of an item's fields. */
function partsOf(value: Compound): Compound {
  if (ArrayBuffer.isView(value)) return Array.from(value as never) as never;
  if (!(value instanceof Map || value instanceof Set)) return value;
  const written = [...value].map((item) => ({
    item,
    text: show(item).replace(/{ ([^{}]*) }/g, (_, fields) => fields.split(", ").sort()),
  }));
  return written.sort((a, b) => (a.text < b.text ? -1 : 1)).map(({ item }) => item) as never;
}

function isCompound(value: unknown): value is Compound {
  return typeof value === "object" && value !== null;
}
