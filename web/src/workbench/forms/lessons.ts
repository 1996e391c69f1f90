// Changes to a whole lesson or course that need no form.
import { isMarkdown } from "../languages.ts";
import { type LessonText, replacing } from "./lesson-text.ts";
import { readMarkdown } from "./markdown-lesson.ts";
import { filledIn, itemsOf, Slot, textIn, textOf, type Value } from "./value.ts";
import { readYaml } from "./yaml-lesson.ts";

/** The keys of a starter's step that name a step. */
const NAMING = /^([ -]*(?:id|about|show|waves): )([\w-]+)/gm;

export function readLesson(path: string, text: string): LessonText | undefined {
  return isMarkdown(path) ? readMarkdown(text) : readYaml(text);
}

export function changed(value: Value, change: (slot: Slot) => void): Value {
  const slot = Slot.holding(structuredClone(value));
  change(slot);
  return filledIn(slot.get()) ?? { entries: [] };
}

/** `id`, or else `id-2` and so on: the first that no step of the lesson has. */
export function freshId(id: string, { steps }: LessonText): string {
  const taken = new Set(steps.map(({ value }) => textIn(value, "id").toLowerCase()));
  let fresh = id;
  for (let number = 2; taken.has(fresh.toLowerCase()); number++) fresh = `${id}-${number}`;
  return fresh;
}

/** With the steps of a starter from this index on, under names that are still free. */
export function withStarter(path: string, lesson: LessonText, index: number, starter: string): string {
  const renamed = starter.replace(NAMING, (_, key: string, id: string) => key + freshId(id, lesson));
  return lesson.withSteps(replacing(lesson.steps, index, 0, ...(readLesson(path, renamed)?.steps ?? [])));
}

/** The text of a `course.yaml` whose list has the file `to` in place of `from`. Either may be missing. */
export function relisted(manifest: string, from: string | undefined, to: string | undefined): string {
  const course = readYaml(manifest.replaceAll("\r\n", "\n"));
  const stem = (file: string): string => file.replace(/^\.\/|\.(ya?ml|md)$/gi, "").toLowerCase();
  const settings = changed(course?.settings ?? "", (slot) => {
    if (itemsOf(slot.key("lessons").get()).length === 0) return;
    const { items } = slot.key("lessons").list(true);
    const index = items.findIndex((item) => stem(textOf(item)) === stem(from ?? to ?? ""));
    if (index >= 0) items[index] = to;
    else if (from === undefined) items.push(to);
  });
  return course?.withSettings(settings) ?? manifest;
}
