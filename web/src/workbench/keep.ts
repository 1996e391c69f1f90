// Opening and saving. What was open stays in the browser, and where it can't, the teacher is asked to save it.

import { element } from "../splash.ts";
import { type Course, isPicture, isSameCourse, take } from "./course.ts";
import { holdsOther, type Limit, type Picked, pickFolderToWrite, readAll, writeInto } from "./disk.ts";
import { courseOf, type Draft } from "./drafts.ts";
import { type Supplies, withEngine } from "./engine.ts";
import { withListedFiles } from "./manifest.ts";
import { type OpenCourse, untouched } from "./open-course.ts";
import { showOwnLessons } from "./own-lessons.ts";
import { ask, deliver, isSure, listed, patch, say, tell } from "./page.ts";
import type { Choice } from "./protocol.ts";

/** The same as for a zip, in src/faces/workbench/keep.rs. */
const LIMIT: Limit = { files: 2000, mebibytes: 64 };

export function begin(supplies: Supplies, choice: Choice, lang = ""): Promise<Course> {
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  return withEngine(supplies, async (engine) =>
    take(engine, (await engine.ask("begin", { choice, chance, lang })).answer),
  );
}

export class Keep {
  readonly #opened: OpenCourse;
  readonly #supplies: Supplies;
  readonly #onReplaced: () => void;

  constructor(opened: OpenCourse, supplies: Supplies, onReplaced: () => void) {
    this.#opened = opened;
    this.#supplies = supplies;
    this.#onReplaced = onReplaced;
  }

  async showGallery(): Promise<void> {
    const [cards, { lang }] = [element("cards"), document.documentElement];
    const { drafts } = this.#opened;
    await showOwnLessons(drafts, {
      resume: async (stored) => (drafts.isOwn(stored) ? this.#onReplaced() : this.#replace(() => drafts.adopt(stored))),
      begin: (copy) => this.#replace(() => ({ ...untouched(copy, false), isSaved: false })),
    });
    if (cards.lang === lang) return;
    patch(cards, (await withEngine(this.#supplies, (engine) => engine.ask("gallery", null))).answer);
    cards.lang = lang;
  }

  async begin(choice: Choice, lang?: string): Promise<void> {
    const course = await begin(this.#supplies, choice, lang);
    await this.#replace(() => untouched(course, true));
  }

  async open(picked: Picked): Promise<void> {
    const { course, notices } = await this.#read(picked);
    const { drafts } = this.#opened;
    // A file that is opened every week is listed once.
    const known = (await drafts.list()).find((stored) => isSameCourse(courseOf(stored), course));
    await this.#replace(() => (known ? { ...drafts.adopt(known), course, isSaved: true } : untouched(course, false)));
    if (this.#opened.course === course) tell("", notices);
  }

  /** To the course that is open. */
  async add(picked: Picked): Promise<void> {
    const arePictures = [...picked.files.keys()].every(isPicture);
    const prefix = picked.folder === null ? "" : `${picked.folder}/`;
    const pictures = Array.from(arePictures ? await readAll(picked.files, LIMIT) : []);
    const { course, notices } = arePictures ? { course: undefined, notices: [] } : await this.#read(picked);
    const files = course?.files ?? new Map(pictures.map(([path, bytes]) => [prefix + path, { bytes, text: null }]));
    const taken = [...files.keys()].filter((path) => this.#opened.course.files.has(path));
    if (files.size === 0 || (taken.length > 0 && !(await isSure(say("replaceDoubt", { files: listed(taken) })))))
      return;
    this.#opened.change(withListedFiles(this.#opened.course, files));
    tell(say("added", { files: listed([...files.keys()]) }), notices);
  }

  /** Whether it was saved. */
  async save(): Promise<boolean> {
    const { course } = this.#opened;
    const isOneFile = course.lesson !== null && course.files.size === 1;
    const way = isOneFile || !window.showDirectoryPicker ? "zip" : await ask("save");
    if (way === "zip") {
      deliver(await withEngine(this.#supplies, (engine) => engine.about(course).ask("save", null)));
    } else if (way !== "folder" || !(await this.#saveInFolder(course))) {
      return false;
    }
    this.#opened.noteSaved(course);
    return true;
  }

  async #saveInFolder({ files }: Course): Promise<boolean> {
    const folder = await pickFolderToWrite();
    if (!folder) return false;
    const taken: string[] = [];
    for (const [path, { bytes }] of files) {
      if (await holdsOther(folder, path, bytes)) taken.push(path);
    }
    if (taken.length > 0 && !(await isSure(say("replaceDoubt", { files: listed(taken) })))) return false;
    for (const [path, { bytes }] of files) await writeInto(folder, path, bytes);
    tell(say("savedInFolder", { folder: folder.name }));
    return true;
  }

  #read({ folder, files }: Picked): Promise<{ course: Course; notices: string[] }> {
    return withEngine(this.#supplies, async (engine) => {
      const all = [...files];
      // One file that was picked by itself is meant, whatever its name.
      const isLone = folder === null && all.length === 1;
      const wanted = isLone ? [true] : (await engine.ask("wanted", [...files.keys()])).answer;
      for (const [path, bytes] of await readAll(
        all.filter((_, index) => wanted[index]),
        LIMIT,
      ))
        engine.put(path, bytes);
      const course = await take(engine, (await engine.ask("open", { folder })).answer);
      const others = [...files.keys()].filter((path, index) => !wanted[index] && !/(^|\/)\./.test(path));
      return { course, notices: others.length > 0 ? [say("leftOut", { files: listed(others) })] : [] };
    });
  }

  async #replace(next: () => Draft): Promise<void> {
    while (!this.#opened.isSaved && !(await this.#opened.drafts.hasAll())) {
      const answer = await ask("unsaved");
      if (answer === "discard") break;
      if (answer !== "save" || !(await this.save())) return;
    }
    await this.#opened.drafts.leave(this.#opened.isSample);
    this.#opened.put(next());
    this.#onReplaced();
  }
}
