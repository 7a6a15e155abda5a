/** All the work that this browser keeps, as one file. */
import * as z from "zod/mini";
import { FizzboxError } from "../../core/error.ts";
import { absorbProgram, allPrograms, readProgram } from "../code/programs/stored.ts";
import { storedCopies, storedPoints, storedWorks } from "../classwork/stored.ts";
import { storedNotebook } from "../lab/notebook/stored.ts";
import { NewerVersion, type Persisted } from "../ui/storage.ts";

const VERSION = 1;

/** Those of any game that keeps best runs. */
const ofGames = import.meta.glob<Persisted<unknown>[]>("../*/best-runs.ts", {
  eager: true,
  import: "STORES",
});

export const STORES = [
  ...([storedNotebook, storedWorks, storedCopies, storedPoints] as Persisted<unknown>[]),
  ...Object.values(ofGames).flat(),
];

export function backUp(): string {
  const stores = STORES.map((store) => [store.key, store.encode(store.value)]);
  const programs = allPrograms();
  return JSON.stringify({ fizzboxBackup: VERSION, ...Object.fromEntries(stores), programs });
}

/** Adds what the browser lacks, once all of the file has been read. False if some of it would not be stored. */
export function restore(text: string): boolean {
  const writes: (() => boolean)[] = [];
  try {
    const file = JSON.parse(text);
    if (z.number().parse(file.fizzboxBackup) > VERSION) throw new NewerVersion();
    // The first backups were made before there were any days to keep.
    for (const store of STORES.filter(({ key }) => key in file || key !== "arcade-days")) {
      const value = store.decode(file[store.key]);
      writes.push(() => store.absorb(value));
    }
    for (const program of file.programs.map(readProgram)) writes.push(() => absorbProgram(program));
  } catch (error) {
    if (error instanceof NewerVersion) throw new FizzboxError("a newer Fizzbox made this backup");
    const isBackup = text.includes('"fizzboxBackup"');
    throw new FizzboxError(isBackup ? "the backup is damaged" : "it is not a Fizzbox backup");
  }
  return writes.map((write) => write()).every(Boolean);
}
