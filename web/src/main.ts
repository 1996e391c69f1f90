// Starts the page, or says why it can't. The notices are in src/export/mod.rs.

import { Shell } from "./shell.ts";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

const app = element("app");
/** Kept, for the engine's screens take its place. */
const splash = app.innerHTML;

function showNotice(name: "loading" | "no-wasm" | "old-browser" | "failed"): void {
  app.innerHTML = splash;
  for (const notice of app.querySelectorAll<HTMLElement>("[data-notice]")) {
    if (notice.dataset.notice === name) notice.hidden = false;
    else notice.remove();
  }
}

function fail(reason: string): void {
  console.error(reason);
  showNotice("failed");
}

function start(): void {
  try {
    const [engine, course] = [element("engine").textContent, element("course").textContent];
    new Shell({ app, live: element("live"), engine, course, onFailure: fail });
  } catch (error) {
    fail(String(error));
  }
}

if (typeof WebAssembly === "undefined") {
  showNotice("no-wasm");
} else if (!CSS.supports("color: color-mix(in srgb, red, red)")) {
  showNotice("old-browser");
} else {
  showNotice("loading");
  // The engine and the course come after this script.
  document.addEventListener("DOMContentLoaded", start);
}
