/** What the keys do in both modes, and the words on the mouse and a finger. */
import { ARROWS, type KeyBinding } from "../ui/keys.tsx";
import { touchOnly } from "../ui/media.ts";
import { playAgain } from "./after-loss.tsx";
import { toggleAimMark } from "./aim-mark.tsx";
import type { OpenFireballs } from "./open-fireballs.ts";
import { toggleMute } from "./sound.ts";

export function move({ player }: OpenFireballs, direction: -1 | 1): void {
  void player.act({ type: "move", direction });
}

export function spawn({ player, scoring }: OpenFireballs): void {
  if (!player.over.value && player.mode.value !== "watching") {
    scoring.noteAssist("a fireball was added");
  }
  void player.act({ type: "spawn" });
}

export function bindingsOf(game: OpenFireballs): KeyBinding[] {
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

export function hintFor({ isArcade }: OpenFireballs): string {
  const [fire, move] = touchOnly.value
    ? ["Hold a finger where the water should go", "Tap the pipe"]
    : ["Point to aim and hold to fire", "Right-click, or click the pipe,"];
  const more = ` Let go to refill the tank. ${move} to move the cannon. Steam puts out what it touches, and each link of a chain scores more.`;
  return `${fire}. Put out every fireball before it reaches the top.${isArcade ? more : ""}`;
}
