/** Tries programs on a teacher's exercise, in a sandbox: for a pupil's Run, and for marking. */
import { FizzboxError } from "../core/error.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import { SEEDS, STEPS } from "../sandbox/ball-box/steps.ts";
import { SandboxClient, type Asker, type Connection } from "../sandbox/client.ts";
import { ProgramError, type ProgramFault } from "../sandbox/fault.ts";
import { startSlice } from "../sandbox/limits.ts";
import type {
  Example,
  FieldFrame,
  MatchResult,
  MatchSetUp,
  Miss,
  Skipped,
} from "../sandbox/protocol.ts";
import { numberOf, type Assignment } from "./assignment.ts";

export const CONTEST_SECONDS = 120;
/** A program that takes longer than this in one game would hold up the marking of its class. */
const LONGEST_GAME_MS = 60_000;
const TOO_SLOW = `Stopped: one game took more than ${LONGEST_GAME_MS / 1000} seconds.`;
const MOST_SANDBOXES = 4;

/** How a program did. It is plain data. */
export interface Tried {
  /** Why it did not start. */
  fault?: ProgramFault;
  /** For Ball Box, the first miss of each of its nine functions, and then of the whole game. */
  steps: (Miss | null)[];
  examples: Example[];
  tests: Example[];
  games: Game[];
}

interface Game {
  seed: number;
  /** The arcade's score, or how many fireballs were put out. With a fault it is 0. */
  result: number;
  fault?: ProgramFault;
}

/** Refuses an exercise whose own code cannot be read or imports what is not there, which would count against every pupil. */
export async function checkAssignment(asker: Asker, assignment: Assignment): Promise<void> {
  for (const part of ["examples", "tests"] as const) {
    await start(asker, assignment, "");
    const fault = await faultOf(
      asker.ask("startExamples", assignment[part] ?? "", { statements: [], examples: [] }),
    );
    const place = fault?.line ? `line ${fault.line} of the ${part}` : `the ${part}`;
    if (fault) throw new FizzboxError(`${place}: ${fault.message}`);
  }
}

/** Runs the program's top level, quietly. */
async function start(asker: Asker, { exercise, arcade }: Assignment, text: string): Promise<void> {
  await asker.reset(true);
  if (exercise === "bot") {
    await asker.ask("startBot", text, { arcade: !!arcade, seed: 1, title: "" });
  } else await asker.ask(exercise === "ball-box" ? "startBallBox" : "startGame", text);
}

/**
 * Tries the program on the examples or the tests. If one of them or of their statements ends the run,
 * all starts again without it, so the rest still count. Throws if the program does not start.
 */
export async function tryExamples(
  asker: Asker,
  assignment: Assignment,
  part: "examples" | "tests",
  text: string,
): Promise<Example[]> {
  const code = assignment[part] ?? "";
  await asker.reset(true);
  const { examples, statements, repeated } = await asker.ask("outline", code);
  const skipped: Skipped = { statements: [], examples: [] };

  function lose(sites: number[], miss: Miss): void {
    for (const site of sites) {
      const before = examples[site].miss;
      if (before === undefined || (!before && repeated.includes(site))) examples[site].miss = miss;
    }
  }

  /** False if it must all start again. */
  async function pass(): Promise<boolean> {
    for (const [at, { reaches, prepares }] of statements.entries()) {
      const {
        fault,
        examples: now,
        stoppedIn,
      } = await asker.ask("nextStatement").catch((error) => ({
        examples: [] as Example[],
        fault: faultIn(error),
        stoppedIn: undefined,
      }));
      now.forEach(({ miss }, site) => miss !== undefined && (examples[site].miss ||= miss));
      if (!fault) continue;
      if (stoppedIn !== undefined) {
        examples[stoppedIn].miss ||= missOf(fault);
        skipped.examples.push(stoppedIn);
        return false;
      }
      // One that has been skipped can fail only if the program has broken the way to run it.
      const isHopeless = skipped.statements.includes(at);
      lose(isHopeless ? [...examples.keys()] : reaches, missOf(fault));
      lose(prepares, { ...missOf(fault), why: `Before this example: ${fault.message}` });
      skipped.statements.push(at);
      return isHopeless;
    }
    return true;
  }

  if (examples.length === 0) return [];
  do {
    await start(asker, assignment, text);
    await asker.ask("startExamples", code, skipped);
  } while (!(await pass()));
  return examples;
}

