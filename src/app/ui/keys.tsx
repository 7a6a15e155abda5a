/** A screen's keys: which presses are the game's, and the list that shows them. */
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Point } from "../../core/scene.ts";
import { capitalized } from "../../core/capitalized.ts";
import { useListener } from "./hooks.ts";

export interface KeyBinding {
  /** As `keyOf` gives them. */
  keys: readonly string[];
  /** For the key list. */
  does: string;
  /** Whether holding the key acts again and again. */
  repeats?: boolean;
  press(key: string, event: KeyboardEvent): unknown;
  release?(key: string): void;
}

/** Which way each arrow key points, with y up. */
export const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: 1 },
  arrowdown: { x: 0, y: -1 },
};

/** The controls that each key works when they have the focus. There, it is not the game's. */
const CONTROLS_OF: Record<string, string | undefined> = {
  " ": "button, summary, select, [type=checkbox], [type=radio]",
  enter: "a, button, summary, select",
  arrow: "select, [type=range], [type=radio], .scrolls, .corner",
};
/** A closed dropdown is not among these: in most, P would choose "Pass" where a pause was meant. */
export const TYPING = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

/** What a US keyboard has in the places whose `code` does not end in it. */
const US_SIGNS: Record<string, string | undefined> = {
  Comma: ",",
  Period: ".",
  Minus: "-",
  Equal: "=",
};
/** A letter, a vowel sign or a ligature of another script. Some browsers cannot name the last. */
const NOT_LATIN = /[^\p{Script=Latin}\p{Script=Common}]|^Unidentified$/u;

/** The key in lower case. Where the layout is not Latin, it is what a US keyboard has there. */
export function keyOf({ key, code }: KeyboardEvent): string {
  // Greek and Hebrew have a sign in the place of Q.
  const goesByPlace = NOT_LATIN.test(key) || (code === "KeyQ" && /[;/]/.test(key));
  return (goesByPlace ? (US_SIGNS[code] ?? code.replace(/^(Key|Digit)/, "")) : key).toLowerCase();
}

/** A list of colours is searched by letter, as P for Pink or Purple. */
function listsColors(element: Element): boolean {
  const names = [...((element as HTMLSelectElement).options ?? [])].flatMap(({ value, text }) => [
    value,
    text,
  ]);
  return names.some((name) => CSS.supports("color", name));
}

/** `usedButton` has just been pressed. It leaves Space to the game, and Enter presses it again. */
function isForTheGame(event: KeyboardEvent, usedButton?: Element): boolean {
  // Windows reports AltGr, which some layouts need for a plain sign, as Ctrl and Alt.
  const chord =
    (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (chord || document.querySelector("dialog[open]")) return false;
  const focused = event.target instanceof Element ? event.target : document.body;
  if (focused.matches(TYPING) || (/^\p{L}$/u.test(event.key) && listsColors(focused))) return false;
  if (focused === usedButton && event.key === " ") return true;
  const controls = CONTROLS_OF[keyOf(event).replace(/^arrow.*/, "arrow")];
  return !(controls && focused.matches(controls));
}

export function useKeys(bindings: readonly KeyBinding[]): void {
  /** How to release each held key, by its place: what it types may change while it is down. */
  const held = useMemo(() => new Map<string, () => void>(), []);
  const usedButton = useRef<Element>(undefined);

  function releaseAll(): void {
    for (const release of held.values()) release();
    held.clear();
  }

  useListener(window, "keydown", (event) => {
    // A Mac reports no key's release while Cmd is down.
    if (event.metaKey) releaseAll();
    if (event.key === "Tab") usedButton.current = undefined;
    // A browser's autofill sends key events that have no key.
    if (!event.key || !isForTheGame(event, usedButton.current)) return;
    const key = keyOf(event);
    const binding = bindings.find(({ keys }) => keys.includes(key));
    if (!binding) return;
    event.preventDefault();
    const { press, release, repeats } = binding;
    // A key that was let go of for Cmd, but is still down, takes hold again when it repeats.
    const takesHold = release && !held.has(event.code);
    if (takesHold) held.set(event.code, () => release(key));
    if (!event.repeat || repeats || takesHold) press(key, event);
  });
  useListener(window, "keyup", (event) => {
    held.get(event.code)?.();
    // Firefox presses a focused button when Space comes up.
    if (held.delete(event.code)) event.preventDefault();
  });
  useListener(window, "blur", releaseAll);
  useListener(document, "visibilitychange", releaseAll);
  // The browser's menu takes the keyboard without a blur.
  useListener(window, "contextmenu", (event) => event.defaultPrevented || releaseAll());
  useListener(window, "click", ({ detail, target }) => {
    const byKeyboard = detail === 0 && target instanceof HTMLButtonElement;
    // A dialog gives the focus back to the button that opened it.
    if (byKeyboard && !target.closest("dialog")) usedButton.current = target;
  });
}

const PRINTED: Record<string, string> = {
  " ": "Space",
  escape: "Esc",
  arrowleft: "←",
  arrowright: "→",
  arrowup: "↑",
  arrowdown: "↓",
};

export function KeyList({ bindings }: { bindings: readonly KeyBinding[] }): JSX.Element {
  return (
    <dl class="key-list">
      {bindings.map(({ keys, does }) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{PRINTED[key] ?? capitalized(key)}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
