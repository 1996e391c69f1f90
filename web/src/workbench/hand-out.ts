// The student's page, the SCORM package and the worksheets.

import { element } from "../splash.ts";
import type { Answer } from "./asking.ts";
import { type ClassList, showList, useList } from "./class-list.ts";
import { Engine, type Supplies } from "./engine.ts";
import { LessonPicker, showWorth } from "./lesson-picker.ts";
import type { OpenCourse } from "./open-course.ts";
import { deliver, patiently } from "./page.ts";
import type { Made, Outline } from "./protocol.ts";

function typedIn(id: string): string {
  return element<HTMLInputElement | HTMLSelectElement>(id).value;
}

export class HandOut {
  readonly #opened: OpenCourse;
  readonly #supplies: Supplies;
  readonly #engine: Engine;
  readonly #picker = new LessonPicker("out-lessons", (ids) => {
    this.#picker.choose(ids);
    if (this.#outline) this.show(this.#outline);
  });
  #outline: Outline | undefined;
  #classList: ClassList | undefined;

  constructor(opened: OpenCourse, supplies: Supplies) {
    this.#opened = opened;
    this.#supplies = supplies;
    this.#engine = new Engine(supplies);
  }

  get classList(): ClassList | undefined {
    return this.#classList;
  }

  /** It is chosen apart from Mark's, so that no page gets names that the teacher didn't mean it to have. */
  set classList(list: ClassList | undefined) {
    this.#classList = list;
    showList("out-list", list);
  }

  show(outline: Outline): void {
    this.#outline = outline;
    showList("out-list", this.#classList);
    this.#picker.show(outline.lessons);
    const { title, worth } = outline.lessons.find(({ id }) => this.#picker.ids.includes(id)) ?? outline;
    element("course-title").textContent = title || this.#opened.file;
    showWorth("out-worth", worth);
  }

  async export(isPackage: boolean): Promise<void> {
    const { studentScript: script, studentStyle: style, studentWords: words, student } = this.#supplies.kit;
    const order = { isPackage, lang: typedIn("out-lang"), script, style, words };
    await this.#make((engine) => engine.ask("export", order, student));
  }

  async worksheet(): Promise<void> {
    const order = {
      lang: typedIn("out-lang"),
      student: typedIn("sheet-student"),
      answers: element<HTMLInputElement>("sheet-answers").checked,
    };
    await this.#make((engine) => engine.ask("worksheet", order));
  }

  async #make(job: (engine: Engine) => Promise<Answer<Made>>): Promise<void> {
    const engine = this.#engine.about(this.#opened.course, this.#picker.ids);
    const [, made] = await patiently(engine, Promise.all([useList(engine, this.#classList), job(engine)]));
    deliver(made);
    this.#opened.noteHandedOut();
  }
}
