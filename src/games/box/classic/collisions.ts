import type { Ball, BallWorld } from "./data.ts";

/** Are the centres of the two balls closer than the sum of their radii? */
export function collides(a: Ball, b: Ball): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy < reach * reach;
}

/** The balls that do not collide with `other`. */
export function removeCollisionsOne(balls: readonly Ball[], other: Ball): readonly Ball[] {
  return balls.filter((ball) => !collides(ball, other));
}

/** The balls that collide with none of `others`. */
export function removeCollisionsMany(
  balls: readonly Ball[],
  others: readonly Ball[],
): readonly Ball[] {
  return balls.filter((ball) => !others.some((other) => collides(ball, other)));
}

/** The world without the balls that collide with one of the other colour. */
export function removeCollisions(world: BallWorld): BallWorld {
  // Both lines read the old lists, so a red between two blues takes both with it.
  const reds = removeCollisionsMany(world.reds, world.blues);
  const blues = removeCollisionsMany(world.blues, world.reds);
  return { ...world, reds, blues };
}
