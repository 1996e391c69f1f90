// Runs one teacher's engine, off the page's own thread. It answers each message once, in order.

import init, { Workbench } from "#teacher";
import { asJson } from "../json.ts";
import { unxz } from "../xz.ts";
import type { Bytes, FromWorker, Modules, ToWorker } from "./protocol.ts";

Object.assign(globalThis, { secondsEastOfUtc: (time: number): number => -60 * new Date(time).getTimezoneOffset() });

/** tools/engines.ts explains the tail. */
async function unpack(student: Bytes, tail: Bytes): Promise<Modules> {
  const header = new DataView(tail.buffer, tail.byteOffset);
  const [shared, studentEnd, teacherStart] = [header.getUint32(0), header.getUint32(4), header.getUint32(8)];
  const both = new Uint8Array(await unxz(new Blob([student.subarray(0, shared), tail.subarray(12)])));
  return {
    student: await WebAssembly.compile(both.subarray(0, studentEnd)),
    teacher: await WebAssembly.compile(both.subarray(teacherStart)),
  };
}

let workbench: Workbench | undefined;

async function obey(message: ToWorker): Promise<FromWorker> {
  const bytes = new Uint8Array();
  switch (message.kind) {
    case "unpack":
      return { answer: await unpack(message.student, message.teacher), bytes };
    case "start":
      await init({ module_or_path: message.engine });
      workbench = new Workbench(message.lessons);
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
