// Takes each chosen or dropped file to where it belongs, whatever view is on show.

import { Refusal } from "./asking.ts";
import type { ClassList, ClassLists } from "./class-list.ts";
import { isPicture } from "./course.ts";
import { type Limit, type NamedBytes, type Picked, readAll } from "./disk.ts";
import { type Supplies, withEngine } from "./engine.ts";
import type { Arrivals } from "./mark.ts";
import { isSure, listed, say } from "./page.ts";
import type { Purpose } from "./protocol.ts";
import { sort } from "./sorting.ts";

const LIMIT: Limit = { files: 20_000, mebibytes: 512 };

export interface Destinations {
  openLesson(picked: Picked): Promise<void>;
  addToLesson(picked: Picked): Promise<void>;
  /** A list that came with nothing to mark. */
  takeClassList(list: ClassList): Promise<void>;
  mark(arrivals: Arrivals): Promise<void>;
}

export class Intake {
  readonly #supplies: Supplies;
  readonly #lists: ClassLists;
  readonly #to: Destinations;

  constructor(supplies: Supplies, lists: ClassLists, to: Destinations) {
    this.#supplies = supplies;
    this.#lists = lists;
    this.#to = to;
  }

  /** A file that is refused holds up none of the others. */
  async take(picked: Picked, expected: Purpose | null, addsLessons = false): Promise<void> {
    if (picked.files.size === 0) return;
    const { folder } = picked;
    const { lesson, handIn, classList, marked, refusals } = await withEngine(this.#supplies, (engine) =>
      sort(engine, picked, expected),
    );
    const attempt = <Value>(job: Promise<Value>): Promise<Value | undefined> =>
      job.catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error.message);
        return undefined;
      });
    if (lesson.size > 0) await attempt(this.#takeLesson({ folder, files: lesson }, handIn.size > 0, addsLessons));
    const list = await attempt(theOnly(classList, "severalLists").then((file) => file && this.#lists.read(file)));
    const workbook = await attempt(theOnly(marked, "severalWorkbooks").then((file) => file && this.#check(file)));
    const handIns = (await attempt(readAll(handIn, LIMIT))) ?? new Map();
    if (handIns.size > 0 || workbook) await this.#to.mark({ folder, handIns, classList: list, workbook });
    else if (list) await this.#to.takeClassList(list);
    if (refusals.length > 0) throw new Refusal(refusals.join("\n"));
  }

  async #takeLesson(picked: Picked, isAmongHandIns: boolean, isAdded: boolean): Promise<void> {
    const paths = [...picked.files.keys()];
    if (isAdded || paths.every(isPicture)) return this.#to.addToLesson(picked);
    // A student may hand in the lesson itself, with any keys that they like.
    const files = listed(paths.filter((path) => /\.(ya?ml|md|zip)$/i.test(path)));
    if (isAmongHandIns && !(await isSure(say("lessonAmongHandIns", { files })))) return;
    await this.#to.openLesson(picked);
  }

  async #check(workbook: NamedBytes): Promise<NamedBytes> {
    await withEngine(this.#supplies, (engine) => engine.ask("marked", workbook.name, workbook.bytes));
    return workbook;
  }
}

/** `refusal` names the words for more than one. */
async function theOnly(files: ReadonlyMap<string, File>, refusal: string): Promise<NamedBytes | undefined> {
  if (files.size > 1) throw new Refusal(say(refusal, { files: listed([...files.keys()]) }));
  const [only] = await readAll(files, LIMIT);
  return only && { name: only[0], bytes: only[1] };
}
