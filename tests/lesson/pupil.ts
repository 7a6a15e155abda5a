/** Does a lesson as the page has a pupil do it, with no browser. Numbers are in the set-up's units. */
import { randomUUID } from "node:crypto";
import { sessionOf } from "../app/open-session.ts";
import { concealed, pupilsCopy, revealed, seedOf } from "../../src/lesson/copies.ts";
import { graphOf } from "../../src/lesson/graph.ts";
import { formatHandIn } from "../../src/lesson/hand-in.ts";
import { markClass } from "../../src/lesson/marks.ts";
import {
  columnsOf,
  controlOf,
  readoutsOf,
  stopsOf,
  withNumbers,
} from "../../src/lesson/numbers.ts";
import { checkHandIn } from "../../src/lesson/replay.ts";
import { rowOf } from "../../src/lesson/row.ts";
import { rowsOf } from "../../src/lesson/work.ts";
import { findStep } from "../../src/run/lesson.ts";
import { readScenario } from "../../src/run/scenario.ts";

export class Pupil {
  constructor(lesson, ticket = 1, name = `Pupil ${ticket}`) {
    const copy = pupilsCopy(readScenario(lesson));
    this.paper = { ...revealed(copy, ticket), seed: seedOf(copy, ticket) };
    this.work = { name, ticket, edited: 0, answers: [], rows: [] };
    this.restart();
  }

  restart() {
    this.session = sessionOf(this.paper, Infinity);
    return this;
  }

  play(seconds) {
    const { error } = this.session.advance(Math.round(60 * seconds), 0);
    if (error) throw new Error(error);
    return this;
  }

  act(input) {
    this.session.act(input);
    return this;
  }

  /** Only to where the lesson's slider can stand. */
  slide(path, shown) {
    const control = controlOf(this.paper, path);
    const { min, max, step } = stopsOf(
      this.paper.lesson.sliders.find((each) => each.path === path),
      control,
    );
    const isAtStop = Math.abs(Math.round((shown - min) / step) * step + min - shown) < 1e-6 * step;
    if (shown < min || shown > max || !isAtStop) throw new Error(`${path} cannot be ${shown}`);
    const value = control.unit.take(shown);
    if (control.inputFor) return this.act(control.inputFor(value));
    this.paper = withNumbers(this.paper, [[path, value]]);
    return this.restart();
  }

  /** Adds a row to a table, and returns its numbers by column. `meanwhile` is done during its mean. */
  record(id, meanwhile) {
    const table = findStep(this.paper, "table", id);
    const row = this.take(table, meanwhile);
    this.work.rows.push({ id: randomUUID(), ...row });
    return this.shown(row);
  }

  /** What a read-out shows now. It is named as a column is. */
  read(key) {
    return this.shown(this.take({ id: "", columns: [key] }))[key];
  }

  /** The slope and the intercept under a graph. */
  fit(id) {
    const step = findStep(this.paper, "graph", id);
    const { fit } = graphOf(this.paper, step, rowsOf(this.work, step.table));
    return { slope: fit.slope.value, intercept: fit.intercept.value };
  }

  answer(step, value) {
    this.work.answers.push({ step, text: String(value), edited: 0 });
    return this;
  }

  handIn() {
    return formatHandIn({ paper: concealed(this.paper), work: this.work });
  }

  take(table, meanwhile) {
    const { probe } = this.session;
    probe.startAveraging(readoutsOf(table.columns, this.paper.settings), table.average ?? 0);
    if (meanwhile) meanwhile(this.play(0.5));
    let state;
    while ((state = probe.observe({ readouts: [] }).averaging).type === "running") {
      this.play(1 / 60);
    }
    return rowOf(this.paper, table, state.average, probe.inputsOfReading());
  }

  shown({ cells }) {
    const columns = columnsOf(
      this.paper,
      cells.map(({ column }) => column),
    );
    return Object.fromEntries(
      columns.map(({ key, unit }, at) => [key, unit.show(cells[at].value)]),
    );
  }
}

/** Marks the texts of some hand-ins. */
export function mark(lesson, ...files) {
  const pupils = files.map((text, at) => ({
    ...checkHandIn(new TextEncoder().encode(text)),
    file: `${at}.json`,
  }));
  return markClass(readScenario(lesson), pupils);
}
