/** The reasons to come back: the streak, the time until the next challenge, and the past ones to play. */
import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { spell } from "../../../core/error.ts";
import { counted } from "../../../core/figures.ts";
import { seedOfDay } from "../../../games/fireballs/challenge.ts";
import { todayInUtc } from "../../document/experiments.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { addressOfWaves } from "../challenge.ts";
import { addDays, storedDays, streakOf, timeToNextDay, type Day } from "../days.ts";

const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export function Days({ now }: { now: number }): JSX.Element {
  const today = todayInUtc();
  const streak = streakOf(storedDays.value.days, today);
  return (
    <section class="panel" aria-label="Daily challenge">
      <p class="bests">
        <span>
          Streak <strong>{counted(streak, "day")}</strong>
        </span>
        <span>
          Next in <strong>{timeToNextDay(now)}</strong>
        </span>
      </p>
      <details>
        <summary>Past days</summary>
        <Calendar today={today} />
      </details>
    </section>
  );
}

function Calendar({ today }: { today: string }): JSX.Element {
  const firstOf = (date: string): string => `${date.slice(0, 8)}01`;
  const chosen = useSignal<string>();
  const first = chosen.value ?? firstOf(today);
  const dates = Array.from({ length: 31 }, (_, at) => addDays(first, at));
  const weekday = (new Date(first).getUTCDay() + 6) % 7;
  return (
    <>
      <div class="month">
        <IconButton
          icon={ChevronLeft}
          label="The month before"
          class="quiet"
          onClick={() => (chosen.value = firstOf(addDays(first, -1)))}
        />
        <h3 aria-live="polite">{MONTH.format(new Date(first))}</h3>
        <IconButton
          icon={ChevronRight}
          label="The month after"
          class="quiet"
          onClick={() => first < firstOf(today) && (chosen.value = firstOf(addDays(first, 31)))}
        />
      </div>
      <div class="calendar">
        {WEEKDAYS.map((name) => (
          <span key={name} class="muted" aria-hidden="true">
            {name}
          </span>
        ))}
        {weekday > 0 && <span style={{ gridColumn: `span ${weekday}` }} />}
        {dates
          .filter((date) => firstOf(date) === first)
          .map((date) => (
            <DayLink key={date} date={date} today={today} day={storedDays.value.days[date]} />
          ))}
      </div>
    </>
  );
}

function DayLink({ date, today, day }: { date: string; today: string; day?: Day }): JSX.Element {
  const number = Number(date.slice(8));
  if (date > today) return <span class="muted">{number}</span>;
  const result = day ? `${spell(day.score)}, ${day.medal ?? "no medal"}` : "not played";
  const label = `${number} ${MONTH.format(new Date(date))}: ${result}`;
  return (
    <a
      href={addressOfWaves(seedOfDay(date))}
      aria-label={label}
      title={label}
      aria-current={date === today && "date"}
      data-medal={day && (day.medal ?? "none")}
    >
      {number}
    </a>
  );
}
