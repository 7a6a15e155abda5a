/** Finds the settings that nothing in a run of the box would obey. In doubt, a setting is obeyed. */
import type { Ignored, SetUp } from "../../../core/game.ts";
import { COLORS, type Color } from "./colors.ts";
import { usesOnly, type Feature } from "./features.ts";
import {
  attracts,
  isBetween,
  isPairOf,
  isWalled,
  kindOf,
  labelOf,
  ownRule,
  reacts,
  ruleFor,
} from "./kinds.ts";
import type { AddInput, BoxInput, BoxSettings, Reaction } from "./schema.ts";

type BoxSetUp = SetUp<BoxSettings, BoxInput & { tick?: number }>;

/** A set-up, and the balls that a run of it can come to have. */
interface Run extends BoxSetUp {
  colors: Color[];
  /** The colours of any two balls, each pair once. */
  pairs: [Color, Color][];
}

export function whyIgnored(setUp: BoxSetUp, path: readonly string[]): Ignored | undefined {
  const run = runOf(setUp);
  const [name, key, ...rest] = path;
  switch (name) {
    case "radius":
      return noBalls(run) ?? ownRadii(run);
    case "speed":
      return noneDrawn(run, run.colors, "speed") ?? ownSpeeds(run, key);
    case "colors":
      return ofColor(run, key as Color, rest[0]);
    case "rules":
      return key === undefined ? undefined : ofRule(run, key);
    case "reactions":
      return ofReaction(run, Number(key), rest[0]);
    case "restitution":
      return noBalls(run) ?? noBounces(run);
    case "wallRestitution":
      return noBalls(run) ?? onlyWarmWalls(run);
    case "temperature":
      return noBalls(run) ?? scriptedHeat(run);
    case "seed":
      return nothingRandom(run);
    case "attractions":
      return rest.length === 0 || rest[0] === "between"
        ? undefined
        : ofAttraction(run, Number(key));
    case "piston":
      return key === "mass" ? neverLoaded(run) : undefined;
    case "bath":
    case "gravity":
      return noBalls(run);
    default:
      return undefined;
  }
}

function runOf(setUp: BoxSetUp): Run {
  const { settings, inputs } = setUp;
  const counts = new Map(COLORS.map((color) => [color, kindOf(settings, color).count]));
  const countOf = (color: Color): number => counts.get(color) ?? 0;
  const canMeet = ([a, b]: Color[]): boolean =>
    !a || (countOf(a) > (a === b ? 1 : 0) && countOf(b ?? a) > 0);
  for (const list of [settings.balls ?? [], inputs]) {
    for (const item of list) {
      const more = "count" in item ? Math.max(0, item.count) : 1;
      if ("color" in item && item.color) counts.set(item.color, countOf(item.color) + more);
    }
  }
  // Each round follows a chain of reactions one link further.
  for (let round = 0; round < 2 * COLORS.length; round++) {
    for (const { from, to } of settings.reactions ?? []) {
      if (canMeet(from)) for (const color of to) counts.set(color, Infinity);
    }
  }
  const colors = COLORS.filter((color) => countOf(color) > 0);
  const pairs = colors.flatMap((a, at) => colors.slice(at).map((b): [Color, Color] => [a, b]));
  return { ...setUp, colors, pairs: pairs.filter(canMeet) };
}

function noBalls({ colors }: Run): Ignored | undefined {
  return colors.length > 0 ? undefined : { reason: "there are no balls; add some", needs: "edit" };
}

function noBallOf({ settings, colors }: Run, wanted: readonly Color[]): Ignored | undefined {
  const color = wanted.find((each) => !colors.includes(each));
  return (
    color && {
      reason: `no ball is ${labelOf(settings, color)}; add some`,
      instead: `colors.${color}.count`,
      needs: "edit",
    }
  );
}

/** Whether any ball of a colour gets a random velocity, or a random place. */
function isDrawn({ settings, inputs }: Run, color: Color, what: "speed" | "region"): boolean {
  const lacks = ({ x, y, vx, vy }: AddInput): boolean =>
    (what === "speed" ? [vx, vy] : [x, y]).includes(undefined);
  return (
    kindOf(settings, color).count > 0 ||
    inputs.some((input) => input.type === "add" && input.color === color && lacks(input)) ||
    inputs.some((input) => input.type === "pump" && input.color === color) ||
    (settings.reactions ?? []).some(({ from, to }) => from.length === 0 && to[0] === color)
  );
}

