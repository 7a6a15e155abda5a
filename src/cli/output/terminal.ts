/** Results go to stdout. Messages and progress go to stderr. */
const PROGRESS = { quietMs: 500, everyMs: 100, barLength: 20 };

/** Controls, and the marks that turn the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

let progressShown = false;

/** Someone else's text, made unable to start a line or give the terminal orders. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Writes to stdout, and waits for it to be taken. After a failed write it never resolves. */
export function print(text: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

export function tell(line: string): void {
  clearProgress();
  process.stderr.write(`${printable(line)}\n`);
}

export function complain(message: string): void {
  tell(`error: ${message}`);
}

/** Lines of a name and a value, with the values aligned. */
export function columns(rows: [string, string | number][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}\n`).join("");
}

/** Returns a function to call with the work done so far. It draws only on a terminal, and not at once. */
export function startProgress(label: string, total: number): (done: number) => void {
  if (!process.stderr.isTTY) return () => {};
  const started = performance.now();
  let due = started + PROGRESS.quietMs;
  return (done) => {
    const now = performance.now();
    if (done >= total) return clearProgress();
    if (now < due) return;
    due = now + PROGRESS.everyMs;
    const share = done / total;
    const bar = "#".repeat(share * PROGRESS.barLength).padEnd(PROGRESS.barLength, ".");
    const secondsLeft = Math.ceil(((now - started) / 1000) * (1 / share - 1));
    const line = `${label} [${bar}] ${Math.floor(100 * share)}%, about ${secondsLeft} s left`;
    clearProgress();
    // A line that wrapped could not be cleared.
    process.stderr.write(line.slice(0, (process.stderr.columns || Infinity) - 1));
    progressShown = true;
  };
}

export function clearProgress(): void {
  if (!progressShown) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  progressShown = false;
}
