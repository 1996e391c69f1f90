// Runs one engine, off the page's own thread.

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

async function start(packed: string, settings: Start): Promise<Engine> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // Not through a Blob, which WebKit won't read in the worker of a local file.
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
  return new Engine(JSON.stringify(settings));
}

function obey(engine: Engine, message: Exclude<ToWorker, { kind: "start" }>): void {
  switch (message.kind) {
    case "ask":
      if (message.request) engine.handle(JSON.stringify(message.request));
      post({ kind: "reply", reply: JSON.parse(engine.reply()) as Reply });
      break;
    case "mirror":
      for (const request of message.requests) engine.handle(JSON.stringify(request));
      engine.skip();
      break;
    case "search":
      engine.search(message.name);
      post({ kind: "found" });
      break;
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
