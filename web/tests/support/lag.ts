// An engine that falls behind the keys by a set count, as on a slow machine, with no clock involved.

import type { ToWorker } from "../../src/protocol.ts";
import type { Student } from "./student.ts";

interface Gate {
  isShut: boolean;
  readonly held: (() => Promise<void>)[];
}

/** Holds back what the engine is asked. Each held call ends with the engine's reply. Runs in the page. */
function shutGate(): Gate {
  const gate: Gate = { isShut: true, held: [] };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, message: ToWorker): void {
    if (!gate.isShut || message.kind !== "ask") {
      post.call(this, message);
      return;
    }
    gate.held.push(
      () =>
        new Promise((done) => {
          this.addEventListener("message", ({ data }) => data.kind === "reply" && done());
          post.call(this, message);
        }),
    );
  };
  return gate;
}

/** The engine answers nothing until `lead` keys are pressed, and from then on one request for each key. */
export async function pressAhead(student: Student, lead: number, keys: readonly string[]): Promise<void> {
  const gate = await student.frame.evaluateHandle(shutGate);
  for (const [index, key] of keys.entries()) {
    await student.page.keyboard.press(key);
    await student.think();
    if (index >= lead) await gate.evaluate(({ held }) => held.shift()?.());
  }
  await gate.evaluate((gate) => {
    gate.isShut = false;
    return gate.held.shift()?.();
  });
  await student.settle();
}
