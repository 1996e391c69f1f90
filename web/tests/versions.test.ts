// The pages use nothing that the oldest browsers which the guide names lack, by MDN's data.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import type { BrowserName, CompatData, CompatStatement, Identifier } from "@mdn/browser-compat-data";
import { BROWSERS } from "../tools/scripts.ts";
import { ROOT } from "./support/fewest.ts";

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = BROWSERS.map((target) => /^([a-z]+)(.*)$/.exec(target)?.slice(1) as [BrowserName, string]);
/** A browser that lacks one of these only draws or scrolls a little more plainly. */
const NICETIES = [
  "field-sizing",
  "page",
  "scrollbar-width",
  "zoom",
  "resize",
  "text-size-adjust",
  "print-color-adjust",
  "user-select",
];

function isTooNew({ support }: CompatStatement): boolean {
  return OLDEST.some(([browser, version]) =>
    [support[browser] ?? []].flat().every(({ version_added: since, flags, prefix }) => {
      return (
        !since || flags || prefix || Number.parseFloat(since.replace("≤", "")) > Number(version) || since === "preview"
      );
    }),
  );
}

/** The names under `trees`, to that depth, of which no feature is old enough. */
function tooNew(trees: (Identifier | undefined)[], depth: number): Set<string> {
  const [old, young] = [new Set<string>(), new Set<string>()];
  const visit = (tree: Identifier, left: number): void => {
    for (const [name, feature] of Object.entries(tree) as [string, Identifier][]) {
      if (name === "__compat") continue;
      if (feature.__compat) (isTooNew(feature.__compat) ? young : old).add(name.replace(/_static$/, ""));
      if (left > 1) visit(feature, left - 1);
    }
  };
  for (const tree of trees) visit(tree ?? assert.fail("MDN's data has moved."), depth);
  return new Set([...young].filter((name) => !old.has(name) && !NICETIES.includes(name)));
}

function sources(ending: string, ...folders: string[]): string {
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(ROOT, folder, file)),
  );
  const texts = files.filter((file) => file.endsWith(ending)).map((file) => readFileSync(file, "utf8"));
  return texts.join("\n").replace(/\/\*.*?\*\//gs, "");
}

function found(text: string, pattern: RegExp, names: Set<string>): string[] {
  return [...new Set(Array.from(text.matchAll(pattern), ([, name = ""]) => name).filter((name) => names.has(name)))];
}

function inStyles(css: string): string[] {
  return [
    ...found(css, /:([a-z-]+)(?=[^;{}]*\{)/g, tooNew([data.css.selectors], 1)),
    ...found(css, /@([a-z-]+)/g, tooNew([data.css["at-rules"]], 1)),
    ...found(css, /[{;]\s*([a-z][a-z-]+):(?=[^{}]*[;}])/g, tooNew([data.css.properties], 1)),
    ...found(css, /([a-z-]+)\((?=[^{}]*[;}])/g, tooNew([data.css.types], 2)),
  ];
}

/** The shell's own methods may have any name. */
function inScripts(script: string): string[] {
  const own = new Set(Array.from(script.matchAll(/^\s*(?:\w+ )*(\w+)\??(?:\(.*\): |: )/gm), ([, name]) => name));
  const names = tooNew([data.javascript.builtins, data.api], 2);
  return found(script, /(?:\.|new )(\w+)\(/g, names).filter((name) => !own.has(name));
}

test("the check knows what is too new", () => {
  assert.deepEqual(inStyles("a:has(b) { anchor-name: --a; color: light-dark(red, blue); }"), [
    "has",
    "anchor-name",
    "light-dark",
  ]);
  assert.deepEqual(inScripts("list.toSorted(); list.at(0);"), ["toSorted"]);
});

test("the styles and the scripts fit the oldest browsers, which the guide and the page name", () => {
  assert.deepEqual(inStyles(sources(".css", "src", "web/style")), []);
  const ofCodeMirror = ["annotation", "configure", "dispatch", "range"];
  // It is called only on a folder from the picker, which the workbench offers only where there is one.
  const allowed = [...ofCodeMirror, "createWritable"];
  assert.deepEqual(inScripts(sources(".ts", "web/src")).toSorted(), allowed.toSorted());
  for (const file of ["docs/browser.md", "locales/en/page.ftl", "locales/ru/page.ftl"]) {
    const text = readFileSync(join(ROOT, file), "utf8");
    for (const [browser, version] of OLDEST)
      assert.match(text, new RegExp(`${browser}[^,\\d]* ${version}\\b`, "i"), file);
  }
});
