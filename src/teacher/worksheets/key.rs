//! A step's answer, for the teacher.

use maud::{Markup, html};

use super::Sheet;
use crate::base::text::{Text, t};
use crate::html::prose::{inline, prose};
use crate::lessons::answer::{Column, Rule};
use crate::lessons::lesson::{At, Family, Question, Variant};
use crate::puzzles::any_puzzle::Solution;
use crate::puzzles::attempt::Attempt;
use crate::student::progress::Assignment;

/// Winning first moves that are named.
const MOST_OPENINGS: usize = 8;

impl Sheet<'_> {
    pub(super) fn key(&self, assignment: &Assignment, at: At) -> Markup {
        if let Some(family) = assignment.step(at).family()
            && self.only_value(family).is_none()
        {
            return self.filled(
                family,
                if family.is_game() { &[Column::Winner, Column::Optimal] } else { &[Column::Optimal] },
            );
        }
        match (assignment.variant(at).zip(assignment.solution(at)), assignment.question(at)) {
            (Some((variant, solution)), _) if variant.puzzle.is_for_two() => self.game(variant, &solution),
            (Some((variant, solution)), _) => self.solution(variant, &solution),
            (None, Some(question)) => self.answer(question, assignment, at),
            (None, None) => html! {},
        }
    }

    fn filled(&self, family: &Family, columns: &[Column]) -> Markup {
        let summaries = self.of.solutions.rows(family.whole()).unwrap_or_default();
        let mut rows = Vec::new();
        for &column in columns {
            match family.table(column, &summaries) {
                Ok(table) => rows.push((family.heading(column), table.rows.iter().map(|row| row.1.text()).collect())),
                Err(why) => return html! { p { (self.say(why)) } },
            }
        }
        self.table(family, &rows)
    }

    fn game(&self, Variant { puzzle, .. }: &Variant, solution: &Solution) -> Markup {
        let Some(winner) = solution.summary.winner() else { return html! { p { (self.say(t!("worksheet-draw"))) } } };
        let openings = solution.winning_moves(&**puzzle, &puzzle.start());
        let mut named: Vec<Text> =
            openings.iter().take(MOST_OPENINGS).map(|ply| puzzle.word(&puzzle.start(), ply).written).collect();
        named.extend((openings.len() > MOST_OPENINGS).then(|| "…".into()));
        html! {
            p {
                b { (self.say(t!("worksheet-winner", side = winner.code()))) } " "
                @if !openings.is_empty() {
                    (self.say(t!("worksheet-openings", count = openings.len(), moves = Text::join(named, "; ")))) " "
                }
                (self.say(t!("worksheet-good-game")))
            }
            (self.moves(&Attempt::best(puzzle.clone(), solution)))
        }
    }

    fn moves(&self, attempt: &Attempt) -> Markup {
        html! { p.moves { @for index in 0..attempt.line().len() { code { (self.shortest(attempt, index)) } " " } } }
    }

    fn solution(&self, Variant { puzzle, .. }: &Variant, solution: &Solution) -> Markup {
        let summary = solution.summary;
        let Some(optimal) = summary.optimal else {
            let searched = t!("worksheet-no-way", positions = summary.positions);
            let why = match puzzle.why_impossible() {
                Some(reason) => searched.then(reason),
                None => searched,
            };
            return html! { p { b { (self.say(t!("worksheet-impossible"))) } ". " (self.say(why)) } };
        };
        html! {
            p {
                b { (self.say(puzzle.unit().amount(optimal))) } ". "
                (self.say(t!("worksheet-best-lines", count = summary.best_lines())))
            }
            (self.moves(&Attempt::best(puzzle.clone(), solution)))
        }
    }

    /// A move in the fewest words that still name it, as students are told to write it.
    fn shortest(&self, attempt: &Attempt, index: usize) -> String {
        let wording = attempt.word(index);
        let brief = self.say(wording.brief);
        let read = attempt.puzzle.play(attempt.position_after(index), &brief);
        let written = self.say(wording.written);
        if brief.len() < written.len() && read.is_ok_and(|ply| ply.text == attempt.line()[index].text) {
            brief
        } else {
            written
        }
    }

    fn answer(&self, question: &Question, assignment: &Assignment, at: At) -> Markup {
        let rule = assignment.key(at).map_or(question.rule, |key| key.rule());
        let is_described =
            assignment.key(at).is_some_and(|key| key.table().is_some_and(|table| table.formula().is_none()));
        html! {
            @if let (Some(column), Some(family)) = (question.column(), assignment.asked_family(at)) {
                (self.filled(family, &[column]))
            } @else if let Some(Err(why)) = assignment.key_or_fault(at) {
                p { (self.say(why)) }
            } @else if !question.is_open() {
                p {
                    b {
                        @for (index, answer) in assignment.right_answers(at, self.of.lang).iter().enumerate() {
                            @if index > 0 { "; " }
                            (inline(answer, &self.of.course.lessons[at.lesson]))
                        }
                    }
                    @if rule == Rule::Formula && !is_described { " " (self.say(t!("worksheet-or-equal"))) }
                    @if rule == Rule::AllOf && question.choices.is_empty() { " " (self.say(t!("worksheet-any-order"))) }
                }
            } @else if question.explain.is_some() {
                p.aside { (self.say(t!("worksheet-model"))) }
            } @else {
                p { (self.say(t!("worksheet-open"))) }
            }
            @if let Some(explain) = &question.explain { (prose(&assignment.fill(at, explain), &self.of.course.lessons[at.lesson])) }
        }
    }
}
