import { computed, signal } from "@preact/signals";
import type { Example } from "../../sandbox/protocol.ts";
import type { ProgramEditor } from "./editor/editor.ts";
import { Executor } from "./executor.ts";
import type { OpenProgram } from "./programs/open-program.ts";
import { runsAlike, type Program } from "./programs/program.ts";

/** All that belongs to the program on screen. Each exercise's component is given it. */
export class Project {
  readonly opened: OpenProgram;
  /** Puts another program on screen. */
  readonly choose: (program: Program) => unknown;
  readonly executor = new Executor();
  readonly editor = signal<ProgramEditor>();
  /** How the last run did on a teacher's examples, and in the teacher's copy on the tests. */
  readonly given = signal<{ examples?: Example[]; tests?: Example[] }>({});
  readonly dialog = signal<"programs" | "link">();
  /** True while the results on screen are of other code than is in the editor. */
  readonly isStale = computed(() => {
    const ran = this.executor.ran.value;
    return !ran || !runsAlike(ran, this.opened.program.value);
  });

  constructor(opened: OpenProgram, choose: (program: Program) => unknown) {
    this.opened = opened;
    this.choose = choose;
  }

  /** For a new run. The examples stay listed, as still to do. */
  forgetGiven(): void {
    const examples = this.given.value.examples?.map(({ says, line }) => ({ says, line }));
    this.given.value = { examples };
  }
}
