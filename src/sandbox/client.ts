/** The near end of the sandbox, in the page or in the command. One worker serves run after run. */
import { ProgramError, STOPPED } from "./fault.ts";
import { WORKER_MS } from "./limits.ts";
import type { Reply, Requests } from "./protocol.ts";

const BLOCKED =
  "Programs cannot run here, because WebAssembly is blocked. The site's Content-Security-Policy " +
  "needs 'wasm-unsafe-eval' in its script-src, or the browser has WebAssembly turned off. " +
  "You can still edit and save.";

/** A worker with a `Sandbox` in it. Its promises reject if the worker fails. */
export interface Connection {
  reset(isTrial: boolean): Promise<boolean>;
  answer(name: keyof Requests, args: unknown[]): Promise<Reply>;
  end(): void;
}

/** A run under way. Once it has been stopped, each of these throws. */
export interface Asker {
  /** Clears the sandbox for a `start…` request. See `Sandbox.reset`. */
  reset(isTrial?: boolean): Promise<void>;
  /** Throws a `ProgramError` for any fault of the program's. */
  ask<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
}

export class SandboxClient {
  private readonly connect: () => Promise<Connection>;
  private connection?: Connection;
  /** Requests go one at a time, so that each has the whole of its time. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(connect: () => Promise<Connection>) {
    this.connect = connect;
  }

  /** `hear` gets each reply, for what was printed and how the examples stand. */
  asker(stop: AbortSignal, hear?: (reply: Reply) => void): Asker {
    return {
      reset: (isTrial = false) => this.inTurn(stop, () => this.reset(isTrial)),
      ask: async (name, ...args) => {
        const reply = await this.inTurn(stop, () => this.answer(name, args));
        stop.throwIfAborted();
        hear?.(reply);
        if ("fault" in reply) throw new ProgramError(reply.fault.message, reply.fault.line);
        return reply.value as never;
      },
    };
  }

  close(): void {
    this.connection?.end();
    this.connection = undefined;
  }

  private async reset(isTrial: boolean): Promise<void> {
    this.connection ??= await this.connect();
    if (!(await this.connection.reset(isTrial))) throw new Error(BLOCKED);
  }

  private answer(name: keyof Requests, args: unknown[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const end = (message: string): void => {
        this.close();
        reject(new ProgramError(message));
      };
      if (!this.connection) return end("The program was ended, and its game with it.");
      const watchdog = setTimeout(end, WORKER_MS, STOPPED.time);
      this.connection
        .answer(name, args)
        .then(resolve, (error: Error) => end(`Stopped: ${error.message}`))
        .finally(() => clearTimeout(watchdog));
    });
  }

  private inTurn<Result>(stop: AbortSignal, task: () => Promise<Result>): Promise<Result> {
    const turn = this.queue.then(() => {
      stop.throwIfAborted();
      return task();
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }
}
