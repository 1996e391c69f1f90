// A student who taps twice, and leaves things half typed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { browserForTests, LAPTOP, PHONE } from "./support/browser.ts";
import { byId, Computer, HOMEWORK } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { Student, spot } from "./support/student.ts";

const browser = await browserForTests();
const computer = new Computer();
const SOURCE = `${readFileSync(HOMEWORK, "utf8").replace("open: yes", "open: yes, explain: Echidna.")}
  - { id: sum, title: A sum, text: What is 70 + 5?, tries: 1, question: { answer: 75 } }
  - { id: game, title: A game, number: { start: 9, commands: [n - 1, n - 2] }, players: 2 }
  - { id: towers, for: { n: [1, 3] }, tower: { discs: n } }
  - { id: rule, title: A rule, question: { about: towers, formula: optimal } }
`;
const [work, exam] = [computer.write("work.yaml", SOURCE), computer.write("exam.yaml", `test: yes\n${SOURCE}`)];
const pages = { [work]: computer.export("work.html", work), [exam]: computer.export("exam.html", exam) };

async function openAt(lesson: string, step: string, device = PHONE): Promise<Student> {
  return Student.open(
    await browser.newContext({ ...device, reducedMotion: "reduce" }),
    pages[lesson] ?? "",
    "Ann",
    step,
  );
}

async function write(student: Student, text: string): Promise<void> {
  await student.scrollAndTap("#field");
  await student.page.keyboard.type(text);
  await student.settle();
}

/** Closes the tab with no warning to the page, and opens another. */
async function kill(student: Student, lesson: string): Promise<Student> {
  const device = student.page.context();
  await student.page.close({ runBeforeUnload: false });
  return Student.open(device, pages[lesson] ?? "", "Ann");
}

/** What the field holds, or the choices that are marked. */
function onScreen(student: Student): Promise<string> {
  return student
    .find('#field, .choice[aria-checked="true"] .words')
    .evaluateAll((parts) => parts.map((part) => ("value" in part ? part.value : part.textContent)).join("; "));
}

function actions(handIn: string): string[] {
  return JSON.parse(handIn).work.flatMap(({ events }: { events: { do: string }[] }) => events.map((event) => event.do));
}

test("a draft outlives Next and a killed tab, is called unfinished, and is never given", async () => {
  let student = await openAt(work, "odd");
  await student.tap(".choice");
  await student.command("next");
  await write(student, "Half\nway");
  await student.command("next");
  await write(student, "7");
  student = await kill(student, work);
  for (const [step, draft] of Object.entries({ odd: "The five", why: "Half\nway", sum: "7" })) {
    await student.goTo(step);
    assert.equal(await onScreen(student), draft);
    assert.match(await student.text(".said"), /^Unfinished[^.]*\.$/);
  }
  assert.deepEqual(new Set(actions(await student.handIn())), new Set(["draft"]));
  assert.match(await student.text(".said"), /unfinished: Several choices; Your own words; A sum/);
});

test("Enter ticks in a list, and one that ends an input method's word does nothing", async () => {
  const student = await openAt(work, "odd", LAPTOP);
  await student.press("Enter");
  assert.equal(await onScreen(student), "The five");
  await student.goTo("sum");
  await student.press("7");
  await student.find("#field").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await student.settle();
  assert.equal(await onScreen(student), "7");
});

