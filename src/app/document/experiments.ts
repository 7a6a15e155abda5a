/** The presets and their addresses, and the id that stays with an experiment through changes, links and files. */
import { readAddress, type Destination } from "../../run/address.ts";
import type { SavedScenario } from "../../run/format.ts";
import { hasKey } from "../../run/lesson.ts";
import { readScenario } from "../../run/scenario.ts";
import { loadPart } from "../ui/load-part.ts";
import { siteFile } from "../ui/site-file.ts";

type Words = Pick<SavedScenario, "id" | "title">;

/** The site's build moves each lesson to a file, and says so in `hasLessonFile`. */
const BUILT = Object.entries(
  import.meta.glob<Words & { hasLessonFile?: boolean; lesson?: object }>(
    "../../../presets/*.json",
    {
      eager: true,
      import: "default",
    },
  ),
).map(([path, { hasLessonFile, ...preset }]) => ({
  name: path.replace(/.*\/|\.json$/g, ""),
  hasLessonFile,
  preset,
}));

/** By name, which is also a preset's id. They may lack their lessons. */
export const PRESETS: Record<string, Words> = Object.fromEntries(
  BUILT.map(({ name, preset }) => [name, preset]),
);

export function hasLesson(name: string): boolean {
  return BUILT.some((each) => each.name === name && (each.hasLessonFile || each.preset.lesson));
}

/** What an address has named, whole. */
export async function withLesson(
  scenario: SavedScenario,
  signal: AbortSignal,
): Promise<SavedScenario> {
  const name = experimentOf(scenario);
  if (!BUILT.some((each) => each.name === name && each.hasLessonFile)) return scenario;
  const arriving = fetch(siteFile(`lessons/${name}.json`), { signal }).then((response) =>
    response.json(),
  );
  return readScenario({ ...scenario, lesson: await loadPart(arriving) });
}

/** One with no id of its own, such as a retitled copy of a preset's file, is known by its title, or else its game. */
export function experimentOf({ id, title, game }: Words & { game: string }): string {
  if (id && !Object.hasOwn(PRESETS, id)) return id;
  if (!title) return game;
  return Object.keys(PRESETS).find((name) => PRESETS[name].title === title) ?? `title:${title}`;
}

export function newExperimentId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** The words of some texts, as a name that any system takes. */
export function fileName(ending: string, ...texts: (string | number)[]): string {
  const words =
    texts
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${words.join("-")}.${ending}`;
}

/** One that holds a lesson's answers says so, lest it be handed out. */
export function fileNameOf(scenario: SavedScenario): string {
  const { title = "", game, seed, ticks } = scenario;
  const kind = ticks === undefined ? "set-up" : seed;
  const name = /[\p{L}\p{N}]/u.test(title) ? title : `fizzbox ${game}`;
  return fileName("json", name, kind, hasKey(scenario) ? "with answers" : "");
}

export function todayInUtc(): string {
  return new Date().toISOString().slice(0, 10);
}

export function destinationOf(address: string): Destination {
  return readAddress(address, { presets: PRESETS, today: todayInUtc() });
}
