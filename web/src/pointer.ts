// Taps, clicks and drags.

import type { Send } from "./engines.ts";
import type { Input } from "./protocol.ts";
import { noteDevice } from "./screen.ts";

/** A finger that moves less than this is tapping. */
const DRAG_PIXELS = 12;

/** What the shell does itself when an element's `data-do` names it. */
export type Errands = Record<string, () => void>;

interface Drag {
  readonly pointer: number;
  readonly spot: SVGGraphicsElement;
  readonly from: string;
  readonly start: DOMPoint;
  ghost?: SVGGElement;
}

function spotAt(target: EventTarget | null): SVGGraphicsElement | null {
  return target instanceof Element ? target.closest(".playable [data-spot]") : null;
}

/** What a hand would lift: the topmost piece standing on the spot, or else the spot itself. */
function lifted(spot: SVGGraphicsElement): Element {
  if (spot.matches("[data-piece]")) return spot;
  const area = spot.getBoundingClientRect();
  const standing = Array.from(spot.ownerSVGElement?.querySelectorAll("[data-piece]:not([data-level])") ?? [])
    .map((piece) => ({ piece, box: piece.getBoundingClientRect() }))
    .filter(({ piece }) => (piece.closest("[data-spot]") ?? spot) === spot)
    .filter(({ box }) => contains(area, box.x + box.width / 2, box.y + box.height / 2));
  return standing.sort((one, other) => one.box.top - other.box.top)[0]?.piece ?? spot;
}

function contains(box: DOMRect, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function makeGhost(spot: SVGGraphicsElement): SVGGElement {
  const ghost = document.createElementNS("http://www.w3.org/2000/svg", "g");
  ghost.setAttribute("class", "ghost");
  ghost.setAttribute("aria-hidden", "true");
  ghost.append(lifted(spot).cloneNode(true));
  for (const part of ghost.querySelectorAll("*")) {
    for (const name of ["data-spot", "data-piece", "tabindex"]) part.removeAttribute(name);
  }
  spot.ownerSVGElement?.append(ghost);
  return ghost;
}

function follow(drag: Drag, event: PointerEvent): void {
  const [x, y] = [event.clientX - drag.start.x, event.clientY - drag.start.y];
  if (!drag.ghost && Math.hypot(x, y) < DRAG_PIXELS) return;
  // A redraw in mid-drag takes the ghost away.
  if (!drag.ghost?.isConnected) drag.ghost = makeGhost(drag.spot);
  const scale = drag.spot.ownerSVGElement?.getScreenCTM()?.a ?? 1;
  drag.ghost.setAttribute("transform", `translate(${x / scale} ${y / scale})`);
}

export function listenToPointer(send: Send, errands: Errands): void {
  let drag: Drag | undefined;
  /** The click that follows a drag is part of it. */
  let hasDragged = false;

  addEventListener("pointerdown", (event) => {
    noteDevice(event.pointerType === "mouse" ? "mouse" : "touch");
    const spot = spotAt(event.target);
    hasDragged = false;
    if (!spot || drag?.ghost || event.button !== 0) return;
    const start = new DOMPoint(event.clientX, event.clientY);
    drag = { pointer: event.pointerId, spot, from: spot.dataset.spot ?? "", start };
  });
  addEventListener("pointermove", (event) => {
    if (drag?.pointer === event.pointerId) follow(drag, event);
  });
  const drop = (event: PointerEvent): void => {
    if (drag?.pointer !== event.pointerId) return;
    const { from, ghost } = drag;
    drag = undefined;
    ghost?.remove();
    if (!ghost || event.type === "pointercancel") return;
    hasDragged = true;
    const to = spotAt(document.elementFromPoint(event.clientX, event.clientY))?.dataset.spot;
    if (to === from) send({ do: "choose", what: from });
    else if (to !== undefined) send({ do: "drag", what: [from, to] });
  };
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);

  // A button that kept the focus would take the next Enter, which is the game's.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-do], .playable")) event.preventDefault();
  });
  addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element) || (hasDragged && detail > 0)) return;
    const spot = spotAt(target)?.dataset.spot;
    const { do: deed, what } = target.closest<HTMLElement>("[data-do]")?.dataset ?? {};
    if (spot !== undefined) send({ do: "choose", what: spot });
    else if (target instanceof HTMLDialogElement) send({ do: "cancel" });
    else if (deed === undefined) return;
    else if (deed in errands) errands[deed]?.();
    // The engine wrote these attributes, from its own list of inputs.
    else send((what ? { do: deed, what } : { do: deed }) as Input);
  });
}
