import type { CirclesShape } from "../core/scene.ts";
import type { Camera } from "./camera.ts";
import { paintDust } from "./dust.ts";
import { MARKS } from "./marks.ts";
import { DUST_RADIUS, SWARM } from "./swarm.ts";

/** Below this radius a square looks the same as a circle, and is many times quicker to paint. */
const SPECK_RADIUS = 1.2;
const HALF_SIDE_OF_EQUAL_AREA = Math.sqrt(Math.PI) / 2;
export const LEAST_MARKED_RADIUS = 3;

export function paintCircles(
  context: CanvasRenderingContext2D,
  { circles, sides, marked }: CirclesShape,
  camera: Camera,
): void {
  const { width, height } = context.canvas;
  const { scale, originX, originY, ySign } = camera;

  // Sorted by colour: changing the fill is slow, and which colour is on top must not flicker.
  const byColor = circles.palette.map((): number[] => []);
  let dusty = false;
  for (let index = 0; index < circles.count; index++) {
    const radius = circles.radius[index] * scale;
    const x = originX + circles.x[index] * scale;
    const y = originY + circles.y[index] * scale * ySign;
    if (x < -radius || y < -radius || x > width + radius || y > height + radius) continue;
    if (radius < DUST_RADIUS && circles.count >= SWARM) dusty = true;
    // However small, a circle is drawn large enough to be seen.
    else byColor[circles.color[index]].push(x, y, Math.max(radius, DUST_RADIUS));
  }
  if (dusty) paintDust(context, circles, camera);

  byColor.forEach((placed, color) => {
    const fill = circles.palette[color];
    const outline = sides && regularPolygon(sides[color]);
    context.fillStyle = fill;
    for (let at = 0; at < placed.length; at += 3) {
      const [x, y, radius] = [placed[at], placed[at + 1], placed[at + 2]];
      if (radius < SPECK_RADIUS) {
        const half = radius * HALF_SIDE_OF_EQUAL_AREA;
        context.fillRect(x - half, y - half, 2 * half, 2 * half);
      } else if (outline) {
        fillPolygon(context, outline, x, y, radius);
      } else {
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      }
      if (marked && radius >= LEAST_MARKED_RADIUS) {
        context.fillStyle = "#ffffff";
        fillPolygon(context, MARKS[color], x, y, radius);
        context.fillStyle = fill;
      }
    }
  });
}

type Polygon = readonly (readonly [number, number])[];

function regularPolygon(sides: number): Polygon {
  return Array.from({ length: sides }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / sides;
    return [Math.cos(angle), Math.sin(angle)];
  });
}

function fillPolygon(
  context: CanvasRenderingContext2D,
  corners: Polygon,
  x: number,
  y: number,
  scale: number,
): void {
  context.beginPath();
  for (const [dx, dy] of corners) context.lineTo(x + dx * scale, y + dy * scale);
  context.fill();
}
