// A small homework, and students' files for it.

import { mkdirSync } from "node:fs";
import { basename } from "node:path";
import type { Computer } from "./fewest.ts";

/** Every week's has the same id, as copies of one file have. */
export function homework(title: string): string {
  return `id: homework
title: ${title}
steps:
- {id: sum, text: What is 6 times 7?, points: 1, question: {answer: 42}}
- {id: why, text: Why is it so?, points: 4, question: {open: yes}}
`;
}

/** The path of the file, in the folder `in`, of a student who gives these answers in turn. */
export function handIn(computer: Computer, lesson: string, student: string, ...answers: string[]): string {
  const file = computer.path(`in/${student} ${basename(lesson, ".yaml")}.json`);
  mkdirSync(computer.path("in"), { recursive: true });
  computer.run([lesson, "--student", student], `${answers.join("\nnext\n")}\n`);
  computer.run(["hand-in", lesson, "--student", student, "--out", file]);
  return file;
}
