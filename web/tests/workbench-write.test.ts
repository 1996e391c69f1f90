// The editor and the preview, and the whole page by keyboard and under axe-core.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { browserForTests, LAPTOP, TABLET } from "./support/browser.ts";
import { Computer, HOMEWORK } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { Student } from "./support/student.ts";
import { action, Teacher } from "./support/teacher.ts";

const browser = await browserForTests();
const computer = new Computer();
const workbench = computer.workbench();
const homework = readFileSync(HOMEWORK, "utf8");

async function begin(): Promise<Teacher> {
  return Teacher.open(await browser.newContext({ ...LAPTOP, locale: "en", reducedMotion: "reduce" }), workbench);
}

test("the preview keeps its step and its moves, and never takes the keys from the editor", async () => {
  const teacher = await begin();
  await teacher.write(homework);
  const student = await teacher.preview();
  await student.find(action("command", "next")).first().click();
  await student.settle();
  await student.press("1", "2");
  const board = await student.text("#table");
  await teacher.retype("Split the water", "Share all of it");
  await student.find(".prose").getByText("Share all of it in half").waitFor();
  assert.equal(await student.text("#table"), board);
  await teacher.click(action("afresh"));
  await student.settle();
  assert.notEqual(await student.text("#table"), board);

  await teacher.retype("id: eight", "id: halves");
  await teacher.retype("goal: [4, 4, 0] }", "goal: [4, 4, 0");
  assert.ok(await teacher.find("#stale").isVisible());
  await student.settle();
  assert.equal(await student.text("#title"), "Eight litres");
});

test("keys and values are completed from the schema, in YAML and in Markdown", async () => {
  const teacher = await begin();
  const offered = async (text: string): Promise<string[]> => {
    await teacher.write(text);
    await teacher.page.keyboard.press("Control+Space");
    await teacher.find(".cm-completionLabel").first().waitFor();
    return teacher.find(".cm-completionLabel").allTextContents();
  };
  assert.deepEqual(await offered("steps:\n- text: A\n  jugs:\n    start: [1, 0]\n    capa"), ["capacities"]);
  assert.deepEqual(await offered("steps:\n  - jugs: {start: [1, 0], capa"), ["capacities"]);
  assert.deepEqual(await offered("steps:\n  - question:\n      open: "), ["no", "yes"]);
  await teacher.view("gallery");
  await teacher.find('[name="syntax"][value="md"]').check();
  await teacher.click(action("starter", "tower"));
  assert.deepEqual(await offered("## A\n\n```step\njugs:\n  capa"), ["capacities"]);
  await teacher.settle();
  await teacher.click(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) .cm-completionLabel");
  assert.match(await teacher.source(), /\n {2}capacities: $/);
});

test("a search that would take for ever is abandoned when its puzzle is typed over", async () => {
  // With no limit to speak of, only abandoning it can end this search.
  computer.run(["workbench", "--max-positions", "4000000000", "--out", "unlimited.html"]);
  const teacher = await Teacher.open(
    await browser.newContext({ ...LAPTOP, locale: "en" }),
    computer.path("unlimited.html"),
  );
  const capacities = "[9973, 9001, 8011, 7001, 6007, 5003, 4001, 3001, 2003]";
  await teacher.paste(`title: Vast\nsteps:\n- jugs: {capacities: ${capacities}, tap: yes, goal: 1}\n`);
  await teacher.find("#total.is-waiting").waitFor();
  const ended = Promise.any(teacher.page.workers().map((worker) => worker.waitForEvent("close")));
  await teacher.write(homework);
  assert.match(await teacher.text(".solved b"), /7 pours/);
  await ended;
  assert.equal(await (await teacher.preview()).text("#title"), "Before you begin");
});

test("a hostile lesson and a hostile hand-in stay text", async () => {
  const trap = `<img src=x onerror="top.document.title='caught'"></script><b id=caught>`;
  const quoted = JSON.stringify(trap);
  const lesson = `id: a\ntitle: ${quoted}\nsteps:\n- {id: b, title: ${quoted}, text: ${quoted}, question: {open: yes}}\n`;
  const file = computer.write("<img src=x id=caught>.yaml", lesson);
  const pupil = await Student.open(await browser.newContext(LAPTOP), computer.export("a.html", file), trap);
  await pupil.find("#field").fill(trap);
  await pupil.settle();
  await pupil.command("answer");
  const handIn = computer.write("<b id=caught>.json", await pupil.handIn());

  const teacher = await begin();
  await teacher.openFiles("files", file);
  assert.equal(await (await teacher.preview()).text("#title"), trap);
  await teacher.view("mark");
  await teacher.drop(handIn, computer.write("<i id=caught>.json", trap));
  await teacher.page.frameLocator("#report").getByText("<i id=caught>.json").first().waitFor();
  await teacher.click(`.parts ${action("part", "answers")}`);
  assert.equal(await teacher.text(".answer blockquote"), trap);
  assert.equal(await teacher.text(".answer strong"), trap);
  await teacher.view("write");
  await teacher.write(`${lesson}${quoted}: 1\n`);
  assert.match(await teacher.text("#problems"), /<img src=x/);
  for (const frame of teacher.page.frames()) assert.equal(await frame.locator("#caught, img[onerror]").count(), 0);
  assert.notEqual(await teacher.page.title(), "caught");
});

