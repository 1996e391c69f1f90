// CodeMirror, with one undo history for each file.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { completions } from "./completion.ts";
import { isManifest } from "./course.ts";
import { isMarkdown, languageOf } from "./languages.ts";
import { notes, setNotes } from "./notes.ts";
import { allWords, lessonSchema, say } from "./page.ts";
import type { Problem, PuzzleNote } from "./protocol.ts";

import { wrapping } from "./wrapping.ts";

type Place = Readonly<Problem["from"]>;

export interface Listeners {
  onEdit(path: string, text: string): void;
  /** The teacher has changed the text or moved its cursor, and not through a form. */
  onTouch(isChanged: boolean): void;
}

const BY_FORM = Annotation.define<boolean>();

const KEYS = [
  { key: "Tab", run: acceptCompletion },
  { key: "F8", run: nextDiagnostic },
  indentWithTab,
  ...defaultKeymap,
  ...historyKeymap,
  ...searchKeymap,
];

/** The engine counts characters, and the editor UTF-16 units. */
function offset(text: Text, [number, column]: Place): number {
  if (number > text.lines) return text.length;
  const line = text.line(number);
  return line.from + [...line.text.slice(0, 2 * column)].slice(0, column - 1).join("").length;
}

function underline({ from, to, isError, message, remedy }: Problem, text: Text): Diagnostic {
  return {
    from: offset(text, from),
    to: Math.max(offset(text, from), offset(text, to)),
    severity: isError ? "error" : "warning",
    message: remedy === null ? message : `${message}\n${remedy}`,
  };
}

export class Editor {
  readonly #view: EditorView;
  readonly #listeners: Listeners;
  readonly #words = new Compartment();
  /** The files that aren't on show. */
  readonly #aside = new Map<string, EditorState>();
  #path: string | undefined;

  constructor(parent: HTMLElement, listeners: Listeners) {
    this.#view = new EditorView({ parent });
    this.#view.scrollDOM.tabIndex = -1;
    this.#listeners = listeners;
  }

  get path(): string {
    return this.#path ?? "";
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get cursor(): number {
    return this.#view.state.selection.main.head;
  }

  offsetOf(place: Place): number {
    return offset(this.#view.state.doc, place);
  }

  /** For a form. Only the stretch that differs is changed, so the cursor and the marks stay where they are. */
  replace(text: string, isTyped: boolean): void {
    const old = this.text;
    const shortest = Math.min(old.length, text.length);
    let [from, after] = [0, 0];
    while (from < shortest && old[from] === text[from]) from++;
    while (from + after < shortest && old.at(-1 - after) === text.at(-1 - after)) after++;
    this.#view.dispatch({
      changes: { from, to: old.length - after, insert: text.slice(from, text.length - after) },
      annotations: [BY_FORM.of(true), ...(isTyped ? [] : [isolateHistory.of("full")])],
      effects: EditorView.scrollIntoView(from, { yMargin: 60 }),
    });
  }

  /** For a form, which keeps the focus. */
  moveCursor(anchor: number): void {
    const effects = EditorView.scrollIntoView(anchor, { y: "start" });
    this.#view.dispatch({ selection: { anchor }, effects, annotations: BY_FORM.of(true) });
  }

  undo(): void {
    undo(this.#view);
  }

  show(path: string, text: string): void {
    if (this.#path !== undefined) this.#aside.set(this.#path, this.#view.state);
    const known = this.#aside.get(path);
    const isCurrent = known?.doc.eq(known.toText(text)) ?? false;
    const state = known && isCurrent ? known : EditorState.create({ doc: text, extensions: this.#extensions(path) });
    this.#path = path;
    if (state !== this.#view.state) this.#view.setState(state);
    this.#view.dispatch({ effects: this.#words.reconfigure(this.#inLanguage()) });
  }

  /** For another course, whose files may have the same names. */
  forget(): void {
    this.#aside.clear();
    this.#path = undefined;
  }

  showProblems(problems: readonly Problem[]): void {
    const { state } = this.#view;
    const own = problems.filter(({ file }) => file === this.#path).map((problem) => underline(problem, state.doc));
    this.#view.dispatch(setDiagnostics(state, own));
  }

  showNotes(all: readonly PuzzleNote[]): void {
    this.#view.dispatch({ effects: setNotes.of(all.filter(({ file }) => file === this.#path)) });
  }

  goTo(place: Place): void {
    const anchor = offset(this.#view.state.doc, place);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  #inLanguage(): Extension {
    const attributes = { "aria-label": say("editor"), "aria-describedby": "editor-keys", tabindex: "0" };
    return [EditorState.phrases.of(allWords()), EditorView.contentAttributes.of(attributes)];
  }

  #extensions(path: string): Extension {
    // The schema is a lesson's.
    const sources = isManifest(path) ? [] : [completions(lessonSchema, isMarkdown(path))];
    return [
      [lineNumbers(), highlightActiveLineGutter(), lintGutter(), notes, wrapping],
      [history(), drawSelection(), bracketMatching(), indentUnit.of("  "), keymap.of(KEYS)],
      [languageOf(path), autocompletion({ override: sources, icons: false }), this.#words.of([])],
      // A dropped file is opened, and not pasted.
      EditorView.domEventHandlers({ drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0 }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
        if (docChanged) this.#listeners.onEdit(path, state.doc.toString());
        const isMoved = selectionSet && state.selection.main.empty;
        const isByForm = transactions.some((transaction) => transaction.annotation(BY_FORM));
        if ((docChanged || isMoved) && !isByForm) this.#listeners.onTouch(docChanged);
      }),
    ];
  }
}
