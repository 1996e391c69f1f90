// The lesson or course that is open. A change makes a new one, so whoever holds one can tell that it is out of date.

import type { Engine } from "./engine.ts";
import type { Bytes, Listing } from "./protocol.ts";

export interface Entry {
  /** As they were opened, until the text is edited. */
  readonly bytes: Bytes;
  /** A picture has none. */
  readonly text: string | null;
}

export interface Course {
  /** Its folder's; a lesson on its own has none. */
  readonly name: string;
  /** The file, for a lesson on its own. */
  readonly lesson: string | null;
  readonly files: ReadonlyMap<string, Entry>;
}

export function isPicture(path: string): boolean {
  return /\.(png|jpe?g|gif|webp|svg)$/i.test(path);
}

/** The page's policy allows pictures only as data. */
export function pictureUrl({ files }: Course, path: string): string | undefined {
  const bytes = isPicture(path) ? files.get(path)?.bytes : undefined;
  // A browser knows any other picture by its bytes.
  const type = /\.svg$/i.test(path) ? "image/svg+xml" : "image/png";
  return bytes && `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

export function isManifest(path: string): boolean {
  return /^course\.ya?ml$/i.test(path);
}

export function isSameBytes(one: Bytes, other: Bytes): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}

export function isSameCourse(one: Course, other: Course): boolean {
  const isShared = ([path, { bytes }]: [string, Entry]): boolean => {
    const theirs = other.files.get(path);
    return theirs !== undefined && isSameBytes(bytes, theirs.bytes);
  };
  return nameOf(one) === nameOf(other) && one.files.size === other.files.size && [...one.files].every(isShared);
}

export function textsOf({ files }: Course): string[] {
  return [...files.keys()].filter((path) => !isPicture(path));
}

export function nameOf({ name, lesson }: Pick<Course, "name" | "lesson">): string {
  return lesson ?? `${name}/`;
}

export function withText(course: Course, path: string, text: string): Course {
  return { ...course, files: new Map(course.files).set(path, { text, bytes: new TextEncoder().encode(text) }) };
}

/** A lesson that gets a companion becomes a course. */
export function withFiles(course: Course, added: ReadonlyMap<string, Entry>): Course {
  const grown = { ...course, files: new Map([...course.files, ...added]) };
  return course.lesson !== null && textsOf(grown).length > 1 ? { ...grown, name: "course", lesson: null } : grown;
}

export function without(course: Course, path: string): Course {
  return { ...course, files: new Map([...course.files].filter(([other]) => other !== path)) };
}

export function renamed(course: Course, from: string, to: string): Course {
  const files = new Map(Array.from(course.files, ([path, entry]) => [path === from ? to : path, entry]));
  return { ...course, files, lesson: course.lesson === from ? to : course.lesson };
}

/** Collects the files that an engine has laid on its tray. */
export async function take(engine: Engine, { name, lesson, paths }: Listing): Promise<Course> {
  const taken = paths.map(async (path): Promise<[string, Entry]> => {
    const { answer, bytes } = await engine.ask("take", { path, asText: !isPicture(path) });
    return [path, { text: answer, bytes }];
  });
  return { name, lesson, files: new Map(await Promise.all(taken)) };
}
