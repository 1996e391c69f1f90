//! Tokens in words and on the board.

use super::{Refusal, Row, Tokens};
use crate::board::{Board, Spot, Token};
use crate::game::{Pick, Playable, Wording};
use crate::kinds::cells::{self, Hop, numbered};
use crate::text::{Text, t};

fn colour(token: Option<Token>) -> &'static str {
    if token == Some(Token::Red) { "red" } else { "blue" }
}

impl Playable for Tokens {
    fn parse(&self, text: &str) -> Result<Hop, Text> {
        Hop::parse(text, self.cells, || self.how_to_type())
    }

    fn notation(&self, step: Hop) -> String {
        step.notation()
    }

    fn word(&self, before: &Row, step: Hop) -> Wording {
        let (colour, from, to) = (colour(before.at(step.from)), numbered(step.from), numbered(step.to));
        Wording::new(
            step.notation(),
            step.spots(),
            t!("tokens-move", colour = colour, from = from, to = to),
            t!("tokens-nudge", colour = colour, from = from),
        )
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
        self.board(&self.goal).brief().into()
    }

    fn goal_board(&self) -> Option<Board> {
        Some(self.board(&self.goal))
    }

    fn typing(&self, example: Text) -> Text {
        t!("type-cells", example = example)
    }

    fn board(&self, row: &Row) -> Board {
        Board::Row((0..self.cells as u8).map(|cell| row.at(cell)).collect())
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
        let (start, goal) = (self.board(&self.start).brief(), self.board(&self.goal).brief());
        format!("tokens {start} {goal} backwards={} any={}", self.backwards, self.jumps_own)
    }
}
