// Carries the engine's calls to a live class's server, and brings back the answers. src/faces/link says what they mean.
import type { Admission } from "./protocol.ts";

const BETWEEN_CALLS_MS = 1000;
/** By then the student is told that their work hasn't arrived, though the call goes on. */
const SLOW_MS = 3000;
const LONGEST_MS = 30_000;
/** More than `MISSES_UNTIL_FREE` in src/faces/link/mod.rs. Further ones would tell the engine nothing. */
const MISSES_TOLD = 10;
const TOO_MANY_REQUESTS = 429;

export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The code in the page's address, and this browser's token for that class. */
export function admission(): Admission {
  const code = location.pathname.split("/").at(-1) ?? "";
  const [key, fresh] = [`fewest-token-${code}`, randomHex(16)];
  try {
    if (localStorage.getItem(key) === null) localStorage.setItem(key, fresh);
    return { code, token: localStorage.getItem(key) ?? fresh };
  } catch {
    // After a reload the teacher is asked about this browser, as about any new one.
    return { code, token: fresh };
  }
}

export class Classroom {
  readonly #hear: (answer: string) => void;
  #calls: readonly string[] = [];
  /** The last answer to each call, which the engine need not hear again. */
  readonly #answers = new Map<string, string>();
  #misses = 0;
  #wake: () => void = () => {};

  constructor(hear: (answer: string) => void) {
    this.#hear = hear;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#wake());
    void this.#run();
  }

  /** These are made at once, and then again and again. */
  call(calls: readonly string[]): void {
    this.#calls = calls;
    for (const call of this.#answers.keys()) if (!calls.includes(call)) this.#answers.delete(call);
    this.#wake();
  }

  async #run(): Promise<void> {
    for (;;) {
      const calls = this.#calls;
      for (const call of calls) await this.#post(call);
      if (calls !== this.#calls) continue;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        setTimeout(wake, BETWEEN_CALLS_MS);
      });
    }
  }

  async #post(call: string): Promise<void> {
    const slow = setInterval(() => this.#miss(), SLOW_MS);
    try {
      const headers = { "content-type": "application/json" };
      const response = await fetch("call", {
        method: "POST",
        headers,
        body: call,
        signal: AbortSignal.timeout(LONGEST_MS),
      });
      const answer = await response.text();
      if (response.ok) this.#take(call, answer);
      else if (response.status !== TOO_MANY_REQUESTS) this.#miss();
    } catch {
      this.#miss();
    } finally {
      clearInterval(slow);
    }
  }

  #take(call: string, answer: string): void {
    this.#misses = 0;
    if (this.#answers.get(call) !== answer) this.#hear(answer);
    this.#answers.set(call, answer);
  }

  #miss(): void {
    this.#answers.clear();
    if (++this.#misses <= MISSES_TOLD) this.#hear("");
  }
}
