// What the shell and the engine say to each other. src/faces/page/protocol.rs is the other half, and explains each part.

export type Entries = Record<string, string>;

export interface Launch {
  readonly id: string;
  readonly name: string;
  readonly suspended: string;
  readonly score: string;
  readonly mode: string;
  readonly entry: string;
}

export interface Start {
  readonly course: string;
  readonly sitting: string;
  readonly now: number;
  readonly languages: readonly string[];
  readonly address: string;
  readonly isNarrow: boolean;
  readonly isSandboxed: boolean;
  readonly stored: Entries | null;
  readonly platform: Launch | null;
}

export type Way = "left" | "right" | "up" | "down";

export type Input =
  | { readonly do: "accept" | "confirm" | "cancel" | "pause" | "wake" | "report" }
  | { readonly do: "command" | "key" | "point" | "choose" | "lift" | "item" | "type" | "open"; readonly what: string }
  | { readonly do: "forget" | "attempt"; readonly what: string }
  | { readonly do: "name" | "language" | "panel" | "import" | "solved" | "unsolved"; readonly what: string }
  | { readonly do: "arrow"; readonly what: Way }
  | { readonly do: "jump" | "progress"; readonly what: number }
  | { readonly do: "drag"; readonly what: readonly [string, string] }
  | { readonly do: "copied" | "narrow" | "saves" | "commits"; readonly what: boolean }
  | { readonly do: "stored"; readonly what: Entries };

export interface Request {
  readonly now: number;
  readonly input: Input;
}

export interface Interaction {
  readonly id: string;
  readonly response: string;
  readonly result: string | null;
  readonly isNews: boolean;
}

export interface Report {
  readonly suspended: string | null;
  readonly score: string | null;
  readonly completed: boolean;
  readonly interactions: readonly Interaction[];
}

export interface Download {
  readonly name: string;
  readonly text: string;
}

export interface Reply {
  readonly html: string;
  readonly speech: string;
  readonly title: string;
  readonly lang: string;
  readonly address: string;
  readonly epoch: string;
  readonly store: Entries;
  readonly ignored: boolean;
  readonly arrived: boolean;
  readonly moved: boolean;
  readonly beep: boolean;
  readonly wakeIn: number | null;
  readonly download: Download | null;
  readonly search: string | null;
  readonly reportDue: "soon" | "now" | null;
  readonly report: Report | null;
}

/** The module in xz, in Base64; or compiled already. */
export type EngineCode = string | WebAssembly.Module;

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
