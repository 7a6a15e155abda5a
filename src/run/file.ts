import JSON5 from "json5";
import { FizzboxError, quote } from "../core/error.ts";
import type { SavedScenario } from "./format.ts";
import { readScenario } from "./scenario.ts";

export const MAX_FILE_BYTES = 128 * 1024 * 1024;

/** Refuses a file by its size, so that it need not be read first. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new FizzboxError("a scenario file may be at most 128 MB");
}

/** Reads the text or bytes of a scenario file: JSON5 in UTF-8. Throws a `FizzboxError` if it is bad. */
export function parseScenario(file: string | Uint8Array): SavedScenario {
  checkFileSize(file.length);
  const text = typeof file === "string" ? file : decode(file);
  // Text saved as UTF-16 with no byte-order mark passes for UTF-8, but is full of these.
  if (text.includes("\0")) throw notUtf8();
  if (text.trim() === "") {
    throw new FizzboxError('the file is empty; the least scenario is { game: "box" }');
  }
  const scenario = readScenario(parseJson5(text));
  checkNoKeyRepeats(text);
  return scenario;
}

function notUtf8(): FizzboxError {
  return new FizzboxError(
    "the file is not UTF-8 text; save it again with the encoding set to UTF-8",
  );
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8();
  }
}

function parseJson5(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    const { message, lineNumber, columnNumber } = error as SyntaxError & {
      lineNumber: number;
      columnNumber: number;
    };
    const cause = message.replace(/^JSON5: | at \d+:\d+$/g, "");
    throw new FizzboxError(`line ${lineNumber}, column ${columnNumber}: ${cause}`);
  }
}

const TOKENS =
  /\/\/.*|\/\*[^]*?\*\/|"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|[\w$]+|[{}:]/g;

/** The parser lets the last of two equal keys win without a word, which would hide a user's edit. */
function checkNoKeyRepeats(text: string): void {
  const open: Set<string>[] = [];
  let word = "";
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (token === ":") {
      const key = word.replace(/^["']|["']$/g, "");
      const keys = open[open.length - 1];
      if (keys.has(key)) {
        const line = text.slice(0, index).split("\n").length;
        throw new FizzboxError(`line ${line}: the key ${quote(key)} is given twice; keep one`);
      }
      keys.add(key);
    } else if (!token.startsWith("/")) word = token;
  }
}
