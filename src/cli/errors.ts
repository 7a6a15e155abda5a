import { getSystemErrorMap } from "node:util";
import { FizzboxError } from "../core/error.ts";

export const EXIT = { mismatch: 1, error: 2 };

/**
 * A refusal by Fizzbox or by the system as one line that starts with `context`.
 * Anything else is a bug, and is thrown on with its stack.
 */
export function toUserError(error: unknown, context: string): FizzboxError {
  if (error instanceof FizzboxError) {
    return new FizzboxError(`${context}: ${error.message}`, "", error.problems);
  }
  const { errno = 0 } = error as NodeJS.ErrnoException;
  const [, cause] = getSystemErrorMap().get(errno) ?? [];
  if (cause === undefined) throw error;
  return new FizzboxError(`${context}: ${cause}`);
}

/** The refusal of a flag that has been given without what it goes with. */
export function onlyWith(flag: string, others: string): FizzboxError {
  return new FizzboxError(`works only with ${others}`, flag, { code: "ignored" });
}

/** Does the work, and names `context` in any refusal. */
export async function withContext<Result>(
  context: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw toUserError(error, context);
  }
}
