import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/buttons.tsx";
import { hasHome } from "./history-entry.ts";
import { goHome } from "./navigation.ts";

/** The way out of a screen, on a page that has a home to go to. */
export function HomeButton({ label = "Home" }: { label?: string }): JSX.Element | null {
  if (!hasHome) return null;
  return (
    <Button icon={ArrowLeft} class="quiet" onClick={goHome}>
      {label}
    </Button>
  );
}
