/**
 * A document is all that belongs to one opened scenario: its set-up, the edits that wait, the text
 * that is being typed, the view and the recording. Each change of it is a step of one history. It
 * changes at once, and the run on screen follows when it can.
 */
import { batch, computed, signal, type Signal } from "@preact/signals";
import { FizzboxError, type Problem } from "../../core/error.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { resized } from "../../run/changes.ts";
import { draftProblems } from "../../run/draft.ts";
import type { SavedScenario, Stamped, View } from "../../run/format.ts";
import { setUpOf } from "../../run/recording.ts";
import { readScenario } from "../../run/scenario.ts";
import {
  alike,
  blamedField,
  draftOf,
  ignoredAmong,
  liesIn,
  listAround,
  valueAt,
  type Changes,
  type Edit,
} from "./edits.ts";
import { newExperimentId } from "./experiments.ts";
import {
  packHistory,
  unpackHistory,
  withPresent,
  withReplaced,
  withStep,
  type History,
  type StoredHistory,
} from "./history.ts";
import {
  freshSeed,
  withView,
  type Opening,
  type Played,
  type Recording,
  type State,
} from "./state.ts";

/** A run that was only watched, and for less than this, is not missed. */
const WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND;

/** Problems that no other field can mend. */
const OF_ONE_VALUE = ["type", "range", "text"];
const WORDS = ["id", "title", "description", "lesson"] as const;

/** What a document needs of whatever plays it. */
export interface Playback {
  /**
   * Gets a recording ready, at where it was left, and returns what puts it on screen. It throws if
   * the run cannot start. The run on screen is not touched until then.
   */
  prepare(recording: Recording, view: View, stop: AbortSignal): Promise<() => void>;
  /** Of the run on screen, if one has started. */
  played(): Played | undefined;
}

/** What a game's screen adds to the handling of its documents. */
export interface Hooks {
  /** The script as it must be after an edit that did not write one itself. */
  scriptAfter?(before: SavedScenario, after: SavedScenario): Stamped[];
  /** Settings that the screen has a say in. */
  settingsOnScreen?(): object;
  /** A problem in the words of the page, to be told at the field `at`. */
  explain?(problem: Problem, view: View, at: string): string;
}

/** It is plain data, to be stored as JSON. */
export interface StoredDocument {
  opening: Opening;
  history: StoredHistory;
  /** As entries, since JSON would drop the key of what has been closed. */
  glance: [key: string, value: unknown][];
  typing: Record<string, string>;
  privateId?: string;
}

export interface EditOptions {
  /** What to tell of an edit that drops more than could simply be typed again. */
  loss?: string;
  /** The field that it was typed in. */
  field?: string;
  /** What was typed there. If the value is no good in itself, this stays as a typo. */
  text?: string;
}

export class ScenarioDocument {
  readonly hooks = signal<Hooks>({});
  /** What the run on screen started from. It lags the history while another run starts. */
  readonly running: Signal<Recording>;
  /** By its field's path, text that has not been entered yet. */
  readonly typing = signal<Record<string, string>>({});
  /** What there is to tell of the latest step, or of the latest move through the history. */
  readonly news = signal<{ kind: "step" | "move" | "error"; text: string }>();
  readonly isStarting = signal(false);
  /** Declared before `settled`, whose promise sets it. */
  private noteOpen?: (following: Promise<void>) => void;
  /** Settles once the run on screen has followed the latest change, or cannot. */
  settled = new Promise<void>((resolve) => (this.noteOpen = resolve));

  private readonly playback: Playback;
  private readonly opening: Opening;
  private readonly history: Signal<History>;
  /** The part of the view that is no step, such as which tab is open. */
  private readonly glance = signal<View>({});
  /** What the last start ran into, such as a lack of room. */
  private readonly refusals = signal<readonly Problem[]>([]);
  /** An experiment that was made here and has not been handed out, so that a new title only renames it. */
  private privateId?: string;
  private beforeLatest?: History;
  private attempt?: AbortController;
  /** True from when its first run is on screen until it is left. */
  private isOpen = false;

