/** Tries the programs of the class that is being marked, in the background. */
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { isSameTask } from "../../lesson/marks.ts";
import { isAssignment, type Pupil, type Task } from "../../lesson/pupil.ts";
import { tryClass, type Tried } from "../../lesson/trial.ts";
import { connect } from "../code/connect.ts";

export class Trials {
  private readonly key: ReadonlySignal<{ paper: Task } | undefined>;
  private readonly given: ReadonlySignal<Pupil[]>;
  /** The exercise, as a text that changes only if it does. */
  private readonly basis = computed(() => {
    const paper = this.key.value?.paper;
    return paper && isAssignment(paper) ? JSON.stringify(paper) : undefined;
  });
  private readonly results = signal<{ basis?: string; tried: Map<Pupil, Tried> }>({
    tried: new Map(),
  });
  /** Why no more are tried on this basis. */
  private readonly halt = signal<{ basis?: string; reason: string }>();

  /** Each with how their program did, once that is known. */
  readonly pupils = computed(() =>
    this.given.value.map((pupil) => {
      const tried = this.triedOf(pupil);
      return tried ? { ...pupil, tried } : pupil;
    }),
  );

  private readonly waiting = computed(() => {
    const paper = this.basis.value && this.key.peek()?.paper;
    if (!paper) return [];
    return this.given.value.filter((each) => isSameTask(each.paper, paper) && !this.triedOf(each));
  });
  private readonly reason = computed(() =>
    this.halt.value?.basis === this.basis.value ? this.halt.value?.reason : undefined,
  );

  /** Undefined while none is being tried. */
  readonly progress = computed(() => {
    const done = this.pupils.value.filter(({ tried }) => tried).length;
    const left = this.reason.value ? 0 : this.waiting.value.length;
    return left > 0 ? { done, all: done + left } : undefined;
  });
  readonly refused = computed(() => {
    const reason = this.reason.value;
    return reason ? this.waiting.value.map(({ file }) => ({ file, reason })) : [];
  });

  constructor(key: Trials["key"], pupils: Trials["given"]) {
    this.key = key;
    this.given = pupils;
  }

  /** For an effect. It starts on those that wait, and returns what stops that. */
  work(): (() => void) | undefined {
    const [basis, reason] = [this.basis.value, this.reason.value, this.given.value];
    const [pupils, paper] = [this.waiting.peek(), this.key.peek()?.paper];
    if (reason || pupils.length === 0 || !paper || !isAssignment(paper)) return undefined;
    const trying = new AbortController();
    const host = { connect, cores: navigator.hardwareConcurrency, stop: trying.signal };
    const programs = pupils.map(({ work }) => work.program ?? "");
    tryClass(paper, programs, host, (at, tried) => {
      const before = this.results.peek();
      const kept = new Map(before.basis === basis ? before.tried : []);
      this.results.value = { basis, tried: kept.set(pupils[at], tried) };
    }).catch((error: Error) => {
      if (!trying.signal.aborted) this.halt.value = { basis, reason: error.message };
    });
    return () => trying.abort();
  }

  stop(): void {
    this.halt.value = { basis: this.basis.peek(), reason: "marking stopped before it" };
  }

  resume(): void {
    this.halt.value = undefined;
  }

  private triedOf(pupil: Pupil): Tried | undefined {
    const { basis, tried } = this.results.value;
    return basis === this.basis.value ? tried.get(pupil) : undefined;
  }
}
