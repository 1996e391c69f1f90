// All that the teacher has typed or decided while marking, shared by the browser's tabs.
//
// Each fact is a record of its own, so two tabs never write over each other's. Its key is a scope, a kind and a subject,
// and its value is text. A kind that this release doesn't know is left alone, so a new one needs no new format.
// A student or an answer is only ever named by a digest.

import { inStore, result } from "./database.ts";
import { say, tell } from "./page.ts";
import type { Fact } from "./protocol.ts";

/** The scopes that aren't a round's id. */
export const ANSWERS = "answers";
export const ROUNDS = "rounds";
export const LISTS = "lists";

type Key = [scope: string, kind: string, subject: string];

export class Facts {
  readonly #known = new Map<string, { readonly key: Key; readonly value: string }>();
  /** Those that are known here, and not yet to the database. */
  readonly #unwritten = new Set<string>();
  readonly #tabs = new BroadcastChannel("fewest-workbench");
  #writes = 0;
  #hasWarned = false;

  constructor() {
    addEventListener("beforeunload", (event) => {
      if (this.#unwritten.size > 0) event.preventDefault();
    });
  }

  /** Another tab may have written something. A tab that was asleep has missed its word. */
  watch(listener: () => void): void {
    this.#tabs.onmessage = listener;
    addEventListener("focus", listener);
  }

  get(...key: Key): string | undefined {
    return this.#known.get(JSON.stringify(key))?.value;
  }

  of(scope: string): Fact[] {
    const facts = [...this.#known.values()].filter(({ key }) => key[0] === scope);
    return facts.map(({ key: [, kind, subject], value }) => [kind, subject, value]);
  }

  /** Reads what other tabs have written, and returns the scopes that this changed. */
  async load(): Promise<Set<string>> {
    const [writes, changed] = [this.#writes, new Set<string>()];
    const reading = inStore("facts", (store) => Promise.all([result(store.getAllKeys()), result(store.getAll())]));
    const [keys, values] = await reading.catch(() => [[], []]);
    if (writes !== this.#writes) return this.load();
    for (const [index, key] of (keys as Key[]).entries()) {
      const [name, value] = [JSON.stringify(key), String(values[index])];
      if (this.#unwritten.has(name) || this.#known.get(name)?.value === value) continue;
      this.#known.set(name, { key, value });
      changed.add(key[0]);
    }
    return changed;
  }

  /** They are known at once. An empty value takes a fact back. */
  async set(scope: string, facts: readonly Fact[]): Promise<void> {
    const fresh = facts.filter(([kind, subject, value]) => (this.get(scope, kind, subject) ?? "") !== value);
    if (fresh.length === 0) return;
    for (const [kind, subject, value] of fresh) {
      const key: Key = [scope, kind, subject];
      this.#known.set(JSON.stringify(key), { key, value });
      this.#unwritten.add(JSON.stringify(key));
    }
    const writes = ++this.#writes;
    const waiting = [...this.#unwritten].flatMap((name) => this.#known.get(name) ?? []);
    try {
      await inStore("facts", async (store) => {
        for (const { key, value } of waiting) store.put(value, key);
        store.transaction.commit();
      });
      if (writes === this.#writes) this.#unwritten.clear();
      this.#tabs.postMessage(null);
    } catch {
      if (!this.#hasWarned) tell("", [say("pointsNotKept")]);
      this.#hasWarned = true;
    }
  }
}