  private readonly state = computed(() => this.history.value.steps[this.history.value.present]);
  private readonly recording = computed(() => this.state.value.recording);
  private readonly edits = computed(() => this.state.value.edits);
  private readonly ownView = computed(() => this.state.value.view);
  private readonly base = computed(() => this.setUpIn(this.recording.value));
  private readonly faults = computed(() =>
    this.edits.value.length > 0 ? draftProblems(this.draft.value, this.base.value) : [],
  );

  readonly scenario = computed(() => this.running.value.scenario);
  readonly view = computed((): View => ({ ...this.ownView.value, ...this.glance.value }));
  /** The set-up as the panel shows it, with the edits that wait. */
  readonly draft = computed(() => draftOf(this.base.value, this.edits.value));
  readonly typos = computed(() => this.state.value.typos);
  readonly keepsSeed = computed(() => this.state.value.keepsSeed);
  readonly canUndo = computed(() => this.history.value.present > 0);
  readonly canRedo = computed(
    () => this.history.value.present < this.history.value.steps.length - 1,
  );

  /** What holds up the edits that wait, each with the field that it is told at. */
  readonly problems = computed(() =>
    [...this.faults.value, ...this.refusals.value].map((problem) => ({
      ...problem,
      at: blamedField(problem, this.edits.value),
    })),
  );

  /** How many changes the panel shows, which the run, a link and a file all lack. */
  readonly lacking = computed(() => {
    const texts = Object.keys({ ...this.typos.value, ...this.typing.value });
    const edits = this.problems.value.length > 0 ? this.edits.value : [];
    const paths = edits.flatMap(({ path, follows }) => (follows ? [] : path));
    return new Set([...texts, ...paths]).size;
  });

  /** Nothing plays until `start`. */
  constructor(source: Opening | StoredDocument, playback: Playback) {
    this.playback = playback;
    if ("history" in source) {
      this.opening = source.opening;
      this.history = signal(unpackHistory(source.history));
      this.glance.value = Object.fromEntries(
        source.glance.map(([key, to]) => [key, to ?? undefined]),
      );
      this.privateId = source.privateId;
      this.typing.value = source.typing;
    } else {
      this.opening = source;
      this.history = signal({ steps: [stateAt(source)], present: 0 });
    }
    this.running = signal(this.recording.value);
  }

  /** Gets the first run ready. What it returns puts that on screen, and takes up the edits that waited. */
  async start(stop: AbortSignal): Promise<() => void> {
    const show = await this.playback.prepare(this.running.peek(), this.view.peek(), stop);
    return () => {
      show();
      this.isOpen = true;
      this.follow();
      this.noteOpen?.(this.settled);
    };
  }

  /** For when the document is left: nothing more starts, and all that waits is kept. */
  stop(): void {
    this.isOpen = false;
    this.attempt?.abort();
    this.isStarting.value = false;
  }

  store(): StoredDocument {
    this.keepPlayed();
    const history = packHistory(this.history.peek());
    return {
      opening: this.opening,
      history,
      glance: Object.entries(this.glance.peek()),
      privateId: this.privateId,
      typing: this.typing.peek(),
    };
  }

  /** True if there is anything that opening the address again would not bring back. */
  get hasWork(): boolean {
    return this.lacking.peek() > 0 || !!this.playback.played()?.touched;
  }

  /** What starts others off alike: the settings, seed, script and view, without what was played. */
  setUp(): SavedScenario {
    return withView(this.setUpIn(this.running.peek()), this.view.peek());
  }

  /** Others may now have this experiment, so one with another title is not the same. */
  noteShared(): void {
    this.privateId = undefined;
  }

  /** The draft's value at a path such as `settings.colors.red.count`. */
  valueAt<Value>(path: string): Value | undefined {
    return valueAt(this.draft.value, path);
  }

  explain(problem: Problem, at: string): string {
    return this.hooks.value.explain?.(problem, this.view.value, at) ?? problem.reason;
  }

  /** A recording as the session gives it, with the words and the view that it has now. */
  asShown(recording: SavedScenario): SavedScenario {
    const words = wordsOf(this.scenario.peek());
    return withView({ ...words, ...recording, ...words }, this.view.peek());
  }

  isWaiting(path: string): boolean {
    return !alike(this.valueAt(path), valueAt(this.base.value, path));
  }

