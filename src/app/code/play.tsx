/** What a play link opens: the game alone, as large as the screen. Like any program, it waits for a press. */
import { useComputed } from "@preact/signals";
import { Code, Play, RotateCcw, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button, IconButton } from "../ui/buttons.tsx";
import { setFullScreen, useFullScreen } from "../ui/full-screen.ts";
import { useTitle } from "../ui/hooks.ts";
import { Executor } from "./executor.ts";
import { playGame } from "./exercises/game/exercise.tsx";
import { FaultNote } from "./fault-note.tsx";
import { Field } from "./field.tsx";
import { MuteButton } from "./mute-button.tsx";
import type { Program } from "./programs/program.ts";

export function PlayScreen(props: { program: Program; onEdit(): unknown }): JSX.Element {
  const { program, onEdit } = props;
  const executor = useMemo(() => new Executor(), []);
  const isBlank = useComputed(() => executor.frame.value && !executor.frame.value.view).value;
  const [hasRun, running] = [executor.ran.value !== undefined, executor.running.value];
  useTitle(program.name);
  useFullScreen(program);
  useLayoutEffect(() => {
    executor.warmUp();
    return () => executor.stop();
  }, []);

  function play(): void {
    setFullScreen(true);
    void executor.run(program, (attempt) => playGame(attempt, program.text));
  }

  return (
    <main class="code playing game-exercise">
      <Field executor={executor} keys="on-run" onEscape={() => executor.stop()} />
      <div class={running ? "play-corner" : hasRun ? "play-card again" : "play-card"}>
        <h1 dir="auto" class={running ? "unseen" : undefined}>
          {program.name}
        </h1>
        <FaultNote executor={executor} />
        {isBlank && <p>This program draws nothing.</p>}
        <div class="row">
          {!running && (
            <>
              <Button icon={hasRun ? RotateCcw : Play} class="primary" onClick={play}>
                {hasRun ? "Play again" : "Play"}
              </Button>
              <Button icon={Code} onClick={onEdit}>
                See the code
              </Button>
            </>
          )}
          <MuteButton executor={executor} />
          {running && (
            <IconButton icon={Square} label="Stop" class="quiet" onClick={() => executor.stop()} />
          )}
        </div>
      </div>
    </main>
  );
}
