/** What a run's end offers: another go, and a dare. */
import { useSignal } from "@preact/signals";
import { RotateCcw, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SavedScenario } from "../../run/format.ts";
import { setUpOf } from "../../run/recording.ts";
import { freshSeed, type Opening } from "../document/state.ts";
import { LinkDialog } from "../shell/link-dialog.tsx";
import { destinationOf } from "../document/experiments.ts";
import { visit } from "../shell/navigation.ts";
import { useOpenScenario } from "../shell/open-scenario.ts";
import { Button } from "../ui/buttons.tsx";
import { useListener } from "../ui/hooks.ts";
import { notify } from "../ui/notices.tsx";
import { scoresBySecond } from "./arcade/rival.ts";
import { DAILY, addressOfWaves } from "./challenge.ts";
import type { Dare, OpenFireballs } from "./open-fireballs.ts";

/** Long enough to see that the game is lost, and to stop tapping. */
const QUIET_MS = 800;
const NEW_DAY = "This is today's challenge.";

/** The new day's challenge, if the one on screen is an earlier day's. A dare or a link keeps its fireballs. */
function newDayOf({ opened: { doc }, isArcade }: OpenFireballs): Opening | undefined {
  // A tab may still hold the original's challenge at this address.
  const daily = isArcade && doc.running.value.fragment === DAILY ? openingAt(DAILY) : undefined;
  return daily?.scenario.seed === doc.scenario.value.seed ? undefined : daily;
}

/** For a challenge that has not been started. */
export async function moveToToday(game: OpenFireballs): Promise<void> {
  const [{ doc }, daily] = [game.opened, newDayOf(game)];
  if (!daily || doc.isStarting.value) return;
  await doc.replace(daily);
  notify(NEW_DAY);
}

/** Where the waves of a challenge's recording are played, with any run that was left there. */
export function challengeBehind({ opened, scoring }: OpenFireballs): string | undefined {
  const { seed, ticks } = opened.scenario.value;
  const isDare = opened.view.value.scoreToBeat !== undefined;
  return ticks && scoring.medalGames.value && !isDare ? addressOfWaves(seed) : undefined;
}

export async function playAgain(game: OpenFireballs): Promise<void> {
  const [{ doc }, daily, challenge] = [game.opened, newDayOf(game), challengeBehind(game)];
  if (challenge) return visit(challenge);
  await (daily ? doc.startOver(NEW_DAY, daily) : doc.restart());
  game.player.paused.value = false;
}

/** The arcade with another seed. After a challenge it is scored too, but is not the day's. */
export async function shuffle({ opened, isChallenge }: OpenFireballs): Promise<void> {
  const [{ doc }, seed, loss] = [opened, freshSeed(), "Shuffled."];
  if (isChallenge) void doc.startOver(loss, openingAt(addressOfWaves(seed)));
  else doc.edit({ seed }, { loss });
  await doc.settled;
  opened.player.paused.value = false;
}

function openingAt(fragment: string): Opening {
  return { scenario: (destinationOf(fragment) as Opening).scenario, fragment };
}

/** True once the game is over, and the taps have stopped: its buttons lie where those were firing. */
export function useQuietEnd({ player, controls }: OpenFireballs): boolean {
  const isOver = player.over.value;
  const isQuiet = useSignal(false);
  const taps = useSignal(0);
  useListener(window, "pointerdown", () => player.over.value && !isQuiet.value && taps.value++);
  useLayoutEffect(() => {
    isQuiet.value = isOver && !controls.hasTapped;
    if (!isOver) return;
    const timer = setTimeout(() => (isQuiet.value = true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isOver, taps.value]);
  return isOver && isQuiet.value;
}

export function AfterLoss({ game }: { game: OpenFireballs }): JSX.Element | null {
  if (!useQuietEnd(game)) return null;
  return (
    <div class="after-loss">
      <Button icon={RotateCcw} onClick={() => playAgain(game)}>
        Play again
      </Button>
      <DareButton game={game} />
    </div>
  );
}

export function DareButton({ game }: { game: OpenFireballs }): JSX.Element | null {
  const scoreToBeat = game.scoring.finalScore.value;
  if (scoreToBeat === undefined) return null;
  const { opened } = game;
  const dare = {
    scenario: opened.scenario.value,
    recording: () => opened.recording(),
    scoreToBeat,
  };
  return (
    <Button icon={Swords} onClick={() => game.offerDare(dare)}>
      Dare a friend
    </Button>
  );
}

export function DareDialog({
  scenario,
  recording,
  scoreToBeat,
  onClose,
}: Dare & { onClose(): void }): JSX.Element {
  async function source(): Promise<SavedScenario> {
    const isArcade = scenario.game === "fireballs" && scenario.settings.mode === "arcade";
    const played = isArcade ? await recording() : undefined;
    const rivalScores = played && scoresBySecond(played);
    return { ...setUpOf(scenario), view: { challenge: true, scoreToBeat, rivalScores } };
  }
  return (
    <LinkDialog
      title="Dare a friend"
      offer={{
        name: "Dare",
        about: `The same fireballs, with your ${scoreToBeat} to beat.`,
        source,
      }}
      withRecording={scenario === useOpenScenario().scenario.value}
      onClose={onClose}
    />
  );
}
