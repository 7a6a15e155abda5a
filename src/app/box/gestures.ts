/** What a mouse or a finger does in the box: select, place, fling, pan and zoom. */
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { rounded } from "../../core/figures.ts";
import type { Point } from "../../core/scene.ts";
import { locate } from "../shell/playfield.tsx";
import { useListener } from "../ui/hooks.ts";
import { notify } from "../ui/notices.tsx";
import { FLING_SECONDS, type Fling } from "./arrow-scale.ts";
import type { Grip } from "./field-tool.ts";
import type { OpenBox } from "./open-box.ts";

/** A finger that rests this long has picked up a ball. One that moves sooner is swiping. */
const HOLD_MS = 300;
/** How far a press may wander before it is a drag, and how far it may miss a ball. */
const SLACK_PX = { mouse: { drag: 6, pick: 4 }, touch: { drag: 10, pick: 12 } };

type ScreenPoint = Pick<MouseEvent, "clientX" | "clientY">;

/** One pointer, alone on the field. */
interface Press {
  down: PointerEvent;
  from: Point;
  /** What it does if it moves. A swipe is the page's, to scroll by. */
  drag: "fling" | "pan" | "swipe" | "grip";
  dragged: boolean;
  /** If a tool has taken the press, the game has no part in it. */
  grip?: Grip;
  ball?: Promise<number | undefined>;
}

class Gestures {
  readonly fling = signal<Fling>();

  private readonly box: OpenBox;
  /** Where each pointer that is down was last acted on. */
  private readonly pointers = new Map<number, ScreenPoint>();
  private press?: Press;

  constructor(box: OpenBox) {
    this.box = box;
  }

  onPointerDown(down: PointerEvent): void {
    if (down.isPrimary) this.cancel();
    this.pointers.set(down.pointerId, down);
    // A second finger makes a pinch of whatever the first had begun.
    if (this.pointers.size > 1) this.endPress();
    else this.startPress(down);
  }

  onPointerMove(event: PointerEvent): void {
    const { press, pointers } = this;
    const last = pointers.get(event.pointerId);
    if (!last) return;
    if (press) {
      press.dragged ||= distance(press.down, event) > slackFor(event).drag;
      if (!press.dragged) return;
    }
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, event);
    if (other) this.pinch(other, last, event);
    else if (!press || press.drag === "pan") this.pan(last, event);
    else if (press.drag === "grip") press.grip?.move?.(this.inBox(event) ?? press.from);
    else if (press.drag === "fling") {
      this.fling.value = { from: press.from, to: this.inBox(event) ?? press.from };
    }
  }

  async onPointerUp({ pointerId }: PointerEvent): Promise<void> {
    if (!this.pointers.delete(pointerId) || !this.press) return;
    const { from, drag, dragged, grip, ball } = this.press;
    if (grip) {
      this.press = undefined;
      return grip.release?.(dragged);
    }
    const to = this.fling.value?.to ?? from;
    this.endPress();
    if (!dragged) {
      const picked = await ball;
      if (picked !== undefined) return this.box.select(picked);
    }
    if (!this.box.addsBalls.value) return;
    if (!dragged || drag === "fling") await this.throwBall({ from, to });
    else if (drag === "swipe") {
      notify("To fling a ball, hold still until a ring appears, then drag.");
    }
  }

  /** Keeps the page from scrolling under all but a swipe. */
  onTouchMove(event: TouchEvent): void {
    const claimed = this.pointers.size > 0 && this.press?.drag !== "swipe";
    if (claimed && event.cancelable) event.preventDefault();
  }

  onWheel(event: WheelEvent): void {
    const { viewport } = this.box;
    if (!viewport.zoomable.value || event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    viewport.zoomBy(Math.exp(-pixels / 300), this.inBox(event));
  }

  cancel(): void {
    this.pointers.clear();
    this.endPress();
  }

  private startPress(down: PointerEvent): void {
    const at = this.inBox(down);
    if (!at) return;
    const from = { x: at.x, y: at.y };
    const pans = this.box.viewport.zoom.value.factor > 1 && !down.shiftKey;
    const slack = slackFor(down).pick / at.scale;
    const grip = this.box.grab(from, slack);
    if (grip) {
      const drag = grip.move ? "grip" : pans ? "pan" : "swipe";
      this.press = { down, from, drag, dragged: false, grip };
      return;
    }
    const adds = this.box.addsBalls.value;
    const press: Press = {
      down,
      from,
      drag: pans ? "pan" : down.pointerType === "touch" || !adds ? "swipe" : "fling",
      dragged: false,
      // The ball is picked now, because it will have moved on by the release.
      ball: this.box.player.ask(({ probe }) => probe.ballAt(from, slack)),
    };
    this.press = press;
    if (!adds) return;
    setTimeout(() => {
      if (this.press !== press || press.drag !== "swipe" || press.dragged) return;
      press.drag = "fling";
      this.fling.value = { from, to: from };
    }, HOLD_MS);
  }

  private endPress(): void {
    this.press?.grip?.cancel?.();
    this.press = this.fling.value = undefined;
  }

  /** What lies under each finger stays under it, as nearly as it can without turning. */
  private pinch(still: ScreenPoint, last: ScreenPoint, now: ScreenPoint): void {
    const [before, after] = [middle(still, last), middle(still, now)];
    const spread = distance(still, now) / Math.max(1, distance(still, last));
    this.box.viewport.zoomBy(spread, this.inBox(before));
    this.pan(before, after);
  }

  private pan(last: ScreenPoint, now: ScreenPoint): void {
    this.box.viewport.panBy(last.clientX - now.clientX, last.clientY - now.clientY);
  }

  private throwBall({ from, to }: Fling): Promise<void> {
    // Six figures are finer than any pointer, and keep links short.
    const [x, y, vx, vy] = [
      from.x,
      from.y,
      (to.x - from.x) / FLING_SECONDS,
      (to.y - from.y) / FLING_SECONDS,
    ].map((value) => rounded(value, 6));
    return this.box.addBall({ color: this.box.chosenColor.value, x, y, vx, vy });
  }

  private inBox(point: ScreenPoint): ReturnType<typeof locate> {
    return locate(point, this.box.player.frame.peek()?.scene, this.box.viewport.zoom.value);
  }
}

export function useGestures(box: OpenBox): Gestures {
  const gestures = useMemo(() => new Gestures(box), []);
  useListener(window, "pointermove", (event) => gestures.onPointerMove(event));
  useListener(window, "pointerup", (event) => gestures.onPointerUp(event));
  useListener(window, "pointercancel", () => gestures.cancel());
  useListener(window, "blur", () => gestures.cancel());
  return gestures;
}

function slackFor({ pointerType }: PointerEvent): { drag: number; pick: number } {
  return SLACK_PX[pointerType === "touch" ? "touch" : "mouse"];
}

function distance(a: ScreenPoint, b: ScreenPoint): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function middle(a: ScreenPoint, b: ScreenPoint): ScreenPoint {
  return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
}
