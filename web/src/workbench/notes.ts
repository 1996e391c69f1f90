// The solver's numbers and best line, above each puzzle.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { make, say } from "./page.ts";
import type { PuzzleNote } from "./protocol.ts";

class Note extends WidgetType {
  readonly #note: PuzzleNote;
  readonly #indent: number;

  constructor(note: PuzzleNote, indent: number) {
    super();
    this.#note = note;
    this.#indent = indent;
  }

  override eq(other: Note): boolean {
    return JSON.stringify([this.#note, this.#indent]) === JSON.stringify([other.#note, other.#indent]);
  }

  override toDOM(): HTMLElement {
    const { figures, moves, address } = this.#note;
    // The keyboard reaches every step in the preview itself.
    const play = make("button", { className: "play", tabIndex: -1 }, say("play"));
    Object.assign(play.dataset, { do: "play", what: address });
    const note = make(
      "div",
      { className: "solved" },
      make("span", {}, make("b", {}, figures), make("code", {}, moves)),
      play,
    );
    const row = make("div", { className: "puzzle-note" }, note);
    row.style.paddingLeft = `${Math.min(this.#indent, 12)}ch`;
    return row;
  }
}

export const setNotes = StateEffect.define<readonly PuzzleNote[]>();

function decorate(notes: readonly PuzzleNote[], text: Text): DecorationSet {
  const widgets = notes.map((note) => {
    const line = text.line(Math.min(note.line, text.lines));
    const widget = new Note(note, line.text.search(/\S|$/));
    return Decoration.widget({ widget, block: true, side: -1 }).range(line.from);
  });
  return Decoration.set(widgets, true);
}

/** They follow the text until the next check has ended, so that nothing jumps. */
export const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const fresh = effects.find((effect) => effect.is(setNotes));
    return fresh ? decorate(fresh.value, newDoc) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
