// The forms, the editor, its findings and the preview. One engine reads each change, and never searches, so the preview
// never waits. Another checks it, and is abandoned if the text changes under a long search.

import { element } from "../splash.ts";
import { Abandoned } from "./asking.ts";
import { type Course, textsOf, withText } from "./course.ts";
import { Editor } from "./editor.ts";
import { Engine, type Supplies } from "./engine.ts";
import { Forms } from "./forms/forms.ts";
import { showWorth } from "./lesson-picker.ts";
import type { OpenCourse } from "./open-course.ts";
import { make, problemWords, say } from "./page.ts";
import { Preview } from "./preview.ts";
import type { Findings, Problem, Reading } from "./protocol.ts";

/** A check that ends sooner than this is waited for: its engine remembers every puzzle that it has solved. */
const BRIEF_MS = 300;

export class Write {
  readonly preview: Preview;
  readonly forms: Forms;
  readonly #opened: OpenCourse;
  readonly #editor: Editor;
  readonly #reader: Engine;
  readonly #checker: Engine;
  readonly #onReading: (reading: Reading) => void;
  /** Counts changes, so that an answer about an older text is known. */
  #version = 0;
  #isReading = false;
  #check: { readonly version: number; readonly began: number } | undefined;
  #hasFindings = false;

  constructor(opened: OpenCourse, supplies: Supplies, reader: Engine, onReading: (reading: Reading) => void) {
    this.#opened = opened;
    this.#reader = reader;
    this.#checker = new Engine(supplies);
    this.#onReading = onReading;
    this.preview = new Preview(supplies);
    this.#editor = new Editor(element("editor"), {
      onEdit: (path, text) => {
        opened.change(withText(opened.course, path, text));
        this.#refresh();
      },
      onTouch: (isChanged) => this.forms.follow(isChanged),
    });
    this.forms = new Forms(this.#editor, opened, (step, isChanged) => {
      if (step < 0) return;
      if (isChanged || this.#isReading) this.preview.follow(opened.file, step);
      else this.preview.turnTo(opened.file, step);
    });
    const files = element<HTMLSelectElement>("file");
    files.addEventListener("change", () => this.#turnTo(files.value));
  }

  /** After anything but typing: another file, course or language. */
  show(): void {
    const { course, file } = this.#opened;
    const options = textsOf(course).map((path) => new Option(path, path, false, path === file));
    element("file").replaceChildren(...options);
    if (file !== this.#editor.path) this.preview.follow(file);
    this.#editor.show(file, course.files.get(file)?.text ?? "");
    this.forms.show();
    this.#refresh();
  }

  /** For another course. */
  forget(): void {
    this.#editor.forget();
    this.preview.forget();
    for (const id of ["problems", "worth"]) element(id).replaceChildren();
  }

  focus(): void {
    this.#editor.focus();
  }

  #turnTo(file: string): void {
    this.#opened.turnTo(file);
    this.show();
  }

  #refresh(): void {
    this.#version++;
    this.#hasFindings = false;
    element("source").toggleAttribute("data-busy", true);
    if (!this.#isReading) void this.#read();
    const check = this.#check;
    if (!check) return;
    const abandon = (): void => {
      if (this.#check === check) this.#checker.abandon();
    };
    setTimeout(abandon, check.began + BRIEF_MS - performance.now());
  }

  async #read(): Promise<void> {
    const version = this.#version;
    this.#isReading = true;
    try {
      const { answer } = await this.#reader.about(this.#opened.course).ask("read", null);
      if (version === this.#version) this.#takeReading(answer);
    } catch {
      this.#fail();
    }
    this.#isReading = false;
    if (version !== this.#version) void this.#read();
  }

  #takeReading(reading: Reading): void {
    const version = this.#version;
    this.preview.update(reading);
    this.#onReading(reading);
    const { title, lessons, worth } = reading.outline;
    const own = lessons.find(({ file }) => file === this.#opened.file);
    if (lessons.length > 0) showWorth("worth", own?.worth ?? worth);
    this.#opened.noteTitle(title);
    if (!this.#check) void this.#runCheck(this.#opened.course);
    // What reading found is shown alone only if the rest is slow to come, so that the list doesn't flicker.
    setTimeout(() => {
      if (version !== this.#version || this.#hasFindings) return;
      this.#showFindings({ ...reading.findings, total: say("checking") }, "is-waiting");
    }, BRIEF_MS);
  }

  async #runCheck(course: Course): Promise<void> {
    const version = this.#version;
    this.#check = { version, began: performance.now() };
    try {
      const { findings, notes } = (await this.#checker.about(course).ask("check", null)).answer;
      if (version === this.#version) {
        const worst = findings.problems.some(({ isError }) => isError) ? "has-errors" : "has-warnings";
        this.#showFindings(findings, findings.problems.length === 0 ? "is-clean" : worst);
        this.#editor.showNotes(notes);
        this.#settle();
      }
    } catch (error) {
      if (!(error instanceof Abandoned) && version === this.#version) this.#fail();
    }
    this.#check = undefined;
    if (version !== this.#version && !this.#isReading) void this.#runCheck(this.#opened.course);
  }

  #settle(): void {
    this.#hasFindings = true;
    element("source").removeAttribute("data-busy");
  }

  #fail(): void {
    Object.assign(element("total"), { textContent: say("noMemory"), className: "has-errors" });
    this.#editor.showNotes([]);
    this.#settle();
  }

  #showFindings({ problems, total }: Findings, className: string): void {
    // The same words again would be spoken again.
    if (element("total").textContent !== total) element("total").textContent = total;
    element("total").className = className;
    element("problems").replaceChildren(...problems.map((problem) => this.#row(problem)));
    this.#editor.showProblems(problems);
    this.forms.showProblems(problems);
  }

  #row(problem: Problem): HTMLElement {
    const { file, from, isError } = problem;
    const kind = isError ? "error" : "warning";
    const where = [say(kind), file === this.#opened.file ? "" : file, say("line", { line: from[0] })];
    const onclick = (): void => {
      if (file !== this.#opened.file && textsOf(this.#opened.course).includes(file)) this.#turnTo(file);
      this.#editor.goTo(from);
    };
    const place = make("b", {}, where.filter((part) => part !== "").join(", "));
    return make("li", {}, make("button", { className: `problem ${kind}`, onclick }, place, " ", problemWords(problem)));
  }
}