test("the keyboard reaches the gallery, gets out of the editor, and goes to a problem", async () => {
  const teacher = await begin();
  const { keyboard } = teacher.page;
  const tabTo = async (selector: string): Promise<void> => {
    for (let presses = 0; (await teacher.find(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 30, `Tab doesn't reach ${selector}`);
      await keyboard.press("Tab");
    }
  };
  await tabTo(action("view", "gallery"));
  await keyboard.press("Enter");
  await teacher.settle();
  await tabTo(action("starter", "tokens"));
  await keyboard.press("Enter");
  await teacher.find(".cm-content:focus").waitFor();
  await keyboard.type("zzz: 1\n");
  await teacher.settle();
  await keyboard.press("Escape");
  await tabTo(".problem");
  await keyboard.press("Enter");
  await keyboard.type("# ");
  await teacher.settle();
  assert.equal(await teacher.find("#total.is-clean").count(), 1);
  const [download] = await Promise.all([teacher.page.waitForEvent("download"), keyboard.press("Control+s")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^# zzz: 1\n/);
});

const DEVICES = {
  "a light laptop, in English": { ...LAPTOP, colorScheme: "light", locale: "en" },
  "a dark tablet, in Russian": { ...TABLET, colorScheme: "dark", locale: "ru" },
} as const;

for (const [name, settings] of Object.entries(DEVICES)) {
  test(`axe-core finds nothing serious in any view on ${name}`, async () => {
    const device = await browser.newContext({ ...settings, reducedMotion: "reduce" });
    const pupil = await Student.open(device, computer.export("homework.html", HOMEWORK), "Ann Lee", "homework/why");
    await pupil.find("#field").fill("By trying.");
    await pupil.settle();
    await pupil.command("answer");
    const handIn = computer.write("ann.json", await pupil.handIn());

    const [teacher, found] = [await Teacher.open(device, workbench), [] as string[]];
    const look = async (shown: string): Promise<void> => {
      await teacher.find(shown).first().waitFor();
      found.push(...(await seriousFindings(teacher.page.mainFrame())).map((finding) => `${shown}: ${finding}`));
      assert.ok(await teacher.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), shown);
    };
    assert.equal(await teacher.find("html").getAttribute("lang"), settings.locale);
    await look(".solved");
    found.push(...(await seriousFindings((await teacher.preview()).frame)));
    await teacher.write(homework.replace("hints", "hintz"));
    await look(".problem");
    await teacher.click(action("files"));
    await look("#file-list input");
    await teacher.answer("files", "");
    await teacher.write(homework);
    await teacher.view("gallery");
    await look(".card svg.board");
    await teacher.view("hand-out");
    await look(".offer");
    await teacher.view("mark");
    await look("#no-results");
    await teacher.drop(handIn, computer.write("class.csv", "Name,Points\nAnn Lee,\n"));
    await look("#column");
    await teacher.click(`.parts ${action("part", "answers")}`);
    await look(".answer");
    const report = await device.newPage();
    await report.setContent((await teacher.download(action("download", "html"))).bytes.toString());
    found.push(...(await seriousFindings(report.mainFrame())));
    assert.deepEqual(found, []);
  });
}

test("another language keeps the text, and outlasts a reload", async () => {
  const teacher = await begin();
  await teacher.write(homework);
  await teacher.click(action("language"));
  assert.match(await teacher.text(".solved b"), /7 переливаний/);
  await teacher.reload();
  assert.equal(await teacher.text(action("view", "gallery")), "Галерея");
  assert.match(await teacher.source(), /platypus/);
  for (const meaning of ["Сколько литров вмещает", "What each holds when it is full"]) {
    await teacher.write("steps:\n- jugs:\n    capa");
    await teacher.page.keyboard.press("Control+Space");
    await teacher.find(".cm-completionInfo").getByText(meaning).waitFor();
    await teacher.click(action("language"));
  }
});
