/**
 * Rewrites a program for the interpreter, and keeps its meaning. By itself QuickJS blames a line
 * near the right one, says "not a function" without the name, and goes only some 700 calls deep.
 */
import type { AnyNode, ArrayPattern, CallExpression, Function, NewExpression } from "acorn";
import { partitionPoint } from "../run/binary-search.ts";
import { DEEP_MARK, PLAIN_DEPTH } from "./guest/depth.ts";
import { childrenOf, namesOf, nodesIn, runsApart, type Parsed } from "./parse.ts";
import { findRecursion, lastNameOf } from "./recursion.ts";

/** What a line of the rewritten text stands for. */
export interface Place {
  line: number;
  /** If all that the line holds is the moment of a call: what is called, as that is written. */
  callee?: string;
}

export const CHECKS = ["checkExpect", "checkWithin"];
const LONGEST_CALLEE = 40;
/** A recursive function is written twice, and so one inside it four times. */
const MOST_NESTED = 3;

/** The text that it writes needs `__runtime` and `__check` around it. `__depth` is a global. */
export class Instrumenter {
  code = "";
  /** One for each line of the code. */
  readonly places: Place[] = [{ line: 1 }];
  /** The calls of `checkExpect` and `checkWithin`, in the order of the text. */
  readonly checks: CallExpression[];

  private readonly source: string;
  private readonly lineEnds: number[];
  private readonly constants: Set<string>;
  private readonly recursion: Map<AnyNode, Set<AnyNode>>;
  /** While a function's deep form is being written, the calls that it hands over. */
  private handedOver?: Set<AnyNode>;
  private nested = 0;

  constructor({ code, tree }: Parsed) {
    const nodes = nodesIn(tree);
    this.source = code;
    this.lineEnds = Array.from(code.matchAll(/\n/g), ({ index }) => index);
    this.constants = new Set(nodes.filter(isConstant).flatMap(namesOf));
    this.recursion = findRecursion(nodes);
    // A program may have a function of its own by one of these names.
    const own = nodes.filter(({ type }) => /^(Function|Variable)Declaration/.test(type));
    const taken = new Set(own.flatMap(namesOf));
    const names = CHECKS.filter((name) => !taken.has(name));
    this.checks = nodes
      .filter((node) => node.type === "CallExpression")
      .filter(({ callee }) => callee.type === "Identifier" && names.includes(callee.name))
      .sort((a, b) => a.start - b.start);
  }

  lineAt(offset: number): number {
    return 1 + partitionPoint(this.lineEnds, (end) => end < offset);
  }

  /** On one line. */
  textOf({ start, end }: AnyNode): string {
    return this.source.slice(start, end).replace(/\s+/g, " ");
  }

  /** Takes a text with no line break. */
  add(text: string): void {
    this.code += text;
  }

  statement(node: AnyNode): void {
    this.newLine(node.start);
    // QuickJS notes the line of an expression, but not of a pattern. A loop needs one that does work.
    this.add(/^(While|DoWhile|For|Labeled)/.test(node.type) ? ";__depth;" : ";0;");
    this.write(node);
  }

  private write(node: AnyNode, parent?: AnyNode): void {
    const backCalls = this.recursion.get(node);
    if (backCalls && this.nested < MOST_NESTED) this.recursive(node as Function, backCalls);
    else if (node.type === "CallExpression" && this.checks.includes(node)) this.check(node);
    else if (node.type === "CallExpression" && this.handedOver?.has(node)) this.handOver(node);
    else if (node.type === "CallExpression" || node.type === "NewExpression") this.call(node);
    else if (node.type === "ArrayPattern" && node.elements.at(-1)?.type === "RestElement") {
      this.firstAndRest(node);
    } else if (this.mayChangeConstant(node, parent) || assignsToList(node)) {
      // Without the branch, what follows a sure error is dead code, and lends it the wrong line.
      this.add(" 1 && (");
      this.span(node, node.start, node.end);
      this.add(")");
    } else this.span(node, node.start, node.end);
  }

  /** A part of a node's text, with each child in it rewritten. */
  private span(node: AnyNode, from: number, to: number): void {
    const isList = /^(BlockStatement|StaticBlock|SwitchCase)$/.test(node.type);
    for (const child of childrenOf(node)) {
      if (child.start < from || child.end > to) continue;
      this.copy(from, child.start);
      if (isList && /Statement|Declaration/.test(child.type)) this.statement(child);
      else this.write(child, node);
      from = child.end;
    }
    this.copy(from, to);
  }

