// The teacher's page: joins its four views to the buttons. It knows no rule; src/faces/workbench has all that it shows.

import { type ClassList, ClassLists } from "./class-list.ts";
import { openDatabase } from "./database.ts";
import { type Picked, pick } from "./disk.ts";
import { Drafts, recall, remember } from "./drafts.ts";
import { onDrop } from "./drops.ts";
import { compile, Engine, type Supplies } from "./engine.ts";
import { Facts } from "./facts.ts";
import { FileList } from "./file-list.ts";
import { HandOut } from "./hand-out.ts";
import { Intake } from "./intake.ts";
import { begin, Keep } from "./keep.ts";
import { type Arrivals, Mark } from "./mark.ts";
import { NewStep } from "./new-step.ts";
import { OpenCourse, untouched } from "./open-course.ts";
import { ask, busily, make, showFrame } from "./page.ts";
import type { Kit, MarkFile, Part } from "./protocol.ts";
import { Write } from "./write.ts";

const LANGUAGE = "fewest-workbench/language";

function chosenIn(name: string): string | undefined {
  return document.querySelector<HTMLInputElement>(`[name=${name}]:checked`)?.value;
}

class Workbench {
  readonly #supplies: Supplies;
  readonly #reader: Engine;
  readonly #opened: OpenCourse;
  readonly #write: Write;
  readonly #newStep: NewStep;
  readonly #keep: Keep;
  readonly #files: FileList;
  readonly #handOut: HandOut;
  readonly #mark: Mark;
  readonly #lists: ClassLists;
  readonly #intake: Intake;
  #view = "write";

  /** By a button's `data-do`, with its `data-what`. */
  readonly #actions: Record<string, (what: string) => unknown> = {
    view: (view) => this.#show(view),
    language: (code) => this.#changeLanguage(code),
    open: async () => {
      const what = await ask("open");
      if (what === "files" || what === "folder") await this.#intake.take(await pick(what), "lesson");
    },
    save: () => this.#keep.save(),
    starter: (kind) => this.#keep.begin({ starter: { kind, extension: chosenIn("syntax") ?? "yaml" } }),
    lesson: (lesson) => this.#keep.begin({ lesson }, chosenIn("edition")),
    course: () => this.#keep.begin("course", chosenIn("edition")),

    "add-step": () => this.#newStep.offer(),
    step: (card) => this.#newStep.add(Number(card)),
    undo: () => this.#write.forms.undo(),
    play: (address) => this.#write.preview.play(address),
    afresh: () => this.#write.preview.afresh(),
    files: () => {
      this.#files.show();
      void ask("files");
    },
    "add-lesson": () => this.#files.addLesson(),
    "add-files": async () => this.#intake.take(await pick("files"), "lesson", true),
    page: () => this.#handOut.export(false),
    package: () => this.#handOut.export(true),
    worksheet: () => this.#handOut.worksheet(),
    "hand-ins": async () => this.#intake.take(await pick("files"), "handIn"),
    "hand-in-folder": async () => this.#intake.take(await pick("folder"), "handIn"),
    "class-list": async () => this.#intake.take(await pick("file"), "classList"),
    marked: async () => this.#intake.take(await pick("file"), "marked"),
    columns: async () => {
      const { classList } = this.#view === "hand-out" ? this.#handOut : this.#mark;
      const list = classList && (await this.#lists.read(classList, true));
      if (list) await this.#takeClassList(list);
    },
    remove: async (what) => {
      if (what === "out-list") this.#handOut.classList = undefined;
      else await this.#mark.remove(what);
    },
    stop: () => this.#mark.stop(),
    grade: () => this.#mark.show(),
    part: (part) => this.#mark.results.showPart(part as Part),
    question: (index) => this.#mark.results.showQuestion(Number(index)),
    download: (what) => this.#mark.download(what as MarkFile),
  };

