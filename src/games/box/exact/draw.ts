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
    for (let slot = start; (slot = drawInside(flights, slot, end, time, circles)) < end; slot++) {
      drawConfined(flights, slot, time, confine, circles);
    }
    circles.radius.fill(flights.radius(start), first, circles.count);
    circles.color.fill(flights.color[start], first, circles.count);
    start = end;
  }
}

/**
 * Appends the places of the slots from `start` on, and returns where it stopped: at `end`, or at a
 * flight that has passed a wall. That rare case is left out because a call would slow the loop.
 */
function drawInside(
  flights: Flights,
  start: number,
  end: number,
  time: number,
  circles: Circles,
): number {
  const { x, y, vx, vy, since, alive, arena } = flights;
  const { x: drawnX, y: drawnY } = circles;
  const radius = flights.radius(end - 1);
  const right = arena.width - radius;
  const bottom = arena.height - radius;
  let index = circles.count;
  let slot = start;
  for (; slot < end; slot++) {
    const flown = time - since[slot];
    const nowX = x[slot] + vx[slot] * flown;
    const nowY = y[slot] + vy[slot] * flown;
    if (nowX < radius || nowX > right || nowY < radius || nowY > bottom) break;
    drawnX[index] = nowX;
    drawnY[index] = nowY;
    // A vanished ball is written and then overwritten, which is cheaper than asking first.
    index += alive[slot];
  }
  circles.count = index;
  return slot;
}

function drawConfined(
  flights: Flights,
  slot: number,
  time: number,
  confine: typeof clamp,
  circles: Circles,
): void {
  const { x, y, vx, vy, since, alive, arena } = flights;
  const radius = flights.radius(slot);
  const flown = time - since[slot];
  circles.x[circles.count] = confine(x[slot] + vx[slot] * flown, radius, arena.width - radius);
  circles.y[circles.count] = confine(y[slot] + vy[slot] * flown, radius, arena.height - radius);
  circles.count += alive[slot];
}
