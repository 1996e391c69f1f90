// A picture of a board, as rows of signs and as a lesson writes it.
import { isEntries, isList, itemsOf, textOf, type Value } from "./value.ts";

export type Rows = string[][];

/** Each row's text, whether they stand in a list, on lines, or with `/` between them. */
export function linesOf(picture: Value | undefined): string[] {
  const ofItem = (item: Value): string[] => {
    if (isList(item)) return [`${itemsOf(item).map(textOf).join(" ")} `];
    return textOf(item).split(textOf(item).includes("\n") ? "\n" : "/");
  };
  return itemsOf(picture)
    .flatMap(ofItem)
    .filter((line) => line.trim() !== "");
}

/** `start: shuffled` is a word, and no picture. */
export function isShuffled(picture: Value | undefined): boolean {
  return typeof picture === "string" && picture.trim().toLowerCase() === "shuffled";
}

/** Where no row has a space or a comma in it, each character is a cell. */
export function cellsOf(picture: Value | undefined): Rows {
  const lines = isEntries(picture) || isShuffled(picture) ? [] : linesOf(picture).map((line) => line.trim());
  const areSpaced = lines.some((line) => /[\s,]/.test(line));
  return lines.map((line) => (areSpaced ? line.split(/[\s,]+/).filter(Boolean) : [...line]));
}

/** In columns that line up. */
export function pictureOf(rows: Rows): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((sign, column) => sign.padEnd(width(column))).join(" "));
  return lines.map((line) => line.trimEnd()).join("\n");
}
