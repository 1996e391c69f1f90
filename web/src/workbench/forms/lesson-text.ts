// A lesson's text as its own settings and its steps, in either syntax. Each change gives a new text.
import type { Value } from "./value.ts";
import type { Span } from "./yaml-source.ts";

export interface StepText extends Span {
  readonly value: Value;
  /** Its whole lines, with its comments. It is empty if it shares them with other steps. */
  readonly lines: string;
}

export interface LessonText {
  readonly text: string;
  /** All but the steps. */
  readonly settings: Value;
  readonly steps: readonly StepText[];
  withSettings(value: Value): string;
  withStep(index: number, value: Value): string;
  /** They may be another lesson's too, if it is in the same syntax. */
  withSteps(steps: readonly StepText[]): string;
  /** The keys and positions that lead to this place, from its step or from the settings. */
  pathAt(at: number): string[];
}

/** The steps with `count` of them, from this index on, replaced by `fresh`. */
export function replacing(steps: readonly StepText[], index: number, count: number, ...fresh: StepText[]): StepText[] {
  return [...steps.slice(0, index), ...fresh, ...steps.slice(index + count)];
}

/** The part that has this place: a step's index, or -1 for the settings. */
export function partAt({ steps, text }: LessonText, at: number): number {
  const index = steps.findLastIndex(({ from }) => from <= at);
  const isPastSteps = index === steps.length - 1 && text.slice(steps[index]?.to, at + 1).trim() !== "";
  return isPastSteps ? -1 : index;
}
