import { capitalized } from "../../core/capitalized.ts";
import { spell } from "../../core/error.ts";
import { nextMedal } from "../../games/fireballs/arcade/medals.ts";
import { lossLines } from "../../games/fireballs/original/scene.ts";
import type { EitherState } from "../../games/fireballs/state.ts";
import { touchOnly } from "../ui/media.ts";
import type { OpenFireballs } from "./open-fireballs.ts";

/** What a lost game says. A phone is not told of the key that restarts. */
export function endingLines(game: OpenFireballs, state: EitherState): string[] {
  const [gameOver, survived, howToRestart] = lossLines({
    ...state,
    time: "playTime" in state ? state.playTime : state.time,
  });
  const score = game.scoring.finalScore.value;
  const last = [verdictOn(game), !touchOnly.value && howToRestart].filter(Boolean).join(" ");
  return [score === undefined ? gameOver : `Score ${score}`, survived, last];
}

export function verdictOn({ opened, scoring }: OpenFireballs): string | undefined {
  const { unscored, finalScore } = scoring;
  if (unscored.value) return "Unscored.";
  const { scoreToBeat } = opened.view.value;
  if (scoreToBeat === undefined || finalScore.value === undefined) return undefined;
  const [own, friends] = [finalScore.value, scoreToBeat].map(spell);
  if (own === friends) return `A tie, at ${own} each.`;
  return finalScore.value > scoreToBeat
    ? `You win, ${own} to ${friends}!`
    : `Your friend wins, ${friends} to ${own}.`;
}

/** What a scored run of the arcade has earned, and what the next medal takes. */
export function medalLine({ scoring }: OpenFireballs): string {
  const [score, medal, games] = [
    scoring.finalScore.value,
    scoring.medal.value,
    scoring.medalGames.value,
  ];
  if (score === undefined || !games) return "";
  const next = nextMedal(score, games);
  const more = next ? `${spell(next.at - score)} more for ${next.medal}.` : "";
  return medal ? `${capitalized(medal)}! ${more}`.trim() : more;
}
