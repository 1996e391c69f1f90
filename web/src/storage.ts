// The browser's storage as plain entries. src/faces/page/storage.rs says what is in them.

import type { Entries } from "./protocol.ts";

const PREFIX = "fewest/";

export class BrowserStorage {
  readonly #known = new Map<string, string>();
  /** What couldn't be written is tried again with the next write. */
  readonly #unwritten = new Map<string, string>();

  /** What is new since the last call, or `null` where storage is forbidden. */
  readNew(): Entries | null {
    const fresh: Entries = {};
    try {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
        const value = localStorage.getItem(key);
        if (value === null || value === this.#known.get(key)) continue;
        this.#known.set(key, value);
        fresh[key] = value;
      }
      return fresh;
    } catch {
      return null;
    }
  }

  /** Whether everything so far has been written. */
  write(entries: Entries): boolean {
    for (const [key, value] of Object.entries(entries)) this.#unwritten.set(key, value);
    for (const [key, value] of this.#unwritten) {
      try {
        if (value === "") localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        return false;
      }
      this.#known.set(key, value);
      this.#unwritten.delete(key);
    }
    return true;
  }
}
