// The student's page, the SCORM package and the worksheets.

import { element } from "../splash.ts";
import { type ClassList, showList, useList } from "./class-list.ts";
import { type Answer, Engine, type Supplies } from "./engine.ts";
import type { OpenCourse } from "./open-course.ts";
import { deliver, patiently, say } from "./page.ts";
import type { Made, Reading } from "./protocol.ts";

function typedIn(id: string): string {
  return element<HTMLInputElement | HTMLSelectElement>(id).value;
}

export class HandOut {
  readonly #opened: OpenCourse;
  readonly #supplies: Supplies;
  readonly #engine: Engine;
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

  show({ title, lessons }: Reading): void {
    showList("out-list", this.#classList);
    const chosen = typedIn("sheet-lesson");
    const options = lessons.map(([id, name]) => new Option(name, id, false, id === chosen));
    element("sheet-lesson").replaceChildren(new Option(say("wholeCourse"), ""), ...options);
    element("sheet-lesson-field").hidden = lessons.length < 2;
    element("course-title").textContent = title || this.#opened.file;
  }

  async export(isPackage: boolean): Promise<void> {
    const { studentScript: script, studentStyle: style, studentWords: words, student } = this.#supplies.kit;
    const order = { isPackage, lang: typedIn("out-lang"), script, style, words };
    await this.#make((engine) => engine.ask("export", order, student));
  }

  async worksheet(): Promise<void> {
    const order = {
      lang: typedIn("out-lang"),
      lesson: typedIn("sheet-lesson"),
      student: typedIn("sheet-student"),
      answers: element<HTMLInputElement>("sheet-answers").checked,
    };
    await this.#make((engine) => engine.ask("worksheet", order));
  }

  async #make(job: (engine: Engine) => Promise<Answer<Made>>): Promise<void> {
    const engine = this.#engine.about(this.#opened.course);
    const [, made] = await patiently(engine, Promise.all([useList(engine, this.#classList), job(engine)]));
    deliver(made);
  }
}
