/** Caches and locks belong to a whole origin, which may have the site in several folders. */
export function cacheName(folder: string, version: string): string {
  return `fizzbox ${folder} ${version}`;
}