test("the answer from before the model is the one to mark, and a wrong formula stays in sight", async () => {
  const student = await openAt(work, "why");
  await write(student, "Mine");
  await student.command("answer");
  assert.match(await student.text(".said"), /Echidna/);
  await student.command("edit");
  await write(student, " too");
  await student.command("answer");
  assert.equal(computer.grade(await student.handIn(), work).find(({ id }) => id === "why")?.answer, "Mine");
  await student.goTo("rule");
  await write(student, "2*n*n\n");
  assert.match(await student.text(".said"), /"2\*n\*n" isn't it\. For n = 1/);
});

test("a double tap does nothing on the new screen, and Yes is not where the finger was", async () => {
  const student = await openAt(work, "eight");
  const finger = await student.pointOn('[data-what="impossible"]');
  await student.tapTwice('[data-what="impossible"]');
  const yes = (await student.find('[data-do="confirm"]').boundingBox()) ?? assert.fail("The question has gone.");
  assert.ok(yes.y + yes.height < finger.y - 100);
  assert.equal(await student.find("#confirm :focus").textContent(), "No");
  await student.press("Enter");
  await student.tapTwice('[data-what="next"]');
  assert.equal(await student.text("#title"), "Your own jugs");
  await student.goTo("sum");
  await write(student, "75\nis it\n");
  assert.equal(await student.text("#title"), "A sum");
  assert.deepEqual(new Set(actions(await student.handIn())), new Set(["draft", "answer"]));
});

test("a test counts what is on the screen, points out what can't be read, and Finish is final", async () => {
  const student = await openAt(exam, "animal");
  await write(student, "aardvark");
  assert.equal(await student.find('[data-what="answer"]').count(), 0);
  await student.command("next");
  await student.tap('.choice[data-what="0"]');
  await student.tap('.choice[data-what="1"]');
  assert.deepEqual([await onScreen(student), await seriousFindings(student.frame)], ["The eight", []]);
  await student.goTo("sum");
  await write(student, "70+5");
  assert.match(await student.text(".said"), /can't be read/);
  await student.goTo("game");
  await student.command("first");
  await student.tapSpots("s0");
  await student.command("undo");
  assert.match(await student.text("#confirm"), /counts for less/);
  await student.press("Escape");
  await student.command("finish");
  assert.match(await student.text("#confirm"), /Not answered: Eight litres;.*Can't be read: A sum/);
  await student.tap('[data-do="confirm"]');
  await student.goTo("even");
  await student.tap('.choice[data-what="0"]');
  const { animal, even, sum } = byId(computer.grade(await student.handIn(), exam));
  assert.deepEqual([animal, even, sum], ["optimal", "optimal", "submitted"]);
});

/** The same numbers for the same seed. */
function dice(seed: number): <Face>(faces: readonly Face[]) => Face {
  let state = seed;
  return (faces) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return faces[Math.floor((state / 2 ** 32) * faces.length)] ?? assert.fail("No faces.");
  };
}

const KEYS = { animal: "aardvark", even: "The eight", odd: "The five; The three", sum: "75" };
const ROUND = ["eight", "animal", "even", "odd", "why", "sum"];

for (const [seed, lesson] of [work, exam, work, exam].entries()) {
  test(`a hasty student loses and spends nothing, with seed ${seed}`, async () => {
    const roll = dice(seed);
    const seen = new Map<string, string>();
    let student = await openAt(lesson, "eight");
    const here = (): string => student.page.url().split("/").at(-1) ?? "";
    // They never say yes, press Answer, or take a single choice in ordinary work.
    const onBoard: (() => Promise<unknown>)[] = [
      () => student.tap(spot(roll(["s0", "s1", "s2"]))),
      () => student.tapTwice(spot(roll(["s0", "s1"]))),
      async () => student.drag(await student.pointOn(spot("s0")), { x: roll([20, 180, 300]), y: roll([100, 400]) }),
      () => student.tapTwice('[data-what="impossible"]').then(() => student.press("Enter")),
      () =>
        student.page.keyboard
          .type(roll(["s\n", "iy", "s\ny"]))
          .then(() => student.settle().then(() => student.press("Escape"))),
    ];
    const typing = async (): Promise<void> => {
      await student.find("#field").fill(roll(["aardvark", "75", "7", "half ty", ""]));
      await student.settle();
    };
    for (let turn = 0; turn < 24; turn++) {
      const step = here();
      if (step === "eight") await roll(onBoard)();
      else if ((await student.find("#field").count()) > 0) await typing();
      else if (step === "odd" || (step === "even" && lesson === exam))
        await student.tap(`.choice[data-what="${roll([0, 1, 2])}"]`);
      seen.set(step, await onScreen(student));

      const way = roll(["stay", "next", "next", "jump", "jump", "reload", "kill"]);
      if (way === "next") await student.tapTwice('[data-what="next"]');
      else if (way === "kill") student = await kill(student, lesson);
      else if (way === "reload") await student.page.reload().then(() => student.signIn("Ann"));
      if (way === "jump" || !ROUND.includes(here()))
        await student.goTo(roll(ROUND.filter((other) => other !== here())));
      assert.equal(await onScreen(student), seen.get(here()) ?? "", `turn ${turn}`);
    }
    const handIn = await student.handIn();
    assert.deepEqual(
      actions(handIn).filter((action) => !["move", "resume", "draft"].includes(action)),
      [],
    );
    const marks = byId(computer.grade(handIn, lesson));
    for (const [step, key] of Object.entries(KEYS)) {
      assert.equal(marks[step] === "optimal", lesson === exam && seen.get(step) === key, step);
    }
  });
}
