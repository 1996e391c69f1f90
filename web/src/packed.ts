// Reads what a page carries as text.

export type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(packed: string): Bytes {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const BASE91 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!#$%&()*+,./:;-=\\?@[]^_`{|}~'";

/** Undoes `engine_text` in src/faces/export. Each two characters hold 13 bits, or 14 where there is room. */
export function fromBase91(packed: string): Bytes {
  const digits = Uint8Array.from({ length: 128 }, (_, code) => BASE91.indexOf(String.fromCharCode(code)));
  const digit = (index: number): number => digits[packed.charCodeAt(index)] ?? 0;
  const bytes = new Uint8Array(packed.length);
  let [length, bits, held] = [0, 0, 0];
  for (let index = 0; index < packed.length; index += 2) {
    const value = digit(index) + 91 * digit(index + 1);
    bits |= value << held;
    // A lone character at the end completes one byte.
    held = index + 1 === packed.length ? 8 : held + ((value & 8191) > 88 ? 13 : 14);
    for (; held >= 8; held -= 8, bits >>= 8) bytes[length++] = bits;
  }
  return bytes.slice(0, length);
}

export function inflate(packed: string): Promise<string> {
  return new Response(new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("deflate"))).text();
}
