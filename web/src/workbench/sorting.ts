// Sorts chosen or dropped files by where they belong. src/faces/workbench/sort.rs knows each by its contents.

import { isPicture } from "./course.ts";
import type { Picked } from "./disk.ts";
import type { Engine } from "./engine.ts";
import type { Purpose, Verdict } from "./protocol.ts";

/** Enough to know a text by. A zip or a workbook is known only from the whole. */
const HEAD_BYTES = 1 << 16;
const LARGEST_ZIP_BYTES = 512 << 20;

type Files = Map<string, File>;

export interface Sorted extends Record<Purpose, Files> {
  /** Why each of the rest is not taken, with its name. */
  readonly refusals: string[];
}

async function judge(engine: Engine, path: string, file: File, expected: Purpose | null): Promise<Verdict> {
  const isWhole = (/\.xls$/i.test(path) || (await file.slice(0, 2).text()) === "PK") && file.size <= LARGEST_ZIP_BYTES;
  const bytes = new Uint8Array(await (isWhole ? file : file.slice(0, HEAD_BYTES)).arrayBuffer());
  return (await engine.ask("sort", { path, expected }, bytes)).answer;
}

async function holdsHandIns(engine: Engine, files: Files): Promise<boolean> {
  for (const [path, file] of files) {
    if (!isPicture(path) && (await judge(engine, path, file, null)).purpose === "handIn") return true;
  }
  return false;
}

/**
 * A folder is never taken apart: students hand in all sorts of files, and one of those must not become the class list.
 * `prefix` begins each of its paths.
 */
async function sortFolder(engine: Engine, files: Files, prefix: string, expected: Purpose | null): Promise<Purpose[]> {
  const hasLesson = [...files.keys()].some((path) => /^[^/]+\.(ya?ml|md)$/i.test(path.slice(prefix.length)));
  if (expected === "lesson" && hasLesson) return ["lesson"];
  if (!(await holdsHandIns(engine, files))) return [expected === "handIn" && !hasLesson ? "handIn" : "lesson"];
  return hasLesson && expected === null ? ["lesson", "handIn"] : ["handIn"];
}

/** `expected` is what the button asked for, if the files came by one. It decides only what their contents don't. */
export async function sort(engine: Engine, { folder, files }: Picked, expected: Purpose | null): Promise<Sorted> {
  const sorted: Sorted = {
    lesson: new Map(),
    handIn: new Map(),
    classList: new Map(),
    marked: new Map(),
    refusals: [],
  };
  const [folders, unknown] = [new Map<string, Files>(), new Map<string, readonly [File, string]>()];
  for (const [path, file] of files) {
    const prefix = folder === null ? path.slice(0, path.indexOf("/") + 1) : "";
    if (folder !== null || prefix !== "") {
      folders.set(prefix, (folders.get(prefix) ?? new Map()).set(path, file));
      continue;
    }
    const { purpose, refusal } = await judge(engine, path, file, expected);
    if (purpose) sorted[purpose].set(path, file);
    else unknown.set(path, [file, refusal]);
  }
  for (const [prefix, inside] of folders) {
    for (const purpose of await sortFolder(engine, inside, prefix, expected)) {
      for (const [path, file] of inside) sorted[purpose].set(path, file);
    }
  }
  // Among hand-ins, a photo or an essay is some student's, and the report lists it as not graded.
  if (sorted.handIn.size === 0) return { ...sorted, refusals: Array.from(unknown.values(), ([, refusal]) => refusal) };
  for (const [path, [file]] of unknown) sorted.handIn.set(path, file);
  if ([...sorted.lesson.keys()].every(isPicture)) {
    for (const [path, file] of sorted.lesson) sorted.handIn.set(path, file);
    sorted.lesson.clear();
  }
  return sorted;
}
