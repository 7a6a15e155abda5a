import type { Circles } from "../../../core/scene.ts";
import type { Flights } from "../flights.ts";
import { clamp, fold } from "../walls.ts";
import type { Grid } from "./grid.ts";

/**
 * Writes the living balls as they are at `time`; the arrays need room for one more than that. If
 * that time is `ahead` of what has been played, the walls are foreseen and nothing else is.
 */
export function drawFlights(
  flights: Flights,
  grids: Grid[],
  time: number,
  ahead: boolean,
  circles: Circles,
): void {
  const confine = ahead ? fold : clamp;
  circles.count = 0;
  for (let start = 0, next = 0; start < flights.length; next++) {
    // A grid is a run of one colour. The balls added since follow one by one.
    const end = start + (next < grids.length ? grids[next].count : 1);
    const first = circles.count;
    circles.count = drawRun(flights, start, end, time, confine, circles);
    circles.radius.fill(flights.radius(start), first, circles.count);
    circles.color.fill(flights.color[start], first, circles.count);
    start = end;
  }
}

/** Appends the places of the slots from `start` up to `end`. Returns the new count. */
function drawRun(
  flights: Flights,
  start: number,
  end: number,
  time: number,
  confine: typeof clamp,
  circles: Circles,
): number {
  const { x, y, vx, vy, since, alive, arena } = flights;
  const { x: drawnX, y: drawnY } = circles;
  const radius = flights.radius(start);
  const right = arena.width - radius;
  const bottom = arena.height - radius;
  let index = circles.count;
  for (let slot = start; slot < end; slot++) {
    const flown = time - since[slot];
    const nowX = x[slot] + vx[slot] * flown;
    const nowY = y[slot] + vy[slot] * flown;
    drawnX[index] = nowX;
    drawnY[index] = nowY;
    // A vanished ball is written and then overwritten, which is cheaper than asking first.
    if ((nowX < radius || nowX > right || nowY < radius || nowY > bottom) && alive[slot]) {
      drawnX[index] = confine(nowX, radius, right);
      drawnY[index] = confine(nowY, radius, bottom);
    }
    index += alive[slot];
  }
  return index;
}
