import type { ExerciseName } from "../../../sandbox/protocol.ts";
import { STARTER as BALL_BOX } from "../../../sandbox/ball-box/steps.ts";
import { programOf, type Program } from "../programs/program.ts";
import BOT from "./bot/starter.txt?raw";
import ENGINE from "./game/engine-starter.txt?raw";
import GAME from "./game/starter.txt?raw";

/** Each exercise's title, and the name and the text of a new program. */
export const STARTERS: Record<ExerciseName, { title: string; name: string; text: string }> = {
  "ball-box": { title: "Build Ball Box", name: "My Ball Box", text: BALL_BOX },
  bot: { title: "Fireballs bot", name: "My bot", text: BOT },
  game: { title: "Your own game", name: "My game", text: GAME },
  engine: { title: "On the engine", name: "My physics game", text: ENGINE },
};

export function starterOf(exercise: ExerciseName): Program {
  return programOf({ exercise, ...STARTERS[exercise] });
}
