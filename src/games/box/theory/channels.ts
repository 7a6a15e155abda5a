/** A set-up's reactions in the terms of rate equations: which collisions react, and with what result. */
import { COLORS, type Color } from "../settings/colors.ts";
import { barrierOf, isBetween, kindOf } from "../settings/kinds.ts";
import type { BoxSettings, Reaction } from "../settings/schema.ts";
import { collisionRate } from "./collision-rate.ts";

/** What one reaction does. Colours are given by index. */
export interface Conversion {
  from: number[];
  to: number[];
  heat: number;
}

/** A reaction of two balls, for the collisions whose energy is from `least` up to `most`. */
interface PairChannel extends Conversion {
  least: number;
  most: number;
  /** For one pair, a second and the root of kT, as if every collision had such an energy. */
  rate: number;
}

export interface Channels {
  pairs: PairChannel[];
  decays: (Conversion & { rate: number })[];
  /** By colour index, the first timer to go off. */
  timers: ((Conversion & { after: number }) | undefined)[];
}

export function reactionChannels(settings: BoxSettings): Channels {
  const { reactions = [] } = settings;
  const timed = reactions
    .flatMap((each) =>
      each.after === undefined ? [] : { ...conversionOf(each), after: each.after },
    )
    .sort((a, b) => a.after - b.after);
  return {
    pairs: COLORS.flatMap((a, at) => COLORS.slice(at).flatMap((b) => pairChannels(settings, a, b))),
    decays: reactions.flatMap((each) =>
      each.rate ? { ...conversionOf(each), rate: each.rate } : [],
    ),
    timers: COLORS.map((_, color) => timed.find(({ from }) => from[0] === color)),
  };
}

/** Reactions are tried in order, so each gets what those before it leave of a band of energies. */
function pairChannels(settings: BoxSettings, a: Color, b: Color): PairChannel[] {
  const reactions = (settings.reactions ?? []).filter((reaction) => isBetween(reaction, a, b));
  const barriers = [...new Set(reactions.map(barrierOf))].sort((low, high) => low - high);
  // Among n balls of one colour there are only n² / 2 pairs.
  const collisions =
    collisionRate(settings, kindOf(settings, a), kindOf(settings, b)) / (a === b ? 2 : 1);
  return barriers.flatMap((least, band) => {
    const most = barriers[band + 1] ?? Infinity;
    let left = collisions;
    return reactions
      .filter((reaction) => barrierOf(reaction) <= least)
      .map((reaction) => {
        const rate = left * (reaction.chance ?? 1);
        left -= rate;
        return { ...conversionOf(reaction), least, most, rate };
      });
  });
}

function conversionOf({ from, to, heat = 0 }: Reaction): Conversion {
  const indices = (colors: Color[]): number[] => colors.map((color) => COLORS.indexOf(color));
  return { from: indices(from), to: indices(to), heat };
}
