import { expect, test } from "vitest";
import {
  bigBang,
  circle,
  emoji,
  line,
  playSound,
  polygon,
  rectangle,
  rotate,
  text,
} from "../../../src/games/box/classic/index.ts";

const toDraw = () => [];

test("each handler makes the next world, until stopWhen ends the game", () => {
  const game = bigBang([], {
    onTick: (log) => [...log, "tick"],
    onKey: (log, key) => [...log, `down ${key}`],
    onRelease: (log, key) => [...log, `up ${key}`],
    onMouse: (log, ...details) => [...log, details.join(" ")],
    stopWhen: (log) => log.length === 4,
    toDraw,
  });
  game.tick();
  game.key("a");
  game.release("a");
  expect(game.stopped).toBe(false);
  game.mouse(3, 4, "down");
  game.tick();
  expect(game).toMatchObject({ stopped: true, world: ["tick", "down a", "up a", "3 4 down"] });
});

test("a game needs only toDraw, and its picture is plain data", () => {
  const game = bigBang(7, {
    width: 100,
    toDraw: (n) => [
      circle(1, 2, n, "red"),
      [rectangle(1, 2, 3, 4), line(1, 2, 3, 4)],
      text(1, 2, n),
    ],
  });
  game.tick();
  game.key("a");
  expect(game.picture()).toEqual({
    width: 100,
    height: 600,
    shapes: [
      { kind: "circle", x: 1, y: 2, radius: 7, color: "red" },
      { kind: "rectangle", x: 1, y: 2, width: 3, height: 4, color: "black" },
      { kind: "line", x1: 1, y1: 2, x2: 3, y2: 4, color: "black" },
      { kind: "text", x: 1, y: 2, text: "7", size: 24, color: "black" },
    ],
  });
});

test("onHeld has the keys that are down, before each tick and whatever Caps Lock does", () => {
  const game = bigBang([], {
    onHeld: (log, keys) => [...log, keys.join("+")],
    onTick: (log) => [...log, "tick"],
    toDraw,
  });
  for (const key of ["W", "ArrowLeft", "W"]) game.key(key);
  game.tick();
  game.release("w");
  game.tick();
  expect(game.world).toEqual(["w+ArrowLeft", "tick", "ArrowLeft", "tick"]);
});

test("a shape turns about its middle, unless it is given a point", () => {
  const triangle = polygon([[0, 0], { x: 30, y: 0 }, [0, 60]]);
  const shapes = [rectangle(0, 10, 20, 20), line(0, 0, 20, 40), triangle, emoji(10, 20, "🚀")];
  for (const shape of [...shapes, rotate(triangle, 5)]) {
    expect(rotate(shape, 90)).toEqual({
      kind: "rotation",
      x: 10,
      y: 20,
      degrees: 90,
      shapes: [shape],
    });
  }
  expect(rotate(shapes, 90, 0, 5)).toMatchObject({ x: 0, y: 5, shapes });
});

test("a colour is any that CSS has, and its name may be in words", () => {
  const typed = ["light blue", "Dark-Red", "#F00", "#ff000080", "hsl(9 90% 50%)", "transparent"];
  expect(typed.map((each) => circle(0, 0, 1, each).color)).toEqual([
    "lightblue",
    "DarkRed",
    ...typed.slice(2),
  ]);
  expect(circle(0, 0, 1, `#${(0x0ccccc).toString(16)}`).color).toBe("#0ccccc");
});

const drawing = (drawn) => () => bigBang(0, { toDraw: () => drawn }).picture();

test.for([
  ["toDraw: must be a function, not undefined", () => bigBang(0)],
  ['bigBang does not know "ontick"', () => bigBang(0, { toDraw, ontick() {} })],
  ["onTick: must be a function, not 1", () => bigBang(0, { toDraw, onTick: 1 })],
  ["width: must be a number from 1 to 4000, not 0", () => bigBang(0, { toDraw, width: 0 })],
  ["onTick must return a world", () => bigBang(0, { toDraw, onTick() {} }).tick()],
  ["a circle's x must be a number, not NaN", () => circle(NaN, 0, 1)],
  ["a circle's radius must be 0 or more, not -1", () => circle(0, 0, -1)],
  ["a text's text must be at most 200 characters", () => text(0, 0, "x".repeat(201))],
  ["a picture must be a list of shapes, not an object", drawing(circle(0, 0, 1))],
  ['text, polygon, rotation, not "toString"', drawing([{ kind: "toString" }])],
  ['a shape must be an object, as circle(…) gives, not "circle"', drawing(["circle"])],
  ['no color "sunset"; write one like', () => circle(0, 0, 1, "sunset")],
  ['no color "purpel"; did you mean "purple"?', () => circle(0, 0, 1, "purpel")],
  ['no color "#1234567"', () => circle(0, 0, 1, "#1234567")],
  ['no color "rgb(NaN, 0, 0)"', () => circle(0, 0, 1, "rgb(NaN, 0, 0)")],
  ["a list of 3 to 500 corners", () => polygon(0, 0, 40, 0)],
  [
    "corner must be two numbers, not [1, NaN]",
    () =>
      polygon([
        [0, 0],
        [1, NaN],
        [2, 2],
      ]),
  ],
  ["degrees must be a number, not undefined", () => rotate(circle(0, 0, 1))],
  ['no sound "bang"; use pop', () => playSound("bang")],
  [
    "at most 2000 shapes, not 3000",
    drawing(Array(3).fill(rotate(Array(1000).fill(circle(0, 0, 1)), 1))),
  ],
  ["at most 2000 shapes, not 2001", drawing(Array(2001).fill(circle(0, 0, 1)))],
])("a mistake is named: %s", ([message, mistake]) => {
  expect(mistake).toThrow(message);
});
