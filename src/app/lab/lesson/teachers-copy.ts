/** Where a lesson's answers are found, as no link and no page for pupils holds them. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { fingerprintOf } from "../../../core/hash.ts";
import { setUpText } from "../../../lesson/copies.ts";
import type { Paper } from "../../../lesson/numbers.ts";
import { lessonId } from "../../../lesson/pupil.ts";
import { hasKey, stepsWithKeyOf, type Lesson } from "../../../run/lesson.ts";
import { readScenario } from "../../../run/scenario.ts";
import { PRESETS, experimentOf } from "../../document/experiments.ts";
import { ANSWER_KEYS } from "../../shell/history-entry.ts";
import type { OpenScenario } from "../../shell/open-scenario.ts";
import { loadPart } from "../../ui/load-part.ts";
import { siteFile } from "../../ui/site-file.ts";
import { copiesOf, keepVersion } from "../../classwork/stored.ts";

export function isPreset(paper: Paper): boolean {
  return Object.hasOwn(PRESETS, experimentOf(paper));
}

/** The preset that a paper is, with its answers. It throws in a page that was saved for pupils. */
export async function presetWithKey(paper: Paper): Promise<Paper> {
  const own = document.getElementById(ANSWER_KEYS)?.textContent;
  const lessons: Record<string, Lesson> = own
    ? JSON.parse(own)
    : await loadPart(fetch(siteFile(`${ANSWER_KEYS}.json`)).then((response) => response.json()));
  const name = experimentOf(paper);
  return readScenario({ ...PRESETS[name], lesson: lessons[name] }) as Paper;
}

/** A copy that came by a link has no answers, and takes those of the latest that is kept. */
export function withStoredKey(paper: Paper): Paper {
  const [latest] = copiesOf(paper);
  const steps = stepsWithKeyOf(paper, latest ? readScenario(latest.paper) : {});
  return { ...paper, lesson: { ...paper.lesson, steps } };
}

export function keepCopy(paper: Paper, isGiven: boolean, madeFrom?: string): void {
  keepVersion(paper, versionOf(paper), isGiven, madeFrom);
}

function versionOf(paper: Paper): string {
  const { lesson = {} } = readScenario(paper);
  return fingerprintOf(JSON.stringify([lessonId(paper), lesson, setUpText(paper, lesson)]));
}

/** Keeps a teacher's copy once it is opened, and after each change, for marking to find. */
export function useKeptCopy({ doc, isFixed }: OpenScenario): void {
  const last = useRef<string>(undefined);
  useLayoutEffect(() => {
    const paper = doc.setUp() as Paper;
    if (isFixed || isPreset(paper)) return;
    const whole = withStoredKey(paper);
    const version = versionOf(whole);
    const isNews = last.current === undefined ? hasKey(paper) : version !== last.current;
    if (isNews) keepCopy(whole, false, last.current);
    last.current = version;
  }, [doc.scenario.value, doc.view.value.units]);
}
