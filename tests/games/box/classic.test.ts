import { describe, expect, test } from "vitest";
import * as classic from "../../../src/games/box/classic/index.ts";
import { box, play, smallBox } from "./helpers.ts";

const ball = (id, x, y, vx = 0, vy = 0) => Object.freeze({ id, x, y, vx, vy, radius: 5 });
const BOX = { width: 200, height: 100 };

/** Frozen, so that a function that changed its argument would throw. */
function worldOf(reds, blues) {
  const empty = classic.makeBallWorld({ ...BOX, radius: 5, reds: 0, blues: 0 });
  const lists = { reds: Object.freeze(reds), blues: Object.freeze(blues) };
  return Object.freeze({ ...empty, ...lists, nextId: reds.length + blues.length });
}

test("the module exports the wish list, two functions that make things, examples, and bigBang with its parts", () => {
  expect(Object.keys(classic).sort().join(" ")).toBe(
    "addBall bigBang checkExpect checkWithin circle collides emoji handleKeyboard handleTick line " +
      "makeBallWorld playSound polygon rectangle reflectBall removeCollisions " +
      "removeCollisionsMany removeCollisionsOne renderBallWorld rotate text updatePositions",
  );
});

describe("collisions", () => {
  test("balls collide when closer than the sum of their radii, and not when just touching", () => {
    expect(classic.collides(ball(0, 0, 0), ball(1, 6, 7.99))).toBe(true);
    expect(classic.collides(ball(0, 0, 0), ball(1, 6, 8))).toBe(false);
    expect(classic.collides(ball(0, 0, 0), { ...ball(1, 6, 8), radius: 6 })).toBe(true);
  });

  const row = [ball(0, 10, 10), ball(1, 30, 10), ball(2, 50, 10)];

  test("removeCollisionsOne keeps the balls that miss the given one", () => {
    expect(classic.removeCollisionsOne(row, ball(3, 32, 10))).toEqual([row[0], row[2]]);
  });

  test("removeCollisionsMany keeps the balls of the first list that miss all of the second", () => {
    expect(classic.removeCollisionsMany(row, [ball(3, 12, 10), ball(4, 52, 10)])).toEqual([row[1]]);
    expect(classic.removeCollisionsMany(row, [])).toEqual(row);
  });

  test("a red between two blues takes both, and like colours pass", () => {
    const twins = [ball(3, 100, 50), ball(4, 101, 50)];
    const world = worldOf([ball(0, 50, 50), ...twins], [ball(1, 42, 50), ball(2, 58, 50)]);
    expect(classic.removeCollisions(world)).toMatchObject({ reds: twins, blues: [] });
  });
});

describe("motion", () => {
  test.for([
    ["leaves a ball inside alone", ball(0, 50, 50, 1, 2), ball(0, 50, 50, 1, 2)],
    ["leaves a ball that just touches alone", ball(0, 195, 5, 1, -2), ball(0, 195, 5, 1, -2)],
    ["mirrors the overshoot", ball(0, 198, 50, 1, 2), ball(0, 192, 50, -1, 2)],
    ["takes a corner as two walls", ball(0, 2, 99, -1, 2), ball(0, 8, 91, 1, -2)],
    ["turns a ball twice for two walls", ball(0, 395, 50, 9, 0), ball(0, 15, 50, 9, 0)],
    ["turns a ball for three walls", ball(0, -385, 50, -9, 0), ball(0, 15, 50, 9, 0)],
  ])("reflectBall %s", ([, before, after]) => {
    expect(classic.reflectBall(before, BOX)).toEqual(after);
  });

  test("reflectBall keeps a ball as wide as the box in the middle", () => {
    const wide = { ...ball(0, 100, 51, 0, 60), radius: 50 };
    expect(classic.reflectBall(wide, BOX)).toMatchObject({ y: 50, vy: -60 });
  });

  test("updatePositions moves each ball for a sixtieth of a second, and removes none", () => {
    const world = worldOf([ball(0, 190, 50, 60, -120)], [ball(1, 194, 50, 180, 0)]);
    expect(classic.updatePositions(world)).toMatchObject({
      reds: [ball(0, 191, 48, 60, -120)],
      blues: [ball(1, 193, 50, -180, 0)],
    });
  });

  test("handleTick moves first, and looks for collisions afterwards", () => {
    const meeting = worldOf([ball(0, 50, 50, 120)], [ball(1, 61, 50)]);
    const parting = worldOf([ball(0, 50, 50, -120)], [ball(1, 59, 50)]);
    expect(classic.handleTick(meeting).reds).toHaveLength(0);
    expect(classic.handleTick(parting).reds).toHaveLength(1);
  });
});

