import { LONGEST_LINE, MOST_LINES_A_SECOND } from "./limits.ts";

/** Of what is printed during one example. */
const LINES_NOTED = 20;

/** What a program has printed since the page last asked. */
export class Output {
  /** For work that calls the program far faster than anyone could read. */
  muted = false;
  private lines: string[] = [];
  private noted?: string[];
  private second = { start: -Infinity, lines: 0 };

  /** False if the line is part of a flood. */
  print(text: string): boolean {
    const line = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
    const { noted } = this;
    if (noted && noted.length <= LINES_NOTED) noted.push(noted.length < LINES_NOTED ? line : "…");
    if (this.muted) return true;
    const now = performance.now();
    if (now - this.second.start > 1000) this.second = { start: now, lines: 0 };
    if (++this.second.lines > MOST_LINES_A_SECOND) return false;
    this.lines.push(line);
    return true;
  }

  take(): string[] {
    return this.lines.splice(0);
  }

  /** Tries an example. If it misses, what it printed stays with it, as the console soon moves on. */
  noting<Miss extends object>(check: () => Miss | null): (Miss & { printed?: string }) | null {
    const outer = this.noted;
    const noted: string[] = (this.noted = []);
    try {
      const miss = check();
      return miss && noted.length > 0 ? { ...miss, printed: noted.join("\n") } : miss;
    } finally {
      this.noted = outer;
    }
  }
}
