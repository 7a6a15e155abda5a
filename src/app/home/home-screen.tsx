import { useSignal } from "@preact/signals";
import { Code, ListChecks, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../../games/index.ts";
import { pageOf } from "../pages.ts";
import { OpenButton } from "../shell/files.tsx";
import { usePart } from "../ui/load-part.ts";
import { Button } from "../ui/buttons.tsx";
import { useListener } from "../ui/hooks.ts";
import { reducedMotion } from "../ui/media.ts";
import { Preview } from "./preview.tsx";

// eslint-disable-next-line no-restricted-syntax -- It waits for the return from a game.
let scrolledTo = 0;

export function HomeScreen(): JSX.Element {
  const running = useSignal(!reducedMotion.value);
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
            Two circle games where every collision is exact. Play, rewind, measure and share.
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
          <a class="button quiet" href="#/code">
            <Code size={17} /> Code
          </a>
          <a class="button quiet" href="#/mark">
            <ListChecks size={17} /> Mark a class
          </a>
          <OpenButton />
        </div>
      </header>
      <main>
        <div class="cards game-cards">
          {GAME_NAMES.map((game) => (
            <Card key={game} game={game} running={running.value} />
          ))}
        </div>
        {GAME_NAMES.map(pageOf).map(
          ({ name, HomeSection }) => HomeSection && <HomeSection key={name} />,
        )}
        <CodeCards />
        <YourWork />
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

const CARDS = [
  {
    exercise: "ball-box",
    title: "Build the box yourself",
    summary: "Write nine small functions, and watch balls appear, move, bounce and vanish.",
    sample: "function collides(a, b) {\n  return false; // so far\n}",
  },
  {
    exercise: "bot",
    title: "Write a bot",
    summary: "Let a function work the water cannon, and try it on twenty seeds.",
    sample: "function bot(state) {\n  return [aimAt(state)];\n}",
  },
  {
    exercise: "game",
    title: "Make a game of your own",
    summary: "A world, a few handlers and some shapes are all that it takes.",
    sample: "bigBang(world, {\n  onTick, onKey, toDraw,\n});",
  },
  {
    exercise: "engine",
    title: "Build on the engine",
    summary: "Leave the collisions to the exact engine, and make a game around them.",
    sample: 'const run = start({\n  game: "box",\n});',
  },
];

/** The ways into the code screen. */
function CodeCards(): JSX.Element {
  return (
    <>
      <h2>Write code</h2>
      <div class="cards code-cards">
        {CARDS.map(({ exercise, title, summary, sample }) => (
          <article key={exercise} class="card">
            <pre aria-hidden="true">{sample}</pre>
            <div class="card-text">
              <h3>
                <a href={`#/code/${exercise}`}>{title}</a>
              </h3>
              <p class="muted">{summary}</p>
            </div>
          </article>
        ))}
      </div>
    </>
  );
}

/** It knows every kind of stored work, which a link to one game need not load. */
function YourWork(): JSX.Element | undefined {
  const Section = usePart(() => import("./your-work.tsx"))?.YourWork;
  return Section && <Section />;
}
