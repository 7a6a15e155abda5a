/** Starts the sandbox's worker. One that has had to be ended is replaced without the network. */
import { wrap, type Remote } from "comlink";
import type { Connection } from "../../sandbox/client.ts";
import type { WorkerApi } from "./sandbox-worker.ts";
import SandboxWorker from "./sandbox-worker.ts?worker";

const MISSING =
  "The part of the page that runs programs did not start. Check the connection and try again. " +
  "If the site has a Content-Security-Policy, it must allow workers.";

// eslint-disable-next-line no-restricted-syntax -- It belongs to the page, not to a program.
let keptScript: Promise<string | undefined> | undefined;

export async function connect(): Promise<Connection> {
  const { worker, sandbox } = await started(new SandboxWorker()).catch(async (error) => {
    const address = await keptScript;
    if (!address) throw error;
    return started(new Worker(address));
  });
  keptScript ??= sandbox.script().then(
    (script) => script && URL.createObjectURL(script),
    () => undefined,
  );
  return {
    reset: (isTrial) => sandbox.reset(isTrial),
    answer: (name, args) => sandbox.answer(name, args),
    end: () => worker.terminate(),
  };
}

function started(worker: Worker): Promise<{ worker: Worker; sandbox: Remote<WorkerApi> }> {
  const sandbox = wrap<WorkerApi>(worker);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error(MISSING));
    sandbox.reset().then(() => resolve({ worker, sandbox }), reject);
  });
}
