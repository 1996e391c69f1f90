// What each release has kept in the browser still opens, whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { browserForTests, LAPTOP, serve } from "./support/browser.ts";
import { Computer, ROOT } from "./support/fewest.ts";
import { action, Teacher } from "./support/teacher.ts";

const browser = await browserForTests();
const computer = new Computer();
const site = await serve({ "/": readFileSync(computer.workbench(), "utf8"), "/older": "<title>Older</title>" });
const fixture = (name: string) => JSON.parse(readFileSync(join(ROOT, `tests/fixtures/workbench-${name}.json`), "utf8"));
const [draft1, points1] = [fixture("draft-1"), fixture("points-1")];
const olly = computer.write("olly.json", points1.handIn);

/** A tab that has made the database of this version, and holds it open. `entries` are keys and values. */
async function olderTab(version: number, drafts: unknown[], store: string, entries: unknown[]): Promise<Page> {
  const page = await (await browser.newContext({ ...LAPTOP, locale: "en", timezoneId: "UTC" })).newPage();
  await page.goto(`${site.origin}/older`);
  await page.evaluate(`new Promise((done) => {
    const opening = indexedDB.open("fewest-workbench", ${version});
    opening.onupgradeneeded = () => {
      const drafts = opening.result.createObjectStore("drafts", { keyPath: "id" });
      for (const draft of ${JSON.stringify(drafts)}) {
        for (const [, entry] of draft.files) entry.bytes = new Uint8Array(entry.bytes);
        drafts.put(draft);
      }
      const store = opening.result.createObjectStore("${store}");
      for (const [key, value] of ${JSON.stringify(entries)}) store.put(value, key);
    };
    opening.onsuccess = () => done(void (window.database = opening.result));
  })`);
  return page;
}

test("the drafts and points of format 1 open, once the older workbench is closed", async () => {
  // Format 1 took this file for Windows-1251.
  const entry = { text: "steps: [{text: Б}]", bytes: [...Buffer.from("steps: [{text: "), 0xc1, ...Buffer.from("}]")] };
  const legacy = { ...draft1, id: "9", time: 1, lesson: "old.yaml", file: "old.yaml", files: [["old.yaml", entry]] };
  const older = await olderTab(1, [draft1, legacy], "points", Object.entries(points1.points));
  const teacher = new Teacher(await older.context().newPage());
  await teacher.page.goto(`${site.origin}/`);
  await teacher.page.getByText("An older workbench is open in another tab").waitFor();
  await older.close();
  await teacher.settle();
  assert.equal(await teacher.source(), "steps: [{text: Kept}]");
  assert.match(await (await teacher.preview()).text(".prose"), /Kept/);

  await teacher.view("gallery");
  await teacher.click("#drafts .plain:has-text('old.yaml')");
  assert.equal((await teacher.download(action("save"))).bytes.toString(), entry.text);

  await teacher.drop(computer.write("kept.yaml", points1.lesson));
  await teacher.drop(olly);
  assert.deepEqual(await teacher.points(), ["Olly 2.5"]);
});

test("the draft, round, points and comments of format 2 open, and a later kind of fact is left alone", async () => {
  const { drafts, facts, list } = fixture("draft-2");
  const later = [["answers", "accepted-late", "answer-0"], "yes"];
  const older = await olderTab(2, drafts, "facts", [...facts, later]);
  const teacher = await Teacher.open(older.context(), `${site.origin}/`);
  await teacher.drop(olly, computer.write("7b.csv", list));
  assert.equal(await teacher.find("#due-day").inputValue(), "2030-01-01");
  assert.deepEqual(await teacher.points(), ["Oliver Smith 2.5"]);
  assert.equal(await teacher.find("#column").inputValue(), "First");
  await teacher.give("3");
  assert.equal(await teacher.find("[data-field=comment]").inputValue(), "Well put.");
  assert.ok(JSON.stringify(await teacher.stored("facts")).includes(JSON.stringify(later)));
});
