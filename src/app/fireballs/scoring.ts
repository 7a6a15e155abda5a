/** Whether a run of a challenge counts, and what it has earned. */
import { computed, effect, untracked } from "@preact/signals";
import * as z from "zod/mini";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { medalFor, medalGames } from "../../games/fireballs/arcade/medals.ts";
import { dayOfSeed } from "../../games/fireballs/challenge.ts";
import { isWaiting } from "../../games/fireballs/state.ts";
import { packScenario } from "../../run/link.ts";
import { setUpOf } from "../../run/recording.ts";
import { newExperimentId, todayInUtc } from "../document/experiments.ts";
import { withView } from "../document/state.ts";
import type { Move } from "../playback/player.ts";
import type { OpenScenario } from "../shell/open-scenario.ts";
import { notify } from "../ui/notices.tsx";
import { persisted } from "../ui/storage.ts";
import type { BestRuns } from "./best-runs.ts";
import { scoreOf, whyUnscored } from "./challenge.ts";
import { storedDays } from "./days.ts";
import { note, notesOf, type Notes } from "./notes.ts";
import type FireballsProbe from "./probe.ts";

const TAKEN_OVER = "it goes on from a recording";
const RUNS_FOLLOWED = 30;

/** How far each of the latest runs has got, in any tab. */
const furthest = persisted("furthest", z.array(z.tuple([z.string(), z.number()])), [], {
  isMinor: true,
});

export class Scoring {
  private readonly opened: OpenScenario<"fireballs", FireballsProbe>;
  /** Undefined outside a challenge, where nothing is scored. */
  private readonly bestRuns?: BestRuns;

  /** Why this challenge run is unscored, if it is. */
  readonly unscored = computed(() => {
    const { scenario, player } = this.opened;
    if (!this.bestRuns) return undefined;
    // Nothing that its watcher does can bend a recording.
    if (player.mode.value === "watching") return whyUnscored(setUpOf(scenario.value));
    return whyUnscored(scenario.value) ?? notesOf(player).assist;
  });

  /** What a scored run has earned, once it has ended. A recording has only if it is a best run. */
  readonly finalScore = computed(() => {
    const { player } = this.opened;
    if (!this.bestRuns || this.unscored.value) return undefined;
    const { ending } = notesOf(player);
    if (player.mode.value !== "watching") return ending && scoreOf(ending);
    const end = player.over.value ? player.frame.value?.readings : undefined;
    return this.bestRuns.runs.value.find(
      (run) => run.seconds === end?.time && run.kills === end.kills,
    )?.score;
  });

  /** The bots' games, in the order of the medals, if these are waves that can be scored. */
  readonly medalGames = computed(() => {
    const seed = this.scoredSeed.value;
    return seed === undefined ? undefined : medalGames(this.opened.scenario.peek().settings, seed);
  });

  readonly medal = computed(() => {
    const [score, games] = [this.finalScore.value, this.medalGames.value];
    return score === undefined || !games ? undefined : medalFor(score, games);
  });

  /** Apart, so that the bots do not play again at each restart. */
  private readonly scoredSeed = computed(() => {
    const scenario = this.opened.scenario.value;
    const isScored = this.bestRuns && !whyUnscored(setUpOf(scenario));
    return isScored && scenario.settings.mode === "arcade" ? scenario.seed : undefined;
  });

  constructor(opened: OpenScenario<"fireballs", FireballsProbe>, bestRuns?: BestRuns) {
    this.opened = opened;
    this.bestRuns = bestRuns;
  }

  /** Follows the play until the returned function is called. */
  watch(): () => void {
    const { player } = this.opened;
    const onMove = (move: Move): void => {
      if (move === "cut") note(player, { ending: undefined });
      this.noteAssist(move === "seek" ? "the timeline was used" : TAKEN_OVER);
    };
    player.onMove.add(onMove);
    const stops = [
      // At any other speed the next run would be unscored from its start.
      player.playthrough.subscribe(() => this.bestRuns && player.setSpeed(1)),
      player.speed.subscribe((speed) => speed === 1 || this.noteAssist("the speed was changed")),
      effect(() => this.followFrame()),
    ];
    return () => {
      player.onMove.delete(onMove);
      for (const stop of stops) stop();
    };
  }

  /** Notes that the player has bent this run's rules. Looking it over once it has ended bends none. */
  noteAssist(reason: string): void {
    const { player } = this.opened;
    const { assist, ending } = untracked(() => notesOf(player));
    if (!assist && !ending) note(player, { assist: reason });
  }

  private followFrame(): void {
    const { player } = this.opened;
    const { mode, over, tick = 0, time = 0, counts = {}, readings } = player.frame.value ?? {};
    if (mode !== "live" || !readings) return;
    // Whatever was done while the arcade waited for its first press has helped nobody.
    if (isWaiting(readings) && player.speed.value === 1) note(player, { assist: undefined });
    if (notesOf(player).ending) return;
    if (this.bestRuns && tick > 0) untracked(() => this.noteFurthest(tick));
    note(player, {
      isUnderWay: tick > 0 && !over && !!this.medalGames.peek() && !this.unscored.peek(),
    });
    if (!over) return;
    note(player, { ending: { time, counts } });
    if (!this.unscored.peek()) untracked(() => void this.keepScore({ time, counts }));
  }

  /** A run outlasts a reload. But a copy of its tab could try the same moment again, so only the one ahead counts. */
  private noteFurthest(tick: number): void {
    const { player } = this.opened;
    const { begun = { id: newExperimentId(), day: todayInUtc() } } = notesOf(player);
    note(player, { begun });
    const reached = furthest.value.find(([id]) => id === begun.id)?.[1] ?? 0;
    if (reached > tick) this.noteAssist("it has been played on in another tab");
    else if (tick >= reached + TICKS_PER_SECOND) {
      furthest.change((runs) => [
        [begun.id, tick],
        ...runs.filter(([id]) => id !== begun.id).slice(0, RUNS_FOLLOWED),
      ]);
    }
  }

  private async keepScore(ending: NonNullable<Notes["ending"]>): Promise<void> {
    const { opened, bestRuns } = this;
    if (!bestRuns) return;
    const [{ seed }, view] = [opened.scenario.value, opened.view.value];
    const [day, medal] = [dayOfSeed(seed), this.medal.value];
    if (day && this.medalGames.value) {
      const isOnTime = notesOf(opened.player).begun?.day === day;
      storedDays.absorb({ days: { [day]: { score: scoreOf(ending), medal, isOnTime } } });
    }
    const recording = await opened.player.ask((session) => session.recording());
    const replay = recording && (await packScenario(withView(recording, view)));
    const run = {
      score: scoreOf(ending),
      seconds: ending.time,
      kills: ending.counts.kills,
      date: day ?? todayInUtc(),
      seed,
      wave: ending.counts.wave,
    };
    const { ofAllTime, ofToday } = bestRuns;
    if (!replay || !bestRuns.keep({ ...run, replay })) {
      notify("This browser would not keep the run. Save it as a file to keep it.");
    } else if (ofAllTime && run.score > ofAllTime.score) notify("A new best score!");
    else if (ofToday && ofToday.replay !== bestRuns.ofToday?.replay) notify("Your best today!");
  }
}
