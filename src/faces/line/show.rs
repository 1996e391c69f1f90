//! A step as lines.

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::Form;
use crate::lessons::markdown;
use crate::puzzles::board::Board;
use crate::student::play::{Command, Note, PuzzleView, StepView, TaskView, View};
use crate::student::progress::Grade;

/// Gathers lines until they are taken.
pub(super) struct Printer {
    pub lang: Lang,
    pending: String,
}

impl Printer {
    pub fn new(lang: Lang) -> Self {
        Self { lang, pending: String::new() }
    }

    pub fn has_any(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.pending)
    }

    pub(super) fn line(&mut self, line: &str) {
        self.pending.push_str(line);
        self.pending.push('\n');
    }

    pub fn say(&mut self, text: &Text) {
        self.line(&text.say(self.lang));
    }

    pub(super) fn say_each(&mut self, texts: impl IntoIterator<Item = Text>) {
        for text in texts {
            self.say(&text);
        }
    }

    fn markdown(&mut self, source: &str) {
        for line in markdown::plain(source) {
            self.line(&line);
        }
    }

    pub fn notes(&mut self, notes: &[Note]) {
        for note in notes {
            match note {
                Note::Said(_, text) => self.say(text),
                Note::Written(source) => self.markdown(source),
            }
        }
    }

    pub fn problems(&mut self, problems: &[Diagnostic]) {
        for problem in problems {
            self.line(&problem.render(self.lang, Diagnostic::WIDE));
        }
    }

    pub(super) fn describe(&mut self, board: &Board) {
        match board.spelling() {
            Some(spelt) => self.say(&spelt.then(Text::join(board.describe(), " "))),
            None => self.say_each(board.describe()),
        }
    }

    /// What never changes on the board, such as a map's roads.
    fn overview(&mut self, board: &Board) {
        self.say_each(board.overview());
    }

    pub fn step(&mut self, view: &View) {
        let (header, Some(step)) = (&view.header, view.step()) else { return };
        let place = t!("line-step", lesson = &header.lesson, number = header.at.step + 1, count = header.marks.len());
        self.line("");
        self.say(&Text::join(std::iter::once(place).chain(step.title.as_ref().map(Text::from)), ": "));
        if let Some(points) = &step.points {
            self.say(&t!("line-points", points = points.clone()));
        }
        self.markdown(&step.text);
        if let Some(table) = &step.table {
            self.table(table);
            if let Some(chosen) = table.chosen {
                self.how_to_pick(table);
                self.say(&t!("line-value", value = table.title(&table.cells[chosen])));
            }
        }
        if let Some(board) = &step.shown {
            self.overview(board);
            self.describe(board);
        }
        match &step.task {
            TaskView::Page => {}
            TaskView::Waves(map) => self.waves(map),
            TaskView::Puzzle(puzzle) => self.rules(puzzle),
            TaskView::Question(question) => {
                let rows = question.table.iter().filter(|table| table.is_labelled).flat_map(|table| &table.rows);
                let labels = question.labels.iter().map(|label| markdown::inline(label).into());
                for (number, label) in (1_usize..).zip(labels.chain(rows.map(|row| row.title.clone()))) {
                    self.say(&Text::from(format!("{number}.")).then(label));
                }
                for choice in &question.choices {
                    self.line(&format!("{}) {}", choice.label, markdown::inline(&choice.text)));
                }
            }
        }
        for hint in &step.hints {
            self.say(&t!("hint-label"));
            self.markdown(hint);
        }
        match (step.question().and_then(|question| question.own_words.as_ref()), step.earned) {
            (Some(answer), _) => self.say(&t!("line-your-answer", answer = answer)),
            (None, Some(grade)) => self.say(&t!("line-result", grade = grade.for_student())),
            (None, None) => {}
        }
        if let Some(puzzle) = step.puzzle().filter(|puzzle| puzzle.moves > 0 && !step.is_finished) {
            self.say(&t!("so-far", used = puzzle.used.clone()));
        }
        if let Some(figures) = &step.figures {
            self.say(figures);
        }
    }

    pub fn rules(&mut self, puzzle: &PuzzleView) {
        self.say(&Text::join([t!("rules-title"), ":".into()], ""));
        self.say_each(puzzle.rules.iter().map(|rule| Text::from("-").then(rule.clone())));
        self.overview(&puzzle.scene.board);
        self.say(&t!("goal", goal = puzzle.goal.clone()));
        self.say(&puzzle.how_to_type);
        if let Some(terms) = &puzzle.terms {
            self.say(terms);
        }
    }

    pub fn board(&mut self, view: &View) {
        if let Some(puzzle) = view.step().and_then(StepView::puzzle) {
            self.describe(&puzzle.scene.board);
        }
    }

    /// How the step stands, and what the student can do next.
    pub fn status(&mut self, view: &View) {
        let Some(step) = view.step() else { return };
        self.notes(&step.status);
        // In mid-puzzle the offers are the same after every move, and were told with the rules.
        if let Some(PuzzleView { prompt: Some(prompt), asks_who_starts, .. }) = step.puzzle() {
            if *asks_who_starts {
                self.say(prompt);
            }
            return;
        }
        if let Some(question) = step.question() {
            match question.form {
                _ if question.is_in_test && view.offer(Command::Finish).is_none() => {}
                _ if step.earned == Some(Grade::Submitted) => self.say(&t!("line-can-answer-again")),
                _ if step.is_finished || !step.status.is_empty() => {}
                Form::OneOf => self.say(&t!("line-can-choose")),
                Form::AllOf => self.say(&t!("line-can-tick")),
                Form::Arranged if question.labels.is_empty() => self.say(&t!("line-can-order")),
                Form::Arranged => self.say(&t!("line-can-match")),
                Form::Typed | Form::Open => self.say(&t!("line-can-answer")),
            }
        }
        self.offers(view);
        if let Some(table) = step.table.as_ref().filter(|table| table.chosen.is_some()) {
            self.how_to_pick(table);
        }
        if step.is_finished {
            self.say(&t!("line-can-go-on"));
        }
    }

    /// The commands that matter now, each with what it would cost.
    pub(super) fn offers(&mut self, view: &View) {
        for offer in view.offers.iter().filter(|offer| offer.is_main) {
            let said = match offer.command {
                Command::Undo => t!("line-can-undo"),
                Command::Another => t!("line-can-another"),
                Command::Restart => t!("line-can-restart"),
                Command::Review => t!("line-can-review"),
                Command::Better => t!("line-can-better"),
                Command::Retry => t!("line-can-retry"),
                Command::Map => t!("line-can-map"),
                Command::Wave => t!("line-can-wave"),
                Command::DeadEnds => t!("line-can-unfold"),
                _ => continue,
            };
            self.say(&Text::join(std::iter::once(said).chain(offer.cost.clone()), " "));
        }
    }

    pub fn help(&mut self, view: &View, awaits_answer: bool) {
        if let Some(puzzle) = view.step().and_then(StepView::puzzle) {
            self.say(&puzzle.how_to_type);
        }
        self.say(&t!("line-help"));
        if awaits_answer {
            self.say(&t!("line-help-question"));
        }
    }
}
