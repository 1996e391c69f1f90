// The marks: the workbench's own results, with the server for their engine and their store.
import { fromBase64 } from "../packed.ts";
import { element } from "../splash.ts";
import type { Asked } from "../workbench/asking.ts";
import type { Fact } from "../workbench/protocol.ts";
import { Results } from "../workbench/results.ts";
import { askInTurn } from "./server.ts";

const engine: Asked = {
  async ask(name, what) {
    const { answer, bytes } = await askInTurn("mark", { [name]: what });
    return { answer: (answer as Record<string, never>)[name] as never, bytes: fromBase64(bytes) };
  },
};

async function keep(facts: readonly Fact[]): Promise<void> {
  if (facts.length > 0) await askInTurn("keep", facts);
}

export class Marks {
  readonly results: Results;
  #column = "";
  /** The class's `worked`, when it was last graded. */
  #graded: number | undefined;

  constructor() {
    // The server recalls the points itself, as it grades.
    const store = { of: () => [], set: (_scope: string, facts: readonly Fact[]) => keep(facts) };
    this.results = new Results(engine, store, {
      column: () => this.#column,
      onColumn: (column) => {
        this.#column = column;
        return keep([["column", "", column]]);
      },
      onDecision: (decision) => keep([decision]).then(() => this.grade()),
    });
  }

  /** The report doesn't change under a teacher who is reading it. They are told that it could. */
  note(worked: number): void {
    element("newer").hidden = this.#graded === undefined || worked <= this.#graded;
  }

  async grade(): Promise<void> {
    this.#graded = undefined;
    element("newer").hidden = true;
    const { withheld, column, worked } = await askInTurn("grade", null);
    [this.#column, this.#graded] = [column, worked];
    if (withheld === null) await this.results.arrive();
    else this.results.withhold(withheld);
  }
}
