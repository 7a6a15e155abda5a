/** The arcade's screen: the field as large as it fits, and six controls. The rest waits for a pause or the end. */
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { ArrowLeft, ChevronsLeft, ChevronsRight, Flame, Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { arcadeWait } from "../../../games/fireballs/arcade/wait.ts";
import { isWaiting } from "../../../games/fireballs/state.ts";
import { todayInUtc } from "../../document/experiments.ts";
import { Description } from "../../shell/description.tsx";
import { returnFocus, stepBack, useGameShell } from "../../shell/game-screen.tsx";
import { embedded, hasHome } from "../../shell/history-entry.ts";
import { goHome } from "../../shell/navigation.ts";
import { focusField } from "../../shell/playfield.tsx";
import { Stage } from "../../shell/stage.tsx";
import { Stat } from "../../shell/status.tsx";
import { FullScreenButton, PauseButton, Transport } from "../../shell/transport.tsx";
import { UndoNotice } from "../../shell/undo.tsx";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { muted } from "../../ui/muted.ts";
import { moveToToday, useQuietEnd } from "../after-loss.tsx";
import { AimSwitch } from "../aim-mark.tsx";
import { BestRunsPanel } from "../best-runs-panel.tsx";
import { FireballsField } from "../field.tsx";
import { bindingsOf, hintFor, move } from "../keys.ts";
import type { OpenFireballs } from "../open-fireballs.ts";
import { FireballsSetUp } from "../set-up.tsx";
import { toggleMute } from "../sound.ts";
import { Days } from "./calendar.tsx";
import { MedalsPanel, RunPanel } from "./menu.tsx";
import "./arcade.css";

const STATS = { score: "Score", wave: "Wave", lives: "Lives" };

export function ArcadeScreen({ game }: { game: OpenFireballs }): JSX.Element {
  const { opened, player, scoring } = game;
  const shell = useGameShell({
    name: "Fireballs",
    keys: [...bindingsOf(game), { keys: ["escape"], does: "Pause, and then quit", press: escape }],
    hint: hintFor(game),
    pausesWhenCovered: true,
  });
  const now = useMinute();
  const firstShot = useFirstShot(game);
  const hasEnded = useQuietEnd(game);
  const [isLive, isPaused] = [player.mode.value === "live", player.paused.value];
  const hasMenu = player.over.value ? hasEnded : isPaused || opened.editing.value;
  // A timeline would cost a run its score, so one that counts has none until it is over.
  const counts = game.isChallenge && !scoring.unscored.value;
  const hasTimeline = !isLive || hasEnded || (isPaused && !counts && !player.over.value);

  function escape(): void {
    if (isLive && !hasMenu && !player.over.value) player.setPaused(true);
    else stepBack();
  }

  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    menu.current?.scrollTo(0, 0);
    const focused = document.activeElement;
    const isLost = focused === document.body || menu.current?.contains(focused);
    if (!hasMenu && isLost && document.hasFocus()) focusField();
  }, [hasMenu, opened.editing.value]);

  const waits = useComputed(() => {
    const frame = player.frame.value;
    return frame?.mode === "live" && isWaiting(frame.readings);
  }).value;
  useLayoutEffect(() => void (waits && moveToToday(game)), [waits, now]);

  return (
    <div
      class="arcade-screen fireballs"
      data-menu={hasMenu}
      data-timeline={hasTimeline}
      data-in-play={isLive && !waits && !hasMenu}
      onClickCapture={returnFocus}
    >
      <main>
        <h1 class="unseen">Fireballs</h1>
        <Stage room={opened.room}>
          <FireballsField game={game} />
        </Stage>
        <dl class="unseen">
          {Object.entries(STATS).map(([name, label]) => (
            <Stat key={name} name={name}>
              {label}
            </Stat>
          ))}
        </dl>
        <div class="arcade-bar">
          <div class="row">
            {hasHome && <IconButton icon={ArrowLeft} label="Quit" shortcut="Q" onClick={goHome} />}
            <IconButton
              icon={muted.value ? VolumeX : Volume2}
              label={muted.value ? "Unmute" : "Mute"}
              shortcut="M"
              onClick={toggleMute}
            />
          </div>
          {hasTimeline ? (
            <Transport origin={firstShot} />
          ) : (
            <>
              <div class="row steering">
                <IconButton
                  icon={ChevronsLeft}
                  label="Left"
                  shortcut="A"
                  onClick={() => move(game, -1)}
                />
                <IconButton
                  icon={ChevronsRight}
                  label="Right"
                  shortcut="D"
                  onClick={() => move(game, 1)}
                />
              </div>
              <div class="row">
                <FullScreenButton class="" />
                <PauseButton />
              </div>
            </>
          )}
        </div>
        <div class="arcade-side">
          <div ref={menu} class="arcade-menu" hidden={!hasMenu}>
            {opened.editing.value && <FireballsSetUp />}
            {hasMenu && <RunPanel game={game} />}
            {hasMenu && <MedalsPanel game={game} />}
            {game.isChallenge && !embedded && <Days now={now} />}
            {game.isChallenge && <BestRunsPanel key={todayInUtc()} game={game} />}
            {!opened.isFixed && (
              <div class="panel tools">
                <Button icon={Flame} class="quiet" onClick={() => (location.hash = "#/fireballs")}>
                  Original
                </Button>
                {shell.tools}
              </div>
            )}
            <AimSwitch />
            {!game.isChallenge && <Description heading={opened.scenario.value.title ?? ""} />}
            {shell.help}
          </div>
          <UndoNotice />
        </div>
      </main>
      {shell.linkDialog}
    </div>
  );
}

/** The time, to the minute. It is looked at each second, since a sleeping computer's timers stand still. */
function useMinute(): number {
  const minuteNow = (): number => Date.now() - (Date.now() % 60_000);
  const minute = useSignal(minuteNow());
  useLayoutEffect(() => {
    const timer = setInterval(() => (minute.value = minuteNow()), 1000);
    return () => clearInterval(timer);
  }, []);
  return minute.value;
}

/** The tick of a recording's first shot. Live play has it at 0, but a recording may wait before it. */
function useFirstShot({ opened, player }: OpenFireballs): number {
  const firstShot = useComputed(() => {
    const { inputs, ticks = 0 } = opened.scenario.value;
    const tick = inputs.find((input) => arcadeWait.isEndedBy(input))?.tick ?? 0;
    return tick < ticks ? tick : 0;
  });
  useSignalEffect(() => {
    const frame = player.frame.value;
    if (!frame || frame.seeking || frame.mode === "live" || frame.tick >= firstShot.value) return;
    void player.command((session) => session.seek(firstShot.value));
  });
  return firstShot.value;
}
