import { start } from "../library.ts";
import type { Contender } from "./contender.ts";

export const fizzbox: Contender = ({ scenario }) => {
  const run = start(scenario);
  return {
    tick() {
      run.step();
      return run.circles().count;
    },
  };
};
