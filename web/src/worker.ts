// Runs one engine, off the page's own thread.

import init, { Engine } from "#engine";
import { asJson } from "./json.ts";
import { fromBase91, inflate } from "./packed.ts";
import type { EngineCode, FromWorker, Reply, Start, ToWorker } from "./protocol.ts";
import { compileXz } from "./xz.ts";

const PROGRESS_EVERY_MS = 200;

function post(message: FromWorker): void {
  postMessage(message);
}

let lastProgress = 0;

Object.assign(globalThis, {
  reportProgress(positions: number): void {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    post({ kind: "progress", positions });
  },
});

async function start(code: EngineCode, settings: Start, earlier: Promise<Engine> | undefined): Promise<Engine> {
  if (earlier) {
    (await earlier).free();
    // It has its words already.
    return new Engine(asJson(settings), "");
  }
  const module = typeof code.module === "string" ? compileXz(fromBase91(code.module)) : code.module;
  const [words] = await Promise.all([inflate(code.words), init({ module_or_path: module })]);
  return new Engine(asJson(settings), words);
}

function obey(engine: Engine, message: Exclude<ToWorker, { kind: "start" }>): void {
  switch (message.kind) {
    case "ask":
      if (message.request) engine.handle(asJson(message.request));
      post({ kind: "reply", reply: JSON.parse(engine.reply()) as Reply });
      engine.prepare();
      break;
    case "mirror":
      for (const request of message.requests) engine.handle(asJson(request));
      engine.skip();
      break;
    case "search": {
      const started = performance.now();
      engine.search(message.name);
      post({ kind: "found", milliseconds: performance.now() - started });
      break;
    }
  }
}

let started: Promise<Engine> | undefined;

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.kind === "start") {
    started = start(message.engine, message.start, started);
    return;
  }
  started?.then((engine) => obey(engine, message)).catch((error) => post({ kind: "failed", reason: String(error) }));
});
