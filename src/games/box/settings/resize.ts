/** Resizes the box, so that walls and regions keep their share of it. Radii and speeds stay. */
import { clamp } from "../../../core/clamp.ts";
import { rounded } from "../../../core/figures.ts";
import type { SetUp } from "../../../core/game.ts";
import { problemsOf } from "../../../schema/problems.ts";
import { readValue, valueUnder } from "../../../schema/read-value.ts";
import { defaulted } from "../../../schema/setting.ts";
import { spansWithin, typingSlack } from "../placement/clearance.ts";
import { COLORS, type Color } from "./colors.ts";
import { kindOf } from "./kinds.ts";
import { BOX_NUMBERS } from "./numbers.ts";
import type { BoxInput, BoxReadout, BoxSettings, Region } from "./schema.ts";

type BoxSetUp = SetUp<BoxSettings, BoxInput, { readouts?: BoxReadout[] }>;

const AXES = [
  { side: "width", place: "x", ends: ["x1", "x2"] },
  { side: "height", place: "y", ends: ["y1", "y2"] },
] as const;

type Axis = (typeof AXES)[number];

/** A side that is typed badly stays as it is, for the checks to tell of. */
export function resizeBox(setUp: BoxSetUp, typed: unknown): BoxSetUp {
  for (const axis of AXES) {
    let size = setUp.settings[axis.side];
    const given = valueUnder(Object(typed), axis.side);
    problemsOf(() => (size = readValue(defaulted(BOX_NUMBERS[axis.side]), given)));
    if (size !== setUp.settings[axis.side]) setUp = resizeAlong(setUp, axis, size);
  }
  return setUp;
}

function resizeAlong(setUp: BoxSetUp, { side, place, ends }: Axis, to: number): BoxSetUp {
  const { settings, inputs, script, view } = setUp;
  const from = settings[side];
  const stretch = (at: number): number => shareOf(at / from, to);
  const radii = new Map(COLORS.map((color) => [color, kindOf(settings, color).radius]));

  /**
   * Balls move only to keep their side of the walls, since their distances are the experiment. One
   * that was inside stays so, and one that touched a side, as on the floor, still does.
   */
  function withBall<Ball extends { color?: Color; x?: number; y?: number; radius?: number }>(
    ball: Ball,
  ): Ball {
    const [at, radius = 0] = [ball[place], ball.radius ?? radii.get(ball.color as Color)];
    if (at === undefined || !settings.walls?.length) return ball;
    const gap = Math.min(at, from - at) - radius;
    const touches = Math.abs(gap) <= typingSlack(from);
    const wanted = touches ? (at < from / 2 ? 0 : to) : stretch(at);
    return { ...ball, [place]: touches || gap > 0 ? clamp(wanted, radius, to - radius) : wanted };
  }

  function withRegion<Holder extends { region?: Region }>(holder: Holder): Holder {
    const { region } = holder;
    if (!region) return holder;
    const [start, extent] = [stretch(region[place]), stretch(region[side])];
    // Both are rounded, which must not push the far edge out of the box.
    const overshoots =
      spansWithin(region[place], region[side], from) && !spansWithin(start, extent, to);
    const length = clamp(
      overshoots ? to - start : extent,
      BOX_NUMBERS[side].min,
      BOX_NUMBERS[side].max,
    );
    return { ...holder, region: { ...region, [place]: start, [side]: length } };
  }

  function withInput(input: BoxInput): BoxInput {
    if (input.type === "add" || input.type === "set") return withBall(input);
    return input.type === "piston" && place === "x" ? { ...input, x: stretch(input.x) } : input;
  }

  const { colors, balls, walls, reactions, piston } = settings;
  const [start, end] = ends;
  return {
    ...setUp,
    settings: {
      ...settings,
      [side]: to,
      colors: Object.fromEntries(
        Object.entries(colors).map(([color, own]) => [color, withRegion(own)]),
      ),
      ...(balls && { balls: balls.map(withBall) }),
      ...(reactions && { reactions: reactions.map(withRegion) }),
      ...(piston?.x && place === "x" && { piston: { ...piston, x: stretch(piston.x) } }),
      ...(walls && {
        walls: walls.map((wall) => ({
          ...wall,
          [start]: stretch(wall[start]),
          [end]: stretch(wall[end]),
        })),
      }),
    },
    inputs: inputs.map(withInput),
    ...(script && { script: script.map(withInput) }),
    ...(view?.readouts && { view: { ...view, readouts: view.readouts.map(withRegion) } }),
  };
}

/** Rounded so that resizing back gives the numbers that were typed. Halves and edges are exact. */
function shareOf(share: number, size: number): number {
  const exact = share * size;
  if (Number.isInteger(2 * share)) return exact;
  const short = rounded(exact, 9);
  return Math.abs(short - exact) <= 2e-11 * Math.abs(exact) ? short : rounded(exact, 12);
}
