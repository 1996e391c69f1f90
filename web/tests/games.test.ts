// A game against the computer, and a family with its table.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browserForTests, LAPTOP, PHONE } from "./support/browser.ts";
import { byId, Computer, ROOT } from "./support/fewest.ts";
import { seriousFindings } from "./support/findings.ts";
import { pressAhead } from "./support/lag.ts";
import { Student } from "./support/student.ts";

const GAMES = join(ROOT, "web/tests/lessons/games.yaml");
const browser = await browserForTests();
const computer = new Computer();
const file = computer.export("games.html", GAMES);

test("a game is lost, reviewed and won by touch, and the hand-in is graded", async () => {
  const student = await Student.open(await browser.newContext(PHONE), file, "Ann");
  await student.command("first");
  await student.tapSpots("s1");
  assert.match(await student.text(".said"), /The computer's move.*The computer wins/);
  await student.command("review");
  assert.match(await student.text(".said"), /gives the win away/);
  await student.command("close");
  await student.command("restart");
  await student.command("first");
  await student.tapSpots("s0");
  assert.match(await student.text("#live"), /the computer's/);
  await student.press("2", "1");
  assert.match(await student.text(".said"), /You win/);
  assert.match(await student.text(".heading"), /points: 2 of 2/);
  assert.equal(byId(computer.grade(await student.handIn(), GAMES)).stones, "optimal");
});

test("two people play at one device, for no points, and both sides are reviewed", async () => {
  const student = await Student.open(await browser.newContext(PHONE), file, "Ann");
  await student.command("together");
  await student.tapSpots("s0");
  assert.match(await student.text(".messages"), /Player 2 to move/);
  await student.tapSpots("s0", "s1");
  assert.match(await student.text(".said"), /Player 1 wins!/);
  assert.doesNotMatch(await student.text(".heading"), /2 of 2/);
  await student.command("review");
  assert.match(await student.text(".said"), /player 1.*keeps the win/);
  await student.tap('[data-do="arrow"][data-what="right"]');
  assert.match(await student.text(".said"), /player 2.*No move could have forced a win/);
});

test("a family's table fills, survives a reload, and stands beside the question about it", async () => {
  const student = await Student.open(await browser.newContext(PHONE), file, "Ann", "games/towers");
  await student.tapSpots("s0", "s2");
  await student.command("table");
  await student.scrollAndTap('.values [data-what="1"]');
  await student.press(..."121323");
  await student.page.reload();
  await student.signIn("Ann");
  assert.deepEqual(await student.find(".strip .found:visible").allTextContents(), ["1★", "3★", "?", "?", "?"]);
  await student.command("next");
  assert.deepEqual(await student.find(".findings .found").allTextContents(), ["1★", "3★"]);
});

test("a table is filled row by row, and a wrong row is marked and mended", async () => {
  const device = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
  const student = await Student.open(device, file, "Ann", "games/fill");
  const cells = (): Promise<string[]> =>
    student.find(".cell").evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  await student.scrollAndTap("#field");
  await student.press("1", "Enter", "4", "Enter", "7", "Enter");
  assert.deepEqual(await cells(), ["1", "4", "7"]);
  assert.equal(await student.find('.cell[aria-invalid="true"]').inputValue(), "4");
  assert.deepEqual(await seriousFindings(student.frame), []);
  await student.find('.cell[aria-invalid="true"]').tap();
  await student.press("End", "Backspace", "3", "Enter");
  assert.deepEqual(await cells(), ["1", "3", "7"]);
  assert.equal(byId(computer.grade(await student.handIn(), GAMES)).fill, "solved");
});

test("keys that run ahead of the engine go into the right rows of a table", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann", "games/fill");
  await pressAhead(student, 100, ["Escape", "Enter", "1", "Enter", "3", "Enter", "7", "Enter"]);
  assert.equal(byId(computer.grade(await student.handIn(), GAMES)).fill, "optimal");
});
