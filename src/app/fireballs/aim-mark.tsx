/** Shows where to aim, which is not at the fireball: water takes time to get there. */
import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { Point, Shape, Stroke } from "../../core/scene.ts";
import { leadPoint } from "../../games/fireballs/aim.ts";
import { isShieldedFrom } from "../../games/fireballs/arcade/kinds.ts";
import type { FireballsSettings } from "../../games/fireballs/settings.ts";
import type { EitherState } from "../../games/fireballs/state.ts";
import type { Player } from "../playback/player.ts";
import { persistedSwitch } from "../ui/storage.ts";
import type FireballsProbe from "./probe.ts";

const RADIUS = 0.016;
/** Whoever has put out so many in one game has understood the mark. */
const KILLS_TO_LEARN = 3;

export const showsAimMark = persistedSwitch("aim-mark", true);
const hasLearnt = persistedSwitch("aim-learnt");

export interface AimMark {
  fireball: Point;
  at: Point;
  /** True if a shield would turn the water away. */
  blocked: boolean;
}

export function toggleAimMark(): void {
  showsAimMark.change((shows) => !shows);
}

export function AimSwitch(): JSX.Element {
  return (
    <label class="panel switch">
      <input type="checkbox" checked={showsAimMark.value} onChange={toggleAimMark} />
      Show where to aim
    </label>
  );
}

/** The mark of the fireball nearest the pointer; with no pointer, of the highest. */
export function aimMarkFor(
  { fireballs, cannon, width }: EitherState,
  settings: FireballsSettings,
  pointer?: Point,
): AimMark | undefined {
  let best: AimMark | undefined;
  let least = Infinity;
  for (const fireball of fireballs) {
    const at = leadPoint(cannon, fireball, settings, width);
    // A pointer that has gone from a fireball to its mark has not left that fireball.
    const distance = pointer
      ? Math.min(...[fireball, at].map(({ x, y }) => Math.hypot(x - pointer.x, y - pointer.y)))
      : -fireball.y;
    if (distance >= least) continue;
    least = distance;
    best = {
      fireball,
      at,
      blocked:
        "kind" in fireball && isShieldedFrom(fireball.kind, at.x - cannon.x, at.y - cannon.y),
    };
  }
  return best;
}

/** A ring, or a cross if the shot is blocked. */
export function aimMarkShapes(mark: AimMark | undefined, stroke: Stroke): Shape[] {
  if (!mark) return [];
  const { at, blocked } = mark;
  const tick = (dx: number, dy: number, from: number, to: number): Shape => ({
    kind: "path",
    points: [from, to].map((radii) => ({
      x: at.x + dx * radii * RADIUS,
      y: at.y + dy * radii * RADIUS,
    })),
    stroke,
  });
  if (blocked) return [tick(1, 1, -0.8, 0.8), tick(1, -1, -0.8, 0.8)];
  return [
    { kind: "disc", ...at, radius: RADIUS, stroke },
    ...[-1, 1].flatMap((side) => [tick(side, 0, 0.6, 1.5), tick(0, side, 0.6, 1.5)]),
  ];
}

/** Explains the mark during the player's first game, once there is a mark to see. */
export function AimHint({ player }: { player: Player<FireballsProbe> }): JSX.Element | null {
  useSignalEffect(() => {
    const now = hasLearnt.value ? undefined : player.frame.value;
    if (now?.mode !== "live" || (!now.over && now.counts.kills < KILLS_TO_LEARN)) return;
    hasLearnt.change(() => true);
  });
  const hasHadFireball = useComputed(() => {
    const now = player.frame.value;
    return now?.mode === "live" && now.counts.kills + now.readings.fireballs.length > 0;
  });
  if (hasLearnt.value || !showsAimMark.value || !hasHadFireball.value) return null;
  return <p class="chip aim-hint">Water takes time: aim at the ring.</p>;
}
