// Every built-in step on a phone, upright and on its side, in both languages. With FEWEST_SHOTS set to a folder, each
// screen is saved there to look at.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browserForTests, PHONE } from "./support/browser.ts";
import { crib, NAME, touch } from "./support/crib.ts";
import { Computer } from "./support/fewest.ts";
import { Student, spot } from "./support/student.ts";

const browser = await browserForTests();
const page = new Computer().export("course.html");
const UPRIGHT = { width: 360, height: 640 };
const ON_ITS_SIDE = { width: 667, height: 375 };
/** A long row can't have a finger's width for each cell. */
const ROWS = [
  "nim-dominoes",
  "four-and-four",
  "three-and-four",
  "six-coins",
  "six-lights",
  "any-two-cards",
  "tokens-practice",
];

/** Nor can these on a phone's side, where a board has about 390 by 220 pixels. */
const DENSE = ["race-last-match", "five-pancakes", "sheep-and-wolves", "nim-three-four-five", "nim-one-two-three"];

/** These lessons' boards have keys of their own, which share the room. */
const KEYED = /magic-squares|sudoku-and-queens|maps-and-bags|knights-and-liars|guess-my-number|false-coin/;

/** The least size of a spot on this step's board, in pixels. */
function leastSpot(name: string, isRow: boolean): number {
  const isSideways = name.startsWith(`${ON_ITS_SIDE.width}`);
  if (name.endsWith("sudoku-nine")) return 23.5;
  if (KEYED.test(name)) return isSideways ? 31 : 33.5;
  return isRow || name.endsWith("-practice") || (isSideways && DENSE.some((step) => name.endsWith(step))) ? 34 : 43.5;
}

/** Runs in the page. */
function faultsOfLayout({ isRow, leastForSpot }: { isRow: boolean; leastForSpot: number }): string[] {
  const faults: string[] = [];
  const shown = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].filter((part) => part.getClientRects().length > 0);
  const name = (part: Element): string => part.getAttribute("aria-label") ?? part.getAttribute("class") ?? part.id;
  const parts = shown(
    ".top button, .titles, .progress, .aside, .sheet, .rules, .goal, .strip, #table, .chart-room, .messages, .bar button",
  );
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    if (box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth)
      faults.push(`${name(part)} is out of sight`);
    const isCut =
      part.scrollWidth > part.clientWidth + 1 || (part.matches(".rules") && part.scrollHeight > part.clientHeight + 1);
    if (isCut) faults.push(`${name(part)} is cut`);
    for (const other of parts.slice(index + 1).filter((other) => !part.contains(other))) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const shared = Math.min(
        Math.min(right, box.right) - Math.max(left, box.left),
        Math.min(bottom, box.bottom) - Math.max(top, box.top),
      );
      // A button that has just been tapped stays pressed, two pixels down.
      if (shared > 2) faults.push(`${name(part)} lies over ${name(other)}`);
    }
  }
  const small = new Map<string, string>();
  for (const target of shown("button, #field, .playable [data-spot]")) {
    const { width, height } = (target.querySelector(".hit") ?? target).getBoundingClientRect();
    const least = target.matches("[data-spot]") ? leastForSpot : 43.5;
    if (Math.min(width, height) < least) small.set(`${Math.round(width)} by ${Math.round(height)}`, target.textContent);
  }
  for (const [size, target] of small) faults.push(`${target} is ${size}`);
  const tops = shown(".playable [data-spot] > .hit").map((cell) => Math.round(cell.getBoundingClientRect().top));
  if (isRow && new Set(tops).size !== 1) faults.push("the row is folded");
  const words = shown(".terms, .stage")
    .map((part) => part.textContent)
    .join(" ");
  const code = /\b[nk] [-+*=] |\b[RB]{2,}_|[КС]{2,}_|: right bank|\. \.|\p{Emoji_Presentation}/u.exec(words);
  if (code) faults.push(`it says ${code[0]}`);
  return faults;
}

async function open(viewport: typeof UPRIGHT, lang: string): Promise<Student> {
  const phone = await browser.newContext({ ...PHONE, viewport, reducedMotion: "reduce", locale: lang });
  // The compiler calls this wherever a function that is sent to the page declares another.
  await phone.addInitScript("window.__name = (named) => named");
  return Student.open(phone, page, NAME);
}

async function look(student: Student, name: string): Promise<string[]> {
  const folder = process.env.FEWEST_SHOTS;
  if (folder) await student.page.screenshot({ path: join(folder, `${name.replaceAll("/", "_")}.png`), scale: "css" });
  const isRow = ROWS.some((row) => name.endsWith(row));
  const faults = await student.frame.evaluate(faultsOfLayout, { isRow, leastForSpot: leastSpot(name, isRow) });
  return faults.map((fault) => `${name}: ${fault}`);
}

