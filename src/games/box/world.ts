import { seedRandom } from "../../core/random.ts";
import { makeArena } from "./arena.ts";
import type { Tally } from "./base-world.ts";
import { startClassic } from "./classic-world.ts";
import { COLORS } from "./colors.ts";
import { ExactWorld } from "./exact/world.ts";
import { ADD_STREAM } from "./placement/draw.ts";
import { placeBalls } from "./placement/place.ts";
import type { BoxSettings } from "./settings.ts";
import type { BoxWorld } from "./state.ts";

/** The box at tick 0. Throws if a ball is badly placed or the random ones have no room. */
export function startBox(settings: BoxSettings, seed: number): BoxWorld {
  const flights = placeBalls(makeArena(settings), settings.balls ?? [], seed);
  const balls = COLORS.map(() => 0);
  for (let slot = 0; slot < flights.length; slot++) balls[flights.color[slot]]++;
  const tally: Tally = {
    tick: 0,
    balls,
    listed: COLORS.map((color, index) => color in settings.colors || balls[index] > 0),
    contacts: { vanish: 0, bounce: 0, wall: 0 },
  };
  const random = seedRandom(seed, ADD_STREAM);
  return settings.timing === "classic"
    ? startClassic(settings, tally, flights, random)
    : new ExactWorld(settings, tally, flights, random);
}
