// The whole built-in course, by touch on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserForTests, PHONE } from "./support/browser.ts";
import { crib, NAME, playThrough } from "./support/crib.ts";
import { Computer } from "./support/fewest.ts";
import { Student } from "./support/student.ts";

const browser = await browserForTests();

test("every built-in lesson is finished by touch, and its hand-in is graded as the best", async () => {
  const computer = new Computer();
  const phone = await browser.newContext({ ...PHONE, reducedMotion: "reduce", locale: "en-GB" });
  const student = await Student.open(phone, computer.export("course.html"), NAME);
  await playThrough(student, crib("en"));
  const handIn = await student.handIn();

  const results = computer.grade(handIn);
  assert.deepEqual(
    results.filter(({ result }) => result !== "optimal" && result !== "submitted"),
    [],
  );
  const work: { lesson: string; step: string; events: { move?: string }[] }[] = JSON.parse(handIn).work;
  // The computer varies a game, and only one of a family's values was played.
  const isPath = (puzzle: object): boolean =>
    typeof Reflect.get(puzzle, "positions") === "number" && !("winner" in puzzle || "for" in puzzle);
  const puzzles = computer.solve("--student", NAME).filter(isPath);
  for (const { lesson, id, moves } of puzzles) {
    const events = work.filter((step) => step.lesson === lesson && step.step === id).flatMap((step) => step.events);
    assert.deepEqual(
      events.flatMap((event) => event.move ?? []),
      moves,
      `${lesson}/${id}`,
    );
  }
});
