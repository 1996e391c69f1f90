// Starts a page, or says why it can't. The notices are in its HTML; see src/faces/export/mod.rs.

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Kind;
}

type Notice = "loading" | "no-wasm" | "old-browser" | "failed" | "blocked-script" | "blocked-worker" | "blocked-wasm";

/** The shortest module that there is. */
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

function mayCompile(): boolean {
  try {
    return new WebAssembly.Module(EMPTY_MODULE) instanceof WebAssembly.Module;
  } catch {
    return false;
  }
}

function mayStyle(): boolean {
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = "#app{}";
  const isAllowed = style.sheet !== null;
  style.remove();
  return isAllowed;
}

function obstacle(): Notice | undefined {
  if (typeof WebAssembly === "undefined") return "no-wasm";
  if (!CSS.supports("color: color-mix(in srgb, red, red)")) return "old-browser";
  if (!mayStyle()) return "blocked-script";
  return mayCompile() ? undefined : "blocked-wasm";
}

export class Splash {
  #isWorkerBlocked = false;
  readonly #app = element("app");
  /** Kept, for the engine's screens take its place. */
  readonly #html = this.#app.innerHTML;

  startWith(start: () => unknown): void {
    const inTheWay = obstacle();
    this.#show(inTheWay ?? "loading");
    if (inTheWay) return;
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, disposition }) => {
      if (disposition !== "enforce" || !(effectiveDirective === "worker-src" || blockedURI.startsWith("blob"))) return;
      this.#isWorkerBlocked = true;
      this.#show("blocked-worker");
    });
    // The engine and the course come after this script.
    document.addEventListener("DOMContentLoaded", async () => {
      try {
        await start();
      } catch (error) {
        this.fail(String(error));
      }
    });
  }

  fail(reason: string): void {
    console.error(reason);
    this.#show(this.#isWorkerBlocked ? "blocked-worker" : "failed");
  }

  #show(name: Notice): void {
    this.#app.innerHTML = this.#html;
    for (const notice of this.#app.querySelectorAll<HTMLElement>("[data-notice]")) {
      if (notice.dataset.notice === name) notice.hidden = false;
      else notice.remove();
    }
  }
}
