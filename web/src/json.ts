/** Half an emoji, as a field's length limit can leave, is a string here but not in Rust. */
export function asJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/\p{Cs}/gu, "\ufffd") : part));
}
