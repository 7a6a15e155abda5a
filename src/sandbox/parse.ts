/** Reads a program's text into a syntax tree, and has the few ways to go through one. */
import { parse, type AnyNode, type Pattern, type Program } from "acorn";
import { transform } from "sucrase";
import { quote } from "../core/error.ts";
import { ProgramError } from "./fault.ts";

export interface Parsed {
  /** JavaScript, with every statement on the line that it was written on. */
  code: string;
  tree: Program;
}

type Slip = Error & { pos?: number };

/** `Array<number>(5)` could be two comparisons, but nobody means it so. */
const TYPE_ARGUMENT = /\bnew [\w.]+<|\w<(number|string|boolean|any|unknown|[A-Z]\w*)(\[\])*>+\(/;

/** JavaScript comes first, since TypeScript would take `[x < r, x > (w - r)]` for a call. */
export function parseProgram(text: string): Parsed {
  const plain = parsed(text);
  if ("tree" in plain && !TYPE_ARGUMENT.test(text)) return plain;
  let code;
  try {
    code = stripTypes(text);
  } catch (error) {
    if ("tree" in plain) return plain;
    // The reading that got further is the one that was meant.
    throw syntaxError(
      text,
      ((error as Slip).pos ?? 0) > (plain.pos ?? 0) ? (error as Slip) : plain,
    );
  }
  const typed = parsed(code);
  if ("tree" in typed) return typed;
  throw syntaxError(code, typed);
}

export function stripTypes(text: string): string {
  return transform(text, { transforms: ["typescript"], disableESTransforms: true }).code;
}

function parsed(code: string): Parsed | Slip {
  try {
    const tree = parse(code, { ecmaVersion: "latest", sourceType: "module", preserveParens: true });
    return { code, tree };
  } catch (error) {
    return error as Slip;
  }
}

function syntaxError(code: string, { message, pos = 0 }: Slip): ProgramError {
  const written = code.trimEnd();
  const line = written.slice(0, pos).split("\n").length;
  const cause =
    pos >= written.length
      ? "The program ends too soon. Is a bracket left open, here or further up?"
      : message
          .replace(/ \(\d+:\d+\)$/, "")
          .replace(/^Unexpected token/, (words) => `${words} ${quote(tokenAt(code, pos))}`);
  return new ProgramError(`SyntaxError: ${cause}`, line);
}

function tokenAt(code: string, pos: number): string | undefined {
  return /[\w$]+|\S/u.exec(code.slice(pos))?.[0];
}

/** In the order of the text. In `{ a = 1 }` two start together, and the outer comes first. */
export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((part): part is AnyNode => typeof part?.type === "string")
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The node and all that is in it, but not the insides of those further in that `isClosed`. */
export function nodesIn(root: AnyNode, isClosed?: (node: AnyNode) => boolean): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    if (node === root || !isClosed?.(node)) for (const child of childrenOf(node)) nodes.push(child);
  }
  return nodes;
}

/** True if what is inside runs at some other time than what is around. */
export function runsApart({ type }: AnyNode): boolean {
  return /Function|^Class/.test(type);
}

/** The names that a declaration, an import or a pattern brings in. */
export function namesOf(node: AnyNode | Pattern | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesOf(id));
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return namesOf(node.id);
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return node.declaration?.type === "Identifier" ? [] : namesOf(node.declaration);
    case "ImportDeclaration":
      return node.specifiers.map(({ local }) => local.name);
    case "ArrayPattern":
      return node.elements.flatMap(namesOf);
    case "ObjectPattern":
      return node.properties.flatMap((each) => namesOf("value" in each ? each.value : each));
    case "AssignmentPattern":
      return namesOf(node.left);
    case "RestElement":
      return namesOf(node.argument);
    default:
      return [];
  }
}
