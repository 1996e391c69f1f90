// Joins the engine to the browser. It knows no puzzle and no rule.

import { readAddress, writeAddress } from "./address.ts";
import { Engines, type Pending } from "./engines.ts";
import { copy, download, makeFilePicker } from "./files.ts";
import { listenToKeys } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import type { Input, Reply } from "./protocol.ts";
import { Platform } from "./scorm.ts";
import { field, noteDevice, Screen } from "./screen.ts";
import { beep } from "./sound.ts";
import { Shelf } from "./storage.ts";

/** The same width as in style/layout.css. */
const NARROW = "(max-width: 559px)";

export interface Parts {
  readonly app: HTMLElement;
  readonly live: HTMLElement;
  /** Both in Base64. */
  readonly engine: string;
  readonly course: string;
  readonly onFailure: (reason: string) => void;
}

function randomSitting(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Shell {
  readonly #app: HTMLElement;
  readonly #screen: Screen;
  readonly #shelf = new Shelf();
  readonly #platform: Platform | undefined;
  readonly #engines: Engines;
  /** What the engine was last told of each. */
  readonly #works = { saves: true, commits: true };
  #address = "";
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #isReportUrgent = false;

  constructor({ app, live, engine, course, onFailure }: Parts) {
    const [narrow, stored] = [matchMedia(NARROW), this.#shelf.readNew()];
    this.#app = app;
    this.#screen = new Screen(app, live);
    this.#works.saves = stored !== null;
    this.#platform = Platform.connect((isSaved) => this.#note("commits", isSaved));
    const start = {
      course,
      sitting: randomSitting(),
      now: Date.now(),
      languages: navigator.languages,
      address: readAddress(),
      isNarrow: narrow.matches,
      isSandboxed: window !== window.top && stored === null,
      stored,
      platform: this.#platform?.launch ?? null,
    };
    this.#engines = new Engines(engine, start, { reply: (reply, input) => this.#obey(reply, input), fail: onFailure });
    noteDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
    narrow.addEventListener("change", () => this.#send({ do: "narrow", what: narrow.matches }));
    this.#listenToStudent();
    this.#listenToBrowser();
  }

  #send(input: Pending): void {
    this.#engines.send(input);
    this.#app.toggleAttribute("data-busy", true);
  }

  #listenToStudent(): void {
    const send = (input: Pending): void => this.#send(input);
    listenToKeys(send);
    listenToPointer(send, {
      "pick-file": makeFilePicker((bytes) => send({ do: "import", what: bytes })),
      copy: async () => {
        const text = document.querySelector<HTMLTextAreaElement>("#copy");
        if (text) send({ do: "copied", what: await copy(text) });
      },
    });
    // A phone's Back closes a dialog without any key.
    addEventListener("close", () => send({ do: "cancel" }), { capture: true });
    addEventListener("hashchange", () => {
      if (readAddress() !== "") send({ do: "open", what: readAddress() });
    });
  }

  #listenToBrowser(): void {
    addEventListener("storage", () => this.#readOtherTabs());
    // Not every browser tells one local file of another's writes.
    addEventListener("focus", () => this.#readOtherTabs());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return this.#readOtherTabs();
      this.#send({ do: "pause" });
      this.#platform?.commit();
    });
    // Everything else is saved as it is done, but the worker may not get to save this.
    addEventListener("beforeunload", (event) => {
      const typed = field();
      if (typed instanceof HTMLTextAreaElement && typed.value.trim() !== "") event.preventDefault();
    });
    addEventListener("pagehide", () => this.#platform?.finish());
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && this.#platform) location.reload();
    });
  }

  #readOtherTabs(): void {
    const entries = this.#shelf.readNew();
    if (entries && Object.keys(entries).length > 0) this.#send({ do: "stored", what: entries });
  }

  #note(what: "saves" | "commits", works: boolean): void {
    if (this.#works[what] === works) return;
    this.#works[what] = works;
    this.#send({ do: what, what: works });
  }

  #obey(reply: Reply, input: Input | undefined): void {
    // First, so that whatever the student sees is safe.
    if (Object.keys(reply.store).length > 0) this.#note("saves", this.#shelf.write(reply.store));
    this.#screen.show(reply, input, this.#engines.isBehind);
    if (reply.address !== this.#address || input?.do === "open") {
      // In a platform's frame, Back belongs to the platform.
      const isNewPlace = this.#address !== "" && reply.address !== this.#address && !this.#platform;
      writeAddress(reply.address, isNewPlace);
      this.#address = reply.address;
    }
    if (reply.download) download(reply.download);
    if (reply.beep) beep();
    if (reply.wakeIn !== null) this.#wakeIn(reply.wakeIn);
    this.#report(reply);
    // For whoever drives the page: whether more is about to happen by itself.
    this.#app.toggleAttribute("data-busy", this.#engines.isBehind || this.#alarm !== undefined);
  }

  #wakeIn(wait: number): void {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => {
      this.#alarm = undefined;
      this.#send({ do: "wake" });
    }, wait);
  }

  #report({ report, reportDue }: Reply): void {
    if (report) {
      this.#platform?.tell(report, this.#isReportUrgent || document.hidden);
      this.#isReportUrgent = false;
    }
    if (reportDue) {
      this.#isReportUrgent ||= reportDue === "now";
      this.#send({ do: "report" });
    }
  }
}
