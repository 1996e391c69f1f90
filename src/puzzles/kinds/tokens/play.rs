//! Tokens in words and on the board.

use super::{Refusal, Row, Tokens};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unread, Wording};
use crate::puzzles::board::{Board, Cell, Cells, Spot, Token};
use crate::puzzles::kinds::any_goal;
use crate::puzzles::kinds::cells::{self, Hop, numbered};
use crate::puzzles::kinds::notation::{is_number, numbers_among, only};

fn colour(token: Option<Token>) -> &'static str {
    token.map_or("", Token::colour)
}

impl Tokens {
    fn cells(&self, row: &Row, numbered: bool) -> Cells {
        let cells = (0..self.cells as u8).map(|cell| row.at(cell).map_or(Cell::Empty, Cell::Token)).collect();
        Cells::plain(self.cells, cells, numbered)
    }

    /// `RR_BB`. The fingerprint is made of this, so it must never change.
    fn spell(&self, row: &Row) -> String {
        let letter = |cell: u8| match row.at(cell) {
            Some(Token::Red) => 'R',
            Some(Token::Blue) => 'B',
            None => '_',
        };
        (0..self.cells as u8).map(letter).collect()
    }
}

impl Playable for Tokens {
    fn parse(&self, row: &Row, text: &str) -> Result<Hop, Unread> {
        match numbers_among(text, &t!("tokens-words")).as_deref() {
            Some([from, to]) => Hop::between(from, to, self.cells),
            Some([from]) if is_number(text) => Ok(cells::only_hop(self, row, cells::cell(from, self.cells)?)?),
            _ => Err(Unread::NotAMove),
        }
    }

    fn notation(&self, step: Hop) -> String {
        step.notation()
    }

    fn word(&self, before: &Row, step: Hop) -> Wording {
        let (colour, from, to) = (colour(before.at(step.from)), numbered(step.from), numbered(step.to));
        let (phrase, brief) = if from.abs_diff(to) == 1 {
            (
                t!("tokens-slide", colour = colour, from = from, to = to),
                t!("tokens-brief-slide", cells = step.notation()),
            )
        } else {
            (t!("tokens-jump", colour = colour, from = from, to = to), t!("tokens-brief-jump", cells = step.notation()))
        };
        let nudge = t!("tokens-nudge", colour = colour, from = from);
        Wording { brief, ..Wording::new(step.notation(), step.spots(), phrase, nudge) }
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        match refusal {
            Refusal::NoToken(cell) => t!("cell-empty", cell = numbered(cell)),
            Refusal::Taken(cell) => t!("cell-taken", cell = numbered(cell)),
            Refusal::WrongWay(token) => t!("tokens-wrong-way", colour = colour(Some(token))),
            Refusal::TooFar => t!("tokens-too-far"),
            Refusal::NothingToJump => t!("tokens-nothing-to-jump"),
            Refusal::OwnColour => t!("tokens-own-colour"),
        }
    }

    fn rules(&self) -> Vec<Text> {
        vec![
            if self.backwards { t!("tokens-rule-either-way") } else { t!("tokens-rule-one-way") },
            if self.jumps_own { t!("tokens-rule-jump-any") } else { t!("tokens-rule-jump-other") },
        ]
    }

    fn goal(&self) -> Text {
        let name =
            |cell: Option<Token>| cell.map_or(t!("grid-gap"), |token| t!("tokens-colour", colour = token.colour()));
        let row = |goal: &Row| Text::join((0..self.cells as u8).map(|cell| name(goal.at(cell))), ", ");
        let spelt = only(&self.goals).map(|goal| self.spell(goal)).unwrap_or_default();
        match (spelt.rfind('B'), spelt.find('R')) {
            (Some(blue), Some(red))
                if spelt[blue..=red.max(blue)].matches('_').count() == spelt.matches('_').count() && blue < red =>
            {
                t!("tokens-goal-sides")
            }
            _ => t!("tokens-goal-row", row = Text::or(self.goals.iter().map(row))),
        }
    }

    fn goal_board(&self) -> Option<Board> {
        only(&self.goals).map(|goal| Board::Cells(self.cells(goal, false)))
    }

    fn typing(&self, example: Text) -> Text {
        t!("type-cells", example = example)
    }

    fn board(&self, row: &Row) -> Board {
        Board::Cells(self.cells(row, true))
    }

    fn pick(&self, row: &Row, chosen: &[Spot]) -> Pick<Hop> {
        cells::pick(self, row, chosen, t!("pick-token"))
    }

    fn plays_forced_moves(&self) -> bool {
        self.auto
    }

    /// The rule of thumb: the token lands right behind its own colour, with the other still ahead.
    fn why_dead_end(&self, before: &Row, Hop { from, to }: Hop) -> Option<Text> {
        let token = before.at(from)?;
        let ahead: Vec<Option<Token>> = match token {
            Token::Red => (to + 1..self.cells as u8).map(|cell| before.at(cell)).collect(),
            Token::Blue => (0..to).rev().map(|cell| before.at(cell)).collect(),
        };
        let blocked = ahead.first() == Some(&Some(token)) && ahead.iter().flatten().any(|&other| other != token);
        (blocked && !self.backwards && !self.jumps_own)
            .then(|| t!("tokens-rule-of-thumb", colour = colour(Some(token))))
    }

    fn fingerprint(&self) -> String {
        let (start, goal) =
            (self.spell(&self.start), any_goal::spell_goals(self.goals.iter().map(|goal| self.spell(goal))));
        format!("tokens {start} {goal} backwards={} any={}", self.backwards, self.jumps_own)
    }
}
