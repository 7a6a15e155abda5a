/** Ways to show more of the balls than their colours: their bonds, speeds and order. */
import { makeCircles, type Circles, type Shape } from "../../../core/scene.ts";
import { crossesEdge, imagesOf, spaceOf, wayBetween, type Space } from "../geometry/space.ts";
import { MOST_NEIGHBORS } from "../measures/neighbors.ts";
import { localOrder, sixfoldOf } from "../measures/order.ts";
import { kindOf, namedColors, startingEnergy } from "../settings/kinds.ts";
import type { BoxSettings, COLORINGS } from "../settings/schema.ts";
import type { BoxWorld } from "../state.ts";
import { INKS } from "./walls.ts";

export interface BallView {
  bonds: boolean;
  colorBy: (typeof COLORINGS)[number];
}

/** Among more, bonds would be too small to see. */
const MOST_BONDED = 5_000;

/** From slow to fast, and from dark to light so that it reads in greyscale too. */
const SPEED_PALETTE = [
  "#172554",
  "#1e40af",
  "#6d28d9",
  "#a21caf",
  "#db2777",
  "#ef4444",
  "#ea6a0c",
  "#d99100",
];
/** The last colour begins at so many times the usual speed. */
const FASTEST = 1.75;

/** From disorder to a perfect ring, so that defects stand out warm against a dark crystal. */
const ORDER_PALETTE = [
  "#f59e0b",
  "#f2ab3c",
  "#e6b877",
  "#c4bdb8",
  "#8fa7d6",
  "#5a80d0",
  "#3058b5",
  "#1e3a8a",
];

/** `circles` are in the order of the world's `forEachBall`, and may be given other colours. */
export function ballShapes(
  world: BoxWorld,
  settings: BoxSettings,
  circles: Circles,
  { bonds, colorBy }: Partial<BallView>,
  partnersOf: (id: number) => number[],
): Shape[] {
  const space = spaceOf(settings);
  const key = colorBy && RECOLOR[colorBy](world, settings, circles);
  const drawn = key ? { ...circles, palette: key.palette } : circles;
  return [
    ...(bonds ? bondShapes(world, space, circles, partnersOf) : []),
    { kind: "circles", circles: space.wraps ? withImages(space, drawn) : drawn },
    ...(key ? keyShapes(space, key) : []),
  ];
}

/** A ball that lies across an edge is drawn at the opposite one too. */
function withImages(space: Space, circles: Circles): Circles {
  const { count, x, y, radius, color, palette } = circles;
  const images: { of: number; x: number; y: number }[] = [];
  for (let at = 0; at < count; at++) {
    const gap = Math.min(x[at], y[at], space.width - x[at], space.height - y[at]);
    if (gap >= radius[at]) continue;
    const [, ...others] = imagesOf(space, { x: x[at], y: y[at] }, radius[at]);
    images.push(...others.map((image) => ({ of: at, ...image })));
  }
  const total = count + images.length;
  const all = { ...(total <= x.length ? circles : makeCircles(total, palette)), count: total };
  if (all.x !== x) {
    for (const key of ["x", "y", "radius", "color"] as const) {
      all[key].set(circles[key].subarray(0, count));
    }
  }
  images.forEach((image, index) => {
    const at = count + index;
    [all.x[at], all.y[at]] = [image.x, image.y];
    [all.radius[at], all.color[at]] = [radius[image.of], color[image.of]];
  });
  return all;
}

function bondShapes(
  world: BoxWorld,
  space: Space,
  { count, x, y, radius }: Circles,
  partnersOf: (id: number) => number[],
): Shape[] {
  if (count > MOST_BONDED) return [];
  const indexes = new Map<number, number>();
  world.forEachBall((id) => void indexes.set(id, indexes.size));
  const ends: number[] = [];
  for (const [id, at] of indexes) {
    for (const partner of partnersOf(id)) {
      const other = indexes.get(partner) as number;
      const from = { x: x[at], y: y[at] };
      const to = { x: x[other], y: y[other] };
      // One that crosses an edge is drawn from both its ends.
      if (other < at && !crossesEdge(space, from, to)) continue;
      const [dx, dy] = wayBetween(space, from, to);
      ends.push(from.x, from.y, from.x + dx, from.y + dy);
    }
  }
  const stroke = { color: INKS.faint, pixels: 1, units: count && radius[0] / 4 };
  return [{ kind: "lines", ends: Float64Array.from(ends), stroke }];
}

/** What a scale of colours means. */
interface Key {
  palette: readonly string[];
  ends: [string, string];
}

/** Each gives the circles their places on a scale, unless it has no key to return. */
const RECOLOR: Record<
  BallView["colorBy"],
  (world: BoxWorld, settings: BoxSettings, circles: Circles) => Key | undefined
> = {
  // The scale holds for a whole run, so that heating shows.
  speed(world, settings, circles) {
    const last = SPEED_PALETTE.length - 1;
    const step = (FASTEST * usualSpeed(settings)) / last;
    let index = 0;
    world.forEachBall((_id, _color, _x, _y, vx, vy) => {
      circles.color[index++] = Math.min(last, Math.floor(Math.sqrt(vx * vx + vy * vy) / step));
    });
    return { palette: SPEED_PALETTE, ends: ["Slow", "Fast"] };
  },
  order(_world, settings, circles) {
    if (circles.count > MOST_NEIGHBORS) return undefined;
    const sixfold = sixfoldOf(spaceOf(settings), circles);
    const steps = ORDER_PALETTE.length;
    for (let at = 0; at < circles.count; at++) {
      circles.color[at] = Math.min(steps - 1, Math.floor(steps * localOrder(sixfold, at)));
    }
    return { palette: ORDER_PALETTE, ends: ["Order 0", "Order 1"] };
  },
};

function keyShapes({ width, height }: Space, { palette, ends }: Key): Shape[] {
  const unit = Math.min(width, height) / 40;
  // In the middle, as the page has its own marks in the corners.
  const middle = width / 2;
  const label = { kind: "label", y: 1.6 * unit, size: 1.2 * unit, color: INKS.wall } as const;
  const bar = (from: number, to: number, color: string, units: number): Shape => ({
    kind: "path",
    points: [from, to].map((along) => ({ x: middle + along * unit, y: label.y })),
    stroke: { color, pixels: 1, units: units * unit },
  });
  return [
    // A crowd under it would hide the words.
    { ...bar(-8.8, 8.8, "#ffffff", 2), opacity: 0.9 } as Shape,
    { ...label, text: ends[0], x: middle - 4 * unit, align: "right" },
    ...palette.map((color, at) => bar(0.8 * (at - 4), 0.8 * (at - 3), color, 0.5)),
    { ...label, text: ends[1], x: middle + 4 * unit, align: "left" },
  ];
}

/** That of the lightest colour at the greatest energy which the set-up names, or of the fastest placed ball. */
function usualSpeed(settings: BoxSettings): number {
  const { temperature = 0, attractions = [], balls = [], gravity = 0, height } = settings;
  const energy = Math.max(temperature, ...attractions.map(({ depth }) => depth));
  const squares = namedColors(settings).map((color) => {
    const kind = kindOf(settings, color);
    return (2 * Math.max(energy, kind.count && startingEnergy(kind))) / kind.mass;
  });
  const most = Math.max(gravity * height, ...squares);
  return Math.sqrt(balls.reduce((top, { vx, vy }) => Math.max(top, vx * vx + vy * vy), most)) || 1;
}
