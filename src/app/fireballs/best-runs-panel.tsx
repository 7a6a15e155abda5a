import { Play, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { stopwatch } from "../../core/figures.ts";
import { dayOfSeed } from "../../games/fireballs/challenge.ts";
import { readLink } from "../playback/worker-client.ts";
import { navigateTo } from "../shell/navigation.ts";
import { IconButton } from "../ui/buttons.tsx";
import { notifyError } from "../ui/notices.tsx";
import { Panel } from "../ui/panel.tsx";
import { StorageNote } from "../ui/storage-note.tsx";
import { BEST_RUNS, type BestRun } from "./best-runs.ts";
import type { OpenFireballs } from "./open-fireballs.ts";

async function dareWith(game: OpenFireballs, replay: string, score: number): Promise<void> {
  try {
    const scenario = await readLink(replay, new AbortController().signal);
    game.offerDare({ scenario, recording: () => scenario, scoreToBeat: score });
  } catch (error) {
    notifyError(error, "That run did not open");
  }
}

export function BestRunsPanel({ game }: { game: OpenFireballs }): JSX.Element {
  // Each new game may be on a new day.
  void game.opened.scenario.value;
  const { runs, ofToday, ofAllTime, stored } = game.bestRuns;
  const earlier = game.isArcade ? BEST_RUNS.original.runs.value : [];
  return (
    <Panel title="Your best runs">
      {runs.value.length === 0 && <p class="muted">None yet.</p>}
      {game.isArcade && ofAllTime && (
        <p class="bests">
          <span>
            Today <strong>{ofToday?.score ?? "none"}</strong>
          </span>
          <span>
            All time <strong>{ofAllTime.score}</strong>
          </span>
        </p>
      )}
      <RunList game={game} runs={runs.value} />
      {earlier.length > 0 && (
        <>
          <h3 class="muted small">In the original's challenge</h3>
          <RunList game={game} runs={earlier} />
        </>
      )}
      <StorageNote trouble={stored.trouble} hasWork={runs.value.length + earlier.length > 0} />
    </Panel>
  );
}

function RunList({ game, runs }: { game: OpenFireballs; runs: BestRun[] }): JSX.Element {
  return (
    <ol class="best-runs">
      {runs.map(({ score, seconds, wave, date, seed, replay }) => (
        <li key={replay}>
          <strong>{score}</strong>
          <span class="muted">
            {wave ? `wave ${wave}` : `${stopwatch(seconds)} s`},{" "}
            {wave && seed !== undefined && !dayOfSeed(seed) ? "shuffled" : <time>{date}</time>}
          </span>
          <IconButton
            icon={Play}
            label={`Watch the run that scored ${score}`}
            class="quiet"
            onClick={() =>
              navigateTo(async (stop) => ({ scenario: await readLink(replay, stop) }), "That run")
            }
          />
          <IconButton
            icon={Swords}
            label={`Dare a friend to beat ${score}`}
            class="quiet"
            onClick={() => dareWith(game, replay, score)}
          />
        </li>
      ))}
    </ol>
  );
}
