import { untracked, useSignalEffect } from "@preact/signals";
import type { ZZFX } from "zzfx";
import type { GameEvent } from "../../core/world.ts";
import type { FireballsEvent } from "../../games/fireballs/state.ts";
import { useListener } from "../ui/hooks.ts";
import { muted } from "../ui/muted.ts";
import type { OpenFireballs } from "./open-fireballs.ts";
import { endangers } from "./overlays.ts";

/** ZzFX's parameters: volume, randomness, pitch, attack, sustain, release, wave, curve, slide, and so on. */
const SOUNDS: Record<string, number[] | undefined> = {
  hit: [0.12, 0.2, 900, 0, 0.01, 0.05, 4, 1, 0, 0, 0, 0, 0, 4],
  kill: [0.7, 0.1, 420, 0.005, 0.03, 0.14, 0, 1.4, 6],
  warning: [0.5, 0, 740, 0.01, 0.06, 0.08, 1, 1, 0, 0, -180, 0.07],
  lost: [0.9, 0, 220, 0.02, 0.25, 0.6, 1, 1.5, -0.6, 0, 0, 0, 0, 0.2],
};

/** Sixty hits a second would be a buzz. */
const LEAST_GAP_MS: Record<string, number | undefined> = { hit: 70, blocked: 110, warning: 700 };

// eslint-disable-next-line no-restricted-syntax -- Sound belongs to the page, not to a scenario.
let synth: typeof ZZFX | undefined;
const lastPlayed: Record<string, number> = {};

export function toggleMute(): void {
  muted.change((isMuted) => !isMuted);
  void resumeAudio();
}

/** Browsers let audio start, or start again, only in answer to a gesture. */
async function resumeAudio(): Promise<void> {
  if (muted.value || navigator.userActivation?.hasBeenActive === false) return;
  try {
    synth ??= (await import("zzfx")).ZZFX;
    if (synth.audioContext.state !== "running") await synth.audioContext.resume();
  } catch {
    // Without audio the game is silent, and otherwise the same.
  }
}

function play(name: string, sound = SOUNDS[name]): void {
  const now = performance.now();
  if (!sound || untracked(() => muted.value) || synth?.audioContext.state !== "running") return;
  if (now - lastPlayed[name] < (LEAST_GAP_MS[name] ?? 30)) return;
  lastPlayed[name] = now;
  synth.play(...sound);
}

export function useSound({ player, isArcade }: OpenFireballs): void {
  useListener(window, "keydown", resumeAudio);
  useListener(window, "pointerdown", resumeAudio);
  // A touch counts as a gesture only when it lifts.
  useListener(window, "pointerup", resumeAudio);
  useSignalEffect(() => {
    const now = player.frame.value;
    for (const event of now?.events ?? []) play(event.type, isArcade ? soundOf(event) : undefined);
    if (now?.played && !now.over && now.readings.fireballs.some(endangers)) play("warning");
  });
}

const ARCADE_SOUNDS: Record<string, number[] | undefined> = {
  hit: [0.1, 0.3, 1400, 0, 0.01, 0.07, 4, 1, -8, 0, 0, 0, 0, 6],
  blocked: [0.25, 0.02, 1760, 0, 0.01, 0.09, 1, 3],
  dry: [0.5, 0, 180, 0.01, 0.12, 0.1, 2, 1, -2, 0, 0, 0, 0.06],
  escape: [1, 0, 110, 0.005, 0.12, 0.5, 4, 2, -1, 0, 0, 0, 0, 0.8, 0, 0.2],
  wave: [0.45, 0, 392, 0.02, 0.22, 0.25, 1, 1, 0, 0, 131, 0.09, 0.09],
  lost: [0.8, 0, 330, 0.05, 0.6, 0.7, 1, 1.2, 0, 0, -55, 0.22, 0.22],
};
const GIANT = [1, 0, 70, 0.02, 0.35, 0.9, 4, 1.5, 0.5, 0, 0, 0, 0, 1.2, 0, 0.3];

/** A pentatonic scale in semitones above the first link, so that any chain is a tune. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const FIRST_LINK_HERTZ = 392;

function soundOf(event: GameEvent): number[] | undefined {
  const { type, kind, chain = 1 } = event as FireballsEvent;
  if (type !== "kill") return ARCADE_SOUNDS[type];
  if (kind === "giant") return GIANT;
  const pitch = FIRST_LINK_HERTZ * 2 ** (SCALE[Math.min(chain, SCALE.length) - 1] / 12);
  return [0.6, 0, pitch, 0.004, 0.04, 0.24, 1, 1.6, 0, 0, 0, 0, 0, 0.1];
}
