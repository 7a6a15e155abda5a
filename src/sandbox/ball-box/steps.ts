/** The nine functions: what each is for, its stub, and the calls that it is tried on. */
import { seedRandom } from "../../core/random.ts";
import type { Ball, BallWorld } from "../../games/box/classic/index.ts";

interface Example {
  says: string;
  /** What is expected is whatever `fizzbox/classic` makes of these. */
  args: unknown[];
  /** The function to call, if not the step's own. */
  calls?: string;
}

export interface Step {
  name: string;
  parameters: string[];
  /** In lines short enough for the editor. */
  purpose: string[];
  /** What it returns until it is written. */
  stub: string;
  /** What the field gains by it. */
  gain?: string;
  examples: Example[];
}

const box = { width: 800, height: 600 };
const EMPTY = world([], []);

/** A ball has radius 10 unless another is given. */
function ball(id: number, x: number, y: number, vx = 0, vy = 0, radius = 10): Ball {
  return { id, x, y, vx, vy, radius };
}

/** Made here, as `makeBallWorld` would bring the game's own code into this screen's script. */
function world(reds: Ball[], blues: Ball[]): BallWorld {
  const recipe = { radius: 10, speed: { min: 60, max: 240 }, region: { x: 0, y: 0, ...box } };
  const recipes = { red: recipe, blue: recipe };
  return { reds, blues, box, recipes, nextId: reds.length + blues.length, random: seedRandom(1) };
}

function example(says: string, ...args: unknown[]): Example {
  return { says, args };
}

