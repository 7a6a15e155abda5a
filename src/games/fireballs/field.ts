import { seedRandom, type RandomState } from "../../core/random.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { PIVOT_Y, makeCannon, readyAt, type Cannon } from "./cannon.ts";
import {
  fitBetweenSides,
  leavesFieldAt,
  positionAt,
  radiusOf,
  type Droplet,
  type Fireball,
} from "./flights.ts";
import type { FireballsSettings } from "./settings.ts";
import type { FireballsEvent, FireballsState } from "./state.ts";

/** Everything that a game of Fireballs remembers. */
export interface Field {
  readonly settings: FireballsSettings;
  tick: number;
  /** In ticks. It equals `tick` between steps, until the game is lost part-way through one. */
  now: number;
  over: boolean;
  width: number;
  kills: number;
  cannon: Cannon;
  fireballs: Fireball[];
  droplets: Droplet[];
  fireballsMade: number;
  dropletsMade: number;
  /** Two series, so that asking for a fireball does not change those that the seed brings. */
  random: { natural: RandomState; requested: RandomState };
}

export type Events = FireballsEvent[] | null;

export function makeField(settings: FireballsSettings, seed: number): Field {
  return {
    settings,
    tick: 0,
    now: 0,
    over: false,
    width: settings.width,
    kills: 0,
    cannon: makeCannon(),
    fireballs: [],
    droplets: [],
    fireballsMade: 0,
    dropletsMade: 0,
    random: { natural: seedRandom(seed, 0), requested: seedRandom(seed, 1) },
  };
}

export function copyField(field: Field): Field {
  return {
    ...field,
    cannon: { ...field.cannon, burst: { ...field.cannon.burst } },
    fireballs: field.fireballs.map((fireball) => ({ ...fireball })),
    droplets: field.droplets.map((droplet) => ({ ...droplet })),
    random: { ...field.random },
  };
}

/** An event that happens to a fireball now, at its centre. */
export function eventAt(
  field: Field,
  type: FireballsEvent["type"],
  fireball: Fireball,
): FireballsEvent {
  return {
    type,
    time: field.now / TICKS_PER_SECOND,
    ids: [fireball.id],
    ...positionAt(fireball, field.now),
  };
}

/** The x at `share` of the way across the room that a new fireball has. */
export function spawnX({ settings, width }: Field, share: number): number {
  return settings.fireballRadius + share * (width - 2 * settings.fireballRadius);
}

/** Starts a fireball just below the bottom edge. */
export function spawn(field: Field, x: number, events: Events): void {
  const { fireballRadius, fireballSpeed } = field.settings;
  const fireball = {
    id: field.fireballsMade++,
    since: field.now,
    x: fitBetweenSides(x, fireballRadius, field.width),
    y: -fireballRadius,
    vx: 0,
    vy: fireballSpeed,
    hits: 0,
  };
  field.fireballs.push(fireball);
  for (const droplet of field.droplets) droplet.safeUntil = field.now;
  events?.push(eventAt(field, "spawn", fireball));
}

/** Sends the next droplet of the burst out of the muzzle. */
export function fire(field: Field): void {
  const { cannon, settings, width } = field;
  const { x: dx, y: dy } = cannon.direction;
  const since = readyAt(cannon, settings.fireRate);
  const droplet = {
    id: field.dropletsMade++,
    since,
    x: cannon.share * width + dx * settings.cannonLength,
    y: PIVOT_Y + dy * settings.cannonLength,
    vx: dx * settings.dropletSpeed,
    vy: dy * settings.dropletSpeed,
    leavesAt: since,
    safeUntil: since,
  };
  droplet.leavesAt = leavesFieldAt(droplet, settings.dropletRadius, width);
  cannon.burst.shots++;
  if (droplet.leavesAt > since) field.droplets.push(droplet);
}

/** The field as it looks at `time`, in ticks, if nothing meets anything before then. */
export function stateAt(field: Field, time: number): FireballsState {
  const { tick, over, width, kills, cannon, settings } = field;
  return {
    tick,
    time: time / TICKS_PER_SECOND,
    over,
    width,
    kills,
    cannon: { x: cannon.share * width, y: PIVOT_Y, dx: cannon.direction.x, dy: cannon.direction.y },
    fireballs: field.fireballs.map((fireball) => ({
      id: fireball.id,
      ...positionAt(fireball, time),
      radius: radiusOf(fireball, settings),
      hits: fireball.hits,
    })),
    droplets: field.droplets.map((droplet) => ({
      id: droplet.id,
      ...positionAt(droplet, time),
      vx: droplet.vx,
      vy: droplet.vy,
    })),
  };
}
