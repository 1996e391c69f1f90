// The browser's storage as plain entries. src/faces/page/storage.rs says what is in them.

import type { Entries } from "./protocol.ts";

const PREFIX = "fewest/";

export class BrowserStorage {
  /** What stands for the prefix in the browser. */
  readonly #prefix: string;
  readonly #known = new Map<string, string>();
  /** What couldn't be written is tried again with the next write. */
  readonly #unwritten = new Map<string, string>();

  /** A live class has entries of its own, since the next may be served at the same address. */
  constructor(code?: string) {
    this.#prefix = code === undefined ? PREFIX : `fewest-class-${code}/`;
  }

  /** What is new since the last call, or `null` where storage is forbidden. */
  readNew(): Entries | null {
    const fresh: Entries = {};
    try {
      for (const stored of Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix))) {
        const [key, value] = [stored.replace(this.#prefix, PREFIX), localStorage.getItem(stored)];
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
        if (value === "") localStorage.removeItem(key.replace(PREFIX, this.#prefix));
        else localStorage.setItem(key.replace(PREFIX, this.#prefix), value);
      } catch {
        return false;
      }
      this.#known.set(key, value);
      this.#unwritten.delete(key);
    }
    return true;
  }
}
