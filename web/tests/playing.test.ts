// Keys, motion, the address, the two languages, and a long search.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browserForTests, LAPTOP, PHONE } from "./support/browser.ts";
import { byId, Computer, HOMEWORK, ROOT } from "./support/fewest.ts";
import { pressAhead } from "./support/lag.ts";
import { Student } from "./support/student.ts";

const browser = await browserForTests();
const computer = new Computer();
const file = computer.export("homework.html", HOMEWORK);
const builtIn = computer.export("course.html");

test("a whole lesson is done by the terminal's keys alone", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann");
  await student.press("n", "1", "3", "u", "h");
  assert.match(await student.text(".hint"), /Begin with the big jug/);
  await student.press(..."12233123122331", "n", "n");
  await student.press(..."aardvark", "Enter", "Enter");
  await student.press("b", "Enter", "Enter");
  await student.press("a", "c", "Control+Enter", "Enter");
  await student.press(..."hunt", "Control+Enter");
  const results = computer.grade(await student.handIn(() => student.press("w")), HOMEWORK);
  const [best, words] = ["optimal", "submitted"];
  assert.deepEqual(byId(results), { eight: best, own: "unsolved", animal: best, even: best, odd: best, why: words });
  assert.equal(results.at(-1)?.answer, "hunt");
});

test("keys that come faster than frames are all taken, in order", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann");
  await student.page.keyboard.type("n12233123122331nnaardvark\n");
  await student.settle();
  const { eight, animal } = byId(computer.grade(await student.handIn(), HOMEWORK));
  assert.deepEqual([eight, animal], ["optimal", "optimal"]);
});

for (const lead of [1, 3, 100]) {
  test(`keys mean the same when the engine is up to ${lead} behind them`, async () => {
    const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann");
    await pressAhead(student, lead, [
      ...[..."n12233123122331nnaarx", "Backspace", ..."dvark", "Enter", "n"],
      ...["b", "Enter", "Enter", "a", "c", "Control+Enter", "Enter", ..."by", "Enter", ..."hunting", "Control+Enter"],
    ]);
    const results = computer.grade(await student.handIn(), HOMEWORK);
    const [best, words] = ["optimal", "submitted"];
    assert.deepEqual(byId(results), { eight: best, own: "unsolved", animal: best, even: best, odd: best, why: words });
    assert.equal(results.at(-1)?.answer, "by\nhunting");
  });
}

test("a wrong answer leaves the field empty for the next, as in the terminal", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "homework/animal");
  await student.press(..."ant", "Enter");
  assert.equal(await student.find("#field").inputValue(), "");
  await student.press(..."aardvark", "Enter");
  assert.equal(byId(computer.grade(await student.handIn(), HOMEWORK)).animal, "solved");
});

test("the arrows point at the board, the focus follows, and the move is spoken", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "homework/eight");
  await student.press("1", "ArrowRight", "ArrowRight", "ArrowLeft");
  assert.equal(await student.find(":focus").getAttribute("data-spot"), "s1");
  await student.press("Enter");
  assert.equal(await student.text(".used"), "1 pour");
  assert.match(await student.text("#live"), /jug 1 into jug 2/);
  // The Russian letter on the key of `u`.
  await student.find("main").dispatchEvent("keydown", { key: "Г" });
  await student.settle();
  assert.equal(await student.text(".used"), "0 pours");
});

test("costly help asks first, and Esc says no", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "homework/eight");
  await student.press("s");
  assert.equal(await student.find("#confirm :focus").count(), 1);
  await student.press("Escape");
  assert.equal(await student.find('dialog, [data-screen="walk"]').count(), 0);
  await student.press("s", "y");
  assert.equal(await student.find('[data-screen="walk"]').count(), 1);
});

test("water is seen to pour, unless the student has asked for less motion", async () => {
  for (const [reducedMotion, jugsAndStream] of [
    ["no-preference", 3],
    ["reduce", 0],
  ] as const) {
    const device = await browser.newContext({ ...LAPTOP, reducedMotion });
    const student = await Student.open(device, file, "Ann", "homework/eight");
    const clock = await device.newCDPSession(student.page);
    await clock.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await student.press("1", "2");
    const moving = await student.find("#table").evaluate((table) => table.getAnimations({ subtree: true }).length);
    assert.equal(moving, jugsAndStream);
  }
});

