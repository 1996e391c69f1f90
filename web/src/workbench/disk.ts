// Files from the teacher's disk, and a folder to write into.

import { Refusal } from "./asking.ts";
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
  interface DataTransferItem {
    /** The same. */
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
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

/** A dropped file or folder, in either of the browsers' two forms. */
interface Item {
  readonly name: string;
  read(): Promise<File | Item[]>;
}

function ofHandle(handle: FileSystemHandle): Item {
  const read = async (): Promise<File | Item[]> => {
    if (handle instanceof FileSystemFileHandle) return handle.getFile();
    const items: Item[] = [];
    for await (const inner of (handle as FileSystemDirectoryHandle).values()) items.push(ofHandle(inner));
    return items;
  };
  return { name: handle.name, read };
}

function ofEntry(entry: FileSystemEntry): Item {
  const read = async (): Promise<File | Item[]> => {
    if (entry.isFile)
      return new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    const [reader, items] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Item[]];
    const more = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await more(); batch.length > 0; batch = await more()) items.push(...batch.map(ofEntry));
    return items;
  };
  return { name: entry.name, read };
}

async function walk(item: Item, folder: string, found: [string, File][]): Promise<void> {
  if (item.name.startsWith(".")) return;
  if (found.length > MOST_FILES_LISTED) throw new Refusal(say("tooMany", { files: MOST_FILES_LISTED }));
  const [path, contents] = [folder + item.name, await item.read()];
  if (!Array.isArray(contents)) found.push([path, contents]);
  else for (const inner of contents) await walk(inner, `${path}/`, found);
}

/** Must be called while the drop's event is being handled. */
export async function dropped({ items }: DataTransfer): Promise<Picked> {
  const offered = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    // In a page that is opened from a file, Chromium can read a folder only through its handle.
    return { entry, file: item.getAsFile(), handle: entry?.isDirectory ? item.getAsFileSystemHandle?.() : undefined };
  });
  const found: [string, File][] = [];
  for (const { entry, file, handle } of offered) {
    const folder = await handle;
    if (entry?.isDirectory) await walk(folder ? ofHandle(folder) : ofEntry(entry), "", found);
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
