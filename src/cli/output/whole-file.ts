/**
 * Writes a file whole or not at all.
 *
 * A signal handler would have to wait for the tick in hand, which can be long. So while the work
 * runs there is none: the bytes go to a draft that has no name, which the system removes however
 * the process ends. Only the finished draft is copied to a name.
 */
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { FizzboxError } from "../../core/error.ts";
import { about } from "../failure.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const CHUNK_BYTES = 1024 * 1024;

const append = promisify(fs.appendFile);

export type Write = (data: string | Uint8Array) => Promise<void>;

/** Refuses an output that would replace the scenario that it is made from. */
export function checkNotSameFile(output: string, scenario: string): void {
  if (!fs.existsSync(output) || !fs.existsSync(scenario)) return;
  if (fs.realpathSync(output) !== fs.realpathSync(scenario)) return;
  throw new FizzboxError(`cannot write ${output}: it is the scenario itself; choose another name`);
}

/** A path that cannot be written is refused before `produce` starts. */
export async function writeWholeFile<Result>(
  path: string,
  produce: (write: Write) => Promise<Result>,
): Promise<Result> {
  const subject = `cannot write ${path}`;
  const old = await about(subject, () => checkWritable(path));
  // A pipe or a device must not be replaced, and holds nothing that could be lost.
  const inPlace = old !== undefined && !old.isFile();
  const target = old?.isFile() ? fs.realpathSync(path) : path;

  const file = await about(subject, () => (inPlace ? fs.openSync(path, "w") : openDraft(target)));
  try {
    const result = await produce((data) => about(subject, () => append(file, data)));
    if (!inPlace) await about(subject, () => publish(file, target, old?.mode));
    return result;
  } finally {
    fs.closeSync(file);
  }
}

function checkWritable(path: string): fs.Stats | undefined {
  const status = fs.statSync(path, { throwIfNoEntry: false });
  if (status?.isDirectory() || /[/\\]$/.test(path)) throw new FizzboxError("it is a folder");
  if (status) fs.accessSync(path, fs.constants.W_OK);
  return status;
}

function openDraft(target: string): number {
  const spare = spareNameBeside(target);
  const draft = fs.openSync(spare, "wx+");
  fs.unlinkSync(spare);
  return draft;
}

async function publish(draft: number, target: string, mode?: number): Promise<void> {
  const spare = spareNameBeside(target);
  const tidyUp = (): void => {
    fs.rmSync(spare, { force: true });
    for (const signal of SIGNALS) process.off(signal, abandon);
  };
  const abandon = (signal: NodeJS.Signals): void => {
    tidyUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, abandon);
  try {
    // The file is there before any signal can be handled, so that tidying up cannot miss it.
    fs.writeFileSync(spare, "", { flag: "wx", mode });
    await writeFile(spare, chunksOf(draft), { flag: "r+", flush: true });
    await rename(spare, target);
  } finally {
    tidyUp();
  }
}

/** Not a read stream, which would close the file if the copy failed. */
function* chunksOf(file: number): Generator<Uint8Array> {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  for (let at = 0, size; (size = fs.readSync(file, chunk, 0, CHUNK_BYTES, at)) > 0; at += size) {
    yield chunk.subarray(0, size);
  }
}

function spareNameBeside(target: string): string {
  return join(dirname(target), `.fizzbox-${randomUUID()}`);
}
