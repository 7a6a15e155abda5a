/** Paints a scene onto a 2D canvas context, in a browser or in Node. */
import type {
  CaptionShape,
  GlowShape,
  LabelShape,
  PathShape,
  Scene,
  Shape,
  Size,
} from "../core/scene.ts";
import { cameraFor, toPixels, type Camera, type Zoom } from "./camera.ts";
import { paintCircles } from "./circles.ts";

type Context = CanvasRenderingContext2D;

const FONT = 'Inter, system-ui, "Segoe UI", "Helvetica Neue", Arial, "DejaVu Sans", sans-serif';

/** A dot is a dash that is all round caps. Some painters skip one of no length at all. */
const DOT_LENGTH = 0.01;

interface PaintOptions {
  zoom?: Zoom;
  /** Canvas pixels to a CSS pixel, which strokes are measured in. */
  pixelRatio?: number;
}

/** Paints over the whole of the context's canvas. */
export function paintScene(
  context: Context,
  scene: Scene,
  { zoom, pixelRatio = 1 }: PaintOptions = {},
): void {
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  context.fillStyle = scene.background;
  context.fillRect(0, 0, width, height);
  const camera = cameraFor(scene, { width, height }, zoom);
  for (const shape of scene.shapes) paintShape(context, shape, camera, pixelRatio);
}

function paintShape(context: Context, shape: Shape, camera: Camera, pixelRatio: number): void {
  switch (shape.kind) {
    case "circles":
      return paintCircles(context, shape, camera);
    case "caption":
      return paintCaption(context, shape, context.canvas);
    case "glow":
      return paintGlow(context, shape, camera);
    case "label":
      return paintLabel(context, shape, camera);
    case "disc": {
      const { x, y } = toPixels(camera, shape);
      context.beginPath();
      context.arc(x, y, shape.radius * camera.scale, 0, 2 * Math.PI);
      return ink(context, shape, camera, pixelRatio);
    }
    case "lines":
      context.beginPath();
      for (let at = 0; at < shape.ends.length; at += 2) {
        const { x, y } = toPixels(camera, { x: shape.ends[at], y: shape.ends[at + 1] });
        context[at % 4 ? "lineTo" : "moveTo"](x, y);
      }
      return ink(context, shape, camera, pixelRatio);
    case "path":
      context.beginPath();
      for (const point of shape.points) {
        const { x, y } = toPixels(camera, point);
        context.lineTo(x, y);
      }
      if (shape.fill) context.closePath();
      return ink(context, shape, camera, pixelRatio);
  }
}

function ink(
  context: Context,
  { fill, stroke, opacity = 1 }: Pick<PathShape, "fill" | "stroke" | "opacity">,
  { scale }: Camera,
  pixelRatio: number,
): void {
  context.globalAlpha = opacity;
  if (stroke) {
    const { pixels, units = 0, dots } = stroke;
    // The fill covers the inner half of the line, so that the shape keeps its full size.
    context.lineWidth = Math.max(pixels * pixelRatio, units * scale) * (fill ? 2 : 1);
    context.lineJoin = context.lineCap = "round";
    context.strokeStyle = stroke.color;
    if (dots) {
      context.setLineDash([DOT_LENGTH, dots.spacing * pixelRatio - DOT_LENGTH]);
      context.lineDashOffset = -dots.start * pixelRatio;
    }
    context.stroke();
    if (dots) context.setLineDash([]);
  }
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  context.globalAlpha = 1;
}

function paintGlow(context: Context, glow: GlowShape, camera: Camera): void {
  const { x, y } = toPixels(camera, glow);
  const radius = glow.radius * camera.scale;
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, glow.color);
  light.addColorStop(0.5, `${glow.color}55`);
  light.addColorStop(1, `${glow.color}00`);
  context.fillStyle = light;
  context.globalAlpha = glow.opacity;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  context.globalAlpha = 1;
}

function paintLabel(context: Context, label: LabelShape, camera: Camera): void {
  const { x, y } = toPixels(camera, label);
  // Whole pixels, as each new size of a font is slow to set up.
  context.font = `bold ${Math.max(1, Math.round(label.size * camera.scale))}px ${FONT}`;
  context.textAlign = label.align ?? "center";
  context.textBaseline = "middle";
  context.fillStyle = label.color;
  context.globalAlpha = label.opacity ?? 1;
  context.fillText(label.text, x, y, context.canvas.width * 0.94);
  context.globalAlpha = 1;
}

function paintCaption(
  context: Context,
  { lines, color }: CaptionShape,
  { width, height }: Size,
): void {
  const size = Math.min(width / 24, height / 24);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = size / 3;
  context.strokeStyle = "#000000";
  context.fillStyle = color;
  lines.forEach((line, index) => {
    const y = height * 0.42 + size * (index === 0 ? -1.6 : 1.6 * index - 0.6);
    context.font = index === 0 ? `bold ${2.4 * size}px ${FONT}` : `${size}px ${FONT}`;
    // The dark edge keeps the text readable over whatever froze behind it.
    context.strokeText(line, width / 2, y, width * 0.94);
    context.fillText(line, width / 2, y, width * 0.94);
  });
}
