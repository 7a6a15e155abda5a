/** The days whose challenge has been played, for the calendar and the streak. Days are in UTC. */
import * as z from "zod/mini";
import { MEDALS } from "../../games/fireballs/arcade/medals.ts";
import { persisted } from "../ui/storage.ts";

const DAY_MS = 24 * 3600 * 1000;

const daySchema = z.object({
  score: z.number(),
  medal: z.optional(z.enum(MEDALS)),
  /** True if a run was begun on the day itself, which is what keeps a streak. */
  isOnTime: z.boolean(),
});

export type Day = z.output<typeof daySchema>;
type Days = Record<string, Day | undefined>;

export const storedDays = persisted(
  "arcade-days",
  z.object({ days: z.record(z.string(), daySchema) }),
  { days: {} },
  {
    migrations: [],
    merge(own, other) {
      const joined = Object.entries(other.days).map(([date, day]) => {
        const { [date]: mine = day } = own.days;
        const best = mine.score >= day.score ? mine : day;
        return [date, { ...best, isOnTime: mine.isOnTime || day.isOnTime }];
      });
      return { days: { ...own.days, ...Object.fromEntries(joined) } };
    },
  },
);

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** How many days in a row have been played on time. Today does not break it until it is over. */
export function streakOf(days: Days, today: string): number {
  const last = days[today]?.isOnTime ? today : addDays(today, -1);
  let streak = 0;
  while (days[addDays(last, -streak)]?.isOnTime) streak++;
  return streak;
}

/** Such as "3 h 5 min". It is rounded up, so that it never says 0. */
export function timeToNextDay(now: number): string {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
