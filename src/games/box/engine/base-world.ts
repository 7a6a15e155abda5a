import { spell } from "../../../core/error.ts";
import type { Hasher } from "../../../core/hash.ts";
import { makeCircles, type Circles, type Scene } from "../../../core/scene.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { Checkpoint } from "../../../core/world.ts";
import { CORRECTIONS } from "../corrections.ts";
import { COLORS, PALETTE, type Color } from "../settings/colors.ts";
import { holds, kindsOf } from "../settings/kinds.ts";
import { MAX_BALLS } from "../settings/numbers.ts";
import type { BoxInput, BoxSettings, Region } from "../settings/schema.ts";
import {
  contactsIn,
  type Apparatus,
  type Ball,
  type BallVisitor,
  type BoxCircles,
  type BoxEvent,
  type BoxState,
  type BoxWorld,
} from "../state.ts";
import { ballShapes, type BallView } from "../view/balls.ts";
import { boxScene } from "../view/scene.ts";
import type { IndexedBall } from "./kernel.ts";
import { livingIn, type Totals } from "./totals.ts";

/** Roughly what a checkpoint holds besides its balls. */
export const CHECKPOINT_OVERHEAD = 2_000;

/** All that the two timings share: how the box is read, hashed and drawn. */
export abstract class BaseWorld implements BoxWorld {
  readonly over = false;
  protected readonly settings: BoxSettings;
  protected readonly totals: Totals;
  private drawn: Circles | undefined;
  private ids = new Int32Array();

  constructor(settings: BoxSettings, totals: Totals) {
    this.settings = settings;
    this.totals = totals;
  }

  abstract apply(input: BoxInput): boolean;
  abstract step(events: BoxEvent[] | null): void;
  abstract checkpoint(): Checkpoint<BoxWorld>;
  abstract forEachBall(visit: BallVisitor): void;
  abstract ball(id: number): Ball | undefined;
  abstract forEachBallById(visit: BallVisitor): void;
  abstract nextId(): number;
  abstract wellDepth(id: number): number;
  abstract pistonStop(): number;
  /** As it is `lead` of a tick from now. */
  abstract apparatus(lead?: number): Apparatus;
  /** Whether the box has, or has had, more than its four mirrors. */
  protected abstract get hasApparatus(): boolean;
  /** Fills in the circles as they are `lead` of a tick from now, in the order of `forEachBall`. */
  protected abstract fillCircles(circles: Circles, lead: number, ids?: Int32Array): void;
  /** The ids of the balls that share a well with a living one. */
  protected abstract partnersOf(id: number): number[];

  get tick(): number {
    return this.totals.tick;
  }

  get time(): number {
    return this.totals.tick / TICKS_PER_SECOND;
  }

  counts(): BoxState["counts"] {
    const counts: BoxState["counts"] = { red: 0, blue: 0 };
    COLORS.forEach((color, index) => {
      if (this.totals.listed[index]) counts[color] = this.totals.balls[index];
    });
    return counts;
  }

  contacts(): BoxState["contacts"] {
    const entries = contactsIn(this.settings).map((type) => [type, this.totals.contacts[type]]);
    return Object.fromEntries(entries);
  }

  pressure(color?: Color): number {
    return this.totals.gauge.onOuterWalls(color && COLORS.indexOf(color));
  }

  virial(region: Region, color?: Color): number {
    const { gauge, pulls } = this.totals;
    const index = color && COLORS.indexOf(color);
    return gauge.perSecondIn(region, index) - (pulls?.perSecondIn(region, index) ?? 0);
  }

  flow(region?: Region, color?: Color): number {
    return this.totals.passages?.perSecondIn(region, color && COLORS.indexOf(color)) ?? 0;
  }

  warning(): string | undefined {
    if (!this.totals.hasMetLimit) return undefined;
    return `births have been left out, since the box takes at most ${spell(MAX_BALLS)} balls`;
  }

  whyMistaken(input: BoxInput): string | undefined {
    if (input.type !== "add" && input.type !== "set") return undefined;
    const { width, height } = this.settings;
    const { x = 0, y = 0 } = input;
    return holds({ x: 0, y: 0, width, height }, x, y) ? undefined : "its place is outside the box";
  }

  corrections(): string[] {
    return [...this.totals.corrections].map((name) => CORRECTIONS[name]);
  }

  state(): BoxState {
    const balls: Ball[] = [];
    this.forEachBallById((id, color, x, y, vx, vy, mass, radius) => {
      balls.push(toBall({ id, color, x, y, vx, vy, mass, radius }));
    });
    const { tick, time, over } = this;
    const { hasMetLimit } = this.totals;
    const totals = {
      counts: this.counts(),
      contacts: this.contacts(),
      ...(hasMetLimit && { hasMetLimit }),
    };
    const state = { tick, time, over, ...totals, balls };
    if (!this.hasApparatus) return state;
    const apparatus = this.apparatus();
    const walls = apparatus.walls.map(({ passes, absorbs, ...wall }) => ({
      ...wall,
      ...(passes && { passes: [...passes] }),
      ...(absorbs && { absorbs: [...absorbs] }),
    }));
    return { ...state, apparatus: { ...apparatus, walls } };
  }

  hashInto(hasher: Hasher): void {
    hasher.add(this.tick);
    const kinds = kindsOf(this.settings);
    this.forEachBallById((id, color, x, y, vx, vy, mass, radius) => {
      hasher.add(id);
      hasher.add(color);
      hasher.add(x);
      hasher.add(y);
      hasher.add(vx);
      hasher.add(vy);
      if (mass === kinds[color].mass && radius === kinds[color].radius) return;
      hasher.add(mass);
      hasher.add(radius);
    });
    if (!this.hasApparatus) return;
    const { gateOpen, piston, temperature = -1, bath } = this.apparatus();
    for (const value of [
      +gateOpen,
      piston.x,
      piston.target,
      piston.speed,
      temperature,
      piston.pressure,
      bath,
    ]) {
      if (value !== undefined) hasher.add(value);
    }
  }

  circles(): BoxCircles {
    const { count, x, y, radius, color, palette } = this.roomForCircles();
    if (this.ids.length < count) this.ids = new Int32Array(x.length);
    const circles = { count, x, y, radius, color, palette, id: this.ids };
    this.fillCircles(circles, 0, circles.id);
    return circles;
  }

  scene(lead: number, view: Partial<BallView> = {}): Scene {
    const { settings } = this;
    const circles = this.roomForCircles();
    this.fillCircles(circles, lead);
    const shapes = ballShapes(this, settings, circles, view, (id) => this.partnersOf(id));
    return boxScene(settings, this.apparatus(lead), shapes);
  }

  get ballCount(): number {
    return livingIn(this.totals);
  }

  private roomForCircles(): Circles {
    const count = this.ballCount;
    if (!this.drawn || this.drawn.x.length < count) {
      this.drawn = makeCircles(count + (count >> 3) + 16, PALETTE);
    }
    this.drawn.count = count;
    return this.drawn;
  }
}

export function toBall({ id, color, x, y, vx, vy, mass, radius }: IndexedBall): Ball {
  // Adding zero turns -0 into 0, which JSON could not tell apart.
  return { id, color: COLORS[color], x, y, vx: vx + 0, vy: vy + 0, mass, radius };
}
