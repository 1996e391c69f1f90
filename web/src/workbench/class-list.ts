// A class list that has been read once, with the columns that hold its names.

import { element } from "../splash.ts";
import { Refusal } from "./asking.ts";
import type { NamedBytes } from "./disk.ts";
import { type Engine, type Supplies, withEngine } from "./engine.ts";
import { type Facts, LISTS } from "./facts.ts";
import { ask, make, say } from "./page.ts";
import type { Column } from "./protocol.ts";

export interface ClassList extends NamedBytes {
  /** As `--names`. It is empty unless the teacher had to say. */
  readonly names: readonly string[];
  readonly students: readonly string[];
  readonly hasColumns: boolean;
}

const STUDENTS_SHOWN = 2;

/** Gives the engine this list, or none, for its next job. */
export function useList(engine: Engine, list: ClassList | undefined): Promise<unknown> {
  return engine.ask("classList", list ? { file: list.name, names: list.names } : null, list?.bytes);
}

/** Fills the place that src/faces/workbench/view has for a list, with enough of it to see that it was read rightly. */
export function showList(id: string, list: ClassList | undefined): void {
  const { name = "", students = [], hasColumns = false } = list ?? {};
  const names = [...students.slice(0, STUDENTS_SHOWN), ...(students.length > STUDENTS_SHOWN ? ["…"] : [])].join("; ");
  element(id).hidden = !list;
  element(`${id}-name`).textContent = name;
  element(`${id}-students`).textContent = say("students", { count: students.length, names });
  element(`${id}-columns`).hidden = !hasColumns;
}

/** Undefined if the teacher thinks better of it. */
async function askColumns(doubt: string, columns: readonly Column[]): Promise<string[] | undefined> {
  const boxes = columns.map(({ name }) => make("input", { type: "checkbox", value: name }));
  const rows = columns.map(({ name, sample }, index) =>
    make("li", {}, make("label", { className: "tick" }, boxes[index] ?? "", name, make("small", {}, sample))),
  );
  element("columns-doubt").textContent = doubt;
  element("columns-list").replaceChildren(...rows);
  if ((await ask("columns")) !== "yes") return undefined;
  return boxes.flatMap(({ checked, value }) => (checked ? [value] : []));
}

export class ClassLists {
  readonly #supplies: Supplies;
  readonly #facts: Facts;

  constructor(supplies: Supplies, facts: Facts) {
    this.#supplies = supplies;
    this.#facts = facts;
  }

  /** Asks for the columns of names if they are unclear, or if `mustAsk`. Lists with the same titles share the answer. */
  read({ name, bytes }: NamedBytes, mustAsk = false): Promise<ClassList | undefined> {
    return withEngine(this.#supplies, async (engine) => {
      const [{ answer }] = await Promise.all([engine.ask("columns", null, bytes), this.#facts.load()]);
      const { layout, columns } = answer;
      const hasColumns = columns.length > 1;
      const stored: string[] = JSON.parse(this.#facts.get(LISTS, "names", layout) || "[]");
      let names = mustAsk ? await askColumns("", columns) : stored;
      while (names !== undefined) {
        try {
          const students = (await engine.ask("classList", { file: name, names }, bytes)).answer;
          await this.#facts.set(LISTS, [["names", layout, names.length > 0 ? JSON.stringify(names) : ""]]);
          return { name, bytes, names, students, hasColumns };
        } catch (error) {
          if (!(error instanceof Refusal && hasColumns)) throw error;
          names = await askColumns(names.length > 0 ? error.message : say("namesUnclear", { file: name }), columns);
        }
      }
      return undefined;
    });
  }
}
