import type * as z from "zod/mini";
import { FizzboxError, spell } from "../../../core/error.ts";
import type { Size } from "../../../core/scene.ts";
import { keysOf } from "../../../schema/path.ts";
import { checkAll, refusalOf } from "../../../schema/problems.ts";
import { spansWithin } from "../placement/clearance.ts";
import type { Units } from "../units.ts";
import { checkClassic, checkClassicInput } from "./classic-checks.ts";
import { COLORS, type Color } from "./colors.ts";
import { conflict, countField, radiusFields, sidesUnder } from "./fields.ts";
import { hasOwnBalls, kindOf, namedColors, pistonMass, startingCount } from "./kinds.ts";
import {
  checkAbsorbing,
  checkApparatusInput,
  checkAttraction,
  checkBath,
  checkEdges,
  checkPiston,
  checkSpacing,
  checkWrapRoom,
} from "./matter-checks.ts";
import { checkReaction } from "./reaction-checks.ts";
import { BOX_NUMBERS, MAX_BALLS, MAX_CLASSIC_BALLS, MAX_CROSSINGS } from "./numbers.ts";
import {
  MOLECULE_KEYS,
  type BoxInput,
  type BoxSettings,
  type boxSettingsSchema,
  type Region,
  type Wall,
} from "./schema.ts";

/** Fills in the default colours, and checks what no single field can tell. */
export function completeBoxSettings(parsed: z.output<typeof boxSettingsSchema>): BoxSettings {
  const twenty = { count: 20 };
  const colors: BoxSettings["colors"] =
    parsed.colors ?? (parsed.balls ? {} : { red: twenty, blue: { ...twenty } });
  const { width, height, radius, speed, ...rest } = parsed;
  const settings = { width, height, radius, speed, colors, ...rest };
  for (const color of COLORS) {
    // A colour with no balls may come to inherit its mass from a reaction.
    if (!colors[color] || !hasOwnBalls(settings, color)) continue;
    const { count, mass = BOX_NUMBERS.mass.default, ...own } = colors[color];
    colors[color] = { count, mass, ...own };
  }
  const {
    balls,
    timing,
    reactions = [],
    attractions = [],
    walls = [],
    gravity = 0,
    temperature,
  } = settings;

  checkAll([
    () => checkCount(settings),
    () => checkSpeedRange(settings, speed, "settings.speed"),
    () => checkPairsAgree(settings),
    ...namedColors(settings).flatMap((color) => [
      () => checkOwnSpeed(settings, color),
      () => checkOwnTemperature(settings, color),
      () => checkColor(settings, color),
      () => checkSpacing(settings, color),
    ]),
    () => balls?.forEach((ball, at) => checkBall(settings, ball, `settings.balls[${at}]`)),
    ...reactions.flatMap((reaction, at) => [
      () => checkReaction(settings, reaction, `settings.reactions[${at}]`),
      () => checkEnergy(settings, reaction.heat, `settings.reactions[${at}].heat`, reaction.to),
      () =>
        reaction.region &&
        checkRegion(settings, reaction.region, reaction.to[0], `settings.reactions[${at}].region`),
    ]),
    ...attractions.flatMap(({ between, depth }, at) => [
      () => checkAttraction(settings, at),
      () => checkEnergy(settings, depth, `settings.attractions[${at}].depth`, between),
    ]),
    ...walls.flatMap((wall, at) => [
      () => checkWall(settings, wall, at),
      () => checkAbsorbing(wall, at),
    ]),
    () => checkBath(settings),
    () => checkEdges(settings),
    () => checkPiston(settings),
    () => checkLoad(settings, settings.piston?.pressure, "settings.piston.pressure"),
    () => checkEnergy(settings, temperature, "settings.temperature"),
    () => checkCause(settings, gravity, 2 * height, "settings.gravity", ["settings.height"]),
    () => timing === "classic" && checkClassic(settings),
  ]);
  return settings;
}

export function checkBoxInput(settings: BoxSettings, input: BoxInput, field: string): void {
  if (settings.timing === "classic") checkClassicInput(input, field);
  checkApparatusInput(settings, input, field);
  if (input.type === "add" || input.type === "set") checkBall(settings, input, field);
  if (input.type === "load") checkLoad(settings, input.pressure, `${field}.pressure`);
  if (input.type === "piston") checkSpeed(settings, input.speed, `${field}.speed`);
  if (input.type === "heat") checkEnergy(settings, input.temperature, `${field}.temperature`);
  if ("color" in input && input.color) {
    if (!("radius" in input && input.radius)) {
      checkWrapRoom(settings, kindOf(settings, input.color).radii.max, `${field}.color`);
    }
    checkEnergy(settings, settings.temperature, "settings.temperature", [input.color]);
  }
  if (input.type === "set" && input.color && !input.radius) {
    const { radius } = kindOf(settings, input.color);
    const max = largestRadius(settings);
    if (radius <= max) return;
    const reason = `a ${input.color} ball, of radius ${spell(radius)}, has no room in the box`;
    throw new FizzboxError(reason, `${field}.color`, {
      code: "too-large",
      values: { color: input.color, radius, max },
      others: [...radiusFields(settings, input.color), ...sidesUnder(settings, 2 * radius)],
    });
  }
}

