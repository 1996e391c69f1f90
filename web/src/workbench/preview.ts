// The student's page beside the text. It is the real one, started anew on each change at the step that it was on.

import { element } from "../splash.ts";
import { Crash } from "./asking.ts";
import type { Supplies } from "./engine.ts";
import { complain, say } from "./page.ts";
import type { Reading, StepEntry } from "./protocol.ts";

export class Preview {
  readonly #supplies: Supplies;
  readonly #frame = element<HTMLIFrameElement>("preview");
  readonly #name = element<HTMLInputElement>("play-as");
  #loaded: Promise<unknown>;
  #pageData: string | undefined;
  #steps: readonly StepEntry[] = [];
  #address = "";
  #wanted: { readonly file: string; readonly step: number | undefined } | undefined;
  #isAfresh = false;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    this.#loaded = this.#load();
    this.#name.addEventListener("input", () => this.afresh());
  }

  update({ pageData, steps }: Reading): void {
    const stale = element("stale");
    stale.hidden = pageData !== null;
    element("stage").classList.toggle("is-stale", pageData === null);
    stale.textContent = say(this.#pageData === undefined ? "unplayable" : "stale");
    if (pageData === null) return;
    // A step whose id is being typed is still in its place.
    const place = this.#steps.findIndex(({ address }) => address === this.#address);
    const same = steps.find(({ address }) => address === this.#address) ?? steps[Math.min(place, steps.length - 1)];
    const { file: wantedFile, step } = this.#wanted ?? {};
    const own = steps.filter(({ file }) => file === wantedFile);
    const wanted = step === undefined && same?.file === wantedFile ? same : own[step ?? 0];
    this.#address = (wanted ?? same ?? steps[0])?.address ?? "";
    [this.#pageData, this.#steps, this.#wanted] = [pageData, steps, undefined];
    void this.#show();
  }

  /** For another course. */
  forget(): void {
    [this.#pageData, this.#steps, this.#address, this.#isAfresh] = [undefined, [], "", true];
    this.#frame.classList.add("empty");
  }

  /** With the next update, goes to this file's lesson, or to that step of it. */
  follow(file: string, step?: number): void {
    this.#wanted = { file, step };
  }

  turnTo(file: string, step: number): void {
    const { address = this.#address } = this.#steps.filter((entry) => entry.file === file)[step] ?? {};
    this.#wanted = undefined;
    if (address !== this.#address) this.play(address);
  }

  play(address: string): void {
    this.#address = address;
    void this.#show();
  }

  afresh(): void {
    this.#isAfresh = true;
    void this.#show();
  }

  #load(): Promise<unknown> {
    const { boardStyle, studentStyle } = this.#supplies.kit;
    this.#frame.srcdoc = `<!DOCTYPE html><html lang="en"><meta name="color-scheme" content="light dark"><title>fewest</title>
      <style>${boardStyle}${studentStyle}</style>
      <div id="app"></div><div id="live" class="unseen" role="log" aria-live="polite"></div>`;
    return new Promise<void>((resolve) => {
      this.#frame.onload = () => {
        const inner = this.#frame.contentDocument;
        if (!inner?.getElementById("app")) return;
        inner.head.append(Object.assign(inner.createElement("script"), { textContent: FRAME_SOURCE }));
        resolve();
      };
    });
  }

  async #show(): Promise<void> {
    await this.#loaded;
    if (this.#pageData === undefined) return;
    const [name, lang] = [this.#name.value.trim() || say("someStudent"), document.documentElement.lang];
    const showing = { course: this.#pageData, address: this.#address, name, lang, isAfresh: this.#isAfresh };
    this.#isAfresh = false;
    this.#frame.classList.remove("empty");
    this.#frame.contentWindow?.showCourse(showing, {
      engine: { module: this.#supplies.modules.student, words: this.#supplies.kit.studentWords },
      onAddress: (address) => {
        this.#address = address;
      },
      onFailure: () => {
        this.#loaded = this.#load();
        complain(new Crash());
      },
    });
  }
}
