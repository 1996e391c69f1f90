// Completes keys and their values from the lesson's schema. It goes by indentation, since half a key isn't yet YAML.

import { type Completion, type CompletionSource, startCompletion } from "@codemirror/autocomplete";
import type { Text } from "@codemirror/state";
import type { Schema } from "./protocol.ts";

/** A line's indentation with any dashes, and its key. */
const KEYED = /^((?:\s*- )*\s*)([^\s#:{[][^#:]*):(?:\s|$)/;
const MARGIN = /^(?:\s*- )*\s*/;

/** All that a value may be. A list counts as its items, since a lesson may give one item for a list. */
function shapes(schema: Schema, root: Schema, seen = new Set<Schema>()): Schema[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  const named = root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
  const parts = [named, schema.items, schema.allOf, schema.anyOf, schema.oneOf].flatMap((part) => part ?? []);
  return [schema, ...parts.flatMap((part) => shapes(part, root, seen))];
}

function shapesAt(path: readonly string[], root: Schema): Schema[] {
  let found = shapes(root, root);
  for (const key of path) {
    const inner = found.map((shape) => shape.properties?.[key] ?? shape.additionalProperties);
    found = inner.flatMap((shape) => (typeof shape === "object" ? shapes(shape, root) : []));
  }
  return found;
}

/** In Markdown: the line that opens the YAML around line `number`, and the keys that it stands under. */
function blockAround(text: Text, number: number): { top: number; path: string[] } | undefined {
  for (let top = number - 1; top >= 1; top--) {
    const line = text.line(top).text.trim();
    if (/^(```|~~~)/.test(line)) return /^[`~]+\s*step\b/i.test(line) ? { top, path: ["steps"] } : undefined;
    if (line === "---") return top === 1 ? { top, path: [] } : undefined;
  }
  return undefined;
}

/** The keys that hold whatever begins in this column of line `number`, the outermost first. */
function keysAbove(text: Text, top: number, number: number, column: number): string[] {
  const keys: string[] = [];
  for (let above = number - 1; above > top && column > 0; above--) {
    const [, margin, key] = KEYED.exec(text.line(above).text) ?? [];
    if (margin === undefined || key === undefined || margin.length >= column) continue;
    keys.unshift(key.trim());
    column = margin.length;
  }
  return keys;
}

/** The keys that are open in the line itself, as in `jugs: {start: `, and whether a value is due. */
function keysBefore(typed: string): { keys: string[]; wantsValue: boolean } | undefined {
  const open: { key: string | undefined; isList: boolean }[] = [{ key: undefined, isList: false }];
  for (const [token, key] of typed.matchAll(/"[^"]*"|'[^']*'|([\p{L}\d_-]+):\s|[{}[\],#]/gu)) {
    const innermost = open.at(-1);
    if (token === "#" || !innermost) return undefined;
    if (key !== undefined) innermost.key ??= key;
    else if (token === "{" || token === "[") open.push({ key: undefined, isList: token === "[" });
    else if (token === "}" || token === "]") open.pop();
    else if (token === "," && open.length > 1) innermost.key = undefined;
  }
  if (!/(^|[:,]\s|[{[,])\s*$/.test(typed)) return undefined;
  const innermost = open.at(-1);
  return {
    keys: open.flatMap(({ key }) => key ?? []),
    wantsValue: innermost?.key !== undefined || innermost?.isList === true,
  };
}

function valuesOf(found: readonly Schema[]): Completion[] {
  const values = new Set(found.flatMap((shape) => shape.enum ?? []).map(String));
  return Array.from(values, (label) => ({ label }));
}

function keysOf(found: readonly Schema[], root: Schema, hasColon: boolean): Completion[] {
  const keys = new Map(found.flatMap((shape) => Object.entries(shape.properties ?? {})));
  keys.delete("<<");
  return Array.from(keys, ([label, schema]): Completion => {
    const info = shapes(schema, root).find((shape) => shape.description)?.description;
    const insert = hasColon ? label : `${label}: `;
    const apply: Completion["apply"] = (view, _, from, to) => {
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
      if (!hasColon && valuesOf(shapes(schema, root)).length > 0) startCompletion(view);
    };
    return { label, apply, ...(info ? { info } : {}) };
  });
}

export function completions(schema: () => Schema, isMarkdown: boolean): CompletionSource {
  return ({ state: { doc }, pos, explicit }) => {
    const root = schema();
    const line = doc.lineAt(pos);
    const before = line.text.slice(0, pos - line.from);
    const [margin, word] = [MARGIN.exec(before)?.[0] ?? "", /[\w-]*$/.exec(before)?.[0] ?? ""];
    const block = isMarkdown ? blockAround(doc, line.number) : { top: 0, path: [] };
    const own = keysBefore(before.slice(margin.length, before.length - word.length));
    if (!block || !own || (!/^\w/.test(word) && !explicit)) return null;
    const found = shapesAt(
      [...block.path, ...keysAbove(doc, block.top, line.number, margin.length), ...own.keys],
      root,
    );
    const options = own.wantsValue ? valuesOf(found) : keysOf(found, root, doc.sliceString(pos, pos + 1) === ":");
    // Enter after a whole value must make a new line.
    const isWhole = own.wantsValue && options.some(({ label }) => label === word);
    return isWhole ? null : { from: pos - word.length, options };
  };
}
