import {
  ChevronsLeft,
  ChevronsRight,
  Flame,
  RotateCcw,
  Trophy,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { GameScreen } from "../shell/game-screen.tsx";
import { Stat } from "../shell/status.tsx";
import { Button } from "../ui/buttons.tsx";
import { fullScreen } from "../ui/full-screen.ts";
import { muted } from "../ui/muted.ts";
import { playAgain } from "./after-loss.tsx";
import { AimSwitch } from "./aim-mark.tsx";
import { BestRunsPanel } from "./best-runs-panel.tsx";
import { scoreOf } from "./challenge.ts";
import { FireballsField } from "./field.tsx";
import { bindingsOf, hintFor, move, spawn } from "./keys.ts";
import type { OpenFireballs } from "./open-fireballs.ts";
import { FireballsSetUp } from "./set-up.tsx";
import { toggleMute } from "./sound.ts";

const STATS = { kills: "Put out", fireballs: "Burning" };

export function OriginalScreen({ game }: { game: OpenFireballs }): JSX.Element {
  const { opened } = game;
  const isOriginal = !game.isChallenge;
  return (
    <GameScreen
      name="Fireballs"
      keys={bindingsOf(game)}
      hint={hintFor(game)}
      field={<FireballsField game={game} />}
      stats={<FireballsStats game={game} />}
      actions={<FireballsActions game={game} />}
      setUp={<FireballsSetUp />}
      pausesWhenCovered
      tools={
        <>
          <Button
            icon={isOriginal ? Trophy : Flame}
            class="quiet"
            onClick={() => (location.hash = isOriginal ? "#/challenge" : "#/fireballs")}
          >
            {isOriginal ? "Challenge" : "Original"}
          </Button>
          <Button icon={muted.value ? VolumeX : Volume2} class="quiet" onClick={toggleMute}>
            {muted.value ? "Unmute" : "Mute"}
          </Button>
        </>
      }
      panels={
        <>
          {game.isChallenge && <BestRunsPanel key={opened.scenario.value.seed} game={game} />}
          <AimSwitch />
        </>
      }
    />
  );
}

function FireballsStats({ game }: { game: OpenFireballs }): JSX.Element {
  const { scoreToBeat } = game.opened.view.value;
  return (
    <>
      {game.isChallenge && (
        <Stat name="score" read={scoreOf}>
          Score
        </Stat>
      )}
      {game.isChallenge && scoreToBeat !== undefined && (
        <Stat key={scoreToBeat} name="to-beat" read={() => scoreToBeat}>
          To beat
        </Stat>
      )}
      {Object.entries(STATS).map(([name, label]) => (
        <Stat key={name} name={name}>
          {label}
        </Stat>
      ))}
    </>
  );
}

function FireballsActions({ game }: { game: OpenFireballs }): JSX.Element {
  // In full screen the buttons lie where fireballs rise, and a shot must not end or unscore a run.
  const inLineOfFire = fullScreen.value && !game.player.paused.value;
  return (
    <>
      <Button icon={ChevronsLeft} shortcut="A" onClick={() => move(game, -1)}>
        Left
      </Button>
      <Button icon={ChevronsRight} shortcut="D" onClick={() => move(game, 1)}>
        Right
      </Button>
      {!inLineOfFire && (
        <>
          <Button icon={Flame} shortcut="B" onClick={() => spawn(game)}>
            Fireball
          </Button>
          <Button icon={RotateCcw} shortcut="R" onClick={() => playAgain(game)}>
            Restart
          </Button>
        </>
      )}
    </>
  );
}
