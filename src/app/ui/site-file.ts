/** Only the built site has a version. */
export function siteVersion(): string | undefined {
  return document.documentElement.dataset.version;
}

/** The address of a file beside the page. The service worker answers it from this page's version. */
export function siteFile(path: string): string {
  return `${path}?version=${siteVersion()}`;
}
