// Starts a page, or says why it can't. The notices are in its HTML; see src/export/mod.rs.

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Kind;
}

export class Splash {
  readonly #app = element("app");
  /** Kept, for the engine's screens take its place. */
  readonly #html = this.#app.innerHTML;

  startWith(start: () => unknown): void {
    if (typeof WebAssembly === "undefined") {
      this.#show("no-wasm");
    } else if (!CSS.supports("color: color-mix(in srgb, red, red)")) {
      this.#show("old-browser");
    } else {
      this.#show("loading");
      // The engine and the course come after this script.
      document.addEventListener("DOMContentLoaded", async () => {
        try {
          await start();
        } catch (error) {
          this.fail(String(error));
        }
      });
    }
  }

  fail(reason: string): void {
    console.error(reason);
    this.#show("failed");
  }

  #show(name: "loading" | "no-wasm" | "old-browser" | "failed"): void {
    this.#app.innerHTML = this.#html;
    for (const notice of this.#app.querySelectorAll<HTMLElement>("[data-notice]")) {
      if (notice.dataset.notice === name) notice.hidden = false;
      else notice.remove();
    }
  }
}
