// Runs one engine, off the page's own thread.

import { XzReadableStream } from "xz-decompress";
import init, { Engine } from "#engine";
import type { FromWorker, Reply, Start, ToWorker } from "./protocol.ts";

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

/** Half an emoji, as a field's length limit can leave, is a string here but not in Rust. */
function asJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/\p{Cs}/gu, "\ufffd") : part));
}

async function start(packed: string, settings: Start): Promise<Engine> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new XzReadableStream(new Response(bytes).body ?? new ReadableStream());
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
  return new Engine(asJson(settings));
}

function obey(engine: Engine, message: Exclude<ToWorker, { kind: "start" }>): void {
  switch (message.kind) {
    case "ask":
      if (message.request) engine.handle(asJson(message.request));
      post({ kind: "reply", reply: JSON.parse(engine.reply()) as Reply });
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
    started = start(message.engine, message.start);
    return;
  }
  started?.then((engine) => obey(engine, message)).catch((error) => post({ kind: "failed", reason: String(error) }));
});
