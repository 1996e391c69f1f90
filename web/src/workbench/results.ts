// What comes of a grading: the report, the open answers, what is left to settle, and the downloads.

import { element } from "../splash.ts";
import type { Asked } from "./asking.ts";
import { ANSWERS, type Facts } from "./facts.ts";
import { busily, deliver, patch } from "./page.ts";
import type { Fact, Field, MarkFile, Part } from "./protocol.ts";

/** So that `1/` isn't called a mistake on the way to `1/2`. */
const TYPING_MS = 350;

/** What belongs to the round, and not to an answer. */
export interface RoundHost {
  column(): string;
  onColumn(column: string): Promise<void>;
  onDecision(decision: Fact): Promise<void>;
}

export class Results {
  readonly #engine: Asked;
  readonly #facts: Pick<Facts, "of" | "set">;
  readonly #host: RoundHost;
  readonly #pane = element("results");
  #part: Part = "report";
  #question = 0;
  #isGraded = false;
  /** Counts changes, so that a picture of an older state is never put over what is being typed. */
  #version = 0;

  constructor(engine: Asked, facts: Pick<Facts, "of" | "set">, host: RoundHost) {
    this.#engine = engine;
    this.#facts = facts;
    this.#host = host;
    this.#pane.addEventListener("input", ({ target }) => busily(() => this.#takeInput(target as HTMLInputElement)));
    this.#pane.addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLButtonElement>("button[data-decides], button[data-settles]");
      // The second half of a double click would land on whichever row has moved up.
      if (button && detail < 2) busily(() => this.#takeInput(button));
    });
    this.#pane.addEventListener("keydown", (event) => {
      const stops = Array.from(this.#pane.querySelectorAll<HTMLElement>("[data-field=points], #next-question"));
      const { key, isComposing, target } = event;
      if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement) || !stops.includes(target)) return;
      // Or the same key would press the button that comes after the last answer.
      event.preventDefault();
      const next = stops[stops.indexOf(target) + 1];
      next?.focus();
      if (next instanceof HTMLInputElement) next.select();
    });
  }

  get isGraded(): boolean {
    return this.#isGraded;
  }

  get isAwaited(): boolean {
    return this.#pane.hasAttribute("data-working");
  }

  /** For another lesson. */
  forget(): void {
    [this.#part, this.#question] = ["report", 0];
    this.withhold("");
  }

  /** What is on show stays there meanwhile. */
  await(): void {
    this.#isGraded = false;
    this.#version++;
    this.#pane.toggleAttribute("data-working", true);
  }

  /** There are no results, for this reason or for want of hand-ins. */
  withhold(reason: string): void {
    this.#isGraded = false;
    this.#version++;
    this.#pane.removeAttribute("data-working");
    this.#pane.dataset.state = reason === "" ? "empty" : "stopped";
    element("why-stopped").textContent = reason;
    for (const id of ["summary", "part"]) element(id).replaceChildren();
  }

  async arrive(): Promise<void> {
    this.#isGraded = true;
    this.#pane.removeAttribute("data-working");
    await this.recall();
  }

  /** Gives the engine all the points and comments that the browser has. */
  async recall(): Promise<void> {
    if (!this.#isGraded) return;
    this.#version++;
    await this.#facts.set(ANSWERS, (await this.#engine.ask("recall", this.#facts.of(ANSWERS))).answer);
    await this.#show();
  }

  /** `which` is a side, and then perhaps a field and an answer's key. */
  async #settle(which: string): Promise<void> {
    if (!this.#isGraded) return;
    const [side, field, key] = which.split(" ");
    const only: [Field, string] | null = key === undefined ? null : [field as Field, key];
    const { answer } = await this.#engine.ask("settle", { takesWorkbook: side === "workbook", only });
    await this.#facts.set(ANSWERS, answer);
    await this.#show();
  }

  async showPart(part: Part): Promise<void> {
    this.#part = part;
    await this.#show();
    element("part").scrollTop = 0;
  }

  async showQuestion(question: number): Promise<void> {
    this.#question = question;
    await this.#show();
    if (!document.activeElement?.matches("select")) element("part").querySelector("input")?.focus();
  }

  async download(what: MarkFile): Promise<void> {
    if (this.#isGraded) deliver(await this.#engine.ask("download", { what, column: this.#host.column() }));
  }

  async #takeInput({ id, value, dataset }: Pick<HTMLInputElement, "id" | "value" | "dataset">): Promise<void> {
    const { field, decides, settles, subject = "" } = dataset;
    this.#version++;
    if (id === "question") await this.showQuestion(Number(value));
    else if (id === "column") await this.#host.onColumn(value);
    else if (decides) await this.#host.onDecision([decides, subject, value]);
    else if (settles) await this.#settle(settles);
    else if (field) await this.#type(field as Field, subject, value);
  }

  /** Every key is stored as it is typed, so there is no Enter to forget. */
  async #type(field: Field, key: string, text: string): Promise<void> {
    const version = this.#version;
    void this.#facts.set(ANSWERS, [[field, key, text]]);
    if (!this.#isGraded) return;
    await this.#facts.set(ANSWERS, (await this.#engine.ask("type", { field, key, text })).answer);
    await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    if (version === this.#version) await this.#show();
  }

  async #show(): Promise<void> {
    if (!this.#isGraded) return;
    const [part, version, report] = [this.#part, ++this.#version, element<HTMLIFrameElement>("report")];
    const { answer } = await this.#engine.ask("results", {
      part,
      question: this.#question,
      column: this.#host.column(),
    });
    if (version !== this.#version) return;
    this.#pane.dataset.state = "graded";
    patch(element("summary"), answer.summary);
    [report.hidden, element("part").hidden] = [part !== "report", part === "report"];
    if (part !== "report") return patch(element("part"), answer.body);
    // In such a frame, a link to a place would otherwise lead to the workbench's own address.
    const page = answer.body.replaceAll(' href="#', ' href="about:srcdoc#');
    if (report.srcdoc !== page) report.srcdoc = page;
  }
}
