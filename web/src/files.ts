// Files and text, out of the page and into it.

/** More than any hand-in may be, so that the engine is the one to refuse it. */
const MOST_BYTES_READ = 17 << 20;
const KEEP_DOWNLOAD_MS = 60_000;

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

/** Calls back with the chosen file's text, which is empty if it can't be read. */
export function makeFilePicker(onFile: (text: string) => void): () => void {
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(picker);
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => onFile(String(reader.result ?? ""));
    reader.readAsText(file.slice(0, MOST_BYTES_READ));
    // So that choosing the same file again is a change.
    picker.value = "";
  });
  return () => picker.click();
}

/** Says whether it worked. The text stays selected either way. */
export async function copy(text: HTMLTextAreaElement): Promise<boolean> {
  text.focus();
  text.select();
  try {
    await navigator.clipboard.writeText(text.value);
    return true;
  } catch {
    // The older way still works in a sandboxed frame, where the clipboard is forbidden.
    return document.execCommand("copy");
  }
}
