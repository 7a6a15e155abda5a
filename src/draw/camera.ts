import type { Point, Scene, Size } from "../core/scene.ts";

/** How scene units become pixels: `pixel = origin + unit × scale`, with y flipped if it points up. */
export interface Camera {
  scale: number;
  originX: number;
  originY: number;
  ySign: 1 | -1;
}

/** A close-up: how many times larger, and what is in the middle, as shares of the field from its top left. */
export interface Zoom extends Point {
  factor: number;
}

export const WHOLE_FIELD: Zoom = { factor: 1, x: 0.5, y: 0.5 };

/** Fits the scene into the middle of a surface, keeping its shape. */
export function cameraFor(
  scene: Pick<Scene, "width" | "height" | "yAxis">,
  surface: Size,
  zoom = WHOLE_FIELD,
): Camera {
  const scale = Math.min(surface.width / scene.width, surface.height / scene.height) * zoom.factor;
  const top = surface.height / 2 - zoom.y * scene.height * scale;
  const up = scene.yAxis === "up";
  return {
    scale,
    originX: surface.width / 2 - zoom.x * scene.width * scale,
    originY: up ? top + scene.height * scale : top,
    ySign: up ? -1 : 1,
  };
}

export function toPixels({ scale, originX, originY, ySign }: Camera, { x, y }: Point): Point {
  return { x: originX + x * scale, y: originY + y * scale * ySign };
}

export function toScene({ scale, originX, originY, ySign }: Camera, { x, y }: Point): Point {
  return { x: (x - originX) / scale, y: ((y - originY) / scale) * ySign };
}
