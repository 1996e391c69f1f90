// The engine's workers. One answers the student. For a long search a second is told all that the first was told,
// searches, catches up and takes over, so play never waits. src/faces/page/searches.rs keeps the two alike.

import type { EngineCode, FromWorker, Input, Reply, Request, Start, ToWorker } from "./protocol.ts";

/** An input that depends on what is on show is worked out when its turn comes, and may come to nothing. */
export type Pending = Input | (() => Input | undefined);
export type Send = (input: Pending) => void;

/** These only bring the engine up to date: the last of a run will do, and none changes what a key means. */
function isUpdate(input: Pending): input is Input {
  return typeof input === "object" && ["type", "progress", "report"].includes(input.do);
}

export interface Listener {
  /** `input` is what it answers; the first screen, for one, answers nothing. */
  reply(reply: Reply, input: Input | undefined): void;
  fail(reason: string): void;
}

/** With when the student made it, which tells a double press from two even while the engine is behind. */
interface Queued {
  readonly input: Pending;
  readonly now: number;
}

interface Runner {
  readonly worker: Worker;
  /** How much of the log it has been given. */
  heard: number;
}

export class Engines {
  readonly #engine: EngineCode;
  readonly #listener: Listener;
  readonly #source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  readonly #log: Request[] = [];
  readonly #queue: Queued[] = [];
  #start: Start;
  #leader: Runner;
  #spare: Runner | undefined;
  #asked: { readonly input: Input | undefined } | undefined;
  #search: { readonly name: string; isFound: boolean } | undefined;
  #nextSearch: string | undefined;
  #restart: (() => void) | undefined;

  /** With a `first` input, the first screen is the answer to that. */
  constructor(engine: EngineCode, start: Start, first: Input | undefined, listener: Listener) {
    this.#engine = engine;
    this.#start = start;
    this.#listener = listener;
    this.#leader = this.#spawn();
    this.#ask(first);
  }

  /** Forgets all that it was told and abandons any search, once the input in hand has been answered. */
  restart(start: () => Start, first: Input | undefined): void {
    this.#restart = () => {
      this.#spare?.worker.terminate();
      [this.#spare, this.#search, this.#nextSearch, this.#restart] = [undefined, undefined, undefined, undefined];
      [this.#log.length, this.#queue.length, this.#leader.heard] = [0, 0, 0];
      this.#start = start();
      post(this.#leader, { kind: "start", engine: this.#engine, start: this.#start });
      this.#ask(first);
    };
    this.#goOn();
  }

  /** Whether inputs are waiting for their turn. */
  get isBehind(): boolean {
    return this.#queue.length > 0 || this.#restart !== undefined;
  }

  /** Whether the field holds text that the engine has yet to hear. */
  get hasUnheardText(): boolean {
    return this.#queue.some(({ input }) => typeof input === "object" && input.do === "type");
  }

  /** Whether an input that is not yet answered may change what is on show. */
  get isScreenStale(): boolean {
    const unanswered = [this.#asked?.input, ...this.#queue.map(({ input }) => input)];
    return unanswered.some((input) => input !== undefined && !isUpdate(input));
  }

  send(input: Pending): void {
    const last = this.#queue.at(-1)?.input;
    if (isUpdate(input) && typeof last === "object" && last.do === input.do) this.#queue.pop();
    this.#queue.push({ input, now: Date.now() });
    this.#goOn();
  }

  #spawn(): Runner {
    const runner = { worker: new Worker(this.#source), heard: 0 };
    runner.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#hear(runner, data);
    runner.worker.onerror = (error) => this.#hear(runner, { kind: "failed", reason: error.message });
    post(runner, { kind: "start", engine: this.#engine, start: this.#start });
    return runner;
  }

  #goOn(): void {
    if (this.#asked) return;
    if (this.#restart) {
      this.#restart();
      return;
    }
    if (this.#search?.isFound && this.#spare) {
      this.#takeOver(this.#spare, this.#search.name);
      return;
    }
    const next = this.#queue.shift();
    if (next) this.#ask(typeof next.input === "function" ? next.input() : next.input, next.now);
  }

  /** With no input, it asks for the screen as it stands. */
  #ask(input: Input | undefined, now: number = Date.now()): void {
    const request = input ? { now, input } : null;
    if (request && !["progress", "report"].includes(request.input.do)) this.#leader.heard = this.#log.push(request);
    this.#asked = { input };
    post(this.#leader, { kind: "ask", request });
  }

  #catchUp(runner: Runner): void {
    post(runner, { kind: "mirror", requests: this.#log.slice(runner.heard) });
    runner.heard = this.#log.length;
  }

  #takeOver(spare: Runner, name: string): void {
    const retired = this.#leader;
    this.#catchUp(spare);
    [this.#leader, this.#spare, this.#search] = [spare, retired, undefined];
    // The game may have given up on this search, and asked for it again.
    if (this.#nextSearch === name) this.#nextSearch = undefined;
    this.#ask({ do: "solved", what: name });
    // It now makes the same search, to be ready for the next.
    this.#catchUp(retired);
  }

  #searchIfWanted(): void {
    const name = this.#nextSearch;
    if (name === undefined || this.#search) return;
    this.#nextSearch = undefined;
    this.#search = { name, isFound: false };
    this.#spare ??= this.#spawn();
    this.#catchUp(this.#spare);
    post(this.#spare, { kind: "search", name });
  }

  #hear(runner: Runner, message: FromWorker): void {
    if (runner !== this.#leader && runner !== this.#spare) return;
    switch (message.kind) {
      case "reply": {
        const input = this.#asked?.input;
        this.#nextSearch = message.reply.search ?? this.#nextSearch;
        this.#searchIfWanted();
        this.#listener.reply(message.reply, input);
        this.#asked = undefined;
        break;
      }
      case "progress":
        if ((this.#nextSearch ?? this.#search?.name) === this.#search?.name) {
          this.send({ do: "progress", what: message.positions });
        }
        break;
      case "found":
        if (this.#search) this.#search.isFound = true;
        break;
      case "failed":
        this.#lose(runner, message.reason);
        break;
    }
    this.#goOn();
  }

  /** A search can run out of memory. The student plays on without its answer. */
  #lose(runner: Runner, reason: string): void {
    runner.worker.terminate();
    if (runner === this.#leader) {
      this.#listener.fail(reason);
    } else if (runner === this.#spare) {
      if (this.#search) this.#queue.push({ input: { do: "unsolved", what: this.#search.name }, now: Date.now() });
      [this.#spare, this.#search] = [undefined, undefined];
    }
  }
}

function post(runner: Runner, message: ToWorker): void {
  runner.worker.postMessage(message);
}
