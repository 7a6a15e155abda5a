/** The page's side of working offline. */
import { effect, signal, type ReadonlySignal } from "@preact/signals";
import { siteVersion } from "../ui/site-file.ts";
import { cacheName } from "./cache-name.ts";

/** Leaves the line to what a screen loads once it shows. */
const QUIET_MS = 1000;

/** Has the site stored once the page is not busy. The result turns true when a newer one is stored. */
export function keepOffline(isBusy: () => boolean): ReadonlySignal<boolean> {
  const isOutdated = signal(false);
  const version = siteVersion();
  // Over plain http there are none.
  const workers = version && navigator.serviceWorker;
  if (!workers) return isOutdated;

  const name = cacheName(new URL(".", location.href).href, version);
  holdWhileOpen(name);
  workers.onmessage = ({ data }) => (isOutdated.value = (data?.newestCache ?? name) !== name);

  // Whoever reads a course page has not asked for the whole site.
  if (top !== window) return isOutdated;
  // With no network, or with storage blocked, this fails and the page works as it is.
  const refresh = (): unknown =>
    workers
      .register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => undefined);
  const stop = effect(() => {
    if (isBusy()) return undefined;
    const timer = setTimeout(() => {
      stop();
      refresh();
      // An installed app may stay open for weeks.
      document.addEventListener("visibilitychange", () => document.hidden || refresh());
      addEventListener("online", refresh);
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
  return isOutdated;
}

/** The lock tells the service worker not to delete this page's version. */
function holdWhileOpen(name: string): void {
  // A page that kept its lock could not be kept alive for Back.
  const left = (): Promise<unknown> => new Promise((end) => addEventListener("pagehide", end));
  const hold = (): unknown =>
    navigator.locks.request(name, { mode: "shared" }, left).catch(() => undefined);
  hold();
  addEventListener("pageshow", ({ persisted }) => persisted && hold());
}
