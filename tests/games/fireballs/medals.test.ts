import { expect, test } from "vitest";
import { medalFor, medalGames } from "../../../src/games/fireballs/arcade/medals.ts";
import { completeFireballsSettings } from "../../../src/games/fireballs/settings.ts";
import { start } from "../../../src/index.ts";

const settings = completeFireballsSettings({ mode: "arcade" });

test("on each day of a month, silver takes more than bronze, and gold more than silver", () => {
  for (let seed = 20270101; seed <= 20270131; seed++) {
    const [bronze, silver, gold] = medalGames(settings, seed).map(({ end }) => end.score);
    expect([bronze > 100, silver > bronze, gold > silver], `${seed}`).toEqual([true, true, true]);
  }
});

test("each medal's score is that of a true game of the seed, and matching it is enough", () => {
  const games = medalGames(settings, 20270314);
  for (const { inputs, end } of games) {
    const run = start({ game: "fireballs", seed: 20270314, settings: { mode: "arcade" }, inputs });
    run.step(end.tick);
    expect(run.state()).toEqual({ ...end, over: true });
  }
  // Medals that players have earned would no longer match their days if these moved.
  expect(games.map(({ end }) => end.score)).toEqual([400, 1980, 11585]);
  const near = games.flatMap(({ end }) => [end.score - 1, end.score]);
  expect(near.map((score) => medalFor(score, games))).toEqual([
    undefined,
    "bronze",
    "bronze",
    "silver",
    "silver",
    "gold",
  ]);
});
