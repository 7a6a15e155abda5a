/**
 * Keeps each version of the site whole, in a cache of its own. A page that is being opened comes from
 * the network if it can, so a reload always brings the newest. One that is open stays on its version.
 */
import { cacheName } from "./cache-name.ts";

/** The build fills these in: the version, and the hash of each of its files by its path. */
declare const VERSION: string;
declare const FILES: Record<string, string>;

/** TypeScript's types for a service worker cannot share a project with those for a page. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<Pick<Worker, "postMessage">[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A network that takes longer to answer counts as none. */
const PATIENCE_MS = 3000;
/** What an open tab asks for, which this version may no longer have. */
const OF_ANY_VERSION = /^assets\/|\?version=\w{12}$/;

const { scope } = self.registration;
const OWN_CACHE = cacheName(scope, VERSION);

self.addEventListener("install", (event) =>
  event.waitUntil(keepFiles().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url, method, mode } = request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "");
  const file = path.replace(/(^|\/)$/, "$1index.html");
  // Whatever else is in the site's folder, `scenario.json` included, is left to the browser.
  if (!Object.hasOwn(FILES, file) && !OF_ANY_VERSION.test(url.slice(scope.length))) return;
  event.respondWith(mode === "navigate" ? newest(request, file) : forOpenPage(request, file));
  // The browser, or another site at this origin, may have emptied the cache.
  if (path === "") event.waitUntil(keepFiles().catch(() => undefined));
});

/** One file at a time, which leaves the line to a game that is loading. It resumes where it failed. */
async function keepFiles(): Promise<void> {
  const cache = await caches.open(OWN_CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const [file, integrity] of Object.entries(FILES)) {
    const { href } = new URL(file, scope);
    if (kept.has(href)) continue;
    // The hash refuses another version's file, as a host gives in the middle of a deploy.
    const response =
      (await unchanging(file)) ?? (await fetch(href, { integrity, cache: "no-cache" }));
    // A page may not be answered by a response that was redirected, but a copy will do.
    await cache.put(href, new Response(response.body, response));
  }
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage({ newestCache: OWN_CACHE });

  // Each open page holds a lock with the name of its version's cache.
  const { held = [] } = await navigator.locks.query();
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheName(scope, "")));
  // The last one stays too, for a page that holds no lock as it starts, or waits behind Back.
  for (const name of ours.filter((name) => name !== OWN_CACHE).slice(0, -1)) {
    if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

async function forOpenPage(request: Request, file: string): Promise<Response> {
  const version = new URL(request.url).searchParams.get("version");
  const kept = await (version ? fromCache(file, cacheName(scope, version)) : unchanging(file));
  return kept ?? newest(request, file);
}

/** An asset has its hash in its name, so any version's copy is the right one. */
async function unchanging(file: string): Promise<Response | undefined> {
  return file.startsWith("assets/") ? fromCache(file) : undefined;
}

async function newest(request: Request, file: string): Promise<Response> {
  const kept = await fromCache(file, OWN_CACHE);
  if (!kept && request.mode !== "navigate") return fetch(request);
  // The browser's own cache may hold a page whose scripts the host has since removed.
  const arriving = fetch(request, { cache: "no-cache" });
  if (!kept) return arriving;
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, kept);
    arriving.then(
      (response) => resolve(response.status < 500 ? response : kept),
      () => resolve(kept),
    );
  });
}

/** Storage that fails must not take down a site that the network could serve. */
function fromCache(file: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(scope + file, { cacheName, ignoreVary: true }).catch(() => undefined);
}
