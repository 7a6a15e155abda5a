// Counts collisions with no browser. A heavy ball pushes a light one against a wall, and the
// number of collisions spells out the digits of π (Galperin's billiards).
//
//   npx tsx examples/count-collisions.ts
import { start } from "fizzbox";

function countCollisions(massRatio: number): number {
  const run = start({
    game: "box",
    settings: {
      // So wide that no ball reaches the right wall.
      width: 1_000_000,
      rules: { different: "bounce" },
      colors: { blue: { mass: massRatio } },
      balls: [
        { color: "red", x: 100, y: 300 },
        { color: "blue", x: 200, y: 300, vx: -100 },
      ],
    },
  });
  let collisions = 0;
  run.onEvent(() => collisions++);
  run.step(60 * 60);
  return collisions;
}

for (const massRatio of [1, 100, 10_000, 1_000_000]) {
  console.log(`mass ratio ${massRatio}: ${countCollisions(massRatio)} collisions`);
}
