// The form of one part of a lesson: its settings, or a step.
//
// It keeps the values that its controls edit, and the text as it was when the field was entered. Each key that is
// typed writes the one into the other afresh, so that emptying a field on the way to a new value costs no line.
import { lessonSchema, make, say } from "../page.ts";
import type { Schema } from "../protocol.ts";
import type { Field, Host } from "./controls.ts";
import { group, taskOf, troubled } from "./fields.ts";
import type { LessonText } from "./lesson-text.ts";
import { changed } from "./lessons.ts";
import { Shape } from "./shape.ts";
import { entryIn, filledIn, isSame, Slot, textIn, type Value } from "./value.ts";

export const SETTINGS = -1;
/** What a `course.yaml` shares with a lesson. */
const OF_COURSE = ["title", "credit", "marks"];

export interface Subject {
  readonly isCourse: boolean;
  readonly isMarkdown: boolean;
  readonly picture: Host["picture"];
  read(text: string): LessonText | undefined;
  /** `isTyped` if it should be undone together with the keys before it. */
  write(text: string, isTyped: boolean): void;
  onDrawn(): void;
}

export function nameOfStep(step: Value, index: number): string {
  return textIn(step, "title") || textIn(step, "text").slice(0, 40) || say("step", { number: index + 1 });
}

function stepShape(): Shape {
  return new Shape(lessonSchema(), [{ $ref: "#/definitions/step" }]);
}

function settingsShape(isCourse: boolean): Shape {
  const root = lessonSchema();
  const properties = Object.entries(root.properties ?? {}).filter(([key]) => OF_COURSE.includes(key));
  const course: Schema = { properties: Object.fromEntries(properties), "x-form": { order: OF_COURSE } };
  return new Shape(root, [isCourse ? course : root]);
}

export class PartForm {
  readonly element = make("div", { className: "part" });
  readonly index: number;
  readonly #subject: Subject;
  readonly #slot: Slot;
  readonly #kept = new Map<string, unknown>();
  #base: LessonText;
  #written: string;

  constructor(lesson: LessonText, index: number, subject: Subject) {
    [this.#base, this.#written, this.index, this.#subject] = [lesson, lesson.text, index, subject];
    this.#slot = Slot.holding(structuredClone(this.#partOf(lesson)));
    this.element.addEventListener("focusin", () => this.#rebase());
    this.#draw();
  }

  get #value(): Value {
    return filledIn(this.#slot.get()) ?? { entries: [] };
  }

  #partOf({ settings, steps }: LessonText): Value | undefined {
    return this.index === SETTINGS ? settings : steps[this.index]?.value;
  }

  /** Unless a step came out as something else, as one with half a code block does in Markdown. */
  #rebase(): void {
    const now = this.#written === this.#base.text ? undefined : this.#subject.read(this.#written);
    if (now && (this.index === SETTINGS || isSame(this.#partOf(now), this.#value))) this.#base = now;
  }

  #write(isTyped: boolean): void {
    const [base, value] = [this.#base, this.#value];
    const text = this.index === SETTINGS ? base.withSettings(value) : base.withStep(this.index, value);
    if (text !== this.#written) this.#subject.write(text, isTyped);
    this.#written = text;
  }

  #redraw(focus?: string): void {
    const active = document.activeElement?.id;
    // A control may mend its neighbours' values as it is drawn.
    this.#draw();
    this.#write(false);
    this.#rebase();
    const controls = Array.from(this.element.querySelectorAll<HTMLElement>("input, textarea, select, button"));
    const isWanted = ({ id }: HTMLElement): boolean =>
      focus === undefined ? id === active : `${id}/`.startsWith(`form:${focus}${focus.endsWith(":") ? "" : "/"}`);
    controls.find(isWanted)?.focus({ preventScroll: focus === undefined || focus.endsWith(":") });
    this.#subject.onDrawn();
  }

  #draw(): void {
    const { isCourse, isMarkdown } = this.#subject;
    const isSettings = this.index === SETTINGS;
    const own = { slot: this.#slot, shape: isSettings ? settingsShape(isCourse) : stepShape() };
    const field: Field = { ...own, host: this.#host(), title: "", owner: own };
    const fields = group(field, isSettings && (isCourse || isMarkdown));
    if (isSettings) fields.querySelector("[data-path='/test']")?.parentElement?.after(this.#points());
    this.element.replaceChildren(troubled(make("div", {}), ""), fields);
  }

  #host(): Host {
    const named = this.#base.steps.map(({ value }, index) => {
      return [textIn(value, "id") || String(index + 1), `${index + 1}. ${nameOfStep(value, index)}`] as const;
    });
    return {
      otherSteps: named.filter((_, index) => index !== this.index),
      picture: this.#subject.picture,
      write: () => this.#write(true),
      redraw: (focus) => this.#redraw(focus),
      memory: <Kept>(path: string, first: () => Kept): Kept => {
        if (!this.#kept.has(path)) this.#kept.set(path, first());
        return this.#kept.get(path) as Kept;
      },
    };
  }

  /** A lesson has no points of its own, so its settings list those of its steps. */
  #points(): HTMLElement {
    const shape = stepShape();
    const rows = this.#base.steps.flatMap(({ value }, index) => {
      if (taskOf(value, shape) === "page" || entryIn(value, "for")) return [];
      const box = make("input", { id: `points:${index}`, value: textIn(value, "points"), inputMode: "decimal" });
      Object.assign(box, { placeholder: shape.field("points").usual, autocomplete: "off" });
      box.oninput = () => {
        const step = this.#base.steps[index]?.value ?? value;
        const points = box.value.trim().replace(",", ".") || undefined;
        const pointed = changed(step, (slot) => slot.key("points").set(points));
        this.#written = this.#base.withStep(index, pointed);
        this.#subject.write(this.#written, true);
      };
      const name = make("span", {}, `${index + 1}. ${nameOfStep(value, index)}`);
      return [make("label", { className: "row points" }, name, box)];
    });
    const legend = make("legend", {}, say("stepPoints"));
    return make("fieldset", { className: "entry", hidden: rows.length === 0 }, legend, ...rows);
  }
}
