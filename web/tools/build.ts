// Rebuilds assets/page: the engine, the shell, and the list of all that they were built from.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

const ROOT = resolve(import.meta.dirname, "../..");
const WEB = join(ROOT, "web");
const ASSETS = join(ROOT, "assets/page");
/** Apart from the binary's, since another Rust may be building it. */
const TARGET = join(ROOT, "target/page");
const WASM = "wasm32-unknown-unknown";
const ENGINE = "engine.wasm.xz";
const INPUTS = "inputs.txt";
/** The oldest that have container queries and `color-mix`. */
const BROWSERS = ["chrome111", "firefox113", "safari16.4"];
const SETTINGS = ["Cargo.toml", "Cargo.lock", "web/package-lock.json", "web/bindgen/src/main.rs", "web/tools/build.ts"];

interface Built {
  readonly files: Map<string, Uint8Array>;
  /** Absolute paths. */
  readonly inputs: string[];
}

function cargo(args: string[], env: NodeJS.ProcessEnv = {}): void {
  execFileSync("cargo", args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
}

/** The folders whose names a panic message would carry, with what it says instead. The last that matches wins. */
function privateFolders(): [string, string][] {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const indexes = existsSync(registry) ? readdirSync(registry) : [];
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  return [
    [homedir(), "home"],
    [sysroot, "rust"],
    [ROOT, "fewest"],
    ...indexes.map((index): [string, string] => [join(registry, index), "crates"]),
  ];
}

/** The project's files that the compiler read, from the list that Cargo writes for `make`. */
function rustInputs(list: string): string[] {
  const [, named = ""] = readFileSync(list, "utf8").trim().split(": ");
  const paths = named.split(/(?<!\\) /).map((path) => resolve(ROOT, path.replaceAll("\\ ", " ")));
  // The engine is given its course, the built-in one too.
  const isInput = (path: string): boolean => !/^(\.\.|target|lessons)\//.test(inProject(path));
  return paths.filter((path) => isInput(path) && statSync(path).isFile());
}

function buildEngine(profile: string): Built {
  cargo(["fetch", "--locked", "--target", WASM]);
  const folders = privateFolders();
  const flags = folders.map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
  const where = ["--locked", "--target-dir", TARGET];
  cargo(["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM, "--profile", profile, ...where], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  const module = join(TARGET, WASM, profile, "fewest");
  const level = profile === "engine" ? "6" : "0";
  const generated = join(WEB, "generated");
  cargo(["run", "--manifest-path", "web/bindgen/Cargo.toml", ...where, "--", `${module}.wasm`, generated, level]);
  const engine = readFileSync(join(generated, "engine_bg.wasm"));
  for (const [folder] of folders) {
    if (engine.includes(folder + sep)) throw new Error(`The engine holds the path ${folder}.`);
  }
  const packed = readFileSync(join(generated, ENGINE));
  return { files: new Map([[ENGINE, packed]]), inputs: rustInputs(`${module}.d`) };
}

/** The bundled libraries' licences ask for their notices to go with them. */
function credits(): string {
  const { dependencies } = JSON.parse(readFileSync(join(WEB, "package.json"), "utf8"));
  const notices = Object.keys(dependencies).map((name) => {
    const folder = join(WEB, "node_modules", name);
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    const { license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return `${name}: ${file ? readFileSync(join(folder, file), "utf8") : `${license} licence, by ${author}`}`;
  });
  return `/*! ${notices.join("\n")} */\n`;
}

function buildShell(): Built {
  const inputs: string[] = [];
  const bundle = (entry: string, define: Record<string, string> = {}): string => {
    const { outputFiles, metafile } = buildSync({
      absWorkingDir: WEB,
      entryPoints: [entry],
      alias: { "#engine": "./generated/engine.js" },
      bundle: true,
      format: "iife",
      minify: true,
      target: BROWSERS,
      define,
      metafile: true,
      write: false,
    });
    const own = Object.keys(metafile.inputs).filter((path) => /^(src|style)\//.test(path));
    inputs.push(...own.map((path) => join(WEB, path)));
    return outputFiles.map((file) => file.text).join("");
  };
  // A page opened from a file can start only a classic worker, and only from a blob.
  const script = credits() + bundle("src/main.ts", { WORKER_SOURCE: JSON.stringify(bundle("src/worker.ts")) });
  if (/<\/script|<!--/i.test(script)) throw new Error("The script would end its own element.");
  const files = new Map([
    ["shell.js", Buffer.from(script)],
    ["shell.css", Buffer.from(bundle("style/main.css"))],
  ]);
  return { files, inputs };
}

function inProject(path: string): string {
  return relative(ROOT, path).replaceAll(sep, "/");
}

function digest(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 16);
}

function listInputs(profile: string, paths: string[]): Buffer {
  const names = [...new Set([...SETTINGS, ...paths.map(inProject)])].sort();
  const lines = names.map((name) => `${name} ${digest(readFileSync(join(ROOT, name)))}\n`);
  return Buffer.from(`profile ${profile}\n${lines.join("")}`);
}

/**
 * What differs from the committed files. Two compilers make different engines of the same source, so the engine and
 * its bindings are judged by their inputs, and not by their bytes.
 */
function staleParts(files: Map<string, Uint8Array>): string[] {
  const missing = [...files.keys()].filter((name) => !existsSync(join(ASSETS, name)));
  if (missing.length > 0) return missing;
  const lines = (bytes: Uint8Array | undefined): string[] => new TextDecoder().decode(bytes).split("\n");
  const [committed, fresh] = [lines(readFileSync(join(ASSETS, INPUTS))), lines(files.get(INPUTS))];
  const changed = [...fresh, ...committed].filter((line) => fresh.includes(line) !== committed.includes(line));
  return [...new Set(changed.map((line) => line.slice(0, line.lastIndexOf(" "))))];
}

const { values: options } = parseArgs({ options: { quick: { type: "boolean" }, check: { type: "boolean" } } });
const profile = options.quick ? "engine-quick" : "engine";
const [engine, shell] = [buildEngine(profile), buildShell()];
const files = new Map([...engine.files, ...shell.files]);
files.set(INPUTS, listInputs(profile, [...engine.inputs, ...shell.inputs]));

if (options.check) {
  const stale = staleParts(files);
  if (stale.length > 0) {
    console.error(`assets/page is stale. Run web/run build, and commit it. These differ:\n  ${stale.join("\n  ")}`);
    process.exitCode = 1;
  }
} else {
  mkdirSync(ASSETS, { recursive: true });
  for (const [name, bytes] of files) {
    writeFileSync(join(ASSETS, name), bytes);
    console.log(`assets/page/${name}: ${bytes.length} bytes`);
  }
}
