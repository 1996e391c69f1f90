// Keys. The engine says what each means; only Tab, scrolling and the field are the browser's.

import type { Pending, Send } from "./engines.ts";
import type { Input, Way } from "./protocol.ts";
import { field, noteDevice } from "./screen.ts";

const WAYS: Record<string, Way> = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const STEPS: Record<Way, readonly [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const JUMPS: Record<string, number> = { Home: -1e6, End: 1e6 };
/** The keys that work even while an answer is being typed. */
const ALWAYS: Record<string, Input> = {
  Escape: { do: "cancel" },
  F1: { do: "command", what: "keys" },
  F2: { do: "command", what: "hint" },
};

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
      return { spot, along, distance: along + 2 * aside };
    },
  ).filter(({ along }) => along > 4);
  const nearest = ahead.sort((one, other) => one.distance - other.distance)[0]?.spot.dataset.spot;
  return nearest === undefined ? { do: "arrow", what: way } : { do: "point", what: nearest };
}

/** The cells of its table, or none. */
function cellsWith(typed: HTMLElement): HTMLInputElement[] {
  return Array.from(typed.closest(".cells")?.querySelectorAll<HTMLInputElement>("input.cell") ?? []);
}

function inField(event: KeyboardEvent, typed: HTMLElement): Input | undefined {
  if (event.key !== "Enter") return undefined;
  const later = cellsWith(typed).filter(
    (cell) => typed.compareDocumentPosition(cell) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const empty = later.find((cell) => cell.value.trim() === "");
  if (empty) {
    event.preventDefault();
    empty.focus();
    return undefined;
  }
  return typed.dataset.enter ? { do: "command", what: typed.dataset.enter } : { do: "accept" };
}

function arrow(way: Way, target: Element): Pending | undefined {
  const arrows = document.querySelector("main")?.dataset.arrows;
  const isUpright = way === "up" || way === "down";
  if (arrows === "none" || target.closest("dialog, .scrolls:focus-visible")) return undefined;
  if (arrows === "across" && isUpright) return undefined;
  return arrows === "board" ? () => pointOnBoard(way) : { do: "arrow", what: way };
}

function onPage({ key }: KeyboardEvent, target: Element): Pending | undefined {
  const [way, jump] = [WAYS[key], JUMPS[key]];
  const isControl = target.matches("button, a, textarea");
  const arrows = document.querySelector("main")?.dataset.arrows;
  if (way) return arrow(way, target);
  if (jump && arrows === "all") return { do: "jump", what: jump };
  if (key === "Enter") return isControl && !target.matches(".pointed") ? undefined : { do: "accept" };
  if (key === "Backspace" && arrows === "board") return { do: "cancel" };
  if (key === " " && (isControl || arrows === "none" || arrows === "across")) return undefined;
  return [...key].length === 1 ? { do: "key", what: key } : undefined;
}

/** Page Up and Page Down scroll the words wherever the focus is. */
function scrollWords({ key }: KeyboardEvent): boolean {
  const words = document.querySelector(".scrolls.words, .scrolls.sheet");
  if (!words || (key !== "PageUp" && key !== "PageDown")) return false;
  words.scrollBy({ top: words.clientHeight * (key === "PageUp" ? -0.8 : 0.8) });
  return true;
}

export function listenToKeys(send: Send): void {
  addEventListener("keydown", (event) => {
    const isShortcut = event.metaKey || event.ctrlKey || event.altKey;
    if (isShortcut || event.isComposing || !(event.target instanceof Element)) return;
    const typed = field();
    // A phone's own keyboard is no sign of arrow keys.
    if (event.target !== typed || document.documentElement.dataset.device !== "touch") noteDevice("keys");
    const input = ALWAYS[event.key] ?? (event.target === typed ? inField(event, typed) : onPage(event, event.target));
    if (input) send(input);
    if (input || scrollWords(event)) event.preventDefault();
  });
  addEventListener("input", ({ target }) => {
    const typed = field();
    if (!typed || target !== typed) return;
    const cells = cellsWith(typed).map((cell) => cell.value.replaceAll("\t", " "));
    send({ do: "type", what: cells.length > 0 ? cells.join("\t") : typed.value });
  });
}
