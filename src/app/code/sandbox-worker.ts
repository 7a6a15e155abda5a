/** Programs run here, where the page can end them whatever they do. */
import { expose } from "comlink";
import { Sandbox } from "../../sandbox/sandbox.ts";

/** This very script, from the browser's cache. */
async function script(): Promise<Blob | undefined> {
  const response = location.protocol.startsWith("http") ? await fetch(location.href) : undefined;
  return response?.ok ? response.blob() : undefined;
}

const api = Object.assign(new Sandbox(), { script });
export type WorkerApi = typeof api;

expose(api);
