// What the build supplies. Declaring it here lets the type checker run before any build.

/** The worker.ts beside the script's main.ts, bundled. */
declare const WORKER_SOURCE: string;
/** workbench/frame.ts, bundled. */
declare const FRAME_SOURCE: string;

/** The bindings of src/faces/page/bindings.rs. */
declare module "#engine" {
  export default function init(options: {
    module_or_path: WebAssembly.Module | Promise<WebAssembly.Module>;
  }): Promise<unknown>;

  export class Engine {
    constructor(start: string, words: string);
    handle(request: string): void;
    reply(): string;
    prepare(): void;
    skip(): void;
    free(): void;
    search(name: string): void;
  }
}

/** The bindings of src/faces/workbench/bindings.rs. */
declare module "#teacher" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class Workbench {
    constructor(lessons: Uint8Array, words: string);
    handle(request: string, bytes: Uint8Array): string;
    output(): Uint8Array<ArrayBuffer>;
  }
}
