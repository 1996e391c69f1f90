// YAML as it is written: its values, and where each entry, item and comment stands.
import {
  CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Value } from "./value.ts";

/** Aliases of aliases could otherwise fill the memory, or never end. */
const MOST_VALUES = 200_000;
const DEEPEST = 64;
/** The lexer gives these out, though the text doesn't have them. */
const SIGNALS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** With the slips of copying that a lesson's reader forgives put right, and every place unchanged. */
function tidied(text: string): string {
  const spaced = text.replace(/^[\s-]+/gm, (margin) => margin.replaceAll("\u00a0", " "));
  return /^\s*```/.test(text) ? spaced.replace(/^```/gm, "###") : spaced;
}

export class YamlSource {
  readonly text: string;
  readonly root: unknown;
  readonly #document: Document;

  private constructor(text: string, document: Document) {
    this.text = text;
    this.root = document.contents;
    this.#document = document;
  }

  static read(text: string): YamlSource | undefined {
    const document = parseDocument(tidied(text), { schema: "failsafe", uniqueKeys: false, keepSourceTokens: true });
    const source = new YamlSource(text, document);
    try {
      source.valueOf(source.root);
    } catch {
      return undefined;
    }
    return document.errors.every(({ code }) => code === "MULTIPLE_DOCS") ? source : undefined;
  }

  get value(): Value {
    return this.valueOf(this.root) || { entries: [] };
  }

  valueOf(node: unknown, depth = 0, room = { values: MOST_VALUES }): Value {
    if (depth > DEEPEST || room.values-- === 0) throw new RangeError("It is too large.");
    const inner = (part: unknown): Value => this.valueOf(part, depth + 1, room);
    if (isAlias(node)) {
      const target = node.resolve(this.#document);
      if (!target) throw new RangeError("An alias has no anchor.");
      return inner(target);
    }
    if (isSeq(node)) return { items: node.items.map(inner) };
    if (isMap(node))
      return { entries: node.items.map(({ key, value }) => ({ key: String(key), value: inner(value) })) };
    return isScalar(node) ? String(node.value ?? "").replace(/\n+$/, "") : "";
  }

  lineStart(at: number): number {
    return at === 0 ? 0 : this.text.lastIndexOf("\n", at - 1) + 1;
  }

  lineEnd(at: number): number {
    const end = this.text.indexOf("\n", at);
    return end < 0 ? this.text.length : end;
  }

  column(at: number): number {
    return at - this.lineStart(at);
  }

  /** From its key or its dash to the end of its last line, and of any comments that are indented under it. */
  spanOf(holder: YAMLMap | YAMLSeq, index: number): Span {
    const item = holder.items[index];
    const before = holder.srcToken?.type === "block-seq" ? holder.srcToken.items[index]?.start : [];
    const dash = before?.find(({ type }) => type === "seq-item-ind");
    const from = dash?.offset ?? rangeOf(isPair(item) ? item.key : item).from;
    const to = this.lineEnd(Math.max(from, this.#endOf(item)));
    const under = new RegExp(`^(\n {${this.column(from) + 1},}#.*)*`).exec(this.text.slice(to));
    return { from, to: to + (under?.[0].length ?? 0) };
  }

  commentsIn({ from, to }: Span): { readonly from: number; readonly text: string }[] {
    const found = [];
    let [at, isText] = [0, false];
    for (const token of new Lexer().lex(tidied(this.text))) {
      if (at >= to) break;
      if (at >= from && !isText && token.startsWith("#")) found.push({ from: at, text: token });
      isText = token === CST.SCALAR;
      if (!SIGNALS.includes(token)) at += token.length;
    }
    return found;
  }

  /** The keys and positions that lead from `node` to this place. */
  pathAt(at: number, node: unknown = this.root): string[] {
    if (!isCollection(node)) return [];
    const index = node.items.findLastIndex((item) => rangeOf(isPair(item) ? item.key : item).from <= at);
    const item = node.items[index];
    if (!isPair(item)) return item ? [String(index), ...this.pathAt(at, item)] : [];
    return [String(item.key).toLowerCase(), ...this.pathAt(at, item.value)];
  }

  /** A node's own range takes in the comments and blank lines that follow it. */
  #endOf(part: unknown): number {
    if (isPair(part)) return Math.max(this.#endOf(part.key), this.#endOf(part.value));
    if (isCollection(part) && !part.flow) return this.#endOf(part.items.at(-1));
    const { from, to } = rangeOf(part);
    return from === to ? 0 : from + this.text.slice(from, to).trimEnd().length;
  }
}

export function rangeOf(node: unknown): Span {
  const [from = 0, to = 0] = (isNode(node) && node.range) || [];
  return { from, to };
}

export function spliced(text: string, { from, to }: Span, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}
