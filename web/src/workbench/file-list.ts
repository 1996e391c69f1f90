// The dialog in which the course's files are added, named and removed.

import { element } from "../splash.ts";
import { type Course, isPicture, textsOf } from "./course.ts";
import type { Supplies } from "./engine.ts";
import { begin } from "./keep.ts";
import { isMarkdown } from "./languages.ts";
import { renamedInList, withListedFiles, withoutListed } from "./manifest.ts";
import type { OpenCourse } from "./open-course.ts";
import { isSure, make, say } from "./page.ts";

/** What every system can have as the name of a file or folder, and a course doesn't pass over. */
function isPlain(name: string): boolean {
  return /^[^.~#\s][^/\\:*?"<>|]{0,99}$/.test(name) && !/[\p{Cc}]|[.\s]$/u.test(name);
}

function canBecome(from: string, to: string): boolean {
  if (isPicture(from)) return isPicture(to) && to.split("/").every(isPlain);
  const folder = from.slice(0, from.lastIndexOf("/") + 1);
  return /\.(ya?ml|md)$/i.test(to) && isPlain(to.startsWith(folder) ? to.slice(folder.length) : to);
}

function has(course: Course, wanted: string, except?: string): boolean {
  return [...course.files.keys()].some((path) => path !== except && path.toLowerCase() === wanted.toLowerCase());
}

export class FileList {
  readonly #opened: OpenCourse;
  readonly #supplies: Supplies;
  readonly #onChange: () => void;
  readonly #name = element<HTMLInputElement>("course-name");

  constructor(opened: OpenCourse, supplies: Supplies, onChange: () => void) {
    this.#opened = opened;
    this.#supplies = supplies;
    this.#onChange = onChange;
    this.#name.addEventListener("change", () => {
      const name = this.#name.value.trim();
      if (isPlain(name)) this.#change({ ...opened.course, name });
      else this.#refuse(say("badName", { file: name }), this.#name, opened.course.name);
    });
    // Enter takes a name, and leaves the dialog open to say what is wrong with it.
    element("ask-files").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      event.target.dispatchEvent(new Event("change"));
    });
  }

  show(): void {
    const { course } = this.#opened;
    this.#name.value = course.name;
    element("course-name-field").hidden = course.lesson !== null;
    element("file-trouble").replaceChildren();
    element("file-list").replaceChildren(...Array.from(course.files.keys(), (path) => this.#row(path)));
  }

  async addLesson(): Promise<void> {
    const extension = isMarkdown(this.#opened.file) ? "md" : "yaml";
    let number = textsOf(this.#opened.course).length + 1;
    while (["md", "yaml"].some((ending) => has(this.#opened.course, `lesson-${number}.${ending}`))) number++;
    const { files, lesson } = await begin(this.#supplies, {
      starter: { kind: "page", extension, stem: `lesson-${number}` },
    });
    this.#change(withListedFiles(this.#opened.course, files), lesson ?? undefined);
    this.show();
  }

  #change(course: Course, file?: string): void {
    element("file-trouble").replaceChildren();
    this.#opened.change(course, file);
    this.#onChange();
  }

  #refuse(reason: string, field: HTMLInputElement, was: string): void {
    element("file-trouble").textContent = reason;
    field.value = was;
  }

  #row(first: string): HTMLElement {
    let path = first;
    const field = make("input", { value: path, ariaLabel: say("fileName"), spellcheck: false });
    field.onchange = () => {
      const [to, { course, file }] = [field.value.trim(), this.#opened];
      if (to === path) return;
      if (!canBecome(path, to)) return this.#refuse(say("badName", { file: to }), field, path);
      if (has(course, to, path)) return this.#refuse(say("nameTaken", { file: to }), field, path);
      this.#change(renamedInList(course, path, to), file === path ? to : file);
      path = to;
    };
    const onclick = async (): Promise<void> => {
      if (!(await isSure(say("removeDoubt", { file: path })))) return;
      this.#change(withoutListed(this.#opened.course, path));
      this.show();
      element("file-list").querySelector("input")?.focus();
    };
    const isLastLesson = !isPicture(path) && textsOf(this.#opened.course).length === 1;
    const remove = make("button", { type: "button", className: "link", hidden: isLastLesson, onclick }, say("remove"));
    return make("li", {}, field, remove);
  }
}
