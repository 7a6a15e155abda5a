/**
 * A GIF's colours come from the scene, not from its pixels. So the games' colours stay exact, none
 * shimmers from frame to frame, and there are few, which keeps the file small.
 */
import gifenc from "gifenc";
import type { Scene, Shape } from "../../core/scene.ts";
import { channelsOf } from "../../draw/swarm.ts";

/** Each ink comes at these strengths over the background, for smooth edges. */
const STRENGTHS = [1, 0.75, 0.5, 0.25];

/** Red, green and blue, each from 0 to 255. */
type Rgb = number[];

export function paletteFor(scene: Scene): Rgb[] {
  const paper = channelsOf(scene.background);
  const inks = [...new Set(scene.shapes.flatMap(inksOf))].map(channelsOf);
  const tint = (ink: Rgb, strength: number): Rgb =>
    ink.map((value, channel) => Math.round(value * strength + paper[channel] * (1 - strength)));
  return [paper, ...inks.flatMap((ink) => STRENGTHS.map((strength) => tint(ink, strength)))];
}

/** For each RGBA pixel, the index of the nearest colour in the palette. */
export function toIndices(rgba: Uint8Array, palette: Rgb[]): Uint8Array {
  const indices = new Uint8Array(rgba.length / 4);
  const nearest = new Map<number, number>();
  let color = -1;
  let index = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    const next = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
    // Most pixels are the same as the one before.
    if (next !== color) {
      color = next;
      index =
        nearest.get(color) ?? gifenc.nearestColorIndex(palette, [...rgba.subarray(at, at + 3)]);
      nearest.set(color, index);
    }
    indices[at >> 2] = index;
  }
  return indices;
}

function inksOf(shape: Shape): string[] {
  switch (shape.kind) {
    case "circles": {
      const { palette, color, count } = shape.circles;
      return palette.filter((_, index) => color.subarray(0, count).includes(index));
    }
    case "caption":
      return [shape.color];
    default:
      return [shape.fill, shape.stroke?.color].filter((ink) => ink !== undefined);
  }
}
