// Joins the engine to the browser. It knows no puzzle and no rule.

import { isOwnAddress } from "./address.ts";
import { Classroom, randomHex } from "./classroom.ts";
import { Engines, type Pending } from "./engines.ts";
import { copy, download, makeFilePicker } from "./files.ts";
import { listenToKeys } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import type { Admission, EngineCode, Entries, Input, Reply, Start } from "./protocol.ts";
import type { Platform } from "./scorm.ts";
import { noteDevice, Screen } from "./screen.ts";
import { beep } from "./sound.ts";

/** The same width as in style/layout.css. */
const NARROW = "(max-width: 559px)";

/** What differs between a page of its own and the workbench's preview. */
export interface Home {
  /** `null` where storage is forbidden. */
  readAll(): Entries | null;
  readNew(): Entries | null;
  /** Whether everything so far has been written. */
  write(entries: Entries): boolean;
  readAddress(): string;
  writeAddress(address: string, isNewPlace: boolean): void;
  connect(onCommit: (isSaved: boolean) => void): Platform | undefined;
  /** To the live class that the page came from. */
  readonly admission: Admission | null;
  /** The student, if the page needn't ask. */
  name(): string | undefined;
  /** Whether the person is busy elsewhere, so that the page must neither take the focus nor speak. */
  isAside(): boolean;
  languages(): readonly string[];
}

export interface Parts {
  readonly home: Home;
  readonly app: HTMLElement;
  readonly live: HTMLElement;
  readonly engine: EngineCode;
  /** In Base64. */
  readonly course: string;
  readonly onFailure: (reason: string) => void;
}

export class Shell {
  readonly #app: HTMLElement;
  readonly #screen: Screen;
  readonly #home: Home;
  readonly #narrow = matchMedia(NARROW);
  readonly #platform: Platform | undefined;
  readonly #classroom: Classroom | undefined;
  readonly #engines: Engines;
  /** What the engine was last told of each. */
  readonly #works: { saves?: boolean; commits?: boolean } = {};
  #address = "";
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #isReportUrgent = false;

  constructor({ home, app, live, engine, course, onFailure }: Parts) {
    this.#home = home;
    this.#app = app;
    this.#screen = new Screen(app, live, () => home.isAside());
    this.#platform = home.connect((isSaved) => this.#note("commits", isSaved));
    if (home.admission) this.#classroom = new Classroom((answer) => this.#send({ do: "heard", what: answer }));
    this.#engines = new Engines(engine, this.#start(course), this.#signIn(), {
      reply: (reply, input) => this.#obey(reply, input),
      fail: onFailure,
    });
    noteDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
    this.#narrow.addEventListener("change", () => this.#send({ do: "narrow", what: this.#narrow.matches }));
    this.#listenToStudent();
    this.#listenToBrowser();
  }

  /** As a reload would, with another course. */
  restart(course: string): void {
    this.#app.toggleAttribute("data-busy", true);
    this.#engines.restart(() => this.#start(course), this.#signIn());
  }

  #start(course: string): Start {
    const stored = this.#home.readAll();
    this.#works.saves = stored !== null;
    return {
      course,
      sitting: randomHex(8),
      now: Date.now(),
      languages: this.#home.languages(),
      address: isOwnAddress() ? "" : this.#home.readAddress(),
      isNarrow: this.#narrow.matches,
      isSandboxed: window !== window.top && stored === null,
      stored,
      platform: this.#platform?.launch ?? null,
      class: this.#home.admission,
    };
  }

  #signIn(): Input | undefined {
    const name = this.#home.name();
    return name === undefined ? undefined : { do: "sign-in", what: name };
  }

  #send(input: Pending): void {
    this.#engines.send(input);
    this.#app.toggleAttribute("data-busy", true);
  }

  #listenToStudent(): void {
    const send = (input: Pending): void => this.#send(input);
    listenToKeys(send, () => this.#engines.isScreenStale);
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => this.#platform?.noteStudentIsBusy());
    listenToPointer(this.#app, send, {
      "pick-file": makeFilePicker((text) => send({ do: "import", what: text })),
      zoom: () => this.#screen.zoomMap(),
      copy: async () => {
        const text = document.querySelector<HTMLTextAreaElement>("#copy");
        if (text) send({ do: "copied", what: await copy(text) });
      },
    });
    // A phone's Back closes a dialog without any key.
    addEventListener("close", () => send({ do: "cancel" }), { capture: true });
    addEventListener("hashchange", () => {
      const address = this.#home.readAddress();
      if (address !== "") send({ do: "open", what: address });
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
    addEventListener("pagehide", () => this.#platform?.finish());
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && this.#platform) location.reload();
    });
  }

  #readOtherTabs(): void {
    const entries = this.#home.readNew();
    if (entries && Object.keys(entries).length > 0) this.#send({ do: "stored", what: entries });
  }

  #note(what: "saves" | "commits", works: boolean): void {
    if (this.#works[what] === works) return;
    this.#works[what] = works;
    this.#send({ do: what, what: works });
  }

  #obey(reply: Reply, input: Input | undefined): void {
    // First, so that whatever the student sees is safe.
    if (Object.keys(reply.store).length > 0) this.#note("saves", this.#home.write(reply.store));
    if (reply.calls) this.#classroom?.call(reply.calls);
    this.#screen.show(reply, input, this.#engines.hasUnheardText);
    if (reply.address !== this.#address || input?.do === "open") {
      // In a platform's frame, Back belongs to the platform.
      const isNewPlace = this.#address !== "" && reply.address !== this.#address && !this.#platform;
      this.#home.writeAddress(reply.address, isNewPlace);
      this.#address = reply.address;
    }
    if (reply.download) download(reply.download.name, new Blob([reply.download.text], { type: "application/json" }));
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
