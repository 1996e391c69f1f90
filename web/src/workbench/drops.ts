// Files that are dropped anywhere on the page, its frames included.

import { dropped, type Picked } from "./disk.ts";

/** A drag that goes on says so more often than this. */
const DRAG_MS = 700;

export function onDrop(take: (picked: Promise<Picked>) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const finish = (): void => document.body.classList.remove("dragged-over");
  const listener = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    clearTimeout(timer);
    if (event.type === "drop") {
      finish();
      take(dropped(event.dataTransfer));
    } else {
      document.body.classList.add("dragged-over");
      timer = setTimeout(finish, DRAG_MS);
    }
  };
  const listenIn = (page: Document | null): void => {
    for (const type of ["dragenter", "dragover", "drop"] as const) page?.addEventListener(type, listener);
  };
  listenIn(document);
  for (const frame of document.querySelectorAll("iframe")) {
    listenIn(frame.contentDocument);
    frame.addEventListener("load", () => listenIn(frame.contentDocument));
  }
}
