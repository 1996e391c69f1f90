import { XzReadableStream } from "xz-decompress";

export function unxz(packed: Blob): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(new Response(packed).body ?? new ReadableStream())).arrayBuffer();
}
