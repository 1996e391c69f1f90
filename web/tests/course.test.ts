// The whole built-in course, by touch on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserForTests, PHONE } from "./support/browser.ts";
import { crib, NAME, playThrough } from "./support/crib.ts";
import { Computer } from "./support/fewest.ts";
import { Student } from "./support/student.ts";

const browser = await browserForTests();

/** What is too small to tap, or must be in sight and isn't. Runs in the page. */
function faultsOfLayout(): string[] {
  const faults: string[] = [];
  for (const target of document.querySelectorAll("button, #field, .playable [data-spot]")) {
    const { width, height } = target.getBoundingClientRect();
    const name = target.getAttribute("aria-label") ?? target.textContent;
    if (Math.min(width, height) < 43.5) faults.push(`${name} is ${Math.round(width)} by ${Math.round(height)}`);
  }
  for (const part of document.querySelectorAll(".goal, #table, .bar button, .top button")) {
    const { top, left, bottom, right } = part.getBoundingClientRect();
    if (top < 0 || left < 0 || bottom > 640 || right > 360) faults.push(`${part.className} is out of sight`);
  }
  return faults;
}

test("every built-in lesson is finished by touch, and its hand-in is graded as the best", async () => {
  const computer = new Computer();
  const phone = await browser.newContext({ ...PHONE, reducedMotion: "reduce", locale: "en-GB" });
  const student = await Student.open(phone, computer.export("course.html"), NAME);
  const faults: string[] = [];
  await playThrough(student, crib("en"), async ({ path }) => {
    faults.push(...(await student.frame.evaluate(faultsOfLayout)).map((fault) => `${path}: ${fault}`));
  });
  const handIn = await student.handIn();

  const results = computer.grade(handIn);
  assert.deepEqual(
    results.filter(({ result }) => result !== "optimal" && result !== "submitted"),
    [],
  );
  const work: { lesson: string; step: string; events: { move?: string }[] }[] = JSON.parse(handIn).work;
  // The computer varies a game, and only one of a family's values was played.
  const puzzles = computer.solve("--student", NAME).filter((puzzle) => !("winner" in puzzle || "for" in puzzle));
  for (const { lesson, id, moves } of puzzles) {
    const events = work.filter((step) => step.lesson === lesson && step.step === id).flatMap((step) => step.events);
    assert.deepEqual(
      events.flatMap((event) => event.move ?? []),
      moves,
      `${lesson}/${id}`,
    );
  }
  assert.deepEqual(faults, []);
});
