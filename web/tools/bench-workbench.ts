// The workbench's size and speed, from a file, at a laptop's size.

import { statSync } from "node:fs";
import { LAPTOP, launch } from "../tests/support/browser.ts";
import { Computer } from "../tests/support/fewest.ts";
import { action, Teacher } from "../tests/support/teacher.ts";

const KEYS = 30;

const workbench = new Computer().workbench();
const browser = await launch();
const teacher = await Teacher.open(await browser.newContext({ ...LAPTOP, locale: "en" }), workbench);
await teacher.preview();
console.log(`workbench: ${statSync(workbench).size} bytes`);
console.log(`opened, checked and playable: ${Math.round(await teacher.page.evaluate(() => performance.now()))} ms`);

/** From the next key to the painted frame in which the preview has these words. */
function stopwatch(words: string): string {
  return `window.lap = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
    const app = document.getElementById("preview").contentDocument.getElementById("app");
    const watcher = new MutationObserver(() => {
      if (!app.textContent.includes("${words}")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
    });
    watcher.observe(app, { subtree: true, childList: true, characterData: true });
  }, { once: true, capture: true })), 0`;
}

async function timeKeys(name: string, card: string): Promise<void> {
  await teacher.view("gallery");
  await teacher.click(card);
  await teacher.retype("text: |", "text: |");
  await teacher.page.keyboard.press("ArrowDown");
  await teacher.page.keyboard.press("End");
  await teacher.page.keyboard.press("q");
  await teacher.settle();
  const times: number[] = [];
  for (let count = 1; count <= KEYS; count++) {
    await teacher.page.evaluate(stopwatch(`q${"z".repeat(count)}`));
    await teacher.page.keyboard.press("z");
    times.push(await teacher.page.evaluate<number>("lap"));
  }
  times.sort((one, other) => one - other);
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(times[Math.floor((KEYS - 1) * share)] ?? Number.NaN));
  console.log(`a key to the preview, ${name}: median ${median} ms, 95th percentile ${slow} ms`);
  await teacher.download(action("save"));
}

await timeKeys("the longest built-in lesson", action("lesson", "counting-ways.yaml"));
await teacher.page.evaluate("delete window.showDirectoryPicker");
await timeKeys("the whole built-in course", action("course"));
await browser.close();