export function checkUnits(units: Units): void {
  const choice = "give either pixelsPerMetre, or pixelsPerNanometre, depth and picoseconds";
  const isMetric = units.pixelsPerMetre !== undefined;
  const wrong = MOLECULE_KEYS.find((key) => (units[key] !== undefined) === isMetric);
  if (!wrong) return;
  throw new FizzboxError(
    `${isMetric ? "does not go with pixelsPerMetre" : "is missing"}; ${choice}`,
    `view.units.${wrong}`,
    { code: isMetric ? "conflict" : "missing" },
  );
}

/** Refuses `count` balls if that is more than the timing takes. */
export function checkCount(
  settings: BoxSettings,
  count = startingCount(settings),
  field = "settings.colors",
): void {
  const classic = settings.timing === "classic";
  const limit = classic ? MAX_CLASSIC_BALLS : MAX_BALLS;
  if (count <= limit) return;
  const others = [...namedColors(settings).map(countField), "settings.balls"];
  if (classic) others.push("settings.timing");
  const taker = classic ? "classic timing" : "the box";
  throw new FizzboxError(
    `${taker} takes at most ${spell(limit)} balls, not ${spell(count)}`,
    field,
    { code: "limit", values: { max: limit, value: count }, others },
  );
}

/** One that is placed, added or set. */
function checkBall(
  settings: BoxSettings,
  ball: { vx?: number; vy?: number; mass?: number; radius?: number },
  field: string,
): void {
  const { temperature = 0 } = settings;
  checkSpeed(settings, speedOf(ball), field);
  if (ball.radius) checkRadius(settings, ball.radius, `${field}.radius`, [], "settings");
  if (ball.radius) checkWrapRoom(settings, ball.radius, `${field}.radius`);
  if (ball.mass) {
    checkCause(settings, temperature, 2 / ball.mass, "settings.temperature", [`${field}.mass`]);
  }
}

/** A piston that falls across the whole box must keep under the top speed. */
function checkLoad(settings: BoxSettings, pressure: number | undefined, field: string): void {
  if (!pressure) return;
  const gain = (2 * settings.width * settings.height) / pistonMass(settings);
  checkCause(settings, pressure, gain, field, ["settings.piston.mass"]);
}

function speedOf({ vx = 0, vy = 0 }: { vx?: number; vy?: number }): number {
  return Math.sqrt(vx * vx + vy * vy);
}

function topSpeed({ width, height }: Size): number {
  return MAX_CROSSINGS * Math.min(width, height);
}

function largestRadius({ width, height }: Size): number {
  return Math.min(width, height) / 2;
}

function checkSpeed(box: Size, value: number, field: string, root?: string): void {
  const max = topSpeed(box);
  if (value <= max) return;
  const reason = `a speed must be from 0 to ${spell(max)} (${spell(MAX_CROSSINGS)} times the box's shorter side)`;
  const side = value / MAX_CROSSINGS;
  throw tooFast(field, reason, { value, max }, sidesUnder(box, side, side, root));
}

/**
 * Refuses a value that would pass the top speed. Each unit of it adds `gain` to a speed's square,
 * and `causes` are the fields that decide the gain.
 */
function checkCause(box: Size, value: number, gain: number, field: string, causes: string[]): void {
  const speed = topSpeed(box);
  const max = (speed * speed) / gain;
  if (value <= max) return;
  const reason = `must be at most ${spell(max)}, to keep balls under ${spell(speed)} px/s`;
  const sides = sidesUnder(box, Math.sqrt(value * gain) / MAX_CROSSINGS);
  throw tooFast(field, reason, { value, max }, [...causes, ...sides]);
}

function tooFast(
  field: string,
  reason: string,
  values: { value: number; max: number },
  others: string[],
): FizzboxError {
  return refusalOf([
    { code: "too-fast", field, reason, given: spell(values.value), values, others },
  ]);
}

/** Refuses an energy that the lightest of the colours could not carry. */
function checkEnergy(
  settings: BoxSettings,
  energy: number | undefined,
  field: string,
  colors?: Color[],
): void {
  if (!energy) return;
  const kinds = (colors ?? namedColors(settings)).map((color) => kindOf(settings, color));
  const [lightest] = kinds.sort((a, b) => a.mass - b.mass);
  const causes = lightest ? [`settings.colors.${lightest.color}.mass`] : [];
  checkCause(settings, energy, 2 / (lightest?.mass ?? BOX_NUMBERS.mass.default), field, causes);
  settings.balls?.forEach(({ color, mass }, at) => {
    if (!mass || (colors && !colors.includes(color))) return;
    checkCause(settings, energy, 2 / mass, field, [`settings.balls[${at}].mass`]);
  });
}

