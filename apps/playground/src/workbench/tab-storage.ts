/** What this tab has stored under a key. Storage may be forbidden, and then holds nothing. */
export function readStored(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a text until the tab is closed. With no text, it only removes the old one. */
export function store(key: string, text?: string): void {
  try {
    // If the new one does not fit, the old one must not pass for it.
    sessionStorage.removeItem(key);
    if (text !== undefined) sessionStorage.setItem(key, text);
  } catch {
    // Storage is full or forbidden, so the work lasts only as long as the page.
  }
}
