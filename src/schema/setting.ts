import * as z from "zod/mini";
import { spell, type Details } from "../core/error.ts";

/** All that is known of one number. Validation, the panel and the JSON Schema are made from it. */
export interface NumberSetting {
  label: string;
  description: string;
  unit?: string;
  min: number;
  max: number;
  whole?: boolean;
  default?: number;
}

/** The range of an id, a score or anything else that is counted. */
export const COUNTER = { min: 0, max: 1e12, whole: true };

/** By a single value's schema, what a refusal of it is. Zod's own issues tell only one bound. */
export const DEMANDS = new WeakMap<object, Details>();

/** What a setting accepts, in words: "a number from 0.001 to 1,000". */
export function describeRange({ min, max, whole }: NumberSetting): string {
  return `a ${whole ? "whole " : ""}number from ${spell(min)} to ${spell(max)}`;
}

/** The schema of a number that must be given. */
export function number(setting: NumberSetting): z.ZodMiniNumber<number> {
  const { label, description, unit, min, max, whole } = setting;
  const error = `must be ${describeRange(setting)}`;
  const schema = (whole ? z.int({ error }) : z.number({ error }))
    .check(z.gte(min, { error }), z.lte(max, { error }))
    .register(z.globalRegistry, {
      title: label,
      description: unit ? `${description} Unit: ${unit}.` : description,
    });
  DEMANDS.set(schema, { code: "range", values: { min, max, ...(whole && { whole }) } });
  return schema;
}

/** The schema of a number that takes its default when left out. */
export function defaulted(
  setting: NumberSetting & { default: number },
): z.ZodMiniDefault<z.ZodMiniNumber<number>> {
  return z._default(number(setting), setting.default);
}

/** The schema of a number that stays left out, because it inherits or is drawn at random. */
export function optional(setting: NumberSetting): z.ZodMiniOptional<z.ZodMiniNumber<number>> {
  return z.optional(number(setting));
}

/** The schema of a reading. JSON writes a missing one, which is NaN, as null. */
export const numberOrMissing = z.pipe(
  z.nullable(z.number()),
  z.transform((value) => value ?? NaN),
);

/** The schema of free text, which may be left out. */
export function text(maxLength: number): z.ZodMiniOptional<z.ZodMiniString<string>> {
  const error = `must be text in quotes, of at most ${maxLength} characters`;
  const schema = z.string({ error }).check(z.maxLength(maxLength, { error }));
  DEMANDS.set(schema, { code: "text", values: { max: maxLength } });
  return z.optional(schema);
}

/** The schema of text that Fizzbox itself has stored, so its refusal needs no words for a user. */
export function words(maxLength: number): z.ZodMiniString {
  return z.string().check(z.maxLength(maxLength));
}

/** The schema of a list that is refused by its length alone, before any item is read. */
export function list<Item extends z.ZodMiniType>(
  item: Item,
  maxItems: number,
): z.ZodMiniArray<Item> {
  return z.array(item).register(z.globalRegistry, { maxItems });
}

/** An object with one entry for each of the keys. */
export function each<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
