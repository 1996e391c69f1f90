// A value as YAML, in the style that a teacher would write it.
import { Document, isCollection, isScalar, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from "yaml";
import { entriesOf, isList, itemsOf, type Value } from "./value.ts";

/** Characters that still look well in brackets: for a new value, and for one that had them. */
const NEW_FLOW = 40;
const KEPT_FLOW = 100;
/** The lesson's reader takes fewer beginnings without quotes than this library would give it. */
const PLAIN = /^([\p{L}\p{N}.(_$+<]|-\d)/u;

function leavesOf(value: Value | undefined): string[] {
  if (typeof value === "string") return [value];
  return isList(value)
    ? value.items.flatMap(leavesOf)
    : entriesOf(value).flatMap((entry) => [entry.key, ...leavesOf(entry.value)]);
}

export function isBlockText(node: unknown): boolean {
  return isScalar(node) && (node.type === Scalar.BLOCK_LITERAL || node.type === Scalar.BLOCK_FOLDED);
}

function scalarOf(text: string, isInFlow: boolean, old?: unknown): Scalar {
  if (text === "") return new Scalar(null);
  if (text.includes("\n") || isBlockText(old)) {
    return Object.assign(new Scalar(`${text}\n`), { type: Scalar.BLOCK_LITERAL });
  }
  const isPlain = PLAIN.test(text) && !(isInFlow && text.includes(":"));
  return Object.assign(new Scalar(text), { type: isPlain ? Scalar.PLAIN : Scalar.QUOTE_SINGLE });
}

function fitsBrackets(value: Value, old: unknown): boolean {
  const [leaves, hadThem] = [leavesOf(value), isCollection(old) && old.flow === true];
  const inner = isList(value) ? value.items : entriesOf(value).map((entry) => entry.value);
  if (leaves.some((leaf) => leaf === "" || leaf.includes("\n"))) return false;
  if (!hadThem && inner.some((item) => typeof item !== "string")) return false;
  return leaves.join(", ").length <= (hadThem ? KEPT_FLOW : NEW_FLOW);
}

/** `old` is the node that it replaces, whose style it keeps as far as it can. */
function nodeOf(value: Value, old: unknown, isInFlow: boolean): Node {
  if (typeof value === "string") return scalarOf(value, isInFlow, old);
  const flow = isInFlow || fitsBrackets(value, old);
  const inner = (item: Value, key: string | number): Node =>
    nodeOf(item, isCollection(old) ? old.get(key, true) : undefined, flow);
  if (isList(value)) return Object.assign(new YAMLSeq(), { flow, items: itemsOf(value).map(inner) });
  const items = value.entries.map(({ key, value = "" }) => new Pair(scalarOf(key, flow), inner(value, key)));
  return Object.assign(new YAMLMap(), { flow, items });
}

function spelt(contents: Node): string {
  const document = Object.assign(new Document(null, { schema: "failsafe", customTags: ["null"] }), { contents });
  const style = { lineWidth: 0, flowCollectionPadding: false, singleQuote: true, nullStr: "" };
  return document.toString(style).trimEnd();
}

function anchored(value: Value, old: unknown): Node {
  const anchor = isScalar(old) || isCollection(old) ? old.anchor : undefined;
  return Object.assign(nodeOf(value, old, false), { anchor });
}

/** On one line. What is safe between brackets is safe as a key too. */
export function spellText(text: string, isInFlow: boolean): string {
  if (!isInFlow) return spellItem(text).slice("- ".length);
  return spelt(Object.assign(new YAMLSeq(), { flow: true, items: [scalarOf(text, true)] })).slice(1, -1);
}

/** From the colon on. */
export function spellAfterKey(value: Value, old?: unknown): string {
  return spelt(Object.assign(new YAMLMap(), { items: [new Pair("k", anchored(value, old))] })).slice("k".length);
}

/** From the dash on. */
export function spellItem(value: Value, old?: unknown): string {
  return spelt(Object.assign(new YAMLSeq(), { items: [anchored(value, old)] }));
}

export function spellDocument(value: Value, old: unknown): string {
  const inner = (key: string): unknown => (isCollection(old) ? old.get(key, true) : undefined);
  const lines = entriesOf(value).map(({ key, value = "" }) => spellText(key, true) + spellAfterKey(value, inner(key)));
  return lines.map((line) => `${line}\n`).join("");
}
