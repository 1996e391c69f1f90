// Compiles the student's engine and the teacher's, and packs them.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { type Built, GENERATED, ROOT } from "./paths.ts";

/** Apart from the binary's, since another Rust may be building it. */
const TARGET = join(ROOT, "target/page");
const WHERE = ["--locked", "--target-dir", TARGET];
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

function pack(level: number, modules: string[]): Buffer {
  const out = join(GENERATED, "packed.xz");
  bindgen("pack", String(level), out, ...modules);
  return readFileSync(out);
}

/**
 * The workbench must carry the student's engine as `export` writes it, and its own has most of the same code. So the
 * two are packed as one stream, which begins as the student's does, and only the rest of it is kept. Before that tail
 * come three numbers: how many bytes the streams share, where the student's module ends, and where the teacher's starts.
 */
function assemble(student: Buffer, both: Buffer, studentEnd: number, teacherStart: number): Built {
  const differs = student.findIndex((byte, at) => byte !== both[at]);
  const shared = differs === -1 ? student.length : differs;
  const header = Buffer.alloc(12);
  for (const [index, number] of [shared, studentEnd, teacherStart].entries()) header.writeUInt32BE(number, 4 * index);
  return new Map([
    ["engine.wasm.xz", student],
    ["workbench.wasm.tail", Buffer.concat([header, both.subarray(shared)])],
  ]);
}

export function buildEngines(): Built {
  cargo(["fetch", "--locked", "--target", WASM]);
  const student = compile("student", "engine", ["--cfg", 'engine="student"']);
  const teacher = compile("teacher", "engine", ["--cfg", 'engine="teacher"']);
  const { length } = readFileSync(student);
  return assemble(pack(6, [student]), pack(6, [student, teacher]), length, length);
}

/** One unoptimised module does for both. */
export function buildQuickEngine(): Built {
  cargo(["fetch", "--locked", "--target", WASM]);
  const module = compile("student", "engine-quick", []);
  copyFileSync(join(GENERATED, "student.js"), join(GENERATED, "teacher.js"));
  const packed = pack(0, [module]);
  return assemble(packed, packed, readFileSync(module).length, 0);
}
