/** Works out which of a teacher's examples are lost with each statement, should it throw or never end. */
import type { AnyNode } from "acorn";
import { Instrumenter } from "./instrument.ts";
import { examplesOf } from "./modules.ts";
import { namesOf, nodesIn, parseProgram, runsApart } from "./parse.ts";
import type { Outline } from "./protocol.ts";

interface Statement {
  declares: string[];
  /** The text's own variables that it names, also by way of its helpers. */
  uses: string[];
  /** The examples in it, and in the helpers that it calls. */
  reaches: number[];
}

export function outlineOf(text: string): Outline {
  const parsed = parseProgram(text);
  const writer = new Instrumenter(parsed);
  const { body } = parsed.tree;
  const checksIn = (node: AnyNode): number[] =>
    writer.checks.flatMap(({ start }, at) => (start >= node.start && start < node.end ? at : []));
  const declarations = new Map(
    body.flatMap((each) => namesOf(each).map((name) => [name, each] as const)),
  );

  const statements = body.map((statement): Statement => {
    const [reached, uses] = [new Set<AnyNode>([statement]), new Set<string>()];
    for (const each of reached) {
      for (const node of nodesIn(each)) {
        const declaration = node.type === "Identifier" && declarations.get(node.name);
        if (declaration && isHelper(declaration)) reached.add(declaration);
        else if (declaration) uses.add(node.name);
      }
    }
    const reaches = isHelper(statement) ? [] : [...reached].flatMap(checksIn);
    return { declares: namesOf(statement), uses: [...uses], reaches };
  });

  const repeats = ({ type }: AnyNode): boolean => /Function|^(For|While|DoWhile)/.test(type);
  return {
    examples: examplesOf(writer).map(({ says, line }) => ({ says, line })),
    statements: statements.map((each, at) => ({
      reaches: each.reaches,
      prepares: preparedBy(each, statements.slice(at + 1)),
    })),
    repeated: nodesIn(parsed.tree, repeats).filter(repeats).flatMap(checksIn),
  };
}

function isHelper(node: AnyNode): boolean {
  if (node.type !== "VariableDeclaration") {
    return runsApart(node) || node.type === "ImportDeclaration";
  }
  return node.declarations.every(({ init }) => init && runsApart(init));
}

/** The examples in `later` that mean nothing if `statement` has not been carried out. */
function preparedBy(statement: Statement, later: Statement[]): number[] {
  const spoiled = new Set(changedBy(statement));
  const prepared = later.flatMap((each) => {
    if (!each.uses.some((name) => spoiled.has(name))) return [];
    for (const name of changedBy(each)) spoiled.add(name);
    return each.reaches;
  });
  // The next example may look at what a call did to its argument, or to the program's own variables.
  const next = later.find(({ reaches }) => reaches.length > 0);
  const isLookedAt =
    statement.reaches.length === 0 &&
    (statement.declares.length === 0 || next?.uses.some((name) => statement.uses.includes(name)));
  return isLookedAt && next ? [...prepared, ...next.reaches] : prepared;
}

/** One that neither declares nor checks anything is there for what it does to the variables in it. */
function changedBy({ declares, uses, reaches }: Statement): string[] {
  return declares.length === 0 && reaches.length === 0 ? uses : declares;
}
