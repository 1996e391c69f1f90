// Files from the teacher's disk, and a folder to write into.

import { Refusal } from "./engine.ts";
import { make, say } from "./page.ts";
import type { Bytes } from "./protocol.ts";

export interface Picked {
  /** The name of the folder, if they are all of one. */
  readonly folder: string | null;
  /** By path inside it. */
  readonly files: ReadonlyMap<string, File>;
}

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Bytes;
}

export interface Limit {
  readonly files: number;
  readonly mebibytes: number;
}

const MOST_FILES_LISTED = 20_000;

declare global {
  interface Window {
    /** Only Chrome and Edge have it. */
    showDirectoryPicker?(options: { mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;
  }
}

function gather(found: readonly (readonly [string, File])[]): Picked {
  const [first = "", inside] = found[0]?.[0].split("/") ?? [];
  const isOneFolder = inside !== undefined && found.every(([path]) => path.startsWith(`${first}/`));
  const cut = isOneFolder ? first.length + 1 : 0;
  return { folder: isOneFolder ? first : null, files: new Map(found.map(([path, file]) => [path.slice(cut), file])) };
}

/** No files, if the teacher thinks better of it. */
export function pick(what: "file" | "files" | "folder"): Promise<Picked> {
  const input = make("input", { type: "file", multiple: what === "files", webkitdirectory: what === "folder" });
  return new Promise((resolve) => {
    const finish = (): void => {
      resolve(gather(Array.from(input.files ?? [], (file) => [file.webkitRelativePath || file.name, file])));
    };
    input.addEventListener("change", finish);
    input.addEventListener("cancel", finish);
    input.click();
  });
}

async function walk(entry: FileSystemEntry, found: [string, File][]): Promise<void> {
  if (entry.name.startsWith(".")) return;
  if (found.length > MOST_FILES_LISTED) throw new Refusal(say("tooMany", { files: MOST_FILES_LISTED }));
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await more(); batch.length > 0; batch = await more()) {
    for (const inner of batch) await walk(inner, found);
  }
}

/** Must be called while the drop's event is being handled. */
export async function dropped({ items }: DataTransfer): Promise<Picked> {
  const offered = Array.from(items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: [string, File][] = [];
  for (const { entry, file } of offered) {
    if (entry?.isDirectory) await walk(entry, found);
    else if (file) found.push([file.name, file]);
  }
  return gather(found);
}

export async function readAll(files: Iterable<readonly [string, File]>, limit: Limit): Promise<Map<string, Bytes>> {
  const [all, read] = [[...files], new Map<string, Bytes>()];
  if (all.length > limit.files || all.reduce((sum, [, { size }]) => sum + size, 0) > limit.mebibytes * 2 ** 20) {
    throw new Refusal(say("tooMuch", { files: limit.files, size: limit.mebibytes }));
  }
  for (const [path, file] of all) read.set(path, new Uint8Array(await file.arrayBuffer()));
  return read;
}

/** Undefined if the teacher thinks better of it. */
export async function pickFolderToWrite(): Promise<FileSystemDirectoryHandle | undefined> {
  try {
    return await window.showDirectoryPicker?.({ mode: "readwrite" });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
    throw error;
  }
}

async function fileIn(folder: FileSystemDirectoryHandle, path: string, create: boolean): Promise<FileSystemFileHandle> {
  const parts = path.split("/");
  for (const part of parts.slice(0, -1)) folder = await folder.getDirectoryHandle(part, { create });
  return folder.getFileHandle(parts.at(-1) ?? "", { create });
}

export async function holdsOther(folder: FileSystemDirectoryHandle, path: string, bytes: Bytes): Promise<boolean> {
  try {
    const file = await (await fileIn(folder, path, false)).getFile();
    return (
      file.size !== bytes.length || new Uint8Array(await file.arrayBuffer()).some((byte, at) => byte !== bytes[at])
    );
  } catch (error) {
    if (error instanceof DOMException && error.name === "NotFoundError") return false;
    throw error;
  }
}

export async function writeInto(folder: FileSystemDirectoryHandle, path: string, bytes: Bytes): Promise<void> {
  const stream = await (await fileIn(folder, path, true)).createWritable();
  await stream.write(bytes);
  await stream.close();
}
