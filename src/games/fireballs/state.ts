import type { BaseState, GameEvent } from "../../core/world.ts";

/** Fireballs at one tick, as plain data. The field is 1 high; the origin is bottom left; y points up. */
export interface FireballsState extends BaseState {
  width: number;
  kills: number;
  /** The pivot, and the unit vector that the barrel points along. */
  cannon: { x: number; y: number; dx: number; dy: number };
  /** Oldest first. */
  fireballs: { id: number; x: number; y: number; radius: number; hits: number }[];
  /** Oldest first. Droplets and fireballs are numbered apart, each from 0. */
  droplets: { id: number; x: number; y: number; vx: number; vy: number }[];
}

/**
 * `ids` holds the fireball's id, and for a `hit` the droplet's after it. `x` and `y` are where the
 * two touch for a `hit`, and the fireball's centre otherwise. The last hit is followed by a `kill`.
 */
export type FireballsEvent = GameEvent<"spawn" | "hit" | "kill" | "lost">;
