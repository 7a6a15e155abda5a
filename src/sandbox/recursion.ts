/** Finds the functions that may call themselves, so that `instrument.ts` can let them go deep. */
import type { AnyNode, CallExpression, Function as FunctionNode } from "acorn";
import { namesOf, nodesIn, runsApart } from "./parse.ts";

type Written = FunctionNode & AnyNode;

/**
 * For each such function, the calls in it that may lead back to it. It goes by names alone, so it
 * may find too many, which costs only a little speed.
 */
export function findRecursion(nodes: AnyNode[]): Map<AnyNode, Set<AnyNode>> {
  const chainEnds = new Set(
    nodes.map((node) => node.type === "ChainExpression" && node.expression),
  );
  // A circle with any other link is left out whole, as it would only take more of the stack.
  const functions = nodes.flatMap(namedFunction).flatMap(({ name, written }) => {
    const inside = runsApart(written.body) ? [] : nodesIn(written.body, runsApart);
    const calls = inside
      .filter((node) => node.type === "CallExpression")
      .filter((call) => canLift(call, chainEnds.has(call)));
    return canMove(written, inside) ? { name, written, calls } : [];
  });
  const callers = new Map<string | undefined, Set<string>>();
  for (const { name, calls } of functions) {
    for (const callee of calls.map(calleeOf)) {
      callers.set(callee, (callers.get(callee) ?? new Set()).add(name));
    }
  }

  const found = new Map<AnyNode, Set<AnyNode>>();
  for (const { name, written, calls } of functions) {
    const leadingHere = new Set<string | undefined>([name]);
    for (const each of leadingHere) callers.get(each)?.forEach((one) => leadingHere.add(one));
    const back = calls.filter((call) => leadingHere.has(calleeOf(call)));
    if (back.length === 0) continue;
    found.set(written, new Set([...(found.get(written) ?? []), ...back]));
  }
  return found;
}

function namedFunction(node: AnyNode): { name: string; written: Written }[] {
  const [key, value] =
    node.type === "FunctionDeclaration" || node.type === "FunctionExpression"
      ? [node.id, node]
      : node.type === "VariableDeclarator"
        ? [node.id, node.init]
        : node.type === "AssignmentExpression"
          ? [node.left, node.right]
          : "key" in node
            ? [node.key, node.value]
            : [];
  const name = key && lastNameOf(key);
  return name && value && /Function/.test(value.type) ? [{ name, written: value as Written }] : [];
}

function calleeOf({ callee }: CallExpression): string | undefined {
  return lastNameOf(callee);
}

/** Of `list.rest.sum`, it is `sum`. */
export function lastNameOf(node: AnyNode): string | undefined {
  if (node.type === "MemberExpression") {
    return node.computed ? undefined : lastNameOf(node.property);
  }
  return node.type === "Identifier" || node.type === "PrivateIdentifier" ? node.name : undefined;
}

/** A call in the middle of a `?.` chain cannot be lifted out of it. */
function canLift({ callee, optional }: CallExpression, endsChain: boolean): boolean {
  if (optional || callee.type !== "MemberExpression") return !optional;
  const isOptional = (node: AnyNode): boolean => "optional" in node && node.optional;
  return (endsChain || !callee.optional) && !nodesIn(callee.object).some(isOptional);
}

/** True if the body would mean the same in a `try` block, and in a generator inside the function. */
function canMove({ async, generator, params, body }: Written, inside: AnyNode[]): boolean {
  const isBound = (node: AnyNode): boolean =>
    /^(Super|MetaProperty)$/.test(node.type) || lastNameOf(node) === "arguments";
  const isCall = ({ type }: AnyNode): boolean => type === "CallExpression";
  const vars = inside.filter((node) => node.type === "VariableDeclaration" && node.kind === "var");
  const hoisted = [
    ...[...params, ...inside.filter(({ type }) => type === "FunctionDeclaration")].flatMap(namesOf),
    ...new Set(vars.flatMap(namesOf)),
  ];
  return (
    !async &&
    !generator &&
    !nodesIn(body).some(isBound) &&
    !params.some((each) => nodesIn(each).some(isCall)) &&
    new Set(hoisted).size === hoisted.length
  );
}