  constructor(supplies: Supplies, reader: Engine, opened: OpenCourse) {
    this.#supplies = supplies;
    this.#reader = reader;
    this.#opened = opened;
    this.#handOut = new HandOut(opened, supplies);
    this.#write = new Write(opened, supplies, reader, ({ outline }) => this.#handOut.show(outline));
    this.#newStep = new NewStep(reader, this.#write.forms);
    this.#files = new FileList(opened, supplies, () => this.#write.show());
    const facts = new Facts();
    this.#mark = new Mark(opened, supplies, reader, facts);
    this.#lists = new ClassLists(supplies, facts);
    this.#intake = new Intake(supplies, this.#lists, {
      openLesson: (picked) => this.#keep.open(picked),
      addToLesson: (picked) => this.#add(picked),
      takeClassList: (list) => this.#takeClassList(list),
      mark: (arrivals) => this.#takeToMark(arrivals),
    });
    this.#keep = new Keep(opened, supplies, () => {
      this.#write.forget();
      this.#write.show();
      // Whoever opens a course under Mark means to mark by it.
      busily(() => this.#show(this.#view === "gallery" ? "write" : this.#view));
      if (this.#view === "write") this.#write.focus();
    });
    this.#listen();
    busily(() => this.#show("write"));
  }

  #listen(): void {
    addEventListener("click", ({ target }) => {
      const data = target instanceof Element ? target.closest<HTMLElement>("[data-do]")?.dataset : undefined;
      const action = this.#actions[data?.do ?? ""];
      if (action) busily(() => action(data?.what ?? ""));
    });
    addEventListener("keydown", (event) => {
      // By the key's place, so that a Russian layout has it too.
      if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) busily(() => this.#keep.save());
    });
    onDrop((picked) => busily(async () => this.#intake.take(await picked, null)));
  }

  #turnTo(view: string): void {
    this.#view = view;
    for (const section of document.querySelectorAll<HTMLElement>(".view")) section.hidden = section.id !== view;
    for (const tab of document.querySelectorAll<HTMLElement>("[data-do=view]")) {
      tab.ariaCurrent = tab.dataset.what === view ? "page" : null;
    }
    this.#opened.show();
  }

  async #show(view: string): Promise<void> {
    this.#turnTo(view);
    if (view === "gallery") await this.#keep.showGallery();
    else if (view === "mark") await this.#mark.show();
    else this.#write.show();
  }

  async #changeLanguage(code: string): Promise<void> {
    remember(() => localStorage, LANGUAGE, code);
    this.#supplies.languages = [code];
    showFrame((await this.#reader.ask("frame", null)).answer);
    await this.#show(this.#view);
  }

  async #add(picked: Picked): Promise<void> {
    await this.#keep.add(picked);
    this.#files.show();
    this.#write.show();
  }

  async #takeClassList(classList: ClassList): Promise<void> {
    if (this.#view !== "hand-out") return this.#takeToMark({ classList });
    this.#handOut.classList = classList;
    this.#mark.suggest(classList);
  }

  #takeToMark(arrivals: Arrivals): Promise<void> {
    this.#turnTo("mark");
    return this.#mark.take(arrivals);
  }
}

window.startWorkbench = async (kit: Kit): Promise<void> => {
  const languages = [recall(() => localStorage, LANGUAGE) ?? "", kit.lang ?? "", ...navigator.languages];
  const supplies = { kit, modules: await compile(kit), languages };
  const [reader, drafts] = [new Engine(supplies), new Drafts()];
  const framing = reader.ask("frame", null);
  const onBlocked = async (): Promise<void> => {
    const notice = make("p", { className: "note warning", role: "alert" }, (await framing).answer.words.blocked ?? "");
    document.querySelector(".splash")?.append(notice);
  };
  // Where it can't be opened, the drafts say so.
  openDatabase(onBlocked).catch(() => {});
  const [frame, resumed] = await Promise.all([framing, drafts.resume()]);
  const draft = resumed ?? untouched(await begin(supplies, { starter: { extension: "yaml" } }), true);
  showFrame(frame.answer);
  new Workbench(supplies, reader, new OpenCourse(drafts, draft));
};
