// The only script of the teacher's page that isn't compressed. It undoes src/faces/workbench/page.rs, and runs the rest.

import { fromBase64, fromBase91, inflate } from "../packed.ts";
import { element, Splash } from "../splash.ts";
import type { Bytes, Kit } from "./protocol.ts";

function engine(id: string): Bytes {
  return fromBase91(element(id).textContent);
}

function add(tag: "style" | "script", textContent: string): void {
  document.head.append(Object.assign(document.createElement(tag), { textContent }));
}

new Splash().startWith(async () => {
  const texts = JSON.parse(await inflate(element("kit").textContent));
  const lessons = fromBase64(element("lessons").textContent);
  const kit: Kit = { ...texts, lessons, student: engine("student"), teacher: engine("teacher") };
  add("style", kit.boardStyle + kit.style);
  add("script", kit.program);
  await window.startWorkbench(kit);
});
