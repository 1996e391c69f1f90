// Changes to a course's files that its `course.yaml` has to follow, if that lists the lessons.
import { type Course, type Entry, isManifest, isPicture, renamed, withFiles, without, withText } from "./course.ts";
import { relisted } from "./forms/lessons.ts";

function following(course: Course, from: string | undefined, to: string | undefined): Course {
  const [path, { text } = { text: null }] = [...course.files].find(([path]) => isManifest(path)) ?? [];
  const file = from ?? to ?? "";
  if (path === undefined || text === null || isPicture(file) || isManifest(file)) return course;
  const fresh = relisted(text, from, to);
  return fresh === text.replaceAll("\r\n", "\n") ? course : withText(course, path, fresh);
}

export function withListedFiles(course: Course, added: ReadonlyMap<string, Entry>): Course {
  const fresh = [...added.keys()].some(isManifest) ? [] : [...added.keys()].filter((path) => !course.files.has(path));
  return fresh.reduce((grown, path) => following(grown, undefined, path), withFiles(course, added));
}

export function withoutListed(course: Course, path: string): Course {
  return following(without(course, path), path, undefined);
}

export function renamedInList(course: Course, from: string, to: string): Course {
  return following(renamed(course, from, to), from, to);
}
