// Taps and clicks.

import { listenToRowDrags } from "./arrange.ts";
import { listenToDrags, spotAt } from "./drag.ts";
import type { Send } from "./engines.ts";
import type { Input } from "./protocol.ts";
import { noteDevice } from "./screen.ts";

/** The same as `HASTE` in src/student/play/haste.rs. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 40;

/** What the shell does itself when an element's `data-do` names it. */
export type Errands = Record<string, () => void>;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly meaning: string;
  /** The screen's, when the tap's turn came. */
  epoch?: string | undefined;
}

function inputOf(target: Element): Input | undefined {
  const spot = spotAt(target)?.dataset.spot;
  const { do: action, what } = target.closest<HTMLElement>("[data-do]")?.dataset ?? {};
  if (spot !== undefined) return { do: "choose", what: spot };
  if (target instanceof HTMLDialogElement) return { do: "cancel" };
  // The engine wrote these attributes, from its own list of inputs.
  return action === undefined ? undefined : ((what ? { do: action, what } : { do: action }) as Input);
}

function repeats(tap: Tap, earlier: Tap): boolean {
  const distance = Math.hypot(tap.x - earlier.x, tap.y - earlier.y);
  return tap.time - earlier.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

export function listenToPointer(app: HTMLElement, send: Send, errands: Errands): void {
  const drags = [listenToDrags(send), listenToRowDrags(send)];
  const hasJustDragged = (): boolean => drags.some((hasDragged) => hasDragged());
  let last: Tap | undefined;

  addEventListener("pointerdown", (event) => noteDevice(event.pointerType === "mouse" ? "mouse" : "touch"));
  addEventListener("keydown", () => {
    last = undefined;
  });
  // A button that kept the focus would take the next Enter, which is the game's.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-do], .playable, #confirm"))
      event.preventDefault();
  });
  addEventListener("click", (event) => {
    // A key that presses a button makes a click too, which has no place.
    const isTap = event.detail > 0;
    const input = event.target instanceof Element && !(isTap && hasJustDragged()) ? inputOf(event.target) : undefined;
    if (!input) return;
    const meaning = input.do === "choose" ? "board" : JSON.stringify(input);
    const tap: Tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, meaning };
    const first = isTap && last && repeats(tap, last) ? last : undefined;
    // Something else has come under the finger.
    if (first && first.meaning !== tap.meaning) return;
    if (isTap && !first) last = tap;
    if (input.do in errands) return errands[input.do]?.();
    send(() => {
      tap.epoch = app.dataset.epoch;
      if (first && first.epoch !== tap.epoch) return undefined;
      if (!app.querySelector("#confirm")) document.documentElement.dataset.tapped = half(event, isTap);
      return input;
    });
  });
}

/** The style puts a question that costs something in the other half. */
function half({ clientY }: MouseEvent, isTap: boolean): string {
  if (!isTap) return "";
  return clientY > innerHeight / 2 ? "low" : "high";
}
