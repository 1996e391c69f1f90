// A teacher's engine in a worker. A search can't be interrupted, so its worker is ended, and the next request starts another.

import { Abandoned, type Answer, Crash, Refusal } from "./asking.ts";
import type { Course } from "./course.ts";
import type { AskName, Bytes, FromWorker, Gives, Kit, Modules, Takes, ToWorker } from "./protocol.ts";

const SOURCE = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

class Line {
  readonly #worker = new Worker(SOURCE);
  readonly #waiting: { resolve(answer: Answer<unknown>): void; reject(error: Error): void }[] = [];
  isOpen = true;

  constructor() {
    this.#worker.onerror = ({ message }) => this.close(new Crash(message));
    this.#worker.onmessageerror = () => this.close(new Crash("A message could not be read."));
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("failure" in data) this.close(new Crash(data.failure));
      else if ("refusal" in data) this.#waiting.shift()?.reject(new Refusal(data.refusal));
      else this.#waiting.shift()?.resolve(data);
    };
  }

  send(message: ToWorker): Promise<Answer<unknown>> {
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  close(reason: Error): void {
    this.#worker.terminate();
    this.isOpen = false;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}

/** What every engine is started with. */
export interface Supplies {
  readonly kit: Kit;
  readonly modules: Modules;
  /** The most wanted first. */
  languages: readonly string[];
}

async function compileApart(packed: Bytes): Promise<WebAssembly.Module> {
  const line = new Line();
  const { answer } = await line.send({ kind: "compile", packed });
  line.close(new Abandoned());
  return answer as WebAssembly.Module;
}

export async function compile(kit: Kit): Promise<Modules> {
  const [student, teacher] = await Promise.all([compileApart(kit.student), compileApart(kit.teacher)]);
  return { student, teacher };
}

/** Whatever ends a worker also fails the request that comes after. */
function unheeded(request: Promise<unknown>): void {
  request.catch(() => {});
}

export class Engine {
  readonly #supplies: Supplies;
  #line: Line | undefined;
  /** The course's files as the worker has them, so that a key sends one file and no pictures. */
  #heard = new Map<string, Bytes>();

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  async ask<Name extends AskName>(
    name: Name,
    what: Takes<Name>,
    bytes: Bytes = new Uint8Array(),
  ): Promise<Answer<Gives<Name>>> {
    const request = { languages: this.#supplies.languages, ask: { [name]: what } };
    const reply = await this.#open().send({ kind: "ask", request, bytes });
    return { answer: (reply.answer as Record<Name, Gives<Name>>)[name], bytes: reply.bytes };
  }

  /** Puts a file on the engine's tray, for the next request. */
  put(path: string, bytes: Bytes): void {
    unheeded(this.ask("put", path, bytes));
  }

  /** Makes this the course that the next requests are about, or only its lessons with these ids. */
  about({ name, lesson, files }: Course, lessons: readonly string[] = []): this {
    this.#open();
    for (const [path, { bytes }] of files) {
      if (this.#heard.get(path) !== bytes) this.put(path, bytes);
    }
    this.#heard = new Map(Array.from(files, ([path, { bytes }]) => [path, bytes]));
    unheeded(this.ask("arrange", { name, lesson, paths: [...files.keys()] }));
    if (lessons.length > 0) unheeded(this.ask("keepTo", lessons));
    return this;
  }

  abandon(): void {
    this.#line?.close(new Abandoned());
  }

  #open(): Line {
    if (this.#line?.isOpen) return this.#line;
    const { kit, modules } = this.#supplies;
    this.#line = new Line();
    this.#heard.clear();
    unheeded(this.#line.send({ kind: "start", engine: modules.teacher, lessons: kit.lessons, words: kit.words }));
    return this.#line;
  }
}

/** For a job that leaves nothing worth keeping. */
export async function withEngine<Value>(supplies: Supplies, job: (engine: Engine) => Promise<Value>): Promise<Value> {
  const engine = new Engine(supplies);
  try {
    return await job(engine);
  } finally {
    engine.abandon();
  }
}
