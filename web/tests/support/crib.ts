// How to finish every step of the built-in course. src/faces/page/tests/crib.rs works it out with the solver, so a new
// lesson or a new kind of puzzle needs nothing here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, setting } from "./fewest.ts";
import type { Student } from "./student.ts";

/** The name whose variants the crib is for. */
export const NAME = "Ann Lee";

export interface Touch {
  readonly do: "choose" | "item" | "type" | "command";
  readonly what: string;
}

export interface Step {
  readonly path: string;
  readonly isPuzzle: boolean;

  readonly touches: readonly Touch[];
}

export function crib(lang: "en" | "ru"): Step[] {
  return JSON.parse(readFileSync(setting("FEWEST_CRIB"), "utf8"))[lang];
}

/** What the page says, in each language, while an answer waits for a long search. The next touch would withdraw it. */
const WAITING = ["en", "ru"].map((lang) => {
  const catalogue = readFileSync(join(ROOT, "locales", lang, "course.ftl"), "utf8");
  return /^still-solving = (.*)$/m.exec(catalogue)?.[1] ?? assert.fail("The message has moved.");
});

async function waitForSolver(student: Student): Promise<void> {
  const isOver = (waiting: string[]): boolean =>
    !waiting.some((words) => document.getElementById("app")?.textContent.includes(words));
  await student.frame.waitForFunction(isOver, WAITING, { polling: 20, timeout: 120_000 });
}

export async function touch(student: Student, { do: action, what }: Touch): Promise<void> {
  if (action === "choose") await student.tapSpots(what);
  else if (action === "item") await student.scrollAndTap(`[data-do="item"][data-what="${what}"]`);
  else if (action === "command") {
    await student.insist(what);
    await waitForSolver(student);
  } else {
    await student.scrollAndTap("#field");
    // A table has a field for each row, and Enter goes to the next.
    for (const [row, text] of what.split("\t").entries()) {
      if (row > 0) await student.press("Enter");
      await student.page.keyboard.insertText(text);
      await student.settle();
    }
  }
}

/** Goes through the steps by the button for the next, past the card that ends each lesson. */
export async function playThrough(
  student: Student,
  steps: readonly Step[],
  onArrival: (step: Step) => Promise<void> = async () => {},
): Promise<void> {
  // The pause before each move that plays itself would add up to minutes.
  await student.frame.evaluate("{ const wait = setTimeout; window.setTimeout = (act) => wait(act, 1); }");
  for (const step of steps) {
    if ((await student.find('[data-screen="card"]').count()) > 0) await student.command("next");
    assert.equal(await student.frame.evaluate(() => decodeURIComponent(location.hash)), `#${step.path}`);
    await onArrival(step);
    for (const each of step.touches) await touch(student, each);
    await student.command("next");
  }
}
