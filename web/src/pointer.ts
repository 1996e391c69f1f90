// Taps and clicks.

import { listenToDrags, spotAt } from "./drag.ts";
import type { Send } from "./engines.ts";
import type { Input } from "./protocol.ts";
import { noteDevice } from "./screen.ts";

/** The same as `HASTE` in src/play/haste.rs. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 40;

/** What the shell does itself when an element's `data-do` names it. */
export type Errands = Record<string, () => void>;

interface Tap {
  readonly event: MouseEvent;
  readonly meaning: string;
  /** The screen's, when the tap's turn came. */
  epoch?: string | undefined;
}

function inputOf(target: Element): Input | undefined {
  const spot = spotAt(target)?.dataset.spot;
  const { do: deed, what } = target.closest<HTMLElement>("[data-do]")?.dataset ?? {};
  if (spot !== undefined) return { do: "choose", what: spot };
  if (target instanceof HTMLDialogElement) return { do: "cancel" };
  // The engine wrote these attributes, from its own list of inputs.
  return deed === undefined ? undefined : ((what ? { do: deed, what } : { do: deed }) as Input);
}

function repeats(event: MouseEvent, earlier: MouseEvent): boolean {
  const distance = Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY);
  return event.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

export function listenToPointer(app: HTMLElement, send: Send, errands: Errands): void {
  const hasJustDragged = listenToDrags(send);
  let last: Tap | undefined;

  addEventListener("pointerdown", (event) => noteDevice(event.pointerType === "mouse" ? "mouse" : "touch"));
  addEventListener("keydown", () => {
    last = undefined;
  });
  // A button that kept the focus would take the next Enter, which is the game's.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-do], .playable")) event.preventDefault();
  });
  addEventListener("click", (event) => {
    // A key that presses a button makes a click too, which has no place.
    const isTap = event.detail > 0;
    const input = event.target instanceof Element && !(isTap && hasJustDragged()) ? inputOf(event.target) : undefined;
    if (!input) return;
    const tap: Tap = { event, meaning: input.do === "choose" ? "board" : JSON.stringify(input) };
    const first = isTap && last && repeats(event, last.event) ? last : undefined;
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
