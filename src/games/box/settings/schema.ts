import * as z from "zod/mini";
import {
  COUNTER,
  defaulted,
  each,
  list,
  number,
  optional,
  text,
  type NumberSetting,
} from "../../../schema/setting.ts";
import type { Units } from "../units.ts";
import { COLORS, type Color } from "./colors.ts";
import { CHART_NAMES, MEASURE_NAMES } from "./lab-names.ts";
import {
  BOX_NUMBERS,
  MAX_ATTRACTIONS,
  MAX_BALLS,
  MAX_LABEL_LENGTH,
  MAX_PRODUCTS,
  MAX_REACTIONS,
  MAX_READOUTS,
  MAX_WALLS,
} from "./numbers.ts";

export const RULES = ["pass", "vanish", "bounce"] as const;
export const DEFAULT_RULES = { same: "pass", different: "vanish" } as const;
export const TIMINGS = ["exact", "classic"] as const;
export const LAYOUTS = ["random", "lattice"] as const;
export const EDGES = ["walls", "open", "wrap"] as const;
export const COLORINGS = ["speed", "order"] as const;
export const ARROW_NAMES = ["velocity", "momentum"] as const;

const { width, height, radius, minSpeed, maxSpeed, count, mass, x, y, vx, vy, id } = BOX_NUMBERS;
const color = z.enum(COLORS);
const rule = z.enum(RULES);
const region = z.strictObject({
  x: number(x),
  y: number(y),
  width: number(width),
  height: number(height),
});

const colorSettings = z.strictObject({
  count: defaulted(count),
  mass: optional(mass),
  radius: z.optional(
    z.union([number(radius), z.strictObject({ min: number(radius), max: number(radius) })]),
  ),
  speed: z.optional(z.strictObject({ min: optional(minSpeed), max: optional(maxSpeed) })),
  temperature: optional(BOX_NUMBERS.startingTemperature),
  region: z.optional(region),
  layout: z.optional(z.enum(LAYOUTS)),
  spacing: optional(BOX_NUMBERS.spacing),
  label: text(MAX_LABEL_LENGTH),
});

const reaction = z.strictObject({
  from: list(color, 2),
  to: list(color, MAX_PRODUCTS),
  ...optionalNumbers(["chance", "minEnergy", "heat", "after", "rate"]),
  region: z.optional(region),
});

const attraction = z.strictObject({
  between: list(color, 2),
  depth: number(BOX_NUMBERS.wellDepth),
  range: optional(BOX_NUMBERS.range),
});

const wall = z.strictObject({
  x1: number(x),
  y1: number(y),
  x2: number(x),
  y2: number(y),
  radius: optional(BOX_NUMBERS.wallRadius),
  passes: z.optional(list(color, COLORS.length)),
  absorbs: z.optional(list(color, COLORS.length)),
  gate: z.optional(z.boolean()),
});

function optionalNumbers<Name extends keyof typeof BOX_NUMBERS>(
  names: Name[],
): Record<Name, ReturnType<typeof optional>> {
  return each(names, (name) => optional(BOX_NUMBERS[name]));
}

export type Pair = `${Color}-${Color}`;
const PAIRS = COLORS.flatMap((first) => COLORS.map((second): Pair => `${first}-${second}`));

export const boxSettingsSchema = z.strictObject({
  width: defaulted(width),
  height: defaulted(height),
  radius: defaulted(radius),
  speed: z.prefault(z.strictObject({ min: defaulted(minSpeed), max: defaulted(maxSpeed) }), {}),
  colors: z.optional(z.strictObject(each(COLORS, () => z.optional(colorSettings)))),
  rules: z.prefault(
    z.strictObject({
      same: z._default(rule, DEFAULT_RULES.same),
      different: z._default(rule, DEFAULT_RULES.different),
      ...each(PAIRS, () => z.optional(rule)),
    }),
    {},
  ),
  balls: z.optional(
    list(
      z.strictObject({
        color,
        x: number(x),
        y: number(y),
        vx: defaulted(vx),
        vy: defaulted(vy),
        ...optionalNumbers(["mass", "radius"]),
      }),
      MAX_BALLS,
    ),
  ),
  overlaps: z.optional(z.boolean()),
  timing: z._default(z.enum(TIMINGS), "exact"),
  ...optionalNumbers(["restitution", "wallRestitution", "gravity", "temperature", "bath"]),
  reactions: z.optional(list(reaction, MAX_REACTIONS)),
  attractions: z.optional(list(attraction, MAX_ATTRACTIONS)),
  walls: z.optional(list(wall, MAX_WALLS)),
  edges: z.optional(z.enum(EDGES)),
  piston: z.optional(
    z.strictObject({
      x: optional(BOX_NUMBERS.pistonX),
      pressure: optional(BOX_NUMBERS.load),
      mass: optional(BOX_NUMBERS.pistonMass),
    }),
  ),
});

