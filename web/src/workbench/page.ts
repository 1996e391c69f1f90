// The page's frame: its words, its dialogs, and how it tells the teacher things. The HTML is in src/faces/workbench/view.

import morphdom from "morphdom";
import { download } from "../files.ts";
import { element } from "../splash.ts";
import { Abandoned, type Answer, Crash, Refusal } from "./asking.ts";
import type { Engine } from "./engine.ts";
import type { Frame, Made, Problem, Schema } from "./protocol.ts";

const TOAST_MS = 6000;
const NAMES_LISTED = 5;
const PATIENCE_MS = 500;
const LABELS = ["aria-label", "title", "placeholder"];

let words: Frame["words"] = {};
let schema: Frame["schema"] = {};
let jobs = 0;
let toastTimer: ReturnType<typeof setTimeout> | undefined;

export function allWords(): Frame["words"] {
  return words;
}

export function lessonSchema(): Schema {
  return schema as Schema;
}

/** One of src/faces/workbench/view/words.rs. */
export function say(name: string, values: Record<string, string | number> = {}): string {
  return (words[name] ?? name).replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
}

export function listed(paths: readonly string[]): string {
  return [...paths.slice(0, NAMES_LISTED), ...(paths.length > NAMES_LISTED ? ["…"] : [])].join(", ");
}

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Messages quote the lesson between backticks. */
function withCode(message: string): (Node | string)[] {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? make("code", {}, part) : part));
}

export function problemWords({ message, remedy }: Problem): HTMLElement {
  return make("span", {}, ...withCode(message), " ", make("em", {}, ...withCode(remedy ?? "")));
}

/** `html` must come from the engine, which escapes all that users wrote. */
export function patch(parent: HTMLElement, html: string): void {
  morphdom(parent, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated(shown, fresh) {
      if (!shown.hasAttribute("data-own")) return true;
      for (const name of LABELS) {
        const label = fresh.getAttribute(name);
        if (label !== null) shown.setAttribute(name, label);
      }
      return false;
    },
  });
}

export function showFrame(frame: Frame): void {
  words = frame.words;
  schema = frame.schema;
  document.documentElement.lang = frame.lang;
  if (element("app").querySelector(".splash")) element("app").replaceChildren();
  patch(element("app"), frame.html);
}

/** The value of the button that closes it, which for Esc is empty. */
export function ask(name: string): Promise<string> {
  const dialog = element<HTMLDialogElement>(`ask-${name}`);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

export async function isSure(doubt: string): Promise<boolean> {
  element("doubt").textContent = doubt;
  return (await ask("sure")) === "yes";
}

export function tell(news: string, notices: readonly string[] = []): void {
  clearTimeout(toastTimer);
  const toast = element("toast");
  toast.replaceChildren(...(news === "" || notices.length > 0 ? [] : [make("p", {}, news)]));
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
  if (notices.length === 0) return;
  element("news").textContent = news;
  element("notices").replaceChildren(...notices.map((notice) => make("li", {}, notice)));
  void ask("notices");
}

export function troubleOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof Crash) return say("noMemory");
  return say("cannotUse", { reason: error instanceof Error ? error.message : String(error) });
}

export function complain(error: unknown): void {
  if (error instanceof Abandoned) return;
  element("trouble").textContent = troubleOf(error);
  void ask("trouble");
}

/** Whatever goes wrong is told. `data-busy` is for whoever drives the page. */
export async function busily(job: () => unknown): Promise<void> {
  element("app").toggleAttribute("data-busy", ++jobs > 0);
  try {
    await job();
  } catch (error) {
    complain(error);
  }
  element("app").toggleAttribute("data-busy", --jobs > 0);
}

export function deliver({ answer: { name, notices }, bytes }: Answer<Made>): void {
  download(name, new Blob([bytes], { type: "application/octet-stream" }));
  tell(say("downloaded", { file: name }), notices);
}

/** If the job is slow, says so and offers to stop the engine. */
export async function patiently<Value>(engine: Engine, job: Promise<Value>): Promise<Value> {
  const dialog = element<HTMLDialogElement>("ask-wait");
  let isDone = false;
  const timer = setTimeout(async () => {
    await ask("wait");
    if (!isDone) engine.abandon();
  }, PATIENCE_MS);
  try {
    return await job;
  } finally {
    isDone = true;
    clearTimeout(timer);
    dialog.close();
  }
}
