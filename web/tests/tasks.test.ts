// Boards to fill, secrets, answers in several parts and deals, on a phone.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browserForTests, LAPTOP, PHONE } from "./support/browser.ts";
import { CLASS_NETWORK, Served } from "./support/class.ts";
import { touch } from "./support/crib.ts";
import { byId, Computer, ROOT } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { Student, spot } from "./support/student.ts";
import { action, Teacher } from "./support/teacher.ts";

const TASKS = join(ROOT, "web/tests/lessons/tasks.yaml");
const browser = await browserForTests(CLASS_NETWORK);
const computer = new Computer();
const file = computer.export("tasks.html", TASKS);

async function open(step: string, device: typeof PHONE | typeof LAPTOP = PHONE): Promise<Student> {
  return Student.open(await browser.newContext({ ...device, reducedMotion: "reduce" }), file, "Ann", `tasks/${step}`);
}

async function result(student: Student, step: string): Promise<string | undefined> {
  assert.deepEqual(await seriousFindings(student.frame), []);
  return byId(computer.grade(await student.handIn(), TASKS))[step];
}

function product(words: string): string {
  const [, a, b] = /What is (\d+) × (\d+)/.exec(words) ?? assert.fail(words);
  return String(Number(a) * Number(b));
}

async function answer(student: Student, what: string): Promise<void> {
  await touch(student, { do: "type", what });
  await student.press("Enter");
}

test("a 9 by 9 is filled by touch, with a pencil mark and a broken rule on the way", async () => {
  const student = await open("sudoku");
  assert.ok(((await student.find(`${spot("s0")} .hit`).boundingBox())?.width ?? 0) >= 30);
  await student.tapSpots("s0", "pencil", "v6", "pencil");
  assert.match(await student.text(spot("s0")), /7 in pencil/);
  await student.tapSpots("v2");
  assert.match(await student.text(".said"), /3 comes twice/);
  await student.tapSpots("v0", "s1", "v1", "s10", "v4", "s80", "v7");
  assert.match(await student.text(".said"), /It all fits/);
  assert.equal(await result(student, "sudoku"), "optimal");
});

test("the same is filled by keys", async () => {
  const student = await open("sudoku", LAPTOP);
  await student.press("2", "Backspace", "1", "ArrowRight", "2", "ArrowRight", "5");
  assert.match(await student.text(".said"), /That one is given/);
  await student.press(
    "ArrowLeft",
    "ArrowDown",
    "5",
    ...Array(7).fill("ArrowDown"),
    ...Array(7).fill("ArrowRight"),
    "8",
  );
  assert.match(await student.text(".said"), /It all fits/);
});

test("a bag shows its totals, and a score is bettered after Done", async () => {
  const student = await open("bag");
  await student.tapSpots("s0");
  assert.match(await student.text("#table"), /7 of 10/);
  await student.insist("done");
  assert.match(await student.text(".said"), /A better score can be had/);
  await student.tapSpots("s0", "s1", "s2");
  await student.insist("done");
  assert.equal(await result(student, "bag"), "optimal");
});

test("coins are dragged onto the pans, and the false one is named", async () => {
  const student = await open("coins");
  await student.drag(await student.pointOn(spot("s0")), await student.pointOn(spot("right")));
  await student.drag(await student.pointOn(spot("s1")), await student.pointOn(spot("left")));
  await student.tapSpots("enter");
  const [, heavy] = /(\d) against \d: the left pan sinks/.exec(await student.text(".said")) ?? assert.fail();
  await student.tapSpots("name", heavy === "1" ? "s1" : "s0", "enter");
  assert.equal(await result(student, "coins"), "optimal");
});

test("a guess is typed though it has a tile, and a second tap on I know it changes nothing", async () => {
  computer.write("guess.yaml", "steps:\n- secret: {number: 1..20, ask: greater}\n");
  const guess = computer.export("guess.html", "guess.yaml");
  const typist = await Student.open(await browser.newContext({ ...LAPTOP, reducedMotion: "reduce" }), guess, "Ann");
  await typist.press("1", "2", "Enter");
  await typist.find(".said").getByText("not greater than 12").waitFor();
  const tapper = await Student.open(await browser.newContext({ ...PHONE, reducedMotion: "reduce" }), guess, "Bo");
  await tapper.tapTwice(spot("name"));
  assert.match(await tapper.text(".said"), /Which is it\?/);
});