  /** Makes one step of the changes, and restarts the run if all is then well. Those of `view` show at once. */
  edit(changes: Changes, { loss, field, text }: EditOptions = {}): void {
    const state = this.state.peek();
    const view: Record<string, unknown> = { ...state.view };
    const made: Edit[] = [];
    for (const [path, value] of Object.entries(changes)) {
      if (path.startsWith("view.")) view[path.slice("view.".length)] = value;
      else made.push({ path, value });
    }
    if (field && text !== undefined) {
      const reason = this.whyNoValue(field, draftOf(this.draft.peek(), made));
      if (reason) return this.refuse(field, text, reason);
    }
    if (made.length === 1 && typeof made[0].value !== "object" && !loss) made[0].isAsked = true;
    const outdated = made.map(
      ({ path, value }) => (value === undefined && listAround(path)) || path,
    );
    const isOutdated = (path: string): boolean =>
      path === field || outdated.some((each) => liesIn(path, each));
    const next = {
      ...state,
      view: alike(view, state.view) ? state.view : view,
      edits: this.editsWith(made),
      typos: without(state.typos, isOutdated),
    };
    batch(() => {
      this.typing.value = without(this.typing.peek(), isOutdated);
      this.glance.value = without(this.glance.peek(), (key) => `view.${key}` in changes);
      this.take(next, loss);
    });
  }

  /** Changes the view as part of the set-up. */
  show(change: View): void {
    this.edit(Object.fromEntries(Object.entries(change).map(([key, to]) => [`view.${key}`, to])));
  }

  /** Changes where one is looking. That goes into a link too, but Undo leaves it alone. */
  look(change: View): void {
    this.glance.value = { ...this.glance.peek(), ...change };
  }

  /** Notes what a field holds while it is typed in, or with no text that this is given up. */
  type(path: string, text?: string): void {
    const others = without(this.typing.peek(), (each) => each === path);
    this.typing.value = text === undefined ? others : { ...others, [path]: text };
  }

  /** Keeps entered text that is no value in its field, with the reason. */
  refuse(path: string, text: string, reason: string): void {
    const state = this.state.peek();
    batch(() => {
      this.type(path);
      this.take({ ...state, typos: { ...state.typos, [path]: { text, reason } } });
    });
  }

  setKeepsSeed(keepsSeed: boolean): void {
    this.take({ ...this.state.peek(), keepsSeed });
  }

  /** Goes back to what runs. */
  discard(): void {
    batch(() => {
      this.typing.value = {};
      const recording = this.running.peek();
      this.take({ ...this.state.peek(), recording, edits: [], typos: {} }, "Discarded.");
    });
  }

  /** Starts the set-up again. The edits that wait go on waiting. */
  restart(): Promise<void> {
    const state = this.state.peek();
    const { scenario, fragment, byName } = state.recording;
    const seed = state.keepsSeed ? scenario.seed : freshSeed();
    const isSame = scenario.ticks === undefined && (state.keepsSeed || byName);
    const recording = {
      scenario: { ...setUpOf(scenario), seed },
      ...(isSame && { fragment, byName }),
    };
    batch(() => {
      if (this.isWorthKeeping(state.recording)) {
        return this.take({ ...state, recording }, "Restarted.");
      }
      // So a second press does not bury the game before the first.
      void this.replace(recording);
    });
    return this.settled;
  }

  /** Puts another run in the place of one that nobody would miss. That is no step. */
  replace(opening: Opening): Promise<void> {
    batch(() => {
      this.history.value = withReplaced(this.history.peek(), this.recording.peek(), opening);
      this.follow();
    });
    return this.settled;
  }

  /** Puts another scenario in the place of this one, or with none the one that it opened as. */
  startOver(news: string, opening = this.opening): Promise<void> {
    batch(() => {
      this.typing.value = this.glance.value = {};
      this.take(stateAt(opening), news);
    });
    return this.settled;
  }

  /** Like `startOver`, but with no step before it, for a set-up that is not the user's to undo. */
  reopen(scenario: SavedScenario): void {
    batch(() => {
      this.history.value = { steps: [stateAt({ scenario })], present: 0 };
      this.tell(undefined);
      this.follow();
    });
  }

