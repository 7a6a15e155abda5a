import { Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../ui/buttons.tsx";
import { muted } from "../ui/muted.ts";
import type { Executor } from "./executor.ts";

/** It appears once the program has made a sound. */
export function MuteButton({ executor }: { executor: Executor }): JSX.Element | null {
  if (!executor.hasSounded.value) return null;
  return (
    <IconButton
      icon={muted.value ? VolumeX : Volume2}
      label={muted.value ? "Turn sound on" : "Turn sound off"}
      class="quiet"
      onClick={() => muted.change((isMuted) => !isMuted)}
    />
  );
}
