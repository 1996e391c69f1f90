// The page's size and speed. Each time is a median of fresh browser profiles, from a file, at a phone's size.

import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launch, PHONE } from "../tests/support/browser.ts";
import { crib, NAME, type Step, touch } from "../tests/support/crib.ts";
import { Computer, ROOT } from "../tests/support/fewest.ts";
import { Student } from "../tests/support/student.ts";

const RUNS = 5;
/** A second for three letters, on a machine that is four times slower. */
const TYPING_MS = 250;
const LARGE = ["eight-puzzle", "five-jugs", "sixteen-tokens", "twelve-discs"];
const STEP = "split-in-half/eight-litres";

/** Notes in `window.marks` when each thing happened, by the page's own clock. A frame counts once it is painted. */
const STOPWATCH = `{
  const marks = (window.marks = { taps: [], calls: [] });
  let called;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...parts) { called = performance.now(); postMessage.apply(this, parts); };
  const painted = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  // The tests' student stops the clock that events show.
  const { get: timeOf } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let tapped;
  addEventListener("pointerup", (event) => { tapped = timeOf.call(event); }, true);
  addEventListener("keydown", (event) => { marks.entered = timeOf.call(event); }, true);
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", { set(hear) {
    set.call(this, (event) => {
      const [{ kind, reply }, since] = [event.data, tapped];
      if (kind === "found") marks.search = event.data.milliseconds;
      hear(event);
      if (!reply) return;
      marks.calls.push(performance.now() - called);
      tapped = undefined;
      if (since) painted((now) => marks.taps.push(now - since));
      if (document.querySelector("#greeting")) painted((now) => { marks.greeted ??= now; });
      if (document.querySelector("#table")) painted((now) => { marks.board ??= now; });
    });
  } });
}`;

interface Marks {
  readonly greeted: number;
  readonly entered: number;
  readonly board: number;
  readonly search: number;
  readonly taps: number[];
}

const computer = new Computer();
const browser = await launch();

function quantile(times: readonly number[], share: number): number {
  return Math.round(times.toSorted((one, other) => one - other)[Math.floor((times.length - 1) * share)] ?? Number.NaN);
}

async function median(measure: () => Promise<number> | number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return quantile(times, 0.5);
}

async function reached(page: Page, mark: keyof Marks): Promise<void> {
  await page.waitForFunction((mark) => mark in Reflect.get(window, "marks"), mark, { polling: 50, timeout: 120_000 });
}

async function marksOf(address: string, slowdown: number, act: (student: Student) => Promise<unknown>): Promise<Marks> {
  const phone = await browser.newContext(PHONE);
  await phone.addInitScript(STOPWATCH);
  const page: Page = await phone.newPage();
  await (await phone.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(address);
  const student = new Student(page);
  await reached(page, "greeted");
  await page.keyboard.type("Ann");
  await page.waitForFunction((wait) => performance.now() > Reflect.get(window, "marks").greeted + wait, TYPING_MS);
  await student.press("Enter");
  await reached(page, "board");
  await act(student);
  const marks: Marks = await page.evaluate("marks");
  await phone.close();
  return marks;
}

/** From opening to the board, less the time spent typing a name. */
async function opening(address: string, slowdown: number): Promise<number> {
  const { greeted, entered, board } = await marksOf(address, slowdown, async () => {});
  return greeted + board - entered;
}

const course = computer.export("course.html");
const address = `${pathToFileURL(course).href}#${STEP}`;
console.log(`the built-in course's page: ${(statSync(course).size / 1e6).toFixed(2)} MB`);
const [plain, slowed] = [await median(() => opening(address, 1)), await median(() => opening(address, 4))];
console.log(`playable after: ${plain} ms`);
// Chromium slows only the page's own thread, so the engine's worker is allowed for by arithmetic.
console.log(`with the page's thread slowed 4 times: ${slowed} ms; with everything 4 times slower: ${4 * plain} ms`);

const { taps } = await marksOf(address, 1, async (student) => {
  for (let round = 0; round < 25; round++) await student.tapSpots("s0", "s1", "s1", "s0");
});
console.log(
  `a tap to its frame, of ${taps.length}: median ${quantile(taps, 0.5)} ms, 95% within ${quantile(taps, 0.95)} ms`,
);

for (const name of LARGE) {
  const lesson = join(ROOT, `tests/samples/large/${name}.yaml`);
  const native = await median(() => {
    const started = performance.now();
    computer.run(["check", lesson]);
    return performance.now() - started;
  });
  const page = pathToFileURL(computer.export(`${name}.html`, lesson)).href;
  const inPage = await median(async () => {
    const { search } = await marksOf(page, 1, ({ page }) => reached(page, "search"));
    return search;
  });
  console.log(`${name}: ${inPage} ms, native ${native} ms: ${(inPage / native).toFixed(1)} times`);
}

/** The step with the slowest of the engine's answers to what `act` does there, and that time. */
async function slowest(student: Student, steps: readonly Step[], act: (step: Step) => Promise<void>): Promise<string> {
  const times: [number, string][] = [];
  for (const step of steps) {
    await student.page.evaluate("marks.calls = []");
    await act(step);
    times.push([Math.max(...(await student.page.evaluate<number[]>("marks.calls"))), step.path]);
  }
  const [time, path] = times.reduce((one, other) => (one[0] > other[0] ? one : other));
  return `${Math.round(time)} ms at most, of ${steps.length} steps (${path})`;
}

const solved = computer.solve("--student", NAME);
const stepsWith = (holds: (entry: object) => boolean): Step[] =>
  crib("en").filter(({ path }) => solved.some((entry) => `${entry.lesson}/${entry.id}` === path && holds(entry)));
const isHandled = (entry: object): boolean => Reflect.get(entry, "positions") === null;
const phone = await browser.newContext({ ...PHONE, locale: "en-GB" });
await phone.addInitScript(STOPWATCH);
const student = await Student.open(phone, course, NAME);
const dealing = async ({ path }: Step): Promise<void> => {
  await student.goTo(path);
  for (let round = 0; round < 3; round++) await student.insist("another");
};
// Deals after the first aren't the crib's, so these go first.
const playing = async ({ path, touches }: Step): Promise<void> => {
  await student.goTo(path);
  for (const [index, each] of touches.entries()) {
    for (let hint = 0; hint < 6 && index % 12 === 0; hint++) await student.insist("hint");
    await touch(student, each);
    while ((await student.text("#app")).includes("Here comes the reply")) await student.page.waitForTimeout(50);
  }
};
console.log(
  `a hint or a reply, on a board to fill or a secret: ${await slowest(student, stepsWith(isHandled), playing)}`,
);
console.log(
  `a deal: ${await slowest(
    student,
    stepsWith((entry) => "dealt" in entry),
    dealing,
  )}`,
);
await browser.close();
