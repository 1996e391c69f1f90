// What the teacher's page and its engine say to each other. src/faces/workbench/protocol.rs is the other half.

export type Bytes = Uint8Array<ArrayBuffer>;

/** All that the page carries. */
export interface Kit {
  readonly program: string;
  readonly style: string;
  readonly boardStyle: string;
  readonly studentScript: string;
  readonly studentStyle: string;
  readonly lang: string | null;
  readonly lessons: Bytes;
  /** The student's engine in xz, as `export` writes it. */
  readonly student: Bytes;
  readonly teacher: Bytes;
}

export interface Showing {
  /** The page's data, in Base64. */
  readonly course: string;
  readonly address: string;
  readonly name: string;
  readonly lang: string;
  readonly isAfresh: boolean;
}

export interface FrameHost {
  readonly engine: WebAssembly.Module;
  onAddress(address: string): void;
  onFailure(): void;
}

declare global {
  interface Window {
    startWorkbench(kit: Kit): Promise<void>;
    /** In the preview's frame. */
    showCourse(showing: Showing, host: FrameHost): void;
  }
}

export interface Listing {
  readonly name: string;
  readonly lesson: string | null;
  readonly paths: readonly string[];
}

export type Choice =
  | { readonly starter: { readonly kind?: string; readonly extension: string; readonly stem?: string } }
  | { readonly lesson: string }
  | "course";

export type Place = readonly [line: number, column: number];

export interface Problem {
  readonly file: string;
  readonly from: Place;
  readonly to: Place;
  readonly isError: boolean;
  readonly message: string;
  readonly remedy: string | null;
}

export interface Findings {
  readonly problems: readonly Problem[];
  readonly total: string;
}

export interface StepEntry {
  readonly address: string;
  readonly file: string;
}

export interface Reading {
  readonly findings: Findings;
  readonly pageData: string | null;
  readonly title: string;
  readonly lessons: readonly (readonly [id: string, title: string])[];
  readonly steps: readonly StepEntry[];
}

export interface PuzzleNote {
  readonly file: string;
  readonly line: number;
  readonly address: string;
  readonly figures: string;
  readonly moves: string;
}

export interface Made {
  readonly name: string;
  readonly notices: readonly string[];
}

export interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly definitions?: Record<string, Schema>;
  readonly properties?: Record<string, Schema>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema | Schema[];
  readonly allOf?: Schema[];
  readonly anyOf?: Schema[];
  readonly oneOf?: Schema[];
  readonly enum?: unknown[];
}

export interface Frame {
  readonly lang: string;
  readonly html: string;
  readonly words: Readonly<Record<string, string>>;
  readonly schema: Schema;
}

export type Fact = readonly [kind: string, subject: string, value: string];
export type Field = "points" | "comment";
export type Part = "report" | "answers" | "doubts";
export type MarkFile = "workbook" | "gradebook" | "returns" | "html" | "csv" | "json";
export type Purpose = "lesson" | "handIn" | "classList" | "marked";

export interface Verdict {
  readonly purpose: Purpose | null;
  /** Why it has none. */
  readonly refusal: string;
}

export interface Column {
  /** As `--names` takes it. */
  readonly name: string;
  readonly sample: string;
}

export interface GradeOrder {
  readonly due: string;
  readonly now: number;
  readonly decisions: readonly Fact[];
  readonly workbook: string | null;
  readonly isWorkbookSpare: boolean;
}

/** For each thing that can be asked, what it takes and what it answers. */
export interface Asks {
  frame: [null, Frame];
  gallery: [null, string];
  put: [string, unknown];
  take: [{ path: string; asText: boolean }, string | null];
  begin: [{ choice: Choice; chance: number }, Listing];
  wanted: [readonly string[], boolean[]];
  open: [{ folder: string | null }, Listing];
  arrange: [Listing, null];
  save: [null, Made];
  read: [null, Reading];
  check: [null, { findings: Findings; notes: readonly PuzzleNote[] }];
  export: [{ isPackage: boolean; lang: string; script: string; style: string }, Made];
  worksheet: [{ lang: string; lesson: string; student: string; answers: boolean }, Made];
  sort: [{ path: string; expected: Purpose | null }, Verdict];
  columns: [null, { layout: string; columns: readonly Column[] }];
  classList: [{ file: string; names: readonly string[] } | null, readonly string[]];
  marked: [string, null];
  round: [readonly Fact[], { id: string; identity: string }];
  claim: [null, readonly string[]];
  grade: [GradeOrder, { claimed: readonly string[]; isWorkbookClaimed: boolean }];
  recall: [readonly Fact[], readonly Fact[]];
  type: [{ field: Field; key: string; text: string }, readonly Fact[]];
  settle: [{ takesWorkbook: boolean; only: readonly [Field, string] | null }, readonly Fact[]];
  results: [{ part: Part; question: number; column: string }, { summary: string; body: string }];
  download: [{ what: MarkFile; column: string }, Made];
}

export interface Modules {
  readonly student: WebAssembly.Module;
  readonly teacher: WebAssembly.Module;
}

export type ToWorker =
  | { readonly kind: "unpack"; readonly student: Bytes; readonly teacher: Bytes }
  | { readonly kind: "start"; readonly engine: WebAssembly.Module; readonly lessons: Bytes }
  | { readonly kind: "ask"; readonly request: unknown; readonly bytes: Bytes };

export type FromWorker =
  { readonly answer: unknown; readonly bytes: Bytes } | { readonly refusal: string } | { readonly failure: string };
