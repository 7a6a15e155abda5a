import type { Ball, Workload } from "../workloads.ts";

/** A workload, set up and ready to play. */
export interface Simulation {
  /** Plays one tick, leaves the balls' places in typed arrays, and returns how many are left. */
  tick(): number;
  /** Gives back what the garbage collector cannot. */
  free?(): void;
}

export type Contender = (workload: Workload) => Simulation;

/** The balls in rows of about eight ball spacings, so that a peer's memory follows the box. */
export function presorted(workload: Workload): Ball[] {
  const balls = workload.balls();
  const rowHeight = (8 * workload.side) / Math.sqrt(balls.length);
  const row = (ball: Ball): number => Math.floor(ball.y / rowHeight);
  return balls.sort((a, b) => row(a) - row(b) || a.x - b.x);
}

/** The four walls as rectangles around the box: centre and size. */
export function wallsAround(side: number): { x: number; y: number; w: number; h: number }[] {
  const thickness = 100;
  const length = side + 2 * thickness;
  return [-thickness / 2, side + thickness / 2].flatMap((across) => [
    { x: across, y: side / 2, w: thickness, h: length },
    { x: side / 2, y: across, w: length, h: thickness },
  ]);
}
