//! When an answer is right, as a student in line mode finds it.

mod checks;
mod families;
mod keys;
mod marking;
mod test_lessons;

use serde_json::Value;

use crate::support::Machine;

const LESSON: &str = "lesson.yaml";

/// A student with one lesson.
struct Student(Machine);

impl Student {
    fn with_lesson(text: &str) -> Self {
        let machine = Machine::new();
        machine.write(LESSON, text);
        Self(machine)
    }

    /// Each step is the inside of a YAML flow map.
    fn with(steps: &[&str]) -> Self {
        Self::with_lesson(&lesson(steps))
    }

    /// One sitting, and all that it printed.
    #[track_caller]
    fn types(&self, lines: &[&str]) -> String {
        self.types_in("en", lines)
    }

    #[track_caller]
    fn types_in(&self, lang: &str, lines: &[&str]) -> String {
        self.0.type_into(&[LESSON, "--lang", lang], &(lines.join("\n") + "\n")).exits(0).out
    }

    /// Each task's result and count of wrong answers, as in `solved 1`.
    #[track_caller]
    fn results(&self) -> Vec<String> {
        let progress = self.0.run(&["progress", LESSON, "--json"]).exits(0).json();
        let result = |step: &Value| format!("{} {}", step["result"].as_str().unwrap(), step["wrong_answers"]);
        progress["steps"].as_array().unwrap().iter().map(result).collect()
    }
}

fn lesson(steps: &[&str]) -> String {
    let steps: String = steps.iter().map(|step| format!("  - {{{step}}}\n")).collect();
    format!("id: lesson\nsteps:\n{steps}")
}

#[track_caller]
fn result(step: &str, lines: &[&str]) -> String {
    let student = Student::with(&[step]);
    student.types(lines);
    student.results().remove(0)
}

#[track_caller]
fn has(out: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(out.contains(phrase), "no {phrase:?} in:\n{out}");
    }
}

#[track_caller]
fn lacks(out: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(!out.contains(phrase), "{phrase:?} in:\n{out}");
    }
}
