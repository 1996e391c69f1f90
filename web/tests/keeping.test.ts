// Work is never lost: through a reload, two tabs, a shared device, and the terminal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserForTests, LAPTOP, PHONE, serve } from "./support/browser.ts";
import { byId, Computer, HOMEWORK } from "./support/fewest.ts";
import { Student } from "./support/student.ts";

const browser = await browserForTests();
const computer = new Computer();
const file = computer.export("homework.html", HOMEWORK);
const site = await serve({ "/": computer.read("homework.html") });
const BEST = [..."12233123122331"];

for (const [how, where] of Object.entries({ "from a file": file, "from a server": `${site.origin}/` })) {
  test(`a reload ${how} resumes in mid-puzzle`, async () => {
    const student = await Student.open(await browser.newContext(LAPTOP), where, "Ann", "homework/eight");
    await student.press(...BEST.slice(0, 6));
    await student.page.reload();
    await student.signIn("Ann");
    assert.equal(await student.text(".used"), "3 pours");
    await student.press(...BEST.slice(6));
    assert.equal(byId(computer.grade(await student.handIn(), HOMEWORK)).eight, "optimal");
  });

  test(`two tabs ${how} lose nothing`, async () => {
    const laptop = await browser.newContext(LAPTOP);
    const one = await Student.open(laptop, where, "Ann", "homework/eight");
    const other = await Student.open(laptop, where, "Ann", "homework/animal");
    await one.press(...BEST.slice(0, 6));
    await other.press(..."aardvark", "Enter");
    await one.press(...BEST.slice(6));
    await other.find('.progress [aria-label*="Eight litres"] .optimal').waitFor();
    for (const tab of [one, other, await Student.open(laptop, where, "Ann")]) {
      const { eight, animal } = byId(computer.grade(await tab.handIn(), HOMEWORK));
      assert.deepEqual([eight, animal], ["optimal", "optimal"]);
    }
  });
}

test("students who share a device keep their own work", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "homework/eight");
  await student.press(...BEST.slice(0, 4));
  await student.command("quit");
  await student.signIn("Борис");
  assert.equal(await student.text("#title"), "Before you begin");
  await student.press("n");
  assert.equal(await student.text(".used"), "0 pours");
  await student.command("quit");
  await student.tap('[data-do="name"][data-what="Ann"]');
  assert.equal(await student.text(".used"), "2 pours");
});

test("an empty name is asked about, and neither the place nor the language passes to the next student", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann Lee");
  await student.press("n", "1", "2");
  await student.tap('[data-what="more"]');
  await student.tap('[data-do="language"]');
  await student.page.reload();
  await student.signIn("Bo Ki");
  assert.deepEqual([await student.text("#title"), await student.text(".student")], ["Before you begin", "Bo Ki"]);
  assert.equal(await student.find('html[lang="en"]').count(), 1);
  await student.command("quit");
  await student.tap('[data-do="forget"][data-what="Bo Ki"]');
  assert.equal(await student.find('[data-do="name"], [data-do="forget"]').count(), 1);
  await student.tap('[data-do="accept"]');
  assert.equal(await student.text("#confirm h2"), "Are you Ann Lee?");
  await student.press("Enter");
  assert.equal(await student.find("#greeting").count(), 1);
  await student.press("Enter", "y");
  assert.equal(await student.text(".used"), "1 переливание");
});

test("with a class list the student picks their name, and the worksheet and the grader agree on the variant", async () => {
  const names = ["Ann Lee", "Oliver Smith", "Oliver Twist", "Yan Li"];
  const list = computer.write("7b.csv", `Name\n${names.join("\n")}\n`);
  const page = computer.export("7b.html", HOMEWORK, "--class", list);
  const student = await Student.open(await browser.newContext(PHONE), page, undefined, "homework/own");
  await student.settle();
  await student.scrollAndTap('[data-what="Oliver T."]');
  await student.press(
    ...(computer.solve(HOMEWORK, "--step", "own")[2]?.moves ?? []).flatMap((move) => move.split("-")),
  );
  computer.write("7b/work.json", await student.handIn());
  const graded = JSON.parse(computer.run(["grade", HOMEWORK, "--from", "7b", "--class", list, "--json"]));
  const oliver = graded.students.find(({ name }: { name: string }) => name === "Oliver Twist");
  assert.deepEqual([byId(oliver.steps).own, oliver.not_counted ?? [], graded.warnings], ["optimal", [], []]);
  computer.run(["worksheet", HOMEWORK, "--class", list, "--out", "7b-sheets.html"]);
  assert.match(computer.read("7b-sheets.html").split("Oliver Twist")[1]?.split("Yan Li")[0] ?? "", /6 of 6/);
});

test("the page says when there is work to hand in, after a reload too", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "homework/eight");
  const reminders = (): Promise<number> => student.find(".badge").count();
  assert.equal(await reminders(), 0);
  await student.press("1", "2");
  assert.equal(await reminders(), 1);
  await student.handIn(() => student.press("w"));
  await student.page.reload();
  await student.signIn("Ann");
  assert.equal(await reminders(), 0);
});

test("a hand-in goes from the page to the terminal and back, with equal results and variants", async () => {
  for (const name of ["Ann Lee", "Пётр", "Omar"]) {
    const [terminal, who] = [new Computer(), ["--student", name]];
    const own = terminal.solve(HOMEWORK, "--step", "own", ...who)[0]?.moves ?? [];
    const student = await Student.open(await browser.newContext(LAPTOP), file, name, "homework/own");
    await student.press(...own.flatMap((move) => move.split("-")));
    const fromPage = await student.handIn();
    assert.equal(byId(terminal.grade(fromPage, HOMEWORK)).own, "optimal");

    terminal.run(["import", terminal.write("from-page.json", fromPage), HOMEWORK]);
    assert.deepEqual(terminal.progress(HOMEWORK, ...who), terminal.grade(fromPage, HOMEWORK));
    terminal.run([HOMEWORK, "--step", "animal", ...who], "anteater\naardvark\n");
    terminal.run(["hand-in", HOMEWORK, "--out", "from-terminal.json", ...who]);

    const atHome = await Student.open(await browser.newContext(LAPTOP), file, name);
    await atHome.import(terminal.path("from-terminal.json"));
    await atHome.page.reload();
    await atHome.signIn(name);
    assert.equal(await atHome.handIn(), terminal.read("from-terminal.json"));
    assert.equal(await atHome.find("nav.progress .mark:is(.optimal, .solved)").count(), 2);
  }
});

test("a file that is another student's, or no hand-in, is refused with the reason", async () => {
  computer.run(["hand-in", HOMEWORK, "--out", "omar.json", "--student", "Omar"]);
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann");
  await student.import(computer.path("omar.json"));
  assert.match(await student.text(".said"), /work of Omar, and you are here as Ann/);
  await student.import(HOMEWORK);
  assert.match(await student.text(".said"), /can't be opened/);
});

test("full storage is told, and what couldn't be saved is saved once there is room", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "homework/eight");
  await student.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await student.press("1", "2");
  assert.match(await student.text("#warnings"), /isn't saving your work/);
  await student.page.evaluate(() => localStorage.removeItem("filler"));
  await student.press("2", "3");
  assert.equal(await student.text("#warnings"), "");
  await student.page.reload();
  await student.signIn("Ann");
  assert.equal(await student.text(".used"), "2 pours");
});
