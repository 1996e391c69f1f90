// A lesson's two syntaxes, and their colours.

import { yaml, yamlFrontmatter, yamlLanguage } from "@codemirror/lang-yaml";
import { defineLanguageFacet, HighlightStyle, Language, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { parseCode, parser } from "@lezer/markdown";

// CodeMirror's own Markdown brings HTML, CSS and JavaScript with it.
const withSteps = parser.configure(
  parseCode({ codeParser: (info) => (/^step\b/i.test(info) ? yamlLanguage.parser : null) }),
);
const markdown = yamlFrontmatter({ content: new Language(defineLanguageFacet(), withSteps, [], "markdown") });

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.propertyName, tags.labelName], color: "var(--link)", fontWeight: "600" },
    { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
    { tag: [tags.string, tags.monospace, tags.url], color: "var(--good)" },
    { tag: [tags.heading, tags.strong], fontWeight: "700" },
    { tag: tags.emphasis, fontStyle: "italic" },
    { tag: [tags.processingInstruction, tags.meta], color: "var(--soft)" },
  ]),
);

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)(\.txt)?$/i.test(path);
}

export function languageOf(path: string): Extension {
  return [isMarkdown(path) ? markdown : yaml(), colours];
}
