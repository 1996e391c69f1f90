// The Mark view: the open lesson's round, its files and its grading. results.ts shows what comes of that.

import { element } from "../splash.ts";
import { Abandoned, Refusal } from "./asking.ts";
import { type ClassList, showList, useList } from "./class-list.ts";
import type { Course } from "./course.ts";
import type { NamedBytes } from "./disk.ts";
import { DueField } from "./due.ts";
import { Engine, type Supplies, withEngine } from "./engine.ts";
import { ANSWERS, type Facts } from "./facts.ts";
import { LessonPicker } from "./lesson-picker.ts";
import type { OpenCourse } from "./open-course.ts";
import { busily, say, troubleOf } from "./page.ts";
import type { Bytes, Fact, MarkFile } from "./protocol.ts";
import { Results } from "./results.ts";
import { Round, Rounds } from "./rounds.ts";

/** A date changes with each digit that is typed. */
const TYPING_MS = 300;
/** Enough to tell which lessons a class was set, even with a photo beside each hand-in. */
const FILES_SAMPLED = 100;

export interface Arrivals {
  readonly folder?: string | null;
  readonly handIns?: ReadonlyMap<string, Bytes>;
  readonly classList?: ClassList | undefined;
  readonly workbook?: NamedBytes | undefined;
}

export class Mark {
  readonly results: Results;
  readonly #opened: OpenCourse;
  readonly #supplies: Supplies;
  readonly #facts: Facts;
  readonly #rounds: Rounds;
  /** It never searches, so it is never stopped. */
  readonly #reader: Engine;
  readonly #engine: Engine;
  readonly #due: DueField;
  readonly #picker = new LessonPicker("mark-lessons", (ids) => busily(() => this.#pick(ids)));
  /** The lessons that the teacher chose last, which hand-ins don't overrule. */
  #picked: readonly string[] | undefined;
  #round = new Round("");
  /** The course whose round that is, and which of its lessons. */
  #course: Course | undefined;
  #lessons: readonly string[] = [];
  /** The round whose due date has just been typed. */
  #dated: Round | undefined;
  #grading: Promise<void> = Promise.resolve();
  #gradings = 0;

  constructor(opened: OpenCourse, supplies: Supplies, reader: Engine, facts: Facts) {
    this.#opened = opened;
    this.#supplies = supplies;
    this.#facts = facts;
    this.#rounds = new Rounds(facts);
    this.#reader = reader;
    this.#engine = new Engine(supplies);
    this.results = new Results(this.#engine, facts, {
      column: () => facts.get(this.#round.id, "column", "") ?? "",
      onColumn: (column) => this.#rounds.note(this.#round, [["column", "", column]]),
      onDecision: (decision) => this.#decide([decision]),
    });
    this.#due = new DueField((due) => {
      this.#dated = this.#round;
      busily(() => this.#decide(due === null ? [] : [["due", "", due]], TYPING_MS));
    });
    facts.watch(() => busily(() => this.#catchUp()));
  }

  get classList(): ClassList | undefined {
    return this.#round.classList;
  }

  /** On coming to the view, to another lesson or to another language. */
  async show(): Promise<void> {
    const isCurrent = this.#course === this.#opened.course && this.results.isGraded;
    await this.#findRound();
    this.#picker.show();
    this.#due.show();
    this.#showInbox();
    await (isCurrent ? this.results.recall() : this.#grade());
  }

  async take({ folder, handIns = new Map(), classList, workbook }: Arrivals): Promise<void> {
    const round = await this.#roundFor(handIns);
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

  /** The ids of the open course's lessons that these hand-ins were set. */
  async #given(handIns: Iterable<readonly [string, Bytes]>): Promise<readonly string[]> {
    const files = [...handIns].slice(0, FILES_SAMPLED);
    if (files.length === 0) return [];
    if (this.#opened.course.lesson !== null) return this.#picker.all;
    return withEngine(this.#supplies, async (engine) => {
      engine.about(this.#opened.course);
      for (const [path, bytes] of files) engine.put(path, bytes);
      return (await engine.ask("given", null)).answer;
    });
  }

  /** Hand-ins are marked out of the lessons that they were set, however the course has grown since. */
  async #roundFor(handIns: ReadonlyMap<string, Bytes>): Promise<Round> {
    const before = await this.#findRound();
    const [given, { ids, all }] = [await this.#given(handIns), this.#picker];
    const isAmong = (id: string): boolean => ids.includes(id);
    const isPicked = ids === this.#picked && [1, all.length].includes(ids.length) && given.some(isAmong);
    if (given.length === 0 || isPicked || (before.handIns.size > 0 && given.every(isAmong))) return before;
    const due = before === this.#dated && before.handIns.size === 0 && this.#due.value;
    this.#picker.choose(given);
    const round = await this.#findRound();
    if (due && round !== before) {
      await Promise.all([this.#rounds.note(round, [["due", "", due]]), this.#rounds.note(before, [["due", "", ""]])]);
      this.#showDue();
    }
    return round;
  }

  /** Hand-ins that have work for the lesson come along. */
  async #pick(ids: readonly string[]): Promise<void> {
    const { handIns } = this.#round;
    this.#picked = ids.length > 0 ? ids : this.#picker.all;
    this.#picker.choose(this.#picked);
    const [round, given] = [await this.#findRound(), await this.#given(handIns)];
    if (given.some((id) => this.#picker.ids.includes(id))) for (const file of [...handIns]) round.add(...file);
    await this.#grade();
  }

  async #findRound(): Promise<Round> {
    while (this.#course !== this.#opened.course || this.#lessons !== this.#picker.ids) {
      const { course } = this.#opened;
      await this.#facts.load();
      if (course !== this.#course) {
        this.#picker.show((await this.#reader.about(course).ask("outline", null)).answer.lessons);
        const given = this.#picker.ids.length === 0 ? await this.#given(this.#rounds.unclaimed) : [];
        if (given.length > 0) this.#picker.choose(given);
      }
      const lessons = this.#picker.ids;
      const round = await this.#rounds.find(this.#reader.about(course, lessons));
      const isOther = round !== this.#round;
      [this.#round, this.#course, this.#lessons] = [round, course, lessons];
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
    const [engine, due] = [this.#engine.about(course, this.#lessons), this.#due.value];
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
