const MOST_ITEMS = 50;
const DEEPEST = 5;

/** A value much as a program would write it, on one line. Long lists and deep ones are cut. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `function ${value.name}`.trim();
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  // eslint-disable-next-line no-restricted-globals -- It reads no clock.
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (depth === DEEPEST) return "…";
  if (Array.isArray(value)) return `[${list(value, (item) => show(item, depth + 1))}]`;

  const kind = classOf(value);
  if (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value)) {
    return `${kind} ${show(Array.from(value as Iterable<unknown>), depth)}`;
  }
  const fields = list(Object.entries(value), ([key, part]) => `${key}: ${show(part, depth + 1)}`);
  return `${kind && `${kind} `}${fields ? `{ ${fields} }` : "{}"}`;
}

/** Empty for a plain object. */
export function classOf(value: object): string {
  const name = Object.getPrototypeOf(value)?.constructor?.name ?? "";
  return name === "Object" ? "" : String(name);
}

function list<Item>(items: Item[], write: (item: Item) => string): string {
  const written = Array.from(items.slice(0, MOST_ITEMS), write);
  if (items.length > MOST_ITEMS) written.push(`… ${items.length - MOST_ITEMS} more`);
  return written.join(", ");
}