/** Pictures first, then the small helpers, the walls, the whole tick and at last the keys. */
export const STEPS: Step[] = [
  {
    name: "renderBallWorld",
    parameters: ["world"],
    purpose: [
      "A list of circles, one for each ball, with the reds first.",
      'A circle is { kind: "circle", x, y, radius, color }, and its',
      'color is "red" or "blue".',
    ],
    stub: "[]",
    gain: "Balls appear",
    examples: [
      example("An empty box has no circles", EMPTY),
      example("A red ball is a red circle", world([ball(0, 100, 200)], [])),
      example(
        "The reds come before the blues",
        world([ball(0, 100, 200), ball(1, 300, 50, 0, 0, 25)], [ball(2, 500, 400)]),
      ),
    ],
  },
  {
    name: "collides",
    parameters: ["a", "b"],
    purpose: [
      "True if two balls overlap: their centres are nearer to each other",
      "than their two radii together. Otherwise false.",
    ],
    stub: "false",
    examples: [
      example("Balls far apart do not collide", ball(0, 100, 100), ball(1, 100, 300)),
      example("Balls that overlap collide", ball(0, 100, 100), ball(1, 115, 100)),
      example("Balls that only touch do not", ball(0, 100, 100), ball(1, 112, 116)),
      example("Near in x and in y is not yet near", ball(0, 100, 100), ball(1, 115, 115)),
      example("Both radii count", ball(0, 100, 100, 0, 0, 5), ball(1, 100, 130, 0, 0, 30)),
    ],
  },
  {
    name: "removeCollisionsOne",
    parameters: ["balls", "other"],
    purpose: ["The list of those balls that do not collide with the other ball."],
    stub: "balls",
    examples: [
      example("An empty list stays empty", [], ball(0, 100, 100)),
      example(
        "Only the ball that is hit goes",
        [ball(0, 50, 50), ball(1, 90, 50)],
        ball(2, 95, 50),
      ),
      example("Two can go at once", [ball(0, 85, 50), ball(1, 115, 50)], ball(2, 100, 50)),
    ],
  },
  {
    name: "removeCollisionsMany",
    parameters: ["balls", "others"],
    purpose: ["The list of those balls that collide with none of the others."],
    stub: "balls",
    examples: [
      example("With no others, all stay", [ball(0, 50, 50)], []),
      example("One hit is enough", [ball(0, 50, 50)], [ball(1, 300, 300), ball(2, 60, 50)]),
      example(
        "Each of the others takes what it hits",
        [ball(0, 50, 50), ball(1, 200, 50), ball(2, 400, 50)],
        [ball(3, 55, 50), ball(4, 405, 50)],
      ),
    ],
  },
  {
    name: "updatePositions",
    parameters: ["world"],
    purpose: [
      "The world with every ball moved for one tick, a sixtieth of a second.",
      "Pass each moved ball through reflectBall, which you write next.",
    ],
    stub: "world",
    gain: "They move",
    examples: [
      example("At 60 pixels a second, a tick is one pixel", world([ball(0, 100, 100, 60, 0)], [])),
      example(
        "Both colours move, in x and in y",
        world([ball(0, 100, 100, -120, 30)], [ball(1, 300, 300, 90, -180)]),
      ),
    ],
  },
  {
    name: "reflectBall",
    parameters: ["ball", "box"],
    purpose: [
      "The ball after any bounce. If its edge has gone 3 pixels through a",
      "wall, it comes back to 3 pixels short of that wall, and its velocity",
      "across the wall turns round. A corner is two walls.",
    ],
    stub: "ball",
    gain: "They bounce",
    examples: [
      example("A ball inside stays as it is", ball(0, 400, 300, 60, 60), box),
      example("The left wall sends it right", ball(0, 7, 300, -240, 60), box),
      example("The floor sends it up", ball(0, 400, 592, 60, 180), box),
      example("Touching a wall is not yet a bounce", ball(0, 790, 300, 60, 0), box),
      example("A corner turns it in both x and y", ball(0, 793, 8, 240, -180), box),
      example("So does any other corner", ball(0, 9, 6, -120, -300), box),
      {
        ...example("updatePositions moves, then bounces", world([], [ball(0, 11, 50, -180, 0)])),
        calls: "updatePositions",
      },
    ],
  },
  {
    name: "removeCollisions",
    parameters: ["world"],
    purpose: [
      "The world without the balls that collide with one of the other colour.",
      "However many meet at once, all of them go.",
    ],
    stub: "world",
    examples: [
      example("Two reds pass through each other", world([ball(0, 50, 50), ball(1, 55, 50)], [])),
      example(
        "A red and a blue both go",
        world([ball(0, 50, 50), ball(1, 300, 50)], [ball(2, 60, 50)]),
      ),
      example(
        "Three at once: a red takes two blues with it",
        world([ball(0, 100, 50)], [ball(1, 85, 50), ball(2, 115, 50)]),
      ),
      example(
        "Three at once: a blue takes two reds with it",
        world([ball(0, 85, 50), ball(1, 115, 50)], [ball(2, 100, 50)]),
      ),
    ],
  },
  {
    name: "handleTick",
    parameters: ["world"],
    purpose: [
      "The world one tick later: the balls move, and then those that",
      "collide go. So far it does only the first half.",
    ],
    stub: "updatePositions(world)",
    gain: "They vanish",
    examples: [
      example("A ball alone moves on", world([ball(0, 100, 100, 60, 120)], [])),
      example(
        "Balls that meet in this tick go",
        world([ball(0, 100, 50, 120, 0)], [ball(1, 121, 50, -120, 0)]),
      ),
      example(
        "Balls that part in this tick stay",
        world([ball(0, 100, 50, -120, 0)], [ball(1, 119, 50, 120, 0)]),
      ),
    ],
  },
  {
    name: "handleKeyboard",
    parameters: ["world", "key"],
    purpose: [
      'The world after a key: "r" adds a red ball, and "b" a blue one.',
      'addBall(world, "red") gives the world with one more, placed at random.',
    ],
    stub: "world",
    gain: "They answer keys",
    examples: [
      example("r adds a red ball", EMPTY, "r"),
      example("b adds a blue ball", world([ball(0, 100, 100)], []), "b"),
      example("Any other key changes nothing", EMPTY, "x"),
    ],
  },
];

const OPENING = `// Build Ball Box, one function at a time. Press Run after each.
//
// A ball is  { id, x, y, vx, vy, radius }: pixels, and pixels a second.
// A box is   { width, height }. (0, 0) is top left, and y points down.
// A world is { reds, blues, box, ... }, with two lists of balls.
//
// Change nothing that you are given. Make a new one: { ...ball, x: 5 }
import { addBall } from "fizzbox/classic";
`;

export const STARTER = [
  OPENING,
  ...STEPS.map(({ name, parameters, purpose, stub }, index) => {
    const comment = `// ${index + 1}. ${purpose.join("\n//    ")}`;
    return `${comment}\nfunction ${name}(${parameters.join(", ")}) {\n  return ${stub};\n}\n`;
  }),
].join("\n");

/** How many games the finished program is compared on. */
export const SEEDS = 100;
