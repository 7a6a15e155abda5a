/** Turns the mouse, a finger and the keyboard into aim and trigger inputs. */
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { clamp } from "../../core/clamp.ts";
import type { Point } from "../../core/scene.ts";
import { PIVOT_Y } from "../../games/fireballs/cannon.ts";
import type { Player } from "../playback/player.ts";
import { onScreen } from "../shell/loader.ts";
import type { OpenScenario } from "../shell/open-scenario.ts";
import { locate } from "../shell/playfield.tsx";
import { useListener } from "../ui/hooks.ts";
import { ARROWS } from "../ui/keys.tsx";
import { notify } from "../ui/notices.tsx";
import { everyScreenFrame } from "../ui/screen-frames.ts";
import { aimMarkFor, showsAimMark } from "./aim-mark.tsx";
import type FireballsProbe from "./probe.ts";

/** In field heights: for one tap of an arrow key, and for each second that it is held. */
const ARROW_STEP = 0.015;
const ARROW_SPEED = 0.9;
/** In the arcade, a crosshair that is let go this near the aim mark rides along with it. */
const STICKY_DISTANCE = 0.07;
/** In the arcade, a press above this height is on the pipe, and sends the cannon there. */
const PIPE_HEIGHT = 0.92;
const MOST_STEPS_AT_ONCE = 20;

/** Where the pointer is on screen. The field may move under it, so it is located anew each frame. */
// eslint-disable-next-line no-restricted-syntax -- A mouse stays put when the next scenario opens.
let pointer: { clientX: number; clientY: number } | undefined;

export class CannonControls {
  /** Where the arrow keys are aiming; undefined while a pointer aims. */
  readonly crosshair = signal<Point>();
  /** Whether this run has been fired with a mouse or a finger. */
  hasTapped = false;

  /** Where any device is aiming; undefined while none is. */
  readonly target = signal<Point>();

  readonly aimMark = computed(() => {
    const now = this.player.frame.value;
    if (!showsAimMark.value || now?.mode !== "live" || now.over) return undefined;
    return aimMarkFor(now.readings, this.opened.scenario.value.settings, this.target.value);
  });

  private readonly opened: OpenScenario<"fireballs", FireballsProbe>;
  private readonly player: Player<FireballsProbe>;
  private readonly arrowsDown = new Set<string>();
  private firingPointer?: number;
  private spaceDown = false;
  private lastAim = "";

  constructor(opened: OpenScenario<"fireballs", FireballsProbe>) {
    this.opened = opened;
    this.player = opened.player;
  }

  private get isArcade(): boolean {
    return this.opened.scenario.peek().settings.mode === "arcade";
  }

  /** Keeps the game in step with what is held, before each screen frame. */
  update(seconds: number): void {
    for (const key of this.arrowsDown) this.moveCrosshair(key, ARROW_SPEED * seconds);
    if (this.isArcade && this.arrowsDown.size === 0) this.stickToMark();
    this.sendAim();
    // A restart, or the end of a replay, can leave the game's trigger unlike the real one.
    const now = this.player.frame.peek();
    if (now?.mode === "live" && !now.over && now.readings.triggerDown !== this.firing()) {
      this.player.track({ type: "trigger", down: this.firing() });
    }
  }

  /** A new run has not been sent the aim yet. */
  onNewRun(): void {
    this.lastAim = "";
    this.hasTapped = false;
  }

  onPointerDown(event: PointerEvent): void {
    // A finger on a replay may be starting a swipe, and the arcade's replay is watched like a film.
    if ((event.pointerType === "touch" || this.isArcade) && this.player.mode.value === "rewound") {
      return notify("This is a replay. Choose “Play from here” to go on from this moment.");
    }
    const at = locate(event, this.player.frame.peek()?.scene);
    if (this.isArcade && at && at.y > PIPE_HEIGHT) return this.moveCannonTo(at.x);
    // In the arcade the first finger down may be on the pipe or a button.
    if (this.isArcade ? this.firingPointer !== undefined : !event.isPrimary) return;
    this.hasTapped = true;
    const wasFiring = this.firing();
    this.firingPointer = event.pointerId;
    this.onPointerMove(event);
    if (!wasFiring) this.pullTrigger();
  }

  /** Only mouse events tell of a second button while the first is held. */
  onMouseDown(event: MouseEvent): void {
    const isOnField = (event.target as Element).closest?.("[data-field]");
    const at = locate(event, this.player.frame.peek()?.scene);
    if (this.isArcade && event.button === 2 && isOnField && at) this.moveCannonTo(at.x);
  }

  pressSpace(): void {
    const wasFiring = this.firing();
    this.spaceDown = true;
    if (!wasFiring) this.pullTrigger();
  }

  releaseSpace(): void {
    this.stopFiring(() => (this.spaceDown = false));
  }

  pressArrow(key: string): void {
    this.arrowsDown.add(key);
    this.moveCrosshair(key, ARROW_STEP);
    this.sendAim();
  }

