/** What the controls that touch more than one path do to a set-up. Each does no more than was asked. */
import type { Size } from "../../core/scene.ts";
import { COLORS, type Color } from "../../games/box/settings/colors.ts";
import {
  attracts,
  namedColors,
  ownRule,
  startingTemperature,
} from "../../games/box/settings/kinds.ts";
import type { Attraction, BoxSettings, Reaction, Region } from "../../games/box/settings/schema.ts";
import { unitOf, type Units } from "../../games/box/units.ts";
import type { View } from "../../run/format.ts";
import { readScenario } from "../../run/scenario.ts";
import { roundedIn, tidy, unlessEmpty } from "../box/tidy.ts";
import type { Changes } from "../document/edits.ts";
import { newExperimentId } from "../document/experiments.ts";

const FIRST_DELAY = 5;
const FIRST_RATE = 2;

const AXES = [
  { start: "x", extent: "width" },
  { start: "y", extent: "height" },
] as const;

/** A new experiment, with nothing of the old one. Balls that are placed by hand are mostly meant to collide. */
export function emptyBox(view: View): Changes {
  const rules = { same: "bounce", different: "bounce" };
  // Only whether the lab is open is no part of an experiment.
  const shown = Object.keys(view).filter((key) => key !== "chart");
  const gone = ["title", "description", "lesson", ...shown.map((key) => `view.${key}`)];
  return {
    ...Object.fromEntries(gone.map((path) => [path, undefined])),
    id: newExperimentId(),
    settings: readScenario({ game: "box", settings: { colors: {}, rules } }).settings,
    inputs: [],
  };
}

export function withoutColor(settings: BoxSettings, color: Color): Changes {
  const { balls, reactions, attractions, walls } = settings;
  return {
    [`settings.colors.${color}`]: undefined,
    "settings.balls": balls?.filter((ball) => ball.color !== color),
    "settings.reactions": unlessEmpty(
      reactions?.filter(({ from, to }) => ![...from, ...to].includes(color)),
    ),
    "settings.attractions": unlessEmpty(
      attractions?.filter(({ between }) => !between.includes(color)),
    ),
    "settings.walls": walls?.map((wall) => ({
      ...wall,
      passes: unlessEmpty(wall.passes?.filter((other) => other !== color)),
      absorbs: unlessEmpty(wall.absorbs?.filter((other) => other !== color)),
    })),
    ...withoutRulesFor(color),
  };
}

export function pairPath(a: Color, b: Color): string {
  return `settings.rules.${a}-${b}`;
}

/** A pair that agrees with the general rule stays left out, so that it goes on following it. */
export function pairRule({ rules }: BoxSettings, a: Color, b: Color, rule: string): Changes {
  return { [pairPath(a, b)]: rule === rules[a === b ? "same" : "different"] ? undefined : rule };
}

/** Takes away every rule for a pair with this colour in it. */
function withoutRulesFor(color: Color): Changes {
  return Object.fromEntries(COLORS.map((other) => [pairPath(color, other), undefined]));
}

/** Every rule to vanish becomes one to bounce. */
export function withoutVanishing({ rules }: BoxSettings): Changes {
  const mended = Object.entries(rules).map(([pair, rule]) => [
    pair,
    rule === "vanish" ? "bounce" : rule,
  ]);
  return { "settings.rules": Object.fromEntries(mended) };
}

/** A reaction of so many balls that already shows something, between colours with no rule of their own. */
export function newReaction(settings: BoxSettings, balls: 0 | 1 | 2): Reaction {
  const colors = [...new Set([...namedColors(settings), ...COLORS])];
  const [a, b, c] = colors;
  if (balls === 0) return { from: [], to: [a], rate: FIRST_RATE };
  if (balls === 1) return { from: [a], to: [c], after: FIRST_DELAY };
  const pairs = [[a, b], [a, a], [b, b], ...colors.slice(2).map((other) => [a, other])];
  const from = pairs.find(([one, other]) => !ownRule(settings, one, other)) ?? [a, b];
  return { from, to: from[0] === from[1] ? [a, b] : [a, a] };
}

/** One that is deep enough to show, between the first colours that are free to attract. */
export function newAttraction(settings: BoxSettings, units?: Units): Attraction {
  const colors = [...new Set([...namedColors(settings), ...COLORS])];
  const pairs = colors.flatMap((b, at) =>
    colors
      .slice(0, at + 1)
      .map((a) => [a, b])
      .reverse(),
  );
  const isFree = ([a, b]: Color[]): boolean =>
    !attracts(settings, a, b) && (ownRule(settings, a, b) ?? "bounce") === "bounce";
  const warmth =
    settings.temperature || startingTemperature(settings) || settings.speed.max ** 2 / 2;
  const depth = roundedIn(unitOf("molarEnergy", units), 2 * warmth || 1, 2);
  return { between: pairs.find(isFree) ?? pairs[0], depth };
}

/** Each ball becomes the product in its place, so one that is to go moves behind one that stays. */
export function withProduct(reaction: Reaction, at: number, color: Color | undefined): Reaction {
  const to = reaction.to.toSpliced(at, 1, ...(color ? [color] : []));
  const from =
    at < to.length && to.length < 2 && !color ? reaction.from.toReversed() : reaction.from;
  const { heat, ...rest } = reaction;
  return { ...rest, from, to, ...(to.length >= 2 && heat !== undefined && { heat }) };
}

/**
 * The region with one number typed, or cleared. A region needs all four, so until its extent is
 * chosen it reaches the far wall. Undefined if it is the `usual` one.
 */
export function withSide(
  region: Region | undefined,
  side: keyof Region,
  value: number | undefined,
  box: Size,
  usual: Region = { x: 0, y: 0, width: box.width, height: box.height },
): Region | undefined {
  const last = region ?? usual;
  const next = { ...last, [side]: value };
  for (const { start, extent } of AXES) {
    const toWall = (from: number): number => {
      const rest = box[extent] - from;
      return rest > 0 ? tidy(rest) : box[extent];
    };
    next[start] ??= usual[start];
    const reachedWall = side === start && last[extent] === toWall(last[start]);
    if (reachedWall) next[extent] = toWall(next[start]);
    next[extent] ??= Math.min(usual[extent], toWall(next[start]));
  }
  const isUsual = AXES.every(
    ({ start, extent }) => next[start] === usual[start] && next[extent] === usual[extent],
  );
  return isUsual ? undefined : next;
}
