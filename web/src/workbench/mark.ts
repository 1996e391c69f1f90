// The Mark view: the open lesson's round, its files and its grading. results.ts shows what comes of that.

import { element } from "../splash.ts";
import { type ClassList, showList, useList } from "./class-list.ts";
import type { Course } from "./course.ts";
import type { NamedBytes } from "./disk.ts";
import { DueField } from "./due.ts";
import { Abandoned, Engine, Refusal, type Supplies } from "./engine.ts";
import { ANSWERS, type Facts } from "./facts.ts";
import type { OpenCourse } from "./open-course.ts";
import { busily, say, troubleOf } from "./page.ts";
import type { Bytes, Fact, MarkFile } from "./protocol.ts";
import { Results } from "./results.ts";
import { Round, Rounds } from "./rounds.ts";

/** A date changes with each digit that is typed. */
const TYPING_MS = 300;

export interface Arrivals {
  readonly folder?: string | null;
  readonly handIns?: ReadonlyMap<string, Bytes>;
  readonly classList?: ClassList | undefined;
  readonly workbook?: NamedBytes | undefined;
}

export class Mark {
  readonly results: Results;
  readonly #opened: OpenCourse;
  readonly #facts: Facts;
  readonly #rounds: Rounds;
  /** It never searches, so it is never stopped. */
  readonly #reader: Engine;
  readonly #engine: Engine;
  readonly #due: DueField;
  #round = new Round("");
  /** The course whose round that is. */
  #course: Course | undefined;
  #grading: Promise<void> = Promise.resolve();
  #gradings = 0;

  constructor(opened: OpenCourse, supplies: Supplies, reader: Engine, facts: Facts) {
    this.#opened = opened;
    this.#facts = facts;
    this.#rounds = new Rounds(facts);
    this.#reader = reader;
    this.#engine = new Engine(supplies);
    this.results = new Results(this.#engine, facts, {
      column: () => facts.get(this.#round.id, "column", "") ?? "",
      onColumn: (column) => this.#rounds.note(this.#round, [["column", "", column]]),
      onDecision: (decision) => this.#decide([decision]),
    });
    this.#due = new DueField((due) => busily(() => this.#decide(due === null ? [] : [["due", "", due]], TYPING_MS)));
    facts.watch(() => busily(() => this.#catchUp()));
  }

  get classList(): ClassList | undefined {
    return this.#round.classList;
  }

  /** On coming to the view, to another lesson or to another language. */
  async show(): Promise<void> {
    const isCurrent = this.#course === this.#opened.course && this.results.isGraded;
    await this.#findRound();
    this.#due.show();
    this.#showInbox();
    await (isCurrent ? this.results.recall() : this.#grade());
  }

  async take({ folder, handIns = new Map(), classList, workbook }: Arrivals): Promise<void> {
    const round = await this.#findRound();
    for (const [path, bytes] of handIns) round.add(path, bytes, folder ?? "");
    if (classList) this.#rounds.classList = round.classList = classList;
    round.workbook = workbook ?? round.workbook;
    await this.#decide([]);
    // On a phone they are below the files.
    if (handIns.size > 0) element("results").scrollIntoView({ block: "nearest" });
  }

  /** For every round that has none yet. */
  suggest(classList: ClassList): void {
    this.#rounds.classList = classList;
    this.#course = undefined;
  }

  async remove(what: string): Promise<void> {
    if (what === "hand-ins") this.#round.handIns.clear();
    if (what === "class-list") this.#rounds.classList = this.#round.classList = undefined;
    if (what === "marked") this.#round.workbook = undefined;
    await this.#grade();
  }

  stop(): void {
    this.#engine.abandon();
  }

  /** Of all that has been typed so far, here or in another tab. */
  async download(what: MarkFile): Promise<void> {
    await this.#catchUp();
    for (let awaited: Promise<void> | undefined; awaited !== this.#grading; await awaited) awaited = this.#grading;
    await this.results.download(what);
  }

  async #decide(facts: readonly Fact[], delay = 0): Promise<void> {
    await Promise.all([this.#rounds.note(this.#round, facts), this.#grade(delay)]);
  }

  async #catchUp(): Promise<void> {
    const changed = await this.#facts.load();
    if (changed.has(this.#round.id)) {
      this.#showDue();
      await this.#grade();
    } else if (changed.has(ANSWERS)) {
      await this.results.recall();
    }
  }

  async #findRound(): Promise<Round> {
    while (this.#course !== this.#opened.course) {
      const { course } = this.#opened;
      await this.#facts.load();
      const round = await this.#rounds.find(this.#reader, course);
      const isOther = round !== this.#round;
      [this.#round, this.#course] = [round, course];
      if (isOther) this.results.forget();
      if (isOther || this.#due.value !== null) this.#showDue();
    }
    return this.#round;
  }

  #showDue(): void {
    this.#due.value = this.#facts.get(this.#round.id, "due", "") ?? "";
  }

  #showInbox(): void {
    const { id, handIns, classList, workbook } = this.#round;
    element("hand-ins").hidden = handIns.size === 0;
    element("hand-ins-name").textContent = say("handIns", { count: handIns.size });
    showList("class-list", classList);
    element("marked").hidden = !workbook;
    element("marked-name").textContent = workbook?.name ?? "";
    element<HTMLFieldSetElement>("due").disabled = id === "";
  }

  /** A grading that is under way gives way to this one. Whatever stops it is told in the results' place. */
  #grade(delay = 0): Promise<void> {
    const number = ++this.#gradings;
    if (this.results.isAwaited) this.#engine.abandon();
    this.#showInbox();
    this.results.await();
    const attempt = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      try {
        if (number === this.#gradings) await this.#gradeRound(this.#round, this.#course ?? this.#opened.course);
      } catch (error) {
        if (number !== this.#gradings) return;
        this.results.withhold(error instanceof Abandoned ? say("stopped") : troubleOf(error));
      }
    };
    this.#grading = attempt();
    return this.#grading;
  }

  async #gradeRound(round: Round, course: Course): Promise<void> {
    const [engine, due] = [this.#engine.about(course), this.#due.value];
    if (due === null) throw new Refusal(say("dueIncomplete"));
    await this.#rounds.claimHandIns(engine, round);
    this.#showInbox();
    if (round.handIns.size === 0 && round.id !== "") return this.results.withhold("");
    const source = round.workbook ? round : this.#rounds.withSpareWorkbook(round);
    const [workbook, files] = [source?.workbook, new Map(round.handIns)];
    for (const [path, bytes] of files) engine.put(path, bytes);
    const order = { due, now: Date.now(), decisions: this.#facts.of(round.id), workbook: workbook?.name ?? null };
    const [, { answer }] = await Promise.all([
      useList(engine, round.classList),
      engine.ask("grade", { ...order, isWorkbookSpare: source !== round }, workbook?.bytes),
    ]);
    const claimed = new Set(answer.claimed);
    for (const [path, bytes] of files) if (claimed.has(path)) round.own.add(bytes);
    if (source && workbook && answer.isWorkbookClaimed) {
      source.workbook = undefined;
      round.workbook = workbook;
      round.own.add(workbook.bytes);
    }
    this.#showInbox();
    await this.results.arrive();
    await this.#rounds.note(round, []);
  }
}
