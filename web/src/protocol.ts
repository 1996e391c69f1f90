// What the shell says to its workers. src/faces/page/protocol.rs explains what they pass on to the engine.

import type { Reply, Request, Start } from "./protocol.generated.ts";

export type * from "./protocol.generated.ts";

export type Entries = Reply["store"];

export interface EngineCode {
  /** In xz, in Base64; or compiled already. */
  readonly module: string | WebAssembly.Module;
  /** Deflated, in Base64. */
  readonly words: string;
}

export type ToWorker =
  /** It may come again, to begin anew. */
  | { readonly kind: "start"; readonly engine: EngineCode; readonly start: Start }
  /** Without a request, it asks for the screen as it stands. */
  | { readonly kind: "ask"; readonly request: Request | null }
  /** Requests that another engine has answered. */
  | { readonly kind: "mirror"; readonly requests: readonly Request[] }
  | { readonly kind: "search"; readonly name: string };

export type FromWorker =
  | { readonly kind: "reply"; readonly reply: Reply }
  | { readonly kind: "progress"; readonly positions: number }
  /** The time is for the benchmark. */
  | { readonly kind: "found"; readonly milliseconds: number }
  | { readonly kind: "failed"; readonly reason: string };
