// Generated from src/faces/live/protocol.rs by `INSTA_UPDATE=always cargo test`.

export type Base64 = string;

export type Dialog = "hold" | { "finish": string } | { "seat": number };

export type Fact = [string, string, string];

export type Frame = { lang: string, html: string, words: { [key in string]: string }, schema: unknown, };

export type Graded = { 
/**
 * Why there are no results.
 */
withheld: string | null, column: string, worked: number, };

export type LessonChoice = "same" | { "builtIn": string | null } | { "files": ReadonlyArray<Upload> };

export type ListFile = { name: string, bytes: Base64, 
/**
 * As `--names`.
 */
columns: ReadonlyArray<string>, };

export type LiveAnswer = { "frame": Frame } | { "look": Shown } | { "order": null } | { "take": ReadonlyArray<string> } | { "open": null } | { "reopen": null } | { "grade": Graded } | { "keep": null } | { "mark": { answer: unknown, bytes: Base64, } };

export type LiveAsk = { "frame": null } | { "look": { look: Look, seen: Seen | null, } } | { "order": Order } | { "take": ReadonlyArray<Upload> } | { "open": Opening } | { "reopen": string } | { "grade": null } | { "keep": ReadonlyArray<Fact> } | { "mark": unknown };

export type Look = { view: View, 
/**
 * The class view's, by its id. Without one it is where most students are, and so is the step.
 */
lesson: string, step: string, dialog: Dialog | null, slide: Slide, 
/**
 * The seats whose lines are replayed. With no second, it is a best line.
 */
first: number | null, second: number | null, moves: number, hasNames: boolean, };

export type Opening = { lesson: LessonChoice, list: ListFile | null, 
/**
 * With no new list, the open one stays.
 */
keepsList: boolean, 
/**
 * The students keep their seats, their work and the code.
 */
isSameClass: boolean, };

export type Order = { "pause": boolean } | { "hold": ReadonlyArray<string> } | { "bring": string } | { "finishTest": { lesson: string, isFinished: boolean, } } | { "lock": boolean } | { "rename": { seat: number, name: string, } } | { "remove": { seat: number, isRemoved: boolean, } } | { "admit": { seat: number, device: number, isAdmitted: boolean, } } | { "free": { seat: number, device: number, } } | { "setAside": { seat: number, device: number, isSetAside: boolean, } } | { "countLate": { seat: number, isCounted: boolean, } };

export type Seen = { version: number, 
/**
 * While it stays the same, only the parts that have changed are sent.
 */
layout: string, };

export type Shown = { seen: Seen, 
/**
 * Each is an element that takes the place of the one with its id.
 */
parts: ReadonlyArray<string>, title: string, 
/**
 * It changes when the marks may have.
 */
worked: number, };

export type Slide = "code" | "play" | "compare";

export type Upload = { name: string, bytes: Base64, };

export type View = "class" | "step" | "projector" | "marks" | "setup";
