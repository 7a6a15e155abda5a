/**
 * A model of a player with a mouse, for tuning the challenge. It takes the oldest fireball that has
 * no water on its way, waits out its pause, and fires the droplets needed plus six at the point
 * where they would meet. Its aim shakes, and it never moves the cannon.
 */
import { Random, seedRandom } from "../../../src/core/random.ts";
import { start } from "../../../src/index.ts";

/** `pause` is in ticks, from one target to the next; `shake` is in field heights. */
export const SKILLS = {
  beginner: { pause: 24, shake: 0.04 },
  decent: { pause: 10, shake: 0.02 },
  expert: { pause: 5, shake: 0.008 },
};

const SHAKE_TICKS = 6;

/** Plays until the game is lost, and returns the seconds survived. */
export function survive(scenario, { pause, shake }) {
  const run = start(scenario);
  const { dropletSpeed, fireballSpeed, cannonLength, hitsToKill } = run.save().settings;
  const hand = new Random(seedRandom(scenario.seed, 7));
  const waterLandsAt = new Map();
  const error = { x: 0, y: 0 };
  let burst;
  let state = run.state();

  for (; !state.over; run.step(), state = run.state()) {
    const { tick, cannon, fireballs } = state;
    let target = fireballs.find(({ id }) => id === burst?.id && tick < burst.until);
    if (!target) {
      target = fireballs.find(({ id, y }) => y > 0 && tick >= (waterLandsAt.get(id) ?? 0));
      const from = tick + pause;
      burst = target && { id: target.id, from, until: from + hitsToKill - target.hits + 6 };
    }
    const firing = target !== undefined && tick >= burst.from;
    if (firing) {
      let [y, seconds] = [target.y, 0];
      for (let round = 0; round < 3; round++) {
        seconds = (Math.hypot(target.x - cannon.x, y - cannon.y) - cannonLength) / dropletSpeed;
        y = target.y + fireballSpeed * seconds;
      }
      if (tick % SHAKE_TICKS === 0) {
        [error.x, error.y] = [0, 1].map(() => shake * (hand.share() - hand.share()));
      }
      run.input({ type: "aim", x: target.x + error.x, y: y + error.y });
      waterLandsAt.set(target.id, tick + 60 * seconds);
    }
    run.input({ type: "trigger", down: firing });
  }
  return state.time;
}
