/** WCAG 2.3.1: a flash is a rise and a fall in luminance of a tenth of the range, and three a second is the most. */
import { createCanvas } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { paintScene } from "../../../src/draw/canvas.ts";
import { GLANCE, arcadeBot } from "../../../src/games/fireballs/arcade/bot.ts";
import { startArcade } from "../../../src/games/fireballs/arcade/world.ts";
import { completeFireballsSettings } from "../../../src/games/fireballs/settings.ts";

/** Each patch is a sixteenth of the field, well below the area that the guideline counts. */
const [PATCH, ACROSS] = [12, 4];
const FPS = 20;

const linear = (channel) => (channel / 255) ** 2.2;

function luminances(context) {
  const sums = Array(ACROSS * ACROSS).fill(0);
  const { data, width } = context.getImageData(0, 0, PATCH * ACROSS, PATCH * ACROSS);
  for (let at = 0; at < data.length; at += 4) {
    const [x, y] = [(at / 4) % width, at / 4 / width].map((pixel) => Math.floor(pixel / PATCH));
    const light =
      0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]);
    sums[ACROSS * y + x] += light / PATCH ** 2;
  }
  return sums;
}

function mostFlashesASecond(series) {
  const turns = [];
  let [extreme, direction] = [series[0], 0];
  series.forEach((light, frame) => {
    if (direction * (light - extreme) > 0) extreme = light;
    else if (Math.abs(light - extreme) >= 0.1) {
      [direction, extreme] = [Math.sign(light - extreme), light];
      turns.push(frame);
    }
  });
  return Math.max(
    0,
    ...turns.map((first) => turns.filter((turn) => turn >= first && turn < first + FPS).length / 2),
  );
}

test("a light that blinks five times a second is caught", () => {
  expect(
    mostFlashesASecond(Array.from({ length: 60 }, (_, frame) => (frame % 4 < 2 ? 0.2 : 0))),
  ).toBe(5);
});

test("no part of the field flashes more than three times a second, up to a game's wild end", () => {
  const settings = completeFireballsSettings({ mode: "arcade", width: 1 });
  const world = startArcade(settings, 3);
  const bot = arcadeBot(settings, 3, { leads: true, saves: true, moves: true, chains: true });
  const context = createCanvas(PATCH * ACROSS, PATCH * ACROSS).getContext("2d");
  const scenes = [];
  world.apply({ type: "trigger", down: true }, null);
  for (; !world.over; world.step(null)) {
    if (world.tick % GLANCE === 0) for (const input of bot(world.state())) world.apply(input, null);
    if (world.tick % (60 / FPS) === 0) scenes.push(world.checkpoint());
  }
  const frames = scenes.slice(-15 * FPS).map((checkpoint) => {
    paintScene(context, checkpoint.restore().scene(0));
    return luminances(context);
  });
  const worst = frames[0].map((_, patch) =>
    mostFlashesASecond(frames.map((frame) => frame[patch])),
  );
  expect(Math.max(...worst)).toBeGreaterThan(0);
  expect(Math.max(...worst)).toBeLessThanOrEqual(3);
});
