/** One lesson has three kinds of copy: the teacher's, the one that is handed out, and each pupil's own. */
import { Random, seedRandom } from "../core/random.ts";
import { resized } from "../run/changes.ts";
import { stepsOf, withoutKey, type Lesson, type Step } from "../run/lesson.ts";
import { keysOf, withValue } from "../schema/path.ts";
import { isObject } from "../schema/read-value.ts";
import { controlOf, withNumbers, type Paper } from "./numbers.ts";

/** No run draws from it, so a seed tells nothing of the value that goes with it. */
const HIDDEN_STREAM = 1000;

/** The predictions that come before any reading is asked for. The run waits for them. */
export function openingPredictions(paper: Paper): Step[] {
  const steps = stepsOf(paper);
  const end = steps.findIndex(({ type }) => type !== "text" && type !== "prediction");
  return steps.slice(0, end < 0 ? undefined : end).filter(({ type }) => type === "prediction");
}

export function pupilsCopy(paper: Paper): Paper {
  const view = openingPredictions(paper).length > 0 ? { ...paper.view, paused: true } : paper.view;
  return concealed(withoutKey({ ...paper, view, lesson: { ...paper.lesson, handedOut: true } }));
}

/** With a stand-in for the hidden value, if this is a copy that hides it. */
export function concealed(paper: Paper): Paper {
  const { hidden, handedOut } = paper.lesson ?? {};
  return hidden && handedOut ? withNumbers(paper, [[hidden.path, hidden.min]]) : paper;
}

/** With the hidden value of the pupil who has this ticket. */
export function revealed(paper: Paper, ticket: number): Paper {
  const { hidden, handedOut } = paper.lesson ?? {};
  const control = hidden && handedOut && controlOf(paper, hidden.path);
  if (!control) return paper;
  const { min, max } = hidden;
  const drawn = new Random(seedRandom(ticket % 2 ** 32, HIDDEN_STREAM)).between(min, max);
  return withNumbers(paper, [[hidden.path, control.setting.whole ? Math.round(drawn) : drawn]]);
}

export function seedOf({ lesson, seed }: Paper, ticket: number): number {
  return lesson?.handedOut && lesson.ownSeed ? ticket % 2 ** 32 : seed;
}

/** A text that two set-ups share if they, and their units, differ only where the lesson lets them. */
export function setUpText(paper: Paper, { sliders = [], hidden, handedOut }: Lesson): string {
  const free = (hidden && handedOut ? [...sliders, hidden] : sliders).filter(
    ({ path }) => path.startsWith("settings.") && controlOf(paper, path),
  );
  const sizes = Object.fromEntries(free.map(({ path, max }) => [keysOf(path)[1], max]));
  const { width = paper.settings.width, height = paper.settings.height } = sizes;
  const { settings } = free.reduce(
    (rest, { path }) => withValue(rest, keysOf(path), undefined) as Paper,
    resized(paper, { width, height }),
  );
  return JSON.stringify([settings, paper.view?.units], (key, value) => {
    // A slider may have had these defaults spelled out, and resizing may change a last digit.
    if ((key === "mass" && value === 1) || (key === "count" && value === 0)) return undefined;
    if (typeof value === "number") return value.toPrecision(7);
    return isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  });
}

/** A text that two copies share if they have one set-up and the same steps, however those are worded. */
export function shapeOf(paper: Paper): string {
  const steps = stepsOf(paper).map(({ id, type }) => [id, type]);
  return (
    JSON.stringify([steps, paper.lesson?.hidden]) +
    setUpText(paper, { ...paper.lesson, handedOut: true })
  );
}
