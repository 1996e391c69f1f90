// Puts the engine's HTML on show, and keeps focus, scrolling and what is being typed.

import morphdom from "morphdom";
import { animatePieces, notePieces } from "./motion.ts";
import type { Input, Reply } from "./protocol.ts";

const FIELDS = "#field, input.cell";
const SPOKEN_KEPT = 8;
/** In pixels. */
const FINGER = 46;
const LEAST_BOARD = 230;

export type Field = HTMLInputElement | HTMLTextAreaElement;

/** Of a table's cells, it is the one in use, or else the first. */
export function field(): Field | null {
  const active = document.activeElement;
  return active instanceof HTMLInputElement && active.matches(".cell") ? active : document.querySelector("#field");
}

/** The style shows the keyboard's pointer only to those who use one. */
export function noteDevice(device: "keys" | "mouse" | "touch"): void {
  document.documentElement.dataset.device = device;
}

function focus(element: HTMLElement | SVGElement | null): void {
  element?.focus({ preventScroll: true });
}

export class Screen {
  readonly #app: HTMLElement;
  readonly #live: HTMLElement;
  readonly #isAside: () => boolean;
  #html = "";

  constructor(app: HTMLElement, live: HTMLElement, isAside: () => boolean) {
    this.#isAside = isAside;
    this.#app = app;
    this.#live = live;
  }

  /** With `hasUnheardText` the field holds more than the engine knows, and is left alone. */
  show(reply: Reply, input: Input | undefined, hasUnheardText: boolean): void {
    document.title = reply.title;
    document.documentElement.lang = reply.lang;
    this.#app.dataset.epoch = reply.epoch;
    if (reply.html !== this.#html || reply.arrived || reply.ignored) {
      const [before, pointed] = [reply.moved || reply.arrived ? notePieces(this.#app) : undefined, this.#pointed()];
      const [screen, wasTyping] = [this.#main(), field()?.hasAttribute("data-typing") ?? false];
      this.#patch(reply.html, !reply.arrived && (hasUnheardText || (input?.do === "type" && !reply.ignored)));
      if (reply.arrived) this.#app.removeAttribute("data-zoomed");
      if (reply.arrived || input?.do === "narrow") this.#measureBoard();
      if (before && screen === this.#main()) animatePieces(this.#app, before);
      if (!this.#isAside()) this.#moveFocus(reply, input, wasTyping);
      if (reply.arrived || pointed !== this.#pointed()) this.#reveal(reply.arrived);
      // The reply to an answer may have pushed it out of sight.
      if (!reply.arrived && (input?.do === "item" || input?.do === "accept")) {
        this.#app.querySelector(".is-right")?.scrollIntoView({ block: "nearest" });
      }
    }
    if (!this.#isAside()) this.#speak(reply.speech);
  }

  /** A map opens whole. Zoomed, it is as large as a finger needs, and scrolls. */
  zoomMap(): void {
    this.#app.toggleAttribute("data-zoomed");
    this.#pointed()?.scrollIntoView({ block: "center", inline: "center" });
  }

  #main(): HTMLElement | null {
    return this.#app.querySelector("main");
  }

  #pointed(): HTMLElement | SVGElement | null {
    return this.#app.querySelector(".pointed:not([inert] *)");
  }

  #patch(html: string, keepsTyping: boolean): void {
    this.#html = html;
    morphdom(this.#app, `<div>${html}</div>`, {
      childrenOnly: true,
      onBeforeElUpdated(shown, fresh) {
        if (shown instanceof HTMLDialogElement) fresh.toggleAttribute("open", shown.open);
        const isField = shown.matches(FIELDS);
        if (isField && keepsTyping) {
          shown.toggleAttribute("data-typing", fresh.hasAttribute("data-typing"));
          return false;
        }
        // What is typed is not in the markup, so equal markup may still hide a field that differs.
        return isField || !shown.isEqualNode(fresh) || shown.querySelector(FIELDS) !== null;
      },
    });
  }

  #moveFocus(reply: Reply, input: Input | undefined, wasTyping: boolean): void {
    const dialog = this.#app.querySelector("dialog");
    if (dialog) {
      if (!dialog.open) dialog.showModal();
      return;
    }
    const [typed, active] = [field(), document.activeElement];
    const isTyping = typed?.hasAttribute("data-typing") ?? false;
    // A phone's keyboard would cover the question before it was read.
    const waitsForTap = document.documentElement.dataset.device === "touch" && !typed?.hasAttribute("data-first");
    const isPointing = input?.do === "arrow" || input?.do === "point" || input?.do === "jump";
    if (typed && isTyping && (reply.arrived ? !waitsForTap : !wasTyping || input?.do === "key")) {
      typed.focus();
      typed.setSelectionRange(typed.value.length, typed.value.length);
    } else if (reply.arrived) {
      focus(this.#app.querySelector("#title"));
    } else if (isPointing || active?.matches("[data-spot], .node")) {
      focus(this.#pointed() ?? this.#app.querySelector("#table"));
    } else if (active === document.body || (active === typed && wasTyping && !isTyping)) {
      focus(this.#main());
    }
  }

  /** Where the words and the board share the height, the board takes what a finger needs, and the words the rest. */
  #measureBoard(): void {
    const board = this.#app.querySelector<SVGSVGElement>("#table > svg");
    if (!board) return;
    const boxes = Array.from(board.querySelectorAll<SVGGraphicsElement>("[data-spot]"), (spot) => spot.getBBox());
    const smallest = Math.min(...boxes.flatMap(({ width, height }) => [width, height]));
    const { width, height } = board.viewBox.baseVal;
    const widest = (height * board.clientWidth) / width;
    const wanted = Math.min(Math.max(LEAST_BOARD, (height * FINGER) / smallest), widest);
    this.#app.style.setProperty("--board-height", `${wanted}px`);
    this.#app.removeAttribute("data-tight");
    if (board.clientHeight < wanted - 2) this.#app.dataset.tight = "";
    if (board.clientHeight < wanted * 0.9) this.#app.dataset.tight = "very";
  }

  #reveal(hasArrived: boolean): void {
    if (hasArrived) this.#app.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest" });
    const pointed = this.#pointed();
    // A question is read from its top, and not from its first choice.
    const isSteering = !hasArrived && document.documentElement.dataset.device === "keys";
    const isWanted = isSteering || pointed?.matches(".ply, .node, .entry");
    if (isWanted) pointed?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** Each utterance is a new element, so that the same words twice are said twice. */
  #speak(html: string): void {
    if (html === "") return;
    const said = document.createElement("div");
    said.textContent = plainText(html);
    this.#live.append(said);
    while (this.#live.childElementCount > SPOKEN_KEPT) this.#live.firstElementChild?.remove();
  }
}

function plainText(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  return Array.from(template.content.children, (note) => note.textContent).join(" ");
}
