// Asks the server, with the teacher's secret. src/faces/live/protocol.rs says what can be asked.
import { element } from "../splash.ts";
import { Abandoned, Refusal } from "../workbench/asking.ts";
import type { LiveAnswer, LiveAsk, Upload } from "./protocol.generated.ts";

const RETRY_MS = 1000;
const SECRET = "fewest-secret";
const FORBIDDEN = 403;

type Name<Ask = LiveAsk> = Ask extends unknown ? keyof Ask : never;
type Part<Union, Key extends Name> = Extract<Union, Record<Key, unknown>>[Key];

export function pause(milliseconds: number): Promise<void> {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/** The address bar may be on the projector, so the secret goes from there into this tab's own storage. */
function takeSecret(): string {
  const given = new URLSearchParams(location.search).get("key");
  history.replaceState(null, "", location.pathname + location.hash);
  try {
    if (given) sessionStorage.setItem(SECRET, given);
    return sessionStorage.getItem(SECRET) ?? "";
  } catch {
    return given ?? "";
  }
}

const headers = { authorization: `Bearer ${takeSecret()}`, "content-type": "application/json" };

/** None if the server is away, or is no longer this page's. */
async function post(body: string, signal: AbortSignal | null): Promise<Response | undefined> {
  const response = await fetch("teacher-call", { method: "POST", headers, body, signal }).catch(() => undefined);
  if (signal?.aborted) throw new Abandoned();
  element("shut-out").hidden = response?.status !== FORBIDDEN;
  element("offline").hidden = response !== undefined && response.status < 500;
  return element("offline").hidden && element("shut-out").hidden ? response : undefined;
}

/** It tries until the server answers, so that nothing which the teacher has done is lost in a restart. */
export async function ask<Key extends Name>(
  name: Key,
  what: Part<LiveAsk, Key>,
  signal: AbortSignal | null = null,
): Promise<Part<LiveAnswer, Key>> {
  const body = JSON.stringify({ languages: navigator.languages, ask: { [name]: what } });
  for (; ; await pause(RETRY_MS)) {
    const response = await post(body, signal);
    if (response && !response.ok) throw new Error(await response.text());
    const reply = await response?.json().catch(() => undefined);
    if (reply?.refusal !== undefined) throw new Refusal(reply.refusal);
    if (reply) return reply.answer[name];
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** After all that was asked in this way before. */
export function askInTurn<Key extends Name>(name: Key, what: Part<LiveAsk, Key>): Promise<Part<LiveAnswer, Key>> {
  const asked = queue.then(() => ask(name, what));
  queue = asked.catch(() => {});
  return asked;
}

export function upload(file: File): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, bytes: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