function noneDrawn(run: Run, colors: Color[], what: "speed" | "region"): Ignored | undefined {
  if (colors.some((color) => isDrawn(run, color, what))) return undefined;
  const placed = run.settings.balls?.findIndex(({ color }) => colors.includes(color)) ?? -1;
  const [words, key] = what === "speed" ? ["velocities", "vx"] : ["places", "x"];
  const cause = "it is for balls that start at random, and there are none";
  if (placed < 0) return { reason: `${cause}; add some`, needs: "edit" };
  return {
    reason: `${cause}; change the placed balls' ${words}`,
    instead: `balls.${placed}.${key}`,
    needs: "edit",
  };
}

function ownRadii(run: Run): Ignored | undefined {
  const { settings, colors } = run;
  const heirs = colors.filter((color) => settings.colors[color]?.radius === undefined);
  const owned = heirs.map((color) => allOwn(run, color, "radius"));
  if (heirs.length > 0) return owned.every(Boolean) ? owned[0] : undefined;
  return {
    reason: "each colour has its own radius; change those",
    instead: `colors.${colors[0]}.radius`,
  };
}

/** `end` is "min" or "max", or left out for both. */
function ownSpeeds(run: Run, end?: string): Ignored | undefined {
  const drawn = run.colors.filter((color) => isDrawn(run, color, "speed"));
  const ends = (["min", "max"] as const).filter((each) => each === (end ?? each));
  const isWarm = (color: Color): boolean => run.settings.colors[color]?.temperature !== undefined;
  const inherits = (color: Color): boolean =>
    !isWarm(color) && ends.some((each) => run.settings.colors[color]?.speed?.[each] === undefined);
  if (drawn.some(inherits)) return undefined;
  const warm = drawn.find(isWarm);
  if (warm) {
    return {
      reason: "each colour has its own temperature or speed; change those",
      instead: `colors.${warm}.temperature`,
    };
  }
  return {
    reason: "each colour has its own speed; change those",
    instead: `colors.${drawn[0]}.speed${end ? `.${end}` : ""}`,
  };
}

function ofColor(run: Run, color: Color, name?: string): Ignored | undefined {
  if (name === "mass" || name === "radius") {
    return noBallOf(run, [color]) ?? allOwn(run, color, name);
  }
  if ((name === "layout" || name === "spacing") && kindOf(run.settings, color).count === 0) {
    return ofColor(run, color, "region");
  }
  if (name === "temperature") return ofColor(run, color, "speed");
  if (name !== "speed" && name !== "region") return undefined;
  return noBallOf(run, [color]) ?? noneDrawn(run, [color], name);
}

/** Only where all of a colour's balls are placed by hand. */
function allOwn(run: Run, color: Color, name: "mass" | "radius"): Ignored | undefined {
  const { balls = [], reactions = [] } = run.settings;
  const mayCome =
    kindOf(run.settings, color).count > 0 ||
    run.inputs.some((input) => "color" in input && input.color === color) ||
    reactions.some(({ to }) => to.includes(color));
  if (mayCome || balls.some((ball) => ball.color === color && !ball[name])) return undefined;
  return {
    reason: `each such ball has its own ${name}; change those`,
    instead: `balls.${balls.findIndex((ball) => ball.color === color)}.${name}`,
    needs: "edit",
  };
}

const NO_PAIR: Ignored = { reason: "no two balls make such a pair; add some", needs: "edit" };

function ofAttraction({ settings, pairs }: Run, index: number): Ignored | undefined {
  const between = settings.attractions?.[index].between ?? [];
  return pairs.some(([a, b]) => isPairOf(between, a, b)) ? undefined : NO_PAIR;
}

function neverLoaded({ settings, inputs }: Run): Ignored | undefined {
  const isLoaded =
    settings.piston?.pressure !== undefined || inputs.some(({ type }) => type === "load");
  if (isLoaded) return undefined;
  return {
    reason: "only a loaded piston has a mass; load it",
    instead: "piston.pressure",
    needs: "edit",
  };
}

function ofRule(run: Run, key: string): Ignored | undefined {
  const isGeneral = key === "same" || key === "different";
  const named = isGeneral ? [] : (key.split("-") as Color[]);
  const pairs = run.pairs.filter(([a, b]) =>
    isGeneral ? (a === b) === (key === "same") : isPairOf(named, a, b),
  );
  if (pairs.length === 0) return NO_PAIR;
  const attracting = pairs.filter(([a, b]) => attracts(run.settings, a, b));
  if (isGeneral && attracting.length === pairs.length) {
    return {
      reason: "each such pair attracts, and so bounces; change the attractions",
      needs: "edit",
    };
  }
  const unreactive = pairs.filter(
    (pair) => !attracting.includes(pair) && !reacts(run.settings, ...pair),
  );
  if (!isGeneral || unreactive.some((pair) => !ownRule(run.settings, ...pair))) return undefined;
  if (unreactive.length === 0) {
    return { reason: "each such pair has a reaction, and else bounces; change the reactions" };
  }
  return {
    reason: "each such pair has its own rule or a reaction; change those",
    instead: `rules.${unreactive[0].join("-")}`,
  };
}

