import type { Size } from "../../../../core/scene.ts";
import type { MouseAction, Universe } from "./universe.ts";

/** These stay the browser's, so that nobody is trapped in a game. */
const BROWSER_KEYS = /^(Tab|Escape|F\d+)$/;

export interface Controls extends Pick<Universe<unknown>, "key" | "release"> {
  /** `pointer` tells one finger from another. */
  mouse(x: number, y: number, action: MouseAction, pointer: number): void;
}

/** Passes on the keys and the pointer of the element that shows a field, until `signal` aborts. */
export function listenToDevices(
  element: HTMLElement,
  field: () => Size,
  universe: Controls,
  signal: AbortSignal,
): void {
  /** By the key's place, because what it types may change while it is down. */
  const held = new Map<string, string>();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal });

  function release(place: string): void {
    const key = held.get(place);
    held.delete(place);
    if (key !== undefined) universe.release(key);
  }

  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.test(event.key)) return;
    event.preventDefault();
    if (held.get(event.code) !== event.key) release(event.code);
    held.set(event.code, event.key);
    universe.key(event.key);
  });
  on("keyup", (event) => release(event.code));
  on("blur", () => [...held.keys()].forEach(release));

  /** Where each pointer that is down was last, as a cancelled one no longer says. */
  const pressed = new Map<number, [x: number, y: number]>();
  for (const action of ["down", "up", "move"] as const) {
    on(`pointer${action}`, ({ clientX, clientY, pointerId }) => {
      // So that a drag is followed to its end, even outside.
      if (action === "down") element.setPointerCapture(pointerId);
      const { left, top, width, height } = element.getBoundingClientRect();
      const x = ((clientX - left) / width) * field().width;
      const y = ((clientY - top) / height) * field().height;
      if (action === "up") pressed.delete(pointerId);
      else if (action === "down" || pressed.has(pointerId)) pressed.set(pointerId, [x, y]);
      universe.mouse(x, y, action, pointerId);
    });
  }
  on("pointercancel", ({ pointerId }) => {
    const place = pressed.get(pointerId);
    pressed.delete(pointerId);
    if (place) universe.mouse(...place, "up", pointerId);
  });
}
