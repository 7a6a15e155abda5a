/** Takes a hand-in's readings again, from the runs behind its rows. */
import { sampleOf } from "../analysis/estimate.ts";
import { ReadingLog, contactsSoFar, readPresent } from "../analysis/reading-log.ts";
import { FizzboxError } from "../core/error.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import { startBox } from "../games/box/start.ts";
import { readoutsOf } from "./numbers.ts";
import { cellsOf } from "./row.ts";
import { endOf, planReplays, type Replay } from "./replay-plan.ts";
import type { HandIn } from "./hand-in.ts";
import { isAssignment, type Checked } from "./pupil.ts";
import { parseHandIn } from "./read-hand-in.ts";
import { type Cell, type Row } from "./work.ts";

/** A run that has this many contacts more than its rows say is not played on. */
const SPARE_CONTACTS = 100_000;

/** Undefined if the file is no hand-in. Throws if it is a damaged one. */
export function checkHandIn(bytes: Uint8Array): Checked | undefined {
  const handIn = parseHandIn(bytes);
  if (!handIn) return undefined;
  const { paper, work } = handIn;
  // A program can be tried only once the teacher's copy is known.
  if (isAssignment(paper)) return handIn;
  try {
    return { ...handIn, replayed: replayAll({ paper, work }) };
  } catch (error) {
    if (!(error instanceof FizzboxError)) throw error;
    return { ...handIn, refusal: error.message };
  }
}

function replayAll(handIn: HandIn): Row[] {
  const cells = new Map<Row, Cell[]>();
  for (const replay of planReplays(handIn)) takeReadings(replay, cells);
  return handIn.work.rows.map((row) => ({ ...row, cells: cells.get(row) as Cell[] }));
}

function takeReadings(
  { paper: { settings, seed, inputs }, rows }: Replay,
  results: Map<Row, Cell[]>,
): void {
  const world = startBox(settings, seed);
  const mostContacts = rows[rows.length - 1].contacts + SPARE_CONTACTS;
  let played = 0;

  for (const row of rows) {
    // A later row's inputs may have this row's tick, but came after its reading.
    const playInputs = (): void => {
      while (played < row.run.inputs.length && inputs[played].tick <= world.tick) {
        world.apply(inputs[played++], null);
      }
    };
    const step = (): void => {
      world.step(null);
      if (contactsSoFar(world) > mostContacts) throw new FizzboxError("a run has been edited");
      playInputs();
    };

    playInputs();
    while (world.tick < row.tick) step();
    const apparatus = world.apparatus();
    const columns = row.cells.map(({ column }) => column);
    const readouts = readoutsOf(columns, settings);
    const log = new ReadingLog(settings, readouts);
    while (world.tick < endOf(row)) {
      step();
      log.note(world);
    }
    const values = row.seconds
      ? log.readings.map((readings) => sampleOf(readings).mean)
      : readPresent(world, settings, readouts);
    const time = (row.tick + row.seconds * (TICKS_PER_SECOND / 2)) / TICKS_PER_SECOND;
    const estimates = values.map((value) => ({ value }));
    results.set(row, cellsOf(settings, columns, { ...row, time, apparatus, estimates }));
  }
}
