// Browsers that lack something, and text that means harm.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browserForTests, LAPTOP, launch, serve } from "./support/browser.ts";
import { byId, Computer, HOMEWORK, ROOT } from "./support/fewest.ts";
import { Student } from "./support/student.ts";

const browser = await browserForTests();
const computer = new Computer();
const file = computer.export("homework.html", HOMEWORK);
const page = computer.read("homework.html");

test("in a sandboxed frame the page says that it can't save, plays on, and offers the hand-in as text", async () => {
  const host =
    '<link rel="icon" href="data:,"><body style="margin:0"><iframe sandbox="allow-scripts" src="/page" width="1280" height="700" frameborder="0">';
  const site = await serve({ "/": host, "/page": page });
  const tab = await (await browser.newContext(LAPTOP)).newPage();
  await tab.goto(site.origin);
  const student = new Student(tab, tab.frames()[1]);
  await student.tap("#field");
  await student.signIn("Ann");
  assert.match(await student.text("#warnings"), /isn't saving your work\. Hand in/);
  await student.press("n", ..."12233123122331");
  await tab.keyboard.press("w");
  const text = await student.find("#copy").inputValue();
  assert.equal(byId(computer.grade(text, HOMEWORK)).eight, "optimal");
});

test("where a download fails without a sign, the same text can be copied", async () => {
  const laptop = await browser.newContext({ ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const student = await Student.open(laptop, `${(await serve({ "/": page })).origin}/`, "Ann");
  const downloaded = await student.handIn();
  await student.tap('[data-what="hand-in"]');
  await student.tap('[data-do="copy"]');
  await student.find("dialog .note.good").waitFor();
  assert.equal(await student.page.evaluate(() => navigator.clipboard.readText()), downloaded);
});

test("without WebAssembly the page says what to do", async () => {
  const locked = await launch("--js-flags=--jitless");
  try {
    const student = await Student.open(await locked.newContext(LAPTOP), file);
    assert.match(await student.find("body").innerText(), /WebAssembly turned off.*Try another browser/s);
  } finally {
    await locked.close();
  }
});

test("without scripts the page says what to do, and with them it doesn't", async () => {
  const without = await Student.open(await browser.newContext({ javaScriptEnabled: false }), file);
  assert.match(await without.find("body").innerText(), /can't run here.*ask your teacher for a link/s);
  assert.doesNotMatch(await without.find("body").innerText(), /Policy/);
  const student = await Student.open(await browser.newContext(LAPTOP), file, "Ann");
  assert.doesNotMatch(await student.find("body").innerText(), /can't run here/);
});

test("a site whose policy forbids what the page needs is named as the cause, and the guide's policy works", async () => {
  const guide = readFileSync(join(ROOT, "docs/browser.md"), "utf8");
  const needed = /^Content-Security-Policy: (.*)$/m.exec(guide)?.[1] ?? assert.fail("The guide has no policy.");
  const forbidden: [without: string, cause: RegExp][] = [
    ["script-src 'unsafe-inline'", /forbids inline scripts/],
    ["style-src 'unsafe-inline'", /forbids inline scripts or styles/],
    [" 'wasm-unsafe-eval'", /forbids WebAssembly/],
    ["worker-src blob:", /forbids workers/],
  ];
  const openWith = async (policy: string): Promise<Student> => {
    const site = await serve({ "/": page }, { "content-security-policy": `default-src 'self'; ${policy}` });
    return Student.open(await browser.newContext(LAPTOP), `${site.origin}/`);
  };
  for (const [without, cause] of forbidden) {
    const student = await openWith(
      needed.replace(without, without.startsWith(" ") ? "" : (without.split(" ")[0] ?? "")),
    );
    await student.find('[data-notice^="blocked"]').filter({ hasText: cause, visible: true }).waitFor();
    assert.doesNotMatch(await student.find("body").innerText(), /browser|new copy/);
  }
  await (await openWith(needed)).signIn("Ann");
});

test("half an emoji in a field doesn't stop the page", async () => {
  const student = await Student.open(await browser.newContext(LAPTOP), file);
  await student.find("#field").evaluate((field: HTMLInputElement) => {
    field.value = "Ann \ud83d";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await student.press("Enter");
  assert.equal(await student.text("#title"), "Before you begin");
});

test("a page that was cut short says so", async () => {
  const student = await Student.open(
    await browser.newContext(LAPTOP),
    computer.write("cut.html", page.slice(0, -5000)),
  );
  await student.find('[data-notice="failed"]').waitFor();
});

test("a lesson, a name and an imported file stay text, and the page makes no request", async () => {
  const pages: Record<string, string> = {};
  const site = await serve(pages);
  const harm = "</script><img src=/leak onerror=alert(1)>";
  const markdown = `${harm} ![a](${site.origin}/picture.png) [b](javascript:alert(1))`;
  const steps = [
    { id: "a", title: harm, text: markdown, hints: [markdown], jugs: { capacities: [2, 1], goal: [1, 1] } },
    { id: "b", text: "?", question: { choices: [harm, "no"], answer: harm, explain: markdown } },
    { id: "c", text: "?", question: { open: "yes" } },
  ];
  const lesson = computer.write("harm.yaml", JSON.stringify({ id: "harm", title: harm, steps }));
  computer.run([lesson, "--step", "c", "--student", harm], `</textarea>${harm}\n`);
  computer.run(["hand-in", lesson, "--out", "harm.json", "--student", harm]);
  computer.export("harm.html", lesson);
  pages["/"] = computer.read("harm.html");

  const student = await Student.open(await browser.newContext(LAPTOP), `${site.origin}/`, harm);
  const shows = async (selector: string): Promise<void> => {
    assert.ok((await student.text(selector)).includes(harm), selector);
    assert.equal(await student.find('[onerror], img, [href^="javascript"]').count(), 0);
  };
  await student.press("h");
  await shows("#title");
  await shows(".hint");
  await student.press("n");
  await student.tap(".choice");
  await shows(".said");
  await student.import(computer.path("harm.json"));
  await student.goTo("harm/c");
  await shows(".own-words");
  await student.tap('[data-what="more"]');
  await shows("dialog h2");

  const fetched = await student.page.evaluate(() => fetch("/leak").then(Boolean, () => false));
  assert.equal(fetched, false);
  assert.deepEqual(site.asked, ["/"]);
});
