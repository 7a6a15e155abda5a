import { computed } from "@preact/signals";
import { Maximize, Minimize, Minus, Pause, Play, Plus, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { stopwatch } from "../../core/figures.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { Frame } from "../playback/frame.ts";
import { IconButton } from "../ui/buttons.tsx";
import { fullScreen, toggleFullScreen } from "../ui/full-screen.ts";
import { useOpenScenario } from "./open-scenario.ts";

/** How far a finger moves before its direction counts. */
const SLOP_PX = 8;

/** The bar under the field: pause, the timeline, speed and full screen. Its time is 0 at the tick `origin`. */
export function Transport({ origin = 0 }: { origin?: number }): JSX.Element {
  const { player } = useOpenScenario();
  const { frame, speed } = player;
  const time = useMemo(() => {
    // The original may end between two ticks.
    const seconds = ({ tick, time }: Frame): number =>
      origin ? Math.max(tick - origin, 0) / TICKS_PER_SECOND : time;
    return computed(() => stopwatch(frame.value ? seconds(frame.value) : 0));
  }, [origin]);
  return (
    <div class="transport" role="group" aria-label="Playback">
      <PauseButton />
      <div class="rewind">
        <IconButton
          icon={StepBack}
          label="One tick back"
          shortcut=","
          class="quiet"
          onClick={() => player.seekBy(-1)}
        />
        <Slider origin={origin} />
        <IconButton
          icon={StepForward}
          label="One tick forward"
          shortcut="."
          class="quiet"
          onClick={() => player.seekBy(1)}
        />
      </div>
      <p class="time">
        <span class="unseen">Time </span>
        <span data-stat="time">{time}</span> s
      </p>
      <div class="speed">
        <IconButton
          icon={Minus}
          label="Slower"
          shortcut="-"
          class="quiet"
          onClick={() => player.slower()}
        />
        <button
          type="button"
          class="button quiet"
          title="Back to normal speed (0)"
          onClick={() => player.setSpeed(1)}
        >
          <span class="unseen">Reset speed from </span>
          <span>
            <span data-stat="speed">{speed.value.toFixed(2)}</span>×
          </span>
        </button>
        <IconButton
          icon={Plus}
          label="Faster"
          shortcut="+"
          class="quiet"
          onClick={() => player.faster()}
        />
      </div>
      <FullScreenButton class="quiet" />
    </div>
  );
}

export function PauseButton(): JSX.Element {
  const { player } = useOpenScenario();
  const { paused } = player;
  return (
    <IconButton
      icon={paused.value ? Play : Pause}
      label={paused.value ? "Resume" : "Pause"}
      shortcut="P"
      class="primary"
      onClick={() => player.togglePause()}
    />
  );
}

export function FullScreenButton(props: { class: string }): JSX.Element {
  return (
    <IconButton
      icon={fullScreen.value ? Minimize : Maximize}
      label={fullScreen.value ? "Leave full screen" : "Full screen"}
      shortcut="F"
      class={props.class}
      onClick={toggleFullScreen}
    />
  );
}

function Slider({ origin }: { origin: number }): JSX.Element {
  const { player } = useOpenScenario();
  const { frame, paused, playthrough } = player;
  const tick = playthrough.value?.soughtTick.value ?? frame.value?.tick ?? 0;
  const end = frame.value?.end ?? 0;
  // A screen reader would read out every change, so it gets the exact time only while that stands still.
  const spoken = paused.value
    ? `${((tick - origin) / TICKS_PER_SECOND).toFixed(2)} seconds`
    : "Playing";
  // A slider jumps as a finger lands, before it is known whether the page is being scrolled.
  const held = useRef<{ from: Touch; tick?: number; scrolls?: boolean }>(undefined);

  function onInput({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (!held.current) return player.seek(input.valueAsNumber);
    held.current.tick = input.valueAsNumber;
    input.valueAsNumber = tick;
  }

  function onTouchMove({ targetTouches: [to] }: TouchEvent): void {
    const hold = held.current;
    if (!hold || hold.scrolls) return;
    // On the screen, as the page moves with a finger that scrolls it.
    const across = Math.abs(to.screenX - hold.from.screenX);
    const down = Math.abs(to.screenY - hold.from.screenY);
    if (Math.max(across, down) < SLOP_PX) return;
    if (across > down) release();
    else hold.scrolls = true;
  }

  function release(): void {
    const { tick, scrolls } = held.current ?? {};
    held.current = undefined;
    if (tick !== undefined && !scrolls) player.seek(tick);
  }

  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={spoken}
      min={origin}
      max={end}
      value={tick}
      onInput={onInput}
      onTouchStart={({ targetTouches: [from] }) => (held.current ??= { from })}
      onTouchMove={onTouchMove}
      onTouchEnd={release}
      onTouchCancel={() => (held.current = undefined)}
    />
  );
}
