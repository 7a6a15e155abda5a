/** The games on which a pupil's Ball Box is compared with the library's. */
import * as classic from "../../games/box/classic/index.ts";
import { moveBall } from "../../games/box/classic/motion.ts";

export interface Call {
  name: string;
  args: unknown[];
}

/** A call of one of the three handlers, at a tick of a seed's game. */
interface GameCall extends Call {
  at: { seed: number; tick: number; box: classic.Box };
}

const TICKS = 60;
const KEYS: Record<number, string | undefined> = { 15: "r", 30: "b", 45: "q" };

/**
 * Every call of one game. Each is made on the library's world, so rounding cannot build up. Boxes
 * are small and balls fast, so that corners and meetings of three are common.
 */
export function* callsOf(seed: number): Generator<GameCall> {
  let world = classic.makeBallWorld({
    seed,
    width: 160 + 20 * (seed % 7),
    height: 140 + 30 * (seed % 4),
    radius: 6 + 2 * (seed % 5),
    speed: { min: 100, max: 900 },
    reds: 3 + (seed % 6),
    blues: 8 - (seed % 5),
  });
  for (let tick = 0; tick < TICKS; tick++) {
    const at = { seed, tick, box: world.box };
    const key = KEYS[tick];
    if (key) {
      yield { at, name: "renderBallWorld", args: [world] };
      yield { at, name: "handleKeyboard", args: [world, key] };
      world = classic.handleKeyboard(world, key);
    }
    yield { at, name: "handleTick", args: [world] };
    world = classic.handleTick(world);
  }
}

/** The calls that a call is made of, and then the same call without each of its balls. */
export function simplerThan({ name, args }: Call): Call[] {
  const [world, ...rest] = args as [classic.BallWorld, ...unknown[]];
  if (!("reds" in world)) return [];
  const withFewer = [...world.reds, ...world.blues].map((left) => {
    const reds = world.reds.filter((ball) => ball !== left);
    const blues = world.blues.filter((ball) => ball !== left);
    return { name, args: [{ ...world, reds, blues }, ...rest] };
  });
  return [...partsOf(name, world), ...withFewer];
}

function partsOf(name: string, world: classic.BallWorld): Call[] {
  const { reds, blues, box } = world;
  switch (name) {
    case "handleTick":
      return [
        { name: "updatePositions", args: [world] },
        { name: "removeCollisions", args: [classic.updatePositions(world)] },
      ];
    case "updatePositions":
      return [...reds, ...blues].map((ball) => ({
        name: "reflectBall",
        args: [moveBall(ball), box],
      }));
    case "removeCollisions":
      return reds.flatMap((red) => blues.map((blue) => ({ name: "collides", args: [red, blue] })));
    default:
      return [];
  }
}
