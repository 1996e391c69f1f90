// A live class on loopback: each student moves once a second, and Chromium shows the teacher's page.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { LAPTOP, launch } from "../tests/support/browser.ts";
import { Served } from "../tests/support/class.ts";
import { Computer } from "../tests/support/fewest.ts";
import { Teacher } from "../tests/support/teacher.ts";

const CLASSES = [30, 100, 300];
const MOVES = 60;
const TICKS_PER_SECOND = 100;
const LESSON = "id: jugs\nsteps: [{id: eight, jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}}]\n";
/** They lead back to the start, so nobody finishes early. */
const ROUND = ["1-2", "2-3", "3-1", "2-1"];

interface Seated {
  readonly cursor: unknown;
  readonly received: unknown[];
  readonly is_safe: boolean;
}

/** Notes when each row first showed each count of moves, once that frame is painted. */
const WATCH = `window.painted = {};
new MutationObserver((changes) => {
  const rows = new Set(changes.map(({ target }) => target.parentElement?.closest("tbody tr")).filter(Boolean));
  const counts = [...rows].map((row) => [row.querySelector(".name").textContent, parseInt(row.querySelector(".facts").textContent)]);
  requestAnimationFrame(() => setTimeout(() => {
    for (const [name, count] of counts) while ((painted[name] ??= []).length < count) painted[name].push(Date.now());
  }));
}).observe(document.body, { subtree: true, childList: true, characterData: true });`;

/** A page's calls, with a connection of its own. */
class Device {
  readonly name: string;
  readonly moved: number[] = [];
  readonly #address: URL;
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });
  readonly #token = randomBytes(16).toString("hex");
  readonly #handIn: { work: object[] };
  #cursor: unknown = null;

  constructor(name: string, address: string, handIn: { work: object[] }) {
    [this.name, this.#address, this.#handIn] = [name, new URL(address), handIn];
  }

  async call(event?: object): Promise<void> {
    const id = `${this.#token.slice(0, 16)}.${this.moved.length + 1}`;
    const work = [{ ...this.#handIn.work[0], events: [{ id, at: Date.now(), ...event }] }];
    const call = {
      ...{ version: 1, token: this.#token, link: 1, name: this.name, code: this.#address.pathname.slice(1) },
      ...{ is_seated: this.#cursor !== null, cursor: this.#cursor, obeyed: 0, is_leaving: false },
      work: event ? JSON.stringify({ ...this.#handIn, student: this.name, work }) : null,
    };
    const seated: Seated = JSON.parse(await this.#post(JSON.stringify(call))).outcome.seated;
    assert.ok(seated.is_safe && seated.received.length === (event ? 1 : 0));
    this.#cursor = seated.cursor;
  }

  /** After each move the page calls again with nothing to say, as it does every second. */
  async play(start: number): Promise<void> {
    for (let move = 0; move < MOVES; move++) {
      const due = start + move * 1000;
      await setTimeout(due - Date.now());
      // From when it was due, so that a server which holds a student up is not let off.
      this.moved.push(due);
      await this.call({ do: "move", move: ROUND[move % ROUND.length] });
      await this.call();
    }
    this.#agent.destroy();
  }

  #post(body: string): Promise<string> {
    return new Promise((resolve, reject) => {
      const sent = request(new URL("/call", this.#address), { method: "POST", agent: this.#agent }, (response) => {
        response.toArray().then((parts) => resolve(Buffer.concat(parts).toString()), reject);
      });
      sent.on("error", reject).end(body);
    });
  }
}

function cpuSeconds(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / TICKS_PER_SECOND;
}

function peakMebibytes(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** The moves that the teacher's page shows once the server has been killed and started again. */
async function movesKept(served: Served, teacher: Teacher): Promise<number> {
  await served.kill();
  await served.start();
  await teacher.reload();
  const rows = await teacher.find("#grid .facts").allTextContents();
  return rows.reduce((sum, facts) => sum + Number.parseInt(facts, 10), 0);
}

async function measure(size: number): Promise<void> {
  const computer = new Computer();
  computer.write("jugs.yaml", LESSON);
  computer.run(["jugs.yaml", "--student", "Sample"], "1-2\n");
  computer.run(["hand-in", "jugs.yaml", "--student", "Sample", "--out", "sample.json"]);
  const served = await Served.open(computer, "jugs.yaml", "--data", "class");
  const sample = JSON.parse(computer.read("sample.json"));
  const devices = Array.from({ length: size }, (_, index) => new Device(`Student ${index}`, served.directly, sample));
  for (const device of devices) await device.call();
  const teacher = await Teacher.open(await browser.newContext({ ...LAPTOP, locale: "en" }), served.teacher);
  await teacher.page.evaluate(WATCH);

  const [start, cpuBefore] = [Date.now() + 1000, cpuSeconds(served.pid)];
  await Promise.all(devices.map((device, index) => device.play(start + Math.round((index * 1000) / size))));
  const [cpu, memory] = [cpuSeconds(served.pid) - cpuBefore, peakMebibytes(served.pid)];
  await setTimeout(2000);
  const painted = await teacher.page.evaluate<Record<string, number[]>>("painted");
  const waits = devices.flatMap(({ name, moved }) => moved.map((at, move) => (painted[name]?.[move] ?? Infinity) - at));
  waits.sort((one, other) => one - other);
  const [median, slow] = [0.5, 0.95].map((share) => waits[Math.floor((waits.length - 1) * share)]);
  console.log(
    `${size} students: median ${median} ms, 95th percentile ${slow} ms; ${memory.toFixed(1)} MiB;`,
    `${((cpu * 1000) / waits.length).toFixed(2)} ms of CPU a move; ${await movesKept(served, teacher)} of ${waits.length} moves kept`,
  );
  await served.kill();
  await teacher.page.close();
}

const browser = await launch();
for (const size of CLASSES) await measure(size);
await browser.close();
