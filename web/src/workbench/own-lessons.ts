// The gallery's list of the lessons that the teacher has had open in this browser.
import { element } from "../splash.ts";
import { Refusal } from "./asking.ts";
import { type Course, nameOf, renamed, withText } from "./course.ts";
import { courseOf, type Drafts, type StoredDraft } from "./drafts.ts";
import { changed, readLesson } from "./forms/lessons.ts";
import { busily, isSure, make, say } from "./page.ts";

export interface Openings {
  resume(stored: StoredDraft): Promise<void>;
  begin(copy: Course): Promise<void>;
}

function titleOf(stored: StoredDraft): string {
  return stored.title || nameOf(stored);
}

/** With a new id, title and file name, so that no work and no marking of the first lesson is taken for the copy's. */
function copyOf(stored: StoredDraft, path: string, all: readonly StoredDraft[]): Course {
  const course = courseOf(stored);
  const lesson = readLesson(path, (course.files.get(path)?.text ?? "").replaceAll("\r\n", "\n"));
  if (!lesson) throw new Refusal(say("unreadable"));
  const [, stem = "", ending = ""] = /^(.*?)(?:-\d+)?(\.[^.]*)?$/.exec(path) ?? [];
  let number = 2;
  while (all.some((other) => other.lesson === `${stem}-${number}${ending}`) || path === `${stem}-${number}${ending}`) {
    number++;
  }
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  const settings = changed(lesson.settings, (slot) => {
    slot.key("title").set(say("copyTitle", { title: titleOf(stored) }));
    slot.key("id").set(`${stem}-${chance.toString(10).slice(-6)}`);
  });
  return renamed(withText(course, path, lesson.withSettings(settings)), path, `${stem}-${number}${ending}`);
}

export async function showOwnLessons(drafts: Drafts, to: Openings): Promise<void> {
  const all = await drafts.list();
  const link = (name: string, title: string, job: () => Promise<void>): HTMLElement => {
    const properties = { className: `link ${name}`, ariaLabel: `${say(name)}: ${title}`, onclick: () => busily(job) };
    return make("button", properties, say(name));
  };
  const rows = all.map((stored) => {
    const [title, isOpen, { lesson }] = [titleOf(stored), drafts.isOwn(stored), stored];
    const format = { dateStyle: "medium", timeStyle: "short" } as const;
    const time = isOpen ? say("isOpen") : new Date(stored.time).toLocaleString(document.documentElement.lang, format);
    const card = make(
      "button",
      { className: "plain", onclick: () => busily(() => to.resume(stored)) },
      title,
      make("small", {}, `${nameOf(stored)}, ${time}`),
      make("small", { className: "unsaved" }, stored.isSaved ? "" : say("unsaved")),
    );
    const remove = async (): Promise<void> => {
      if (!(await isSure(say(stored.isSaved ? "forgetDoubt" : "forgetUnsaved", { title })))) return;
      await drafts.remove(stored);
      await showOwnLessons(drafts, to);
    };
    const copy = lesson === null ? "" : link("copy", title, () => to.begin(copyOf(stored, lesson, all)));
    return make("li", {}, card, copy, isOpen ? "" : link("remove", title, remove));
  });
  element("drafts").replaceChildren(
    ...(rows.length > 0 ? [make("h2", {}, say("drafts")), make("ul", {}, ...rows)] : []),
  );
}
