// What the teacher's page says to its workers. src/faces/workbench/protocol.rs explains what they pass on to the engine.

import type { Bytes } from "../packed.ts";
import type { EngineCode } from "../protocol.ts";
import type { Answer, Ask } from "./protocol.generated.ts";

export type * from "./protocol.generated.ts";
export type { Bytes };

type NamesIn<Union> = Union extends unknown ? keyof Union : never;
export type AskName = NamesIn<Answer>;
export type Takes<Name extends AskName> = Name extends Ask ? null : Extract<Ask, Record<Name, unknown>>[Name];
export type Gives<Name extends AskName> = Extract<Answer, Record<Name, unknown>>[Name];

/** All that the page carries. */
export interface Kit {
  readonly program: string;
  readonly style: string;
  readonly boardStyle: string;
  readonly studentScript: string;
  readonly studentStyle: string;
  readonly words: string;
  readonly studentWords: string;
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
  readonly engine: EngineCode;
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

/** What a schema's `x-form` says to the forms. */
export interface FormHints {
  readonly order?: readonly string[];
  readonly main?: readonly string[];
  readonly widget?: string;
  readonly task?: string;
  readonly on?: readonly string[];
  readonly with?: string;
  readonly splits?: boolean;
  readonly unit?: string;
  readonly names?: readonly string[];
  readonly keyTitle?: string;
  readonly valueTitle?: string;
  readonly keyTitles?: readonly (readonly [key: string, title: string])[];
  readonly valueTitles?: readonly (readonly [value: string, title: string])[];
}

export interface Schema {
  readonly $ref?: string;
  readonly title?: string;
  readonly type?: string | string[];
  readonly pattern?: string;
  readonly default?: string | number;
  readonly examples?: unknown[];
  readonly required?: string[];
  readonly not?: Schema;
  readonly dependencies?: Record<string, Schema>;
  readonly "x-form"?: FormHints;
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

export interface Modules {
  readonly student: WebAssembly.Module;
  readonly teacher: WebAssembly.Module;
}

export type ToWorker =
  | { readonly kind: "compile"; readonly packed: Bytes }
  | { readonly kind: "start"; readonly engine: WebAssembly.Module; readonly lessons: Bytes; readonly words: string }
  | { readonly kind: "ask"; readonly request: unknown; readonly bytes: Bytes };

export type FromWorker =
  { readonly answer: unknown; readonly bytes: Bytes } | { readonly refusal: string } | { readonly failure: string };
