// The only script of the teacher's page that isn't compressed. It undoes src/faces/workbench/page.rs, and runs the rest.

import { element, Splash } from "../splash.ts";
import type { Bytes, Kit } from "./protocol.ts";

const FIRST_DIGIT = 33;
const BASE = 91;
const BITS_IN_A_PAIR = 13;
const [LESS_THAN, IN_ITS_PLACE] = [60, 126];

function data(id: string): Bytes {
  const text = element(id).textContent.trim();
  const digit = (at: number): number => {
    const code = text.charCodeAt(at);
    return (code === IN_ITS_PLACE ? LESS_THAN : code) - FIRST_DIGIT;
  };
  const bytes = new Uint8Array(Number.parseInt(text, 10));
  let [at, bits, count] = [text.indexOf(" ") + 1, 0, 0];
  for (let index = 0; index < bytes.length; index++) {
    if (count < 8) {
      bits |= (digit(at) + BASE * digit(at + 1)) << count;
      count += BITS_IN_A_PAIR;
      at += 2;
    }
    bytes[index] = bits;
    bits >>= 8;
    count -= 8;
  }
  return bytes;
}

function add(tag: "style" | "script", textContent: string): void {
  document.head.append(Object.assign(document.createElement(tag), { textContent }));
}

new Splash().startWith(async () => {
  const inflated = new Response(data("kit")).body?.pipeThrough(new DecompressionStream("deflate"));
  const texts = await new Response(inflated).json();
  const kit: Kit = { ...texts, lessons: data("lessons"), student: data("student"), teacher: data("teacher") };
  add("style", kit.boardStyle + kit.style);
  add("script", kit.program);
  await window.startWorkbench(kit);
});
