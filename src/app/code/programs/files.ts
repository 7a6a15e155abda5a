/** A program's file is its text, so any editor can open it. A last line may say what runs it. */
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { FizzboxError } from "../../../core/error.ts";
import { TOO_LONG } from "../../../sandbox/fault.ts";
import { EXERCISE_NAMES, type ExerciseName } from "../../../sandbox/protocol.ts";
import { decodeText } from "../../../run/decode-text.ts";
import { STEPS } from "../../../sandbox/ball-box/steps.ts";
import { MOST_CHARACTERS } from "../../../sandbox/limits.ts";
import { download } from "../../ui/download.ts";
import { programOf, type Program, type Source } from "./program.ts";
import { noteSavedAsFile } from "./stored.ts";

export const EXTENSIONS = ".js,.mjs,.ts,.mts,.txt";
const EXTENSION = /(\.(m?[jt]s|txt))+$/i;
const MOST_BYTES_A_CHARACTER = 3;
const LABEL = new RegExp(
  `\\n[ \\t]*// Fizzbox exercise: (${EXERCISE_NAMES.join("|")})(, arcade)?[ \\t]*(\\n|$)`,
);

type Runner = Pick<Source, "exercise" | "arcade">;

export function saveProgram(program: Program): void {
  const file = `${program.name.trim() || "program"}.${hasTypes(program.text) ? "ts" : "js"}`;
  if (download(file, "application/octet-stream", fileOf(program))) noteSavedAsFile(program);
}

function fileOf({ text, exercise, arcade }: Source): string {
  const guess = guessRunner(text);
  if (guess?.exercise === exercise && !guess.arcade === !arcade) return text;
  return `${text}\n// Fizzbox exercise: ${exercise}${arcade ? ", arcade" : ""}\n`;
}

/** A text that shows no sign of its exercise is taken for the `present` one. */
export async function readProgramFile(file: File, present: ExerciseName): Promise<Program> {
  if (file.size > MOST_BYTES_A_CHARACTER * MOST_CHARACTERS) throw new FizzboxError(TOO_LONG);
  const whole = decodeText(new Uint8Array(await file.arrayBuffer()))?.replace(/\r\n?/g, "\n");
  if (whole === undefined || whole.includes("\0")) {
    throw new FizzboxError("it is not plain text, or is in another encoding; save it as UTF-8");
  }
  const [, exercise, arcade] = LABEL.exec(whole) ?? [];
  // Something may have been written below it since.
  const text = whole.replace(LABEL, (line, ...rest) =>
    rest[3] + line.length < whole.length ? "\n" : "",
  );
  const runner = exercise ? { exercise, arcade: arcade ? true : undefined } : guessRunner(text);
  return programOf({ exercise: present, ...runner, name: file.name.replace(EXTENSION, ""), text });
}

function guessRunner(text: string): Runner | undefined {
  const defines = (name: string): boolean =>
    new RegExp(`^(export )?(function|const|let|var) ${name}\\b`, "m").test(text);
  if (/^[^/\n]*\bfrom ["']fizzbox["']/m.test(text)) return { exercise: "engine" };
  if (/^[^/\n]*\bbigBang\s*[(<]/m.test(text)) return { exercise: "game" };
  if (defines("bot")) {
    return {
      exercise: "bot",
      arcade: /\bstate\.(lives|wave|tank|steam)\b/.test(text) || undefined,
    };
  }
  return STEPS.some(({ name }) => defines(name)) ? { exercise: "ball-box" } : undefined;
}

function hasTypes(text: string): boolean {
  const has = (language: typeof javascriptLanguage, name: RegExp): boolean => {
    const cursor = language.parser.parse(text).cursor();
    while (cursor.next()) if (name.test(cursor.name)) return true;
    return false;
  };
  // TypeScript alone would find a type in `[x < r, x > (w - r)]`.
  const isPlain = !has(javascriptLanguage, /^(⚠|Type|Enum)/);
  return !isPlain && has(typescriptLanguage, /^(Type|Enum)/);
}
