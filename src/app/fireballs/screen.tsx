import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useOpenScenario } from "../shell/open-scenario.ts";
import { announce } from "../ui/notices.tsx";
import { DareDialog } from "./after-loss.tsx";
import { ArcadeScreen } from "./arcade/screen.tsx";
import { useControls } from "./controls.ts";
import { endingLines, medalLine } from "./ending-words.ts";
import { OpenFireballs } from "./open-fireballs.ts";
import { OriginalScreen } from "./original-screen.tsx";
import type FireballsProbe from "./probe.ts";
import { useSound } from "./sound.ts";
import "./fireballs.css";

/** What the two modes share. Each has a screen of its own. */
export default function FireballsScreen(): JSX.Element {
  const opened = useOpenScenario<"fireballs", FireballsProbe>();
  const game = useMemo(() => new OpenFireballs(opened), []);
  const { player } = game;
  const dare = game.dare.value;

  useControls(game.controls, player);
  useSignalEffect(() => game.fieldSize.sendShape());
  useLayoutEffect(() => game.scoring.watch(), []);
  useSound(game);
  useSignalEffect(() => {
    const state = player.over.value && player.frame.peek()?.readings;
    if (!state) return announce("");
    const [heading, ...rest] = endingLines(game, state);
    announce(`${heading}. ${[...rest, medalLine(game)].join(" ").trim()}`);
  });

  return (
    <>
      {game.isArcade ? <ArcadeScreen game={game} /> : <OriginalScreen game={game} />}
      {dare && <DareDialog {...dare} onClose={() => (game.dare.value = undefined)} />}
    </>
  );
}
