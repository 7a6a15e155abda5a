/** Values cross the sandbox's wall only as JSON, with marks for what JSON would lose. */

const MARK = "\u0001";
const MARKED = new Map<string, unknown>(
  [undefined, NaN, Infinity, -Infinity].map((value) => [MARK + value, value]),
);

export function encode(value: unknown): string {
  // A replacer is slow, and only a null can stand for something else.
  const plain = JSON.stringify(value) ?? "null";
  if (!plain.includes("null")) return plain;
  return JSON.stringify(value, (_, part: unknown) =>
    part === undefined || (typeof part === "number" && !Number.isFinite(part)) ? MARK + part : part,
  );
}

export function decode(json: string): unknown {
  const hasMarks = json.includes("\\u0001");
  if (!hasMarks) return JSON.parse(json);
  return JSON.parse(json, (_, part) => (MARKED.has(part) ? MARKED.get(part) : part));
}
