import { useSignalEffect } from "@preact/signals";
import {
  ChevronsLeft,
  ChevronsRight,
  Dices,
  Flame,
  RotateCcw,
  Trophy,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { GameScreen } from "../shell/game-screen.tsx";
import { useOpenScenario } from "../shell/open-scenario.ts";
import { Playfield } from "../shell/playfield.tsx";
import { Stat, Status } from "../shell/status.tsx";
import { Button } from "../ui/buttons.tsx";
import { fullScreen } from "../ui/full-screen.ts";
import { ARROWS, type KeyBinding } from "../ui/keys.tsx";
import { touchOnly } from "../ui/media.ts";
import { announce } from "../ui/notices.tsx";
import { AfterLoss, DareButton, DareDialog, playAgain, playOtherFireballs } from "./after-loss.tsx";
import { AimHint, showsAimMark, toggleAimMark } from "./aim-mark.tsx";
import { BestRunsPanel } from "./best-runs-panel.tsx";
import { scoreOf } from "./challenge.ts";
import { useControls } from "./controls.ts";
import { endingLines } from "./ending-words.ts";
import { OpenFireballs } from "./open-fireballs.ts";
import { useFireballsScene } from "./overlays.ts";
import type FireballsProbe from "./probe.ts";
import { ResizeCorner } from "./resize-corner.tsx";
import { FireballsSetUp } from "./set-up.tsx";
import { muted } from "../ui/muted.ts";
import { toggleMute, useSound } from "./sound.ts";
import "./fireballs.css";

const ORIGINAL_STATS = { kills: "Put out", fireballs: "Burning" };
const ARCADE_STATS = { wave: "Wave", lives: "Lives" };

function move({ player }: OpenFireballs, direction: -1 | 1): void {
  void player.act({ type: "move", direction });
}

function spawn({ player, scoring }: OpenFireballs): void {
  if (!player.over.value && player.mode.value !== "watching") {
    scoring.noteAssist("a fireball was added");
  }
  void player.act({ type: "spawn" });
}

function bindingsOf(game: OpenFireballs): KeyBinding[] {
  const { controls } = game;
  return [
    {
      keys: Object.keys(ARROWS),
      does: "Aim",
      press: (key) => controls.pressArrow(key),
      release: (key) => controls.releaseArrow(key),
    },
    {
      keys: [" "],
      does: "Fire",
      press: () => controls.pressSpace(),
      release: () => controls.releaseSpace(),
    },
    { keys: ["a", "d"], does: "Move", press: (key) => move(game, key === "a" ? -1 : 1) },
    { keys: ["r"], does: "Restart", press: () => playAgain(game) },
    { keys: ["b"], does: "Add a fireball", repeats: true, press: () => spawn(game) },
    { keys: ["g"], does: "Aim mark", press: toggleAimMark },
    { keys: ["m"], does: "Mute", press: toggleMute },
  ];
}

function hintFor({ isArcade }: OpenFireballs): string {
  const [fire, move] = touchOnly.value
    ? ["Hold a finger where the water should go", "Tap the pipe"]
    : ["Point to aim and hold to fire", "Right-click, or click the pipe,"];
  const more = ` Let go to refill the tank. ${move} to move the cannon.`;
  return `${fire}. Put out every fireball before it reaches the top.${isArcade ? more : ""}`;
}

export default function FireballsScreen(): JSX.Element {
  const opened = useOpenScenario<"fireballs", FireballsProbe>();
  const game = useMemo(() => new OpenFireballs(opened), []);
  const { player } = game;
  const dare = game.dare.value;
  const isOriginal = !game.isChallenge && !game.isArcade;

  useControls(game.controls, player);
  useSignalEffect(() => game.fieldSize.sendShape());
  useLayoutEffect(() => game.scoring.watch(), []);
  useSound(game);
  useSignalEffect(() => {
    const state = player.over.value && player.frame.peek()?.readings;
    if (!state) return announce("");
    const [heading, ...rest] = endingLines(game, state);
    announce(`${heading}. ${rest.join(" ")}`);
  });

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
          <label class="panel switch">
            <input type="checkbox" checked={showsAimMark.value} onChange={toggleAimMark} />
            Show where to aim
          </label>
        </>
      }
      dialog={dare && <DareDialog {...dare} onClose={() => (game.dare.value = undefined)} />}
    />
  );
}

function FireballsField({ game }: { game: OpenFireballs }): JSX.Element {
  const { player, fieldSize } = game;
  const { unscored, finalScore } = game.scoring;
  const scene = useFireballsScene(game);
  const lost = player.over.value;
  return (
    <Playfield
      label="Fireballs. Arrow keys aim, space fires, A and D move, and P pauses."
      size={fieldSize.size}
      scene={scene}
      onPointerDown={(event) => game.controls.onPointerDown(event)}
    >
      <Status>
        {unscored.value && <p class="chip">Unscored: {unscored.value}.</p>}
        {!lost && finalScore.value !== undefined && (
          <div class="chip">
            Scored {finalScore.value} <DareButton game={game} />
          </div>
        )}
        <AimHint player={player} />
      </Status>
      {lost && <AfterLoss game={game} />}
      <ResizeCorner field={fieldSize} />
    </Playfield>
  );
}

function FireballsStats({ game }: { game: OpenFireballs }): JSX.Element {
  const { scoreToBeat } = game.opened.view.value;
  return (
    <>
      {(game.isChallenge || game.isArcade) && (
        <Stat name="score" read={scoreOf}>
          Score
        </Stat>
      )}
      {game.isChallenge && scoreToBeat !== undefined && (
        <Stat key={scoreToBeat} name="to-beat" read={() => scoreToBeat}>
          To beat
        </Stat>
      )}
      {Object.entries(game.isArcade ? ARCADE_STATS : ORIGINAL_STATS).map(([name, label]) => (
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
          {game.isArcade ? (
            <Button icon={Dices} onClick={() => playOtherFireballs(game)}>
              Shuffle
            </Button>
          ) : (
            <Button icon={Flame} shortcut="B" onClick={() => spawn(game)}>
              Fireball
            </Button>
          )}
          <Button icon={RotateCcw} shortcut="R" onClick={() => playAgain(game)}>
            Restart
          </Button>
        </>
      )}
    </>
  );
}
