/** Refuses attractions, a bath, edges and a piston that cannot be meant, or cannot go together. */
import { FizzboxError, spell } from "../../../core/error.ts";
import type { Color } from "./colors.ts";
import { featureUses, wordsFor, type Feature } from "./features.ts";
import { conflict, pairFields, SIDE_FIELDS } from "./fields.ts";
import { isPairOf, isWalled, keyAgainstBounce } from "./kinds.ts";
import { USUAL_RANGE } from "./numbers.ts";
import type { BoxInput, BoxSettings, Wall } from "./schema.ts";

const GO_WITH_WRAP: readonly Feature[] = [
  "wrap",
  "restitution",
  "wallRestitution",
  "temperature",
  "bath",
  "reactions",
  "births",
  "attractions",
  "ownSizes",
  "lattice",
  "labels",
  "startingTemperature",
];

export function checkAttraction(settings: BoxSettings, at: number): void {
  const { attractions = [], rules } = settings;
  const field = `settings.attractions[${at}]`;
  const { between } = attractions[at];
  const [a, b] = between;
  if (between.length < 2) {
    throw new FizzboxError("needs two colours, which may be the same", `${field}.between`, {
      code: "missing",
    });
  }
  const first = attractions.findIndex((each) => isPairOf(each.between, a, b));
  if (first < at) {
    const reason = `${a} and ${b} attract already; keep one of the two`;
    throw conflict(reason, `${field}.between`, `settings.attractions[${first}]`);
  }
  const pair = keyAgainstBounce(settings, a, b);
  if (pair) {
    const reason = `${a} and ${b} cannot both attract and ${rules[pair]}; set their rule to bounce, or remove the attraction`;
    throw conflict(reason, `settings.rules.${pair}`, field, ...pairFields(a, b));
  }
}

export function checkAbsorbing({ absorbs = [], passes = [] }: Wall, at: number): void {
  const both = absorbs.find((color) => passes.includes(color));
  if (!both) return;
  const field = `settings.walls[${at}]`;
  const reason = `a wall cannot both absorb ${both} and let it pass`;
  throw conflict(reason, `${field}.absorbs`, `${field}.passes`);
}

export function checkSpacing({ colors }: BoxSettings, color: Color): void {
  if (!colors[color]?.spacing || colors[color].layout === "lattice") return;
  const field = `settings.colors.${color}`;
  throw conflict('a spacing needs the layout "lattice"', `${field}.spacing`, `${field}.layout`);
}

export function checkBath({ bath, temperature }: BoxSettings): void {
  if (!bath || temperature !== undefined) return;
  throw conflict("a bath needs a wall temperature", "settings.bath", "settings.temperature");
}

export function checkEdges(settings: BoxSettings): void {
  const { edges, piston, temperature, bath } = settings;
  if (isWalled(settings)) return;
  if (piston) throw noWalls(settings, "a piston", "settings.piston");
  if (temperature !== undefined && !bath) {
    const what = "a temperature without a bath";
    throw noWalls(settings, what, "settings.temperature", "settings.bath");
  }
  if (edges !== "wrap") return;
  const misfit = featureUses(settings).find(({ feature }) => !GO_WITH_WRAP.includes(feature));
  if (!misfit) return;
  const what = misfit.feature === "walls" ? "inner walls" : wordsFor(misfit.feature);
  throw conflict(`edges that wrap take no ${what}`, misfit.field, "settings.edges");
}

/** Where edges wrap, no ball may be within range of two images of another. */
export function checkWrapRoom(
  settings: BoxSettings,
  radius: number,
  field: string,
  others: string[] = [],
): void {
  if (settings.edges !== "wrap") return;
  const { width, height, attractions = [] } = settings;
  const range = Math.max(1, ...attractions.map(({ range = USUAL_RANGE }) => range));
  if (4 * range * radius < Math.min(width, height)) return;
  const reach = range > 1 ? "radius times the attraction's range" : "radius";
  const reason = `where edges wrap, a ball's ${reach} must be under a quarter of the shorter side`;
  const causes = [...others, ...SIDE_FIELDS, "settings.edges", "settings.attractions"];
  throw conflict(reason, field, ...causes);
}

export function checkPiston({ piston: { x = 0 } = {}, width }: BoxSettings): void {
  if (x <= width) return;
  throw new FizzboxError(`must be at most the box's width, ${spell(width)}`, "settings.piston.x", {
    code: "range",
    values: { min: 0, max: width },
    others: ["settings.width"],
  });
}

export function checkApparatusInput(settings: BoxSettings, input: BoxInput, field: string): void {
  if (input.type === "heat" && input.bath && input.temperature === undefined) {
    throw conflict("a bath needs a temperature", `${field}.bath`);
  }
  if (isWalled(settings) || (input.type !== "piston" && input.type !== "load")) return;
  throw noWalls(settings, "a piston", `${field}.type`);
}

function noWalls(
  { edges }: BoxSettings,
  what: string,
  field: string,
  ...others: string[]
): FizzboxError {
  return conflict(
    `${what} needs walls, and the edges ${edges === "wrap" ? "wrap" : "are open"}`,
    field,
    "settings.edges",
    ...others,
  );
}