/** Plays one game of a contest at full speed. `watch` sees it now and then, and may throw to end it. */
export async function playSeed(
  asker: Asker,
  text: string,
  setUp: MatchSetUp,
  watch: (frame: FieldFrame) => void,
): Promise<MatchResult> {
  await asker.reset(true);
  await asker.ask("startBot", text, setUp);
  let frame;
  do watch((frame = await asker.ask("fastForward", CONTEST_SECONDS * TICKS_PER_SECOND)));
  while (!frame.over);
  return asker.ask("matchResult");
}

/** Never throws for a fault of the program's. */
export async function tryProgram(asker: Asker, key: Assignment, text: string): Promise<Tried> {
  const fault = await faultOf(start(asker, key, text));
  const attempt = <Result>(part: () => Promise<Result>): Promise<Result> =>
    fault ? Promise.reject(new ProgramError(fault.message, fault.line)) : part();

  async function examplesOf(part: "examples" | "tests"): Promise<Example[]> {
    try {
      return await attempt(() => tryExamples(asker, key, part, text));
    } catch (error) {
      const miss = missOf(faultIn(error));
      await asker.reset(true);
      const { examples } = await asker.ask("outline", key[part] ?? "");
      return examples.map((example) => ({ ...example, miss }));
    }
  }

  const steps: Tried["steps"] = [];
  async function nextMiss(): Promise<Miss | null> {
    await start(asker, key, text);
    if (steps.length < STEPS.length) {
      return (await asker.ask("checkStep", steps.length)).find(Boolean) ?? null;
    }
    return steps.some(Boolean) ? { why: "Not all of the functions are right." } : compare(asker);
  }

  while (key.exercise === "ball-box" && steps.length <= STEPS.length) {
    steps.push(await attempt(nextMiss).catch((error) => missOf(faultIn(error))));
  }
  const [examples, tests] = [await examplesOf("examples"), await examplesOf("tests")];
  const games = key.exercise === "bot" ? await playContest(asker, key, text, fault) : [];
  return { fault, steps, examples, tests, games };
}

/** Compares a Ball Box with the library's, on all the seeds. */
async function compare(asker: Asker): Promise<Miss | null> {
  for (const hasTime = startSlice(LONGEST_GAME_MS); hasTime();) {
    const { alike, difference } = await asker.ask("compareSome");
    if (difference) return { ...difference, why: `${difference.call}: ${difference.why}` };
    if (alike === SEEDS) return null;
  }
  return { why: TOO_SLOW };
}

/** A bot with a `lasting` fault plays no further games. */
async function playContest(
  asker: Asker,
  key: Assignment,
  text: string,
  lasting?: ProgramFault,
): Promise<Game[]> {
  const games: Game[] = [];
  for (let seed = key.firstSeed ?? 1; games.length < numberOf(key, "games"); seed++) {
    const hasTime = startSlice(LONGEST_GAME_MS);
    const watch = (): void => {
      if (hasTime()) return;
      lasting = { message: TOO_SLOW };
      throw new ProgramError(lasting.message);
    };
    try {
      if (lasting) throw new ProgramError(lasting.message, lasting.line);
      const setUp = { arcade: !!key.arcade, seed, title: "" };
      const { kills, score = kills } = await playSeed(asker, text, setUp, watch);
      games.push({ seed, result: score });
    } catch (error) {
      games.push({ seed, result: 0, fault: faultIn(error) });
    }
  }
  return games;
}

/** Tries a class's programs, and tells of each as it is done. */
export async function tryClass(
  key: Assignment,
  programs: string[],
  host: { connect(): Promise<Connection>; cores: number; stop: AbortSignal },
  onTried: (at: number, tried: Tried) => void,
): Promise<void> {
  const waiting = [...programs.entries()];
  // With every core busy, a sound program might run out of time.
  const count = Math.min(Math.ceil(host.cores / 2), MOST_SANDBOXES, programs.length);
  async function work(): Promise<void> {
    const client = new SandboxClient(host.connect);
    const asker = client.asker(host.stop);
    try {
      await checkAssignment(asker, key);
      for (let next; (next = waiting.shift());) {
        onTried(next[0], await tryProgram(asker, key, next[1]));
      }
    } finally {
      client.close();
    }
  }
  await Promise.all(Array.from({ length: count }, work));
}

function faultOf(request: Promise<unknown>): Promise<ProgramFault | undefined> {
  return request.then(() => undefined, faultIn);
}

/** Anything else, such as a stop or a worker that did not load, is thrown on. */
function faultIn(error: unknown): ProgramFault {
  if (error instanceof ProgramError) return error.fault;
  throw error;
}

function missOf({ message, line }: ProgramFault): Miss {
  return { why: message, line };
}
