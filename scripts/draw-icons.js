/** `node scripts/draw-icons.js` draws the installed app's icons again, from the page's own icon. */
import { readFileSync, writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";

const APP = new URL("../src/app/", import.meta.url);

/** `share` is the logo's part of the width. A mask may cut all but a circle of 80 %. */
const ICONS = [
  { name: "192", size: 192, share: 0.9, isOpaque: false },
  { name: "512", size: 512, share: 0.9, isOpaque: false },
  { name: "maskable", size: 512, share: 0.625, isOpaque: true },
  { name: "apple", size: 180, share: 0.7, isOpaque: true },
];

const page = readFileSync(new URL("index.html", APP), "utf8");
const logo = decodeURIComponent(page.split("data:image/svg+xml,")[1].split('"')[0]);
const manifest = JSON.parse(readFileSync(new URL("offline/manifest.json", APP), "utf8"));

for (const { name, size, share, isOpaque } of ICONS) {
  const canvas = createCanvas(size, size);
  const pen = canvas.getContext("2d");
  pen.fillStyle = manifest.background_color;
  if (isOpaque) pen.fillRect(0, 0, size, size);
  const margin = Math.round((size * (1 - share)) / 2);
  const width = size - 2 * margin;
  const sized = logo.replace("<svg", `<svg width="${width}" height="${width}"`);
  pen.drawImage(await loadImage(Buffer.from(sized)), margin, margin);
  writeFileSync(new URL(`offline/icons/${name}.png`, APP), await canvas.encode("png"));
}
