// A teacher at the workbench or at a live class's page, who acts only by real clicks, keys and files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BrowserContext, Locator, Page } from "playwright-core";
import { errorsOf } from "./browser.ts";
import { Student } from "./student.ts";

export interface Saved {
  readonly name: string;
  readonly bytes: Buffer;
}

export function action(name: string, what?: string): string {
  return what === undefined ? `[data-do="${name}"]` : `[data-do="${name}"][data-what="${what}"]`;
}

export class Teacher {
  readonly page: Page;
  /** Every address that the page has asked for. */
  readonly requests: string[] = [];
  readonly #errors: string[];

  constructor(page: Page) {
    this.page = page;
    this.#errors = errorsOf(page);
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || this.requests.push(request.url()));
  }

  static async open(device: BrowserContext, where: string): Promise<Teacher> {
    const teacher = new Teacher(await device.newPage());
    await teacher.page.goto(where.startsWith("http") ? where : pathToFileURL(where).href);
    await teacher.settle();
    return teacher;
  }

  /** The student's page beside the text. */
  async preview(): Promise<Student> {
    const frame = await (await this.find("#preview").elementHandle())?.contentFrame();
    const student = new Student(this.page, frame ?? assert.fail("There is no preview."));
    await student.settle();
    return student;
  }

  find(selector: string): Locator {
    return this.page.locator(selector);
  }

  async text(selector: string): Promise<string> {
    return (await this.find(selector).allTextContents()).join(" ");
  }

  /** Waits until the page has done all that it will do by itself, or asks something. */
  async settle(): Promise<void> {
    const isStill = (): boolean =>
      document.querySelector("#editor, #app:not([data-looking]) [data-view]") !== null &&
      (!document.querySelector("[data-busy]") ||
        document.querySelector("dialog[open]:not(#ask-wait, #ask-files)") !== null);
    await this.page.waitForFunction(isStill, null, { polling: 20, timeout: 120_000 });
    assert.deepEqual(this.#errors, []);
  }

  async click(selector: string): Promise<void> {
    await this.find(selector).click();
    await this.settle();
  }

  async view(name: string): Promise<void> {
    await this.click(action("view", name));
  }

  /** Presses a button of the dialog with this name. */
  async answer(dialog: string, value: string): Promise<void> {
    await this.click(`#ask-${dialog} button[value="${value}"]`);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Types over the whole text, without waiting for the check. */
  async paste(text: string): Promise<void> {
    await this.find(".cm-content").focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async write(text: string): Promise<void> {
    await this.paste(text);
    await this.settle();
  }

  /** Finds some words with the editor's search, and types over them. */
  async retype(old: string, fresh: string): Promise<void> {
    await this.find(".cm-content").focus();
    await this.page.keyboard.press("Control+Home");
    await this.page.keyboard.press("Control+f");
    await this.find(".cm-search [name=search]").fill("");
    await this.page.keyboard.type(old);
    await this.page.keyboard.press("Enter");
    await this.page.keyboard.press("Escape");
    await this.page.keyboard.type(fresh);
    await this.settle();
  }

  /** The lines that are on show. */
  async source(): Promise<string> {
    return (await this.find(".cm-line").allTextContents()).join("\n");
  }

  async download(selector: string): Promise<Saved> {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 120_000 }),
      this.click(selector),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Gives files, or a folder, to the picker that this button opens. */
  async choose(selector: string, paths: string | string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.find(selector).click()]);
    await chooser.setFiles(paths);
    await this.settle();
  }

  async openFiles(what: "files" | "folder", paths: string | string[]): Promise<void> {
    await this.click(action("open"));
    await this.choose(`#ask-open button[value="${what}"]`, paths);
  }

  /** As from a file manager. */
  drop(...files: string[]): Promise<void> {
    return this.dropOn("#app > header", ...files);
  }

  async dropOn(selector: string, ...files: string[]): Promise<void> {
    const box = (await this.find(selector).boundingBox()) ?? assert.fail(`${selector} is not on show.`);
    const input = await this.page.context().newCDPSession(this.page);
    const [x, y, data] = [box.x + box.width / 2, box.y + box.height / 2, { items: [], files, dragOperationsMask: 1 }];
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await input.send("Input.dispatchDragEvent", { type, x, y, data });
    }
    await this.settle();
  }

  async fill(selector: string, text: string): Promise<void> {
    await this.find(selector).fill(text);
    await this.settle();
  }

  /** Turns to a part of the results. */
  part(name: string): Promise<void> {
    return this.click(`#parts ${action("part", name)}`);
  }

  /** Types points for the first question's answers in turn, with no Enter after the last. */
  async give(...points: string[]): Promise<void> {
    await this.part("answers");
    await this.find("[data-field=points]").first().selectText();
    await this.page.keyboard.type(points.join("\n"));
    await this.settle();
  }

  /** The names of the round's files. */
  chosen(): Promise<string[]> {
    return this.find("#inbox .chosen:visible b").allTextContents();
  }

  /** Downloads the results, and closes whatever is said of them. */
  async results(what: string): Promise<string> {
    const { bytes } = await this.download(action("download", what));
    if (await this.find("#ask-notices").isVisible()) await this.answer("notices", "");
    return bytes.toString();
  }

  gradebook(): Promise<string> {
    return this.results("gradebook");
  }

  /** Each student who handed in, with their points. */
  async points(): Promise<string[]> {
    const { students } = JSON.parse(await this.results("json"));
    return students.map(({ name, points }: { name: string; points: number }) => `${name} ${points}`);
  }

  /** The keys and values in a store of the browser's database. */
  stored(name: string): Promise<[key: unknown, value: unknown][]> {
    return this.page.evaluate(`new Promise((done) => {
      indexedDB.open("fewest-workbench").onsuccess = ({ target }) => {
        const store = target.result.transaction("${name}").objectStore("${name}");
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        values.onsuccess = () => done(keys.result.map((key, index) => [key, values.result[index]]));
      };
    })`);
  }
}
