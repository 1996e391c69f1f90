// The list of all that assets/page was built from, and of what came out. Two compilers make different engines of the
// same source, so staleness is judged by this list, and judging it needs no build.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { ASSETS, ROOT } from "./paths.ts";

export const INPUTS = "inputs.txt";

const FOLDERS = ["src", "assets", "web/src", "web/style", "web/tools", "web/bindgen/src"];
const SETTINGS = ["Cargo.toml", "Cargo.lock", "build.rs", "web/package-lock.json", "web/bindgen/Cargo.lock"];
/** What is known to reach no built file. Anything new counts until it is named here. */
const UNUSED = [
  /^src\/(cli|faces\/(files|join|line|live|terminal)|student\/storage|teacher\/live)\//,
  /^src\/(main|base\/paths|base\/text\/catalogue\/built_in|lessons\/lesson\/disk|faces\/workbench\/page)\.rs$/,
  /\/(tests|samples|invariants|properties)(\.rs$|\/)/,
  /^web\/tools\/(bench.*|inputs)\.ts$/,
  /^assets\/page\/(README\.md|inputs\.txt)$/,
  /(^|\/)\./,
];

function filesIn(folder: string): string[] {
  const found = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return found
    .map((path) => `${folder}/${path.replaceAll(sep, "/")}`)
    .filter((path) => statSync(join(ROOT, path)).isFile());
}

/** A Rust file's own tests come last, and count for nothing. */
function digest(path: string): string {
  const bytes = readFileSync(join(ROOT, path));
  const tests = path.endsWith(".rs") ? bytes.indexOf("\n#[cfg(test)]\nmod tests {") : -1;
  const built = tests === -1 ? bytes : bytes.subarray(0, tests);
  return createHash("sha256").update(built).digest("hex").slice(0, 16);
}

/** A line for each file as it is now. */
export function listInputs(): string[] {
  const paths = [...SETTINGS, ...FOLDERS.flatMap(filesIn)].filter(
    (path) => !UNUSED.some((unused) => unused.test(path)),
  );
  return paths.sort().map((path) => `${path} ${digest(path)}`);
}

/** What differs from the committed list. */
export function staleParts(): string[] {
  if (!existsSync(join(ASSETS, INPUTS))) return [INPUTS];
  const committed = readFileSync(join(ASSETS, INPUTS), "utf8").trim().split("\n");
  const fresh = ["profile engine", ...listInputs()];
  const changed = [...fresh, ...committed].filter((line) => fresh.includes(line) !== committed.includes(line));
  return [...new Set(changed.map((line) => line.slice(0, line.lastIndexOf(" "))))];
}
