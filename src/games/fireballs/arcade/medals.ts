/** A seed's medals are the scores of three bots that play it, so they are as hard as its waves are. */
import type { FireballsSettings } from "../settings.ts";
import { playArcade, arcadeBot, type BotGame, type Skills } from "./bot.ts";

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

const SKILLS: Skills[] = [
  {},
  { leads: true },
  { leads: true, saves: true, moves: true, chains: true },
];

/** In the order of `MEDALS`. On a rare seed a simpler bot is luckier, and takes the higher place. */
export function medalGames(settings: FireballsSettings, seed: number): BotGame[] {
  const games = SKILLS.map((skills) =>
    playArcade(settings, seed, arcadeBot(settings, seed, skills)),
  );
  return games.sort((a, b) => a.end.score - b.end.score);
}

/** To match a bot is enough. */
export function medalFor(score: number, games: BotGame[]): Medal | undefined {
  return MEDALS[games.findLastIndex(({ end }) => score >= end.score)];
}

/** Undefined once gold has been reached. */
export function nextMedal(
  score: number,
  games: BotGame[],
): { medal: Medal; at: number } | undefined {
  const next = games.findIndex(({ end }) => end.score > score);
  return next < 0 ? undefined : { medal: MEDALS[next], at: games[next].end.score };
}
