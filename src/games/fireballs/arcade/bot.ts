/** A model of a player of the arcade, with a human's delay and shake, and skills to switch on. */
import { Random, seedRandom } from "../../../core/random.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { leadPoint } from "../aim.ts";
import type { FireballsInput, FireballsSettings } from "../settings.ts";
import type { ArcadeFireball, ArcadeState } from "../state.ts";
import { KINDS, isShieldedFrom } from "./kinds.ts";
import { startArcade } from "./world.ts";

/** With none, it points straight at the fireball that is nearest the top, and never lets go. */
export interface Skills {
  /** Aims where the fireball will be. */
  leads?: boolean;
  /** Lets go between targets. */
  saves?: boolean;
  /** Moves the cannon to get past a helmet. */
  moves?: boolean;
  /** Waits for fireballs to bunch up. */
  chains?: boolean;
}

/** Takes the state at each glance, and gives the inputs to make. */
export type Bot = (state: ArcadeState) => FireballsInput[];

export interface BotGame {
  inputs: (FireballsInput & { tick: number })[];
  end: ArcadeState;
}

/** It looks, and moves its hand, once in so many ticks. */
export const GLANCE = 6;
/** What it acts on is so many glances old: a fifth of a second. */
const DELAY = 2;
/** In ticks: from choosing a target to firing at it, and from one step of the cannon to the next. */
const [PAUSE, STEP_PAUSE] = [6, 12];
/** The most that its aim is off, on each axis, in field heights. */
const SHAKE = 0.025;
const SPARE_DROPLETS = 2;
/** A player of chains waits for one only below this height. */
const NERVE = 0.66;
/** No bot lasts this long, but nothing may hang on that. */
const LONGEST_GAME_SECONDS = 1200;

/** Plays one game to its end, from a first shot at tick 0. */
export function playArcade(settings: FireballsSettings, seed: number, bot: Bot): BotGame {
  const world = startArcade(settings, seed);
  const inputs: BotGame["inputs"] = [];
  function give(input: FireballsInput): void {
    if (input.type === "trigger" && input.down === world.triggerDown) return;
    if (world.apply(input, null)) inputs.push({ tick: world.tick, ...input });
  }

  give({ type: "trigger", down: true });
  while (!world.over && world.time < LONGEST_GAME_SECONDS) {
    bot(world.state()).forEach(give);
    for (let tick = 0; tick < GLANCE && !world.over; tick++) world.step(null);
  }
  return { inputs, end: world.state() };
}

/** Unlike `Math.hypot`, it has the same bits in every browser, and so the medals have too. */
function distance(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function arcadeBot(settings: FireballsSettings, seed: number, skills: Skills): Bot {
  const { leads, saves, moves, chains } = skills;
  const hand = new Random(seedRandom(seed, 1_000_000));
  const shake = (): number => SHAKE * (hand.share() - hand.share());
  const glances: ArcadeFireball[][] = [];
  const waterLandsAt = new Map<number, number>();
  let burst = { id: -1, from: 0, until: 0 };
  let movedAt = 0;

  /** The fireballs that one's steam would put out, with itself. */
  function chainFrom(first: ArcadeFireball, fireballs: ArcadeFireball[]): ArcadeFireball[] {
    const chain = [first];
    for (const { x, y, kind } of chain) {
      if (chain.length === 1 && kind === "splitter") break;
      const reach = settings.fireballRadius * KINDS[kind].steam;
      const near = (other: ArcadeFireball): boolean =>
        distance(other.x - x, other.y - y) < reach + other.radius / 2;
      chain.push(...fireballs.filter((other) => !chain.includes(other) && near(other)));
    }
    return chain;
  }

  function choose(
    { tick, cannon }: ArcadeState,
    fireballs: ArcadeFireball[],
  ): ArcadeFireball | undefined {
    const isOpen = ({ kind, x, y }: ArcadeFireball): boolean =>
      !isShieldedFrom(kind, x - cannon.x, y - 1);
    const secondsLeft = ({ y, vy, kind }: ArcadeFireball): number =>
      (1 - y) / vy - (kind === "giant" ? 5 : 0);
    const waiting = fireballs
      .filter((ball) => ball.y > 0 && tick >= (waterLandsAt.get(ball.id) ?? 0))
      .filter((ball) => moves || isOpen(ball))
      .sort((a, b) => secondsLeft(a) - secondsLeft(b));
    if (!chains) return waiting[0];
    const [urgent] = waiting;
    if (!urgent || urgent.y > NERVE || secondsLeft(urgent) < 2.5) return urgent;
    // Early, it takes only a long chain, or what would join none.
    return waiting.find(
      (ball) => ["quick", "giant"].includes(ball.kind) || chainFrom(ball, fireballs).length >= 4,
    );
  }

  return (state) => {
    const { tick, width, cannon } = state;
    glances.push(state.fireballs);
    const seen = (glances.length > DELAY && glances.shift()) || [];
    let target = seen.find(({ id }) => id === burst.id && tick < burst.until);
    if (!target && (target = choose(state, seen))) {
      const droplets = Math.min(target.hitsToKill - target.hits + SPARE_DROPLETS, 30);
      const from = tick + PAUSE;
      burst = {
        id: target.id,
        from,
        until: from + (TICKS_PER_SECOND * droplets) / settings.fireRate,
      };
    }
    if (!target) return [{ type: "trigger", down: !saves || tick === 0 }];

    const inputs: FireballsInput[] = [];
    const late = (DELAY * GLANCE + GLANCE / 2) / TICKS_PER_SECOND;
    const now = { ...target, x: target.x + target.vx * late, y: target.y + target.vy * late };
    const { x, y } = leads ? leadPoint(cannon, now, settings, width) : target;
    const blocked = isShieldedFrom(target.kind, 0.8 * (x - cannon.x), y - 1);
    if (moves && blocked) {
      burst.until += GLANCE;
      burst.from += GLANCE;
      if (tick >= movedAt + STEP_PAUSE) {
        movedAt = tick;
        inputs.push({ type: "move", direction: x < width / 2 ? 1 : -1 });
      }
    }
    const isFiring = tick >= burst.from;
    if (isFiring) {
      const ticksInAir = (TICKS_PER_SECOND * distance(x - cannon.x, y - 1)) / settings.dropletSpeed;
      const isDone = target.hitsToKill - target.hits <= 30;
      const chain = chains ? chainFrom(target, seen) : [target];
      for (const { id } of isDone ? chain : []) {
        waterLandsAt.set(id, tick + ticksInAir + (DELAY + 1) * GLANCE);
      }
    }
    // As finely as the page records a pointer, which keeps its recording short.
    const [aimX, aimY] = [x, y].map((place) => Math.round(1e4 * (place + shake())) / 1e4);
    inputs.push({ type: "aim", x: aimX, y: aimY });
    return [...inputs, { type: "trigger", down: isFiring || !saves }];
  };
}
