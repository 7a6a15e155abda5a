import type { Size } from "../../../core/scene.ts";
import { COLORS, type Color } from "./colors.ts";
import { USUAL_MASS } from "./numbers.ts";
import type { LAYOUTS, BoxInput, BoxSettings, Pair, Reaction, Region, RuleName } from "./schema.ts";

/** What all balls of one colour share, with inherited values worked out. */
export interface Kind {
  color: Color;
  count: number;
  /** Where its random balls draw their own from `radii`, this is the middle. */
  radius: number;
  radii: { min: number; max: number };
  mass: number;
  speed: { min: number; max: number };
  /** The kT that its random balls start at. If there is one, `speed` does not apply. */
  temperature?: number;
  region: Region;
  layout: (typeof LAYOUTS)[number];
  spacing?: number;
}

export function kindOf(settings: BoxSettings, color: Color): Kind {
  const own = settings.colors[color];
  const { radius = settings.radius, region, layout = "random" } = own ?? {};
  const isOne = typeof radius === "number";
  return {
    color,
    count: own?.count ?? 0,
    radius: isOne ? radius : (radius.min + radius.max) / 2,
    radii: isOne ? { min: radius, max: radius } : radius,
    mass: own?.mass ?? inheritedMasses(settings)[color] ?? USUAL_MASS,
    speed: {
      min: own?.speed?.min ?? settings.speed.min,
      max: own?.speed?.max ?? settings.speed.max,
    },
    temperature: own?.temperature,
    region: region ?? { x: 0, y: 0, width: settings.width, height: settings.height },
    layout,
    spacing: own?.spacing,
  };
}

/** By colour index. */
export function kindsOf(settings: BoxSettings): Kind[] {
  return COLORS.map((color) => kindOf(settings, color));
}

/** A placed ball's own, or else its colour's. */
export function sizeOf(
  settings: BoxSettings,
  ball: { color: Color; radius?: number; mass?: number },
): { radius: number; mass: number } {
  const kind = kindOf(settings, ball.color);
  return { radius: ball.radius ?? kind.radius, mass: ball.mass ?? kind.mass };
}

/** Whether the box's edges are walls, which can be warmed or pushed in. */
export function isWalled({ edges = "walls" }: Pick<BoxSettings, "edges">): boolean {
  return edges === "walls";
}

/** The part of a region that lies left of a piston. */
export function leftOf(region: Region, right: number): Region {
  return { ...region, width: Math.min(region.width, right - region.x) };
}

/** Unless the view says otherwise, a piston that is driven would cross the box in ten seconds. */
export function pistonSpeed({ width }: Size, view?: { pistonSpeed?: number }): number {
  return view?.pistonSpeed ?? width / 10;
}

/** Unless it is given one, a piston is as heavy as all the balls at the start, and so settles soon. */
export function pistonMass(settings: BoxSettings): number {
  const { piston, balls = [] } = settings;
  if (piston?.mass) return piston.mass;
  const kinds = kindsOf(settings);
  const random = kinds.reduce((sum, { count, mass }) => sum + count * mass, 0);
  return (
    balls.reduce(
      (sum, { color, mass }) => sum + (mass ?? kinds[COLORS.indexOf(color)].mass),
      random,
    ) || 1
  );
}

export function hasOwnBalls({ colors, balls }: BoxSettings, color: Color): boolean {
  return Boolean(colors[color]?.count || balls?.some((ball) => ball.color === color));
}

/**
 * A colour that has no mass and no balls of its own, and is the lone product of two, takes their
 * sum. It comes from the first such reaction whose two masses do not wait on the colour itself.
 */
export function inheritedMasses(settings: BoxSettings): Partial<Record<Color, number>> {
  const { colors, reactions = [] } = settings;
  const joins = reactions.filter(
    ({ from, to }) =>
      from.length === 2 &&
      to.length === 1 &&
      colors[to[0]]?.mass === undefined &&
      !hasOwnBalls(settings, to[0]),
  );
  const sums: Partial<Record<Color, number>> = {};
  const massOf = (color: Color): number =>
    joins.some(({ to }) => to[0] === color)
      ? (sums[color] ?? NaN)
      : (colors[color]?.mass ?? USUAL_MASS);
  for (;;) {
    const next = joins.find(({ from: [a, b], to }) => !(to[0] in sums) && massOf(a) + massOf(b));
    if (!next) return sums;
    sums[next.to[0]] = massOf(next.from[0]) + massOf(next.from[1]);
  }
}

