/** What the browser keeps of lessons: pupils' work, the teacher's copies, and the points that a teacher gave. */
import * as z from "zod/mini";
import { lessonId, type Task } from "../../lesson/pupil.ts";
import { joined, workSchema } from "../../lesson/work.ts";
import { persisted } from "../ui/storage.ts";

const keptWork = z.object({ ...workSchema.shape, lesson: z.string() });
export type KeptWork = z.output<typeof keptWork>;

export function isSameWork(one: KeptWork, other: KeptWork): boolean {
  return one.lesson === other.lesson && one.ticket === other.ticket;
}

export function withWork(works: KeptWork[], work: KeptWork): KeptWork[] {
  const at = works.findIndex((each) => isSameWork(each, work));
  return at < 0 ? [...works, work] : works.with(at, joined(works[at], work) as KeptWork);
}

/** The one that was used last comes first. */
export const storedWorks = persisted(
  "lesson-work",
  z.object({ works: z.array(keptWork) }),
  { works: [] },
  { migrations: [], merge: (own, other) => ({ works: other.works.reduce(withWork, own.works) }) },
);

const keptCopy = z.object({
  /** A scenario or an exercise, which is checked when it is used. */
  paper: z.looseObject({ id: z.optional(z.string()), title: z.optional(z.string()) }),
  /** The same for two copies that would mark alike. */
  version: z.string(),
  /** In milliseconds since 1970. */
  kept: z.number(),
  /** One that may have been handed out stays, whatever is written after it. */
  isGiven: z.boolean(),
});
export type KeptCopy = z.output<typeof keptCopy>;

/** The latest comes first. */
export const storedCopies = persisted(
  "lessons",
  z.object({ copies: z.array(keptCopy) }),
  { copies: [] },
  {
    migrations: [],
    merge(own, other) {
      const isNew = ({ version }: KeptCopy): boolean =>
        own.copies.every((each) => each.version !== version);
      return {
        copies: [...own.copies, ...other.copies.filter(isNew)].sort((a, b) => b.kept - a.kept),
      };
    },
  },
);

export function copiesOf(paper: Pick<Task, "id" | "title">): KeptCopy[] {
  return storedCopies.value.copies.filter((copy) => lessonId(copy.paper) === lessonId(paper));
}

/** It takes the place of the version that it was made from, unless that was handed out. */
export function keepVersion(
  paper: Task,
  version: string,
  isGiven: boolean,
  madeFrom?: string,
): void {
  storedCopies.change(({ copies }) => {
    const wasGiven = copies.some((copy) => copy.version === version && copy.isGiven);
    const others = copies.filter(
      (copy) => copy.version !== version && (copy.isGiven || copy.version !== madeFrom),
    );
    return {
      copies: [
        { paper: { ...paper }, version, kept: Date.now(), isGiven: isGiven || wasGiven },
        ...others,
      ],
    };
  });
}

export function whenKept({ kept, isGiven }: Pick<KeptCopy, "kept" | "isGiven">): string {
  const when = new Date(kept).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
  return `${isGiven ? "handed out" : "changed"} ${when}`;
}

/** By a fingerprint of the pupil, the question and the answer. */
export const storedPoints = persisted(
  "points",
  z.object({ points: z.record(z.string(), z.number()) }),
  { points: {} },
  { migrations: [], merge: (own, other) => ({ points: { ...other.points, ...own.points } }) },
);
