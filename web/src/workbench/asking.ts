// What comes of asking a teacher's engine, be it in a worker or in a live class's server.
import type { AskName, Bytes, Gives, Takes } from "./protocol.ts";

/** Something to tell the teacher, in their language. */
export class Refusal extends Error {}
/** The worker was ended on purpose. */
export class Abandoned extends Error {}
/** The worker died, most likely for want of memory. */
export class Crash extends Error {}

export interface Answer<Value> {
  readonly answer: Value;
  readonly bytes: Bytes;
}

export interface Asked {
  ask<Name extends AskName>(name: Name, what: Takes<Name>): Promise<Answer<Gives<Name>>>;
}
