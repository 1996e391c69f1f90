//! Everything that line mode prints.

use super::command::awaits_answer;
use crate::attempt::Attempt;
use crate::course::{Grade, Help, Note, Review, Session};
use crate::diagnostic::Diagnostic;
use crate::game::{Map, Position, Unit};
use crate::markdown;
use crate::text::{Lang, Text, t};

/// Gathers lines until they are taken.
pub(super) struct Printer {
    pub lang: Lang,
    pending: String,
}

impl Printer {
    pub fn new(lang: Lang) -> Self {
        Self { lang, pending: String::new() }
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.pending)
    }

    fn line(&mut self, line: &str) {
        self.pending.push_str(line);
        self.pending.push('\n');
    }

    pub fn say(&mut self, text: &Text) {
        self.line(&text.say(self.lang));
    }

    fn markdown(&mut self, source: &str) {
        markdown::plain(source).iter().for_each(|line| self.line(line));
    }

    pub fn notes(&mut self, notes: &[Note]) {
        for note in notes {
            match note {
                Note::Said(_, text) | Note::Move { typed: text, .. } => self.say(text),
                Note::Written(source) => self.markdown(source),
            }
        }
    }

    pub fn problems(&mut self, problems: &[Diagnostic]) {
        problems.iter().for_each(|problem| self.line(&problem.render(self.lang, Diagnostic::WIDE)));
    }

    pub fn step(&mut self, session: &Session) {
        let (desk, at) = (session.desk(), session.at());
        let lesson = &desk.course.lessons[at.lesson];
        let place = t!("line-step", lesson = &lesson.title, number = at.step + 1, count = lesson.steps.len());
        self.line("");
        self.say(&Text::join(std::iter::once(place).chain(session.step().title.as_ref().map(Text::from)), ": "));
        self.markdown(&desk.text(at));
        desk.choices(at).iter().for_each(|(letter, choice)| self.say(&format!("{letter}) {choice}").into()));
        let grade = session.grade();
        if self.rules(session).is_ok() && grade != Grade::Optimal {
            self.say(&if session.step().no_help { t!("line-offer-no-help") } else { t!("line-offer") });
        }
        for hint in session.hints_given() {
            self.say(&t!("hint-label"));
            self.markdown(&hint);
        }
        match session.last_answer() {
            Some(answer) if grade == Grade::Submitted => self.say(&t!("line-your-answer", answer = answer)),
            _ if grade.is_done() => self.say(&t!("result-so-far", grade = grade.word())),
            _ => {}
        }
        if !session.is_finished() {
            self.so_far(session);
        }
    }

    /// What the moves that stand have cost, so that a board in mid-puzzle isn't taken for the start.
    pub fn so_far(&mut self, session: &Session) {
        if let Some(attempt) = session.attempt().filter(|attempt| !attempt.line().is_empty()) {
            self.say(&t!("line-so-far", used = attempt.game.unit().amount(attempt.used())));
        }
    }

    pub fn rules(&mut self, session: &Session) -> Result<(), Text> {
        let game = &session.attempt().ok_or_else(|| t!("no-puzzle-here"))?.game;
        self.say(&Text::join([t!("rules-title"), ":".into()], ""));
        game.rules().into_iter().for_each(|rule| self.say(&Text::join(["-".into(), rule], " ")));
        self.say(&t!("goal", goal = game.goal()));
        self.say(&game.how_to_type());
        Ok(())
    }

    fn position(&mut self, attempt: &Attempt, position: &Position) {
        attempt.game.board(position).describe().iter().for_each(|line| self.say(line));
    }

    pub fn board(&mut self, session: &Session) {
        session.attempt().iter().for_each(|attempt| self.position(attempt, attempt.position()));
    }

    /// Tells the last `count` moves. Of a run, all but the last get their live verdict here.
    pub fn last_moves(&mut self, session: &Session, count: usize, forced: bool) {
        let Some(attempt) = session.attempt() else { return };
        let moves = attempt.line().len();
        let mut used = attempt.used() - attempt.line()[moves - count..].iter().map(|ply| ply.cost).sum::<u64>();
        for index in moves - count..moves {
            let wording = attempt.word(index);
            used += attempt.line()[index].cost;
            let (number, unit) = (index + 1, attempt.game.unit());
            let said = if forced {
                t!("line-forced-move", number = number, typed = wording.typed, phrase = wording.phrase)
            } else {
                t!("line-move", number = number, phrase = wording.phrase)
            };
            // Where each move costs 1, its number has said it all.
            let has_costs = matches!(unit, Unit::Own(_)) || used != number as u64;
            self.say(&if has_costs { said.then(t!("line-so-far", used = unit.amount(used))) } else { said });
            if session.step().is_live() && number < moves {
                self.notes(&[session.verdict_on(index).unwrap_or_else(Note::plain)]);
            }
        }
    }

    /// The step's status, and what the student can do next.
    pub fn status(&mut self, session: &Session) {
        self.notes(&session.status());
        let (over, finished, grade) = (session.is_over(), session.is_finished(), session.grade());
        let has_choices = session.step().question().is_some_and(|question| !question.choices.is_empty());
        let ask = if has_choices { t!("line-can-choose") } else { t!("line-can-answer") };
        let can_do_better = session.step().no_help && over && finished && grade == Grade::Solved;
        let offers = [
            (over && !finished, t!("line-can-undo")),
            (over && session.review().is_ok(), t!("line-can-review")),
            (over && session.moves_to_retry().is_ok(), t!("line-can-retry")),
            (can_do_better, t!("line-can-restart")),
            (session.has_map(), session.warning(Help::Map).into_iter().fold(t!("line-can-map"), Text::then)),
            (session.step().question().is_some() && session.last_answer().is_none(), ask),
            (grade == Grade::Submitted, t!("line-can-answer-again")),
            (finished, t!("line-can-go-on")),
        ];
        offers.iter().filter(|(applies, _)| *applies).for_each(|(_, offer)| self.say(offer));
    }

    /// A line for each move and each position, which a reader steps through at their own pace.
    pub fn solution(&mut self, best: &Attempt) {
        self.say(&t!("solution-title", used = best.game.unit().amount(best.used())));
        self.position(best, best.position_after(0));
        for (index, ply) in best.line().iter().enumerate() {
            let wording = best.word(index);
            self.say(&t!("solution-move", number = index + 1, typed = wording.typed, phrase = wording.phrase));
            self.position(best, &ply.after);
        }
        self.say(&t!("start-afresh"));
    }

    pub fn no_solution(&mut self, session: &Session) {
        self.say(&t!("no-solution-to-show").then(session.why_impossible()));
        if !session.grade().is_done() {
            self.say(&t!("line-can-claim"));
        }
    }

    pub fn review(&mut self, review: &Review, number: Option<usize>) -> Result<(), Text> {
        let moves = review.verdicts.len();
        if let Some(number) = number {
            if number > moves {
                return Err(t!("line-no-such-move", moves = moves));
            }
            number.checked_sub(1).iter().for_each(|&index| self.say(&review.comment(index)));
            self.position(&review.attempt, review.attempt.position_after(number));
            return Ok(());
        }
        (0..moves).for_each(|index| self.say(&review.comment(index)));
        let own = review.distances.iter().map(|distance| distance.map_or(t!("verdict-dead-end"), Text::from));
        // With no best line there are no distances, and to say so would give that away.
        if !review.best_distances.is_empty() {
            self.say(&t!("line-distances", distances = Text::join(own, ", ")));
            self.say(&t!("line-best-distances", distances = Text::join(review.best_distances.iter().copied(), ", ")));
        }
        self.say(&review.first_mistake.iter().fold(t!("line-review-board"), |text, _| text.then(t!("line-can-retry"))));
        Ok(())
    }

    pub fn map(&mut self, map: &Map, attempt: &Attempt) {
        self.say(&map.caption());
        let unit = if map.to_goal { attempt.game.unit() } else { Unit::Moves };
        for (distance, positions) in &map.rows {
            let one = |position: &Position| {
                let (brief, visits) = (attempt.game.board(position).brief(), attempt.visits(position));
                let when = visits.iter().map(|&moves| t!("line-map-when", moves = moves));
                if visits.is_empty() {
                    Text::from(brief)
                } else {
                    t!("line-map-visited", position = brief, moves = Text::and(when))
                }
            };
            let distance = distance.map_or(t!("verdict-dead-end"), |distance| unit.amount(distance));
            self.say(&Text::join([distance, Text::join(positions.iter().map(one), "; ")], ": "));
        }
    }

    pub fn menu(&mut self, session: &Session) {
        let course = &session.desk().course;
        for (index, lesson) in course.lessons.iter().enumerate() {
            self.say(&t!(
                "line-menu-entry",
                number = index + 1,
                title = &lesson.title,
                tally = session.record.tally(index)
            ));
        }
        self.say(&t!("line-menu-help"));
    }

    pub fn help(&mut self, session: &Session) {
        if awaits_answer(session) {
            return self.say(&t!("line-help-question"));
        }
        session.attempt().iter().for_each(|attempt| self.say(&attempt.game.how_to_type()));
        self.say(&t!("line-help"));
    }
}
