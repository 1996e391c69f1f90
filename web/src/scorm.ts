// The calls of SCORM 1.2. src/faces/page/scorm works out what they say.

import type { Launch, Report } from "./protocol.ts";

/** Every value is a string, "false" too. */
interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** A call stops the page for as long as it takes, so calls wait until the student has paused. */
const PAUSE_MS = { urgent: 0, usual: 1500, onSlowPlatform: 3000 };
/** One that answers within this can't be noticed. */
const QUICK_MS = 50;
/** For a student who never pauses. */
const LONGEST_WAIT_MS = 60_000;

function apiOf(frame: Window): Api | undefined {
  try {
    const { API: api } = frame as Window & { API?: Api };
    return typeof api?.LMSInitialize === "function" ? api : undefined;
  } catch {
    // Another origin's.
    return undefined;
  }
}

function apiAbove(frame: Window | null): Api | undefined {
  if (!frame) return undefined;
  return apiOf(frame) ?? (frame.parent === frame ? undefined : apiAbove(frame.parent));
}

/** A platform's own script may throw, or answer with a Boolean. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/** As `HHHH:MM:SS`. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class Platform {
  readonly launch: Launch;
  readonly #api: Api;
  readonly #onCommit: (isSaved: boolean) => void;
  readonly #sent = new Map<string, string>();
  /** In review and browse mode nothing is recorded. */
  readonly #records: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsent: Report | undefined;
  #waitingSince = 0;
  /** How many interactions the platform has. It takes a new one only after the last. */
  #interactions = 0;
  /** Until a commit has shown otherwise. */
  #isSlow = true;
  #hasChanges = false;
  #isFinished = false;

  static connect(onCommit: (isSaved: boolean) => void): Platform | undefined {
    const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener ?? null);
    if (!api) return undefined;
    // Some platforms refuse a second start, after the frame alone was reloaded, and yet go on working.
    succeeds(() => api.LMSInitialize(""));
    return new Platform(api, onCommit);
  }

  private constructor(api: Api, onCommit: (isSaved: boolean) => void) {
    this.#api = api;
    this.#onCommit = onCommit;
    this.launch = {
      id: this.#get("cmi.core.student_id"),
      name: this.#get("cmi.core.student_name"),
      suspended: this.#get("cmi.suspend_data"),
      score: this.#get("cmi.core.score.raw"),
      mode: this.#get("cmi.core.lesson_mode"),
      entry: this.#get("cmi.core.entry"),
    };
    this.#records = !["review", "browse"].includes(this.launch.mode);
    if (!this.#records) return;
    const status = this.#get("cmi.core.lesson_status");
    this.#sent.set("cmi.core.lesson_status", status).set("cmi.suspend_data", this.launch.suspended);
    if (this.launch.score !== "") this.#sent.set("cmi.core.score.raw", Number(this.launch.score).toFixed(2));
    this.#interactions = Number(this.#get("cmi.interactions._count")) || 0;
    if (status !== "completed" && status !== "passed") this.#set("cmi.core.lesson_status", "incomplete");
    this.#set("cmi.core.exit", "suspend");
  }

  tell(report: Report, isUrgent: boolean): void {
    if (!this.#records || this.#isFinished) return;
    const isFirst = this.#waitingSince === 0;
    if (!this.#unsent) this.#waitingSince = performance.now();
    this.#unsent = report;
    // Nobody is playing yet, or any more.
    const isUnnoticed = isFirst || document.hidden || (report.completed && isUrgent && !this.#isCompleted());
    if (isUnnoticed || (isUrgent && !this.#isSlow)) this.#commitAfter(PAUSE_MS.urgent);
    else this.noteStudentIsBusy();
  }

  noteStudentIsBusy(): void {
    if (!this.#unsent) return;
    const left = this.#waitingSince + LONGEST_WAIT_MS - performance.now();
    this.#commitAfter(Math.min(left, this.#isSlow ? PAUSE_MS.onSlowPlatform : PAUSE_MS.usual));
  }

  commit(): void {
    clearTimeout(this.#timer);
    if (!this.#records || this.#isFinished) return;
    const began = performance.now();
    const isAccepted = this.#unsent ? this.#write(this.#unsent) : true;
    if (isAccepted) this.#unsent = undefined;
    if (!this.#hasChanges && isAccepted) return;
    this.#set("cmi.core.session_time", timespan(performance.now()));
    this.#hasChanges = !succeeds(() => this.#api.LMSCommit(""));
    this.#isSlow = performance.now() - began > QUICK_MS;
    this.#onCommit(isAccepted && !this.#hasChanges);
  }

  #commitAfter(wait: number): void {
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.commit(), wait);
    else this.commit();
  }

  #isCompleted(): boolean {
    return this.#sent.get("cmi.core.lesson_status") === "completed";
  }

  /** Says whether the platform has taken the work itself. */
  #write({ suspended, score, completed, interactions }: Report): boolean {
    const isAccepted = suspended === null || this.#set("cmi.suspend_data", suspended);
    if (score !== null && score !== this.#sent.get("cmi.core.score.raw")) {
      this.#set("cmi.core.score.min", "0");
      this.#set("cmi.core.score.max", "100");
      this.#set("cmi.core.score.raw", score);
    }
    if (completed) this.#set("cmi.core.lesson_status", "completed");
    const needed = interactions.slice(0, interactions.findLastIndex(({ isNews }) => isNews) + 1);
    for (const [index, { id, response, result, isNews }] of needed.entries()) {
      const name = `cmi.interactions.${index}`;
      if (isNews || index >= this.#interactions) this.#set(`${name}.id`, id);
      if (!isNews) continue;
      this.#set(`${name}.type`, "fill-in");
      if (response !== "" || this.#sent.has(`${name}.student_response`))
        this.#set(`${name}.student_response`, response);
      if (result !== null) this.#set(`${name}.result`, result);
    }
    this.#interactions = Math.max(this.#interactions, needed.length);
    return isAccepted;
  }

  finish(): void {
    if (this.#isFinished) return;
    if (this.#records) this.#set("cmi.core.session_time", timespan(performance.now()));
    this.commit();
    this.#isFinished = true;
    succeeds(() => this.#api.LMSFinish(""));
  }

  #get(name: string): string {
    try {
      return String(this.#api.LMSGetValue(name) ?? "");
    } catch {
      return "";
    }
  }

  #set(name: string, value: string): boolean {
    if (this.#sent.get(name) === value) return true;
    const isSet = succeeds(() => this.#api.LMSSetValue(name, value));
    if (isSet) this.#sent.set(name, value);
    this.#hasChanges ||= isSet;
    return isSet;
  }
}
