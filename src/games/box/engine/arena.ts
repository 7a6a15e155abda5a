import { COLORS } from "../settings/colors.ts";
import { kindsOf, ruleFor, type Kind } from "../settings/kinds.ts";
import type { BoxSettings, Reaction, RuleName, Wall } from "../settings/schema.ts";

/** Whether balls that meet by a rule keep out of each other. */
export const IS_SOLID: Record<RuleName, boolean> = { pass: false, vanish: false, bounce: true };

/** What inputs can change about the walls, but for the piston, which is a body in the kernel. */
export interface Controls {
  gateOpen: boolean;
  /** Whether an open gate is to shut as soon as there is room. */
  gateWaits: boolean;
  /** The kT of the outer walls, if they are warm. */
  temperature: number | undefined;
  /** How often a second each ball gets a fresh velocity, while the walls are warm. */
  bath: number;
}

/** A reaction with its colours as indexes. */
interface IndexedReaction {
  from: number[];
  to: number[];
  setting: Reaction;
}

export interface InnerWall {
  setting: Wall;
  /** By colour. */
  stops: readonly boolean[];
  /** How far right it reaches. */
  right: number;
}

/**
 * The settings by colour index, with nothing inherited. It never changes, so checkpoints can share
 * it; an input that works a control makes a new one.
 */
export interface Arena extends Controls {
  settings: BoxSettings;
  width: number;
  height: number;
  wraps: boolean;
  kinds: readonly Kind[];
  radii: readonly number[];
  /** `rules[a][b]` is what a contact between colours a and b does. Those that may react bounce. */
  rules: readonly (readonly RuleName[])[];
  reactions: readonly IndexedReaction[];
  /** Gates included, open or shut. */
  innerWalls: readonly InnerWall[];
  /** Those that stand, as the settings give them. */
  standingWalls: Wall[];
}

export function arenaOf(settings: BoxSettings): Arena {
  const { width, height, temperature, bath = 0, reactions = [], walls = [] } = settings;
  const kinds = kindsOf(settings);
  return {
    settings,
    width,
    height,
    wraps: settings.edges === "wrap",
    kinds,
    radii: kinds.map((kind) => kind.radius),
    rules: COLORS.map((a) => COLORS.map((b) => ruleFor(settings, a, b))),
    reactions: reactions.map((setting) => ({
      from: setting.from.map((color) => COLORS.indexOf(color)),
      to: setting.to.map((color) => COLORS.indexOf(color)),
      setting,
    })),
    innerWalls: walls.map((setting) => ({
      setting,
      stops: COLORS.map((color) => !setting.passes?.includes(color)),
      right: Math.max(setting.x1, setting.x2) + (setting.radius ?? 0),
    })),
    standingWalls: [...walls],
    gateOpen: false,
    gateWaits: false,
    temperature,
    bath,
  };
}

export function withControls(arena: Arena, change: Partial<Controls>): Arena {
  const { gateOpen = arena.gateOpen } = change;
  const { walls = [] } = arena.settings;
  return { ...arena, ...change, standingWalls: walls.filter(({ gate }) => !(gate && gateOpen)) };
}

/** Whether a ball that changes colour may find solid what it did not. */
export function hardens({ rules, innerWalls }: Arena, from: number, to?: number): boolean {
  if (to === undefined || to === from) return false;
  return (
    rules[to].some((rule, other) => IS_SOLID[rule] && !IS_SOLID[rules[from][other]]) ||
    innerWalls.some(({ stops }) => stops[to] && !stops[from])
  );
}

/** Whether any of a reaction's products needs room. */
export function grows(arena: Arena, { from, to }: IndexedReaction): boolean {
  return from.some(
    (color, place) =>
      arena.radii[to[place]] > arena.radii[color] || hardens(arena, color, to[place]),
  );
}
