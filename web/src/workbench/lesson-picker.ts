// Which of a course's lessons are handed out, or marked.
import { element } from "../splash.ts";
import { listed, make, say } from "./page.ts";
import type { Outline, Worth } from "./protocol.ts";

type Ids = readonly string[];

const ALL: Ids = [];

export function showWorth(id: string, { hasTest, sort, total }: Worth): void {
  element(id).replaceChildren(make("b", { className: hasTest ? "is-test" : "" }, sort), " ", total);
}

export class LessonPicker {
  readonly #select: HTMLSelectElement;
  #lessons: Outline["lessons"] = [];
  /** The latest last. An earlier one comes back with the course that it was made for. */
  readonly #choices: Ids[] = [];

  /** `onPick` is given no ids for all the lessons. */
  constructor(id: string, onPick: (ids: Ids) => void) {
    this.#select = element(id);
    this.#select.addEventListener("change", () => onPick(JSON.parse(this.#select.value)));
  }

  /** There are none if nothing has been chosen, which stands for all. */
  get ids(): Ids {
    return this.#choices.findLast((ids) => ids.every((id) => this.all.includes(id))) ?? ALL;
  }

  get all(): Ids {
    return this.#lessons.map(({ id }) => id);
  }

  choose(ids: Ids): void {
    this.#choices.push(ids);
    this.show(this.#lessons);
  }

  show(lessons = this.#lessons): void {
    this.#lessons = lessons;
    const chosen = this.ids.length === lessons.length ? ALL : this.ids;
    const option = (ids: Ids, name: string): HTMLElement => new Option(name, JSON.stringify(ids));
    const titles = lessons.flatMap(({ id, title }) => (chosen.includes(id) ? title : []));
    this.#select.replaceChildren(
      option(ALL, say("wholeCourse")),
      ...(chosen.length > 1 ? [option(chosen, say("someLessons", { lessons: listed(titles) }))] : []),
      ...lessons.map(({ id, title }) => option([id], title)),
    );
    this.#select.value = JSON.stringify(chosen);
    element(`${this.#select.id}-field`).hidden = lessons.length < 2;
  }
}
