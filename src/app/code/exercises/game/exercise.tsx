import type { JSX } from "preact";
import { SOUNDS } from "../../../../games/box/classic/big-bang/sounds.ts";
import type { Attempt } from "../../executor.ts";
import type { Project } from "../../project.ts";
import { Workspace } from "../../workspace.tsx";
import { Reference } from "../reference.tsx";

const HANDLERS = {
  "toDraw(world)": "Returns a list of shapes, back to front.",
  "onTick(world)": "Returns the next world, 60 times a second.",
  "onKey(world, key)": 'A key went down: "a", " ", "ArrowUp"…',
  "onRelease(world, key)": "A key came up.",
  "onHeld(world, keys)": "Before each tick, with a list of the keys that are down.",
  "onMouse(world, x, y, action)": 'The action is "down", "up" or "move".',
  "stopWhen(world)": "Returns true to end the game.",
  "width, height": "Of the field: 800 and 600 unless given.",
};

const SHAPES = {
  "circle(x, y, radius, color)": "Around (x, y).",
  "rectangle(x, y, width, height, color)": "From its top left corner.",
  "line(x1, y1, x2, y2, color)": "From one point to another.",
  "text(x, y, words, size, color)": "Centred on (x, y).",
  "polygon([[x, y], …], color)": "Filled, through its corners.",
  'emoji(x, y, "🚀", size)': "A sprite, centred on (x, y).",
  "rotate(shapes, degrees, x, y)": "Clockwise, about (x, y) or else their middle.",
};

const EXTRAS = {
  "playSound(name)": `One of ${SOUNDS.join(", ")}.`,
  "checkExpect(call, expected)": "An example. It may stand above its function.",
  "checkWithin(call, expected, tolerance)": "The same, for numbers with decimals.",
};

const RUN = {
  "run.step()": "Plays one tick.",
  "run.state()": "Has balls, each { id, color, x, y, vx, vy, radius }, and counts.",
  'run.input({ type: "add", color, x, y, vx, vy })': "Adds a ball. False if there is no room.",
  "run.onEvent(listener)": "Hears each bounce and meeting, as { type, ids, x, y }.",
};

export async function playGame(attempt: Attempt, text: string): Promise<void> {
  await attempt.reset();
  await attempt.ask("startGame", text);
  await attempt.animate();
}

export function GameExercise({ project }: { project: Project }): JSX.Element {
  const { exercise, assignment } = project.opened.program.peek();
  return (
    <Workspace project={project} script={playGame} keys="on-run">
      {exercise === "engine" && (
        <Reference title="start(scenario)" rows={RUN}>
          A scenario is what Save gives in Ball Box, so you can build one there.
        </Reference>
      )}
      <Reference title="bigBang(world, handlers)" rows={HANDLERS} open={!assignment}>
        A world is any value that you like. Each handler that starts with "on" returns the next one.
        Only toDraw is needed.
      </Reference>
      <Reference title="Shapes" rows={SHAPES} open={!assignment}>
        (0, 0) is top left, and y points down. A color is a name such as "tomato", or "#ff6347".
      </Reference>
      <Reference title="Sounds and examples" rows={EXTRAS} open={!assignment} />
    </Workspace>
  );
}
