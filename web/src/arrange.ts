// Dragging a row of an answer that is put in order. The engine says what the drop does.

import { DRAG_PIXELS } from "./drag.ts";
import type { Send } from "./engines.ts";

interface Drag {
  readonly pointer: number;
  readonly row: HTMLElement;
  readonly startY: number;
  isUnderWay: boolean;
}

function rows(): HTMLElement[] {
  return Array.from(document.querySelectorAll<HTMLElement>("[data-movable]"));
}

/** The row whose place is level with the finger. Above or below the list there is none. */
function rowAt({ clientY }: PointerEvent): HTMLElement | undefined {
  const reach = 8;
  return rows().find((row) => {
    const place = row.parentElement?.getBoundingClientRect();
    return place !== undefined && clientY >= place.top - reach && clientY <= place.bottom + reach;
  });
}

function light(target: HTMLElement | undefined): void {
  for (const row of rows()) row.parentElement?.classList.toggle("landing", row === target);
}

/** Gives a way to ask whether the last press was a drag, since the click that follows one is part of it. */
export function listenToRowDrags(send: Send): () => boolean {
  let drag: Drag | undefined;
  let hasDragged = false;

  addEventListener("pointerdown", (event) => {
    if (drag?.isUnderWay) return;
    const row = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-movable]") : null;
    hasDragged = false;
    drag =
      row && event.button === 0
        ? { pointer: event.pointerId, row, startY: event.clientY, isUnderWay: false }
        : undefined;
  });
  addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    drag.isUnderWay ||= Math.abs(event.clientY - drag.startY) >= DRAG_PIXELS;
    if (!drag.isUnderWay) return;
    drag.row.classList.add("dragged");
    drag.row.style.translate = `0 ${event.clientY - drag.startY}px`;
    light(rowAt(event));
  });
  const drop = (event: PointerEvent): void => {
    if (drag?.pointer !== event.pointerId) return;
    const { row, isUnderWay } = drag;
    drag = undefined;
    if (!isUnderWay) return;
    hasDragged = true;
    row.classList.remove("dragged");
    row.removeAttribute("style");
    light(undefined);
    const target = event.type === "pointerup" ? rowAt(event) : undefined;
    if (target && target !== row) send({ do: "shift", what: [Number(row.dataset.what), Number(target.dataset.what)] });
  };
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
  return () => hasDragged;
}
