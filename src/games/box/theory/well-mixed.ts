/** The set-ups whose counts follow rate equations. */
import { COLORS, type Color } from "../settings/colors.ts";
import { featuresOf, wordsFor, type Feature } from "../settings/features.ts";
import {
  barrierOf,
  coverOf,
  kindOf,
  namedColors,
  ruleFor,
  startingCount,
  startingEnergy,
  startingTemperature,
} from "../settings/kinds.ts";
import type { BoxSettings, Reaction } from "../settings/schema.ts";
import { pairCorrelation } from "./collision-rate.ts";
import { everythingBounces, startingKinds, startsAllOver, type PlayedInput } from "./premises.ts";

/** Reactions of pairs need a gas that is even, and keeps its energy in a bounce. */
const PAIRS_HOLD_WITH: readonly Feature[] = [
  "temperature",
  "reactions",
  "labels",
  "startingTemperature",
  "wrap",
];
/** A ball that changes by itself does so wherever it is, and however it moves. */
const TIMERS_HOLD_WITH: readonly Feature[] = [
  ...PAIRS_HOLD_WITH,
  "restitution",
  "wallRestitution",
  "gravity",
  "walls",
  "lattice",
  "bath",
];

const NOT_ELASTIC = "not all balls bounce, and without loss";

const FEWEST = 100;
export const MOST_COVER = 0.15;
/** The least shorter side, in radii. */
const NARROWEST = 30;
/** How many times as heavy, or at the start as hot, one colour may be as another. */
const MASS_RATIO = 10;
const ENERGY_RATIO = 4;
/** The share of the balls that may be placed by hand. */
const PLACED_SHARE = 0.05;
/** With fewer first cases, when an outbreak takes off is a matter of luck. */
const FEWEST_CASES = 10;
/** The most balls to each first case, times the pace of infection over that of mixing. */
const MOST_REACH = 0.75;

/** Why rate equations do not hold, as the end of a sentence. Undefined if they do. */
export function whyNotWellMixed(
  settings: BoxSettings,
  inputs: readonly PlayedInput[],
): string | undefined {
  const added = new Set(inputs.map((input) => input.type === "add" && input.color));
  const colors = COLORS.filter(
    (color) => added.has(color) || namedColors(settings).includes(color),
  );
  if (inputs.some(({ type }) => type === "set" || type === "remove" || type === "pump")) {
    return "a ball was changed by hand";
  }
  if (inputs.some((input) => input.type === "add" && (input.mass ?? input.radius))) {
    return leftOut("ownSizes");
  }
  if (colors.some((a) => colors.some((b) => ruleFor(settings, a, b) === "vanish"))) {
    return "some balls vanish on meeting";
  }
  const massOf = (color: Color): number => kindOf(settings, color).mass;
  const gainsMass = ({ from, to }: Reaction): boolean =>
    to.some((each) => massOf(each) > massOf(from[0]));
  if (
    settings.gravity &&
    settings.reactions?.some((each) => each.from.length === 1 && gainsMass(each))
  ) {
    return "under gravity, a ball that gains mass has to wait for the energy";
  }
  if (!hasPairReactions(settings)) return whyUnsupported(settings, TIMERS_HOLD_WITH);
  if (inputs.some(({ type }) => type === "piston" || type === "load")) {
    return "the piston has moved";
  }
  if (inputs.some((input) => input.type === "heat" && input.bath)) return leftOut("bath");
  return (
    whyUnsupported(settings, PAIRS_HOLD_WITH) ??
    whyNotAGas(settings, colors) ??
    whyOutbreakStrays(settings)
  );
}

export function hasPairReactions({ reactions = [] }: BoxSettings): boolean {
  return reactions.some(({ from }) => from.length === 2);
}

export function hasOutbreak({ reactions = [] }: BoxSettings): boolean {
  return reactions.some(autocatalystIn);
}

function whyUnsupported(settings: BoxSettings, supported: readonly Feature[]): string | undefined {
  const others = featuresOf(settings).filter((feature) => !supported.includes(feature));
  if (others.length === 0) return undefined;
  if (others.includes("walls") || others.includes("gravity")) {
    return "walls or gravity keep the balls from mixing evenly";
  }
  if (others.includes("restitution") || others.includes("wallRestitution")) return NOT_ELASTIC;
  return leftOut(others.includes("births") ? "births" : others[0]);
}

function leftOut(feature: Feature): string {
  return `they take no account of ${wordsFor(feature)}`;
}

function whyNotAGas(settings: BoxSettings, colors: Color[]): string | undefined {
  const { width, height, balls = [] } = settings;
  const starting = startingKinds(settings);
  const kinds = colors.map((color) => kindOf(settings, color));
  const count = startingCount(settings);
  const masses = kinds.map(({ mass }) => mass);
  const energies = starting.map(startingEnergy);

  if (!everythingBounces(settings, kinds)) return NOT_ELASTIC;
  if (count < FEWEST) return `there are fewer than ${FEWEST} balls`;
  if (
    balls.length > PLACED_SHARE * count ||
    !starting.every((kind) => startsAllOver(settings, kind))
  ) {
    return "the balls do not start evenly mixed";
  }
  const narrow = kinds.some(({ radius }) => Math.min(width, height) < NARROWEST * radius);
  if (narrow || startingCover(settings) > MOST_COVER) return "the box is too crowded or too narrow";
  if (spreadOf(masses) > MASS_RATIO || !(spreadOf(energies) <= ENERGY_RATIO)) {
    return "the colours differ too much in mass or in energy";
  }
  return undefined;
}

/** A colour that makes more of itself spreads in fronts, unless its balls roam far in between. */
function whyOutbreakStrays(settings: BoxSettings): string | undefined {
  const infections = (settings.reactions ?? []).filter(autocatalystIn);
  const autocatalysts = new Set(infections.map(autocatalystIn));
  if (autocatalysts.size > 1) return "colours that convert one another form patches";

  // Crowding both quickens meetings and slows mixing.
  const cover = startingCover(settings);
  const stickiness = cover * pairCorrelation(cover) ** 2;
  for (const reaction of infections) {
    const cases = kindOf(settings, autocatalystIn(reaction) as Color).count;
    const arrhenius = Math.exp(-barrierOf(reaction) / startingTemperature(settings));
    const chance = (reaction.chance ?? 1) * arrhenius;
    if (cases < FEWEST_CASES) {
      return `an outbreak from fewer than ${FEWEST_CASES} random balls is a matter of luck`;
    }
    if ((startingCount(settings) / cases) * chance * stickiness > MOST_REACH) {
      return "this outbreak is quicker than the mixing, and spreads in fronts";
    }
  }
  return undefined;
}

/** The colour that goes in once and comes out twice. */
function autocatalystIn({ from, to }: Reaction): Color | undefined {
  return to[0] === to[1] && from[0] !== from[1] && from.includes(to[0]) ? to[0] : undefined;
}

function startingCover(settings: BoxSettings): number {
  return startingKinds(settings).reduce(
    (sum, kind) => sum + coverOf(settings, kind.radius, kind.count),
    0,
  );
}

/** The greatest over the least. */
function spreadOf(values: number[]): number {
  return Math.max(...values) / Math.min(...values);
}
