// Reads what a page carries as text.

export type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(packed: string): Bytes {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function inflate(packed: string): Promise<string> {
  return new Response(new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("deflate"))).text();
}
