/** A few sounds for games. Each is one note that slides and fades. */
import { FizzboxError, quote } from "../../../../core/error.ts";

/** What `playSound` can play. */
export type Sound = "pop" | "bounce" | "coin" | "jump" | "laser" | "boom" | "win" | "lose";

type Note = [wave: string, fromHertz: number, toHertz: number, seconds: number];

const NOTES: Record<Sound, Note> = {
  pop: ["sine", 420, 1100, 0.09],
  bounce: ["triangle", 260, 180, 0.1],
  coin: ["square", 990, 1480, 0.16],
  jump: ["square", 200, 620, 0.2],
  laser: ["sawtooth", 1500, 180, 0.2],
  boom: ["sawtooth", 110, 25, 0.5],
  win: ["triangle", 390, 1560, 0.7],
  lose: ["triangle", 390, 70, 0.8],
};

export const SOUNDS = Object.keys(NOTES) as Sound[];

const VOLUME = 0.15;
/** Copies of a sound that start together would add up to a loud one. */
const LEAST_GAP_SECONDS = 0.05;

let speaker: AudioContext | undefined;
const lastStarted = new Map<Sound, number>();

/** Plays a sound, if there is a page to play it and the player has pressed something there. */
export function playSound(name: Sound): void {
  const [wave, from, to, seconds] = NOTES[readSound(name)];
  if (typeof AudioContext === "undefined") return;
  void (speaker ??= new AudioContext()).resume();
  const now = speaker.currentTime;
  if (now - (lastStarted.get(name) ?? -Infinity) < LEAST_GAP_SECONDS) return;
  lastStarted.set(name, now);

  const note = new OscillatorNode(speaker, { type: wave as OscillatorType });
  const loudness = new GainNode(speaker);
  note.frequency.setValueAtTime(from, now).exponentialRampToValueAtTime(to, now + seconds);
  loudness.gain.setValueAtTime(VOLUME, now).linearRampToValueAtTime(0, now + seconds);
  note.connect(loudness).connect(speaker.destination);
  note.start();
  note.stop(now + seconds);
}

export function readSound(given: unknown): Sound {
  if (SOUNDS.includes(given as Sound)) return given as Sound;
  throw new FizzboxError(`there is no sound ${quote(given)}; use ${SOUNDS.join(", ")}`, "", {
    code: "choice",
    values: { choices: SOUNDS },
  });
}
