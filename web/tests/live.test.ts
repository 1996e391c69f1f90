// A live class: the teacher's page, students' pages and a terminal, with the real server between them.

import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { browserForTests, LAPTOP, PHONE } from "./support/browser.ts";
import { CLASS_NETWORK, Served, Terminal } from "./support/class.ts";
import { Computer } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { Student } from "./support/student.ts";
import { action, Teacher } from "./support/teacher.ts";

const browser = await browserForTests(CLASS_NETWORK);

const PRACTICE = `id: practice
title: Practice
steps:
  - {id: four, title: Four litres, jugs: {capacities: [4, 3, 1], goal: [2, 2, 0]}}
  - {id: tokens, title: Tokens, tokens: {red: 1, blue: 1}}
  - {id: trap, title: A trap, number: {start: 1, goal: 4, range: [1, 5], commands: [n + 3, n + 4]}}
  - {id: why, title: Why, text: Why?, points: 3, question: {open: yes}}
`;
const QUIZ = `id: quiz
title: Quiz
test: yes
steps:
  - {id: animal, title: Animal, text: Who digs?, question: {answer: aardvark}}
  - id: own
    title: Your own sum
    variants: [{text: 1 and 1?, question: {answer: 2}}, {text: 2 and 2?, question: {answer: 4}}, {text: 3 and 3?, question: {answer: 6}}]
`;
const LISTED = ["course", "--class", "7b.csv"];

async function openClass(context: TestContext, ...args: string[]) {
  const computer = new Computer();
  computer.write("course/1-practice.yaml", PRACTICE);
  computer.write("course/2-quiz.yaml", QUIZ);
  computer.write("7b.csv", "Name,Form\nAnn Lee,7B\nBo Fox,7B\nCy Orr,7B\nDi Poe,7B\n");
  const served = await Served.open(computer, "--data", "class", ...args);
  context.after(() => served.kill());
  const teacher = await Teacher.open(await browser.newContext({ ...LAPTOP, locale: "en" }), served.teacher);
  return { computer, served, teacher };
}

async function join(address: string, name: string, device: BrowserContextOptions = PHONE): Promise<Student> {
  const student = await Student.open(await browser.newContext({ ...device, reducedMotion: "reduce" }), address);
  await student.find("#greeting #field").fill(name);
  await student.settle();
  await student.tap('[data-do="accept"]');
  return student;
}

async function sees(who: Student | Teacher, selector: string, words: string | RegExp = ""): Promise<void> {
  await who.find(selector).filter({ hasText: words }).first().waitFor();
  await who.settle();
}

function press(teacher: Teacher, label: string): Promise<void> {
  return teacher.click(`button:text-is("${label}"):visible`);
}

async function answer(student: Student, text: string): Promise<void> {
  await student.tap("#field");
  await student.page.keyboard.insertText(text);
  await student.settle();
}

test("a lesson and a test outlast the server, and are marked as their files are", async (context) => {
  const { computer, served, teacher } = await openClass(context, ...LISTED);
  const [ann, bo] = [await join(served.students, "Ann L."), await join(served.students, "Bo F.", LAPTOP)];
  const cy = new Terminal(served);
  context.after(() => cy.close());
  await cy.shows("3. Cy O.");
  await cy.type("3", "Four litres");
  await sees(teacher, "#needs", "3 of 3 here");
  await sees(ann, "#table");
  assert.equal(await ann.frame.evaluate(() => isSecureContext), false);

  await ann.tapSpots("s0", "s1", "s1", "s2", "s2", "s0");
  await bo.press(..."13");
  await cy.type("1-2", "Move 1");
  await sees(teacher, "#seat-0 .mark.optimal");
  await sees(teacher, "#seat-1", /1 pour · \d pours to go/);
  await sees(teacher, "#seat-2", "1 pour · 2 pours to go");

  await served.kill();
  await sees(teacher, "#offline:visible");
  await bo.press(..."31122331");
  await sees(bo, "#warnings", "hasn't reached your teacher");
  await cy.type("2-3 3-1", "Solved in 3 pours");
  await served.start();
  await sees(teacher, "#seat-1 .mark.solved");
  await sees(teacher, "#seat-2 .mark.optimal");
  await sees(bo, "#delivery:not(.sending)");

  for (const student of [ann, bo]) {
    await student.command("next");
    await student.tapSpots("c0", "c2", "c1");
    await student.command("next");
  }
  await ann.press("1");
  await bo.press("2");
  await sees(teacher, "#needs", "Bo Fox in a dead end");
  await ann.command("next");
  await answer(ann, "<b>Backwards</b>");
  await ann.press("Control+Enter");
  await cy.type("go trap", "A trap");
  await cy.type("1", "Solved");

  await press(teacher, "Step");
  await teacher.find("#step").selectOption({ label: "1. Animal" });
  await teacher.settle();
  await press(teacher, "Bring everyone here");
  await cy.shows("Who digs?");
  await cy.type("aardvark", "saved");
  await cy.type("next", "3 and 3?");
  await cy.type("6", "saved");
  for (const [student, word, sum] of [[ann, "aardvark", "2"] as const, [bo, "badger", "4"] as const]) {
    await sees(student, "#title", "Animal");
    await answer(student, word);
    await student.command("next");
    await answer(student, sum);
  }
  await sees(teacher, "#tally", "badger");
  await teacher.find("#step").selectOption({ label: "2. Your own sum" });
  await sees(teacher, "#card-1", "4");
  await press(teacher, "Finish the test…");
  await press(teacher, "Finish");
  for (const student of [ann, bo]) await sees(student, "#app", "has finished this test");
  await cy.shows("has finished this test");

  await press(teacher, "Marks");
  await sees(teacher, "#parts");
  await teacher.give("2,5");
  assert.equal(await teacher.text(".answer blockquote"), "<b>Backwards</b>");
  assert.deepEqual(await teacher.points(), ["Ann Lee 7.5", "Bo Fox 2.5", "Cy Orr 4"]);
  const shown = JSON.parse(await teacher.results("json"));
  computer.write("marked.xlsx", (await teacher.download(action("download", "workbook"))).bytes);

  // A file is offered only while something is unsent.
  await served.kill();
  for (const [name, student] of Object.entries({ ann, bo })) {
    await student.command("back");
    await sees(student, "#warnings", "hasn't reached your teacher");
    computer.write(`files/${name}.json`, await student.handIn());
  }
  await cy.type("go four", "hasn't reached your teacher");
  await cy.type("hand-in", ".json");
  computer.write("files/cy.json", cy.computer.read("Cy O_.json"));
  const marks = ({ students, missing }: { students: Record<string, unknown>[]; missing: string[] }) => ({
    students: students.map(({ name, points, steps }) => ({ name, points, steps })),
    missing,
  });
  const graded = (...args: string[]) => marks(JSON.parse(computer.run(["grade", "--json", ...args])));
  assert.deepEqual(graded(...LISTED, "--from", "files", "--marked", "marked.xlsx"), marks(shown));
  assert.deepEqual(graded("--from", "class"), marks(shown));
});

