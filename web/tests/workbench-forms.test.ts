// A teacher who knows no key: the forms, "Add a step", and boards that are drawn by clicking.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { browserForTests, LAPTOP } from "./support/browser.ts";
import { Computer } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { action, Teacher } from "./support/teacher.ts";

const browser = await browserForTests();
const computer = new Computer();
const workbench = computer.workbench();

async function begin(locale = "en"): Promise<Teacher> {
  return Teacher.open(await browser.newContext({ ...LAPTOP, locale, reducedMotion: "reduce" }), workbench);
}

function field(teacher: Teacher, label: string): Locator {
  return teacher.find("#form").getByLabel(label, { exact: true });
}

/** Empties the field first, and types key by key. */
async function type(teacher: Teacher, label: string, text: string): Promise<void> {
  await field(teacher, label).fill("");
  await field(teacher, label).pressSequentially(text);
  await teacher.settle();
}

async function press(teacher: Teacher, name: string, within = "#form-pane"): Promise<void> {
  await teacher.find(within).getByRole("button", { name, exact: true }).first().click();
  await teacher.settle();
}

async function add(teacher: Teacher, card: string): Promise<void> {
  await teacher.click(action("add-step"));
  await teacher.find("#new-steps .card").filter({ hasText: card }).click();
  await teacher.settle();
}

/** Saves the lesson, which must be sound, as `lesson.yaml`. */
async function saved(teacher: Teacher): Promise<string> {
  assert.equal(await teacher.text("#problems"), "");
  const text = (await teacher.download(action("save"))).bytes.toString();
  computer.write("lesson.yaml", text);
  return text;
}

