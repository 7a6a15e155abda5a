/** Which fields have a say in a value, for a problem to name as its `others`. */
import { FizzboxError } from "../../../core/error.ts";
import type { Size } from "../../../core/scene.ts";
import type { Color } from "./colors.ts";
import type { BoxSettings } from "./schema.ts";

export function conflict(reason: string, field: string, ...others: string[]): FizzboxError {
  return new FizzboxError(reason, field, { code: "conflict", others });
}

export const SIDE_FIELDS = ["settings.width", "settings.height"];

/** The sides that are too short to reach a point. `root` is the field that holds them. */
export function sidesUnder({ width, height }: Size, x: number, y = x, root = "settings"): string[] {
  return [...(width < x ? [`${root}.width`] : []), ...(height < y ? [`${root}.height`] : [])];
}

/** A colour's own radius, and the box's if it takes that. */
export function radiusFields({ colors }: BoxSettings, color: Color): string[] {
  const own = `settings.colors.${color}.radius`;
  return colors[color]?.radius === undefined ? ["settings.radius", own] : [own];
}

/** A pair's rule, in both its spellings. */
export function pairFields(a: Color, b: Color): string[] {
  return [`settings.rules.${a}-${b}`, `settings.rules.${b}-${a}`];
}

export function countField(color: Color): string {
  return `settings.colors.${color}.count`;
}
