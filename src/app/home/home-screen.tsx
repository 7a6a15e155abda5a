import { useSignal } from "@preact/signals";
import {
  Blocks,
  BookOpen,
  Bot,
  Cog,
  FlaskConical,
  Gamepad2,
  ListChecks,
  Pause,
  Play,
  type LucideIcon,
} from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../../games/index.ts";
import { pageOf } from "../pages.ts";
import { OpenButton } from "../shell/files.tsx";
import { isOneFile } from "../shell/history-entry.ts";
import { usePart } from "../ui/load-part.ts";
import { Button } from "../ui/buttons.tsx";
import { useListener } from "../ui/hooks.ts";
import { reducedMotion } from "../ui/media.ts";
import { Preview } from "./preview.tsx";

/* eslint-disable no-restricted-syntax -- They wait for the return from a game. */
let scrolledTo = 0;
/** With it at hand, the page is at once as long as it was. */
let Below: ComponentType | undefined;
/* eslint-enable no-restricted-syntax */

export function HomeScreen(): JSX.Element {
  const running = useSignal(!reducedMotion.value);
  const arrived = usePart(() => import("./below.tsx"), !Below);
  Below ??= arrived?.Below;
  useLayoutEffect(() => scrollTo(0, scrolledTo), []);
  useListener(window, "scroll", () => (scrolledTo = scrollY));
  return (
    <div class="home">
      <header>
        <div>
          <h1>
            <svg viewBox="0 0 32 32" aria-hidden="true">
              <circle cx="10" cy="21" r="9" fill="#e02424" />
              <circle cx="23.5" cy="10.5" r="8" fill="#3b6cf0" />
            </svg>
            Fizzbox
          </h1>
          <p class="muted">
            Two circle games where every collision is exact: a physics lab, and a place to learn to
            program.
          </p>
        </div>
        <div class="tools">
          <Button
            icon={running.value ? Pause : Play}
            class="quiet"
            onClick={() => (running.value = !running.value)}
          >
            {running.value ? "Pause previews" : "Play previews"}
          </Button>
          <OpenButton />
        </div>
      </header>
      <main>
        <div class="ways">
          <section class="cards game-cards" aria-label="Play">
            {GAME_NAMES.map((game) => (
              <Card key={game} game={game} running={running.value} />
            ))}
          </section>
          <Teach />
          <Program />
        </div>
        {Below && <Below />}
      </main>
    </div>
  );
}

function Card({ game, running }: { game: GameName; running: boolean }): JSX.Element {
  const { name, summary, address = `#/${game}`, CardLinks } = pageOf(game);
  return (
    <article class="card">
      <Preview game={game} running={running} />
      <div class="card-text">
        <h2>
          <a href={address}>{name}</a>
        </h2>
        <p class="muted">{summary}</p>
        <div class="row">
          <span class="button primary" aria-hidden="true">
            <Play size={17} /> Play
          </span>
          {CardLinks && <CardLinks />}
        </div>
      </div>
    </article>
  );
}

function Teach(): JSX.Element {
  function showExperiments(): void {
    const heading = document.getElementById("experiments");
    heading?.scrollIntoView();
    heading?.focus();
  }

  return (
    <section class="card way">
      <h2>Teach</h2>
      <p class="muted">
        Physics, chemistry and biology that a class measures for itself, hands in, and you mark. No
        accounts.
      </p>
      <ul>
        <li>
          <button type="button" onClick={showExperiments}>
            <FlaskConical /> Choose an experiment
          </button>
        </li>
        <Way icon={ListChecks} href="#/mark">
          Mark a class
        </Way>
        <Guide page="teaching">Teacher's guide</Guide>
      </ul>
    </section>
  );
}

function Program(): JSX.Element {
  return (
    <section class="card way">
      <h2>Program</h2>
      <p class="muted">JavaScript in the page, with examples that check each step.</p>
      <ul>
        <Way icon={Blocks} href="#/code/ball-box">
          Build Ball Box
        </Way>
        <Way icon={Bot} href="#/code/bot">
          Write a bot
        </Way>
        <Way icon={Gamepad2} href="#/code/game">
          Make a game of your own
        </Way>
        <Way icon={Cog} href="#/code/engine">
          Build on the engine
        </Way>
        <Guide page="programming">Programmer's guide</Guide>
      </ul>
    </section>
  );
}

function Way(props: { icon: LucideIcon; href: string; children: string }): JSX.Element {
  return (
    <li>
      <a href={props.href}>
        <props.icon /> {props.children}
      </a>
    </li>
  );
}

/** The one-file page has no manual beside it. */
function Guide({ page, children }: { page: string; children: string }): JSX.Element | null {
  if (isOneFile) return null;
  return (
    <Way icon={BookOpen} href={`manual/${page}.html`}>
      {children}
    </Way>
  );
}
