// A long line wraps under its own indentation, which in YAML is what a reader goes by.

import type { Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const DEEPEST = 24;

function hang({ state, viewport }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = state.doc.lineAt(at);
    const depth = Math.min(line.text.search(/[^ ]|$/), DEEPEST) + 2;
    lines.push(Decoration.line({ attributes: { style: `--hang: ${depth}ch` } }).range(line.from));
    at = line.to + 1;
  }
  return Decoration.set(lines);
}

export const wrapping: Extension = [EditorView.lineWrapping, EditorView.decorations.of(hang)];
