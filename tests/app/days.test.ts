import { expect, test } from "vitest";
import { storedDays, streakOf, timeToNextDay } from "../../src/app/fireballs/days.ts";

const ON_TIME = { score: 1, isOnTime: true };

test("a streak crosses a year's end, lasts through today, and ends at a day that was missed", () => {
  const days = {
    "2026-12-30": { score: 1, isOnTime: false },
    "2026-12-31": ON_TIME,
    "2027-01-01": ON_TIME,
  };
  const streaks = ["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streakOf(days, today));
  expect(streaks).toEqual([2, 2, 0]);
});

test("a day keeps its best score and medal, and that it was once played on time", () => {
  for (const day of [
    ON_TIME,
    { score: 900, medal: "bronze", isOnTime: false },
    { score: 5, isOnTime: false },
  ]) {
    storedDays.absorb({ days: { "2027-01-01": day } });
  }
  expect(storedDays.value.days).toEqual({
    "2027-01-01": { score: 900, medal: "bronze", isOnTime: true },
  });
});

test.for([
  ["00:00:00", "24 h 0 min"],
  ["20:55:00", "3 h 5 min"],
  ["23:59:59", "1 min"],
])("at %s the next challenge is %s away", ([time, left]) => {
  expect(timeToNextDay(Date.parse(`2027-01-01T${time}Z`))).toBe(left);
});