describe("worlds", () => {
  test("a new world has twenty of each colour, none colliding, and is plain data", () => {
    const world = classic.makeBallWorld();
    expect(world).toMatchObject({ reds: { length: 20 }, blues: { length: 20 }, nextId: 40 });
    expect(classic.removeCollisions(world)).toEqual(world);
    expect(JSON.parse(JSON.stringify(world))).toEqual(classic.makeBallWorld({ seed: 1 }));
    expect(classic.makeBallWorld({ seed: 2 }).reds).not.toEqual(world.reds);
  });

  test("r adds a red, b a blue, and any other key nothing", () => {
    const world = worldOf([], []);
    const pressed = ["r", "b", "x", "r"].reduce(classic.handleKeyboard, world);
    expect(pressed).toMatchObject({ reds: [{ id: 0 }, { id: 2 }], blues: [{ id: 1 }] });
    expect(classic.handleKeyboard(world, "r").reds).toEqual([pressed.reds[0]]);
  });

  test("addBall puts a ball where it is told, unless that is outside the box", () => {
    const world = worldOf([], []);
    const { blues } = classic.addBall(world, "blue", { x: 9, y: 8, vx: 7, vy: 6 });
    expect(blues).toEqual([ball(0, 9, 8, 7, 6)]);
    expect(classic.addBall(world, "blue", { x: 4, y: 8 })).toBe(world);
  });

  test.each([
    [{ radius: -3 }, "options.radius: must be a number from 0.001"],
    [{ radius: 301 }, "options.radius: must be at most 300"],
    [{ width: NaN }, "options.width: must be a number"],
    [{ speed: 100 }, "options.speed: must be an object"],
    [{ speed: { min: 9, max: 1 } }, "options.speed.min: must be from 0 to the top speed"],
    [{ reds: 2.5 }, "options.reds: must be a whole number from 0 to 2,000"],
    [{ blues: Infinity }, "options.blues: must be a whole number from 0 to 2,000"],
    [{ seed: "a" }, "options.seed: must be a whole number"],
    [{ red: 5 }, 'unknown key "red"; did you mean "reds"?'],
  ])("makeBallWorld refuses %o by name", (options, message) => {
    expect(() => classic.makeBallWorld(options)).toThrow(message);
  });

  test("addBall refuses a colour or a motion that it cannot use", () => {
    const world = worldOf([], []);
    expect(() => classic.addBall(world, "green")).toThrow("color: must be red or blue");
    expect(() => classic.addBall(world, "red", { vx: NaN })).toThrow("given.vx: must be a number");
  });

  test("numbers from a form, as text, make the same world as real ones", () => {
    const typed = classic.addBall(classic.makeBallWorld({ radius: "5" }), "Red", { x: "9" });
    expect(typed).toEqual(classic.addBall(classic.makeBallWorld({ radius: 5 }), "red", { x: 9 }));
  });

  test("addBall takes a whole ball as its motion, and gives it a new id", () => {
    const { reds } = classic.addBall(worldOf([], []), "red", ball(7, 9, 8, 7, 6));
    expect(reds).toEqual([ball(0, 9, 8, 7, 6)]);
  });

  test("balls with no room are refused", () => {
    expect(() => classic.makeBallWorld({ radius: 300, reds: 1, blues: 2000 })).toThrow(
      "options.blues: there is room for only 0 of these 2000",
    );
  });

  test("renderBallWorld gives a circle for each ball", () => {
    expect(classic.renderBallWorld(worldOf([ball(0, 1, 2)], [ball(1, 3, 4)]))).toEqual([
      { kind: "circle", x: 1, y: 2, radius: 5, color: "red" },
      { kind: "circle", x: 3, y: 4, radius: 5, color: "blue" },
    ]);
  });
});

describe("classic timing", () => {
  test("a run is handleTick, bit for bit", () => {
    const run = box({ timing: "classic" });
    const listOf = (wanted) =>
      run
        .state()
        .balls.flatMap(({ color, ...rest }) => (color === wanted ? [{ ...rest, radius: 10 }] : []));
    let world = { ...classic.makeBallWorld(), reds: listOf("red"), blues: listOf("blue") };
    for (let tick = 0; tick < 200; tick++) world = classic.handleTick(world);
    expect(play(run, 200).length).toBeGreaterThan(3);
    expect(world).toMatchObject({ reds: listOf("red"), blues: listOf("blue") });
  });

  test("each chain is one event at the tick's end, and walls make none", () => {
    const balls = [
      ["blue", 100, 20],
      ["red", 50, 50],
      ["red", 66, 50],
      ["blue", 58, 50],
      ["red", 104, 20],
      ["red", 194, 50, 600],
    ];
    expect(play(smallBox(balls, { timing: "classic" }), 2)).toEqual([
      { type: "vanish", time: 1 / 60, ids: [0, 4], x: 102, y: 20 },
      { type: "vanish", time: 1 / 60, ids: [1, 2, 3], x: 54, y: 50 },
    ]);
  });
});
