// What the forms make of a lesson's text. These need no browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type LessonText, partAt } from "../src/workbench/forms/lesson-text.ts";
import { changed, readLesson, relisted, withStarter } from "../src/workbench/forms/lessons.ts";
import { entriesOf, isList, type Slot, textIn, type Value } from "../src/workbench/forms/value.ts";
import { Computer, ROOT } from "./support/fewest.ts";

const computer = new Computer();

const LESSON = `# Top
title: Jugs  # shown
steps:
  # The first
  - title: One  # its name
    text: |  # its words
      Pour.
    jugs:
      capacities: [8, 5, 3]  # litres
      goal: 4
    hints:  # in turn
      - First  # easy
      - Second  # hard

  - {text: Two, question: {answer: 7}}  # brief
# End
`;

function read(text: string, path = "a.yaml"): LessonText {
  return readLesson(path, text) ?? assert.fail(text);
}

function edited(text: string, index: number, change: (slot: Slot) => void, path = "a.yaml"): string {
  const lesson = read(text, path);
  if (index < 0) return lesson.withSettings(changed(lesson.settings, change));
  return lesson.withStep(index, changed(lesson.steps[index]?.value ?? "", change));
}

test("a change touches only its own lines, and every comment stays", () => {
  const set =
    (keys: string, value: Value | undefined) =>
    (slot: Slot): void =>
      keys
        .split(".")
        .reduce((inner, key) => inner.key(key), slot)
        .set(value);
  const cases: [number, (slot: Slot) => void, string, string][] = [
    [-1, set("title", "A: #1"), "title: Jugs", "title: 'A: #1'"],
    [-1, set("credit.solved", "60%"), "steps:\n", "credit: {solved: 60%}\nsteps:\n"],
    [0, set("jugs.capacities", { items: ["9", "4"] }), "[8, 5, 3]", "[9, 4]"],
    [0, set("jugs.goal", { items: ["4", "4"] }), "goal: 4", "goal: [4, 4]"],
    [0, set("text", "# A\n\nB"), "      Pour.", "      # A\n\n      B"],
    [0, set("title", "A\nB"), "One  # its name", "|  # its name\n      A\n      B"],
    [0, set("title", undefined), "  - title: One  # its name\n    text", "  # its name\n  - text"],
    [0, set("jugs.capacities", undefined), "capacities: [8, 5, 3]  # litres", "# litres"],
    [0, set("hints", { items: ["Second"] }), "- First  # easy", "# easy"],
    [0, set("hints", { items: ["First", "New", "Second"] }), "# easy\n", "# easy\n      - New\n"],
    [0, set("points", "2"), "# hard\n", "# hard\n    points: 2\n"],
    [1, set("question.answer", "1,5"), "answer: 7", "answer: '1,5'"],
    [1, set("points", "2"), "7}}", "7}, points: 2}"],
  ];
  for (const [index, change, from, to] of cases) assert.equal(edited(LESSON, index, change), LESSON.replace(from, to));
});

test("whatever is typed reaches the lesson's own reader as that text", () => {
  const signs = ["a: b", "a #b", "#a", "- a", "– a", "[a]", "{a}", "*a", "&a b", "!a", "? a", ":a", "a:", "'a'", '"a"'];
  const typed = [
    ...signs,
    "null",
    "~",
    "no",
    "007",
    "a, b",
    "C:\\new",
    "%a",
    "@a",
    "|",
    ">",
    "---",
    "a:b",
    "it's",
    "🙂",
  ];
  for (const step of ["\n- text: Q\n  question:\n    answer: x", " [{text: Q, question: {answer: x}}]"]) {
    const steps = typed.map((text) => edited(`steps:${step}\n`, 0, (it) => it.key("question").key("answer").set(text)));
    for (const [index, text] of steps.entries()) computer.write(`typed/${index}.yaml`, `id: a${index}\n${text}`);
    assert.deepEqual(JSON.parse(computer.run(["check", "typed", "--json"])).problems, []);
    const listing = computer.run(["check", "typed"]).split("\n");
    for (const [index, text] of typed.entries()) {
      assert.ok(listing.find((line) => line.includes(`a${index}/1`))?.includes(`answer: ${text}`), steps[index]);
    }
  }
});

