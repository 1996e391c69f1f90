// A lesson in YAML, for the forms.
import { isMap, isSeq } from "yaml";
import type { LessonText, StepText } from "./lesson-text.ts";
import { type Entry, entriesOf, entryIn, isEntries, isList, itemsOf, type Value } from "./value.ts";
import { rewritten } from "./yaml-edit.ts";
import { rangeOf, spliced, YamlSource } from "./yaml-source.ts";

function isSteps({ key }: Pick<Entry, "key">): boolean {
  return key.toLowerCase() === "steps";
}

function stepsOf(source: YamlSource): StepText[] {
  const pairs = isMap(source.root) ? source.root.items : [];
  const pair = pairs.find(({ key }) => isSteps({ key: String(key) }));
  const list = pair?.value;
  if (!isSeq(list) || list.flow) {
    const nodes = isSeq(list) ? list.items : [list].filter(isMap);
    return nodes.map((node) => ({ ...rangeOf(node), value: source.valueOf(node), lines: "" }));
  }
  const spans = list.items.map((_, index) => source.spanOf(list, index));
  // The comments and blank lines above a step go with it.
  const top = source.lineEnd(rangeOf(pair?.key).to) + 1;
  return spans.map(({ to }, index) => {
    const from = index === 0 ? top : (spans[index - 1]?.to ?? 0) + 1;
    return { from, to, value: source.valueOf(list.items[index]), lines: source.text.slice(from, to) };
  });
}

function marginOf(lines: string): number {
  return /^( *)-/m.exec(lines)?.[1]?.length ?? 0;
}

function withMargin(lines: string, margin: number): string {
  const own = marginOf(lines);
  return own === margin ? lines : lines.replace(new RegExp(`^ {0,${own}}(?=.)`, "gm"), " ".repeat(margin));
}

function withStepsValue(root: Value, change: (steps: Value | undefined) => Value): Value {
  const entries = entriesOf(root).some(isSteps) ? entriesOf(root) : [...entriesOf(root), { key: "steps", value: "" }];
  return { entries: entries.map((entry) => (isSteps(entry) ? { ...entry, value: change(entry.value) } : entry)) };
}

export function readYaml(text: string): LessonText | undefined {
  const source = YamlSource.read(text);
  if (!source || !isEntries(source.value)) return undefined;
  const [steps, all] = [stepsOf(source), entriesOf(source.value)];
  const below = all.some(isSteps) ? all.slice(all.findIndex(isSteps) + 1).map(({ key }) => key) : [];
  return {
    text,
    settings: { entries: all.filter((entry) => !isSteps(entry)) },
    steps,
    withSettings: (value) =>
      rewritten(source, (now) => {
        const part = (isBelow: boolean): Entry[] => entriesOf(value).filter((it) => below.includes(it.key) === isBelow);
        return { entries: [...part(false), ...entriesOf(now).filter(isSteps), ...part(true)] };
      }),
    withStep: (index, value) =>
      rewritten(source, (now) =>
        withStepsValue(now, (old) =>
          isList(old) ? { items: itemsOf(old).map((step, at) => (at === index ? value : step)) } : value,
        ),
      ),
    withSteps(wanted) {
      const [first, last] = [steps[0], steps.at(-1)];
      if (!first?.lines || !last || wanted.some(({ lines }) => lines === "")) {
        return rewritten(source, (now) => withStepsValue(now, () => ({ items: wanted.map(({ value }) => value) })));
      }
      const lines = wanted.map((step) => withMargin(step.lines, marginOf(first.lines)));
      return spliced(text, { from: first.from, to: last.to }, lines.join("\n"));
    },
    pathAt(at) {
      const path = source.pathAt(at);
      return path[0] === "steps" ? path.slice(isList(entryIn(source.value, "steps")?.value) ? 2 : 1) : path;
    },
  };
}
