// The lesson that is being written, and those before it, kept in the browser so that they outlast a reload.

import type { Course, Entry } from "./course.ts";
import { FORMAT, inStore, result } from "./database.ts";

/** In the tab's own storage: the id of its draft. */
const OWN_DRAFT = "fewest-workbench/draft";

export interface Draft {
  readonly course: Course;
  /** The one in the editor. */
  readonly file: string;
  /** Whether a file on disk, or the gallery, has all of it. */
  readonly isSaved: boolean;
  /** It is just as the gallery gave it, and has gone nowhere, so it isn't worth keeping. */
  readonly isSample: boolean;
  /** Empty until the lesson has been read. */
  readonly title: string;
}

export interface StoredDraft {
  readonly format: number;
  readonly id: string;
  /** Changes with every write, so that a tab can tell that another has written. */
  readonly revision: string;
  readonly time: number;
  readonly name: string;
  readonly lesson: string | null;
  readonly files: readonly (readonly [string, Entry])[];
  readonly file: string;
  readonly isSaved: boolean;
  /** Format 1 had neither of these. */
  readonly isSample?: boolean;
  readonly title?: string;
}

export function courseOf({ name, lesson, files }: StoredDraft): Course {
  return { name, lesson, files: new Map(files) };
}

/** Storage may be forbidden, and then only reading it throws. */
export function recall(storage: () => Storage, key: string): string | null {
  try {
    return storage().getItem(key);
  } catch {
    return null;
  }
}

export function remember(storage: () => Storage, key: string, value: string): void {
  try {
    storage().setItem(key, value);
  } catch {
    // Nothing that is remembered this way is work.
  }
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export class Drafts {
  #own = { id: newId(), revision: "" };
  #unwritten: Draft | undefined;
  #writing: Promise<void> | undefined;
  /** Whether the last write worked. */
  works = true;

  get isBehind(): boolean {
    return this.#writing !== undefined;
  }

  /** This tab's draft, or in a new tab the latest. */
  async resume(): Promise<Draft | undefined> {
    const [all, own] = [await this.#all(), recall(() => sessionStorage, OWN_DRAFT)];
    const found = all.find(({ id }) => id === own) ?? all[0];
    return found && this.adopt(found);
  }

  /** The teacher's own lessons, the latest first. */
  async list(): Promise<StoredDraft[]> {
    await this.#writing;
    return (await this.#all()).filter(({ isSample }) => !isSample);
  }

  isOwn({ id }: StoredDraft): boolean {
    return id === this.#own.id;
  }

  adopt(stored: StoredDraft): Draft {
    const { id, revision, file, isSaved, isSample = false, title = "" } = stored;
    this.#own = { id, revision };
    remember(() => sessionStorage, OWN_DRAFT, id);
    return { course: courseOf(stored), file, isSaved, isSample, title };
  }

  /** Waits for what is being written, and says whether the browser has it. */
  async hasAll(): Promise<boolean> {
    await this.#writing;
    return this.works;
  }

  /** The next that is kept is another draft. This one stays, unless it is only a sample. */
  async leave(isSample: boolean): Promise<void> {
    await this.#writing;
    // A sample that stays is never listed.
    if (isSample) await this.remove(this.#own).catch(() => {});
    this.#own = { id: newId(), revision: "" };
  }

  /** Unless another tab has changed it since. */
  remove({ id, revision }: Pick<StoredDraft, "id" | "revision">): Promise<void> {
    return inStore("drafts", async (store) => {
      if ((await result(store.get(id)))?.revision === revision) store.delete(id);
    });
  }

  keep(draft: Draft): Promise<void> {
    this.#unwritten = draft;
    this.#writing ??= this.#writeAll();
    return this.#writing;
  }

  async #writeAll(): Promise<void> {
    while (this.#unwritten) {
      const draft = this.#unwritten;
      this.#unwritten = undefined;
      try {
        this.#own = await inStore("drafts", (store) => this.#write(store, draft));
        remember(() => sessionStorage, OWN_DRAFT, this.#own.id);
        this.works = true;
      } catch {
        this.works = false;
      }
    }
    this.#writing = undefined;
  }

  /** Where another tab has written to the same draft, the two part ways and both are kept. */
  async #write(store: IDBObjectStore, { course, ...rest }: Draft): Promise<{ id: string; revision: string }> {
    const stored: StoredDraft | undefined = await result(store.get(this.#own.id));
    const own = { id: stored && stored.revision !== this.#own.revision ? newId() : this.#own.id, revision: newId() };
    const { name, lesson } = course;
    const draft: StoredDraft = {
      format: FORMAT,
      ...own,
      time: Date.now(),
      name,
      lesson,
      files: [...course.files],
      ...rest,
    };
    store.put(draft);
    return own;
  }

  /** The latest first. */
  async #all(): Promise<StoredDraft[]> {
    try {
      const all = await inStore("drafts", (store) => result<StoredDraft[]>(store.getAll()));
      return all.sort((one, other) => other.time - one.time);
    } catch {
      this.works = false;
      return [];
    }
  }
}