test("any one value of any built-in step can be changed or removed, and nothing else changes", () => {
  const slotsIn = (slot: Slot): Slot[] => {
    const value = slot.get();
    const inner = isList(value)
      ? value.items.map((_, index) => slot.item(value, index))
      : entriesOf(value).map((entry) => slot.entry(entry));
    return inner.flatMap((part) => [part, ...slotsIn(part)]);
  };
  const folder = join(ROOT, "lessons/ru");
  let count = 0;
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".yaml"))) {
    for (const { lines } of read(readFileSync(join(folder, file), "utf8")).steps.filter((_, at) => at % 4 === 1)) {
      const lesson = read(`# Top\nsteps:\n${lines}\n  - text: Last  # end\n`);
      const step = lesson.steps[0]?.value ?? "";
      for (let index = 0, isLeft = true; isLeft; index++, count++) {
        for (const fresh of [undefined, "a: b", "two\nlines"]) {
          const value = changed(step, (slot) => {
            isLeft = index + 1 < slotsIn(slot).length;
            slotsIn(slot)[index]?.set(fresh);
          });
          const text = lesson.withStep(0, value);
          assert.deepEqual(read(text).steps[0]?.value, value, text);
          assert.match(text, /^# Top\nsteps:\n[\s\S]*\n {2}- text: Last {2}# end\n$/);
        }
      }
    }
  }
  assert.ok(count > 500, String(count));
});

test("an alias follows its anchor, and a change through one stays in its own step", () => {
  const shared = "steps:\n- jugs: &j {capacities: [3, 5], goal: 4}\n- jugs: *j\n- jugs: {<<: *j, goal: 1}\n";
  const aim = (slot: Slot): void => slot.key("jugs").key("goal").set("2");
  assert.equal(edited(shared, 0, aim), shared.replace("goal: 4", "goal: 2"));
  assert.equal(edited(shared, 2, aim), shared.replace("goal: 1", "goal: 2"));
  assert.match(edited(shared, 1, aim), /goal: 4}\n- jugs:\n {4}capacities: \[3, 5]\n {4}goal: 2\n- jugs: {<</);
  assert.equal(readLesson("a.yaml", "steps: &a [*a]"), undefined);
});

test("steps are added and moved with their comments, however the list is written", () => {
  const starter = "steps:\n  - id: one  # new\n  - question:\n      about: one\n";
  for (const [steps, added] of [
    ["\n- id: one\ntest: yes\n", "\n- id: one\n- id: one-2  # new\n- question:\n    about: one-2\ntest: yes\n"],
    [" [id: one]\n", " [{id: one}, {id: one-2}, {question: {about: one-2}}]\n"],
    [" {id: one}\n", " [{id: one}, {id: one-2}, {question: {about: one-2}}]\n"],
  ]) {
    assert.equal(withStarter("a.yaml", read(`steps:${steps}`), 1, starter), `steps:${added}`);
  }
  const lesson = read(LESSON);
  assert.match(
    lesson.withSteps(lesson.steps.toReversed()),
    /# brief\n {2}# The first\n {2}- title: One[\s\S]*# hard\n# End/,
  );
  const places = ["# Top", "Pour", "Two", "End"].map((words) => partAt(lesson, LESSON.indexOf(words)));
  assert.deepEqual(places, [-1, 0, 1, -1]);
  assert.deepEqual(lesson.pathAt(LESSON.indexOf("5, 3")), ["jugs", "capacities", "1"]);
});

test("in Markdown the heading, the prose and the block are one step", () => {
  const page = "# Jugs\n\nHello.\n\n## One\n\nPour.\n\n```step\ntower: {discs: 3}  # few\n```\n\n## Two\n\nBye.\n";
  const change = (index: number, key: string, value: string): string =>
    edited(page, index, (slot) => slot.key(key).set(value), "a.md");
  assert.deepEqual(
    read(page, "a.md").steps.map(({ value }) => `${textIn(value, "title")}: ${textIn(value, "text")}`),
    [": Hello.", "One: Pour.", "Two: Bye."],
  );
  assert.equal(change(-1, "title", "Pegs"), page.replace("# Jugs", "# Pegs"));
  assert.equal(change(-1, "test", "yes"), `---\ntest: yes\n---\n\n${page}`);
  assert.equal(change(0, "title", "First"), page.replace("Hello.", "## First\n\nHello."));
  assert.equal(change(1, "points", "2"), page.replace("# few\n", "# few\npoints: 2\n"));
  assert.equal(change(1, "text", "## A\n\nB"), page.replace("Pour.", "### A\n\nB"));
  assert.equal(change(2, "show", "2"), `${page}\n\`\`\`step\nshow: 2\n\`\`\`\n`);
});

test("a course's list follows its files", () => {
  const listed = "lessons:\n  - a.yaml  # first\n  - b\n";
  assert.equal(relisted(listed, undefined, "c.md"), `${listed}  - c.md\n`);
  assert.equal(relisted(listed, "b.yaml", "d.yaml"), listed.replace("- b", "- d.yaml"));
  assert.equal(relisted(listed, "b.yaml", undefined), "lessons:\n  - a.yaml  # first\n");
  assert.equal(relisted("title: A\n", undefined, "c.md"), "title: A\n");
});
