// Marking over two weeks: rounds, due dates, points, the marked workbook, and what is left to settle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import type { BrowserContext } from "playwright-core";
import { browserForTests, LAPTOP } from "./support/browser.ts";
import { Computer } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { action, Teacher } from "./support/teacher.ts";
import { handIn, homework } from "./support/work.ts";

const browser = await browserForTests();
const computer = new Computer();
const workbench = computer.workbench();

const week1 = computer.write("week-1.yaml", homework("Week 1"));
const week2 = computer.write("week-2.yaml", homework("Week 2"));
const first = [handIn(computer, week1, "Ann Lee", "42", "Rows."), handIn(computer, week1, "Bob Ray", "42", "Luck.")];
const second = [handIn(computer, week2, "Ann Lee", "42", "Rows.")];
const list = computer.write("7b.csv", "Name,Form\nAnn Lee,7B\nBob Ray,7B\nOliver Smith,7B\n");

function laptop(): Promise<BrowserContext> {
  return browser.newContext({ ...LAPTOP, locale: "en-US", timezoneId: "UTC", reducedMotion: "reduce" });
}

async function marking(lesson: string, files: string[], device?: BrowserContext): Promise<Teacher> {
  const teacher = await Teacher.open(device ?? (await laptop()), workbench);
  await teacher.drop(lesson);
  await teacher.view("mark");
  if (files.length > 0) await teacher.drop(...files);
  return teacher;
}

test("a new lesson starts a fresh round with only the class list, and the old one is there on going back", async () => {
  const teacher = await marking(week1, [...first, list]);
  await teacher.give("4", "2");
  await teacher.fill("#column", "Homework 1");
  await teacher.drop(computer.write("marks.xlsx", (await teacher.download(action("download", "workbook"))).bytes));
  const filled = computer.write("filled.csv", await teacher.gradebook());
  await teacher.fill("#due-day", "2001-01-01");
  assert.deepEqual(await teacher.points(), ["Ann Lee 0", "Bob Ray 0"]);

  await teacher.drop(week2);
  assert.deepEqual(await teacher.chosen(), ["7b.csv"]);
  assert.equal(await teacher.find("#due-day").inputValue(), "");
  await teacher.drop(...second, filled);
  assert.deepEqual(await teacher.points(), ["Ann Lee 1"]);
  await teacher.give("0");
  assert.match(await teacher.gradebook(), /Name,Form,Homework 1,Week 2\s+Ann Lee,7B,5,1\s+Bob Ray,7B,3,\s/);

  await teacher.drop(week1);
  assert.deepEqual(await teacher.chosen(), ["Files chosen: 2", "7b.csv", "marks.xlsx"]);
  assert.equal(await teacher.find("#column").inputValue(), "Homework 1");
  assert.equal(await teacher.find("#due-day").inputValue(), "2001-01-01");
  await teacher.click(action("language"));
  assert.equal((await teacher.chosen()).length, 3);
  await teacher.click("#no-due");
  assert.deepEqual(await teacher.points(), ["Ann Lee 5", "Bob Ray 3"]);
});

test("files that come before their lesson go to it, and leave last week's alone", async () => {
  const teacher = await marking(week1, [...first, ...second]);
  await teacher.drop(week2);
  assert.deepEqual([await teacher.chosen(), await teacher.points()], [["Files chosen: 1"], ["Ann Lee 1"]]);
  await teacher.drop(week1);
  assert.deepEqual(await teacher.chosen(), ["Files chosen: 2"]);
});

test("a day alone is due at its end and outlasts a reload, and half a date stops the marking", async () => {
  const teacher = await marking(week1, first);
  const [today, yesterday] = [0, 1].map((days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10));
  await teacher.fill("#due-day", today ?? "");
  assert.deepEqual(await teacher.points(), ["Ann Lee 1", "Bob Ray 1"]);
  await teacher.fill("#due-day", "2001-01-01");
  await teacher.reload();
  await teacher.drop(...first);
  assert.deepEqual(await teacher.points(), ["Ann Lee 0", "Bob Ray 0"]);
  for (const [field, key] of [
    ["#due-day", "Backspace"],
    ["#due-time", "9"],
  ] as const) {
    await teacher.click("#no-due");
    await teacher.fill("#due-day", yesterday ?? "");
    await teacher.find(field).press(key);
    await teacher.settle();
    assert.match(await teacher.text("#why-stopped:visible"), /incomplete, so nothing is marked/);
    assert.equal(await teacher.find(action("download")).count(), 0);
  }
});

