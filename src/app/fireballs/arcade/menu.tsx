/** All that waits for a pause, or for the end. */
import { ClipboardCopy, Dices, Film, Play, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { capitalized } from "../../../core/capitalized.ts";
import { spell } from "../../../core/error.ts";
import { MEDALS } from "../../../games/fireballs/arcade/medals.ts";
import { startArcade } from "../../../games/fireballs/arcade/world.ts";
import { dayOfSeed } from "../../../games/fireballs/challenge.ts";
import type { ArcadeState } from "../../../games/fireballs/state.ts";
import type { SavedScenario } from "../../../run/format.ts";
import { setUpOf } from "../../../run/recording.ts";
import { Timeline } from "../../../run/timeline.ts";
import { ChangedPreset } from "../../shell/description.tsx";
import { navigateTo } from "../../shell/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { linkTo } from "../../ui/link-offer.tsx";
import { notify } from "../../ui/notices.tsx";
import { Panel } from "../../ui/panel.tsx";
import { DareButton, challengeBehind, playAgain, shuffle } from "../after-loss.tsx";
import { addressOfWaves } from "../challenge.ts";
import { medalLine, verdictOn } from "../ending-words.ts";
import type { OpenFireballs } from "../open-fireballs.ts";

const GOLD_BOT = "The gold bot";

function headingOf({ opened, player, isChallenge }: OpenFireballs): string {
  const { seed, title = "Arcade" } = opened.scenario.value;
  if (!isChallenge || (title === GOLD_BOT && player.mode.value === "watching")) return title;
  const day = dayOfSeed(seed);
  return day ? `Challenge of ${day}` : `Shuffled waves, no. ${seed}`;
}

/** How the run stands, and what can be done with it. */
export function RunPanel({ game }: { game: OpenFireballs }): JSX.Element {
  const { player, scoring } = game;
  const isOver = player.over.value;
  const isPaused = !isOver && player.mode.value === "live";

  function watchAgain(): void {
    player.seek(0);
    player.setPaused(false);
  }

  return (
    <Panel title={headingOf(game)} class="run-panel">
      {isOver && <p class="outcome">{[verdictOn(game), medalLine(game)].join(" ")}</p>}
      <div class="run-buttons">
        {isPaused && (
          <Button icon={Play} shortcut="P" class="primary" onClick={() => player.setPaused(false)}>
            Go on
          </Button>
        )}
        <Button
          icon={RotateCcw}
          shortcut="R"
          class={isOver ? "primary" : ""}
          onClick={() => playAgain(game)}
        >
          {challengeBehind(game) ? "Back to the challenge" : isOver ? "Play again" : "Restart"}
        </Button>
        <Button icon={Dices} onClick={() => shuffle(game)}>
          Shuffle
        </Button>
        {isOver && (
          <Button icon={Film} onClick={watchAgain}>
            Watch again
          </Button>
        )}
        <DareButton game={game} />
        {isOver && scoring.finalScore.value !== undefined && (
          <Button icon={ClipboardCopy} onClick={() => copyResult(game)}>
            Copy result
          </Button>
        )}
      </div>
      {game.isChallenge && <ChangedPreset />}
    </Panel>
  );
}

export function MedalsPanel({ game }: { game: OpenFireballs }): JSX.Element | null {
  const games = game.scoring.medalGames.value;
  if (!games) return null;
  const earned = MEDALS.findIndex((medal) => medal === game.scoring.medal.value);
  const { inputs, end } = games[MEDALS.indexOf("gold")];

  function goldBotsGame(): { scenario: SavedScenario } {
    const setUp = {
      ...setUpOf(game.opened.scenario.value),
      id: undefined,
      view: { challenge: true },
    };
    const timeline = new Timeline(
      { ...setUp, title: GOLD_BOT, inputs, ticks: end.tick },
      startArcade,
    );
    timeline.seek(end.tick);
    return { scenario: timeline.save() };
  }

  return (
    <section class="panel" aria-label="Medals">
      <ul class="medals">
        {MEDALS.map((medal, at) => (
          <li key={medal} data-medal={medal} data-earned={at <= earned}>
            {capitalized(medal)}
            {at <= earned && " ✓"} <strong>{spell(games[at].end.score)}</strong>
          </li>
        ))}
      </ul>
      <p class="muted small">Each is the score of a bot that has played these very waves.</p>
      <Button icon={Film} onClick={() => navigateTo(goldBotsGame, GOLD_BOT)}>
        Watch the gold bot
      </Button>
    </section>
  );
}

/** A few lines for a chat, with a drop for each wave that cost no life and a flame for each that did. */
function resultOf({ opened, player, scoring }: OpenFireballs): string {
  const { score, wave, bestChain, livesLostIn } = player.frame.peek()?.readings as ArcadeState;
  const { seed } = opened.scenario.peek();
  const waves = Array.from({ length: wave }, (_, done) => livesLostIn.includes(done + 1));
  const figures = [`${spell(score)} points`, scoring.medal.peek(), `wave ${wave}`];
  return [
    `Fizzbox Arcade ${dayOfSeed(seed) ?? `shuffled, no. ${seed}`}`,
    [...figures.filter(Boolean), `best chain ${bestChain}`].join(" · "),
    waves.map((hasCost) => (hasCost ? "🔥" : "💧")).join(""),
    linkTo(addressOfWaves(seed)),
  ].join("\n");
}

async function copyResult(game: OpenFireballs): Promise<void> {
  const result = resultOf(game);
  try {
    await navigator.clipboard.writeText(result);
    notify("Copied. Paste it into a chat.");
  } catch {
    // Plain http and most frames get no clipboard.
    notify(`The browser would not copy it, so copy it from here: ${result}`, { sticky: true });
  }
}
