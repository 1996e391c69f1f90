// Generated from src/faces/workbench/protocol.rs by `INSTA_UPDATE=always cargo test`.

export type Answer = { "frame": Frame } | { "gallery": string } | { "steps": NewSteps } | { "put": null } | { "take": string | null } | { "begin": Listing } | { "sort": Verdict } | { "wanted": ReadonlyArray<boolean> } | { "open": Listing } | { "arrange": null } | { "keepTo": null } | { "outline": Outline } | { "save": Made } | { "read": Reading } | { "check": Checked } | { "export": Made } | { "worksheet": Made } | { "columns": Columns } | { "classList": ReadonlyArray<string> } | { "marked": null } | { "round": FoundRound } | { "given": ReadonlyArray<string> } | { "claim": ReadonlyArray<string> } | { "grade": Claimed } | { "recall": ReadonlyArray<Fact> } | { "type": ReadonlyArray<Fact> } | { "settle": ReadonlyArray<Fact> } | { "results": Results } | { "download": Made };

export type Ask = "frame" | "gallery" | "steps" | { "put": string } | { "take": { path: string, asText: boolean, } } | { "begin": { choice: Choice, 
/**
 * For a starter's fresh id.
 */
chance: number, 
/**
 * That of a built-in lesson, if it isn't the teacher's.
 */
lang?: string, } } | { "sort": { path: string, expected: Purpose | null, } } | { "wanted": ReadonlyArray<string> } | { "open": { folder: string | null, } } | { "arrange": Listing } | { "keepTo": ReadonlyArray<string> } | "outline" | "save" | "read" | "check" | { "export": ExportOrder } | { "worksheet": SheetOrder } | "columns" | { "classList": ListOrder | null } | { "marked": string } | { "round": ReadonlyArray<Fact> } | "given" | "claim" | { "grade": GradeOrder } | { "recall": ReadonlyArray<Fact> } | { "type": { field: Field, key: string, text: string, } } | { "settle": { takesWorkbook: boolean, only: [Field, string] | null, } } | { "results": ResultsOrder } | { "download": { what: MarkFile, column: string, } };

export type Checked = { findings: Findings, notes: ReadonlyArray<PuzzleNote>, };

export type Choice = { "starter": { kind?: string, extension: string, stem?: string, } } | { "lesson": string } | "course";

export type Claimed = { claimed: ReadonlyArray<string>, isWorkbookClaimed: boolean, };

export type Column = { name: string, sample: string, };

export type Columns = { 
/**
 * The same for every list with these columns.
 */
layout: string, columns: ReadonlyArray<Column>, };

export type ExportOrder = { isPackage: boolean, 
/**
 * As `--lang`, or empty.
 */
lang: string, script: string, style: string, words: string, };

export type Fact = [string, string, string];

export type Field = "points" | "comment";

export type Findings = { problems: ReadonlyArray<Problem>, 
/**
 * As the last line of `check`.
 */
total: string, };

export type FoundRound = { id: string, identity: string, };

export type Frame = { lang: string, html: string, words: { [key in string]: string }, schema: unknown, };

export type GradeOrder = { due: string, 
/**
 * In milliseconds since 1970.
 */
now: number, 
/**
 * All the facts of the round.
 */
decisions: ReadonlyArray<Fact>, 
/**
 * Its file's name.
 */
workbook: string | null, 
/**
 * It was chosen while another lesson was open, so it is used only if it is about these answers.
 */
isWorkbookSpare: boolean, };

export type LessonEntry = { id: string, title: string, file: string, worth: Worth, };

export type ListOrder = { file: string, 
/**
 * As `--names`.
 */
names: ReadonlyArray<string>, };

export type Listing = { name: string, lesson: string | null, paths: ReadonlyArray<string>, };

export type Made = { name: string, notices: ReadonlyArray<string>, };

export type MarkFile = "workbook" | "gradebook" | "returns" | "html" | "csv" | "json";

export type NewSteps = { 
/**
 * Its cards, each of which has the index of its text.
 */
html: string, 
/**
 * Each is a lesson that has just those steps, in YAML and then in Markdown.
 */
texts: ReadonlyArray<[string, string]>, };

export type Outline = { title: string, worth: Worth, lessons: ReadonlyArray<LessonEntry>, };

export type Part = "report" | "answers" | "doubts";

export type Problem = { file: string, from: [number, number], to: [number, number], isError: boolean, message: string, remedy: string | null, };

export type Purpose = "lesson" | "handIn" | "classList" | "marked";

export type PuzzleNote = { file: string, line: number, address: string, figures: string, moves: string, };

export type Reading = { findings: Findings, 
/**
 * The page's data for the preview, in Base64, unless the course can't be played.
 */
pageData: string | null, outline: Outline, steps: ReadonlyArray<StepEntry>, };

export type Results = { summary: string, body: string, };

export type ResultsOrder = { part: Part, 
/**
 * Among those that have open answers.
 */
question: number, 
/**
 * As it has been typed.
 */
column: string, };

export type SheetOrder = { lang: string, student: string, answers: boolean, };

export type StepEntry = { address: string, file: string, };

export type Verdict = { purpose: Purpose | null, 
/**
 * Why it has none.
 */
refusal: string, };

export type Worth = { hasTest: boolean, 
/**
 * Whether it is a test, in words.
 */
sort: string, total: string, };
