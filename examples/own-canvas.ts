// Draws a run on a canvas of your own, as a long exposure, and writes it to trails.png.
// `drawBalls` works unchanged on a browser's canvas.
//
//   npx tsx examples/own-canvas.ts
import { writeFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import { start, type Circles } from "fizzbox";

type Pen = Pick<CanvasRenderingContext2D, "beginPath" | "arc" | "fill" | "fillStyle">;

function drawBalls(pen: Pen, { count, x, y, radius, color, palette }: Circles): void {
  for (let index = 0; index < count; index++) {
    pen.fillStyle = palette[color[index]];
    pen.beginPath();
    pen.arc(x[index], y[index], radius[index], 0, 2 * Math.PI);
    pen.fill();
  }
}

const [width, height] = [800, 600];
const run = start({ game: "box", seed: 7, settings: { width, height } });
const canvas = createCanvas(width, height);
const context = canvas.getContext("2d");
context.fillStyle = "white";
context.fillRect(0, 0, width, height);

for (let tick = 0; tick < 90; tick++) {
  run.step();
  // A thin veil makes the earlier ticks fade.
  context.fillStyle = "rgba(255, 255, 255, 0.08)";
  context.fillRect(0, 0, width, height);
  drawBalls(context, run.circles());
}

writeFileSync("trails.png", canvas.toBuffer("image/png"));
console.log(`Drew ${run.circles().count} balls in trails.png`);
