// The teacher's page: joins its four views to the buttons. It knows no rule; src/workbench has all that it shows.

import { element } from "../splash.ts";
import { isPicture } from "./course.ts";
import { Desk, untouched } from "./desk.ts";
import { dropped, type Picked, pick } from "./disk.ts";
import { Drafts, recall, remember } from "./drafts.ts";
import { compile, Engine, type Supplies } from "./engine.ts";
import { FileList } from "./file-list.ts";
import { HandOut } from "./hand-out.ts";
import { begin, Keep } from "./keep.ts";
import { Mark } from "./mark.ts";
import { ask, complain, showFrame } from "./page.ts";
import type { Kit, MarkFile } from "./protocol.ts";
import { Write } from "./write.ts";

const LANGUAGE = "fewest-workbench/language";

class Workbench {
  readonly #supplies: Supplies;
  readonly #reader: Engine;
  readonly #desk: Desk;
  readonly #write: Write;
  readonly #keep: Keep;
  readonly #files: FileList;
  readonly #handOut: HandOut;
  readonly #mark: Mark;
  #view = "write";
  #jobs = 0;

  /** By a button's `data-do`, with its `data-what`. */
  readonly #actions: Record<string, (what: string) => unknown> = {
    view: (view) => this.#show(view),
    language: (code) => this.#changeLanguage(code),
    open: () => this.#keep.open(),
    save: () => this.#keep.save(),
    starter: (kind) => {
      const extension = document.querySelector<HTMLInputElement>("[name=syntax]:checked")?.value ?? "yaml";
      return this.#keep.begin({ starter: { kind, extension } });
    },
    lesson: (lesson) => this.#keep.begin({ lesson }),
    course: () => this.#keep.begin("course"),
    play: (address) => this.#write.preview.play(address),
    afresh: () => this.#write.preview.afresh(),
    files: () => {
      this.#files.show();
      void ask("files");
    },
    "add-lesson": () => this.#files.addLesson(),
    "add-files": async () => this.#add(await pick("files")),
    page: () => this.#handOut.export(false),
    package: () => this.#handOut.export(true),
    worksheet: () => this.#handOut.worksheet(),
    "hand-ins": async () => this.#mark.addHandIns(await pick("files")),
    "hand-in-folder": async () => this.#mark.addHandIns(await pick("folder")),
    "class-list": () => this.#mark.pickExtra("classList"),
    marked: () => this.#mark.pickExtra("marked"),
    "new-round": () => this.#mark.clear(),
    part: (part) => this.#mark.showPart(part),
    question: (index) => this.#mark.showQuestion(Number(index)),
    download: (what) => this.#mark.download(what as MarkFile),
  };

  constructor(supplies: Supplies, reader: Engine, desk: Desk) {
    this.#supplies = supplies;
    this.#reader = reader;
    this.#desk = desk;
    this.#handOut = new HandOut(desk, supplies);
    this.#write = new Write(desk, supplies, reader, (reading) => this.#handOut.show(reading));
    this.#files = new FileList(desk, supplies, () => this.#write.show());
    this.#mark = new Mark(desk, supplies);
    this.#keep = new Keep(desk, supplies, () => {
      this.#write.forget();
      this.#write.show();
      // Whoever opens a course under Mark means to mark by it.
      this.#run(() => this.#show(this.#view === "gallery" ? "write" : this.#view));
      if (this.#view === "write") this.#write.focus();
    });
    this.#listen();
    this.#write.preview.follow(desk.file);
    this.#run(() => this.#show("write"));
  }

  #listen(): void {
    addEventListener("click", ({ target }) => {
      const data = target instanceof Element ? target.closest<HTMLElement>("[data-do]")?.dataset : undefined;
      const action = this.#actions[data?.do ?? ""];
      if (action) this.#run(() => action(data?.what ?? ""));
    });
    addEventListener("keydown", (event) => {
      // By the key's place, so that a Russian layout has it too.
      if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) this.#run(() => this.#keep.save());
    });
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const transfer = event.dataTransfer;
      if (!transfer?.types.includes("Files")) return;
      event.preventDefault();
      this.#run(async () => this.#takeDropped(await dropped(transfer)));
    });
  }

  /** Whatever goes wrong is told. `data-busy` is for whoever drives the page. */
  async #run(job: () => unknown): Promise<void> {
    element("app").toggleAttribute("data-busy", ++this.#jobs > 0);
    try {
      await job();
    } catch (error) {
      complain(error);
    }
    element("app").toggleAttribute("data-busy", --this.#jobs > 0);
  }

  async #show(view: string): Promise<void> {
    this.#view = view;
    for (const section of document.querySelectorAll<HTMLElement>(".view")) section.hidden = section.id !== view;
    for (const tab of document.querySelectorAll<HTMLElement>("[data-do=view]")) {
      tab.ariaCurrent = tab.dataset.what === view ? "page" : null;
    }
    this.#desk.show();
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

  #takeDropped(picked: Picked): Promise<void> {
    const paths = [...picked.files.keys()];
    const isCourse = paths.some((path) => /\.(ya?ml|md)$/i.test(path)) && !paths.some((path) => /\.json$/i.test(path));
    if (this.#view === "mark" && !isCourse) return this.#mark.addDropped(picked);
    return paths.every(isPicture) ? this.#add(picked) : this.#keep.openPicked(picked);
  }
}

window.startWorkbench = async (kit: Kit): Promise<void> => {
  const languages = [recall(() => localStorage, LANGUAGE) ?? "", kit.lang ?? "", ...navigator.languages];
  const supplies = { kit, modules: await compile(kit), languages };
  const [reader, drafts] = [new Engine(supplies), new Drafts()];
  const [frame, resumed] = await Promise.all([reader.ask("frame", null), drafts.resume()]);
  const draft = resumed ?? untouched(await begin(supplies, { starter: { extension: "yaml" } }));
  showFrame(frame.answer);
  new Workbench(supplies, reader, new Desk(drafts, draft));
};
