/** What makes the arcade a game: it is kind to a beginner, and every skill pays. */
import { beforeAll, expect, test } from "vitest";
import { arcadeBot, playArcade } from "../../../src/games/fireballs/arcade/bot.ts";
import { completeFireballsSettings } from "../../../src/games/fireballs/settings.ts";

const SEEDS = 21;
const TEN_MINUTES = 600;
const settings = completeFireballsSettings({ mode: "arcade" });

/** From `leading` on, each has the skills of the one before and one more. */
const BOTS = {
  sweeping: { sweeps: true },
  pointing: {},
  leading: { leads: true },
  saving: { leads: true, saves: true },
  moving: { leads: true, saves: true, moves: true },
  chaining: { leads: true, saves: true, moves: true, chains: true },
};

/** The last state of each seed's game. */
function playSeeds(makeBot) {
  return Array.from(
    { length: SEEDS },
    (_, at) => playArcade(settings, at + 1, makeBot(at + 1)).end,
  );
}

const sweeper = ({ tick, width }) => [
  { type: "aim", x: width * (0.5 + 0.5 * Math.sin(tick / 30)), y: 0.5 },
];

const results = {};

beforeAll(() => {
  for (const [name, skills] of Object.entries(BOTS)) {
    const ends = playSeeds((seed) => (skills.sweeps ? sweeper : arcadeBot(settings, seed, skills)));
    const sorted = (key) => ends.map((end) => Math.floor(end[key])).sort((a, b) => a - b);
    const [times, scores] = [sorted("time"), sorted("score")];
    results[name] = { seconds: times[10], longest: times.at(-1), score: scores[10] };
  }
  console.table(results);
}, 120_000);

test("pointing straight at fireballs lasts 45 s, and scores twice what blind sweeping does", () => {
  expect(results.pointing.seconds).toBeGreaterThanOrEqual(45);
  expect(results.pointing.score).toBeGreaterThanOrEqual(2 * results.sweeping.score);
});

test.for([
  ["leading", "pointing"],
  ["saving", "leading"],
  ["moving", "saving"],
  ["chaining", "moving"],
])("%s adds a fifth to the score of %s", ([better, worse]) => {
  expect(results[better].score).toBeGreaterThanOrEqual(1.2 * results[worse].score);
});

test("every bot loses every game within ten minutes", () => {
  for (const { longest } of Object.values(results)) expect(longest).toBeLessThan(TEN_MINUTES);
});

test.for([true, false])("doing nothing loses within 40 s, with the trigger down: %s", (down) => {
  for (const { time } of playSeeds(() => () => [{ type: "trigger", down }])) {
    expect(time).toBeLessThan(40);
  }
});