/** Whether it happens at every meeting, so that the pair never gets to bounce or try another. */
function isCertain({ chance = 1, minEnergy = 0, heat = 0 }: Reaction): boolean {
  return chance === 1 && minEnergy === 0 && heat >= 0;
}

function ofReaction(run: Run, index: number, name?: string): Ignored | undefined {
  const { reactions = [] } = run.settings;
  if (name === undefined || name === "from") return undefined;
  const { from, chance } = reactions[index];
  const first = reactions.findIndex((each) => isCertain(each) && isBetween(each, from[0], from[1]));
  if (from.length === 2 && first >= 0 && first < index) {
    return {
      reason: "an earlier reaction of this pair always happens; lower its chance",
      instead: `reactions.${first}.chance`,
      needs: "edit",
    };
  }
  if (chance !== 0 || name === "chance") return noBallOf(run, from);
  return {
    reason: "this reaction never happens; raise its chance",
    instead: `reactions.${index}.chance`,
    needs: "edit",
  };
}

function noBounces({ settings, pairs }: Run): Ignored | undefined {
  const bounces = ([a, b]: [Color, Color]): boolean =>
    ruleFor(settings, a, b) === "bounce" &&
    !settings.reactions?.some((each) => isBetween(each, a, b) && isCertain(each));
  if (pairs.some(bounces)) return undefined;
  return pairs.length > 0
    ? {
        reason: "no balls bounce off each other; set a rule to bounce",
        instead: pairs[0][0] === pairs[0][1] ? "rules.same" : "rules.different",
        needs: "edit",
      }
    : {
        reason: "a lone ball meets only walls; change their bounciness",
        instead: "wallRestitution",
        needs: "edit",
      };
}

/** The inputs at tick 0 come before any contact, so the last of them is what the walls start with. */
function heatInputs({ inputs }: Run): { first?: { temperature?: number }; insulates: boolean } {
  const heats = inputs.flatMap((input) => (input.type === "heat" ? input : []));
  return {
    first: heats.findLast(({ tick }) => tick === 0),
    insulates: heats.some(({ temperature }) => temperature === undefined),
  };
}

function onlyWarmWalls(run: Run): Ignored | undefined {
  if (!isWalled(run.settings)) {
    if (run.settings.walls?.length) return undefined;
    const edges = run.settings.edges === "wrap" ? "wrap" : "are open";
    return { reason: `the edges ${edges}, and there is no wall`, instead: "edges", needs: "edit" };
  }
  const { first = run.settings, insulates } = heatInputs(run);
  const stopsAny = run.settings.walls?.some(({ passes }) =>
    run.colors.some((color) => !passes?.includes(color)),
  );
  if (first.temperature === undefined || insulates || stopsAny) return undefined;
  return {
    reason: "warm walls set a ball's speed themselves; insulate them",
    instead: "temperature",
    needs: "edit",
  };
}

function scriptedHeat(run: Run): Ignored | undefined {
  if (!heatInputs(run).first) return undefined;
  return { reason: 'a "heat" input sets it at time 0; take that input out' };
}

/** These draw no random number, but for new balls and for a reaction with a chance or a rate. */
const SEEDLESS_WITH: readonly Feature[] = [
  "restitution",
  "wallRestitution",
  "gravity",
  "walls",
  "reactions",
  "labels",
  "startingTemperature",
  "ownSizes",
  "attractions",
  "openEdges",
  "wrap",
  "absorbing",
  "piston",
];

function nothingRandom(run: Run): Ignored | undefined {
  const { reactions = [] } = run.settings;
  const isRandom =
    run.colors.some((color) => isDrawn(run, color, "speed") || isDrawn(run, color, "region")) ||
    !usesOnly(run.settings, SEEDLESS_WITH) ||
    run.inputs.some(({ type }) => type === "heat" || type === "pump") ||
    COLORS.some((color) => typeof run.settings.colors[color]?.radius === "object") ||
    reactions.some(({ chance = 1, rate }) => chance < 1 || rate !== undefined);
  if (isRandom) return undefined;
  return { reason: "no part of this set-up is random, so all seeds play alike", needs: "edit" };
}
