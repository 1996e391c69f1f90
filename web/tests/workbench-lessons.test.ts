// From week to week: the teacher's earlier lessons, one lesson of a course, and a built-in lesson in Russian.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browserForTests, LAPTOP } from "./support/browser.ts";
import { Computer } from "./support/fewest.ts";
import { Student } from "./support/student.ts";
import { action, Teacher } from "./support/teacher.ts";

const browser = await browserForTests();
const computer = new Computer();
const workbench = computer.workbench();
const DEVICE = { ...LAPTOP, locale: "en", timezoneId: "UTC", reducedMotion: "reduce" } as const;

function week(number: number): string {
  const step = `{id: q, text: Half of ${2 * number}?, question: {answer: ${number}}}`;
  return `id: week-${number}\ntitle: Week ${number}\nsteps:\n- ${step}\n`;
}

computer.write("term/course.yaml", "title: Term\nlessons: [1.yaml, 2.yaml]\n");
for (const number of [1, 2]) computer.write(`term/${number}.yaml`, week(number));

/** The file of a student who is given this lesson or course, and answers the question of one week. */
function handIn(name: string, path: string, number: number): string {
  computer.run([path, "--student", name, "--step", `week-${number}/q`], `${number}\n`);
  computer.write(`${name}/.keep`, "");
  computer.run(["hand-in", path, "--student", name, "--out", `${name}/work.json`]);
  return computer.path(`${name}/work.json`);
}

async function begin(): Promise<Teacher> {
  return Teacher.open(await browser.newContext(DEVICE), workbench);
}

async function pick(teacher: Teacher, picker: string, label: string): Promise<void> {
  await teacher.find(picker).selectOption({ label });
  await teacher.settle();
}

test("earlier lessons are kept and listed, and can be copied and removed", async () => {
  const teacher = await begin();
  const listed = async (): Promise<string[]> => {
    await teacher.view("gallery");
    const cards = await teacher.find("#drafts .plain").all();
    return Promise.all(cards.map(async (card) => (await card.innerText()).split("\n")[0] ?? ""));
  };
  assert.deepEqual(await listed(), []);
  await teacher.click(action("starter", "tower"));
  await teacher.view("hand-out");
  await teacher.download(action("page"));
  for (const file of ["1.yaml", "2.yaml", "1.yaml"]) await teacher.drop(computer.path(`term/${file}`));
  await teacher.view("write");
  await teacher.retype("Half of", "A half of");
  await teacher.view("gallery");
  await teacher.click(action("lesson", "nim.yaml"));
  await teacher.reload();
  assert.deepEqual(await listed(), ["Week 1", "Week 2", "The Tower of Hanoi"]);

  await teacher.click('[aria-label="Copy: Week 1"]');
  assert.match(await teacher.source(), /^id: 1-\d+\ntitle: Week 1 \(copy\)\n[\s\S]*A half of 2/);
  assert.equal(await teacher.text("#document b"), "1-2.yaml");
  await teacher.view("gallery");
  await teacher.click('[aria-label="Remove: Week 2"]');
  await teacher.answer("sure", "yes");
  assert.deepEqual(await listed(), ["Week 1 (copy)", "Week 1", "The Tower of Hanoi"]);
  await teacher.click("#drafts li:nth-child(2) .plain");
  assert.equal(await teacher.source(), week(1).replace("Half", "A half"));
});

for (const [what, path, name] of [
  ["files", "term/1.yaml", "Ann"],
  ["folder", "term", "Bob"],
] as const) {
  test(`a lesson that is added to ${path} is previewed, and last week's report stays as it was`, async () => {
    const [teacher, file] = [await begin(), handIn(name, path, 1)];
    await teacher.openFiles(what, computer.path(path));
    await teacher.view("mark");
    await teacher.fill("#due-day", "2999-01-01");
    await teacher.drop(file);
    const report = await teacher.results("html");

    await teacher.view("write");
    await teacher.click(action("files"));
    await teacher.click(action("add-lesson"));
    await teacher.answer("files", "");
    await (await teacher.preview()).find("#title").getByText("A page to read").waitFor();
    await teacher.click(action("add-step"));
    await teacher.click(action("step", "1"));
    assert.equal(await teacher.text("#problems"), "");
    await teacher.view("mark");
    assert.equal(await teacher.results("html"), report);

    await teacher.reload();
    await teacher.drop(file);
    assert.equal(await teacher.find("#due-day").inputValue(), "2999-01-01");
    assert.equal(await teacher.results("html"), report);
  });
}

test("the pickers under Hand out and Mark keep to one lesson, as --step does", async () => {
  const teacher = await begin();
  await teacher.openFiles("folder", computer.path("term"));
  await teacher.view("hand-out");
  await pick(teacher, "#out-lessons", "Week 2");
  assert.equal(await teacher.text("#out-worth"), "Not a test 1 task, 1 point in all");
  for (const [what, command, out] of [
    ["page", "export", "2.html"],
    ["package", "export", "2-scorm.zip"],
    ["worksheet", "worksheet", "2-worksheet.html"],
  ] as const) {
    computer.run([command, "term", "--step", "week-2", "--out", out]);
    const { name, bytes } = await teacher.download(action(what));
    assert.ok(name === out && bytes.equals(computer.bytes(out)), name);
  }

  const grade = (name: string, ...more: string[]): string =>
    computer.run(["grade", "term", "--from", name, "--json", ...more]);
  await teacher.view("mark");
  await teacher.fill("#due-day", "2999-01-01");
  await teacher.drop(handIn("Cy", "term/2.yaml", 2));
  assert.equal(await teacher.results("json"), grade("Cy", "--step", "week-2", "--due", "2999-01-01"));
  await teacher.drop(handIn("Di", "term", 1));
  assert.equal(await teacher.results("json"), grade("Di"));
  await pick(teacher, "#mark-lessons", "Week 1");
  assert.equal(await teacher.results("json"), grade("Di", "--step", "week-1"));
});

test("a built-in lesson goes from an English workbench to a Russian class, and their work is counted", async () => {
  const teacher = await begin();
  await teacher.view("gallery");
  assert.match(
    await teacher.text(`li:has(> ${action("lesson", "towers.yaml")}) .for-teacher`),
    /Recursion.*Ask the room/s,
  );
  await teacher.click(action("lesson", "towers.yaml"));
  await teacher.view("hand-out");
  await teacher.find("#out-lang").selectOption("ru");
  const { bytes } = await teacher.download(action("page"));
  const page = computer.export("towers.html", "--step", "towers", "--lang", "ru");
  assert.ok(bytes.equals(computer.bytes("towers.html")));

  const student = await Student.open(await browser.newContext(DEVICE), page, "Оля", "towers/six-discs");
  assert.equal(await student.text("#title"), "Шесть дисков");
  assert.match(await student.text(action("command", "answer")), /ответить/i);
  await student.find("#field").fill("63");
  await student.settle();
  await student.command("answer");
  await teacher.drop(computer.write("olya/work.json", await student.handIn()));
  assert.deepEqual(await teacher.points(), ["Оля 1"]);
  assert.equal(await teacher.results("json"), computer.run(["grade", "--step", "towers", "--from", "olya", "--json"]));

  await teacher.view("gallery");
  await teacher.find('[name="edition"][value="ru"]').check();
  await teacher.click(action("lesson", "nim.yaml"));
  assert.match(await teacher.source(), /title: Ним/);
});