function checkWall(box: Size, { x1, y1, x2, y2, radius = 0 }: Wall, wall: number): void {
  const { width, height } = box;
  const others = sidesUnder(box, Math.min(x1, x2) - radius, Math.min(y1, y2) - radius);
  if (others.length > 0 || Math.max(x1, x2) + radius < 0 || Math.max(y1, y2) + radius < 0) {
    throw new FizzboxError(`lies outside the ${width} × ${height} box`, `settings.walls[${wall}]`, {
      code: "outside",
      values: { wall, width, height },
      others,
    });
  }
}

/** `inherited` are the fields that stand in for those of the range that are left out. */
export function checkSpeedRange(
  box: Size,
  { min, max }: BoxSettings["speed"],
  field: string,
  inherited: string[] = [],
  color?: Color,
): void {
  checkSpeed(box, max, `${field}.max`, keysOf(field)[0]);
  if (min <= max) return;
  throw refusalOf([
    {
      code: "speed-order",
      field: `${field}.min`,
      reason: `must be from 0 to the top speed of ${spell(max)}`,
      given: spell(min),
      values: { min, max, color },
      others: [`${field}.max`, ...inherited],
    },
  ]);
}

/** `others` are any further fields that decide the radius. */
export function checkRadius(
  box: Size,
  radius: number,
  field: string,
  others: string[] = [],
  root = keysOf(field)[0],
): void {
  const max = largestRadius(box);
  if (radius <= max) return;
  throw refusalOf([
    {
      code: "too-large",
      field,
      reason: `must be at most ${spell(max)} for a ball to have room in the box`,
      given: spell(radius),
      values: { radius, max },
      others: [...others, ...sidesUnder(box, 2 * radius, 2 * radius, root)],
    },
  ]);
}

function checkPairsAgree({ rules }: BoxSettings): void {
  for (const a of COLORS) {
    for (const b of COLORS) {
      const [one, other] = [rules[`${a}-${b}`], rules[`${b}-${a}`]];
      if (one && other && one !== other) {
        const reason = `is "${one}", but ${b}-${a} is "${other}"; keep one of them`;
        throw conflict(reason, `settings.rules.${a}-${b}`, `settings.rules.${b}-${a}`);
      }
    }
  }
}

function checkOwnSpeed(settings: BoxSettings, color: Color): void {
  const own = settings.colors[color]?.speed;
  if (!own) return;
  const inherited = ["min", "max"].flatMap((end) => (end in own ? [] : `settings.speed.${end}`));
  const field = `settings.colors.${color}.speed`;
  checkSpeedRange(settings, kindOf(settings, color).speed, field, inherited, color);
}

function checkOwnTemperature(settings: BoxSettings, color: Color): void {
  const { temperature, speed } = settings.colors[color] ?? {};
  const field = `settings.colors.${color}.temperature`;
  if (temperature !== undefined && (speed?.min ?? speed?.max) !== undefined) {
    const reason = `takes the place of ${color}'s own speed; keep one of them`;
    throw conflict(reason, field, `settings.colors.${color}.speed`);
  }
  checkEnergy(settings, temperature, field, [color]);
}

function checkColor(settings: BoxSettings, color: Color): void {
  const { radii, region } = kindOf(settings, color);
  const [field, ...others] = radiusFields(settings, color);
  if (radii.min > radii.max) {
    throw conflict(
      "the least radius must not be above the greatest",
      `${field}.min`,
      `${field}.max`,
    );
  }
  checkRadius(settings, radii.max, field, others);
  checkWrapRoom(settings, radii.max, field, others);
  checkRegion(settings, region, color, `settings.colors.${color}.region`);
}

/** One in which balls of a colour are to be put at random. */
function checkRegion(
  settings: BoxSettings,
  region: Region,
  color: Color | undefined,
  field: string,
): void {
  if (!color) return;
  const radius = kindOf(settings, color).radii.max;
  const { width, height } = settings;
  if (
    !spansWithin(region.x, region.width, width) ||
    !spansWithin(region.y, region.height, height)
  ) {
    throw new FizzboxError(`must lie inside the ${width} × ${height} box`, field, {
      code: "outside",
      values: { color, width, height },
      others: sidesUnder(settings, region.x + region.width, region.y + region.height),
    });
  }
  const max = largestRadius(region);
  if (radius > max) {
    // A region keeps its share of the box, so it shrinks with a side.
    throw new FizzboxError(`has no room for a ball of radius ${spell(radius)}`, field, {
      code: "too-large",
      values: { color, radius, max },
      others: [...radiusFields(settings, color), ...sidesUnder(region, 2 * radius)],
    });
  }
}
