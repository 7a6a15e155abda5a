import type { Contender } from "./contender.ts";
import { Swarm } from "./swarm.ts";

/** Moves and reflects, and finds no contacts. */
export const floor: Contender = ({ side, balls }) => {
  const swarm = new Swarm(balls());
  return {
    tick() {
      swarm.move(side);
      return swarm.count;
    },
  };
};
