import type { Canvas } from "@napi-rs/canvas";
import { FizzboxError, spell } from "../../core/error.ts";
import type { Scene, Size } from "../../core/scene.ts";
import { paintScene } from "../../draw/canvas.ts";
import { printMessage } from "../output/terminal.ts";

export const DEFAULT_SIDE = 800;
export const MAX_SIDE = 4096;

/** Paints a scene and returns the canvas. The first scene fixes the canvas's size. */
type Painter = (scene: Scene) => Canvas;

/** With no `width`, the field's longer side gets the default length. */
export async function setUpPainter(width?: number): Promise<Painter> {
  const { createCanvas } = await import("@napi-rs/canvas").catch(() => {
    throw new FizzboxError(
      "render needs the optional package @napi-rs/canvas; install Fizzbox again with --include=optional",
    );
  });
  let canvas: Canvas | undefined;
  let warned = false;
  return (scene) => {
    if (canvas === undefined) {
      const size = sizeFor(scene, width);
      canvas = createCanvas(size.width, size.height);
    }
    const context = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
    paintScene(context, scene, {
      pixelRatio: Math.max(canvas.width, canvas.height) / DEFAULT_SIDE,
    });
    if (!warned && hasCaption(scene) && !canDrawText(createCanvas(16, 16))) {
      warned = true;
      printMessage(
        "warning: the caption is left out, as this system has no font; install one, such as DejaVu Sans",
      );
    }
    return canvas;
  };
}

function hasCaption({ shapes }: Scene): boolean {
  return shapes.some(({ kind }) => kind === "caption" || kind === "label");
}

/** With no font, text draws nothing. The list of fonts is no guide: it leaves out the fallback. */
function canDrawText(blank: Canvas): boolean {
  blank.getContext("2d").fillText("M", 0, blank.height);
  return blank.data().some(Boolean);
}

/** The picture's size in pixels. */
export function sizeFor(field: Size, width?: number): Size {
  const scale = width ? width / field.width : DEFAULT_SIDE / Math.max(field.width, field.height);
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  const height = pixels(field.height);
  if (height <= MAX_SIDE) return { width: pixels(field.width), height };
  throw new FizzboxError(
    `makes this field ${spell(height)} pixels high, and the most is ${spell(MAX_SIDE)}`,
    "--width",
  );
}
