/** Places and ways in a box whose edges may wrap. The kernel has its own, for vectors. */
import type { Point, Size } from "../../../core/scene.ts";

export interface Space extends Size {
  readonly wraps?: boolean;
}

export function spaceOf({ width, height, edges }: Size & { edges?: string }): Space {
  return { width, height, wraps: edges === "wrap" };
}

/** How near an edge a ball's centre may be. */
export function marginIn({ wraps }: Space, radius: number): number {
  return wraps ? 0 : radius;
}

/** From one place to another, or to its nearest image. */
export function wayBetween(space: Space, from: Point, to: Point): [x: number, y: number] {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (!space.wraps) return [x, y];
  const { width, height } = space;
  return [x - width * Math.round(x / width), y - height * Math.round(y / height)];
}

/** Whether that way leads through an edge. */
export function crossesEdge(space: Space, from: Point, to: Point): boolean {
  const [x, y] = wayBetween(space, from, to);
  return x !== to.x - from.x || y !== to.y - from.y;
}

/** The place itself, and then those of its images that are within `reach` of the box. */
export function imagesOf(space: Space, place: Point, reach: number): Point[] {
  if (!space.wraps) return [place];
  const ys = imagesAlong(place.y, reach, space.height);
  return imagesAlong(place.x, reach, space.width).flatMap((x) => ys.map((y) => ({ x, y })));
}

function imagesAlong(position: number, reach: number, side: number): number[] {
  const images = [position];
  if (position < reach) images.push(position + side);
  if (position > side - reach) images.push(position - side);
  return images;
}
