// Hand-ins, graded against the course that is open. They stay in memory; only the points given to them are stored.

import { element } from "../splash.ts";
import type { Course } from "./course.ts";
import type { Desk } from "./desk.ts";
import { type Limit, type Picked, pick, readAll } from "./disk.ts";
import { storedPoints, storePoints } from "./drafts.ts";
import { Engine, Refusal, type Supplies, withEngine } from "./engine.ts";
import { complain, deliver, patch, patiently, say, tell } from "./page.ts";
import type { Bytes, MarkFile, Points } from "./protocol.ts";

const LIMIT: Limit = { files: 20_000, mebibytes: 512 };

type Extra = "classList" | "marked";

export class Mark {
  readonly #desk: Desk;
  readonly #supplies: Supplies;
  readonly #engine: Engine;
  readonly #due = element<HTMLInputElement>("due");
  readonly #handIns = new Map<string, Bytes>();
  readonly #extras = new Map<Extra, readonly [name: string, bytes: Bytes]>();
  #points: Points = {};
  #arePointsKept = true;
  /** The course that the engine has graded by. */
  #graded: Course | undefined;
  #part: "report" | "answers" = "report";
  #question = 0;

  constructor(desk: Desk, supplies: Supplies) {
    this.#desk = desk;
    this.#supplies = supplies;
    this.#engine = new Engine(supplies);
    const answers = element("answers");
    // A date changes with each digit that is typed.
    this.#due.addEventListener("blur", () => this.#takeDue());
    this.#due.addEventListener("keydown", ({ key }) => key === "Enter" && this.#takeDue());
    answers.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#give(target).catch(complain);
      if (target instanceof HTMLSelectElement) this.showQuestion(Number(target.value)).catch(complain);
    });
    answers.addEventListener("keydown", (event) => {
      const { key, target } = event;
      if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
      // Or the same key would press the button that comes after the last answer.
      event.preventDefault();
      const stops = Array.from(answers.querySelectorAll<HTMLElement>("input, #next-question"));
      stops[stops.indexOf(target) + 1]?.focus();
    });
  }

  /** On coming to the view, or to another language. */
  async show(): Promise<void> {
    this.#showInbox();
    if (this.#graded === this.#desk.course) await this.#showResults();
    else await this.#grade();
  }

  async addHandIns({ folder, files }: Picked): Promise<void> {
    if (files.size === 0) return;
    for (const [path, bytes] of await readAll(files, LIMIT)) {
      // Two students' files can have one name, and the same file twice is graded as once.
      const isOther = (known?: Bytes): boolean =>
        !!known && (known.length !== bytes.length || known.some((byte, at) => byte !== bytes[at]));
      let name = path;
      for (let copy = 2; isOther(this.#handIns.get(name)); copy++) name = `${folder ?? ""}(${copy})/${path}`;
      this.#handIns.set(name, bytes);
    }
    await this.#grade();
  }

  /** Dropped files are hand-ins, but for a class list among them. */
  async addDropped({ folder, files }: Picked): Promise<void> {
    const list = folder === null ? [...files].find(([path]) => /\.(csv|tsv|xlsx?)$/i.test(path)) : undefined;
    if (list) await this.#takeExtra("classList", new Map([list]));
    const rest = new Map([...files].filter(([path]) => path !== list?.[0]));
    await (rest.size > 0 ? this.addHandIns({ folder, files: rest }) : this.#grade());
  }

  async pickExtra(extra: Extra): Promise<void> {
    const { files } = await pick("file");
    if (files.size === 0) return;
    await this.#takeExtra(extra, files);
    try {
      await this.#grade(extra === "marked");
    } catch (error) {
      if (extra === "classList" || !(error instanceof Refusal)) throw error;
      // A workbook of another course must not stand in the way of this one.
      this.#extras.delete(extra);
      await this.#grade();
      throw error;
    }
  }

  async clear(): Promise<void> {
    this.#handIns.clear();
    this.#extras.clear();
    this.#due.value = "";
    await this.#grade();
  }

  async showPart(part: string): Promise<void> {
    this.#part = part === "answers" ? part : "report";
    await this.#showResults();
  }

  async showQuestion(question: number): Promise<void> {
    this.#question = question;
    await this.#showResults();
    if (!document.activeElement?.matches("select")) element("answers").querySelector("input")?.focus();
  }

  async download(what: MarkFile): Promise<void> {
    const column = document.querySelector<HTMLInputElement>("#column")?.value ?? "";
    deliver(await this.#engine.ask("download", { what, column }));
  }

  #takeDue(): void {
    if (this.#due.dataset.taken === this.#due.value) return;
    this.#grade().catch(complain);
  }

  /** One that can't be read is refused here, and never kept. */
  async #takeExtra(extra: Extra, files: Picked["files"]): Promise<void> {
    for (const [name, bytes] of await readAll(files, LIMIT)) {
      await withEngine(this.#supplies, (engine) => engine.ask(extra, null, bytes));
      this.#extras.set(extra, [name, bytes]);
    }
  }

  #showInbox(): void {
    const count = this.#handIns.size;
    element("hand-in-count").textContent = count > 0 ? say("handIns", { count }) : "";
    element("class-list-name").textContent = this.#extras.get("classList")?.[0] ?? "";
    element("marked-name").textContent = this.#extras.get("marked")?.[0] ?? "";
    element("results").toggleAttribute("data-empty", this.#graded === undefined);
  }

  /** A workbook that has just been chosen overrules the points typed before it. */
  async #grade(isWorkbookNew = false): Promise<void> {
    const [engine, { course }, due] = [this.#engine, this.#desk, this.#due.value];
    this.#due.dataset.taken = due;
    this.#graded = undefined;
    this.#showInbox();
    engine.abandon();
    if (this.#handIns.size === 0) return;
    const points = { ...(await storedPoints().catch(() => ({}))), ...this.#points };
    engine.about(course);
    for (const [path, bytes] of this.#handIns) engine.put(path, bytes);
    const extras = Array.from(this.#extras, ([extra, [, bytes]]) => engine.ask(extra, null, bytes));
    const grading = engine.ask("grade", { due, points, isWorkbookNew });
    const [{ answer }] = await patiently(engine, Promise.all([grading, ...extras]));
    this.#graded = course;
    element("answers").replaceChildren();
    if (isWorkbookNew) await this.#keep(answer.points);
    await this.#showResults();
    if (isWorkbookNew) tell("", answer.notices);
  }

  async #keep(points: Points): Promise<void> {
    this.#points = { ...this.#points, ...points };
    try {
      await storePoints(points);
    } catch {
      if (this.#arePointsKept) tell("", [say("pointsNotKept")]);
      this.#arePointsKept = false;
    }
  }

  async #give(field: HTMLInputElement): Promise<void> {
    const [key, typed] = [field.id, field.value];
    let trouble = "";
    try {
      await this.#engine.ask("give", { key, typed });
      await this.#keep({ [key]: typed });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      trouble = error.message;
    }
    field.ariaInvalid = String(trouble !== "");
    document.getElementById(`trouble-${key}`)?.replaceChildren(trouble);
    await this.#showResults();
  }

  async #showResults(): Promise<void> {
    if (!this.#graded) return;
    const [part, report] = [this.#part, element<HTMLIFrameElement>("report")];
    const { answer } = await this.#engine.ask("results", { question: part === "report" ? null : this.#question });
    patch(element("summary"), answer.summary);
    [report.hidden, element("answers").hidden] = [part !== "report", part === "report"];
    this.#showInbox();
    // In such a frame, a link to a place would otherwise lead to the workbench's own address.
    if (part === "report") report.srcdoc = answer.body.replaceAll(' href="#', ' href="about:srcdoc#');
    else patch(element("answers"), answer.body);
  }
}
