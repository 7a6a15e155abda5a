/** The puffs that the page draws where water meets fire. */
import { wobble } from "../../games/fireballs/arcade/view/look.ts";
import type { Effect } from "../playback/effects.ts";

const STEAM = "#94a3b8";
const PUFF_CLOUDS = 7;

export const MOVING_STEAM: Record<string, Effect> = {
  hit: {
    seconds: 0.55,
    shapes: ({ x, y, ids: [, droplet] }, progress) => [
      {
        kind: "disc",
        x: x + 0.05 * wobble(droplet) * progress,
        y: y + (0.11 + 0.03 * wobble(-droplet)) * progress,
        radius: 0.006 + 0.016 * progress,
        fill: STEAM,
        opacity: 0.3 * (1 - progress),
      },
    ],
  },
  kill: {
    seconds: 0.5,
    shapes: ({ x, y, ids: [fireball] }, progress) =>
      Array.from({ length: PUFF_CLOUDS }, (_, cloud) => {
        const angle = (2 * Math.PI * cloud) / PUFF_CLOUDS + wobble(fireball);
        const spread = 1 - (1 - progress) ** 3;
        return {
          kind: "disc",
          x: x + 0.05 * spread * Math.cos(angle),
          y: y + 0.05 * spread * Math.sin(angle) + 0.03 * progress,
          radius: 0.008 + 0.016 * spread,
          fill: STEAM,
          opacity: 0.55 * (1 - progress),
        };
      }),
  },
};

/** For those who ask for reduced motion. */
export const STILL_STEAM: Record<string, Effect> = {
  kill: {
    seconds: 0.5,
    shapes: ({ x, y }, progress) => [
      { kind: "disc", x, y, radius: 0.03, fill: STEAM, opacity: 0.4 * (1 - progress) },
    ],
  },
};
