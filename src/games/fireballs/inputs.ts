import { Random } from "../../core/random.ts";
import { aim, move, readyAt } from "./cannon.ts";
import { fire, spawn, spawnX, type Events, type Field } from "./field.ts";
import { fitBetweenSides, leavesFieldAt, positionAt, radiusOf } from "./flights.ts";
import type { FireballsInput } from "./settings.ts";

/** False if the input could not take effect. */
export function applyInput(field: Field, input: FireballsInput, events: Events): boolean {
  switch (input.type) {
    case "aim":
      aim(field.cannon, { x: input.x, y: input.y }, field.width);
      return true;
    case "trigger":
      setTrigger(field, input.down);
      return true;
    case "move":
      return move(field.cannon, input.direction * field.settings.cannonStep, field.width);
    case "spawn":
      spawn(field, input.x ?? randomX(field), events);
      return true;
    case "resize":
      resize(field, input.width);
      return true;
  }
}

function setTrigger(field: Field, down: boolean): void {
  const { cannon } = field;
  const pressed = down && !cannon.triggerDown;
  cannon.triggerDown = down;
  if (pressed && readyAt(cannon, field.settings.fireRate) <= field.now) {
    cannon.burst = { start: field.now, shots: 0 };
    fire(field);
  }
}

function randomX(field: Field): number {
  const random = new Random(field.random.requested);
  const share = random.share();
  field.random.requested = random.state();
  return spawnX(field, share);
}

/** Keeps everything at its share of the width. Velocities stay as they are. */
function resize(field: Field, width: number): void {
  const { cannon, settings, now } = field;
  const stretch = width / field.width;
  field.width = width;
  aim(cannon, cannon.target && { x: cannon.target.x * stretch, y: cannon.target.y }, width);

  for (const fireball of field.fireballs) {
    fireball.x = fitBetweenSides(fireball.x * stretch, radiusOf(fireball, settings), width);
  }
  for (const droplet of field.droplets) {
    const { x, y } = positionAt(droplet, now);
    Object.assign(droplet, { x: x * stretch, y, since: now, safeUntil: now });
    droplet.leavesAt = leavesFieldAt(droplet, settings.dropletRadius, width);
  }
  field.droplets = field.droplets.filter((droplet) => droplet.leavesAt > now);
}
