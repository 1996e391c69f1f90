// The pane beside the text: the lesson's steps, and the form of the part that has the cursor.
import { element } from "../../splash.ts";
import { type Course, isManifest, pictureUrl } from "../course.ts";
import type { Editor } from "../editor.ts";
import { isMarkdown } from "../languages.ts";
import { make, problemWords, say, tell } from "../page.ts";
import type { Problem } from "../protocol.ts";
import { button, row, signButton } from "./controls.ts";
import { type LessonText, partAt, replacing, type StepText } from "./lesson-text.ts";
import { changed, freshId, readLesson, withStarter } from "./lessons.ts";
import { nameOfStep, PartForm, SETTINGS } from "./part-form.ts";
import { textIn } from "./value.ts";

/** The form waits for a pause in the typing, so that it costs no key any time. */
const TYPING_MS = 150;
/** In characters. It is read on the page's own thread, which a longer text would hold up at every pause. */
const LONGEST_TEXT = 150_000;

export class Forms {
  readonly #editor: Editor;
  readonly #opened: { readonly course: Course };
  /** Hears of the step that the teacher has turned to, and whether the text has just changed too. */
  readonly #onStep: (index: number, isChanged: boolean) => void;
  readonly #pane = element("form-pane");
  #form: PartForm | undefined;
  #read: { readonly text: string; readonly lesson: LessonText | undefined } | undefined;
  #problems: readonly Problem[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    editor: Editor,
    opened: { readonly course: Course },
    onStep: (index: number, isChanged: boolean) => void,
  ) {
    this.#editor = editor;
    this.#opened = opened;
    this.#onStep = onStep;
    // A form that is behind the text would write the older text back.
    for (const type of ["pointerenter", "focusin"]) this.#pane.addEventListener(type, () => this.#catchUp());
  }

  /** For another file, text or language. */
  show(): void {
    [this.#read, this.#problems] = [undefined, []];
    element("steps").replaceChildren();
    this.#open(this.#partAtCursor());
  }

  /** After the teacher has typed in the text, or moved its cursor. */
  follow(isChanged: boolean): void {
    if (isChanged) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#catchUp(), TYPING_MS);
      this.#pane.toggleAttribute("data-busy", true);
    } else if (this.#timer === undefined && this.#partAtCursor() !== this.#form?.index) {
      this.#open(this.#partAtCursor());
      this.#onStep(this.#partAtCursor(), false);
    }
  }

  showProblems(problems: readonly Problem[]): void {
    this.#problems = problems.filter(({ file }) => file === this.#editor.path);
    if (this.#timer === undefined) this.#showSteps();
  }

  /** Why no step can be added just now, if none can. */
  get obstacle(): string | undefined {
    if (isManifest(this.#editor.path)) return say("noSteps");
    return this.#lesson ? undefined : this.#whyUnread;
  }

  /** After the step that is on show, or else at the end. */
  addSteps([yaml, markdown]: readonly [string, string]): void {
    this.#catchUp();
    const [lesson, { path }, shown] = [this.#lesson, this.#editor, this.#form?.index ?? SETTINGS];
    if (!lesson) return;
    const index = shown === SETTINGS ? lesson.steps.length : shown + 1;
    this.#rearrange(withStarter(path, lesson, index, isMarkdown(path) ? markdown : yaml), index);
    this.#form?.element.querySelector("input")?.select();
  }

  undo(): void {
    this.#editor.undo();
    this.#catchUp();
  }

  get #lesson(): LessonText | undefined {
    return this.#reading(this.#editor.text);
  }

  get #whyUnread(): string {
    return say(this.#editor.text.length > LONGEST_TEXT ? "tooLong" : "unreadable");
  }

  #reading(text: string): LessonText | undefined {
    if (text.length > LONGEST_TEXT) return undefined;
    if (this.#read?.text !== text) this.#read = { text, lesson: readLesson(this.#editor.path, text) };
    return this.#read.lesson;
  }

  #partAtCursor(): number {
    return this.#lesson ? partAt(this.#lesson, this.#editor.cursor) : SETTINGS;
  }

  #catchUp(): void {
    if (this.#timer !== undefined) this.#open(this.#partAtCursor());
  }

  #open(index: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#pane.removeAttribute("data-busy");
    const [lesson, { path }, place] = [this.#lesson, this.#editor, element("form")];
    const scrollTop = index === this.#form?.index ? place.scrollTop : 0;
    this.#form =
      lesson &&
      new PartForm(lesson, index, {
        isCourse: isManifest(path),
        isMarkdown: isMarkdown(path),
        picture: (file) => pictureUrl(this.#opened.course, file),
        read: (text) => this.#reading(text),
        write: (text, isTyped) => {
          this.#editor.replace(text, isTyped);
          this.#onStep(index, true);
        },
        onDrawn: () => this.#showSteps(),
      });
    const tools = lesson && index !== SETTINGS ? this.#tools(lesson, index) : "";
    place.replaceChildren(tools, this.#form?.element ?? make("p", { className: "note warning" }, this.#whyUnread));
    place.scrollTop = scrollTop;
    this.#showSteps();
  }

  #turnTo(index: number, isChanged: boolean): void {
    const step = this.#lesson?.steps[index];
    this.#editor.moveCursor(step ? step.from + Math.max(0, step.lines.search(/\S/)) : 0);
    this.#open(step ? index : SETTINGS);
    this.#onStep(index, isChanged);
  }

  #rearrange(text: string, index: number): void {
    const focused = document.activeElement?.id ?? "";
    this.#editor.replace(text, false);
    this.#problems = [];
    this.#turnTo(index, true);
    document.getElementById(focused)?.focus();
  }

  #tools({ steps: { length } }: LessonText, index: number): HTMLElement {
    const acting = (act: (lesson: LessonText, step: StepText) => void) => (): void => {
      const [lesson, step] = [this.#lesson, this.#lesson?.steps[index]];
      if (lesson && step) act(lesson, step);
    };
    const mover = (name: string, sign: string, to: number): HTMLElement => {
      const move = acting((lesson, step) =>
        this.#rearrange(lesson.withSteps(replacing(replacing(lesson.steps, index, 1), to, 0, step)), to),
      );
      return Object.assign(signButton(`step-${name}`, sign, say(name), move), { disabled: to < 0 || to >= length });
    };
    const copy = acting((lesson, step) => {
      const [doubled, id] = [lesson.withSteps(replacing(lesson.steps, index, 0, step)), textIn(step.value, "id")];
      const renamed = changed(step.value, (slot) => slot.key("id").set(id === "" ? undefined : freshId(id, lesson)));
      this.#rearrange(this.#reading(doubled)?.withStep(index + 1, renamed) ?? doubled, index + 1);
    });
    const remove = acting((lesson) => {
      this.#rearrange(lesson.withSteps(replacing(lesson.steps, index, 1)), Math.min(index, length - 2));
      tell(say("stepRemoved"));
    });
    return row(
      make("h2", {}, say("step", { number: index + 1 })),
      mover("moveUp", "←", index - 1),
      mover("moveDown", "→", index + 1),
      button("step-copy", "link", say("copy"), copy),
      Object.assign(button("step-remove", "link", say("remove"), remove), { disabled: length === 1 }),
    );
  }

  #showSteps(): void {
    const [lesson, focused] = [this.#lesson, document.activeElement?.id ?? ""];
    if (!lesson) return;
    const placed = this.#problems.map((problem) => ({ problem, at: this.#editor.offsetOf(problem.from) }));
    const problemsOf = (index: number): typeof placed => placed.filter(({ at }) => partAt(lesson, at) === index);
    const tab = (index: number, label: string, title: string): HTMLElement => {
      const made = button(`step:${index + 1}`, "tab", label, () => this.#turnTo(index, false));
      const hasError = problemsOf(index).some(({ problem }) => problem.isError);
      made.classList.toggle("has-error", hasError);
      made.title = hasError ? `${title} (${say("error")})` : title;
      return Object.assign(made, { ariaCurrent: index === this.#form?.index ? "step" : null });
    };
    const name = say(isManifest(this.#editor.path) ? "course" : "lesson");
    const steps = lesson.steps.map(({ value }, index) => tab(index, String(index + 1), nameOfStep(value, index)));
    const caption = steps.length > 0 ? [make("small", {}, say("steps"))] : [];
    const [tabs, shown] = [[tab(SETTINGS, name, name), ...caption, ...steps], element("steps")];
    // One that is replaced between the press and the release would miss its click.
    if (tabs.map(({ outerHTML }) => outerHTML).join("") !== shown.innerHTML) shown.replaceChildren(...tabs);
    if (focused.startsWith("step:")) document.getElementById(focused)?.focus();

    const places = Array.from(this.#form?.element.querySelectorAll<HTMLElement>(".troubles") ?? []);
    for (const place of places) place.replaceChildren();
    for (const { problem, at } of problemsOf(this.#form?.index ?? SETTINGS)) {
      const path = `/${lesson.pathAt(at).join("/")}/`;
      const fitting = places.filter(({ dataset }) => path.startsWith(`${dataset.path}/`));
      const nearest = fitting
        .sort((one, other) => `${one.dataset.path}`.length - `${other.dataset.path}`.length)
        .at(-1);
      nearest?.append(make("p", { className: problem.isError ? "error" : "warning" }, problemWords(problem)));
      nearest?.closest("details")?.toggleAttribute("open", true);
    }
  }
}
