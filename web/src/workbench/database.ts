// The workbench's IndexedDB, and the migration to each version of it.

import type { StoredDraft } from "./drafts.ts";

const DATABASE = "fewest-workbench";
export const FORMAT = 2;

export function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Append, and never edit. The first makes version 1 of nothing. */
const MIGRATIONS: readonly ((upgrade: IDBTransaction) => unknown)[] = [
  ({ db }) => {
    db.createObjectStore("drafts", { keyPath: "id" });
    db.createObjectStore("points");
  },
  async (upgrade) => {
    const [drafts, points] = [upgrade.objectStore("drafts"), upgrade.objectStore("points")];
    const facts = upgrade.db.createObjectStore("facts");
    const [keys, typed] = await Promise.all([result(points.getAllKeys()), result(points.getAll())]);
    for (const [index, key] of keys.entries()) facts.put(typed[index], ["answers", "points", key]);
    upgrade.db.deleteObjectStore("points");
    for (const draft of await result<StoredDraft[]>(drafts.getAll())) {
      // Version 1 kept a file in any encoding beside the text that it showed. That text is the draft.
      const files = draft.files.map(([path, { text, bytes }]) => {
        const isReadable = text === null || new TextDecoder().decode(bytes) === text;
        return [path, { text, bytes: isReadable ? bytes : new TextEncoder().encode(text) }];
      });
      drafts.put({ ...draft, format: 2, files });
    }
  },
];

async function migrate(upgrade: IDBTransaction, from: number): Promise<void> {
  try {
    for (const migration of MIGRATIONS.slice(from)) await migration(upgrade);
  } catch {
    // All stays as the older version left it, and the page says that it keeps nothing.
    upgrade.abort();
  }
}

let database: Promise<IDBDatabase> | undefined;

/** An older workbench in another tab holds the migration up until it is closed. `onBlocked` hears of that. */
export function openDatabase(onBlocked?: () => void): Promise<IDBDatabase> {
  const open = async (): Promise<IDBDatabase> => {
    const opening = indexedDB.open(DATABASE, FORMAT);
    opening.onblocked = () => onBlocked?.();
    opening.onupgradeneeded = ({ oldVersion }) => opening.transaction && migrate(opening.transaction, oldVersion);
    const opened = await result(opening);
    opened.onversionchange = () => opened.close();
    return opened;
  };
  database ??= open();
  return database;
}

export async function inStore<Value>(
  name: "drafts" | "facts",
  job: (store: IDBObjectStore) => Promise<Value>,
): Promise<Value> {
  const transaction = (await openDatabase()).transaction(name, "readwrite");
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [value] = await Promise.all([job(transaction.objectStore(name)), committed]);
  return value;
}
