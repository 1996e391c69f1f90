// Each file goes where it belongs, wherever it is dropped, or is refused by name.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { zipSync } from "fflate";
import { browserForTests, LAPTOP, serve } from "./support/browser.ts";
import { Computer } from "./support/fewest.ts";
import { action, Teacher } from "./support/teacher.ts";
import { handIn, homework } from "./support/work.ts";

const browser = await browserForTests();
const computer = new Computer();
const workbench = computer.workbench();
const lesson = computer.write("week.yaml", homework("Week 1"));
const ann = handIn(computer, lesson, "Ann Lee", "42", "Rows.");
const names = computer.write("names.txt", "Ann Lee\r\nBob Ray\r\n");

async function begin(): Promise<Teacher> {
  const teacher = await Teacher.open(await browser.newContext({ ...LAPTOP, locale: "en" }), workbench);
  await teacher.dropOn("#preview", lesson);
  assert.equal(await teacher.text("#document b"), "week.yaml");
  return teacher;
}

test("on Write, nothing but a lesson replaces the lesson", async () => {
  const teacher = await begin();
  const legacy = computer.write("old.yaml", Buffer.from([...Buffer.from("title: "), 0xc1]));
  for (const [file, refusal] of [
    [computer.export("page.html", lesson), /page\.html is a finished page/],
    [computer.export("scorm.zip", lesson), /scorm\.zip is a package/],
    [computer.write("scan.pdf", "%PDF-1.7"), /scan\.pdf is not a lesson/],
    [legacy, /old\.yaml is not saved as UTF-8/],
    [computer.write("old.csv", Buffer.from([...Buffer.from("Name\n"), 0xa3, 0x75])), /old\.csv can't be used.*UTF-8/],
  ] as const) {
    await teacher.drop(file);
    assert.match(await teacher.text("#ask-trouble[open]"), refusal);
    await teacher.answer("trouble", "");
  }
  for (const file of [ann, names]) {
    await teacher.view("write");
    await teacher.dropOn("#editor", file);
    assert.ok(await teacher.find("#mark").isVisible());
  }
  assert.deepEqual(await teacher.chosen(), ["Files chosen: 1", "names.txt"]);
  await teacher.view("write");
  assert.equal(await teacher.source(), homework("Week 1"));
});

test("on the report, a list, a marked workbook and a lesson's zip are each taken for what they are", async () => {
  const teacher = await begin();
  await teacher.drop(ann);
  const workbook = computer.write("marks.xlsx", (await teacher.download(action("download", "workbook"))).bytes);
  await teacher.dropOn("#report", names);
  await teacher.dropOn("#report", workbook);
  assert.deepEqual(await teacher.chosen(), ["Files chosen: 1", "names.txt", "marks.xlsx"]);
  await teacher.click(action("remove", "marked"));
  await teacher.choose(action("class-list", "class-list"), workbook);
  assert.deepEqual(await teacher.chosen(), ["Files chosen: 1", "names.txt", "marks.xlsx"]);
  await teacher.dropOn("#report", computer.write("next.zip", zipSync({ "next.yaml": Buffer.from(homework("Next")) })));
  assert.equal(await teacher.text("#document b"), "next.yaml");
});

test("a folder is read when it is dropped, on a page from a file and on one from a site", async () => {
  computer.write("term/1.yaml", homework("One"));
  computer.write("term/more/board.svg", "<svg/>");
  const site = await serve({ "/": computer.read("workbench.html") });
  for (const where of [workbench, `${site.origin}/`]) {
    const device = await browser.newContext({ ...LAPTOP, locale: "en" });
    // As in Firefox and Safari.
    if (where !== workbench) await device.addInitScript("delete DataTransferItem.prototype.getAsFileSystemHandle");
    const teacher = await Teacher.open(device, where);
    await teacher.drop(computer.path("term"));
    assert.equal(await teacher.text("#document b"), "term/");
    await teacher.click(action("files"));
    assert.equal(await teacher.find("#file-list input").last().inputValue(), "more/board.svg");
  }
  site.close();
});

test("what students hand in beside their work becomes neither the lesson nor the class list", async () => {
  const teacher = await begin();
  computer.write("all/ann.json", readFileSync(ann));
  computer.write("all/notes.txt", "My notes\n");
  computer.write("all/bob.yaml", homework("Bob's keys"));
  await teacher.drop(computer.path("all"));
  assert.match(await teacher.text("#ask-sure[open]"), /bob\.yaml.*your own copy/);
  await teacher.answer("sure", "");
  assert.deepEqual([await teacher.text("#document b"), await teacher.chosen()], ["week.yaml", ["Files chosen: 3"]]);
  await teacher.part("doubts");
  assert.match(await teacher.text(".doubts"), /bob\.yaml.*notes\.txt/);
});