test("items are dragged into order, and a drop off the list moves nothing", async () => {
  const student = await open("order");
  const rows = (): Promise<string[]> => student.find(".arranged .words").allTextContents();
  const row = (index: number): string => `.arranged [data-what="${index}"]`;
  const dealt = await rows();
  await student.drag(await student.pointOn(row(1)), { x: 180, y: 5 });
  assert.deepEqual(await rows(), dealt);
  for (const [place, item] of ["ant", "cat", "horse", "whale"].entries()) {
    const from = (await rows()).indexOf(item);
    if (from !== place) await student.drag(await student.pointOn(row(from)), await student.pointOn(row(place)));
  }
  await student.command("answer");
  assert.equal(await result(student, "order"), "optimal");
});

test("pairs are made by keys, and survive a reload", async () => {
  const student = await open("pairs", LAPTOP);
  const rows = (): Promise<string[]> => student.find(".arranged .words").allTextContents();
  const [first, second, third] = await rows();
  await student.press(" ", "ArrowDown", "ArrowDown", " ");
  assert.deepEqual(await rows(), [third, second, first]);
  await student.page.reload();
  await student.signIn("Ann");
  assert.deepEqual(await rows(), [third, second, first]);
});

test("the wrong part is pointed out, and Another deals afresh", async () => {
  const student = await open("parts");
  await answer(student, "15\t30");
  assert.match(await student.text(".said"), /not right yet: Five discs/);
  assert.equal(await result(student, "parts"), "unsolved");
  await student.goTo("tasks/times");
  const first = await student.text(".sheet");
  await answer(student, "1");
  await answer(student, product(first));
  await student.command("another");
  await answer(student, product(await student.text(".sheet")));
  assert.match(await student.text("#app"), /You have solved 2 of these/);
  assert.equal(await result(student, "times"), "optimal");
});

test("for a class of 30, the page, the worksheets, the live class and grade agree on every student", async (context) => {
  const school = new Computer();
  const names = [..."ABCDEFGHIJKLMNO"].flatMap((letter) => [`${letter}nn`, `${letter}va`]);
  school.write("7b.txt", names.map((name) => `${name} Lee`).join("\n"));
  school.write(
    "quiz.yaml",
    `{id: quiz, test: yes, steps: [
      {id: times, deal: {a: 3..12, b: 3..12, if: a < b}, text: "What is {{a}} × {{b}}?", question: {answer: "{{a * b}}"}}]}`,
  );
  const listed = ["quiz.yaml", "--class", "7b.txt"];
  school.run(["worksheet", ...listed, "--out", "sheets.html"]);
  const onPaper = school.read("sheets.html").match(/What is \d+ × \d+/g) ?? [];
  assert.equal(new Set(onPaper).size, 30);
  const served = await Served.open(school, ...listed, "--data", "class");
  context.after(() => served.kill());
  const page = school.export("quiz.html", ...listed);
  for (const [place, name] of names.entries()) {
    // Each half of the class works on one of the two.
    const isLive = place % 4 < 2;
    const device = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
    const student = await Student.open(device, isLive ? served.students : page);
    await student.find(".class button").filter({ hasText: name }).click();
    await student.find(".sheet").waitFor();
    const words = await student.text(".sheet");
    assert.ok(words.includes(`${onPaper[place]}?`), `${name}: ${words}`);
    await touch(student, { do: "type", what: product(words) });
    if (isLive) await student.find("#delivery:not(.sending)").waitFor();
    else school.write(`in/${name}.json`, await student.handIn(() => student.insist("handin")));
    await device.close();
  }
  for (const from of [
    [...listed, "--from", "in"],
    ["--from", "class"],
  ]) {
    const { students, warnings } = JSON.parse(school.run(["grade", "--json", ...from]));
    const right = students.filter(({ points }: { points: number }) => points === 1);
    assert.deepEqual([right.length, warnings], [from.includes("in") ? 14 : 16, []]);
  }
});

test("the workbench previews any student's deal", async () => {
  const teacher = await Teacher.open(await browser.newContext({ ...LAPTOP, locale: "en" }), computer.workbench());
  await teacher.click(action("add-step"));
  await teacher.find("#new-steps .card").filter({ hasText: "own numbers" }).click();
  await teacher.settle();
  assert.equal(await teacher.text("#problems"), "");
  const lesson = computer.write("own.yaml", (await teacher.download(action("save"))).bytes);
  for (const name of ["Ann", "Bo"]) {
    const dealt = computer.solve(lesson, "--student", name).flatMap((step) => Reflect.get(step, "dealt") ?? []);
    await teacher.page.getByLabel("Play as").fill(name);
    await teacher.page.getByLabel("Play as").press("Enter");
    await teacher.page.frameLocator("#preview").getByText(`Measure ${dealt[0].t} litre`).waitFor();
  }
});
