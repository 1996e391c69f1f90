// A lesson in Markdown, for the forms. A step's heading is its title, its prose its text, and its block the rest.
import { parser } from "@lezer/markdown";
import type { LessonText, StepText } from "./lesson-text.ts";
import { type Entry, entriesOf, entryIn, textIn, type Value } from "./value.ts";
import { rewritten } from "./yaml-edit.ts";
import { type Span, spliced, YamlSource } from "./yaml-source.ts";

const FRONT_MATTER = /^(\s*---[ \t]*\n)((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const COMMENTS = /<!--[\s\S]*?-->|%%[\s\S]*?%%/g;

interface Section {
  readonly from: number;
  to: number;
  readonly heading?: Span;
  /** With its fences, and without. */
  block?: Span;
  inside?: Span;
}

/** The lesson's own heading, if it is `wanted` and leads the page, and then each step. */
function sectionsOf(text: string, start: number, wantsTitle: boolean): { title?: Span; sections: Section[] } {
  const body = text.slice(start).replace(/^##(?=[\p{L}\p{N}])./gmu, "## ");
  let [title, current]: [Span | undefined, Section] = [undefined, { from: start, to: text.length }];
  const sections: Section[] = [];
  for (let node = parser.parse(body).topNode.firstChild; node; node = node.nextSibling) {
    const span = { from: start + node.from, to: start + node.to };
    const [, fence, inside = ""] = /^([`~]+ *step\b.*\n)((?:.*\n)*)[`~ ]+$/i.exec(body.slice(node.from, node.to)) ?? [];
    if (node.name === "ATXHeading1" && wantsTitle && !node.prevSibling) {
      [title, current] = [span, { from: span.to, to: text.length }];
    } else if (node.name === "ATXHeading2") {
      sections.push({ ...current, to: span.from });
      current = { from: span.from, to: text.length, heading: span };
    } else if (node.name === "FencedCode" && fence && !current.block) {
      const from = span.from + fence.length;
      [current.block, current.inside] = [span, { from, to: from + inside.length }];
    }
  }
  const isStep = ({ from, to }: Section): boolean => text.slice(from, to).replace(COMMENTS, "").trim() !== "";
  return { ...(title && { title }), sections: [...sections, current].filter(isStep) };
}

function headingText(heading: string): string {
  return heading.replace(/^#+/, "").trim();
}

function without(value: Value, keys: readonly string[]): Value {
  return { entries: entriesOf(value).filter(({ key }) => !keys.includes(key)) };
}

function paragraphs(...parts: string[]): string {
  return `${parts.filter((part) => part !== "").join("\n\n")}\n\n`;
}

class MarkdownStep implements StepText {
  readonly from: number;
  readonly to: number;
  readonly lines: string;
  readonly value: Value;
  readonly #heading: string;
  readonly #prose: string;
  readonly #block: YamlSource;
  /** Where the block's text stands among the step's lines. */
  readonly #inside: Span | undefined;
  /** Those of `title` and `text` that the block doesn't give. */
  readonly #outside: string[];

  constructor(text: string, { from, to, heading, block: fenced, inside }: Section, block: YamlSource) {
    [this.from, this.to, this.lines, this.#block] = [from, to, text.slice(from, to), block];
    this.#heading = heading ? text.slice(heading.from, heading.to) : "";
    this.#inside = inside && { from: inside.from - from, to: inside.to - from };
    const around = [text.slice(heading?.to ?? from, fenced?.from ?? to), text.slice(fenced?.to ?? to, to)];
    this.#prose = paragraphs(...around.map((part) => part.replace(/^\s*\n/, "").trimEnd())).trimEnd();
    this.#outside = ["title", "text"].filter((key) => !entryIn(block.value, key));
    const own: Entry[] = [
      { key: "title", value: headingText(this.#heading) },
      { key: "text", value: this.#prose },
    ];
    const written = own.filter(({ key, value }) => value !== "" && this.#outside.includes(key));
    this.value = { entries: [...written, ...entriesOf(block.value)] };
  }

  with(value: Value): string {
    const isChanged = (key: string): boolean =>
      this.#outside.includes(key) && textIn(value, key) !== textIn(this.value, key);
    const yaml = rewritten(this.#block, () => without(value, this.#outside));
    const heading = isChanged("title") ? `## ${textIn(value, "title")}`.trimEnd() : this.#heading;
    if (this.#inside && this.#heading !== "" && !isChanged("text")) {
      return heading + spliced(this.lines, this.#inside, yaml).slice(this.#heading.length);
    }
    // Such a heading would begin another step.
    const prose = isChanged("text") ? textIn(value, "text").replace(/^##(?!#)/gm, "###") : this.#prose;
    const before = /^\s*/.exec(this.lines)?.[0] ?? "";
    return before + paragraphs(heading, prose, yaml === "" ? "" : `\`\`\`step\n${yaml}\`\`\``);
  }

  pathAt(at: number): string[] {
    const [own, { from = 0, to = 0 } = {}] = [at - this.from, this.#inside];
    if (own >= from && own < to) return this.#block.pathAt(own - from);
    return [own < this.#heading.length ? "title" : "text"];
  }
}

export function readMarkdown(text: string): LessonText | undefined {
  const [whole = "", opening = "", inside = ""] = FRONT_MATTER.exec(text) ?? [];
  const front = YamlSource.read(inside);
  if (!front) return undefined;
  const { title, sections } = sectionsOf(text, whole.length, !entryIn(front.value, "title"));
  const steps: MarkdownStep[] = [];
  for (const section of sections) {
    const block = YamlSource.read(section.inside ? text.slice(section.inside.from, section.inside.to) : "");
    if (!block) return undefined;
    steps.push(new MarkdownStep(text, section, block));
  }
  const heading = title ? [{ key: "title", value: headingText(text.slice(title.from, title.to)) }] : [];
  return {
    text,
    settings: { entries: [...heading, ...entriesOf(front.value)] },
    steps,
    withSettings(value) {
      const isRetitled = title && textIn(value, "title") !== heading[0]?.value;
      const titled = isRetitled ? spliced(text, title, `# ${textIn(value, "title")}`) : text;
      const yaml = rewritten(front, () => without(value, title ? ["title"] : []));
      if (whole === "") return yaml === "" ? titled : `---\n${yaml}---\n\n${titled}`;
      if (yaml === "") return titled.slice(whole.length);
      return spliced(titled, { from: opening.length, to: opening.length + inside.length }, yaml);
    },
    withStep(index, value) {
      const step = steps[index];
      return step ? spliced(text, step, step.with(value)).replace(/\n+$/, "\n") : text;
    },
    withSteps(wanted) {
      // Only the first step can do without a heading.
      const headed = wanted.map(({ lines }, index) => (index === 0 || /^\s*##/.test(lines) ? lines : `##\n\n${lines}`));
      const top = text.slice(0, steps[0]?.from);
      return paragraphs(...[top, ...headed].map((part) => part.trim())).replace(/\n+$/, "\n");
    },
    pathAt: (at) => steps.findLast(({ from }) => from <= at)?.pathAt(at) ?? front.pathAt(at - opening.length),
  };
}
