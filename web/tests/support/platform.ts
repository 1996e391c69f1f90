// A learning platform: scorm-again, held to the standard's 4,096 characters, and behaving as Moodle does. It shows the
// student the score after each commit, reopens a completed attempt in review mode, and can take any score for the end.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "playwright-core";
import { serve } from "./browser.ts";
import { ROOT } from "./fewest.ts";
import { Student } from "./student.ts";

const HOST = readFileSync(join(ROOT, "web/node_modules/scorm-again/dist/scorm12.min.js"), "utf8");

export interface Cmi {
  readonly suspend_data: string;
  readonly core: { lesson_status: string; exit: string; score: { raw: string } };
  readonly interactions: Record<string, { id: string; student_response: string; result: string }>;
}

export interface Ledger {
  /** As of the last commit. */
  readonly saved: Cmi;
  readonly refused: string[];
  /** The names that were set, in order. */
  readonly sets: string[];
  /** What the side panel showed after each commit. */
  readonly scores: string[];
  readonly finishes: number;
}

export interface Enrolment {
  readonly name: string;
  readonly id?: string;
  /** None for a new attempt. */
  readonly saved?: Cmi;
  readonly mode?: string;
  readonly forcesCompleted?: boolean;
  /** How long a commit holds the page up. */
  readonly commitMs?: number;
}

/** The course is two frames down, so that it has to look for the API. */
function hostPage({
  name,
  id = "7",
  saved,
  mode = "normal",
  forcesCompleted = false,
  commitMs = 0,
}: Enrolment): string {
  const isOver = saved?.core.lesson_status === "completed";
  const entry = saved ? "resume" : "ab-initio";
  const core = { student_name: name, student_id: id, lesson_mode: isOver ? "review" : mode, entry };
  const earlier = saved && { lesson_status: saved.core.lesson_status, score: { raw: saved.core.score.raw } };
  const cmi = {
    core: { ...core, ...earlier },
    suspend_data: saved?.suspend_data ?? "",
    interactions: saved?.interactions,
  };
  return `<script>${HOST}</script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi })});
    window.ledger = { refused: [], sets: [], scores: [], finishes: 0, saved: ${JSON.stringify(saved)} };
    const [set, commit, finish] = [API.LMSSetValue, API.LMSCommit, API.LMSFinish].map((call) => call.bind(API));
    API.LMSSetValue = (name, value) => {
      const longest = name === "cmi.suspend_data" ? 4096 : 255;
      const result = typeof value === "string" && value.length <= longest ? set(name, value) : "false";
      ledger.sets.push(name);
      if (result !== "true") ledger.refused.push(name + " = " + value);
      return result;
    };
    API.LMSCommit = (empty) => {
      for (const until = performance.now() + ${commitMs}; performance.now() < until; );
      if (window.isDown) return "false";
      ledger.saved = API.renderCMIToJSONObject().cmi;
      const { core } = ledger.saved;
      if (${forcesCompleted} && core.score.raw !== "") core.lesson_status = "completed";
      ledger.scores.push(core.score.raw);
      return commit(empty);
    };
    API.LMSFinish = (empty) => (ledger.finishes++, finish(empty));
  </script>${framing("/middle")}`;
}

function framing(path: string): string {
  return `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <iframe src="${path}" style="position:fixed; inset:0; width:100%; height:100%; border:0"></iframe>`;
}

export class Platform {
  readonly #pages: Record<string, string>;
  readonly #origin: string;

  private constructor(pages: Record<string, string>, origin: string) {
    this.#pages = pages;
    this.#origin = origin;
  }

  static async with(page: string): Promise<Platform> {
    const pages = { "/middle": framing("/index.html"), "/index.html": page };
    return new Platform(pages, (await serve(pages)).origin);
  }

  async launch(device: BrowserContext, enrolment: Enrolment): Promise<Student> {
    this.#pages["/"] = `<!doctype html><meta charset="utf-8">${hostPage(enrolment)}`;
    const tab = await device.newPage();
    await tab.goto(this.#origin);
    const student = new Student(tab, tab.frames()[2]);
    await student.settle();
    if ((await student.find("#field:focus").count()) === 0) await student.frame.locator("main").focus();
    return student;
  }
}

export function ledger(student: Student): Promise<Ledger> {
  return student.page.evaluate("ledger");
}

/** Takes the course's frame away, as a platform does. */
export async function leave(student: Student): Promise<Ledger> {
  await student.frame.goto("about:blank");
  return ledger(student);
}