test("the address opens a step, and Back goes back", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "homework/eight");
  await student.press("n");
  assert.match(student.page.url(), /#homework\/own$/);
  await student.page.goBack();
  await student.find('#title:text("Eight litres")').waitFor();
  await student.goTo("nowhere/at-all");
  assert.match(student.page.url(), /#homework\/eight$/);
});

test("the built-in course opens in the browser's language, and changing it keeps the step and the work", async () => {
  const laptop = await browser.newContext({ ...LAPTOP, locale: "ru-RU" });
  const student = await Student.open(laptop, builtIn, "Аня", "split-in-half/eight-litres");
  await student.press("1", "2");
  assert.equal(await student.text(".used"), "1 переливание");
  assert.match(await student.text("#title"), /[а-я]/);
  await student.tap('[data-what="more"]');
  await student.tap('[data-do="language"]');
  assert.equal(await student.text(".used"), "1 pour");
  assert.doesNotMatch(await student.text("#title"), /[а-я]/);
  await student.page.reload();
  await student.signIn("Аня");
  assert.equal(await student.text(".used"), "1 pour");
});

test("a large search shows its progress, and what is played meanwhile is kept", async () => {
  const lesson = join(ROOT, "tests/samples/large/five-jugs.yaml");
  const laptop = await browser.newContext(LAPTOP);
  // The searching worker's last word is held back, so that the test doesn't depend on how fast it is.
  await laptop.addInitScript(`{
    const held = new Promise((release) => { window.release = release; });
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", { set(hear) {
      set.call(this, (event) => event.data.kind === "found" ? held.then(() => hear(event)) : hear(event));
    } });
  }`);
  const student = await Student.open(laptop, computer.export("large.html", lesson), "Ann");
  await student.find(".solving").filter({ hasText: /[1-9]/ }).waitFor();
  await student.press("1", "2", "h");
  assert.equal(await student.text(".used"), "1 pour");
  await student.page.evaluate("release()");
  await student.find(".solving").waitFor({ state: "detached", timeout: 300_000 });
  await student.find("#confirm").waitFor();
  await student.press("y", "2", "3");
  assert.equal(await student.text(".used"), "2 pours");
  const events: { do: string }[] = JSON.parse(await student.handIn()).work[0].events;
  assert.deepEqual(
    events.map((event) => event.do),
    ["move", "hint", "move"],
  );
});

test("no word spills out of its button on a small screen, and a phone's buttons keep to one row", async () => {
  const device = await browser.newContext({ ...PHONE, locale: "ru", reducedMotion: "reduce" });
  const student = await Student.open(device, builtIn, "Аня");
  const measure = async (width: number, height: number): Promise<{ spilt: string[]; rows: number }> => {
    await student.page.setViewportSize({ width, height });
    await student.settle();
    return student.find(".bar button:visible").evaluateAll((buttons) => ({
      spilt: buttons.filter((button) => button.scrollWidth > button.clientWidth).map((button) => button.textContent),
      rows: new Set(buttons.map((button) => Math.round(button.getBoundingClientRect().bottom))).size,
    }));
  };
  const tour: [step: string, keys: string][] = [
    ["split-in-half/eight-litres", ""],
    ["race-to-23/race-seven", ""],
    ["race-to-23/race-matches", "11"],
    ["race-to-23/race-seven", "121"],
  ];
  for (const [step, keys] of tour) {
    await student.goTo(step);
    await student.press(...keys);
    assert.deepEqual((await measure(320, 568)).spilt, [], step);
    assert.deepEqual((await measure(568, 320)).spilt, [], step);
    assert.deepEqual((await measure(740, 360)).spilt, [], step);
    assert.deepEqual(await measure(360, 640), { spilt: [], rows: 1 }, step);
  }
});
