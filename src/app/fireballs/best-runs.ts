/** The best challenge runs, kept in the browser with their replays. */
import { computed } from "@preact/signals";
import * as z from "zod/mini";
import { dayOfSeed } from "../../games/fireballs/challenge.ts";
import { todayInUtc } from "../document/experiments.ts";
import { persisted, type Persisted } from "../ui/storage.ts";
import { storedDays } from "./days.ts";

const KEPT = 5;

const runSchema = z.object({
  score: z.number(),
  seconds: z.number(),
  kills: z.number(),
  /** The day of its challenge, as YYYY-MM-DD. For a seed of no day, the day it was played. */
  date: z.string(),
  /** Runs stored by the first release have none. */
  seed: z.optional(z.number()),
  /** The arcade's last wave. */
  wave: z.optional(z.number()),
  /** The recording, packed as in a link. */
  replay: z.string(),
});

export type BestRun = z.output<typeof runSchema>;

/** A damaged run is passed over. */
const listSchema = z.object({
  runs: z.pipe(
    z.array(z.unknown()),
    z.transform((runs) => runs.flatMap((run) => runSchema.safeParse(run).data ?? [])),
  ),
});

export class BestRuns {
  readonly stored: Persisted<{ runs: BestRun[] }>;
  /** Best first. */
  readonly runs = computed(() => this.stored.value.runs);

  constructor(key: string) {
    this.stored = persisted(
      key,
      listSchema,
      { runs: [] },
      {
        migrations: [],
        merge: (own, other) => ({ runs: ranked([...other.runs, ...own.runs]) }),
      },
    );
  }

  get ofAllTime(): BestRun | undefined {
    return this.runs.value.at(0);
  }

  get ofToday(): BestRun | undefined {
    return this.runs.value.find(isOfToday);
  }

  /** False if the browser would not keep it past this visit. */
  keep(run: BestRun): boolean {
    const all = ranked([...this.stored.value.runs, run]);
    const runs = all.filter((kept, rank) => rank < KEPT || kept === all.find(isOfToday));
    return !runs.includes(run) || this.stored.change(() => ({ runs }));
  }
}

/** Scores by different rules are never ranked together. These belong to the player, not to a scenario. */
export const BEST_RUNS = {
  original: new BestRuns("best-runs"),
  arcade: new BestRuns("arcade-runs"),
};

/** For the backup. */
export const STORES = [...Object.values(BEST_RUNS).map(({ stored }) => stored), storedDays];

function ranked(runs: BestRun[]): BestRun[] {
  const byReplay = new Map(runs.map((run) => [run.replay, run]));
  return [...byReplay.values()].sort((a, b) => b.score - a.score);
}

function isOfToday({ seed }: BestRun): boolean {
  return seed !== undefined && dayOfSeed(seed) === todayInUtc();
}
