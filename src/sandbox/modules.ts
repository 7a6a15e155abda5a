/** All that can be imported inside the interpreter, as text. */
import type { AnyNode } from "acorn";
import COLOR_NAMES from "color-name?raw";
import LEVEN from "leven?raw";
import { CHECKS, Instrumenter, type Place } from "./instrument.ts";
import { INSIDE } from "./library.ts";
import { childrenOf, namesOf, parseProgram, stripTypes } from "./parse.ts";
import type { Example } from "./protocol.ts";

export const PROGRAM = "program";
export const EXAMPLES = "examples";
export const RUNTIME = "runtime.ts";
export const LIBRARY = "fizzbox/classic";
export const ENGINE = "fizzbox";

const LONGEST_SAYING = 120;
/** A program's own of these names would change what a test expects. */
const RELIED_ON = [
  "Math",
  "JSON",
  "Object",
  "Array",
  "Number",
  "String",
  "NaN",
  "Infinity",
  "undefined",
];
const PRELUDE = `import * as __runtime from "${RUNTIME}";`;

const SOURCES = import.meta.glob<string>(
  [
    "./guest/*.ts",
    "./limits.ts",
    "../core/{error,show}.ts",
    "../run/listeners.ts",
    "../schema/names.ts",
    "../games/box/classic/examples.ts",
    "../games/box/classic/big-bang/{colors,shapes,sounds,universe}.ts",
  ],
  { eager: true, query: "?raw", import: "default" },
);

/** No two of these files have the same name, so that is all that an import needs. */
export function moduleName(path: string): string {
  return path.startsWith(".") ? path.slice(path.lastIndexOf("/") + 1) : path;
}

export const OWN_MODULES = new Map([
  ["color-name", COLOR_NAMES],
  ["leven", LEVEN],
  ...Object.entries(SOURCES).map(([path, text]) => [moduleName(path), stripTypes(text)] as const),
]);

/** `outside` names the library's functions that stay outside, and are called through the wall. */
export function libraryModule(outside: string[]): string {
  return [
    `import { askHost } from "${RUNTIME}";`,
    ...Object.entries(INSIDE).map(([file, names]) => `export { ${names} } from "${file}";`),
    ...outside.map((each) => `export const ${each} = (...args) => askHost("${each}", ...args);`),
  ].join("\n");
}

export interface Module {
  code: string;
  places: Place[];
  examples: (Example & { hasTolerance: boolean })[];
  /** What it defines at its top level. */
  names: string[];
}

/** It hands the `wanted` functions to the runtime, and exports all its names for a teacher's examples. */
export function programModule(text: string, wanted: readonly string[]): Module {
  const parsed = parseProgram(text);
  const writer = new Instrumenter(parsed);
  const { body } = parsed.tree;
  const names = [...new Set(body.flatMap(namesOf))];
  // A test that needs the library imports it, since pupils may do that in other ways.
  const imported = body.filter(isImport).flatMap(namesOf);
  const own = names.filter((name) => !imported.includes(name));
  writer.add(PRELUDE);
  for (const statement of body) writer.statement(statement);
  writer.add(`;__runtime.adopt({ ${wanted.filter((name) => names.includes(name))} });`);
  writer.add(`export { ${own.map((name) => `${name} as __${name}`)} };`);
  return { code: writer.code, places: writer.places, examples: examplesOf(writer), names: own };
}

/**
 * A teacher's examples, as a generator that stops after each statement. They see the program's
 * names, but it does not see theirs, nor their `__check`, which comes as an argument.
 */
export function examplesModule(text: string, program: Module, skipped: number[]): Module {
  const parsed = parseProgram(text);
  const writer = new Instrumenter(parsed);
  const imports = parsed.tree.body.filter(isImport);
  const own = [...parsed.tree.body.flatMap(namesOf), ...CHECKS, ...RELIED_ON];
  const given = program.names.filter((name) => !own.includes(name) && !name.startsWith("__"));
  writer.add(
    `${PRELUDE} import { ${given.map((each) => `__${each} as ${each}`)} } from "${PROGRAM}";`,
  );
  writer.add("const Math = __runtime.UNTOUCHED_MATH;");
  for (const statement of imports) writer.statement(statement);
  writer.add(";export default async function* (__check) {");
  parsed.tree.body.forEach((statement, at) => {
    if (!isImport(statement) && !skipped.includes(at)) writer.statement(unexported(statement));
    writer.add(";yield;");
  });
  writer.add("}");
  return { code: writer.code, places: writer.places, examples: examplesOf(writer), names: [] };
}

export function examplesOf(writer: Instrumenter): Module["examples"] {
  return writer.checks.map((check) => {
    const [call = "…", ...rest] = check.arguments.slice(0, 3).map((argument) => {
      const text = writer.textOf(argument);
      return text.length > LONGEST_SAYING ? `${text.slice(0, LONGEST_SAYING)}…` : text;
    });
    return {
      says: `${call} → ${rest.join(" ± ") || "…"}`,
      line: writer.lineAt(check.start),
      hasTolerance: writer.textOf(check.callee) === "checkWithin",
    };
  });
}

function isImport({ type }: AnyNode): boolean {
  return type === "ImportDeclaration";
}

function unexported(statement: AnyNode): AnyNode {
  return (statement.type.startsWith("Export") && childrenOf(statement).at(0)) || statement;
}
