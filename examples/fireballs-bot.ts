// Plays a minute of Fireballs, and saves the game as bot.json. Watch it with `fizzbox bot.json`.
//
//   npx tsx examples/fireballs-bot.ts
import { writeFileSync } from "node:fs";
import { start, type FireballsInput, type FireballsState } from "fizzbox";

type Fireball = FireballsState["fireballs"][number];

const settings = { fireballSpeed: 0.1, dropletSpeed: 0.5, cannonLength: 0.1, hitsToKill: 20 };

/** Aims at where the fireball will be when a droplet gets there. */
function aimAt(fireball: Fireball, cannon: FireballsState["cannon"]): FireballsInput {
  let y = fireball.y;
  // The time of flight depends on the aim, so a few rounds settle both.
  for (let round = 0; round < 4; round++) {
    const distance = Math.sqrt((fireball.x - cannon.x) ** 2 + (y - cannon.y) ** 2);
    const seconds = (distance - settings.cannonLength) / settings.dropletSpeed;
    y = fireball.y + settings.fireballSpeed * seconds;
  }
  return { type: "aim", x: fireball.x, y };
}

const run = start({ game: "fireballs", seed: 7, settings });
run.input({ type: "trigger", down: true });

// The cannon fires once a tick. A fireball with enough droplets on their way is left for the next,
// unless it is still there near the top.
const sent: number[] = [];
const needsMore = ({ id, y }: Fireball): boolean =>
  (sent[id] ?? 0) <= settings.hitsToKill || y > 0.6;

for (let tick = 0; tick < 60 * 60; tick++) {
  const { cannon, fireballs } = run.state();
  const target = fireballs.find(needsMore) ?? fireballs.at(0);
  if (target) {
    run.input(aimAt(target, cannon));
    sent[target.id] = (sent[target.id] ?? 0) + 1;
  }
  run.step();
}

const { over, time, kills } = run.state();
console.log(`${over ? "Lost" : "Still alive"} after ${time.toFixed(1)} s, with ${kills} put out`);
writeFileSync("bot.json", JSON.stringify(run.save()));
