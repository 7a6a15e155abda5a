import { signal, useComputed, useSignal } from "@preact/signals";
import { Film, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { playSeed } from "../../../../lesson/trial.ts";
import { ProgramError } from "../../../../sandbox/fault.ts";
import type { FieldFrame, MatchResult, MatchSetUp } from "../../../../sandbox/protocol.ts";
import { SEED } from "../../../../schema/seed.ts";
import { LiveNumber } from "../../../shell/form/live-number.tsx";
import { Button } from "../../../ui/buttons.tsx";
import { Segments } from "../../../ui/choice.tsx";
import { capitalized } from "../../../../core/capitalized.ts";
import { announce, notifyError } from "../../../ui/notices.tsx";
import type { Attempt } from "../../executor.ts";
import { runsAlike, type Source } from "../../programs/program.ts";
import type { Project } from "../../project.ts";
import { Workspace } from "../../workspace.tsx";
import { Reference } from "../reference.tsx";
import { CONTEST_SEEDS, ContestTable, watch } from "./contest.tsx";
import "./bot.css";

const GIVEN = {
  "state.fireballs": "Each is { id, x, y, radius, hits }, oldest first.",
  "state.droplets": "Each is { id, x, y, vx, vy }.",
  "state.cannon": "{ x, y, dx, dy }: its pivot, and where it points.",
  "state.tick, time, kills, width": "The field is 1 high and this wide.",
  settings: "Such as fireballSpeed, dropletSpeed and hitsToKill.",
};
const GIVEN_IN_ARCADE = {
  "state.score, lives, wave, tank": "The tank goes from 0 to 1.",
  "state.steam": "Each cloud is { x, y, radius }, and puts out what it touches.",
  "fireball.kind, vx, vy, hitsToKill": "Fireballs differ, and not all rise straight.",
};
const INPUTS = {
  '{ type: "aim", x, y }': "Points the cannon there.",
  '{ type: "trigger", down: true }': "Fires, until down is false.",
  '{ type: "move", direction: -1 }': "A step to the left; 1 is to the right.",
};

/* eslint-disable no-restricted-syntax -- These wait for the return from watching a game. */
/** The last contest, and the code that played it. It shows only beside that code. */
const contest = signal<{ work: Source; rows: readonly MatchResult[] }>();
const liveSeed = signal(1);
/* eslint-enable no-restricted-syntax */

export function BotExercise({ project }: { project: Project }): JSX.Element {
  const { opened, executor } = project;
  const arcade = useComputed(() => opened.program.value.arcade === true).value;
  const hasGame = useSignal(false);
  const { assignment } = opened.program.peek();
  const rows = useComputed(() => {
    const { work, rows } = contest.value ?? {};
    return work && runsAlike(work, opened.program.value) ? rows : undefined;
  }).value;

  function setUpOf(seed: number): MatchSetUp {
    return { arcade, seed, title: `Played by a bot: ${opened.program.value.name}` };
  }

  async function playLive(attempt: Attempt, text: string): Promise<void> {
    hasGame.value = false;
    await attempt.reset();
    await attempt.ask("startBot", text, setUpOf(liveSeed.value));
    hasGame.value = true;
    await attempt.animate();
  }

  function trySeeds(): void {
    const work = opened.program.value;
    hasGame.value = false;
    void executor.run(work, async (attempt) => {
      const played: MatchResult[] = [];
      contest.value = undefined;
      project.forgetGiven();
      for (let seed = 1; seed <= CONTEST_SEEDS; seed++) {
        const show = (frame: FieldFrame): unknown => (executor.frame.value = frame);
        const game = playSeed(attempt, work.text, setUpOf(seed), show);
        played.push(await game.catch((error) => Promise.reject(atSeed(error, seed))));
        contest.value = { work, rows: [...played] };
      }
      executor.frame.value = undefined;
      announce(`All ${CONTEST_SEEDS} seeds have been played.`);
    });
  }

  /** Names the seed, and has Run play that one next. */
  function atSeed(error: unknown, seed: number): unknown {
    if (!(error instanceof ProgramError)) return error;
    liveSeed.value = seed;
    return new ProgramError(`In the game of seed ${seed}: ${error.message}`, error.fault.line);
  }

  /** The other mode's game leaves the field, where it would pass for this one's. */
  function chooseMode(mode: string): void {
    const change = { arcade: mode === "arcade" };
    if (assignment) opened.changeAssignment(change);
    else opened.change(change);
    executor.stop();
    executor.frame.value = undefined;
    hasGame.value = false;
  }

  async function watchLiveGame(): Promise<void> {
    try {
      await watch((await executor.aside.ask("matchResult")).recording);
    } catch (error) {
      notifyError(error, "The recording did not open");
    }
  }

  return (
    <Workspace project={project} script={playLive} keys="never">
      <div class="bot-controls">
        {!assignment?.handedOut && (
          <Segments
            label="Game"
            names={["original", "arcade"]}
            chosen={arcade ? "arcade" : "original"}
            textOf={capitalized}
            onChoose={chooseMode}
          />
        )}
        <LiveNumber
          setting={SEED}
          value={liveSeed.value}
          onCommit={(seed) => (liveSeed.value = seed)}
        />
        <Button icon={Trophy} onClick={trySeeds}>
          Try {CONTEST_SEEDS} seeds
        </Button>
        {hasGame.value && (
          <Button icon={Film} onClick={watchLiveGame}>
            Open recording
          </Button>
        )}
      </div>
      {rows && <ContestTable rows={rows} />}
      <Reference title="What bot(state, settings) returns" rows={INPUTS} />
      <Reference title="What it is given" rows={{ ...GIVEN, ...(arcade && GIVEN_IN_ARCADE) }}>
        (0, 0) is bottom left, and y points up. Speeds are in heights a second.
      </Reference>
    </Workspace>
  );
}
