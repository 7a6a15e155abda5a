import type { Demo, GamePage } from "../shell/game-page.ts";

export const page: GamePage = {
  name: "Ball Box",
  summary:
    "Red and blue balls bounce in a box and vanish when they meet. Change the rules, and it is a physics lab.",
  createDemo,
};

const BALLS_A_COLOR = 13;

/** Tops up each colour as its balls vanish. */
function createDemo(): Demo {
  return {
    settings: { radius: 16, speed: { min: 50, max: 150 }, colors: {} },
    headStart: 2 * BALLS_A_COLOR,
    play(session, { counts }) {
      for (const color of ["red", "blue"] as const) {
        if (counts[color] < BALLS_A_COLOR) session.act({ type: "add", color });
      }
    },
  };
}
