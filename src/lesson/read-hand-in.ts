/** Reads a hand-in, which may have been damaged or edited. A pupil's page needs none of this at first. */
import { withoutKey } from "../run/lesson.ts";
import { readScenario } from "../run/scenario.ts";
import { problemsOf } from "../schema/problems.ts";
import { pupilsAssignment, readAssignment } from "./assignment.ts";
import { HAND_IN_VERSION, checkHandInSize, type HandIn } from "./hand-in.ts";
import { damaged, parseMarked } from "./marked-file.ts";
import { isAssignment, type Task } from "./pupil.ts";
import { workSchema } from "./work.ts";

/** Undefined if the file is something else. Throws if it is a hand-in that cannot be read. */
export function parseHandIn(bytes: Uint8Array): HandIn<Task> | undefined {
  const file = parseMarked(bytes, "fizzboxHandIn", HAND_IN_VERSION, "hand-in");
  if (!file) return undefined;
  checkHandInSize(bytes.length);

  const { data: work, error } = workSchema.safeParse(file);
  if (!work) throw damaged("hand-in", `it has no sound ${error.issues[0].path.join(".")}`);
  // Answers that a pupil has put into their file must never be taken for the teacher's.
  if (isAssignment(Object(file.paper))) {
    if (work.program === undefined) throw damaged("hand-in", "it holds no program");
    return { paper: pupilsAssignment(readAssignment(file.paper)), work };
  }
  const paper = readScenario(file.paper);
  if (paper.game !== "box" || !paper.lesson) throw damaged("hand-in", "it holds no lesson");
  work.rows.forEach(({ run }, at) => {
    const [problem] = problemsOf(() => readScenario({ game: paper.game, ...run }));
    if (problem) throw damaged("hand-in", `it has no sound rows.${at}.run.${problem.field}`);
  });
  return { paper: withoutKey(paper), work };
}
