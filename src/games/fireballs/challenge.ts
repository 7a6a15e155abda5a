import type { RouteContext } from "../../core/game.ts";

/** Its seed is the date in UTC, such as 20270131, so everyone has the same one at the same time. */
export function dailyChallenge({ today, preset }: RouteContext): object {
  return {
    ...preset("arcade"),
    title: `Challenge of ${today}`,
    seed: seedOfDay(today),
  };
}

export function seedOfDay(date: string): number {
  return Number(date.replaceAll("-", ""));
}

/** The day whose challenge has this seed, if any has. */
export function dayOfSeed(seed: number): string | undefined {
  return /^(2\d{3})(0[1-9]|1[0-2])([0-3]\d)$/.exec(String(seed))?.slice(1).join("-");
}
