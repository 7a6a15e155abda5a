import { noSuchColor } from "./colors.ts";
import type { Shape, Picture } from "./shapes.ts";

const LINE_WIDTH = 2;
/** Any rare colour. A canvas ignores one that it cannot read, and so keeps this. */
const UNSET = "#010203";

/**
 * Fills the canvas with the picture, at `scale` canvas pixels to one of the picture's. False if it
 * gave up, because `hasTime` said no before the last shape.
 */
export function paintPicture(
  canvas: HTMLCanvasElement,
  picture: Picture,
  scale: number,
  hasTime = (): boolean => true,
): boolean {
  for (const side of ["width", "height"] as const) {
    const pixels = Math.ceil(picture[side] * scale);
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.resetTransform();
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.lineWidth = LINE_WIDTH;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return paintShapes(pen, picture.shapes, hasTime);
}

function paintShapes(
  pen: CanvasRenderingContext2D,
  shapes: readonly Shape[],
  hasTime: () => boolean,
): boolean {
  return shapes.every((shape) => {
    if (!hasTime()) return false;
    if (shape.kind !== "rotation") {
      paintShape(pen, shape);
      return true;
    }
    const unturned = pen.getTransform();
    pen.translate(shape.x, shape.y);
    pen.rotate((shape.degrees * Math.PI) / 180);
    pen.translate(-shape.x, -shape.y);
    const isWhole = paintShapes(pen, shape.shapes, hasTime);
    pen.setTransform(unturned);
    return isWhole;
  });
}

function paintShape(pen: CanvasRenderingContext2D, shape: Extract<Shape, { color: string }>): void {
  const { color } = shape;
  pen.fillStyle = UNSET;
  pen.fillStyle = color;
  if (pen.fillStyle === UNSET && !CSS.supports("color", color)) throw noSuchColor(color);
  pen.beginPath();
  switch (shape.kind) {
    case "circle":
      pen.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
      return pen.fill();
    case "rectangle":
      return pen.fillRect(shape.x, shape.y, shape.width, shape.height);
    case "line":
      pen.strokeStyle = pen.fillStyle;
      pen.moveTo(shape.x1, shape.y1);
      pen.lineTo(shape.x2, shape.y2);
      return pen.stroke();
    case "polygon":
      for (const [x, y] of shape.corners) pen.lineTo(x, y);
      return pen.fill();
    case "text":
      pen.font = `${shape.size}px system-ui, sans-serif`;
      return pen.fillText(shape.text, shape.x, shape.y);
  }
}
