import KDBush from "kdbush";
import { RADIUS } from "../workloads.ts";
import { presorted, type Contender } from "./contender.ts";
import { Swarm } from "./swarm.ts";

/** The quickest of 8, 16, 32, 64 and 128 on the standard workload. */
const NODE_SIZE = 32;

/** Indexes the blues every tick, and asks once for each red. It sees overlap only. */
export const kdbush: Contender = (workload) => {
  const balls = presorted(workload);
  const reds = new Swarm(balls.filter((ball) => ball.color === "red"));
  const blues = new Swarm(balls.filter((ball) => ball.color === "blue"));
  const found = new Uint32Array(blues.count);
  return {
    tick() {
      reds.move(workload.side);
      blues.move(workload.side);
      markOverlaps(reds, blues, found);
      reds.dropHit();
      blues.dropHit();
      return reds.count + blues.count;
    },
  };
};

function markOverlaps(reds: Swarm, blues: Swarm, found: Uint32Array): void {
  const index = new KDBush(blues.count, NODE_SIZE);
  for (let blue = 0; blue < blues.count; blue++) index.add(blues.x[blue], blues.y[blue]);
  index.finish();
  for (let red = 0; red < reds.count; red++) {
    const hits = index.withinInto(reds.x[red], reds.y[red], 2 * RADIUS, found);
    if (hits > 0) reds.hit[red] = 1;
    for (let hit = 0; hit < hits; hit++) blues.hit[found[hit]] = 1;
  }
}
