// Keys. The engine says what each means; only Tab, scrolling and the field are the browser's.

import type { Pending, Send } from "./engines.ts";
import type { Input } from "./protocol.ts";
import { type Field, field, noteDevice } from "./screen.ts";

type Way = "left" | "right" | "up" | "down";

const WAYS: Record<string, Way> = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const STEPS: Record<Way, readonly [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const JUMPS: Record<string, number> = { Home: -1e6, End: 1e6 };
/** The keys that work even while an answer is being typed. */
const ALWAYS: Record<string, Input> = {
  Escape: { do: "cancel" },
  F1: { do: "command", what: "keys" },
  F2: { do: "command", what: "hint" },
};
const SUBMIT: Input = { do: "command", what: "answer" };
/** Safari ends an input method's word before it reports the key that did so, and marks that only by this code. */
const INPUT_METHOD = 229;
const CONTROLS = "button, a, textarea";

function isCharacter(key: string): boolean {
  return [...key].length === 1;
}

function middle(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The nearest spot on offer that lies that way. Where there is none, the engine goes by its own order. */
function pointOnBoard(way: Way): Input {
  const pointed = document.querySelector(".playable [data-spot].pointed");
  if (!pointed) return { do: "arrow", what: way };
  const [[x, y], [across, down]] = [middle(pointed), STEPS[way]];
  const ahead = Array.from(
    document.querySelectorAll<SVGElement>(".playable [data-spot]:is(.offered, .chosen)"),
    (spot) => {
      const [toX, toY] = middle(spot);
      const [along, aside] = [(toX - x) * across + (toY - y) * down, Math.abs((toX - x) * down + (toY - y) * across)];
      // A letter of a sum stands in several places.
      return { spot, along: spot.matches(".pointed") ? 0 : along, distance: along + 2 * aside };
    },
  ).filter(({ along }) => along > 4);
  const nearest = ahead.sort((one, other) => one.distance - other.distance)[0]?.spot.dataset.spot;
  return nearest === undefined ? { do: "arrow", what: way } : { do: "point", what: nearest };
}

/** The cells of its table, or none. */
function cellsWith(typed: HTMLElement): HTMLInputElement[] {
  return Array.from(typed.closest(".cells")?.querySelectorAll<HTMLInputElement>("input.cell") ?? []);
}

function contents(typed: Field): Input {
  const cells = cellsWith(typed).map((cell) => cell.value.replaceAll("\t", " "));
  return { do: "type", what: cells.length > 0 ? cells.join("\t") : typed.value };
}

function enterInField(typed: Field): Input | undefined {
  const later = cellsWith(typed).filter(
    (cell) => typed.compareDocumentPosition(cell) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const empty = later.find((cell) => cell.value.trim() === "");
  if (empty) {
    empty.focus();
    return undefined;
  }
  return typed instanceof HTMLTextAreaElement ? undefined : { do: "accept" };
}

function arrow(way: Way, target: Element): Pending | undefined {
  const arrows = document.querySelector("main")?.dataset.arrows;
  const isUpright = way === "up" || way === "down";
  if (arrows === "none" || target.closest("dialog, .scrolls:focus-visible")) return undefined;
  if (arrows === "across" && isUpright) return undefined;
  return arrows === "board" ? () => pointOnBoard(way) : { do: "arrow", what: way };
}

function onPage(key: string, target: Element): Input | undefined {
  const jump = JUMPS[key];
  const isControl = target.matches(CONTROLS);
  const arrows = document.querySelector("main")?.dataset.arrows;
  if (jump && arrows === "all") return { do: "jump", what: jump };
  if (key === "Enter") return isControl && !target.matches(".pointed") ? undefined : { do: "accept" };
  if ((key === "Backspace" || key === "Delete") && arrows === "board") return { do: "rub-out" };
  if (key === " " && ((isControl && !target.matches(".choice.pointed")) || arrows === "none" || arrows === "across"))
    return undefined;
  return isCharacter(key) ? { do: "key", what: key } : undefined;
}

function press(key: string, target: Element): Pending | undefined {
  const [typed, way] = [field(), WAYS[key]];
  if (target === typed) return key === "Enter" ? enterInField(typed) : undefined;
  return way ? arrow(way, target) : onPage(key, target);
}

/** The keys whose whole work can be done later. Only the browser can press a button. */
function canWait(key: string, target: Element): boolean {
  if (key === "Enter" || key === " ") return target === field() || !target.matches(CONTROLS);
  return key === "Backspace" || isCharacter(key);
}

/** Does what the key would do if it were pressed now, the browser's part too. */
function pressLate(key: string): Input | undefined {
  const [typed, target] = [field(), document.activeElement ?? document.body];
  if (target !== typed) return onPage(key, target);
  if (key === "Enter" && typed instanceof HTMLInputElement) return enterInField(typed);
  if (typed.readOnly) return undefined;
  const [start, end] = [typed.selectionStart ?? 0, typed.selectionEnd ?? 0];
  const before = start === end ? ([...typed.value.slice(0, start)].at(-1) ?? "") : "";
  if (key === "Backspace") typed.setRangeText("", start - before.length, end, "end");
  else typed.setRangeText(key === "Enter" ? "\n" : key, start, end, "end");
  return contents(typed);
}

/** Page Up and Page Down scroll the words wherever the focus is. */
function scrollWords({ key }: KeyboardEvent): boolean {
  const words = document.querySelector(".scrolls.words, .scrolls.sheet");
  if (!words || (key !== "PageUp" && key !== "PageDown")) return false;
  words.scrollBy({ top: words.clientHeight * (key === "PageUp" ? -0.8 : 0.8) });
  return true;
}

export function listenToKeys(send: Send, isScreenStale: () => boolean): void {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isShortcut = event.metaKey || event.ctrlKey || event.altKey;
    if (event.isComposing || event.keyCode === INPUT_METHOD || !(target instanceof Element)) return;
    if (isShortcut) {
      if (key === "Enter" && !event.altKey)
        send(() => (document.querySelector('[data-what="answer"]') ? SUBMIT : undefined));
      return;
    }
    // A phone's own keyboard is no sign of arrow keys.
    if (target !== field() || document.documentElement.dataset.device !== "touch") noteDevice("keys");
    // An earlier key may yet open or close the field, and so decide whether this one is a letter or a command.
    const mustWait = isScreenStale() && canWait(key, target);
    const input = ALWAYS[key] ?? (mustWait ? () => pressLate(key) : press(key, target));
    if (input) send(input);
    if (input || scrollWords(event)) event.preventDefault();
  });
  addEventListener("input", ({ target }) => {
    const typed = field();
    if (typed && target === typed) send(contents(typed));
  });
}
