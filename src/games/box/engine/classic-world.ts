import type { RandomState } from "../../../core/random.ts";
import type { Circles, Point } from "../../../core/scene.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { Checkpoint } from "../../../core/world.ts";
import { collides } from "../classic/collisions.ts";
import type * as classic from "../classic/data.ts";
import { handleTick } from "../classic/handlers.ts";
import { updatePositions } from "../classic/motion.ts";
import { placeBall } from "../classic/new-balls.ts";
import { fold } from "../geometry/mirrors.ts";
import type { Placed } from "../placement/placed.ts";
import { checkCount } from "../settings/checks.ts";
import { kindOf } from "../settings/kinds.ts";
import type { BoxInput, BoxSettings } from "../settings/schema.ts";
import type { Apparatus, Ball, BallVisitor, BoxEvent, BoxWorld } from "../state.ts";
import { BaseWorld, CHECKPOINT_OVERHEAD, toBall } from "./base-world.ts";
import { copyTotals, countIn, endTick, type Totals } from "./totals.ts";

type Origins = ReadonlyMap<number, Point>;

const RED = 0;
const BLUE = 1;
/** An object of six fields, five of them boxed numbers, and its place in a list. */
const BYTES_PER_BALL = 160;

export function startClassic(
  settings: BoxSettings,
  totals: Totals,
  placed: Placed,
  random: RandomState,
): BoxWorld {
  const { arena, color, length: nextId } = placed;
  const lists: classic.Ball[][] = [[], []];
  for (let id = 0; id < nextId; id++) {
    const radius = placed.radius(id);
    lists[color[id]].push({
      id,
      x: placed.x(id),
      y: placed.y(id),
      vx: placed.vx(id),
      vy: placed.vy(id),
      radius,
    });
  }
  const world = {
    reds: lists[RED],
    blues: lists[BLUE],
    box: { width: arena.width, height: arena.height },
    recipes: { red: arena.kinds[RED], blue: arena.kinds[BLUE] },
    nextId,
    random,
  };
  return new ClassicWorld(settings, totals, world, originsIn(world));
}

/** By id, where each ball began. One that is not `known` begins now. */
function originsIn({ reds, blues }: classic.BallWorld, known?: Origins): Origins {
  return new Map([...reds, ...blues].map((ball) => [ball.id, known?.get(ball.id) ?? ball]));
}

/** Classic timing: the pure functions of `fizzbox/classic`, behind the box's interface. */
class ClassicWorld extends BaseWorld {
  private world: classic.BallWorld;
  private origins: Origins;

  constructor(settings: BoxSettings, totals: Totals, world: classic.BallWorld, origins: Origins) {
    super(settings, totals);
    this.origins = origins;
    this.world = world;
  }

  apply(input: BoxInput): boolean {
    if (input.type !== "add") return false;
    checkCount(this.settings, this.ballCount + 1, "input");
    const before = this.world;
    this.world = placeBall(before, input.color as classic.BallColor, input);
    if (this.world === before) return false;
    this.origins = originsIn(this.world, this.origins);
    countIn(this.totals, input.color === "red" ? RED : BLUE);
    return true;
  }

  step(events: BoxEvent[] | null): void {
    const before = this.world;
    this.world = handleTick(before);
    this.notePushes("red", before.reds, this.world.reds);
    this.notePushes("blue", before.blues, this.world.blues);
    endTick(this.totals, 2 * (this.settings.width + this.settings.height));
    if (this.world.reds.length === before.reds.length) return;

    this.totals.balls[RED] = this.world.reds.length;
    this.totals.balls[BLUE] = this.world.blues.length;
    for (const event of vanishings(updatePositions(before), this.world, this.time)) {
      this.totals.contacts.vanish++;
      events?.push(event);
    }
  }

  checkpoint(): Checkpoint<BoxWorld> {
    const { settings, world, origins } = this;
    const totals = copyTotals(this.totals);
    return {
      bytes: CHECKPOINT_OVERHEAD + totals.gauge.bytes + BYTES_PER_BALL * this.ballCount,
      restore: () => new ClassicWorld(settings, copyTotals(totals), world, origins),
    };
  }

