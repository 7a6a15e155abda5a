import { useSignal, type Signal } from "@preact/signals";
import { Download, Link, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Player } from "../playback/player.ts";
import { Button } from "../ui/buttons.tsx";
import { fullScreen, setFullScreen, toggleFullScreen } from "../ui/full-screen.ts";
import { useTitle } from "../ui/hooks.ts";
import { KeyList, useKeys, type KeyBinding } from "../ui/keys.tsx";
import { closeLastOpened } from "../ui/panel.tsx";
import { Description } from "./description.tsx";
import { OpenButton, saveRecording } from "./files.tsx";
import { embedded } from "./history-entry.ts";
import { HomeButton } from "./home-button.tsx";
import { LinkDialog } from "./link-dialog.tsx";
import { goHome } from "./navigation.ts";
import { useOpenScenario } from "./open-scenario.ts";
import { focusField } from "./playfield.tsx";
import { Stage } from "./stage.tsx";
import { Transport } from "./transport.tsx";
import { UndoNotice, useUndoKeys } from "./undo.tsx";

interface Words {
  takeOver: string;
  quit: string;
  help: string;
}

const GAME_WORDS: Words = { takeOver: "Take over", quit: "Quit", help: "How to play" };

const sharedKeys = (player: Player, { takeOver, quit }: Words): KeyBinding[] => [
  { keys: ["p"], does: "Pause", press: () => player.togglePause() },
  { keys: ["+", "="], does: "Faster", repeats: true, press: () => player.faster() },
  { keys: ["-"], does: "Slower", repeats: true, press: () => player.slower() },
  { keys: ["0"], does: "Normal speed", press: () => player.setSpeed(1) },
  {
    keys: [",", "."],
    does: "Step a tick",
    repeats: true,
    press: (key) => player.seekBy(key === "," ? -1 : 1),
  },
  { keys: ["enter"], does: takeOver, press: () => player.takeOver() },
  { keys: ["f"], does: "Full screen", press: toggleFullScreen },
  {
    keys: ["q", "escape"],
    does: quit,
    press: (key) => (key === "escape" ? stepBack() : goHome()),
  },
];

/** Full screen hides the panels, so it is left before any of them is closed. */
export function stepBack(): void {
  if (fullScreen.value) void setFullScreen(false);
  else if (!closeLastOpened()) goHome();
}

interface ShellProps {
  name: string;
  /** In place of those of a game. */
  words?: Words;
  keys: readonly KeyBinding[];
  /** What the mouse or a finger does. */
  hint: string;
  /** What the dialog of links offers first. */
  handOut?: ComponentChildren;
  /** For a game that cannot be left to run behind a dialog or its set-up. */
  pausesWhenCovered?: boolean;
}

interface Props extends ShellProps {
  /** A class by which the game lays the screen out otherwise. */
  layout?: string;
  field: ComponentChildren;
  stats: ComponentChildren;
  actions: ComponentChildren;
  /** The game's own buttons in the top bar. */
  tools?: ComponentChildren;
  /** Takes the place of the scenario's description, and shows in an embed too. */
  lesson?: ComponentChildren;
  panels?: ComponentChildren;
  dialog?: ComponentChildren;
  /** The game's `SetUpPanel`, which shows while it is asked for. */
  setUp: ComponentChildren;
}

/** After a click the keys go back to the game, so that space does not press the button again. */
export function returnFocus({ detail, target }: MouseEvent): void {
  if (
    detail > 0 &&
    (target as Element).closest("button, summary, [type=range], .actions [type=radio]") &&
    !(target as Element).closest("dialog, .lesson-panel")
  ) {
    focusField();
  }
}

/** Runs a game's clock and keys, and gives the parts that every game's screen has, for it to place. */
export function useGameShell(
  props: ShellProps,
): Record<"tools" | "help" | "linkDialog", ComponentChildren> {
  const { name, words = GAME_WORDS, keys, hint, handOut, pausesWhenCovered } = props;
  const opened = useOpenScenario();
  const { player, editing } = opened;
  const bindings = [...keys, ...sharedKeys(player, words)];
  const linkDialogOpen = useSignal(false);

  useLayoutEffect(() => player.runClock(), []);
  useTitle(name);
  useKeys(bindings);
  useUndoKeys();

  function toggle(open: Signal<boolean>): void {
    open.value = !open.value;
    if (open.value && pausesWhenCovered) player.setPaused(true);
  }

  return {
    tools: (
      <>
        <Button
          icon={SlidersHorizontal}
          class="quiet"
          expanded={editing.value}
          onClick={() => toggle(editing)}
        >
          Set-up
        </Button>
        <OpenButton />
        <Button icon={Download} class="quiet" onClick={() => saveRecording(opened)}>
          Save
        </Button>
        <Button icon={Link} class="quiet" onClick={() => toggle(linkDialogOpen)}>
          Copy link
        </Button>
      </>
    ),
    help: (
      <details class="panel" open>
        <summary>{words.help}</summary>
        <p class="muted">{hint}</p>
        <KeyList bindings={bindings} />
      </details>
    ),
    linkDialog: linkDialogOpen.value && (
      <LinkDialog onClose={() => (linkDialogOpen.value = false)}>{handOut}</LinkDialog>
    ),
  };
}

/** The field, with the playback bar below it and a column of read-outs and panels. */
export function GameScreen(props: Props): JSX.Element {
  const {
    name,
    words = GAME_WORDS,
    layout = "",
    field,
    stats,
    actions,
    tools,
    lesson,
    panels,
    dialog,
    setUp,
  } = props;
  const opened = useOpenScenario();
  const { game, editing, isFixed } = opened;
  const isBare = embedded && !lesson;
  const shell = useGameShell(props);

  return (
    <div
      class={`game ${game} ${layout} ${fullScreen.value ? "full" : ""} ${isBare ? "embedded" : ""}`}
      onClickCapture={returnFocus}
    >
      <header class="top-bar">
        <HomeButton label={words.quit} />
        <h1 dir="auto">{name}</h1>
        {!isFixed && (
          <div class="tools">
            {tools}
            {shell.tools}
          </div>
        )}
      </header>
      <main>
        <Stage room={opened.room}>{field}</Stage>
        <Transport />
        <dl class="stats">{stats}</dl>
        <div class="actions">{actions}</div>
        {lesson}
        {!isBare && (
          <div class="panels">
            {!lesson && <Description heading={name} />}
            {editing.value && setUp}
            {panels}
            {!lesson && shell.help}
          </div>
        )}
      </main>
      {dialog}
      {shell.linkDialog}
      <UndoNotice />
    </div>
  );
}
