// What the teacher has open, whether it is saved, and its draft.

import { element } from "../splash.ts";
import { type Course, nameOf, textsOf } from "./course.ts";
import type { Draft, Drafts } from "./drafts.ts";
import { make, say } from "./page.ts";

export class OpenCourse {
  readonly drafts: Drafts;
  #draft: Draft;

  constructor(drafts: Drafts, draft: Draft) {
    this.drafts = drafts;
    this.#draft = draft;
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved && (drafts.isBehind || !drafts.works)) event.preventDefault();
    });
  }

  get course(): Course {
    return this.#draft.course;
  }

  get file(): string {
    return this.#draft.file;
  }

  get isSaved(): boolean {
    return this.#draft.isSaved;
  }

  get isSample(): boolean {
    return this.#draft.isSample;
  }

  change(course: Course, file = this.file): void {
    const shown = course.files.has(file) ? file : firstFile(course);
    this.put({ ...this.#draft, course, file: shown, isSaved: false, isSample: false });
  }

  turnTo(file: string): void {
    this.put({ ...this.#draft, file });
  }

  /** `course` is what was written, which the teacher may have typed past. */
  noteSaved(course: Course): void {
    if (course === this.course) this.put({ ...this.#draft, isSaved: true, isSample: false });
  }

  /** Its id is on the students' work now, so the teacher will need this very lesson to mark by. */
  noteHandedOut(): void {
    if (this.isSample) this.put({ ...this.#draft, isSample: false });
  }

  noteTitle(title: string): void {
    if (title === "" || title === this.#draft.title) return;
    this.#draft = { ...this.#draft, title };
    if (!this.isSample) this.put(this.#draft);
  }

  put(draft: Draft): void {
    this.#draft = draft;
    void this.drafts.keep(draft).then(() => this.show());
    this.show();
  }

  show(): void {
    const name = nameOf(this.course);
    const state = this.isSaved ? "" : say(this.drafts.works ? "unsaved" : "notKept");
    element("document").replaceChildren(make("b", {}, name), make("small", {}, state));
    element("document").toggleAttribute("data-busy", this.drafts.isBehind);
    document.title = `${name} – ${say("title")}`;
  }
}

function firstFile(course: Course): string {
  return textsOf(course)[0] ?? "";
}

/** A course as it comes from a file or from the gallery. */
export function untouched(course: Course, isSample: boolean): Draft {
  return { course, file: firstFile(course), isSaved: true, isSample, title: "" };
}
