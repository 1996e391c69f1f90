// A drag makes the move that was meant, or none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserForTests, LAPTOP, PHONE } from "./support/browser.ts";
import { Computer } from "./support/fewest.ts";
import { type Point, Student, spot } from "./support/student.ts";

const browser = await browserForTests();
const builtIn = new Computer().export("course.html");

async function openAt(step: string): Promise<Student> {
  return Student.open(await browser.newContext({ ...PHONE, reducedMotion: "reduce" }), builtIn, "Ann", step);
}

async function drag(student: Student, from: string, to: string): Promise<string> {
  await student.drag(await student.pointOn(spot(from)), await student.pointOn(spot(to)));
  return (await student.text(".used")).split(" ")[0] ?? "";
}

async function middle(student: Student, selector: string): Promise<Point> {
  const box = (await student.find(selector).first().boundingBox()) ?? assert.fail(selector);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The cell that holds this tile. */
async function cellWith(student: Student, label: string): Promise<string> {
  const cell = student.find("#table [data-spot]").filter({ hasText: new RegExp(`: ${label}\\.?$|: ${label}\\b`) });
  return (await cell.first().getAttribute("data-spot")) ?? "";
}

test("the piece follows the finger, its places light up, and a drop elsewhere puts it back", async () => {
  const student = await openAt("three-and-three");
  const [from, to] = [await student.pointOn(spot("c2")), await student.pointOn(spot("c1"))];
  const before = await middle(student, '#table [data-piece][data-at="2"]');
  await student.drag(from, to, async () => {
    await student.find(".carried").waitFor();
    assert.ok(Math.abs((await middle(student, ".ghost > g")).x - (before.x + to.x - from.x)) < 2);
    assert.equal(await student.find("#table .offered").getAttribute("data-spot"), "c3");
  });
  assert.deepEqual([await student.text(".used"), await student.find(".carried, .chosen").count()], ["0 moves", 0]);
  assert.equal(await drag(student, "c2", "c3"), "1");
});

test("a wolf sits in the boat, and the boat sails only when it is sent", async () => {
  const student = await openAt("sheep-and-wolves");
  await drag(student, "p0-5", "vehicle");
  assert.deepEqual([await student.find(".chosen").count(), await student.text(".used")], [1, "0 moves"]);
  assert.equal(await drag(student, "p0-4", "s1"), "1");
});

test("a tile, a pancake, a disc, a domino and a walker stay unless they can go just there", async () => {
  const student = await openAt("tiles-first");
  const one = await student.pointOn(spot(await cellWith(student, "1")));
  await student.drag(one, { x: one.x - 60, y: one.y });
  assert.equal(await student.text(".used"), "0 moves");
  await student.goTo("three-pancakes");
  assert.equal(await drag(student, await cellWith(student, "3"), "c2"), "0");
  await student.goTo("three-discs");
  await student.drag(await middle(student, "[data-grip]"), await student.pointOn(spot("s2")));
  assert.match(await student.text(".messages"), /Only the top one.*0 moves/);
  await student.goTo("nim-dominoes");
  await student.command("first");
  assert.equal(await drag(student, "c0", "c4"), "0");
  await student.goTo("seven-bridges");
  await student.drag(await student.pointOn(spot("s0")), await student.pointOn('#table [data-spot^="r"]'));
  const walked = await student.text(".used");
  const away = await student
    .find('#table .offered[data-spot^="s"], #table [data-spot="s0"]')
    .first()
    .getAttribute("data-spot");
  assert.deepEqual([walked[0], await drag(student, away ?? "", "s3")], ["1", "1"]);
});

test("an earlier tap doesn't take a drag over", async () => {
  const student = await openAt("four-cards");
  await student.tapSpots(await cellWith(student, "1"));
  await drag(student, await cellWith(student, "4"), await cellWith(student, "2"));
  assert.match((await student.find("#table > svg").getAttribute("aria-label")) ?? "", /3 1 2 4/);
});

test("a mouse drags too", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), builtIn, "Ann", "eight-litres");
  const [from, to] = [await student.pointOn(spot("s0")), await student.pointOn(spot("s1"))];
  await student.page.mouse.move(from.x, from.y);
  await student.page.mouse.down();
  await student.page.mouse.move(to.x, to.y, { steps: 4 });
  await student.page.mouse.up();
  await student.settle();
  assert.equal(await student.text(".used"), "1 pour");
});
