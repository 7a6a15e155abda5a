/**
 * What a set-up uses beyond plain balls in a bare box. Code that holds only for some set-ups lists
 * the features that it supports, so that a new one is unsupported until someone adds it there.
 */
import { COLORS } from "./colors.ts";
import type { BoxSettings, ColorSettings } from "./schema.ts";

/** Every key must say what it is, so a new setting is a type error until it is declared here. */
type Roles<Settings> = Record<
  keyof Settings,
  "plain" | { feature: string; isOn(settings: Settings): boolean }
>;

const BOX_ROLES = {
  width: "plain",
  height: "plain",
  radius: "plain",
  speed: "plain",
  colors: "plain",
  rules: "plain",
  balls: {
    feature: "ownSizes",
    isOn: ({ balls = [] }) => balls.some(({ mass, radius }) => mass ?? radius),
  },
  overlaps: "plain",
  timing: "plain",
  restitution: { feature: "restitution", isOn: ({ restitution = 1 }) => restitution < 1 },
  wallRestitution: {
    feature: "wallRestitution",
    isOn: ({ wallRestitution = 1 }) => wallRestitution < 1,
  },
  gravity: { feature: "gravity", isOn: ({ gravity = 0 }) => gravity > 0 },
  // Walls at zero are not insulated: they take a ball's energy.
  temperature: { feature: "temperature", isOn: ({ temperature }) => temperature !== undefined },
  walls: { feature: "walls", isOn: ({ walls = [] }) => walls.length > 0 },
  reactions: { feature: "reactions", isOn: ({ reactions = [] }) => reactions.length > 0 },
  attractions: { feature: "attractions", isOn: ({ attractions = [] }) => attractions.length > 0 },
  bath: { feature: "bath", isOn: ({ bath = 0 }) => bath > 0 },
  edges: { feature: "openEdges", isOn: ({ edges }) => edges === "open" },
  piston: {
    feature: "piston",
    isOn: ({ piston: { x, pressure } = {} }) => (x ?? pressure) !== undefined,
  },
} as const satisfies Roles<BoxSettings>;

const COLOR_ROLES = {
  count: "plain",
  mass: "plain",
  radius: { feature: "ownSizes", isOn: ({ radius }) => typeof radius === "object" },
  layout: { feature: "lattice", isOn: ({ layout }) => layout === "lattice" },
  spacing: "plain",
  speed: "plain",
  region: "plain",
  label: { feature: "labels", isOn: ({ label }) => Boolean(label) },
  temperature: {
    feature: "startingTemperature",
    isOn: ({ temperature }) => temperature !== undefined,
  },
} as const satisfies Roles<ColorSettings>;

/** A second feature of a setting, such as what only some of the walls or reactions do. */
const ITEM_ROLES = {
  edges: { feature: "wrap", isOn: ({ edges }) => edges === "wrap" },
  walls: {
    feature: "absorbing",
    isOn: ({ walls = [] }) => walls.some(({ absorbs }) => absorbs?.length),
  },
  reactions: {
    feature: "births",
    isOn: ({ reactions = [] }) => reactions.some(({ from, to }) => to.length > from.length),
  },
} as const satisfies Partial<Roles<BoxSettings>>;

type FeatureIn<Table> = Extract<Table[keyof Table], { feature: string }>["feature"];

export type Feature =
  FeatureIn<typeof BOX_ROLES> | FeatureIn<typeof ITEM_ROLES> | FeatureIn<typeof COLOR_ROLES>;

/** For the features whose own name would read badly in a sentence. */
const WORDS: Partial<Record<Feature, string>> = {
  startingTemperature: "starting temperature",
  ownSizes: "balls with a size or mass of their own",
  openEdges: "open edges",
  wrap: "edges that wrap",
  absorbing: "absorbing walls",
  lattice: "lattices",
  bath: "baths",
  piston: "pistons",
};

export function wordsFor(feature: Feature): string {
  return WORDS[feature] ?? feature;
}

/** A feature, and a field that switches it on, such as "settings.colors.red.label". */
interface FeatureUse {
  feature: Feature;
  field: string;
}

/** A colour's feature comes once for each colour that has it. */
export function featureUses(settings: BoxSettings): FeatureUse[] {
  const uses: FeatureUse[] = [];
  for (const [key, role] of [...Object.entries(BOX_ROLES), ...Object.entries(ITEM_ROLES)]) {
    if (role === "plain" || !role.isOn(settings)) continue;
    uses.push({ feature: role.feature, field: `settings.${key}` });
  }
  for (const [key, role] of Object.entries(COLOR_ROLES)) {
    if (role === "plain") continue;
    for (const color of COLORS) {
      const own = settings.colors[color];
      if (!own || !role.isOn(own)) continue;
      uses.push({ feature: role.feature, field: `settings.colors.${color}.${key}` });
    }
  }
  return uses;
}

/** Each feature once. One that is set to have no effect, such as a gravity of 0, is left out. */
export function featuresOf(settings: BoxSettings): Feature[] {
  return [...new Set(featureUses(settings).map(({ feature }) => feature))];
}

export function usesOnly(settings: BoxSettings, supported: readonly Feature[]): boolean {
  return featuresOf(settings).every((feature) => supported.includes(feature));
}
