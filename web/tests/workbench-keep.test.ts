// Opening, saving and drafts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import type { BrowserContext } from "playwright-core";
import { browserForTests, LAPTOP, serve } from "./support/browser.ts";
import { Computer, ROOT } from "./support/fewest.ts";
import { action, Teacher } from "./support/teacher.ts";

const browser = await browserForTests();
const computer = new Computer();
const workbench = computer.workbench();
const PICTURE = readFileSync(join(ROOT, "tests/fewest/texts/files/board.png"));
const FIRST = "id: one\r\ntitle: One\r\nsteps:\r\n- text: '![A board](pictures/board.png)'\r\n";

computer.write("term/course.yaml", "title: The term\n");
computer.write("term/1.yaml", FIRST);
computer.write("term/2.md", "# Two\n\n## A page\n\nWords.\n");
computer.write("term/pictures/board.png", PICTURE);
computer.write("term/pictures/unused.png", PICTURE);
computer.write("term/notes.docx", "Not a lesson.");

function laptop(): Promise<BrowserContext> {
  return browser.newContext({ ...LAPTOP, locale: "en" });
}

function lesson(title: string): string {
  return `title: ${title}\nsteps:\n- text: Words.\n`;
}

test("a folder opens with its pictures, is exported as the command exports it, and comes back from a zip", async () => {
  const teacher = await Teacher.open(await laptop(), workbench);
  await teacher.openFiles("folder", computer.path("term"));
  assert.match(await teacher.text("#notices"), /notes\.docx/);
  await teacher.answer("notices", "");
  await (await teacher.preview()).find('img[src^="data:image/png"]').waitFor();
  await teacher.find("#file").selectOption("2.md");
  await (await teacher.preview()).find("#title").getByText("A page").waitFor();

  await teacher.view("hand-out");
  await teacher.find("#out-lang").selectOption("ru");
  computer.export("term.html", "term", "--lang", "ru");
  assert.ok((await teacher.download(action("page"))).bytes.equals(computer.bytes("term.html")));
  await teacher.click(action("save"));
  const saved = await teacher.download('#ask-save [value="zip"]');
  const files = unzipSync(saved.bytes);
  assert.equal(Buffer.from(files["term/1.yaml"] ?? []).toString(), FIRST);
  assert.equal(Object.keys(files).length, 5);

  const other = await Teacher.open(await laptop(), workbench);
  await other.drop(computer.write("renamed.zip", saved.bytes));
  await other.view("hand-out");
  await other.find("#out-lang").selectOption("ru");
  assert.ok((await other.download(action("page"))).bytes.equals(computer.bytes("term.html")));
  await other.drop(computer.write("broken.zip", saved.bytes.subarray(0, 200)));
  assert.match(await other.text("#ask-trouble[open]"), /broken\.zip is damaged/);
  assert.equal(await other.text("#document b"), "term/");
});

test("a lesson grows into a course, which is saved in a folder without replacing anything unasked", async () => {
  const site = await serve({ "/": computer.read("workbench.html") });
  const device = await laptop();
  // The system's picker can't be driven, so the browser's own private folder stands in for the teacher's.
  await device.addInitScript("window.showDirectoryPicker = () => navigator.storage.getDirectory()");
  const teacher = await Teacher.open(device, `${site.origin}/`);
  const inFolder = (name: string): Promise<string> =>
    teacher.page.evaluate(
      async (name) => (await (await (await navigator.storage.getDirectory()).getFileHandle(name)).getFile()).text(),
      name,
    );
  await teacher.write("title: A\nsteps:\n- text: '![A board](board.png)'\n");
  assert.match(await teacher.text("#problems"), /board\.png/);
  await teacher.drop(computer.path("term/pictures/board.png"));
  assert.doesNotMatch(await teacher.text("#problems"), /board\.png/);
  await teacher.click(action("files"));
  await teacher.click(action("add-lesson"));
  const name = teacher.find("#file-list input").last();
  for (const [typed, trouble] of [
    ["../up.yaml", /can't be named/],
    ["JUGS.yaml", /already/],
    ["more.yaml", /^$/],
  ] as const) {
    await name.fill(typed);
    await name.press("Enter");
    assert.match(await teacher.text("#file-trouble"), trouble);
  }
  await teacher.answer("files", "");
  await teacher.write(lesson("First"));
  await teacher.click(action("save"));
  await teacher.answer("save", "folder");
  assert.equal(await inFolder("more.yaml"), lesson("First"));

  await teacher.write(lesson("Second"));
  for (const [answer, title] of [
    ["", "First"],
    ["yes", "Second"],
  ] as const) {
    await teacher.click(action("save"));
    await teacher.answer("save", "folder");
    await teacher.find("#doubt").getByText("more.yaml").waitFor();
    await teacher.answer("sure", answer);
    assert.equal(await inFolder("more.yaml"), lesson(title));
  }
  assert.deepEqual(site.asked, ["/"]);
  site.close();
});

test("a draft survives a reload", async () => {
  const teacher = await Teacher.open(await laptop(), workbench);
  await teacher.write(lesson("Mine"));
  await teacher.reload();
  assert.equal(await teacher.source(), lesson("Mine"));
});

test("two tabs that change one draft both keep theirs", async () => {
  const device = await laptop();
  const one = await Teacher.open(device, workbench);
  await one.write(lesson("Shared"));
  const other = await Teacher.open(device, workbench);
  await other.write(lesson("Other"));
  await one.write(lesson("One"));
  await other.reload();
  assert.equal(await other.source(), lesson("Other"));
  await one.page.close();
  await other.view("gallery");
  await other.click("#drafts .plain:has-text('One')");
  assert.equal(await other.source(), lesson("One"));
});

test("where nothing can be stored, the page says so, and replaces nothing without asking", async () => {
  const device = await laptop();
  await device.addInitScript("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }");
  const teacher = await Teacher.open(device, workbench);
  await teacher.write(lesson("Mine"));
  assert.match(await teacher.text("#document"), /keeps no drafts/);
  await teacher.drop(computer.path("term/2.md"));
  await teacher.answer("unsaved", "");
  assert.equal(await teacher.source(), lesson("Mine"));

  await teacher.view("gallery");
  await teacher.click(action("lesson", "towers.yaml"));
  assert.equal((await teacher.download('#ask-unsaved [value="save"]')).bytes.toString(), lesson("Mine"));
  assert.equal(await teacher.text("#document b"), "towers.yaml");
});
