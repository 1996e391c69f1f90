// A live class on loopback: the real server, and a student at the real `join`.

import assert from "node:assert/strict";
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { serve } from "./browser.ts";
import { Computer, setting } from "./fewest.ts";

/** `localhost` is a secure context, and a teacher's computer on the room's network is not. */
const HOST = "class.test";
export const CLASS_NETWORK = `--host-resolver-rules=MAP ${HOST} 127.0.0.1`;
const PATIENCE_MS = 30_000;

export class Served {
  students = "";
  teacher = "";
  readonly #start: () => ChildProcessWithoutNullStreams;
  #child: ChildProcessWithoutNullStreams | undefined;

  private constructor(start: () => ChildProcessWithoutNullStreams) {
    this.#start = start;
  }

  static async open(computer: Computer, ...args: string[]): Promise<Served> {
    const probe = await serve({});
    probe.close();
    const { host, port } = new URL(probe.origin);
    const place = ["--listen", host, "--public-url", `http://${HOST}:${port}`];
    const served = new Served(() => computer.start(setting("FEWEST"), ["serve", "--json", ...place, ...args]));
    await served.start();
    return served;
  }

  /** For a program that doesn't know the host's name. */
  get directly(): string {
    return this.students.replace(HOST, "127.0.0.1");
  }

  get pid(): number {
    return this.#child?.pid ?? assert.fail("It isn't running.");
  }

  async start(): Promise<void> {
    this.#child = this.#start();
    this.#child.stderr.pipe(process.stderr);
    const lines = createInterface(this.#child.stdout);
    const [line] = await once(lines, "line", { signal: AbortSignal.timeout(PATIENCE_MS) });
    ({ students: this.students, teacher: this.teacher } = JSON.parse(line));
  }

  /** As `kill -9` does. */
  async kill(): Promise<void> {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }
}

/** Line mode on a pseudo-terminal, which `script` provides. */
export class Terminal {
  readonly computer = new Computer();
  readonly #child: ChildProcessWithoutNullStreams;
  #unread = "";

  constructor(served: Served) {
    const command = `'${setting("FEWEST")}' join ${served.directly} --plain`;
    this.#child = this.computer.start("script", ["--quiet", "--command", command, "/dev/null"]);
    this.#child.stdout.setEncoding("utf8").on("data", (text) => {
      this.#unread += text;
    });
  }

  /** Waits for these words, after the last that it waited for. */
  async shows(words: string): Promise<void> {
    for (const end = Date.now() + PATIENCE_MS; !this.#unread.includes(words); await setTimeout(20)) {
      assert.ok(Date.now() < end, `No "${words}" in:\n${this.#unread}`);
    }
    this.#unread = this.#unread.slice(this.#unread.indexOf(words) + words.length);
  }

  async type(line: string, reply: string): Promise<void> {
    this.#child.stdin.write(`${line}\n`);
    await this.shows(reply);
  }

  close(): void {
    this.#child.kill();
  }
}
