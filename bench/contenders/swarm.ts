import { RADIUS, TICK, type Ball } from "../workloads.ts";

/** Balls in typed arrays that move a tick at a time. */
export class Swarm {
  count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Set to 1 for each ball that `dropHit` is to remove. */
  readonly hit: Uint8Array;
  private readonly vx: Float64Array;
  private readonly vy: Float64Array;

  constructor(balls: Ball[]) {
    this.count = balls.length;
    this.x = Float64Array.from(balls, (ball) => ball.x);
    this.y = Float64Array.from(balls, (ball) => ball.y);
    this.vx = Float64Array.from(balls, (ball) => ball.vx);
    this.vy = Float64Array.from(balls, (ball) => ball.vy);
    this.hit = new Uint8Array(balls.length);
  }

  move(side: number): void {
    moveAlong(this.x, this.vx, this.count, side - RADIUS);
    moveAlong(this.y, this.vy, this.count, side - RADIUS);
  }

  /** Keeps the order of the rest. */
  dropHit(): void {
    const { x, y, vx, vy, hit, count } = this;
    let kept = 0;
    for (let ball = 0; ball < count; ball++) {
      x[kept] = x[ball];
      y[kept] = y[ball];
      vx[kept] = vx[ball];
      vy[kept] = vy[ball];
      kept += 1 - hit[ball];
    }
    hit.fill(0, 0, count);
    this.count = kept;
  }
}

function moveAlong(places: Float64Array, speeds: Float64Array, count: number, far: number): void {
  for (let ball = 0; ball < count; ball++) {
    const place = places[ball] + speeds[ball] * TICK;
    places[ball] = place;
    if (place >= RADIUS && place <= far) continue;
    places[ball] = 2 * (place < RADIUS ? RADIUS : far) - place;
    speeds[ball] = -speeds[ball];
  }
}
