import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { questionsOf } from "../../src/lesson/step-marks.ts";
import { Pupil, mark } from "./pupil.ts";

/** Each has a seed, and any hidden value, of its own. `LESSON_PUPILS=30` tries a whole class. */
const TICKETS = Array.from({ length: Number(process.env.LESSON_PUPILS ?? 2) }, (_, at) => at + 1);

const isByHand = ({ type, key }) =>
  type === "written" || (type === "number" && !key.from && key.value === undefined);

/**
 * Has pupils do a preset's lesson by `solution`, which answers from what its runs read, and checks
 * what the notes for marking claim. All that marks itself must then earn its points.
 */
export function solves(name, solution, options = {}) {
  test(`the lesson ${name} earns full marks when it is done well`, options, () => {
    const preset = JSON.parse(readFileSync(`presets/${name}.json`, "utf8"));
    const questions = questionsOf(preset);
    for (const ticket of TICKETS) {
      const pupil = new Pupil(preset, ticket);
      solution(pupil);
      const [{ marks, flags }] = mark(preset, pupil.handIn()).marked;
      const missed = questions.flatMap(({ step, most }, at) =>
        isByHand(step) || marks[at].points === most ? [] : { step: step.id, ...marks[at] },
      );
      expect({ ticket, flags, missed }).toEqual({ ticket, flags: [], missed: [] });
    }
  });
}
