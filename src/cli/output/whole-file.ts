/**
 * Writes a file whole or not at all.
 *
 * A signal handler would have to wait for the tick in hand, which can be long. So while the work
 * runs there is none: the bytes go to a draft that has no name, which the system removes however
 * the process ends. Only the finished draft is copied to a name.
 */
import { randomUUID } from "node:crypto";
import { existsSync, realpathSync, rmSync, statSync, type Stats } from "node:fs";
import { access, constants, open, rename, writeFile, type FileHandle } from "node:fs/promises";
import { dirname, join } from "node:path";
import { FizzboxError } from "../../core/error.ts";
import { about } from "../failure.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export type Write = (data: string | Uint8Array) => Promise<void>;

/** Refuses an output that would replace the scenario that it is made from. */
export function checkNotSameFile(output: string, scenario: string): void {
  if (!existsSync(output) || !existsSync(scenario)) return;
  if (realpathSync(output) !== realpathSync(scenario)) return;
  throw new FizzboxError(`cannot write ${output}: it is the scenario itself; choose another name`);
}

/** A path that cannot be written is refused before `produce` starts. */
export async function writeWholeFile(
  path: string,
  produce: (write: Write) => Promise<void>,
): Promise<void> {
  const subject = `cannot write ${path}`;
  const old = await about(subject, () => checkWritable(path));
  // A pipe or a device must not be replaced, and holds nothing that could be lost.
  const inPlace = old !== undefined && !old.isFile();
  const target = old?.isFile() ? realpathSync(path) : path;

  const file = await about(subject, () =>
    inPlace ? open(path, "w") : withSpareName(target, (spare) => open(spare, "wx+")),
  );
  try {
    await produce((data) => about(subject, () => file.appendFile(data)));
    if (!inPlace) await about(subject, () => publish(file, target, old?.mode));
  } finally {
    await file.close();
  }
}

async function checkWritable(path: string): Promise<Stats | undefined> {
  const status = statSync(path, { throwIfNoEntry: false });
  if (status?.isDirectory() || /[/\\]$/.test(path)) throw new FizzboxError("it is a folder");
  if (status) await access(path, constants.W_OK);
  return status;
}

function publish(draft: FileHandle, target: string, mode?: number): Promise<void> {
  return withSpareName(target, async (spare) => {
    const bytes = draft.createReadStream({ start: 0, highWaterMark: 1024 * 1024 });
    await writeFile(spare, bytes, { flag: "wx", mode, flush: true });
    await rename(spare, target);
  });
}

/** Lends an unused name beside `target`, and removes it afterwards, also on a signal. */
async function withSpareName<Result>(
  target: string,
  use: (spare: string) => Promise<Result>,
): Promise<Result> {
  const spare = join(dirname(target), `.fizzbox-${randomUUID()}`);
  const release = (): void => {
    rmSync(spare, { force: true });
    for (const signal of SIGNALS) process.off(signal, abandon);
  };
  const abandon = (signal: NodeJS.Signals): void => {
    release();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, abandon);
  try {
    return await use(spare);
  } finally {
    release();
  }
}