export const boxInputSchemas = [
  z.strictObject({
    type: z.literal("add"),
    color,
    ...optionalNumbers(["x", "y", "vx", "vy", "mass", "radius"]),
  }),
  z.strictObject({
    type: z.literal("set"),
    id: number(id),
    color: z.optional(color),
    ...optionalNumbers(["x", "y", "vx", "vy", "mass", "radius"]),
  }),
  z.strictObject({ type: z.literal("remove"), id: number(id) }),
  z.strictObject({ type: z.literal("gate"), open: z.boolean() }),
  z.strictObject({
    type: z.literal("piston"),
    x: number(x),
    speed: number(BOX_NUMBERS.pistonSpeed),
  }),
  z.strictObject({ type: z.literal("heat"), ...optionalNumbers(["temperature", "bath"]) }),
  z.strictObject({ type: z.literal("load"), pressure: optional(BOX_NUMBERS.load) }),
  z.strictObject({ type: z.literal("pump"), color, count: number(BOX_NUMBERS.pumped) }),
] as const;

export const ballFilterSchema = z.strictObject({
  color: z.optional(color),
  region: z.optional(region),
});
const measure = z.enum(MEASURE_NAMES);
const readoutSchema = z.strictObject({ measure, ...ballFilterSchema.shape });

const AVERAGE = {
  unit: "s",
  min: 0,
  max: 600,
  whole: true,
  label: "Average",
  description: "How long the notebook averages a reading.",
} satisfies NumberSetting;

export const MOLECULE_KEYS = ["pixelsPerNanometre", "depth", "picoseconds"] as const;

/** Which of its keys go together is for `checkUnits` to say. */
export const unitsSchema = z.strictObject(
  optionalNumbers(["pixelsPerMetre", ...MOLECULE_KEYS]),
) as z.ZodMiniType as z.ZodMiniType<Units, Units>;

export const boxViewShape = {
  chart: z.optional(z.enum(CHART_NAMES)),
  stacked: z.optional(z.boolean()),
  readouts: z.optional(list(readoutSchema, MAX_READOUTS)),
  charted: z.optional(measure),
  average: optional(AVERAGE),
  marks: z.optional(z.boolean()),
  contacts: z.optional(z.boolean()),
  follow: optional({ ...COUNTER, label: "Follow", description: "The id of a ball to select." }),
  ...each(["paused", "centre", "bonds", "gate", "piston", "heat", "pump"], () =>
    z.optional(z.boolean()),
  ),
  ...optionalNumbers(["pistonSpeed"]),
  colorBy: z.optional(z.enum(COLORINGS)),
  arrows: z.optional(z.enum(ARROW_NAMES)),
  units: z.optional(unitsSchema),
};

export type RuleName = (typeof RULES)[number];
export type ColorSettings = z.output<typeof colorSettings>;

export type Region = z.output<typeof region>;

/** The balls of one colour whose centres are in a region. What is left out does not narrow it. */
export type BallFilter = z.output<typeof ballFilterSchema>;

/** One measure, of the balls that a filter lets through. */
export type BoxReadout = z.output<typeof readoutSchema>;

/** A square well between two colours. */
export type Attraction = z.output<typeof attraction>;

/** The ball of `from[i]` becomes `to[i]`, or goes if there is none. Further products are new balls. */
export type Reaction = z.output<typeof reaction>;

/** The points within `radius` of a segment. One of no length is a peg. */
export type Wall = z.output<typeof wall>;

/** The box's settings with defaults filled in. What inherits, and any unused extra, is left out. */
export type BoxSettings = z.output<typeof boxSettingsSchema> & {
  colors: Partial<Record<Color, ColorSettings>>;
};

/** What a player can do to the box. */
export type BoxInput = z.output<(typeof boxInputSchemas)[number]>;

/** Adds a ball. What is left out is random. */
export type AddInput = Extract<BoxInput, { type: "add" }>;
