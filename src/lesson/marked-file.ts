import { FizzboxError } from "../core/error.ts";
import { decodeText } from "../run/decode-text.ts";

/** The JSON of a file that has its version under the key `mark`, or undefined if it has no such key. */
export function parseMarked(
  bytes: Uint8Array,
  mark: string,
  version: number,
  name: string,
): Record<string, unknown> | undefined {
  const text = decodeText(bytes);
  if (!text?.includes(`"${mark}"`)) return undefined;
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw damaged(name, "it is cut off, or its text has been changed");
  }
  if (!Object.hasOwn(Object(file), mark)) return undefined;
  if (file[mark] > version) {
    throw new FizzboxError(`a newer Fizzbox made this ${name}`, "", { code: "limit" });
  }
  return file;
}

export function damaged(name: string, cause: string): FizzboxError {
  return new FizzboxError(`the ${name} is damaged: ${cause}`, "", { code: "unreadable" });
}
