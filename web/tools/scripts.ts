// Bundles the scripts and the styles of the student's page, the workbench, and a live class's page for the teacher.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { type Built, WEB } from "./paths.ts";

/** The oldest that have container queries and `color-mix`. */
export const BROWSERS = ["chrome111", "firefox113", "safari16.4"];

interface Bundle {
  readonly text: string;
  /** The npm packages in it. */
  readonly packages: string[];
}

/** Each of `sources` becomes a string in the script, under its name. */
function bundle(entry: string, sources: Record<string, Bundle> = {}): Bundle {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: WEB,
    entryPoints: [entry],
    alias: { "#engine": "./generated/student.js", "#teacher": "./generated/teacher.js" },
    bundle: true,
    format: "iife",
    minify: true,
    target: BROWSERS,
    define: Object.fromEntries(Object.entries(sources).map(([name, { text }]) => [name, JSON.stringify(text)])),
    metafile: true,
    write: false,
  });
  const own = Object.keys(metafile.inputs).flatMap(
    (path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const packages = [...own, ...Object.values(sources).flatMap((source) => source.packages)];
  return { text: outputFiles.map((file) => file.text).join(""), packages };
}

/** The bundled libraries' licences ask for their notices to go with them. */
function withCredits({ text, packages }: Bundle): string {
  const notices = [...new Set(packages)].sort().map((name) => {
    const folder = join(WEB, "node_modules", name);
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    const { license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return `${name}: ${file ? readFileSync(join(folder, file), "utf8") : `${license} licence, by ${author}`}`;
  });
  return `/*! ${notices.join("\n")} */\n${text}`;
}

function fitForElement(script: string): string {
  if (/<\/script|<!--/i.test(script)) throw new Error("The script would end its own element.");
  return script;
}

export function buildScripts(): Built {
  // A page opened from a file can start only a classic worker, and only from a blob.
  const students = { WORKER_SOURCE: bundle("src/worker.ts") };
  const teachers = {
    WORKER_SOURCE: bundle("src/workbench/worker.ts"),
    FRAME_SOURCE: bundle("src/workbench/frame.ts", students),
  };
  const texts = {
    "shell.js": fitForElement(withCredits(bundle("src/main.ts", students))),
    "shell.css": bundle("style/main.css").text,
    "live.js": fitForElement(withCredits(bundle("src/live/main.ts"))),
    "live.css": bundle("style/live/main.css").text,
    "workbench-loader.js": fitForElement(bundle("src/workbench/loader.ts").text),
    "workbench.js": withCredits(bundle("src/workbench/main.ts", teachers)),
    "workbench.css": bundle("style/workbench/main.css").text,
  };
  return new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
}
