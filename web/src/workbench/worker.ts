// Runs one teacher's engine, off the page's own thread. It answers each message once, in order.

import init, { Workbench } from "#teacher";
import { asJson } from "../json.ts";
import { compileXz } from "../xz.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

Object.assign(globalThis, { secondsEastOfUtc: (time: number): number => -60 * new Date(time).getTimezoneOffset() });

let workbench: Workbench | undefined;

async function obey(message: ToWorker): Promise<FromWorker> {
  const bytes = new Uint8Array();
  switch (message.kind) {
    case "compile":
      return { answer: await compileXz(message.packed), bytes };
    case "start":
      await init({ module_or_path: message.engine });
      workbench = new Workbench(message.lessons, message.words);
      return { answer: null, bytes };
    case "ask":
      if (!workbench) throw new Error("The engine has not started.");
      return { ...JSON.parse(workbench.handle(asJson(message.request), message.bytes)), bytes: workbench.output() };
  }
}

let turn: Promise<void> = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  turn = turn
    .then(() => obey(data))
    .then((reply) => postMessage(reply))
    .catch((error) => postMessage({ failure: String(error) } satisfies FromWorker));
});
