import { Flame } from "lucide-preact";
import { leadPoint } from "../../games/fireballs/aim.ts";
import { completeFireballsSettings } from "../../games/fireballs/settings.ts";
import type { ArcadeState } from "../../games/fireballs/state.ts";
import type { Demo, GamePage } from "../shell/game-page.ts";

export const page: GamePage = {
  name: "Fireballs",
  summary:
    "Put out the rising fireballs with a water cannon. Play today's challenge, or the original.",
  address: "#/challenge",
  createDemo,
  CardLinks: () => (
    <a class="button" href="#/fireballs">
      <Flame size={17} /> Original
    </a>
  ),
};

/** A few more ticks than it takes droplets to put a fireball out. */
const BURST_TICKS = 16;
/** Larger than life, to be seen on a card. */
const settings = completeFireballsSettings({
  mode: "arcade",
  width: 4 / 3,
  fireballRadius: 0.055,
  dropletRadius: 0.011,
  spawnRate: 1.1,
});

/** Lets each fireball rise a while, leads it, and fires a burst at it. */
function createDemo(): Demo<ArcadeState> {
  /** The tick at which each fireball's last burst began. */
  const bursts = new Map<number, number>();
  return {
    settings,
    headStart: 400,
    play(session, { tick, readings: { started, fireballs, cannon, width } }) {
      const since = (id: number): number => tick - (bursts.get(id) ?? -Infinity);
      const target =
        fireballs.find(({ id }) => since(id) < BURST_TICKS) ??
        fireballs.find(({ id, y }) => y > 0.35 && since(id) > 60);
      if (target) {
        if (since(target.id) >= BURST_TICKS) bursts.set(target.id, tick);
        session.track({ type: "aim", ...leadPoint(cannon, target, settings, width) });
      }
      session.track({ type: "trigger", down: target !== undefined || !started });
    },
  };
}