  /** Playback has dropped what came after the present. `whole` is the run as it was before that. */
  noteCut(whole: Played): void {
    const old = this.running.peek();
    if (old !== this.recording.peek()) return;
    const recording = { ...old, played: undefined };
    old.played = whole;
    batch(() => {
      this.running.value = recording;
      this.take({ ...this.state.peek(), recording }, "The rest was cut off.");
    });
  }

  undo(): void {
    if (this.canUndo.peek()) this.moveTo(this.history.peek().present - 1, "Undone.");
  }

  redo(): void {
    if (this.canRedo.peek()) this.moveTo(this.history.peek().present + 1, "Redone.");
  }

  /** Takes back the latest step as if it had never been made. */
  retract(): void {
    batch(() => {
      this.history.value = this.beforeLatest ?? this.history.peek();
      this.tell(undefined);
      this.follow();
    });
  }

  private setUpIn({ scenario }: Recording): SavedScenario {
    const settings = { ...scenario.settings, ...this.hooks.value.settingsOnScreen?.() };
    return { ...setUpOf(scenario), settings, view: undefined } as SavedScenario;
  }

  private whyNoValue(field: string, draft: SavedScenario): string | undefined {
    const problem = draftProblems(draft, this.base.peek()).find(
      (each) => OF_ONE_VALUE.includes(each.code) && liesIn(each.field, field),
    );
    return problem && this.explain(problem, field);
  }

  /** The edits that wait once these have joined them, with what they bring about. */
  private editsWith(made: Edit[]): readonly Edit[] {
    const [base, draft, all] = [this.base.peek(), this.draft.peek(), this.edits.peek()];
    if (alike(draftOf(draft, made), draft)) return all;
    // A value that mends the one before it takes its place, and that one leaves no trace.
    const last = all.findLastIndex(({ follows }) => !follows);
    const mends =
      made.length === 1 && made[0].path === all[last]?.path && !listAround(made[0].path);
    const waiting = mends ? all.slice(0, last) : all;
    const edits = [...waiting, ...made, ...this.consequences(draftOf(base, waiting), made)];
    const after = draftOf(base, edits);
    const isSound = draftProblems(after, base).length === 0;
    return isSound && alike(readScenario(after), readScenario(base)) ? [] : edits;
  }

  private consequences(before: SavedScenario, made: Edit[]): Edit[] {
    const after = draftOf(before, made);
    const edits: Edit[] = [];
    if (after.inputs.length > 0 && !made.some(({ path }) => path === "inputs")) {
      const value = this.hooks.peek().scriptAfter?.(before, after) ?? after.inputs;
      if (!alike(value, after.inputs)) edits.push({ path: "inputs", value, follows: true });
    }
    if (after.id !== before.id) this.privateId = after.id;
    else if (after.title !== before.title && !(before.id && before.id === this.privateId)) {
      edits.push({ path: "id", value: (this.privateId = newExperimentId()), follows: true });
    }
    return edits;
  }

  /** Makes a step, unless nothing has changed. */
  private take(next: State, news?: string): void {
    const { recording, edits, typos, view, keepsSeed } = this.state.peek();
    const isSameRun = next.recording === recording && alike(next.edits, edits);
    if (isSameRun && alike([next.typos, next.view, next.keepsSeed], [typos, view, keepsSeed])) {
      return;
    }
    batch(() => {
      this.beforeLatest = this.history.peek();
      this.history.value = withStep(this.beforeLatest, isSameRun ? { ...next, edits } : next);
      this.tell(isSameRun ? news : undefined);
      if (!isSameRun) this.follow(news);
    });
  }

  private moveTo(present: number, text: string): void {
    batch(() => {
      this.history.value = { ...this.history.peek(), present };
      this.follow();
      this.news.value = { kind: "move", text };
    });
  }

  private tell(text: string | undefined): void {
    this.news.value = text === undefined ? undefined : { kind: "step", text };
  }

  private isWorthKeeping(recording: Recording): boolean {
    const played = recording === this.running.peek() ? this.playback.played() : recording.played;
    const isLong = (played?.progress.ticks ?? 0) >= WORTH_KEEPING_TICKS;
    return isLong || !!played?.touched || recording.scenario.ticks !== undefined;
  }

  private keepPlayed(): void {
    this.running.peek().played = this.playback.played();
  }

