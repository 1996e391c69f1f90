// What a form edits: YAML's values, with every number as its text. Rows may be blank while they are being filled in.

export type Value = string | List | Entries;

export interface List {
  readonly items: (Value | undefined)[];
  /** For one that may be written in some other way, as a single item may. */
  readonly spell?: (items: Value[]) => Value;
}

/** Not an object, which would put the marks 5, 4 and 3 in another order. */
export interface Entries {
  readonly entries: Entry[];
  /** It means something even with nothing in it. */
  isKept?: boolean;
}

export interface Entry {
  key: string;
  value: Value | undefined;
  /** Its key is a name that means something even with no value, or else is an error that the teacher should see. */
  isKept?: boolean;
}

/** The key under which YAML copies another map's entries. */
export const MERGE = "<<";

export function isList(value: Value | undefined): value is List {
  return typeof value === "object" && "items" in value;
}

export function isEntries(value: Value | undefined): value is Entries {
  return typeof value === "object" && "entries" in value;
}

export function textOf(value: Value | undefined): string {
  return typeof value === "string" ? value : "";
}

/** A lone value counts as a list of one. */
export function itemsOf(value: Value | undefined): Value[] {
  return (isList(value) ? value.items : [value]).filter((item) => item !== undefined);
}

export function entriesOf(value: Value | undefined): Entry[] {
  return isEntries(value) ? value.entries : [];
}

/** In any letter case, as a lesson is read. */
export function entryIn(value: Value | undefined, key: string): Entry | undefined {
  const own = (name: string): Entry | undefined => entriesOf(value).find((entry) => entry.key.toLowerCase() === name);
  return own(key) ?? itemsOf(own(MERGE)?.value).flatMap((merged) => entryIn(merged, key) ?? [])[0];
}

export function textIn(value: Value | undefined, key: string): string {
  return textOf(entryIn(value, key)?.value);
}

export function isSame(one: Value | undefined, other: Value | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A copy without the blank rows, or anything that had only those. */
export function filledIn(value: Value | undefined): Value | undefined {
  if (isList(value)) {
    const items = value.items.flatMap((item) => filledIn(item) ?? []);
    if (items.length === 0 && (value.items.length > 0 || value.spell)) return undefined;
    return value.spell?.(items) ?? { items };
  }
  if (!isEntries(value)) return value;
  const all = value.entries.map(({ key, value, isKept }) => ({
    key,
    value: filledIn(value) ?? (isKept ? "" : undefined),
  }));
  const entries = all.filter((entry) => entry.key !== "" && entry.value !== undefined);
  return entries.length === 0 && all.length > 0 && !value.isKept ? undefined : { entries };
}

/** A place for a value. Whatever holds it is made when it is first set. */
export class Slot {
  /** Its keys and positions, with `/` before each. */
  readonly path: string;
  readonly get: () => Value | undefined;
  readonly set: (value: Value | undefined) => void;

  constructor(path: string, get: Slot["get"], set: Slot["set"]) {
    this.path = path;
    this.get = get;
    this.set = set;
  }

  static holding(value: Value | undefined): Slot {
    const get = (): Value | undefined => value;
    return new Slot("", get, (fresh) => {
      value = fresh;
    });
  }

  /** A new entry goes after the last of the keys in `earlier`, or else at the end. */
  key(key: string, earlier?: readonly string[]): Slot {
    const set = (value: Value | undefined): void => {
      const found = entryIn(this.get(), key);
      if (found) found.value = value;
      if (found || value === undefined) return;
      const entries = this.entries();
      const before = entries.findLastIndex((entry) => earlier?.includes(entry.key.toLowerCase()) ?? true);
      entries.splice(before + 1, 0, { key, value });
    };
    return new Slot(`${this.path}/${key}`, () => entryIn(this.get(), key)?.value, set);
  }

  /** The value of an entry whose key is the teacher's own. */
  entry(entry: Entry): Slot {
    const set = (value: Value | undefined): void => {
      entry.value = value;
    };
    return new Slot(`${this.path}/${this.entries().indexOf(entry)}`, () => entry.value, set);
  }

  item({ items }: List, index: number): Slot {
    const set = (value: Value | undefined): void => {
      items[index] = value;
    };
    return new Slot(`${this.path}/${index}`, () => items[index], set);
  }

  entries(): Entry[] {
    if (!isEntries(this.get())) this.set({ entries: [] });
    return entriesOf(this.get());
  }

  /** Makes a list of a lone value, which `splits` may part as the lesson's reader does: `6 7 8`, or `a b, c d`. */
  list(splits = false): List {
    const written = this.get();
    if (isList(written)) return written;
    const parts = (text: string): string[] => text.split(/[,;]/.test(text) ? /[,;]/ : /\s+/).map((part) => part.trim());
    const first = splits && typeof written === "string" ? parts(written) : itemsOf(written);
    const before = structuredClone({ written, items: first });
    const spell = (items: Value[]): Value => {
      if (before.written !== undefined && isSame({ items }, { items: before.items })) return before.written;
      return items.length === 1 && typeof items[0] === "string" && !splits ? items[0] : { items };
    };
    const list = { items: first, spell };
    this.set(list);
    return list;
  }
}