test("a test with points and marks is made by forms alone, and the text keeps its comments", async () => {
  const teacher = await begin();
  const comments = (text: string): string[] => text.match(/# .*/g) ?? [];
  const starter = await saved(teacher);
  assert.equal(await teacher.text("#worth"), "Not a test 1 task, 1 point in all");

  await type(teacher, "Title", "Week 1: jugs #2");
  await field(teacher, "This is a test").check();
  await type(teacher, "Any other finish", "60");
  for (const [index, [mark, least]] of Object.entries([
    ["5", "85"],
    ["2", "0"],
  ] as const)) {
    await press(teacher, "Add: Marks");
    await teacher.page.keyboard.type(mark);
    await type(teacher, `From, % ${Number(index) + 1}`, least);
  }
  await type(teacher, "The usual slip", "Pouring back");

  await press(teacher, "1");
  await type(teacher, "Litres in each jug", "10, 7, 3");
  assert.match(await teacher.text("#form .troubles .error"), /\d/);
  await type(teacher, "Goal", "5, 5, 0");
  await type(teacher, "Points", "4");
  await press(teacher, "Add: Hints");
  await teacher.page.keyboard.type("Think: what is left?");
  await teacher.settle();
  assert.match(await teacher.text(".solved b"), /9 pours/);

  await add(teacher, "Choose an answer");
  await type(teacher, "Text", "Which is even?\n\n# Take care");
  await type(teacher, "Choices 2", "two, or 2");
  await type(teacher, "Choices 3", "three");
  const student = await teacher.preview();
  await student.find("button").getByText("two, or 2").waitFor();
  assert.equal(await teacher.text("#worth"), "A test 2 tasks, 5 points in all");

  const text = await saved(teacher);
  for (const line of [
    "title: 'Week 1: jugs #2'\ntest: yes\ncredit: {solved: 60%}\nmarks:\n  5: 85%\n  2: 0%\n",
    "capacities: [10, 7, 3]  # litres",
    "- 'Think: what is left?'\n    points: 4\n",
    "answer: two, or 2  #",
    "three: That much",
  ]) {
    assert.ok(text.includes(line), `${line}\n${text}`);
  }
  assert.deepEqual(comments(text).slice(0, comments(starter).length), comments(starter));
  await teacher.view("hand-out");
  assert.equal(await teacher.text("#out-worth"), "A test 2 tasks, 5 points in all");
});

for (const [locale, syntax] of [
  ["en", "yaml"],
  ["ru", "md"],
] as const) {
  test(`every kind is added with no problem, and its form passes axe-core (${locale}, ${syntax})`, async () => {
    const teacher = await begin(locale);
    await teacher.view("gallery");
    await teacher.find(`[name="syntax"][value="${syntax}"]`).check();
    await teacher.click(action("starter", "page"));
    const found = await seriousFindings(teacher.page.mainFrame());
    for (let card = 0, count = 1; card < count; card++) {
      await teacher.click(action("add-step"));
      count = await teacher.find("#new-steps .card .picture svg").count();
      if (card === 0) found.push(...(await seriousFindings(teacher.page.mainFrame())));
      await teacher.click(action("step", String(card)));
      assert.equal(await teacher.text("#problems"), "", String(card));
      const title = await teacher.find("#form input:focus").inputValue();
      await (await teacher.preview()).find("#title").getByText(title).waitFor();
      if (card % 2 === (locale === "en" ? 0 : 1)) found.push(...(await seriousFindings(teacher.page.mainFrame())));
      if (locale === "ru") assert.doesNotMatch(await teacher.text("#form :is(label, legend)"), /[a-z]{2}/i);
    }
    assert.ok((await teacher.find("#steps button").count()) >= 20);
    assert.deepEqual(found, []);
  });
}

test("a key's companion is offered as soon as the key is typed", async () => {
  const teacher = await begin();
  await add(teacher, "Guess the number");
  await teacher.write("steps:\n- title: Cards\n  secret: {say: {goal: win}}\n");
  await teacher.click(".cm-line:has-text('secret')");
  await teacher.find("#form .task summary").first().click();
  await type(teacher, "Cards to weigh", "4");
  await field(teacher, "Find").selectOption("order");
  await teacher.settle();
  assert.match(await saved(teacher), /cards: 4, find: order/);
});

test("the form follows the cursor and the text, and steps are moved, copied, removed and brought back", async () => {
  const teacher = await begin();
  const lesson = "steps:\n- id: a  # first\n  title: Ant\n- title: Bee\n  tower: {discs: 2}\n";
  await teacher.write(lesson);
  await teacher.click(".cm-line:has-text('Ant')");
  assert.equal(await field(teacher, "Title").inputValue(), "Ant");
  await teacher.click(".cm-line:has-text('discs')");
  await (await teacher.preview()).find("#title").getByText("Bee").waitFor();
  await teacher.retype("discs: 2", "discs: 4");
  assert.equal(await field(teacher, "Discs").inputValue(), "4");

  await press(teacher, "Earlier");
  await press(teacher, "2");
  await press(teacher, "Copy");
  const moved = "steps:\n- title: Bee\n  tower: {discs: 4}\n- id: a  # first\n  title: Ant\n";
  assert.equal(await teacher.source(), `${moved}- id: a-2  # first\n  title: Ant\n`);
  await press(teacher, "Remove");
  assert.equal(await teacher.source(), moved);
  await press(teacher, "Undo");
  assert.match(await teacher.source(), /a-2/);

  await teacher.write("steps: [");
  assert.match(await teacher.text("#form"), /can't read the text/);
  await press(teacher, "Undo");
  assert.equal(await teacher.find("#steps button").count(), 4);
});

test("`points` at the top is explained, and the way out is beside it", async () => {
  const teacher = await begin();
  await teacher.write("points: 10\nsteps:\n- {title: Sum, question: {answer: 1}}\n");
  await teacher.click("#steps .has-error");
  assert.match(await teacher.text("#form .stray"), /sum of its steps/);
  await press(teacher, "Remove");
  await type(teacher, "1. Sum", "10");
  assert.equal(await teacher.source(), "steps:\n- {title: Sum, question: {answer: 1}, points: 10}\n");
  assert.match(await teacher.text("#worth"), /10 points/);
});

test("a typed question is given choices, and a piece outlasts the numbers that are taken from it", async () => {
  const teacher = await begin();
  await teacher.write("steps:\n- question:\n    answer: 8\n- rules:\n    places: [a, b]\n    pieces: [ant, bee]\n");
  await press(teacher, "1");
  await teacher.click("#form .task summary");
  for (const choice of ["7", "8"]) {
    await press(teacher, "Add: Choices");
    await teacher.page.keyboard.type(choice);
  }
  await field(teacher, "Choice 1 is right").check();
  await teacher.settle();
  assert.match(await teacher.source(), /^steps:\n- question:\n {4}choices: \[7, 8]\n {4}answer: 7\n- rules/);

  await press(teacher, "2");
  await press(teacher, "Give by name instead");
  await field(teacher, "How many").first().fill("2");
  assert.match(await teacher.source(), /pieces:\n {6}ant: {count: 2}\n {6}bee:\n$/);
  await field(teacher, "How many").first().fill("");
  await teacher.settle();
  assert.match(await teacher.source(), /pieces:\n {6}ant:\n {6}bee:\n$/);
  assert.equal(await teacher.text("#problems"), "");
});

test("a long list shows its first items and keeps the rest, and a vast file is left to the text", async () => {
  const teacher = await begin();
  const lesson = (count: number): string => `steps:\n- id: a\n  variants:\n${"  - tower: {discs: 2}\n".repeat(count)}`;
  await teacher.write(lesson(100));
  await press(teacher, "1");
  assert.match(await teacher.text("#form"), /More in the text: 60/);
  await type(teacher, "Points", "2");
  assert.equal(await saved(teacher), `${lesson(100)}  points: 2\n`);
  await teacher.write(`${lesson(1)}${`# ${"-".repeat(998)}\n`.repeat(150)}`);
  assert.match(await teacher.text("#form"), /too long for the forms/);
});

test("a puzzle that can't be done says where to confirm that it is meant", async () => {
  const teacher = await begin();
  await press(teacher, "1");
  await type(teacher, "Goal", "9");
  assert.match(await teacher.text("#form .troubles .error"), /"Your own answer", under "More settings"/);
  await teacher.click('[id="form:/:more"]');
  await type(teacher, "Your own answer", "impossible");
  assert.match(await saved(teacher), /\n {4}expect: impossible\n/);
});

test("a grid is drawn by clicking, and its goal keeps the same size and walls", async () => {
  const teacher = await begin();
  await add(teacher, "Sliding tiles");
  const [start, goal] = ["start", "goal"].map((key) => `fieldset:has(> [data-path="/grid/${key}"])`);
  await press(teacher, "Columns: one more", start);
  await press(teacher, "Wall", start);
  await press(teacher, "Row 1, column 4: Empty", start);
  await teacher.find(`${start}`).getByLabel("New piece").fill("X");
  await press(teacher, "Row 2, column 4: Empty", start);
  await press(teacher, "X", goal);
  await press(teacher, "Row 2, column 4: Empty", goal);
  await press(teacher, "Swap two cells", goal);
  await press(teacher, "Row 2, column 4: X", goal);
  await press(teacher, "Row 2, column 3: Empty", goal);
  assert.match(await saved(teacher), /start: \|\n +4 1 3 #\n +\. 2 5 X\n +goal: \|\n +1 2 3 #\n +4 5 X \.\n/);
  assert.equal(computer.solve("lesson.yaml")[1]?.moves.length, 5);
});

test("a map is drawn by clicking, and the puzzle follows a place's new name", async () => {
  const teacher = await begin();
  await add(teacher, "The shortest way");
  await press(teacher, "E");
  await press(teacher, "Free spot in row 5, column 5");
  await teacher.page.keyboard.type("4");
  await field(teacher, "Direction").selectOption("on");
  await press(teacher, "F");
  await press(teacher, "Goal");
  await press(teacher, "F");
  await type(teacher, "Name", "old mill");
  await press(teacher, "Move");
  await press(teacher, "Free spot in row 4, column 5");
  await press(teacher, "Road B-C 3");
  await press(teacher, "Remove", ".drawing");
  const text = await saved(teacher);
  assert.ok(text.includes("map: [A-B 2, A-C 6, B-D 7, C-D 1, C-E 5, D->E 2, E->old_mill 4]  # two places"), text);
  assert.match(text, /goal: old_mill {2}#[\s\S]*A \. \. E\n +\. C \. old_mill\n/);
  assert.deepEqual(computer.solve("lesson.yaml")[1]?.moves, ["A-C", "C-D", "D-E", "E-old_mill"]);
});

test("a map is drawn over its picture, and its places stay where they are on it", async () => {
  const teacher = await begin();
  await teacher.drop(computer.write("town.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>'));
  const roads = "map: [A-B]\n    start: A\n    goal: B\n    look: town.svg";
  const lesson = `steps:\n- roads:\n    ${roads}\n    picture: |\n      . . . .\n      . A B .\n      . . . .\n`;
  await teacher.write(lesson);
  await press(teacher, "1");
  assert.equal(await teacher.find(".lattice image").getAttribute("width"), "4");
  await press(teacher, "A");
  await press(teacher, "B");
  assert.equal(await teacher.source(), lesson.replace("[A-B]", "[A-B, A-B]"));
});

test("the forms of built-in lessons change only what is typed", async () => {
  const teacher = await begin();
  for (const file of ["bridge", "roads-and-bridges", "growing-heaps", "nim", "coins-and-lights"]) {
    await teacher.view("gallery");
    await teacher.click(action("lesson", `${file}.yaml`));
    const before = await saved(teacher);
    for (const tab of await teacher.find("#steps button").all()) {
      await tab.click();
      assert.equal(await teacher.text("#form .stray"), "");
      await field(teacher, "Title").press("End");
      await teacher.page.keyboard.type("Ж");
    }
    await teacher.settle();
    const after = await saved(teacher);
    assert.equal(after.match(/Ж/g)?.length, await teacher.find("#steps button").count());
    assert.equal(after.replace(/["'Ж]/g, ""), before.replace(/["']/g, ""));
  }
});

test("a condition's groups are offered, and all that are named are in sight", async () => {
  const teacher = await begin();
  await add(teacher, "A board to fill in");
  const where = field(teacher, "Where 1");
  const [offered, isCut] = await where.evaluate((box: HTMLInputElement) => [
    Array.from(box.list?.options ?? [], ({ value }) => value),
    box.scrollWidth > box.clientWidth,
  ]);
  assert.deepEqual([await where.inputValue(), isCut], ["rows, columns, diagonals", false]);
  assert.ok(Array.isArray(offered) && offered.includes("neighbours"));
  await type(teacher, "Where 1", "rows");
  assert.match(await saved(teacher), /- rows: sum = 15/);
});
