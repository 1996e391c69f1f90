// The real binary, on a computer of its own.

import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const HOMEWORK = join(ROOT, "web/tests/lessons/homework.yaml");

export interface Result {
  readonly lesson: string;
  readonly id: string;
  readonly result: string;
  readonly used: number | null;
  readonly hints: number;
  readonly answer?: string;
}

export interface Solved {
  readonly lesson: string;
  readonly id: string;
  readonly variant: number | null;
  readonly moves: string[];
}

export function setting(name: string): string {
  return process.env[name] ?? assert.fail(`${name} isn't set: use web/run.`);
}

// Each computer, and each program that it starts, is cleared away at the end.
process.setMaxListeners(0);

export class Computer {
  readonly #folder = mkdtempSync(join(tmpdir(), "fewest-"));

  constructor() {
    process.on("exit", () => rmSync(this.#folder, { recursive: true, force: true }));
  }

  path(name: string): string {
    return join(this.#folder, name);
  }

  write(name: string, contents: string | Uint8Array): string {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), contents);
    return this.path(name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  bytes(name: string): Buffer {
    return readFileSync(this.path(name));
  }

  /** What it prints. It must succeed. */
  run(args: readonly string[], input = ""): string {
    const ran = spawnSync(setting("FEWEST"), args, { ...this.#place(), input, encoding: "utf8" });
    assert.equal(ran.status, 0, `fewest ${args.join(" ")}\n${ran.stderr}`);
    return ran.stdout;
  }

  /** A program that goes on running, but not past this process. */
  start(program: string, args: readonly string[]): ChildProcessWithoutNullStreams {
    const child = spawn(program, args, this.#place());
    process.on("exit", () => child.kill("SIGKILL"));
    return child;
  }

  #place(): { cwd: string; env: NodeJS.ProcessEnv } {
    return { cwd: this.#folder, env: { FEWEST_HOME: this.path(".home"), LANG: "C.UTF-8", TERM: "xterm" } };
  }

  /** The path of the page or the package. Without arguments it has the built-in course. */
  export(name: string, ...args: string[]): string {
    this.run(["export", ...args, "--out", name]);
    return this.path(name);
  }

  workbench(): string {
    this.run(["workbench", "--out", "workbench.html"]);
    return this.path("workbench.html");
  }

  solve(...args: string[]): Solved[] {
    return JSON.parse(this.run(["solve", "--json", ...args])).steps;
  }

  progress(...args: string[]): Result[] {
    return JSON.parse(this.run(["progress", "--json", ...args])).steps;
  }

  /** The results of one hand-in, which must count in full. */
  grade(handIn: string, ...args: string[]): Result[] {
    this.write("handed-in/work.json", handIn);
    const report = JSON.parse(this.run(["grade", "--from", "handed-in", "--json", ...args]));
    assert.deepEqual(report.rejected, []);
    return report.students[0].steps;
  }
}

/** Each task's result by its id. */
export function byId(results: readonly Result[]): Record<string, string> {
  return Object.fromEntries(results.map(({ id, result }) => [id, result]));
}
