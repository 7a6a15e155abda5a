import type { Circles } from "../../../core/scene.ts";
import type { Flights } from "../flights.ts";
import { clamp, fold } from "../walls.ts";

/** Writes the living balls as they are at `time`. The arrays need room for one more than that. */
export function drawFlights(flights: Flights, time: number, circles: Circles): void {
  const { x, y, vx, vy, since, color, alive, length } = flights;
  const { width, height, radii } = flights.arena;
  const { x: drawnX, y: drawnY, radius: drawnRadius, color: drawnColor } = circles;
  for (let slot = 0, index = 0; slot < length; slot++) {
    const radius = radii[color[slot]];
    const flown = time - since[slot];
    drawnX[index] = clamp(x[slot] + vx[slot] * flown, radius, width - radius);
    drawnY[index] = clamp(y[slot] + vy[slot] * flown, radius, height - radius);
    drawnRadius[index] = radius;
    drawnColor[index] = color[slot];
    // A vanished ball is written and then overwritten, which is cheaper than a branch.
    index += alive[slot];
  }
}

/** Like `drawFlights`, for a time that has not been played yet: only the walls are foreseen. */
export function drawFlightsAhead(flights: Flights, time: number, circles: Circles): void {
  const { x, y, vx, vy, since, color, alive, length } = flights;
  const { width, height, radii } = flights.arena;
  for (let slot = 0, index = 0; slot < length; index += alive[slot++]) {
    const radius = radii[color[slot]];
    circles.x[index] = fold(x[slot] + vx[slot] * (time - since[slot]), radius, width - radius);
    circles.y[index] = fold(y[slot] + vy[slot] * (time - since[slot]), radius, height - radius);
    circles.radius[index] = radius;
    circles.color[index] = color[slot];
  }
}
