// Drags. The engine says whether a spot can be lifted, which places can take it, and what a drop does.

import type { Send } from "./engines.ts";

/** A finger that moves less than this is tapping. */
export const DRAG_PIXELS = 12;

interface Drag {
  readonly pointer: number;
  readonly from: string;
  readonly start: DOMPoint;
  /** A copy of the piece, outside what the engine draws, so that a redraw leaves it be. */
  ghost?: SVGSVGElement;
}

export function spotAt(target: EventTarget | null): SVGGraphicsElement | null {
  return target instanceof Element ? target.closest(".playable [data-spot]") : null;
}

function contains(box: DOMRect, { x, y }: { x: number; y: number }): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function middle(element: Element): DOMPoint {
  const box = element.getBoundingClientRect();
  return new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
}

function onBoard(selector: string): SVGGraphicsElement[] {
  return Array.from(document.querySelectorAll<SVGGraphicsElement>(`.playable ${selector}`));
}

/** What a hand would lift: the topmost piece standing on the spot, or else the spot itself. */
function lifted(from: string): SVGGraphicsElement | undefined {
  const [spot] = onBoard(`[data-spot="${from}"]`);
  if (!spot || spot.matches("[data-piece]")) return spot;
  const [pin] = onBoard(`[data-grip="${from}"]`);
  const standing = onBoard("[data-piece]:not([data-level], [data-spot])")
    .filter((piece) => contains(spot.getBoundingClientRect(), middle(piece)))
    .sort((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top);
  return pin?.closest<SVGGraphicsElement>("[data-piece]") ?? standing[0] ?? spot;
}

function makeGhost(from: string): SVGSVGElement {
  const piece = lifted(from);
  const board = piece?.ownerSVGElement;
  const ghost = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  ghost.setAttribute("class", "board ghost");
  ghost.setAttribute("aria-hidden", "true");
  if (piece && board) {
    const { left, top, width, height } = board.getBoundingClientRect();
    Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    ghost.setAttribute("viewBox", board.getAttribute("viewBox") ?? "");
    ghost.append(piece.cloneNode(true));
    for (const part of ghost.querySelectorAll("*")) {
      for (const name of ["data-spot", "data-piece", "tabindex"]) part.removeAttribute(name);
    }
  }
  return ghost;
}

function follow(drag: Drag, ghost: SVGSVGElement, event: PointerEvent): void {
  ghost.style.transform = `translate(${event.clientX - drag.start.x}px, ${event.clientY - drag.start.y}px)`;
}

/** A long piece that is dragged by its tail has the finger still over its own place, so then its head decides. */
function landing({ from }: Drag, ghost: SVGSVGElement, event: PointerEvent): string {
  const under = spotAt(document.elementFromPoint(event.clientX, event.clientY))?.dataset.spot ?? "";
  const box = ghost.firstElementChild?.getBoundingClientRect();
  if (under !== from || !box || !document.querySelector("[data-lifted]")) return under;
  const [own] = onBoard(`[data-spot="${from}"]`);
  const isNewlyCovered = (spot: Element): boolean =>
    contains(box, middle(spot)) && !(own && contains(own.getBoundingClientRect(), middle(spot)));
  return onBoard(".offered").find(isNewlyCovered)?.dataset.spot ?? under;
}

/** Gives a way to ask whether the last press was a drag, since the click that follows one is part of it. */
export function listenToDrags(send: Send): () => boolean {
  let drag: Drag | undefined;
  let hasDragged = false;

  // The piece leaves its place once the engine has lifted it, and again after each redraw.
  const carry = (): void => {
    if (!drag?.ghost) return;
    const isLifted = document.querySelector("[data-lifted]") !== null;
    if (isLifted && !drag.ghost.isConnected) document.body.append(drag.ghost);
    if (isLifted) lifted(drag.from)?.classList.add("carried");
    requestAnimationFrame(carry);
  };
  addEventListener("pointerdown", (event) => {
    if (drag?.ghost) return;
    const start = new DOMPoint(event.clientX, event.clientY);
    const grip = onBoard("[data-grip]").find((part) => contains(part.getBoundingClientRect(), start));
    const from = grip?.dataset.grip ?? spotAt(event.target)?.dataset.spot;
    hasDragged = false;
    const isOnBoard = event.target instanceof Element && event.target.closest(".playable") !== null;
    drag =
      isOnBoard && from !== undefined && event.button === 0 ? { pointer: event.pointerId, from, start } : undefined;
  });
  addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    if (!drag.ghost && Math.hypot(event.clientX - drag.start.x, event.clientY - drag.start.y) >= DRAG_PIXELS) {
      drag.ghost = makeGhost(drag.from);
      send({ do: "lift", what: drag.from });
      carry();
    }
    if (drag.ghost) follow(drag, drag.ghost, event);
  });
  const drop = (event: PointerEvent): void => {
    if (drag?.pointer !== event.pointerId) return;
    const ended = drag;
    drag = undefined;
    if (!ended.ghost) return;
    hasDragged = true;
    send({ do: "drag", what: [ended.from, event.type === "pointerup" ? landing(ended, ended.ghost, event) : ""] });
    ended.ghost.remove();
    for (const piece of onBoard(".carried")) piece.classList.remove("carried");
  };
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
  return () => hasDragged;
}
