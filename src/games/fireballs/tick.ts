import { Random } from "../../core/random.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { readyAt } from "./cannon.ts";
import { eventAt, fire, spawn, spawnX, type Events, type Field } from "./field.ts";
import {
  positionAt,
  radiusOf,
  reachesTopAt,
  touchesAt,
  type Droplet,
  type Fireball,
} from "./flights.ts";
import type { FireballsEvent } from "./state.ts";

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

interface Hit {
  time: number;
  droplet: Droplet;
  fireball: Fireball;
}

/** Plays one tick. Whatever falls exactly on its end is left for the next one. */
export function playTick(field: Field, events: Events): void {
  const { cannon, settings } = field;
  const end = field.tick + 1;
  while (cannon.triggerDown && readyAt(cannon, settings.fireRate) < end) fire(field);

  for (;;) {
    const hit = nextHit(field, end);
    const escape = nextEscape(field, end);
    // A hit at the very moment of an escape counts first.
    if (hit && (!escape || hit.time <= escape.time)) {
      field.now = Math.max(field.now, hit.time);
      strike(field, hit, events);
    } else if (escape) {
      field.now = Math.max(field.now, escape.time);
      field.over = true;
      events?.push(eventAt(field, "lost", escape.fireball));
      break;
    } else {
      field.now = end;
      maybeSpawn(field, events);
      break;
    }
  }

  // A loss can also come before some of this tick's droplets have been fired.
  const { now } = field;
  field.droplets = field.droplets.filter(({ since, leavesAt }) => since <= now && now < leavesAt);
  field.tick = end;
}

/** The first hit before `end`. Of equal times, the older droplet and then the older fireball win. */
function nextHit({ droplets, fireballs, settings }: Field, end: number): Hit | undefined {
  let first: Hit | undefined;
  for (const droplet of droplets) {
    if (droplet.safeUntil >= (first?.time ?? end)) continue;
    droplet.safeUntil = Infinity;
    for (const fireball of fireballs) {
      const time = touchesAt(droplet, fireball, settings);
      droplet.safeUntil = Math.min(droplet.safeUntil, time);
      if (time < (first?.time ?? end)) first = { time, droplet, fireball };
    }
  }
  return first;
}

/** The first fireball to reach the top before `end`. */
function nextEscape({ fireballs, settings }: Field, end: number): Omit<Hit, "droplet"> | undefined {
  let first: Omit<Hit, "droplet"> | undefined;
  for (const fireball of fireballs) {
    const time = reachesTopAt(fireball, settings);
    if (time < (first?.time ?? end)) first = { time, fireball };
  }
  return first;
}

function strike(field: Field, hit: Hit, events: Events): void {
  const { droplet, fireball } = hit;
  events?.push(hitEvent(field, hit));
  field.droplets.splice(field.droplets.indexOf(droplet), 1);
  fireball.hits++;
  if (fireball.hits < field.settings.hitsToKill) return;

  field.fireballs.splice(field.fireballs.indexOf(fireball), 1);
  field.kills++;
  events?.push(eventAt(field, "kill", fireball));
}

function hitEvent(field: Field, { droplet, fireball }: Hit): FireballsEvent {
  const centre = eventAt(field, "hit", fireball);
  const { x, y } = positionAt(droplet, field.now);
  const radius = radiusOf(fireball, field.settings);
  const share = radius / (radius + field.settings.dropletRadius);
  return {
    ...centre,
    ids: [fireball.id, droplet.id],
    x: centre.x + (x - centre.x) * share,
    y: centre.y + (y - centre.y) * share,
  };
}

function maybeSpawn(field: Field, events: Events): void {
  const { spawnRate, ramp } = field.settings;
  const rate = spawnRate + (ramp * field.tick) / TICKS_PER_MINUTE;
  const random = new Random(field.random.natural);
  if (random.share() < rate / TICKS_PER_SECOND) spawn(field, spawnX(field, random.share()), events);
  field.random.natural = random.state();
}
