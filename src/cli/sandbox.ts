import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { wrap, type Endpoint } from "comlink";
import type { Connection } from "../sandbox/client.ts";

/** For the worker's own objects. A program's are in the interpreter, which has its limit. */
const HEAP_MB = 512;

/** Starts a sandbox in a thread of its own. */
export async function connect(): Promise<Connection> {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL("sandbox-worker.js", import.meta.url), {
    workerData: port2,
    transferList: [port2],
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const failure = once(worker, "error").then(([error]) => Promise.reject(error));
  const sandbox = wrap<Connection>(port1 as unknown as Endpoint);
  return {
    reset: (isTrial) => Promise.race([sandbox.reset(isTrial), failure]),
    answer: (name, args) => Promise.race([sandbox.answer(name, args), failure]),
    end: () => void worker.terminate(),
  };
}
