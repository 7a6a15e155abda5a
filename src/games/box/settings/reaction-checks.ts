import { FizzboxError, spell } from "../../../core/error.ts";
import { conflict, pairFields } from "./fields.ts";
import { keyAgainstBounce } from "./kinds.ts";
import { MAX_SOURCE_RATE } from "./numbers.ts";
import type { BoxSettings, Reaction } from "./schema.ts";

/** Refuses a reaction that cannot be meant. `field` is its place in the settings. */
export function checkReaction(settings: BoxSettings, reaction: Reaction, field: string): void {
  const { rules } = settings;
  const { from, to, heat, after, rate } = reaction;
  const refuse = (key: keyof Reaction, reason: string, other = "from"): never => {
    throw conflict(reason, `${field}.${key}`, `${field}.${other}`);
  };
  const refuseAny = (keys: (keyof Reaction)[], reason: string, other?: string): void => {
    for (const key of keys) if (key in reaction) refuse(key, reason, other);
  };

  if (from.length === 0) {
    if (to.length !== 1) refuse("to", 'a source, which has nothing in "from", makes one colour');
    refuseAny(["chance", "minEnergy", "heat", "after"], 'is not for a source, which takes "rate"');
    if (rate === undefined) {
      throw new FizzboxError('a source needs "rate"', field, { code: "missing" });
    }
    if (rate <= MAX_SOURCE_RATE) return;
    throw new FizzboxError(
      `must be at most ${spell(MAX_SOURCE_RATE)} for a source`,
      `${field}.rate`,
      {
        code: "range",
        values: { min: 0, max: MAX_SOURCE_RATE },
      },
    );
  }
  refuseAny(["region"], 'is only for a source, which has nothing in "from"');
  if (heat && to.length < 2) refuse("heat", "needs two products to carry it", "to");

  const [a, b] = from;
  if (from.length === 1) {
    refuseAny(["chance", "minEnergy"], 'is for two balls; one takes "after" or "rate"');
    if (after === undefined && rate === undefined) {
      throw new FizzboxError('a change of one ball needs "after" or "rate"', field, {
        code: "missing",
      });
    }
    if (after !== undefined) {
      refuseAny(["rate"], 'cannot go with "after"; keep one of them', "after");
    }
    if (to.length === 1 && to[0] === a) {
      refuse("to", `changes nothing, as the ball is ${a} already`);
    }
    return;
  }

  refuseAny(["after", "rate"], 'is for one ball; two react when they meet, by "chance"');
  const pair = keyAgainstBounce(settings, a, b);
  if (pair) {
    throw new FizzboxError(
      `is "${rules[pair]}", but ${a} and ${b} have a reaction, so they bounce; keep one of them`,
      `settings.rules.${pair}`,
      {
        code: "reacting-pair",
        values: { color: a, otherColor: b, name: rules[pair] },
        // The page may have edited the rule under its other spelling.
        others: [field, ...pairFields(a, b).filter((each) => !each.endsWith(pair))],
      },
    );
  }
}
