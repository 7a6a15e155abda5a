import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { Flights } from "../flights.ts";
import { Agenda, NO_TIME, WALL } from "./agenda.ts";
import type { Grid } from "./grid.ts";
import { Layout, roundingSlack } from "./layout.ts";
import { Lookout } from "./lookout.ts";
import { AT_ONCE, contactTime, wallTime } from "./physics.ts";
import { Sorter } from "./sorter.ts";
import { chooseSpan } from "./span.ts";

/** A window is prepared in steps, over the ticks before it opens, so that no tick is slow. */
const SORT_STEPS = 4;
const LOOK_STEPS = 4;
const STEPS = SORT_STEPS + LOOK_STEPS;
/** Trying this many strays for each ball costs about as much as starting afresh. */
const STRAY_BUDGET = 8;

/**
 * Finds the contacts in order, a window of time after another. It decides nothing: any search that
 * misses no contact gives the same bits, so none of this is saved or is part of the format.
 */
export class Search {
  /** The contact last found: when, and the slots of the lower and the higher id, or `WALL`. */
  time = NO_TIME;
  first = 0;
  second = WALL;

  private readonly flights: Flights;
  private readonly agenda = new Agenda();
  private readonly layout: Layout;
  private readonly sorter: Sorter;
  private readonly lookout: Lookout;
  /** By colour, the grids that it does not pass through. */
  private rivals: Grid[][] = [];

  /** Every contact before this time is on the agenda, or behind a reminder there. */
  private certain = NO_TIME;
  /** The end of the newest window. `certain` moves up to it once every ball has looked ahead. */
  private horizon = NO_TIME;
  /** How many steps of the next window's preparation are done. */
  private stepsDone = 0;
  private span = NO_TIME;
  private surveyedAt = NO_TIME;
  /** Since the last survey. */
  private looks = 0;
  private straysTried = 0;

  constructor(flights: Flights, now: number) {
    this.flights = flights;
    this.layout = new Layout(flights);
    this.lookout = new Lookout(flights, this.layout, this.agenda);
    this.sorter = new Sorter(flights);
    this.restart(now);
  }

  get grids(): Grid[] {
    return this.layout.grids;
  }

  /** Does this tick's share of the work on the next window. */
  beginTick(now: number): void {
    const ticksLeft = Math.floor((this.certain - now) * TICKS_PER_SECOND) + 1;
    // An early start widens the search, so a short window gets a short run-up.
    const runUp = Math.min(STEPS, (this.span * TICKS_PER_SECOND) / 3);
    if (this.stepsDone === 0 && ticksLeft > runUp) return;
    const steps = Math.ceil((STEPS - this.stepsDone) / ticksLeft);
    for (let step = 0; step < steps; step++) this.prepare(now);
  }

  /** Finds the next contact before `end`, if there is one. */
  next(end: number): boolean {
    const { agenda, flights } = this;
    for (;;) {
      const time = agenda.nextTime();
      if (time >= end || time >= this.certain) {
        if (this.certain >= end) return false;
        this.prepare(this.certain);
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
    if (speedChanged) {
      this.layout.track(ball);
      this.sorter.track(ball);
    }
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

  /** Starts afresh if the strays cost too much. That moves the slots. */
  private refresh(now: number): boolean {
    const budget = STRAY_BUDGET * this.flights.living + 1_000;
    if (this.straysTried <= budget) return false;
    this.restart(now);
    return true;
  }

  private restart(now: number): void {
    this.agenda.clear();
    this.certain = now;
    this.stepsDone = 0;
    while (this.stepsDone < SORT_STEPS) this.prepare(now);
  }

  /** Takes the next step towards a window that begins at `certain`. */
  private prepare(now: number): void {
    const { sorter, layout } = this;
    const { arena } = this.flights;
    const step = this.stepsDone;
    this.stepsDone = (step + 1) % STEPS;
    if (step === 0) {
      const looksPerSecond = now > this.surveyedAt ? this.looks / (now - this.surveyedAt) : 0;
      this.span = chooseSpan(arena, sorter.survey(now), looksPerSecond);
      this.surveyedAt = now;
      this.looks = 0;
    } else if (step === 1) sorter.countCells(now, this.certain + this.span);
    else if (step === 2) sorter.orderByCell();
    else if (step === 3) {
      sorter.finish(layout);
      this.horizon = this.certain + this.span;
      this.straysTried = 0;
      this.rivals = arena.rules.map((rules) =>
        layout.grids.filter((grid) => rules[grid.color] !== "pass"),
      );
      for (const stray of layout.strays) this.lookAround(stray, now);
    } else {
      this.lookAhead(step - SORT_STEPS);
      if (this.stepsDone === 0) this.certain = this.horizon;
    }
  }

  /** Has one part of each grid look through the newest window. */
  private lookAhead(part: number): void {
    this.lookout.from = this.certain;
    this.lookout.until = this.horizon;
    for (const home of this.layout.grids) {
      // Of two grids, the smaller searches the larger, so one odd ball costs one search, not n.
      const grids = this.rivals[home.color].filter(
        (grid) => (grid.count - home.count || grid.firstSlot - home.firstSlot) >= 0,
      );
      const edge = (part: number): number =>
        home.firstSlot + Math.floor((home.count * part) / LOOK_STEPS);
      this.lookout.lookAhead(home, edge(part), edge(part + 1), grids);
    }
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
