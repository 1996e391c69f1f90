// What this window shows, kept up to date. The HTML is in src/faces/live/view.
import morphdom from "morphdom";
import { element } from "../splash.ts";
import { Abandoned } from "../workbench/asking.ts";
import type { Look, Seen, Shown } from "./protocol.generated.ts";
import { ask, pause } from "./server.ts";

/** Changes that come closer together than this are drawn together. */
const BETWEEN_DRAWINGS_MS = 40;
const FIRST: Look = {
  view: "class",
  lesson: "",
  step: "",
  dialog: null,
  slide: "code",
  first: null,
  second: null,
  moves: 0,
  hasNames: false,
};

/** A window keeps its look in its address, so that a reload or a new window opens the same. */
export function addressOf(look: Look): string {
  const changed = Object.entries(look).filter(
    ([part, value]) => FIRST[part as keyof Look] !== value && part !== "dialog",
  );
  return `${location.pathname}#${changed.map(([part, value]) => `${part}=${encodeURIComponent(String(value))}`).join("&")}`;
}

function lookOfAddress(): Look {
  const given = new URLSearchParams(location.hash.slice(1));
  const view = (["step", "projector", "marks"] as const).find((view) => view === given.get("view")) ?? FIRST.view;
  const slide = (["play", "compare"] as const).find((slide) => slide === given.get("slide")) ?? FIRST.slide;
  return { ...FIRST, view, slide, lesson: given.get("lesson") ?? "", step: given.get("step") ?? "" };
}

function put(html: string, isNewLook: boolean): void {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = template.content.firstElementChild;
  const shown = fresh && document.getElementById(fresh.id);
  if (!shown) return;
  morphdom(shown, fresh, {
    onBeforeElUpdated(shown, fresh) {
      if (shown instanceof HTMLDialogElement) fresh.toggleAttribute("open", shown.open);
      // A list that is open would close.
      const isInUse = !isNewLook && shown instanceof HTMLSelectElement && shown === document.activeElement;
      return !isInUse && !fresh.hasAttribute("data-own") && !shown.isEqualNode(fresh);
    },
  });
}

export class LiveWindow {
  #look = lookOfAddress();
  #looking = new AbortController();
  #seen: Seen | null = null;

  get look(): Look {
    return this.#look;
  }

  change(parts: Partial<Look>): void {
    this.#look = { ...this.#look, ...parts };
    this.#seen = null;
    element("app").toggleAttribute("data-looking", true);
    this.#looking.abort();
  }

  /** For as long as the page is open. */
  async follow(onShown: (shown: Shown) => void): Promise<void> {
    for (;;) {
      this.#looking = new AbortController();
      const [look, { signal }] = [this.#look, this.#looking];
      try {
        const shown = await ask("look", { look, seen: this.#seen }, signal);
        if (signal.aborted) continue;
        this.#show(shown);
        onShown(shown);
        await pause(BETWEEN_DRAWINGS_MS);
      } catch (error) {
        if (!(error instanceof Abandoned)) throw error;
      }
    }
  }

  #show({ seen, parts, title }: Shown): void {
    const isNewLook = this.#seen === null;
    for (const part of parts) put(part, isNewLook);
    [this.#seen, document.title] = [seen, title];
    const dialog = document.querySelector<HTMLDialogElement>("#dialog");
    if (dialog && !dialog.open) dialog.showModal();
    if (isNewLook) history.replaceState(null, "", addressOf(this.#look));
    element("app").removeAttribute("data-looking");
  }
}
