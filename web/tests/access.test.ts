// No serious finding from axe-core, on any screen or board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserForTests, LAPTOP, PHONE } from "./support/browser.ts";
import { crib, NAME } from "./support/crib.ts";
import { Computer, HOMEWORK } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { Student } from "./support/student.ts";

const browser = await browserForTests();
const computer = new Computer();
const homework = computer.export("homework.html", HOMEWORK);
const builtIn = computer.export("course.html");

const DEVICES = {
  "a light laptop": { ...LAPTOP, colorScheme: "light", locale: "en" },
  "a dark phone": { ...PHONE, colorScheme: "dark", locale: "ru" },
} as const;

/** `shown` proves that the screen is the one meant. */
async function findings(student: Student, shown: string): Promise<string[]> {
  await student.find(shown).first().waitFor();
  const where = `${student.frame.url().split("#")[1]} ${shown}`;
  return (await seriousFindings(student.frame)).map((finding) => `${where}: ${finding}`);
}

for (const [name, settings] of Object.entries(DEVICES)) {
  test(`every screen on ${name}`, async () => {
    const student = await Student.open(await browser.newContext({ ...settings, reducedMotion: "reduce" }), homework);
    const found = await findings(student, "#greeting");
    await student.signIn(NAME);
    const tour: [keys: string[], shown: string][] = [
      [[], ".sheet math"],
      [["n", "h", "1"], ".hint"],
      [["Escape", "s"], "#confirm"],
      [["Escape", ..."1332133221321332"], ".won"],
      [["v"], ".chart"],
      [["Escape", "g", "y"], ".map"],
      [["Escape", "t"], '[data-screen="text"]'],
      [["Escape", "?"], ".keys"],
      [["Escape", "m"], ".entries"],
      [["Escape", "n", "n", "x", "Enter"], ".note.warning"],
      [["Escape", "n", "ArrowDown"], ".choice.pointed"],
      [["n", "1"], '[role="checkbox"]'],
      [["n"], "textarea"],
      [["x", "Control+Enter", "n"], '[data-screen="card"]'],
    ];
    for (const [keys, shown] of tour) {
      await student.press(...keys);
      found.push(...(await findings(student, shown)));
    }
    await student.tap('[data-what="more"]');
    assert.deepEqual([...found, ...(await findings(student, "#more"))], []);
  });

  test(`the first board of each built-in lesson on ${name}`, async () => {
    const device = await browser.newContext({ ...settings, reducedMotion: "reduce" });
    const student = await Student.open(device, builtIn, NAME);
    const [found, seen] = [[] as string[], new Set<string | undefined>()];
    for (const { path, isPuzzle } of crib(settings.locale).slice(1)) {
      const [lesson] = path.split("/");
      if (!isPuzzle || seen.has(lesson)) continue;
      seen.add(lesson);
      await student.goTo(path);
      found.push(...(await findings(student, "#table [data-spot]")));
    }
    await student.press("m");
    assert.deepEqual([...found, ...(await findings(student, ".cover"))], []);
  });
}