test("points are kept as they are typed, refused ones don't count, and another tab's arrive", async () => {
  const device = await laptop();
  const [teacher, other] = [await marking(week1, first, device), await marking(week1, first, device)];
  await other.part("answers");
  await teacher.give("2,5", "½");
  assert.deepEqual(await teacher.points(), ["Ann Lee 3.5", "Bob Ray 1.5"]);
  await teacher.give("7", "1/2");
  assert.match(await teacher.text(".answer .refused"), /from 0 to 4.*waiting to be marked/);
  assert.deepEqual(await teacher.points(), ["Ann Lee 1", "Bob Ray 1.5"]);

  await other.find('[data-field=points][value="1/2"]').waitFor();
  await other.find("[data-field=comment]").first().pressSequentially("Good.\nMore?");
  await other.find("[data-field=points]").first().fill("3");
  await other.reload();
  assert.deepEqual(await teacher.points(), ["Ann Lee 4", "Bob Ray 1.5"]);
  await other.drop(...first);
  await other.part("answers");
  assert.equal(await other.find("[data-field=comment]").first().inputValue(), "Good.\nMore?");
  const pages = Object.values(unzipSync((await other.download(action("download", "returns"))).bytes));
  assert.deepEqual(
    pages.map((page) => strFromU8(page).includes("More?")),
    [true, false],
  );
});

test("a marked workbook gives the same marks whenever it is chosen, and a disagreement is shown", async () => {
  const colleague = await marking(week1, first);
  await colleague.give("3", "2");
  const workbook = computer.write("theirs.xlsx", (await colleague.download(action("download", "workbook"))).bytes);
  for (const [order, side, ann] of [
    [[[week1], first, [workbook]], "workbook", "Ann Lee 4"],
    [[[week1], [workbook], first], "typed", "Ann Lee 2"],
    [[[week2], [workbook], first, [week1]], "workbook", "Ann Lee 4"],
  ] as const) {
    const teacher = await marking(week1, first);
    await teacher.give("1");
    await teacher.reload();
    for (const files of order) await teacher.drop(...files);
    assert.match(await teacher.text("#unsettled"), /disagree once/);
    assert.deepEqual(await teacher.points(), ["Ann Lee 1", "Bob Ray 3"]);
    await teacher.part("doubts");
    assert.match(await teacher.text(".doubts"), /Ann Lee.*has "3", and this browser has "1"/);
    await teacher.click(`[data-settles^=${side}]`);
    assert.deepEqual(await teacher.points(), [ann, "Bob Ray 3"]);
    await teacher.page.context().close();
  }
});

test("a name, the columns of names and a reworded step are settled once, as the command's flags settle them", async () => {
  const school = new Computer();
  const olly = handIn(school, week1, "Olly", "42", "Rows.");
  const lesson = school.write(
    "week-1.yaml",
    homework("Week 1").replace("What is 6 times 7?", "Multiply six by seven."),
  );
  const unclear = school.write("7b.csv", "Code,Called,Clan,Tutor\n1,Ann,Lee,Mr Fox\n2,Oliver,Smith,Mr Fox\n");
  const teacher = await marking(lesson, [olly, unclear]);
  assert.match(await teacher.text("#columns-doubt"), /not clear where 7b\.csv has/);
  for (const column of ["Called", "Clan"]) await teacher.find(`#columns-list [value=${column}]`).check();
  await teacher.answer("columns", "yes");
  assert.match(await teacher.text("#class-list-students"), /2 \(Ann Lee; Oliver Smith\)/);
  assert.match(await teacher.text("#unsettled"), /Some work is not counted\. 1 name needs checking/);
  await teacher.part("doubts");
  assert.doesNotMatch(await teacher.text("#part"), /--\w/);
  assert.deepEqual(await seriousFindings(teacher.page.mainFrame()), []);
  await teacher.find("[data-decides=match]").selectOption({ label: "Oliver Smith" });
  await teacher.settle();
  await teacher.find("[data-decides=same]").dblclick({ delay: 150 });
  await teacher.settle();

  const flags = ["--names", "Called,Clan", "--match", "Olly=Oliver Smith", "--same", "homework/sum", "--json"];
  const expected = school.run(["grade", lesson, "--from", "in", "--class", unclear, ...flags]);
  await teacher.reload();
  await teacher.drop(olly, unclear);
  assert.deepEqual(await teacher.points(), ["Oliver Smith 1"]);
  assert.equal((await teacher.download(action("download", "json"))).bytes.toString(), expected);
  assert.doesNotMatch(JSON.stringify(await teacher.stored("facts")), /Olly|Oliver|Rows/);
});

test("with a class list, the page and the worksheets are those of --class", async () => {
  const teacher = await Teacher.open(await laptop(), workbench);
  await teacher.drop(week1);
  await teacher.view("hand-out");
  await teacher.drop(list);
  computer.export("class.html", week1, "--class", list);
  assert.ok((await teacher.download(action("page"))).bytes.equals(computer.bytes("class.html")));
  assert.match(await teacher.text("#notices"), /Ann L\.; Bob R\.; Oliver S\./);
  await teacher.answer("notices", "");
  computer.run(["worksheet", week1, "--class", list, "--out", "sheets.html"]);
  assert.ok((await teacher.download(action("worksheet"))).bytes.equals(computer.bytes("sheets.html")));
  await teacher.click(action("remove", "out-list"));
  computer.export("plain.html", week1);
  assert.ok((await teacher.download(action("page"))).bytes.equals(computer.bytes("plain.html")));
});