/** Its right and bottom edges are left out, so that regions side by side share no ball. */
export function holds(region: Region, x: number, y: number): boolean {
  return (
    x >= region.x && x < region.x + region.width && y >= region.y && y < region.y + region.height
  );
}

/** What a colour is called where a person reads it. */
export function labelOf({ colors }: BoxSettings, color: Color): string {
  return colors[color]?.label || color;
}

/** A colour's label, and its name too if another colour has that label: "Gas (red)". */
export function distinctLabel(settings: BoxSettings, color: Color): string {
  const label = labelOf(settings, color);
  const isShared = COLORS.some(
    (other) => other !== color && labelOf(settings, other).toLowerCase() === label.toLowerCase(),
  );
  return isShared && label !== color ? `${label} (${color})` : label;
}

/** Whether a list is of just these two colours, in either order. */
export function isPairOf([first, second]: readonly Color[], a: Color, b: Color): boolean {
  return (first === a && second === b) || (first === b && second === a);
}

/** Whether a reaction is one between balls of these two colours. */
export function isBetween({ from }: Reaction, a: Color, b: Color): boolean {
  return isPairOf(from, a, b);
}

/** The least energy of a collision that can react. */
export function barrierOf({ minEnergy = 0, heat = 0 }: Reaction): number {
  return Math.max(minEnergy, -heat);
}

export function reacts({ reactions }: BoxSettings, a: Color, b: Color): boolean {
  return reactions?.some((reaction) => isBetween(reaction, a, b)) ?? false;
}

export function attracts({ attractions }: BoxSettings, a: Color, b: Color): boolean {
  return attractions?.some(({ between }) => isPairOf(between, a, b)) ?? false;
}

/** The rule that names this very pair, in either spelling. */
export function ownRule({ rules }: BoxSettings, a: Color, b: Color): RuleName | undefined {
  return rules[`${a}-${b}`] ?? rules[`${b}-${a}`];
}

/** The key of a rule that keeps this pair from bouncing, as it must to react or attract. */
export function keyAgainstBounce({ rules }: BoxSettings, a: Color, b: Color): Pair | undefined {
  const keys: Pair[] = [`${a}-${b}`, `${b}-${a}`];
  return keys.find((key) => (rules[key] ?? "bounce") !== "bounce");
}

/** What a contact between balls of two colours does, when they do not react. */
export function ruleFor(settings: BoxSettings, a: Color, b: Color): RuleName {
  if (reacts(settings, a, b) || attracts(settings, a, b)) return "bounce";
  return ownRule(settings, a, b) ?? settings.rules[a === b ? "same" : "different"];
}

/** The colours that the settings name, in the usual order. */
export function namedColors({ colors, balls, reactions, attractions }: BoxSettings): Color[] {
  return COLORS.filter(
    (color) =>
      color in colors ||
      reactions?.some(({ from, to }) => from.includes(color) || to.includes(color)) ||
      attractions?.some(({ between }) => between.includes(color)) ||
      balls?.some((ball) => ball.color === color),
  );
}

/** Those that a run with these inputs counts. */
export function countedColors(settings: BoxSettings, inputs: readonly BoxInput[]): Color[] {
  const added = inputs.map((input) => ("color" in input ? input.color : undefined));
  const named = new Set(["red", "blue", ...namedColors(settings), ...added]);
  return COLORS.filter((color) => named.has(color));
}

/** How many balls there are at the start. */
export function startingCount({ colors, balls = [] }: BoxSettings): number {
  return Object.values(colors).reduce((sum, { count }) => sum + count, balls.length);
}

/** The packing fraction: the share of a rectangle that so many balls cover. */
export function coverOf({ width, height }: Size, radius: number, count: number): number {
  return (count * Math.PI * radius * radius) / (width * height);
}

/** The mean kinetic energy of a new random ball of a colour. */
export function startingEnergy({ mass, speed: { min, max }, temperature }: Kind): number {
  return temperature ?? (mass * (min * min + min * max + max * max)) / 6;
}

/** The mean kinetic energy that the random balls start with; 0 if there are none. */
export function startingTemperature(settings: BoxSettings): number {
  let balls = 0;
  let energy = 0;
  for (const kind of kindsOf(settings)) {
    balls += kind.count;
    energy += kind.count * startingEnergy(kind);
  }
  return balls && energy / balls;
}
