// A teacher's whole job in the workbench, held against the commands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { browserForTests, LAPTOP } from "./support/browser.ts";
import { Computer } from "./support/fewest.ts";
import { Student } from "./support/student.ts";
import { action, Teacher } from "./support/teacher.ts";

const browser = await browserForTests();
const computer = new Computer();
const workbench = computer.workbench();
const DEVICE = { ...LAPTOP, locale: "en", timezoneId: "UTC", reducedMotion: "reduce" } as const;

const QUESTION = `
  - id: why
    title: Your own words
    text: How did you find it?
    points: 3
    question: {open: yes}
`;

async function playAs(name: string, page: string, id: string, pours: string, words: string): Promise<string> {
  const student = await Student.open(await browser.newContext(DEVICE), page, name, `${id}/eight-litres`);
  await student.press(...pours);
  await student.goTo(`${id}/why`);
  await student.find("#field").fill(words);
  await student.settle();
  await student.command("answer");
  return student.handIn();
}

function assertSameBytes(made: Buffer, name: string): void {
  assert.ok(made.equals(computer.bytes(name)), `${name} differs from the command's`);
}

test("from a starter, through a mistake, to a page that two students play and whose files are marked", async () => {
  const teacher = await Teacher.open(await browser.newContext(DEVICE), workbench);
  assert.equal(await teacher.find("#total.is-clean").count(), 1);
  await teacher.view("gallery");
  await teacher.click(action("starter", "jugs"));
  assert.match(await teacher.text(".solved b"), /7 pours/);
  computer.run(["new", "jugs.yaml"]);
  const id = /^id: jugs-\w+/m;
  const [starter, own] = [computer.read("jugs.yaml"), (await teacher.download(action("save"))).bytes.toString()];
  assert.equal(own.replace(id, ""), starter.replace(id, ""));
  assert.notEqual(own.match(id)?.[0], starter.match(id)?.[0]);
  const [best] = computer.solve("jugs.yaml");
  assert.equal(await teacher.find(".solved code").first().textContent(), best?.moves.join(" "));

  await teacher.retype("capacities", "capacitys");
  assert.equal(await teacher.text(".cm-lintRange-error"), "capacitys");
  assert.match(await teacher.text("#problems .error"), /capacitys.*capacities/);
  await teacher.view("hand-out");
  await teacher.click(action("page"));
  assert.match(await teacher.text("#ask-trouble[open]"), /jugs\.yaml.*capacitys/);
  await teacher.answer("trouble", "");
  await teacher.view("write");
  await teacher.retype("capacitys", "capacities");
  await teacher.page.keyboard.press("Control+End");
  await teacher.page.keyboard.insertText(QUESTION);
  await teacher.settle();
  assert.equal(await teacher.text("#problems"), "");
  computer.write("jugs.yaml", (await teacher.download(action("save"))).bytes);

  await teacher.view("hand-out");
  const page = await teacher.download(action("page"));
  computer.export("page.html", "jugs.yaml");
  assertSameBytes(page.bytes, "page.html");
  computer.export("package.zip", "jugs.yaml");
  assertSameBytes((await teacher.download(action("package"))).bytes, "package.zip");
  await teacher.find("#sheet-answers").check();
  computer.run(["worksheet", "jugs.yaml", "--answers", "--out", "sheet.html"]);
  assertSameBytes((await teacher.download(action("worksheet"))).bytes, "sheet.html");

  const handedOut = computer.write(page.name, page.bytes);
  const lesson = computer.solve("jugs.yaml")[0]?.lesson ?? "";
  const ann = await playAs("Ann Lee", handedOut, lesson, "12233123122331", "I went backwards.");
  const bob = await playAs("Bob Ray", handedOut, lesson, "1332133221321332", "<img src=x onerror=alert(1)> luck");
  const files = [computer.write("in/ann.json", ann), computer.write("in/bob.json", bob)];
  const list = computer.write("class.csv", "Name,Homework\nAnn Lee,\nBob Ray,\nCy Fox,\n");
  const grade = (...more: string[]): string => computer.run(["grade", "jugs.yaml", "--from", "in", ...more]);

  await teacher.view("mark");
  await teacher.drop(...files);
  const json = async (): Promise<string> => (await teacher.download(action("download", "json"))).bytes.toString();
  assert.equal(await json(), grade("--json"));
  const results = JSON.parse(await json()).students.map(
    ({ steps }: { steps: { result: string }[] }) => steps[0]?.result,
  );
  assert.deepEqual(results, ["optimal", "solved"]);

  await teacher.choose(action("class-list", "class-list"), list);
  await teacher.page.frameLocator("#report").getByText("Cy Fox").first().waitFor();
  await teacher.click(`.parts ${action("part", "answers")}`);
  assert.match(await teacher.text(".answer blockquote"), /backwards.*<img src=x/);
  await teacher.find(".answer input").first().focus();
  await teacher.page.keyboard.type("2,5\n7\n");
  await teacher.find('.answer input[aria-invalid="true"]').waitFor();
  await teacher.find(".answer input").last().fill("1");
  await teacher.page.keyboard.press("Enter");
  await teacher.find("#question").getByText("2 of 2").waitFor({ state: "attached" });

  const marked = computer.write("marked.xlsx", (await teacher.download(action("download", "workbook"))).bytes);
  const withPoints = ["--class", "class.csv", "--marked", "marked.xlsx"];
  const expected = grade(...withPoints, "--json");
  assert.notEqual(expected, grade("--class", "class.csv", "--json"));
  assert.equal(await json(), expected);
  grade(...withPoints, "--fill", "filled.csv", "--column", "Homework", "--html", "report.html", "--xlsx", "book.xlsx");
  await teacher.find("#column").fill("Homework");
  assertSameBytes((await teacher.download(action("download", "workbook"))).bytes, "book.xlsx");
  assertSameBytes((await teacher.download(action("download", "html"))).bytes, "report.html");
  assertSameBytes((await teacher.download(action("download", "gradebook"))).bytes, "filled.csv");

  // The points outlast a reload, and the same files may come in a zip.
  await teacher.reload();
  await teacher.view("mark");
  const zip = zipSync({ "ann.json": Buffer.from(ann), "bob.json": Buffer.from(bob) });
  await teacher.drop(computer.write("download.zip", zip), list);
  assert.equal(await json(), expected);
  assert.deepEqual(new Set(teacher.requests), new Set([teacher.page.url()]));

  // On another computer they come from the workbook.
  const colleague = await Teacher.open(await browser.newContext(DEVICE), workbench);
  await colleague.openFiles("files", computer.path("jugs.yaml"));
  await colleague.view("mark");
  await colleague.choose(action("hand-in-folder"), computer.path("in"));
  await colleague.choose(action("class-list", "class-list"), list);
  await colleague.choose(action("marked"), marked);
  assert.equal((await colleague.download(action("download", "json"))).bytes.toString(), expected);
});