test("the teacher pauses, holds and locks, and lets a second device in", async (context) => {
  const { served, teacher } = await openClass(context, "course");
  const ann = await join(served.students, "<i>Ann</i>");
  await sees(ann, "#table");
  await ann.tapSpots("s0", "s1");
  await press(teacher, "Pause");
  await sees(ann, ".paused");
  assert.deepEqual(await seriousFindings(ann.frame), []);
  await press(teacher, "Resume");
  await sees(ann, ".used", "1 pour");
  await press(teacher, "Hold…");
  assert.deepEqual(await seriousFindings(teacher.page.mainFrame()), []);
  await press(teacher, "Hold");
  await press(teacher, "Lock joining");
  await sees(await join(served.students, "Late"), "#app", "closed the class to newcomers");
  await ann.press("n");
  await sees(ann, "#app", "stay here for now");
  await press(teacher, "Unlock joining");

  const again = await join(served.students, "<i>Ann</i>", LAPTOP);
  await sees(again, "#joining", "has already joined on another device");
  await sees(teacher, "#alerts", "Another device asks to be <i>Ann</i>.");
  assert.deepEqual(await seriousFindings(teacher.page.mainFrame()), []);
  await press(teacher, "Let it in");
  await sees(again, ".used", "1 pour");
  await teacher.click("#seat-0 .name");
  await teacher.fill("#name", "Ann Lee");
  await press(teacher, "Rename");
  await sees(again, "#app", "Ann Lee");
  await teacher.reload();
  await sees(teacher, "#seat-0", "Ann Lee");
  assert.doesNotMatch(teacher.page.url(), /key=/);
});

test("the projector shows the code, a step to play and two lines, with no names", async (context) => {
  const { served, teacher } = await openClass(context, ...LISTED);
  const { origin, pathname } = new URL(served.students);
  await press(teacher, "Projector");
  const code = await teacher.text(".code");
  assert.equal(`/${code.replace(" ", "")}`, pathname);
  const bo = await Student.open(await browser.newContext(PHONE), origin);
  await bo.find("#code").fill(code);
  await bo.page.keyboard.press("Enter");
  await sees(bo, "#greeting");
  await bo.tap('[data-do="name"][data-what="Bo F."]');
  await sees(bo, "#table");
  await bo.tapSpots("s0", "s2", "s0", "s1");
  await sees(teacher, ".join", "Joined: 1");

  await press(teacher, "Compare");
  await sees(teacher, ".side", "1 of 2");
  await teacher.page.keyboard.press("ArrowRight");
  await sees(teacher, ".side", "2 of 3");
  assert.doesNotMatch(await teacher.text("#root"), /Bo/);
  assert.deepEqual(await seriousFindings(teacher.page.mainFrame()), []);
  await press(teacher, "Show names");
  assert.equal(await teacher.text("#first option"), "Bo Fox");

  await press(teacher, "Play together");
  const frame = await (await teacher.find("#projector iframe").elementHandle())?.contentFrame();
  const room = new Student(teacher.page, frame ?? assert.fail("There is no frame."));
  await sees(room, "#table");
  await room.tapSpots("s0", "s1");
  assert.equal(await room.text(".used"), "1 pour");
  await press(teacher, "Back to the class");
  await sees(teacher, "#needs", "1 of 1 here");
});

test("with no path, the teacher's page opens a lesson and a list, and takes a file", async (context) => {
  const { computer, served, teacher } = await openClass(context);
  await press(teacher, "Change lesson or class");
  assert.deepEqual(await seriousFindings(teacher.page.mainFrame()), []);
  await teacher.find("[name=files]").setInputFiles(computer.path("course/1-practice.yaml"));
  await teacher.find("[name=list]").setInputFiles(computer.path("7b.csv"));
  await press(teacher, "Start");
  await sees(teacher, "#top h1", "Practice");
  assert.notEqual((await teacher.text("#code")).replace(/\D/g, ""), served.students.split("/").at(-1));
  computer.run(["course/1-practice.yaml", "--student", "Di Poe"], "1-2 2-3 3-1\n");
  computer.run(["hand-in", "course/1-practice.yaml", "--student", "Di Poe", "--out", "di.json"]);
  await teacher.dropOn("#top", computer.path("di.json"));
  await sees(teacher, "#ask-notices", "Di Poe: the work is in.");
  await sees(teacher, "#seat-0 .mark.optimal");
});