for (const viewport of [UPRIGHT, ON_ITS_SIDE]) {
  for (const lang of ["en", "ru"] as const) {
    test(`every built-in step fits ${viewport.width} by ${viewport.height}, in ${lang}`, async () => {
      const student = await open(viewport, lang);
      const faults: string[] = [];
      for (const { path } of crib(lang).reverse()) {
        await student.goTo(path);
        faults.push(...(await look(student, `${viewport.width}-${lang}-${path}`)));
      }
      assert.equal(faults.join("\n"), "");
    });
  }

  test(`at ${viewport.width} a map opens with the student's line, the goal and its key in sight`, async () => {
    const student = await open(viewport, "en");
    const paths =
      /eight-litres|three-and-three|sheep-and-wolves|three-discs|make-ten|tiles-first|frog-nine|first-route|race-seven|nim-from-both/;
    for (const { path, touches, isPuzzle } of crib("en")
      .filter(({ path }) => paths.test(path))
      .reverse()) {
      await student.goTo(path);
      for (const each of touches) await touch(student, each);
      await student.insist("map");
      assert.deepEqual(await look(student, `${viewport.width}-map-${path}`), []);
      const isInSight = (nodes: Element[]): boolean[] =>
        nodes.map((node) => {
          const [own, room] = [node, node.closest(".atlas")].map((part) => part?.getBoundingClientRect());
          return (
            !!own &&
            !!room &&
            own.left >= room.left &&
            own.right <= room.right &&
            own.top >= room.top &&
            own.bottom <= room.bottom
          );
        });
      assert.deepEqual(
        new Set(await student.find(".map .is-visited, .map .is-goal").evaluateAll(isInSight)),
        new Set([true]),
        path,
      );
      assert.match(await student.text(".map-key"), isPuzzle ? /your path.*goal/ : /losing.*winning.*your path/);
      if (isPuzzle) assert.equal(await student.find(".node > svg.board").count(), await student.find(".node").count());
      await student.tap('[data-do="zoom"]');
      assert.ok(((await student.find(".map .pointed").boundingBox())?.width ?? 0) >= (isPuzzle ? 44 : 30), path);
    }
  });
}

test("the left bank is on the left", async () => {
  const student = await open(UPRIGHT, "en");
  await student.goTo("river-crossings/sheep-and-wolves");
  const [left, right] = [await student.pointOn(spot("s0")), await student.pointOn(spot("s1"))];
  assert.ok(left.x + 150 < right.x);
});

test("stones are taken by tapping them, and a review tells the slip from the better move", async () => {
  const student = await open(UPRIGHT, "en");
  await student.goTo("nim/nim-two-heaps");
  await student.command("first");
  await student.tapSpots("p0-0", "p1-0");
  assert.match(await student.text(".said"), /Take from one heap only/);
  await student.tapSpots("p0-1", "p0-2");
  assert.match(await student.text(spot("hand")), /Take 3 stones/);
  assert.deepEqual(await look(student, "picked"), []);
  await student.tapSpots("hand");
  assert.match(await student.text(".said"), /take 5 stones from heap B.*The computer wins/);

  await student.command("review");
  assert.deepEqual(await look(student, "review-of-nim"), []);
  assert.deepEqual(await student.find("#table .tag").allTextContents(), ["your move", "better"]);
  const colours = await student
    .find("#table .tag rect")
    .evaluateAll((tags) => tags.map((tag) => getComputedStyle(tag).fill));
  assert.deepEqual(colours, ["rgb(208, 28, 28)", "rgb(21, 128, 61)"]);
  assert.match(await student.text(".note.warning"), /take 3 stones from heap A.*gives the win away/);
  assert.match(await student.text(".note.good"), /take 2 stones from heap B/);
});

test("the frog is tapped or dragged along, and a dead end is never green", async () => {
  const student = await open(UPRIGHT, "en");

  await student.goTo("token-shuffle/three-and-three");
  await student.tapSpots("c2", "c1");
  for (let asked = 0; asked < 5 && !/dead end/.test(await student.text(".said")); asked++) await student.insist("hint");
  assert.match(await student.text(".note.warning"), /This is a dead end/);
  await student.command("review");
  assert.deepEqual(await look(student, "review-of-tokens"), []);

  await student.goTo("counting-ways/frog-nine");
  await student.tapSpots("c2");
  await student.drag(await student.pointOn(spot("c2")), await student.pointOn(spot("c3")));
  assert.match((await student.find("#table > svg").getAttribute("aria-label")) ?? "", /The frog is on stone 3/);
});

test("a new name is confirmed without a key that a phone hasn't got", async () => {
  const student = await open(UPRIGHT, "en");
  await student.command("quit");
  await student.find("#field").fill("Bo Fox");
  await student.tap('[data-do="accept"]');
  assert.match(await student.text("#advice"), /choose Start once more/);
});