  releaseArrow(key: string): void {
    this.arrowsDown.delete(key);
  }

  private firing(): boolean {
    return this.spaceDown || this.firingPointer !== undefined;
  }

  private moveCannonTo(x: number): void {
    const state = this.player.frame.peek()?.readings;
    const { cannonStep } = this.opened.scenario.peek().settings;
    if (!state || cannonStep === 0) return;
    const steps = Math.round((x - state.cannon.x) / (cannonStep * state.width));
    for (let step = 0; step < Math.min(Math.abs(steps), MOST_STEPS_AT_ONCE); step++) {
      void this.player.act({ type: "move", direction: steps < 0 ? -1 : 1 });
    }
  }

  /** Arrow keys cannot follow a moving target as a hand does. */
  private stickToMark(): void {
    const [from, to] = [this.crosshair.peek(), this.aimMark.peek()?.at];
    if (from && to && Math.hypot(to.x - from.x, to.y - from.y) < STICKY_DISTANCE) {
      this.crosshair.value = to;
    }
  }

  private pullTrigger(): void {
    if (this.isArcade && this.player.mode.value === "live") this.player.setPaused(false);
    if (this.player.mode.value === "rewound") this.player.takeOver();
    this.sendAim({ force: this.player.mode.value === "rewound" });
    void this.player.act({ type: "trigger", down: true });
  }

  private stopFiring(release: () => unknown): void {
    const wasFiring = this.firing();
    release();
    if (wasFiring && !this.firing()) this.player.track({ type: "trigger", down: false });
  }

  onPointerMove(event: PointerEvent): void {
    const { pointerId, pointerType, clientX, clientY, buttons } = event;
    // A finger aims only while it fires; any other finger is on a button.
    if (pointerType === "touch" && pointerId !== this.firingPointer) return;
    pointer = { clientX, clientY };
    this.crosshair.value = undefined;
    // With another button still held, the left one's release comes as a move.
    if (event.type === "pointermove" && pointerType === "mouse" && !(buttons & 1)) {
      this.onPointerEnd(event);
    }
  }

  onPointerEnd({ pointerId, pointerType }: PointerEvent): void {
    if (pointerId !== this.firingPointer) return;
    this.stopFiring(() => (this.firingPointer = undefined));
    if (pointerType === "touch") pointer = undefined;
  }

  onFocusLost(): void {
    this.stopFiring(() => (this.firingPointer = undefined));
    if (!this.player.over.value) this.player.setPaused(true);
  }

  private moveCrosshair(key: string, distance: number): void {
    const state = this.player.frame.peek()?.readings;
    if (!state) return;
    const { cannon, width } = state;
    const from = this.crosshair.value ?? {
      x: cannon.x + cannon.dx / 2,
      y: cannon.y + cannon.dy / 2,
    };
    pointer = undefined;
    this.crosshair.value = {
      x: clamp(from.x + ARROWS[key].x * distance, 0, width),
      y: clamp(from.y + ARROWS[key].y * distance, 0, 0.98),
    };
  }

  /** Rounds the aim to a small part of a pixel, and sends it only if that has changed. */
  private sendAim({ force = false } = {}): void {
    const now = this.player.frame.peek();
    const target = pointer ? locate(pointer, now?.scene) : this.crosshair.value;
    const last = this.target.peek();
    if (target?.x !== last?.x || target?.y !== last?.y) this.target.value = target;
    if (now?.mode !== "live" && !force) this.lastAim = "";
    else if (target) {
      const [x, y] = [target.x, target.y].map((value) => Number(value.toFixed(4)));
      // A resize carries the aim point along, away from a pointer that has not moved.
      const aim = `${x} ${y} ${now?.scene.width}`;
      // An aim at the pivot keeps the old direction, so it could not stand in for the aim before it.
      if (aim !== this.lastAim) {
        this.player.track({ type: "aim", x, y: y === PIVOT_Y ? y - 0.0001 : y });
      }
      this.lastAim = aim;
    }
  }
}

export function useControls(controls: CannonControls, player: Player<FireballsProbe>): void {
  useListener(window, "pointermove", (event) => controls.onPointerMove(event));
  useListener(window, "mousedown", (event) => controls.onMouseDown(event));
  useListener(window, "pointerup", (event) => controls.onPointerEnd(event));
  useListener(window, "pointercancel", (event) => controls.onPointerEnd(event));
  useListener(window, "blur", () => controls.onFocusLost());
  useListener(document, "visibilitychange", () => document.hidden && controls.onFocusLost());
  useLayoutEffect(() => controls.onNewRun(), [player.playthrough.value]);
  useLayoutEffect(() => {
    let last: number | undefined;
    const stop = everyScreenFrame((now) => {
      controls.update(Math.min(now - (last ?? now), 100) / 1000);
      last = now;
    });
    return () => {
      stop();
      // Other screens do not follow the pointer, so its place would be out of date by the return.
      if (onScreen.peek()?.game !== "fireballs") pointer = undefined;
    };
  }, []);
}