  /** QuickJS puts a failed call where the last name before it was, so that gets a line to itself. */
  private call(node: CallExpression | NewExpression, from = node.start): void {
    const { callee } = node;
    const written = this.textOf(callee);
    const name = (written.length > LONGEST_CALLEE && lastNameOf(callee)) || written;
    const last = node.arguments.at(-1);
    if (!last) {
      this.span(node, from, callee.end);
      this.newLine(callee.end, name);
      this.copy(callee.end, node.end);
      return this.newLine(node.end);
    }
    const value = last.type === "SpreadElement" ? last.argument : last;
    this.span(node, from, last.start);
    this.add(`${value === last ? "" : "..."}1 ?`);
    this.newLine(value.start);
    this.write(value, node);
    this.add(" :");
    this.newLine(callee.end, name);
    this.add("__depth");
    this.newLine(last.end);
    this.copy(last.end, node.end);
  }

  /** Its arguments wait, so that one that throws fails only the example, or is tried again later. */
  private check(node: CallExpression): void {
    const mustBeNow = nodesIn(node, runsApart).some(({ type }) => /^(Await|Yield)/.test(type));
    const { handedOver } = this;
    this.handedOver = undefined;
    this.add(`__check(${this.checks.indexOf(node)}, ${mustBeNow ? "" : "() => "}[`);
    for (const argument of node.arguments) {
      this.newLine(argument.start);
      this.write(argument, node);
      this.add(",");
    }
    this.add("])");
    this.newLine(node.end);
    this.handedOver = handedOver;
  }

  /** The body twice: as it is, and as a generator that `guest/depth.ts` runs once calls lie deep. */
  private recursive(node: Function, backCalls: Set<AnyNode>): void {
    const { body } = node;
    const { handedOver } = this;
    const usesThis = nodesIn(body).some(({ type }) => type === "ThisExpression");
    const writeBody = (calls?: Set<AnyNode>): void => {
      this.handedOver = calls;
      this.newLine(body.start);
      if (body.type !== "BlockStatement") this.add("return (");
      this.write(body);
      if (body.type !== "BlockStatement") this.add(")");
    };
    this.nested++;
    this.span(node as AnyNode, node.start, body.start);
    this.add(`{ if (__depth > ${PLAIN_DEPTH}) return __runtime.dive(function* () { let __self;`);
    writeBody(backCalls);
    this.add(`}${usesThis ? ", this" : ""}); __depth++; try {`);
    writeBody();
    this.add(`} finally { __depth--; } ${DEEP_MARK}`);
    this.nested--;
    this.handedOver = handedOver;
  }

  private handOver(node: CallExpression): void {
    const { callee } = node;
    this.add(" __runtime.same(yield __runtime.deferred(");
    if (callee.type === "MemberExpression") {
      this.add("(__self = ");
      this.write(callee.object, callee);
      this.add(")");
      this.copy(callee.object.end, callee.end);
      this.add(`, __self)${callee.optional ? "?." : ""}`);
    } else this.add(`${this.textOf(callee)})`);
    this.call(node, callee.end);
    this.add(")");
  }

  /** `[first, ...rest]` becomes `{ [split]: [first, rest] }`, which copies a long list far faster. */
  private firstAndRest(node: ArrayPattern): void {
    const rest = node.elements.at(-1) as AnyNode;
    this.add(`{ [__runtime.splitAfter(${node.elements.length - 1})]: `);
    this.span(node, node.start, rest.start);
    this.span(rest, rest.start + "...".length, rest.end);
    this.copy(rest.end, node.end);
    this.add("}");
  }

  private mayChangeConstant(node: AnyNode, parent?: AnyNode): boolean {
    const standsAlone = /^(ExpressionStatement|ForStatement|Arrow)/.test(parent?.type ?? "");
    const target =
      node.type === "AssignmentExpression"
        ? node.left
        : node.type === "UpdateExpression" && standsAlone
          ? node.argument
          : undefined;
    return namesOf(target).some((name) => this.constants.has(name));
  }

  private copy(from: number, to: number): void {
    this.code += this.source.slice(from, to);
    const last = this.lineAt(to);
    for (let line = this.lineAt(from) + 1; line <= last; line++) this.places.push({ line });
  }

  private newLine(offset: number, callee?: string): void {
    this.code += "\n";
    this.places.push({ line: this.lineAt(offset), callee });
  }
}

function isConstant(node: AnyNode): boolean {
  return (
    node.type === "ImportDeclaration" ||
    (node.type === "VariableDeclaration" && node.kind === "const")
  );
}

/** Its pattern may be rewritten to start with a brace, which would be read as a block. */
function assignsToList(node: AnyNode): boolean {
  return node.type === "AssignmentExpression" && node.left.type === "ArrayPattern";
}
