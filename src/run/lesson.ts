/** A lesson, as a scenario holds it. Like a title, it has no effect on the run. */
import * as z from "zod/mini";
import { list, number, optional, text, type NumberSetting } from "../schema/setting.ts";

export const MAX_STEPS = 60;
export const MAX_SLIDERS = 8;
export const MAX_COLUMNS = 8;
export const MAX_CHOICES = 8;
export const MAX_TABLE_ROWS = 50;
export const MAX_TEXT = 4000;

export const SCALE_NAMES = ["plain", "reciprocal", "logarithm", "square"] as const;
export const FIT_NAMES = ["line", "proportional", "none"] as const;
/** Where a right answer comes from, if it is not the same for everyone. */
const SOURCE_NAMES = ["hidden", "reading", "slope", "intercept"] as const;

const ANY = { min: -1e100, max: 1e100 };

export const LESSON_NUMBERS = {
  min: { ...ANY, label: "From", description: "The least value." },
  max: { ...ANY, label: "To", description: "The greatest value." },
  value: { ...ANY, label: "Answer", description: "The right answer, in the question's unit." },
  within: { ...ANY, min: 0, default: 0, label: "Tolerance", description: "How far off is right." },
  points: { min: 0, max: 100, default: 1, label: "Points", description: "For a right answer." },
  rows: {
    min: 1,
    max: MAX_TABLE_ROWS,
    whole: true,
    default: 1,
    label: "Rows wanted",
    description: "How many readings earn the points.",
  },
  average: {
    unit: "s",
    min: 0,
    max: 600,
    whole: true,
    default: 0,
    label: "Mean over",
    description: "How long each reading is averaged. At 0 it is of the present.",
  },
} satisfies Record<string, NumberSetting>;

const { min, max, value, within, points, rows, average } = LESSON_NUMBERS;
const name = text(200).def.innerType;
const flag = z.optional(z.boolean());
const scale = z.optional(z.enum(SCALE_NAMES));

/** `path` is "piston", "load", "heat" or a setting, as in "settings.gravity". The ends are in the run's units. */
const range = z.strictObject({ path: name, min: number(min), max: number(max), label: text(60) });

/** What only the teacher may see. */
const key = z.optional(
  z.strictObject({
    text: text(MAX_TEXT),
    value: optional(value),
    from: z.optional(z.enum(SOURCE_NAMES)),
    /** The id of the graph, or of the table whose last row has the reading in `column`. */
    step: z.optional(name),
    column: z.optional(name),
    within: optional(within),
    percent: flag,
  }),
);

const common = { id: name, text: text(MAX_TEXT), key };

const step = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), ...common }),
  z.strictObject({
    type: z.literal("prediction"),
    ...common,
    choices: z.optional(list(name, MAX_CHOICES)),
  }),
  z.strictObject({
    type: z.literal("number"),
    ...common,
    unit: text(40),
    points: optional(points),
  }),
  z.strictObject({
    type: z.literal("table"),
    ...common,
    columns: z.prefault(list(name, MAX_COLUMNS), []),
    rows: optional(rows),
    average: optional(average),
    points: optional(points),
  }),
  z.strictObject({
    type: z.literal("graph"),
    ...common,
    table: name,
    x: name,
    y: name,
    xScale: scale,
    yScale: scale,
    fit: z.optional(z.enum(FIT_NAMES)),
  }),
  z.strictObject({ type: z.literal("written"), ...common, points: optional(points) }),
]);

export const lessonSchema = z.strictObject({
  /** True in the pupils' copy, whose set-up only the sliders change. */
  handedOut: flag,
  /** These two give each pupil with that copy a seed, and a value, of their own. */
  ownSeed: flag,
  hidden: z.optional(range),
  sliders: z.optional(list(range, MAX_SLIDERS)),
  steps: z.optional(list(step, MAX_STEPS)),
});

export type Lesson = z.output<typeof lessonSchema>;
export type Range = z.output<typeof range>;
export type Step<Type extends string = string> = z.output<typeof step> & { type: Type };

interface Holder {
  lesson?: Lesson;
}

export function stepsOf({ lesson }: Holder): Step[] {
  return lesson?.steps ?? [];
}

export function findStep<Type extends Step["type"]>(
  holder: Holder,
  type: Type,
  id: string | undefined,
): Step<Type> | undefined {
  return stepsOf(holder).find((each): each is Step<Type> => each.type === type && each.id === id);
}

export function hasKey(holder: Holder): boolean {
  return stepsOf(holder).some((each) => each.key);
}

export function withoutKey<Whole extends Holder>(holder: Whole): Whole {
  if (!hasKey(holder)) return holder;
  const steps = stepsOf(holder).map((each) => ({ ...each, key: undefined }));
  return { ...holder, lesson: { ...holder.lesson, steps } };
}

/** The steps, with the answers that they lack taken from another copy of the lesson. */
export function stepsWithKeyOf(holder: Holder, other: Holder): Step[] {
  return stepsOf(holder).map((each) => ({
    ...each,
    key: each.key ?? findStep(other, each.type, each.id)?.key,
  }));
}
