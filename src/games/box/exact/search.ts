import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { Flights } from "../flights.ts";
import { Agenda, WALL } from "./agenda.ts";
import type { Grid } from "./grid.ts";
import { Layout, roundingSlack } from "./layout.ts";
import { Lookout } from "./lookout.ts";
import { AT_ONCE, contactTime, wallTime } from "./physics.ts";
import { chooseSpan } from "./span.ts";

/** A long window is prepared over this many ticks before it opens, so that no tick is slow. */
const LEAD_TICKS = 2;
/** Trying this many strays for each ball costs about as much as starting afresh. */
const STRAY_BUDGET = 8;

/**
 * Finds the contacts in order, a window of time after another. It decides nothing: any search that
 * misses no contact gives the same bits, so none of this is saved or is part of the format.
 */
export class Search {
  /** The contact last found: when, and the slots of the lower and the higher id, or `WALL`. */
  time = 0;
  first = 0;
  second = WALL;

  private readonly flights: Flights;
  private readonly agenda = new Agenda();
  private readonly layout: Layout;
  private readonly lookout: Lookout;
  /** By colour, the grids that it does not pass through. */
  private rivals: Grid[][] = [];

  /** Every contact before this time is on the agenda, or behind a reminder there. */
  private certain = -Infinity;
  /** The end of the newest window. `certain` moves up to it once every ball has looked ahead. */
  private horizon = -Infinity;
  private nextToLook = 0;
  private sortedCount = 0;
  private sortedAt = 0;
  private span = 0;
  private looks = 0;
  private straysTried = 0;

  constructor(flights: Flights) {
    this.flights = flights;
    this.layout = new Layout(flights);
    this.lookout = new Lookout(flights, this.layout, this.agenda);
  }

  /** Does this tick's share of the work on the next window. */
  beginTick(now: number): void {
    this.refresh(now);
    const ticksLeft = Math.floor((this.certain - now) * TICKS_PER_SECOND);
    if (this.certain < this.horizon) {
      this.lookAhead(Math.ceil((this.sortedCount - this.nextToLook) / (ticksLeft + 1)));
    } else if (ticksLeft <= LEAD_TICKS && this.span * TICKS_PER_SECOND > 2 * LEAD_TICKS) {
      this.openWindow(now);
    }
  }

  /** Finds the next contact before `end`, if there is one. */
  next(end: number): boolean {
    const { agenda, flights } = this;
    for (;;) {
      const time = agenda.nextTime();
      if (time >= end || time >= this.certain) {
        if (this.certain >= end) return false;
        if (this.certain === this.horizon) this.openWindow(this.certain);
        this.lookAhead(this.sortedCount);
        continue;
      }
      if (this.refresh(time)) continue;

      agenda.take();
      this.time = time;
      if (agenda.reminder >= 0) {
        const ball = flights.slotOf[agenda.reminder];
        if (ball >= 0) this.lookAround(ball, time);
      } else if (this.stillHolds()) {
        return true;
      }
    }
  }

  /** To be told of every ball that is new or has a new flight. */
  changed(ball: number, now: number, speedChanged: boolean): void {
    if (speedChanged) this.layout.track(ball);
    this.lookAround(ball, now);
  }

  /** Whether nothing more happens, to any ball, up to and including `deadline`. */
  isQuietUntil(deadline: number): boolean {
    return deadline < this.certain && deadline < this.agenda.nextTime();
  }

  /** Visits at least the living balls that `ball` could vanish with at once. */
  forEachNear(ball: number, now: number, visit: (other: number) => void): void {
    const { flights } = this;
    const rules = flights.arena.rules[flights.color[ball]];
    const speed = Math.abs(flights.vx[ball]) + Math.abs(flights.vy[ball]);
    const own = flights.radius(ball) + roundingSlack(flights.arena, speed, now);
    this.straysTried += this.layout.strays.size;
    this.layout.some(
      flights.xAt(ball, now),
      flights.yAt(ball, now),
      now,
      (grid) =>
        rules[grid.color] === "vanish" ? own + grid.radius + 2 * AT_ONCE * (speed + grid.speed) : 0,
      (other) => {
        if (rules[flights.color[other]] === "vanish") visit(other);
        return false;
      },
    );
  }

  /** Whether a point is at least `clearances[color]` from the centre of every ball. */
  isClear(x: number, y: number, now: number, clearances: number[]): boolean {
    const { flights } = this;
    this.refresh(now);
    this.straysTried += this.layout.strays.size;
    return !this.layout.some(
      x,
      y,
      now,
      (grid) => clearances[grid.color],
      (other) => {
        const dx = flights.xAt(other, now) - x;
        const dy = flights.yAt(other, now) - y;
        const reach = clearances[flights.color[other]];
        return dx * dx + dy * dy < reach * reach;
      },
    );
  }

  /** Starts afresh if there is no window yet or the strays cost too much. That moves the slots. */
  private refresh(now: number): boolean {
    const budget = STRAY_BUDGET * this.flights.living + 1_000;
    if (this.certain >= now && this.straysTried <= budget) return false;
    this.agenda.clear();
    this.certain = now;
    this.openWindow(now);
    return true;
  }

  private openWindow(now: number): void {
    const { layout } = this;
    const { arena } = this.flights;
    const groups = layout.survey(now);
    const looksPerSecond = now > this.sortedAt ? this.looks / (now - this.sortedAt) : 0;
    this.span = chooseSpan(arena, groups, looksPerSecond);
    this.horizon = this.certain + this.span;
    layout.sort(groups, now, this.horizon);
    this.rivals = arena.rules.map((rules) =>
      layout.grids.filter((grid) => rules[grid.color] !== "pass"),
    );
    this.sortedCount = this.flights.length;
    this.sortedAt = now;
    this.nextToLook = this.looks = this.straysTried = 0;
  }

  /** Has so many more of the sorted balls look through the newest window. */
  private lookAhead(count: number): void {
    const start = this.nextToLook;
    const end = Math.min(start + count, this.sortedCount);
    this.lookout.from = this.certain;
    this.lookout.until = this.horizon;
    for (const home of this.layout.grids) {
      // Of two grids, the smaller searches the larger, so one odd ball costs one search, not n.
      const grids = this.rivals[home.color].filter(
        (grid) => (grid.count - home.count || grid.firstSlot - home.firstSlot) >= 0,
      );
      const homeEnd = home.firstSlot + home.count;
      this.lookout.lookAhead(home, Math.max(start, home.firstSlot), Math.min(end, homeEnd), grids);
    }
    this.nextToLook = end;
    if (end === this.sortedCount) this.certain = this.horizon;
  }

  private lookAround(ball: number, now: number): void {
    this.looks++;
    this.straysTried += this.layout.strays.size;
    this.lookout.from = now;
    this.lookout.until = this.horizon;
    this.lookout.lookAround(ball, this.rivals[this.flights.color[ball]]);
  }

  /** An entry holds if the flights, as they are now, give the very same time. */
  private stillHolds(): boolean {
    const { agenda, flights } = this;
    this.first = flights.slotOf[agenda.first];
    if (this.first < 0) return false;
    if (agenda.second === WALL) {
      this.second = WALL;
      return wallTime(flights, this.first) === agenda.time;
    }
    this.second = flights.slotOf[agenda.second];
    return this.second >= 0 && contactTime(flights, this.first, this.second) === agenda.time;
  }
}
