// The calls of SCORM 1.2. src/web/scorm works out what they say.

import type { Launch, Report } from "./protocol.ts";

/** Every value is a string, "false" too. */
interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

const COMMIT_AFTER_MS = 3000;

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
  #isAccepted = true;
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
    };
    this.#records = !["review", "browse"].includes(this.#get("cmi.core.lesson_mode"));
    if (!this.#records) return;
    const status = this.#get("cmi.core.lesson_status");
    if (status !== "completed" && status !== "passed") this.#set("cmi.core.lesson_status", "incomplete");
    this.#set("cmi.core.exit", "suspend");
  }

  tell(report: Report, isUrgent: boolean): void {
    if (!this.#records || this.#isFinished) return;
    this.#isAccepted = this.#set("cmi.suspend_data", report.suspended);
    if (report.score !== null) {
      this.#set("cmi.core.score.min", "0");
      this.#set("cmi.core.score.max", "100");
      this.#set("cmi.core.score.raw", report.score);
    }
    if (report.completed) this.#set("cmi.core.lesson_status", "completed");
    for (const [index, { id, response, result }] of report.interactions.entries()) {
      this.#set(`cmi.interactions.${index}.id`, id);
      this.#set(`cmi.interactions.${index}.type`, "fill-in");
      if (response !== "") this.#set(`cmi.interactions.${index}.student_response`, response);
      this.#set(`cmi.interactions.${index}.result`, result);
    }
    if (isUrgent) this.commit();
    else this.#timer ??= setTimeout(() => this.commit(), COMMIT_AFTER_MS);
  }

  commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#records || this.#isFinished) return;
    this.#set("cmi.core.session_time", timespan(performance.now()));
    this.#onCommit(succeeds(() => this.#api.LMSCommit("")) && this.#isAccepted);
  }

  finish(): void {
    if (this.#isFinished) return;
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
    return isSet;
  }
}
