// Generated from src/faces/page/protocol.rs by `INSTA_UPDATE=always cargo test`.

export type Admission = { code: string, token: string, };

export type Download = { name: string, text: string, };

export type Input = { "do": "command", "what": string } | { "do": "key", "what": string } | { "do": "accept" } | { "do": "confirm" } | { "do": "cancel" } | { "do": "rub-out" } | { "do": "arrow", "what": string } | { "do": "jump", "what": number } | { "do": "point", "what": string } | { "do": "choose", "what": string } | { "do": "lift", "what": string } | { "do": "drag", "what": [string, string] } | { "do": "item", "what": string } | { "do": "shift", "what": [number, number] } | { "do": "type", "what": string } | { "do": "open", "what": string } | { "do": "name", "what": string } | { "do": "sign-in", "what": string } | { "do": "forget", "what": string } | { "do": "attempt", "what": string } | { "do": "language", "what": string } | { "do": "panel", "what": string } | { "do": "import", "what": string } | { "do": "copied", "what": boolean } | { "do": "pause" } | { "do": "wake" } | { "do": "narrow", "what": boolean } | { "do": "stored", "what": { [key in string]: string } } | { "do": "saves", "what": boolean } | { "do": "commits", "what": boolean } | { "do": "heard", "what": string } | { "do": "solved", "what": string } | { "do": "unsolved", "what": string } | { "do": "progress", "what": number } | { "do": "report" };

export type Interaction = { id: string, response: string, 
/**
 * None in a test that isn't finished.
 */
result: string | null, 
/**
 * The platform may have another response or result. Of the rest it needs only the ids, to fill the places before.
 */
isNews: boolean, };

export type Launch = { id: string, name: string, suspended: string, score: string, mode: string, entry: string, };

export type Reply = { html: string, 
/**
 * HTML for the live region.
 */
speech: string, title: string, lang: string, address: string, 
/**
 * It changes whenever a tap's place may have come to mean something else.
 */
epoch: string, 
/**
 * An empty value removes its entry.
 */
store: { [key in string]: string }, 
/**
 * The input came too soon to count, so the screen is put back as it was.
 */
ignored: boolean, 
/**
 * Another screen is on show.
 */
arrived: boolean, 
/**
 * The pieces should be seen to move.
 */
moved: boolean, beep: boolean, wakeIn: number | null, download: Download | null, 
/**
 * A long search, for a second engine to run.
 */
search: string | null, 
/**
 * The platform has something to be told, sooner or later.
 */
reportDue: Urgency | null, report: Report | null, 
/**
 * What to post to a live class, now and again and again, in place of the last such calls.
 */
calls: ReadonlyArray<string> | null, };

export type Report = { suspended: string | null, score: string | null, completed: boolean, interactions: ReadonlyArray<Interaction>, };

export type Request = { now: number, input: Input, };

export type Start = { 
/**
 * The page's data, in Base64.
 */
course: string, 
/**
 * Random, in hexadecimal. Each student who sits down takes the next number for their sitting.
 */
sitting: string, now: number, 
/**
 * The browser's, the most wanted first.
 */
languages: ReadonlyArray<string>, 
/**
 * What follows `#`.
 */
address: string, isNarrow: boolean, 
/**
 * The page is in a frame that may swallow a download.
 */
isSandboxed: boolean, 
/**
 * All that the page has stored in this browser, or nothing if it can't store.
 */
stored: { [key in string]: string } | null, platform: Launch | null, class: Admission | null, };

export type Urgency = "soon" | "now";
