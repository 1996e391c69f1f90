// A round of marking belongs to its lesson. Its files stay in memory, and its due date and decisions are facts.

import type { ClassList } from "./class-list.ts";
import { isSameBytes } from "./course.ts";
import type { NamedBytes } from "./disk.ts";
import type { Engine } from "./engine.ts";
import { type Facts, ROUNDS } from "./facts.ts";
import type { Bytes, Fact } from "./protocol.ts";

export class Round {
  /** Empty for a lesson that has errors, and so can't be told from others. */
  readonly id: string;
  readonly handIns = new Map<string, Bytes>();
  /** Those of its files that are known to be for this lesson. */
  readonly own = new Set<Bytes>();
  classList: ClassList | undefined;
  workbook: NamedBytes | undefined;

  constructor(id: string) {
    this.id = id;
  }

  /** Two students' files can have one name, and the same file twice is graded as once. */
  add(path: string, bytes: Bytes, folder = ""): void {
    const isOther = (known?: Bytes): boolean => !!known && !isSameBytes(known, bytes);
    let name = path;
    for (let copy = 2; isOther(this.handIns.get(name)); copy++) name = `${folder}(${copy})/${path}`;
    this.handIns.set(name, bytes);
  }
}

export class Rounds {
  readonly #facts: Facts;
  readonly #all = new Map<string, Round>();
  /** What each lesson that has been open is known by. It is stored only once its round is used. */
  readonly #identities = new Map<string, string>();
  /** The one that was chosen last, with which a new round begins. */
  classList: ClassList | undefined;

  constructor(facts: Facts) {
    this.#facts = facts;
  }

  /** That of the lessons which the engine is about. */
  async find(engine: Engine): Promise<Round> {
    const { id, identity } = (await engine.ask("round", this.#facts.of(ROUNDS))).answer;
    const round = this.#all.get(id) ?? new Round(id);
    this.#all.set(id, round);
    this.#identities.set(id, identity);
    if (this.#facts.get(ROUNDS, "lesson", id)) await this.note(round, []);
    if (round.handIns.size === 0 || !round.classList) round.classList = this.classList;
    return round;
  }

  /** Stores facts about the round, and what its lesson is known by. */
  async note({ id }: Round, facts: readonly Fact[]): Promise<void> {
    const identity = this.#identities.get(id) ?? "";
    await Promise.all([this.#facts.set(ROUNDS, [["lesson", id, identity]]), this.#facts.set(id, facts)]);
  }

  /** Hand-ins that were chosen while another lesson was open go to the lesson that they are for. */
  async claimHandIns(engine: Engine, round: Round): Promise<void> {
    for (const other of this.#others(round)) {
      const spare = [...other.handIns].filter(([, bytes]) => !other.own.has(bytes));
      if (spare.length === 0) continue;
      for (const [path, bytes] of spare) engine.put(path, bytes);
      const claimed = new Set((await engine.ask("claim", null)).answer);
      for (const [path, bytes] of spare.filter(([path]) => claimed.has(path))) {
        round.add(path, bytes);
        other.handIns.delete(path);
      }
    }
  }

  /** The hand-ins that no lesson has been found for. */
  get unclaimed(): [string, Bytes][] {
    return [...this.#all.values()].flatMap(({ handIns, own }) => [...handIns].filter(([, bytes]) => !own.has(bytes)));
  }

  /** Another round, whose workbook fits nothing there. */
  withSpareWorkbook(round: Round): Round | undefined {
    return this.#others(round).findLast(({ workbook, own }) => workbook && !own.has(workbook.bytes));
  }

  #others(round: Round): Round[] {
    return [...this.#all.values()].filter((other) => other !== round);
  }
}
