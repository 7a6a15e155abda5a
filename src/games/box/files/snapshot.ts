/** Makes a set-up of the balls that another kind of file lists. */
import { FizzboxError, spell } from "../../../core/error.ts";
import { problemsOf } from "../../../schema/problems.ts";
import { readValue } from "../../../schema/read-value.ts";
import { placeBalls } from "../placement/place.ts";
import { completeBoxSettings } from "../settings/checks.ts";
import { COLORS } from "../settings/colors.ts";
import { kindsOf } from "../settings/kinds.ts";
import { boxSettingsSchema, type BoxSettings } from "../settings/schema.ts";
import type { Ball } from "../state.ts";
import { faultAt, type Line } from "./lines.ts";

export type ListedBall = Omit<Ball, "id"> & { line: Line };

/** A scenario, not yet checked as a whole. */
export interface Snapshot {
  game: "box";
  title?: unknown;
  description?: string;
  settings: BoxSettings;
  view?: unknown;
}

/** Rounded places leave balls that touch overlapping. All shrink by the least of these that clears them. */
const SHRINKINGS = [1e-12, 1e-10, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2];

/**
 * `box` has the settings but for the balls. What it leaves out is as for a plain gas. In a frame of
 * one of our runs, balls may overlap, as they do after one has grown.
 */
export function snapshotOf(box: object, listed: ListedBall[], isOurs = false): Snapshot {
  try {
    const settings = settingsOf({ ...plainSettings(listed), ...box }, listed);
    const shrunk = (by: number): BoxSettings => ({
      ...settings,
      balls: settings.balls?.map((ball, at) => ({ ...ball, radius: (1 - by) * listed[at].radius })),
    });
    if (fits(settings)) return { game: "box", settings };
    if (isOurs) {
      settings.overlaps = true;
      if (fits(settings)) return { game: "box", settings };
    }

    // This throws for a ball that is truly misplaced.
    placeBalls(shrunk(Math.max(...SHRINKINGS)), 0);
    const by = SHRINKINGS.find((each) => fits(shrunk(each))) as number;
    const description = `In the file some balls reach a little into each other or a wall, so every radius is smaller by one part in ${spell(Math.round(1 / by))}.`;
    return { game: "box", description, settings: shrunk(by) };
  } catch (error) {
    throw error instanceof FizzboxError ? withLines(error, listed) : error;
  }
}

function fits(settings: BoxSettings): boolean {
  return problemsOf(() => placeBalls(settings, 0)).length === 0;
}

/** All bounce, and each colour takes the size of its first ball. */
function plainSettings(listed: ListedBall[]): object {
  const firsts = COLORS.flatMap((color) => listed.find((ball) => ball.color === color) ?? []);
  return {
    ...(listed.length > 0 && { radius: listed[0].radius }),
    colors: Object.fromEntries(firsts.map(({ color, radius, mass }) => [color, { radius, mass }])),
    rules: { same: "bounce", different: "bounce" },
  };
}

function settingsOf(box: object, listed: ListedBall[]): BoxSettings {
  const read = (settings: object): BoxSettings =>
    completeBoxSettings(readValue(boxSettingsSchema, settings, "settings"));
  // Each ball is first checked with its own size, so that a bad one is blamed on its line.
  const own = listed.map(({ color, x, y, vx, vy, mass, radius }) => {
    return { color, x, y, vx, vy, mass, radius };
  });
  const { width, height, edges } = box as BoxSettings;
  const tiny = { radius: 0.001, speed: { min: 0, max: 0 } };
  read({ width, height, edges, ...tiny, balls: own });

  const settings = read({ ...box, balls: [] });
  const kinds = kindsOf(settings);
  const balls = own.map(({ mass, radius, ...ball }) => {
    const kind = kinds[COLORS.indexOf(ball.color)];
    return {
      ...ball,
      ...(mass !== kind.mass && { mass }),
      ...(radius !== kind.radius && { radius }),
    };
  });
  return { ...settings, balls };
}

/** The file's own terms are lines, not indexes or pixels. */
function withLines(error: FizzboxError, listed: ListedBall[]): FizzboxError {
  const { code, field, reason, values: { otherBall, wall } = {} } = error.problems[0];
  const [, index, key] = /^settings\.balls\[(\d+)\]\.?(.*)/.exec(field) ?? [];
  if (index === undefined) return error;
  const other =
    otherBall === undefined ? `wall ${wall}` : `that of line ${listed[otherBall].line.number}`;
  const reasons: Partial<Record<typeof code, string>> = {
    overlap: `this ball overlaps ${other}`,
    outside: "this ball is not wholly inside the box",
    "too-large": "this ball is too large for the box",
    "too-fast": "this ball is too fast for the box",
    range: key === "mass" ? `its mass ${reason}` : `its ${key} is out of range`,
  };
  return faultAt(listed[Number(index)].line, reasons[code] ?? reason, code);
}
