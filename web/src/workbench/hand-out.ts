// The student's page, the SCORM package and the worksheets.

import { element } from "../splash.ts";
import type { Desk } from "./desk.ts";
import { Engine, type Supplies } from "./engine.ts";
import { deliver, patiently, say } from "./page.ts";
import type { Reading } from "./protocol.ts";

function typedIn(id: string): string {
  return element<HTMLInputElement | HTMLSelectElement>(id).value;
}

export class HandOut {
  readonly #desk: Desk;
  readonly #supplies: Supplies;
  readonly #engine: Engine;

  constructor(desk: Desk, supplies: Supplies) {
    this.#desk = desk;
    this.#supplies = supplies;
    this.#engine = new Engine(supplies);
  }

  show({ title, lessons }: Reading): void {
    const chosen = typedIn("sheet-lesson");
    const options = lessons.map(([id, name]) => new Option(name, id, false, id === chosen));
    element("sheet-lesson").replaceChildren(new Option(say("wholeCourse"), ""), ...options);
    element("sheet-lesson-field").hidden = lessons.length < 2;
    element("course-title").textContent = title || this.#desk.file;
  }

  async export(isPackage: boolean): Promise<void> {
    const { studentScript: script, studentStyle: style, student } = this.#supplies.kit;
    const order = { isPackage, lang: typedIn("out-lang"), script, style };
    deliver(await patiently(this.#engine, this.#engine.about(this.#desk.course).ask("export", order, student)));
  }

  async worksheet(): Promise<void> {
    const order = {
      lang: typedIn("out-lang"),
      lesson: typedIn("sheet-lesson"),
      student: typedIn("sheet-student"),
      answers: element<HTMLInputElement>("sheet-answers").checked,
    };
    deliver(await patiently(this.#engine, this.#engine.about(this.#desk.course).ask("worksheet", order)));
  }
}
