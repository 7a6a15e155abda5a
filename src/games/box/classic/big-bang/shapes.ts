/** What a game can draw, as plain data. Lengths are in pixels from the top left, and y points down. */
import { FizzboxError, quote } from "../../../../core/error.ts";
import { show } from "../../../../core/show.ts";
import { readColor } from "./colors.ts";

type Corner = readonly [x: number, y: number];

/** A circle, a rectangle, a line, a polygon or some text, in a CSS colour; or others, turned. */
export type Shape = Readonly<
  | { kind: "circle"; x: number; y: number; radius: number; color: string }
  | { kind: "rectangle"; x: number; y: number; width: number; height: number; color: string }
  | { kind: "line"; x1: number; y1: number; x2: number; y2: number; color: string }
  | { kind: "text"; x: number; y: number; text: string; size: number; color: string }
  | { kind: "polygon"; corners: readonly Corner[]; color: string }
  | { kind: "rotation"; x: number; y: number; degrees: number; shapes: readonly Shape[] }
>;

export type Circle = Extract<Shape, { kind: "circle" }>;

/** Shapes, back to front, on a white field of this size. */
export interface Picture {
  width: number;
  height: number;
  shapes: Shape[];
}

const MOST_SHAPES = 2000;
const MOST_CORNERS = 500;
const LONGEST_TEXT = 200;

const FIELDS = {
  circle: ["x", "y", "radius", "color"],
  rectangle: ["x", "y", "width", "height", "color"],
  line: ["x1", "y1", "x2", "y2", "color"],
  text: ["x", "y", "text", "size", "color"],
  polygon: ["color"],
  rotation: ["x", "y", "degrees"],
};
const WORDS = ["color", "text"];
const SIZES = ["radius", "width", "height", "size"];

/** A filled circle around (x, y). */
export function circle(x: number, y: number, radius: number, color = "black"): Shape {
  return readShape({ kind: "circle", x, y, radius, color });
}

/** A filled rectangle whose top left corner is (x, y). */
export function rectangle(
  x: number,
  y: number,
  width: number,
  height: number,
  color = "black",
): Shape {
  return readShape({ kind: "rectangle", x, y, width, height, color });
}

/** A thin line from (x1, y1) to (x2, y2). */
export function line(x1: number, y1: number, x2: number, y2: number, color = "black"): Shape {
  return readShape({ kind: "line", x1, y1, x2, y2, color });
}

/** Words or a number, centred on (x, y), in letters `size` pixels high. */
export function text(
  x: number,
  y: number,
  words: string | number,
  size = 24,
  color = "black",
): Shape {
  const written = typeof words === "number" ? String(words) : words;
  return readShape({ kind: "text", x, y, text: written, size, color });
}

/** A filled shape through its corners, such as `[[0, 0], [40, 0], [20, 30]]`. */
export function polygon(corners: readonly Corner[], color = "black"): Shape {
  return readShape({ kind: "polygon", corners, color });
}

/** An emoji as a sprite, centred on (x, y) and about `size` pixels across. */
export function emoji(x: number, y: number, symbol: string, size = 48): Shape {
  return text(x, y, symbol, size);
}

/** A shape or a list of them, turned clockwise about (x, y), or else about the middle of the first. */
export function rotate(
  shapes: Shape | readonly Shape[],
  degrees: number,
  x?: number,
  y?: number,
): Shape {
  const turned = readShapes([shapes]);
  const middle = middleOf(turned.at(0));
  return readShape({
    kind: "rotation",
    degrees,
    x: x ?? middle[0],
    y: y ?? middle[1],
    shapes: turned,
  });
}

function middleOf(shape: Shape | undefined): Corner {
  switch (shape?.kind) {
    case "rectangle":
      return [shape.x + shape.width / 2, shape.y + shape.height / 2];
    case "line":
      return [(shape.x1 + shape.x2) / 2, (shape.y1 + shape.y2) / 2];
    case "polygon": {
      const mean = (axis: number): number =>
        shape.corners.reduce((sum, corner) => sum + corner[axis], 0) / shape.corners.length;
      return [mean(0), mean(1)];
    }
    default:
      return [shape?.x ?? 0, shape?.y ?? 0];
  }
}

/** Checks what a game has drawn. Lists may lie inside the list. */
export function readShapes(drawn: unknown): Shape[] {
  const shapes = readList(drawn);
  checkCount(countOf(shapes));
  return shapes;
}

function readList(drawn: unknown): Shape[] {
  if (!Array.isArray(drawn)) throw wrong("a picture must be a list of shapes", drawn);
  const shapes = drawn.flat(Infinity);
  checkCount(shapes.length);
  return shapes.map(readShape);
}

function countOf(shapes: readonly Shape[]): number {
  return shapes.reduce((sum, each) => sum + ("shapes" in each ? countOf(each.shapes) : 1), 0);
}

function checkCount(count: number): void {
  if (count <= MOST_SHAPES) return;
  throw new FizzboxError(`a picture takes at most ${MOST_SHAPES} shapes, not ${count}`, "", {
    code: "limit",
    values: { max: MOST_SHAPES },
  });
}

/** A copy with the shape's own fields, and no others. */
function readShape(given: unknown): Shape {
  if (typeof given !== "object" || given === null) {
    throw wrong("a shape must be an object, as circle(…) gives", given);
  }
  const fields = given as Record<string, unknown>;
  const kind = fields.kind as Shape["kind"];
  if (typeof kind !== "string" || !Object.hasOwn(FIELDS, kind)) {
    throw wrong(`a shape's kind must be one of ${Object.keys(FIELDS).join(", ")}`, kind);
  }
  const shape: Record<string, unknown> = { kind };
  if (kind === "polygon") shape.corners = readCorners(fields.corners);
  for (const name of FIELDS[kind]) {
    const value = (shape[name] = fields[name]);
    const need = unmetNeed(name, value);
    if (need) throw wrong(`a ${kind}'s ${name} must be ${need}`, value);
  }
  if (kind === "rotation") shape.shapes = readList(fields.shapes);
  else shape.color = readColor(shape.color as string);
  return shape as Shape;
}

function readCorners(given: unknown): Corner[] {
  if (!Array.isArray(given) || given.length < 3 || given.length > MOST_CORNERS) {
    throw new FizzboxError(
      `a polygon needs a list of 3 to ${MOST_CORNERS} corners, such as [[0, 0], [40, 0], [20, 30]]`,
      "",
      { code: "type" },
    );
  }
  return Array.from(given, (corner) => {
    const [x, y] = Array.isArray(corner) ? corner : [corner?.x, corner?.y];
    if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
    throw new FizzboxError(`a polygon's corner must be two numbers, not ${show(corner)}`, "", {
      code: "type",
    });
  });
}

function wrong(rule: string, given: unknown): FizzboxError {
  return new FizzboxError(`${rule}, not ${quote(given)}`, "", { code: "type" });
}

function unmetNeed(field: string, value: unknown): string | undefined {
  if (WORDS.includes(field)) {
    if (typeof value !== "string") return "a string";
    return value.length > LONGEST_TEXT ? `at most ${LONGEST_TEXT} characters` : undefined;
  }
  if (!Number.isFinite(value)) return "a number";
  return SIZES.includes(field) && (value as number) < 0 ? "0 or more" : undefined;
}
