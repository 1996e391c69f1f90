import { XzReadableStream } from "xz-decompress";
import type { Bytes } from "./packed.ts";

export async function compileXz(packed: Bytes): Promise<WebAssembly.Module> {
  const unpacked = new XzReadableStream(new Response(packed).body ?? new ReadableStream());
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
