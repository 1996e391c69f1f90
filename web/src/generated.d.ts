// What the build supplies. Declaring it here lets the type checker run before any build.

/** worker.ts, bundled. */
declare const WORKER_SOURCE: string;

/** The bindings of src/web/bindings.rs. */
declare module "#engine" {
  export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

  export class Engine {
    constructor(start: string);
    handle(request: string): void;
    reply(): string;
    skip(): void;
    search(name: string): void;
  }
}
