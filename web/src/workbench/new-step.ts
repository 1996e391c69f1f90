// "Add a step": the dialog with a card for each kind.
import { element } from "../splash.ts";
import { Refusal } from "./asking.ts";
import type { Engine } from "./engine.ts";
import type { Forms } from "./forms/forms.ts";
import { ask, patch } from "./page.ts";
import type { NewSteps } from "./protocol.ts";

export class NewStep {
  readonly #engine: Engine;
  readonly #forms: Forms;
  #texts: NewSteps["texts"] = [];

  constructor(engine: Engine, forms: Forms) {
    this.#engine = engine;
    this.#forms = forms;
  }

  async offer(): Promise<void> {
    const [cards, { lang }, { obstacle }] = [element("new-steps"), document.documentElement, this.#forms];
    if (obstacle) throw new Refusal(obstacle);
    if (cards.lang !== lang) {
      const { html, texts } = (await this.#engine.ask("steps", null)).answer;
      patch(cards, html);
      [cards.lang, this.#texts] = [lang, texts];
    }
    void ask("step");
  }

  add(card: number): void {
    const texts = this.#texts[card];
    element<HTMLDialogElement>("ask-step").close();
    if (texts) this.#forms.addSteps(texts);
  }
}