  /** Brings the run on screen in line with the present step. `news` is told once it is. */
  private follow(news?: string): void {
    if (!this.isOpen) return;
    this.attempt?.abort();
    const attempt = (this.attempt = new AbortController());
    this.refusals.value = [];
    const hasEdits = this.edits.peek().length > 0 && this.faults.peek().length === 0;
    this.isStarting.value = hasEdits || this.recording.peek() !== this.running.peek();
    // Of an edit that is held up, the problem is the news.
    const isHeldUp = this.edits.peek().length > 0 && this.recording.peek() === this.running.peek();
    const following = async (): Promise<void> => {
      if (hasEdits && (await this.startEdits(attempt.signal, news))) return;
      const isThere = await this.bringBack(attempt.signal);
      if (news && isThere && !isHeldUp) this.tell(news);
    };
    this.settled = following().then(() => {
      if (attempt !== this.attempt) return this.settled;
      this.isStarting.value = false;
    });
  }

  /** False if they are refused. */
  private async startEdits(stop: AbortSignal, news?: string): Promise<boolean> {
    const [old, base, draft] = [this.recording.peek(), this.base.peek(), this.draft.peek()];
    const ignored = ignoredAmong(this.edits.peek(), base, draft);
    this.refusals.value = ignored
      .filter(({ yet }) => !yet)
      .map(({ field, reason }) => ({
        code: "ignored",
        field,
        reason: `would do nothing: ${reason}`,
      }));
    if (this.refusals.peek().length > 0) return false;

    // Words are no part of a run, so it goes on.
    const goesOn =
      old === this.running.peek() &&
      this.edits.peek().every(({ path }) => WORDS.some((word) => liesIn(path, word)));
    const recording = {
      scenario: goesOn ? { ...old.scenario, ...wordsOf(draft) } : readScenario(draft),
    };
    const viewIn = (view: View): View => resized({ ...base, view }, draft.settings).view ?? view;
    try {
      const show = goesOn
        ? undefined
        : await this.playback.prepare(recording, viewIn(this.view.peek()), stop);
      if (stop.aborted) return true;
      const state = this.state.peek();
      const keepsSeed = state.keepsSeed || !!old.byName || draft.seed !== base.seed;
      // A set-up is built step by step, so a value that the next step may put to use is kept.
      const text =
        news ??
        (ignored[0] && `Kept, but it does nothing yet: ${ignored[0].reason}.`) ??
        (!goesOn && this.isWorthKeeping(old) ? "Restarted with the change." : undefined);
      batch(() => {
        const next = { ...state, recording, edits: [], view: viewIn(state.view), keepsSeed };
        this.history.value = withPresent(this.history.peek(), next);
        this.put(recording, show);
        if (text) this.tell(text);
      });
      return true;
    } catch (error) {
      if (!stop.aborted) this.refusals.value = problemsIn(error as Error);
      return stop.aborted;
    }
  }

  /** True once the present step's recording is on screen. */
  private async bringBack(stop: AbortSignal): Promise<boolean> {
    const recording = this.recording.peek();
    if (recording === this.running.peek()) return !stop.aborted;
    try {
      const show = await this.playback.prepare(recording, this.view.peek(), stop);
      if (!stop.aborted) batch(() => this.put(recording, show));
      return !stop.aborted;
    } catch (error) {
      if (!stop.aborted) this.news.value = { kind: "error", text: (error as Error).message };
      return false;
    }
  }

  private put(recording: Recording, show?: () => void): void {
    this.keepPlayed();
    this.running.value = recording;
    show?.();
  }
}

function stateAt(opening: Opening): State {
  const view = opening.scenario.view ?? {};
  return { recording: { ...opening }, edits: [], typos: {}, view, keepsSeed: !opening.byName };
}

function wordsOf({
  id,
  title,
  description,
  lesson,
}: SavedScenario): Pick<SavedScenario, (typeof WORDS)[number]> {
  return { id, title, description, lesson };
}

function without<Value>(
  record: Record<string, Value>,
  goes: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !goes(key)));
}

function problemsIn(error: Error): readonly Problem[] {
  return error instanceof FizzboxError
    ? error.problems
    : [{ code: "invalid", field: "", reason: error.message }];
}
