// Compiles the student's engine and the teacher's, and packs them.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { type Built, GENERATED, ROOT } from "./paths.ts";

/** Apart from the binary's, since another Rust may be building it. */
const TARGET = join(ROOT, "target/page");
const WHERE = ["--locked", "--target-dir", TARGET];
const NAMES = ["student", "teacher"];
const WASM = "wasm32-unknown-unknown";

function cargo(args: string[], env: NodeJS.ProcessEnv = {}): void {
  execFileSync("cargo", args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
}

function bindgen(...args: string[]): void {
  cargo(["run", "--quiet", "--manifest-path", "web/bindgen/Cargo.toml", ...WHERE, "--", ...args]);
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

/** Writes the bindings `NAME.js`, and returns the path of the module that they call. */
function compile(name: string, profile: string, crateFlags: string[]): string {
  const folders = privateFolders();
  const flags = folders.map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
  const what = ["--lib", "--crate-type", "cdylib", "--target", WASM, "--profile", profile];
  cargo(["rustc", ...what, ...WHERE, "--", ...crateFlags], { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });
  bindgen("bind", join(TARGET, WASM, profile, "fewest.wasm"), GENERATED, name);
  const path = join(GENERATED, `${name}_bg.wasm`);
  const module = readFileSync(path);
  for (const [folder] of folders) {
    if (module.includes(folder + sep)) throw new Error(`The engine holds the path ${folder}.`);
  }
  return path;
}

function pack(level: number, module: string): Buffer {
  const out = join(GENERATED, "packed.xz");
  bindgen("pack", String(level), out, module);
  return readFileSync(out);
}

export function buildEngines(): Built {
  cargo(["fetch", "--locked", "--target", WASM]);
  const build = (name: string): Buffer => pack(6, compile(name, "engine", ["--cfg", `engine="${name}"`]));
  return new Map(NAMES.map((name) => [`${name}.wasm.xz`, build(name)]));
}

/** One unoptimised module does for both. */
export function buildQuickEngine(): Built {
  cargo(["fetch", "--locked", "--target", WASM]);
  const module = compile("student", "engine-quick", []);
  copyFileSync(join(GENERATED, "student.js"), join(GENERATED, "teacher.js"));
  const packed = pack(0, module);
  return new Map(NAMES.map((name) => [`${name}.wasm.xz`, packed]));
}
