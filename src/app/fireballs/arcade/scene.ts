/** What only the page knows to draw on the arcade: the player's aim, rival and records. */
import { spell } from "../../../core/error.ts";
import type { Point, Scene, Shape } from "../../../core/scene.ts";
import { nextMedal } from "../../../games/fireballs/arcade/medals.ts";
import { INK, arc, label, line } from "../../../games/fireballs/arcade/view/look.ts";
import { arcadeScene, tankColor } from "../../../games/fireballs/arcade/view/scene.ts";
import { MARGIN } from "../../../games/fireballs/arcade/view/words.ts";
import { WAVES_A_SET } from "../../../games/fireballs/arcade/waves.ts";
import { dayOfSeed } from "../../../games/fireballs/challenge.ts";
import type { ArcadeState } from "../../../games/fireballs/state.ts";
import { todayInUtc } from "../../document/experiments.ts";
import type { Frame } from "../../playback/frame.ts";
import type { ReadingsOf } from "../../playback/probe.ts";
import { reducedMotion, touchOnly } from "../../ui/media.ts";
import { medalLine, verdictOn } from "../ending-words.ts";
import type { OpenFireballs } from "../open-fireballs.ts";
import type FireballsProbe from "../probe.ts";
import { rivalScoreAt } from "./rival.ts";

/** Wide enough to show around a fingertip. */
const GAUGE_RADIUS = 0.06;

export function sceneOnPage(
  game: OpenFireballs,
  { scene, readings, mode }: Frame<ReadingsOf<FireballsProbe>>,
  aimingAids: (color: string) => Shape[],
): Scene {
  const { settings } = game.opened.scenario.value;
  const state = readings as ArcadeState;
  const calm = reducedMotion.value;
  // No tick passes before the first shot, so the title's flames go by the page's clock.
  const shown =
    state.started || mode !== "live" ? state : { ...state, time: performance.now() / 1000 };
  const { shapes } =
    calm || shown !== state
      ? arcadeScene({ state: shown, settings, recent: readings.recent, calm })
      : scene;
  const target = mode === "live" && !state.over ? game.controls.target.value : undefined;
  return {
    ...scene,
    shapes: [
      ...shapes,
      ...gauge(state, target),
      ...aimingAids(INK.white),
      ...howToMove(game, state),
      ...rival(game, state),
      ...stakes(game, state),
      ...records(game, state),
    ],
  };
}

/** The tank again, where the player is looking. */
function gauge({ tank }: ArcadeState, at?: Point): Shape[] {
  if (!at || tank === 1) return [];
  return [
    line(arc(at, GAUGE_RADIUS, -1, 1), 0.006, INK.steel, 0.2),
    line(arc(at, GAUGE_RADIUS, -tank, tank), 0.006, tankColor(tank), 0.9),
  ];
}

/** Said while the aim is blocked, in the first set of waves. */
function howToMove({ controls }: OpenFireballs, { wave, width }: ArcadeState): Shape[] {
  if (!controls.aimMark.value?.blocked || wave > WAVES_A_SET) return [];
  const text = touchOnly.value ? "Tap the pipe to move" : "Right-click, or A and D, to move";
  return [label({ x: width / 2, y: 0.74 }, text, 0.032, INK.white)];
}

function rival({ opened }: OpenFireballs, state: ArcadeState): Shape[] {
  const score = rivalScoreAt(opened.view.value, state);
  if (score === undefined || state.over) return [];
  const lead = state.score - score;
  const [sign, color] = lead >= 0 ? ["+", INK.lime] : ["−", INK.red];
  const text = `friend ${spell(score)}  (${sign}${spell(Math.abs(lead))})`;
  return [{ ...label({ x: MARGIN, y: 0.892 }, text, 0.028, color), align: "left" }];
}

/** Under the wave: whose waves they are, if not today's, and what there is still to earn. */
function stakes({ opened, scoring }: OpenFireballs, { score, width, over }: ArcadeState): Shape[] {
  const games = scoring.medalGames.value;
  if (!games) return [];
  const day = dayOfSeed(opened.scenario.value.seed) ?? "shuffled";
  const next = !over && !scoring.unscored.value && nextMedal(score, games);
  const lines = [!!next && `${next.medal} at ${spell(next.at)}`, day !== todayInUtc() && day];
  return lines
    .filter((text) => text !== false)
    .map((text, row) => ({
      ...label({ x: width - MARGIN, y: 0.856 - 0.034 * row }, text, 0.024, INK.dim),
      align: "right",
    }));
}

/** Before and after a game: what there is to beat. */
function records(game: OpenFireballs, { started, over, width }: ArcadeState): Shape[] {
  if (!game.isChallenge || (started && !over)) return [];
  const { ofToday, ofAllTime } = game.bestRuns;
  const { scoreToBeat } = game.opened.view.value;
  const dare = scoreToBeat === undefined ? "" : `Beat your friend's ${spell(scoreToBeat)}`;
  const bests = [
    ofToday && `Today's best ${spell(ofToday.score)}`,
    ofAllTime && `All time ${spell(ofAllTime.score)}`,
  ];
  const y = over ? 0.49 : 0.275;
  return [
    label(
      { x: width / 2, y },
      over ? (verdictOn(game) ?? medalLine(game)) : dare,
      0.036,
      INK.amber,
    ),
    label({ x: width / 2, y: y - 0.055 }, bests.filter(Boolean).join(" · "), 0.03, INK.dim),
  ];
}
