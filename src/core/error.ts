/** What kind of thing is wrong. Sentences may be reworded, but a code stays; see docs/reference/library.md. */
export type ErrorCode =
  | "invalid"
  | "unreadable"
  | "syntax"
  | "unknown"
  | "twice"
  | "missing"
  | "type"
  | "choice"
  | "range"
  | "text"
  | "limit"
  | "ignored"
  | "conflict"
  | "classic"
  | "reacting-pair"
  | "speed-order"
  | "too-fast"
  | "too-large"
  | "outside"
  | "overlap"
  | "no-room";

/** What a sentence about a problem needs, as plain data. Lengths are in the scenario's own unit. */
export interface Values {
  min?: number;
  max?: number;
  whole?: boolean;
  /** The number that passes the limit. */
  value?: number;
  choices?: readonly string[];
  /** A key, a rule or the like, as it is written. */
  name?: string;
  color?: string;
  otherColor?: string;
  count?: number;
  radius?: number;
  /** Of the box. */
  width?: number;
  height?: number;
  /** Indices in the settings' lists. */
  ball?: number;
  otherBall?: number;
  wall?: number;
  line?: number;
  column?: number;
  /** The text on each side of a slip in a file. The message ends in ": ", these two and "▶" between them. */
  excerpt?: readonly [before: string, after: string];
}

/** One thing that is wrong with a value. */
export interface Problem {
  code: ErrorCode;
  /** Where it lies, such as `settings.colors.red.mass` or `settings.balls[0].x`. */
  field: string;
  /** Without the field's name: "must be a number from 0 to 1". */
  reason: string;
  /** The value as a message shows it, where the reason leaves that out. */
  given?: string;
  values?: Values;
  /** The fields that it clashes with. A change of one of them may mend it too. */
  others?: string[];
}

/** What a program needs to know of a problem, beside its field. */
export type Details = Pick<Problem, "code" | "values" | "others">;

/** Bad input, or a limit reached. The message is one line, fit to show to a user as it is. */
export class FizzboxError extends Error {
  override readonly name = "FizzboxError";

  /** The first problem's code. */
  readonly code: ErrorCode;

  /** Where the fault lies, such as `settings.radius`; empty when no one field is to blame. */
  readonly field: string;

  /** What is wrong, without the field's name. */
  readonly reason: string;

  /** All that was found wrong. The message tells the first. */
  readonly problems: readonly Problem[];

  /** `about` is the details of its one problem, or else all its problems. */
  constructor(
    reason: string,
    field = "",
    about: Details | readonly Problem[] = { code: "invalid" },
  ) {
    super(field ? `${field}: ${reason}` : reason);
    this.field = field;
    this.reason = reason;
    this.problems = "code" in about ? [{ ...about, field, reason }] : about;
    this.code = this.problems[0]?.code ?? "invalid";
  }
}

/** A user's value as a message shows it: quoted, escaped and short. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** A number as a message shows it: 2,000,000, 0.001 or 1e-30. */
export function spell(value: number): string {
  const everyday = Math.abs(value) >= 1e-6 && Math.abs(value) < 1e15;
  return everyday ? value.toLocaleString("en-US", { maximumSignificantDigits: 15 }) : String(value);
}
