// Gives YAML another value by the fewest changes to its text. Writing it all anew would undo the teacher's layout.
import { isMap, isPair, isScalar, isSeq, type YAMLMap, type YAMLSeq } from "yaml";
import { type Entries, entriesOf, isEntries, isList, isSame, itemsOf, type Value } from "./value.ts";
import { rangeOf, type Span, spliced, YamlSource } from "./yaml-source.ts";
import { isBlockText, spellAfterKey, spellDocument, spellItem, spellText } from "./yaml-style.ts";

const MOST_CHANGES = 300;

/** Makes one change, and gives the text. */
type Change = () => string;

/** `wanted` is asked again after each change, so that an alias elsewhere follows its anchor. */
export function rewritten(first: YamlSource, wanted: (now: Value) => Value): string {
  const anew = (): string => new Edit(first).whole(wanted(first.value));
  let source: YamlSource | undefined = first;
  for (let count = 0; source && count < MOST_CHANGES; count++) {
    const value = wanted(source.value);
    if (isSame(source.value, value)) return source.text;
    source = YamlSource.read(new Edit(source).towards(value));
  }
  return anew();
}

function indented(text: string, column: number): string {
  return text.replace(/\n(?=.)/g, `\n${" ".repeat(column)}`);
}

/** No change drops a comment: one whose line goes is put on a line of its own. */
class Edit {
  readonly #source: YamlSource;

  constructor(source: YamlSource) {
    this.#source = source;
  }

  towards(value: Value): string {
    return this.#change(this.#source.root, value, () => this.whole(value), false);
  }

  whole(value: Value): string {
    const { text, root } = this.#source;
    return this.#commentLines({ from: 0, to: text.length }, 0) + spellDocument(value, root);
  }

  /** `replace` is for when nothing less will do. Inside brackets, it replaces the outermost of them. */
  #change(node: unknown, value: Value, replace: Change, isInFlow: boolean): string {
    const isOneLine = typeof value === "string" && /^.+$/.test(value);
    if (isOneLine && isScalar(node) && node.source !== "" && !isBlockText(node)) {
      return spliced(this.#source.text, rangeOf(node), spellText(value, isInFlow));
    }
    if (isMap(node) && isEntries(value) && value.entries.length > 0) return this.#inMap(node, value, replace, isInFlow);
    if (isSeq(node) && isList(value) && value.items.length > 0) return this.#inList(node, itemsOf(value), replace);
    return replace();
  }

  #inMap(map: YAMLMap, { entries }: Entries, replace: Change, isInFlow: boolean): string {
    const [old, isFlow] = [entriesOf(this.#source.valueOf(map)), isInFlow || map.flow === true];
    const differs = entries.findIndex((entry, at) => !isSame({ entries: [entry] }, { entries: old.slice(at, at + 1) }));
    const index = differs < 0 ? entries.length : differs;
    const [was, pair, { key = "", value = "" } = {}] = [old[index], map.items[index], entries[index]];
    if (was && index < entries.length && was.key === key) {
      return this.#change(pair?.value, value, isFlow ? replace : () => this.#replace(map, index, value), isFlow);
    }
    const isNew = index < entries.length && old.slice(index).every((entry) => entry.key !== key);
    const isGone = was && entries.slice(index).every((entry) => entry.key !== was.key);
    if (isNew && isGone && isSame(was.value, value)) {
      return spliced(this.#source.text, rangeOf(pair?.key), spellText(key, true));
    }
    if (isFlow) return replace();
    return isNew ? this.#insert(map, index, spellText(key, true) + spellAfterKey(value)) : this.#remove(map, index);
  }

  #inList(list: YAMLSeq, items: readonly Value[], replace: Change): string {
    const old = itemsOf(this.#source.valueOf(list));
    const differs = items.findIndex((item, at) => !isSame(item, old[at]));
    const index = differs < 0 ? items.length : differs;
    const [was, item] = [old[index], items[index]];
    const comesLater = (wanted: Value, all: readonly Value[]): boolean =>
      all.slice(index + 1).some((other) => isSame(other, wanted));
    if (item === undefined || (old.length > items.length && comesLater(item, old))) {
      return list.flow ? replace() : this.#remove(list, index);
    }
    if (was === undefined || (old.length < items.length && comesLater(was, items))) {
      return list.flow ? replace() : this.#insert(list, index, spellItem(item));
    }
    const replaceItem = list.flow ? replace : (): string => this.#replace(list, index, item);
    return this.#change(list.items[index], item, replaceItem, list.flow === true);
  }

  #replace(holder: YAMLMap | YAMLSeq, index: number, value: Value): string {
    const [source, old] = [this.#source, holder.items[index]];
    const whole = source.spanOf(holder, index);
    const span = isPair(old) ? { from: rangeOf(old.key).to, to: whole.to } : whole;
    const spelt = isPair(old) ? spellAfterKey(value, old.value) : spellItem(value, old);
    const firstEnd = source.lineEnd(span.from);
    const beside = source.commentsIn({ from: span.from, to: firstEnd }).map(({ text }) => `  ${text}`);
    const fresh = indented(spelt, source.column(whole.from)).replace(/$/m, () => beside.join(""));
    return this.#withCommentsAbove(span, fresh, { from: firstEnd, to: span.to });
  }

  #insert(holder: YAMLMap | YAMLSeq, index: number, spelt: string): string {
    const source = this.#source;
    const { from, to } = source.spanOf(holder, Math.max(index - 1, 0));
    const column = source.column(from);
    if (index > 0) return spliced(source.text, { from: to, to }, indented(`\n${spelt}`, column));
    return spliced(source.text, { from, to: from }, `${indented(spelt, column)}\n${" ".repeat(column)}`);
  }

  #remove(holder: YAMLMap | YAMLSeq, index: number): string {
    const source = this.#source;
    const span = source.spanOf(holder, index);
    const from = source.lineStart(span.from);
    if (source.text.slice(from, span.from).trim() === "") {
      return spliced(source.text, { from, to: span.to + 1 }, this.#commentLines(span, source.column(span.from)));
    }
    // It shares its line with a dash, which the next one takes over.
    const upToNext = { from: span.from, to: source.spanOf(holder, index + 1).from };
    return this.#withCommentsAbove(upToNext, "", upToNext);
  }

  #withCommentsAbove(span: Span, insert: string, commented: Span): string {
    const { text } = this.#source;
    const from = this.#source.lineStart(span.from);
    const comments = this.#commentLines(commented, text.slice(from, span.from).search(/\S|$/));
    return spliced(spliced(text, span, insert), { from, to: from }, comments);
  }

  #commentLines(span: Span, column: number): string {
    const lines = this.#source.commentsIn(span).map(({ text }) => `${" ".repeat(column)}${text}\n`);
    return lines.join("");
  }
}
