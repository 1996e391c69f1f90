import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const WEB = join(ROOT, "web");
export const ASSETS = join(ROOT, "assets/page");
/** The engines' bindings, and the modules before they are packed. */
export const GENERATED = join(WEB, "generated");

/** Built files by their names in `ASSETS`. */
export type Built = Map<string, Uint8Array>;
