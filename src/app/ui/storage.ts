/** The browser's storage, which may be full or blocked. Neither may stop play. */

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(`fizzbox.${key}`);
  } catch {
    return null;
  }
}

/** False if the browser would not keep it. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(`fizzbox.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