  forEachBall(visit: BallVisitor): void {
    const { reds, blues } = this.world;
    const masses = (["red", "blue"] as const).map((color) => kindOf(this.settings, color).mass);
    // Each list is in id order already, so merging them gives the order that the state needs.
    for (let red = 0, blue = 0; red < reds.length || blue < blues.length;) {
      const isRed = (reds[red]?.id ?? Infinity) < (blues[blue]?.id ?? Infinity);
      const { id, x, y, vx, vy, radius } = isRed ? reds[red++] : blues[blue++];
      const origin = this.origins.get(id) as Point;
      const [dx, dy] = [x - origin.x, y - origin.y];
      visit(id, isRed ? RED : BLUE, x, y, vx, vy, masses[+!isRed], radius, dx * dx + dy * dy);
    }
  }

  ball(id: number): Ball | undefined {
    let found: Ball | undefined;
    this.forEachBall((own, color, x, y, vx, vy, mass, radius) => {
      if (own === id) found = toBall({ id, color, x, y, vx, vy, mass, radius });
    });
    return found;
  }

  forEachBallById(visit: BallVisitor): void {
    this.forEachBall(visit);
  }

  apparatus(): Apparatus {
    const { width } = this.settings;
    return { walls: [], gateOpen: false, piston: { x: width, target: width, speed: 0 } };
  }

  nextId(): number {
    return this.world.nextId;
  }

  wellDepth(): number {
    return 0;
  }

  pistonStop(): number {
    return this.settings.width;
  }

  protected get hasApparatus(): boolean {
    return false;
  }

  protected fillCircles(circles: Circles, lead: number, ids?: Int32Array): void {
    const { box, recipes } = this.world;
    const { radius } = recipes.red;
    const ahead = lead / TICKS_PER_SECOND;
    let index = 0;
    this.forEachBall((id, color, x, y, vx, vy) => {
      if (ids) ids[index] = id;
      circles.x[index] = fold(x + vx * ahead, radius, box.width - radius);
      circles.y[index] = fold(y + vy * ahead, radius, box.height - radius);
      circles.radius[index] = radius;
      circles.color[index++] = color;
    });
  }

  protected partnersOf(): number[] {
    return [];
  }

  /** Only walls change a velocity here. The balls that are `left` keep their order. */
  private notePushes(
    name: classic.BallColor,
    before: readonly classic.Ball[],
    left: readonly classic.Ball[],
  ): void {
    const { gauge } = this.totals;
    const { mass } = kindOf(this.settings, name);
    const color = name === "red" ? RED : BLUE;
    let index = 0;
    for (const { id, x, y, vx, vy, radius } of left) {
      while (before[index].id !== id) index++;
      const impulse = mass * (Math.abs(vx - before[index].vx) + Math.abs(vy - before[index].vy));
      gauge.addOuterWall(color, impulse);
      if (gauge.addVirial(radius * impulse)) gauge.placeSample(x, y, color, gauge.takeSample());
    }
  }
}

/** One event for each chain of colliding balls that `moved` has and `left` has not, in id order. */
function vanishings(moved: classic.BallWorld, left: classic.BallWorld, time: number): BoxEvent[] {
  const reds = new Set(moved.reds);
  const kept = new Set([...left.reds, ...left.blues].map((ball) => ball.id));
  const gone = [...moved.reds, ...moved.blues].filter((ball) => !kept.has(ball.id));
  const waiting = new Set(gone.sort((a, b) => a.id - b.id));

  const events: BoxEvent[] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const group = [first];
    for (const member of group) {
      for (const other of waiting) {
        if (reds.has(member) === reds.has(other) || !collides(member, other)) continue;
        waiting.delete(other);
        group.push(other);
      }
    }
    const ids = group.map((ball) => ball.id).sort((a, b) => a - b);
    const [x, y] = [(first.x + group[1].x) / 2, (first.y + group[1].y) / 2];
    events.push({ type: "vanish", time, ids, x, y });
  }
  return events;
}
