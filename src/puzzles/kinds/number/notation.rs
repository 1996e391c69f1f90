//! Move text, and the other ways in which a move may be typed.

use super::{Command, Move, Setup};
use crate::base::text::{Lang, Text, fold, t};
use crate::puzzles::kinds::notation::{find_name, index, is_alike, is_among, is_number, numbers_among, words};

/// No command's name and choices hold more breaks than this; it keeps a long line from taking long.
const MOST_BREAKS: usize = 64;
/// Nor is any move longer in words, in bytes.
const LONGEST_SAID: usize = 300;

fn is_break(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ':' | ',' | '(' | ')' | '=')
}

impl Setup {
    pub(super) fn notation(&self, mv: Move) -> String {
        let command = &self.commands[mv.command()];
        let mut text = (mv.command() + 1).to_string();
        if command.asks_counter {
            text += &format!(":{}", self.names[mv.counter()]);
        }
        if command.asks_k {
            text += &format!(":{}", self.k_of(mv));
        }
        text
    }

    /// A command and its choices, and perhaps what comes of it: `1:left:3`, `double, from 4 to 8`.
    pub(super) fn parse(&self, text: &str) -> Result<Move, Text> {
        let whole = self.called_or_said(text);
        if !matches!(whole, Some(Ok(_))) {
            for (at, _) in text.match_indices(',').take(MOST_BREAKS) {
                if self.is_outcome(&text[at + 1..])
                    && let Some(called) = self.called_or_said(text[..at].trim())
                {
                    return called;
                }
            }
        }
        whole.unwrap_or_else(|| Err(t!("no-such-command", commands = self.commands.len())))
    }

    /// `from 4 to 8`, or `left from 4 to 1 and right from 8 to 5`.
    fn is_outcome(&self, text: &str) -> bool {
        let (from, others) = (t!("words-from"), [t!("words-to"), t!("words-and"), t!("number-words")]);
        let is_known = |word: &str| {
            is_number(word)
                || is_among(word, &from)
                || self.counter_called(word).is_some()
                || others.iter().any(|list| is_among(word, list))
        };
        let count = |wanted: &dyn Fn(&str) -> bool| words(text).filter(|word| wanted(word)).count();
        words(text).take(2).any(|word| is_among(word, &from))
            && words(text).all(is_known)
            && (2..=2 * self.counters()).contains(&count(&is_number))
    }

    fn called_or_said(&self, text: &str) -> Option<Result<Move, Text>> {
        let called = self.called(text);
        if matches!(called, Some(Ok(_))) { called } else { self.said(text).map(Ok).or(called) }
    }

    /// The move that is said in these words, in either language. The nouns may be left out.
    fn said(&self, text: &str) -> Option<Move> {
        if text.len() > LONGEST_SAID {
            return None;
        }
        let nouns = [Lang::En, Lang::Ru].map(|lang| fold(&t!("number-words-nouns").say(lang))).join(" ");
        let telling = |text: &str| -> Vec<String> {
            text.split(is_break)
                .filter(|word| !word.is_empty() && !nouns.split(' ').any(|noun| noun == *word))
                .map(str::to_owned)
                .collect()
        };
        let given = telling(text);
        let is_said = |&mv: &Move| {
            let is_same = |words: Vec<String>| {
                words.len() == given.len() && words.iter().zip(&given).all(|(a, b)| is_alike(a, b))
            };
            [Lang::En, Lang::Ru].into_iter().any(|lang| is_same(telling(&fold(&self.call(mv).say(lang)))))
        };
        let k = given.iter().rev().find_map(|word| word.parse::<i64>().ok());
        let moves = self.commands.iter().enumerate().flat_map(|(index, command)| {
            let with = move |counter| {
                if command.asks_k { self.with_k(index, counter, k?) } else { Some(Move::new(index, counter, 0)) }
            };
            (0..self.choices(command).0).filter_map(with)
        });
        moves.into_iter().find(is_said)
    }

    /// None if the text names no command. Of two names that it begins with, the longer is meant.
    fn called(&self, text: &str) -> Option<Result<Move, Text>> {
        // The standard text comes first, since stored work is full of it and no label may hide it.
        if let Some((number, _)) = text.split_once(':')
            && let Some(command) = index(number, self.commands.len()).filter(|&command| self.commands[command].asks())
            && let Ok(called) = self.with_choices(command, &text[number.len()..])
        {
            return Some(Ok(called));
        }
        if let Some(command) = self.command_called(text) {
            return Some(self.with_choices(command, ""));
        }
        if !self.commands.iter().any(Command::asks) {
            return None;
        }
        let breaks: Vec<usize> = text.match_indices(is_break).map(|(at, _)| at).take(MOST_BREAKS).collect();
        breaks.into_iter().rev().find_map(|at| {
            let command = self.command_called(&text[..at]).filter(|&command| self.commands[command].asks())?;
            Some(self.with_choices(command, &text[at..]))
        })
    }

    /// The command with this number or label, or else with this formula, whatever the spaces in them.
    fn command_called(&self, text: &str) -> Option<usize> {
        let tight = |text: &str| fold(text).replace(' ', "").replace('*', "×");
        let names = |name: &dyn Fn(&Command) -> String| self.commands.iter().map(name).collect::<Vec<_>>();
        if text.is_empty() || is_number(text) {
            return index(text, self.commands.len());
        }
        let numbered = || match numbers_among(text, &t!("number-words")).as_deref() {
            Some([number]) => index(number, self.commands.len()),
            _ => None,
        };
        find_name(text, &names(&|command| fold(command.label.as_deref().unwrap_or(""))))
            .or_else(|| find_name(&tight(text), &names(&|command| tight(&self.spelling(command)))))
            .or_else(numbered)
    }

    fn counter_called(&self, word: &str) -> Option<usize> {
        find_name(word, &self.names.iter().map(|name| fold(name)).collect::<Vec<_>>())
    }

    /// `text` is the counter and the `k` that the command asks for: `:left:3`, ` (left, k = 3)`.
    fn with_choices(&self, command: usize, text: &str) -> Result<Move, Text> {
        let asked = &self.commands[command];
        let example = self.notation(Move::new(command, 0, 0));
        let how = || match (asked.asks_counter, asked.asks_k) {
            (true, true) => t!("number-say-both", example = &example),
            (true, false) => t!("number-say-counter", example = &example),
            _ => t!("number-say-k", example = &example),
        };
        let is_k = |word: &str| ["k", "к"].contains(&word) && self.names.iter().all(|name| fold(name) != word);
        let mut choices = text.split(is_break).filter(|word| !word.is_empty() && !is_k(word));
        let mut counter = 0;
        if asked.asks_counter {
            let word = choices.next().ok_or_else(how)?;
            counter = self
                .counter_called(word)
                .or_else(|| index(word, self.counters()))
                .ok_or_else(|| t!("no-such-counter", name = word, names = Text::join(&self.names, ", ")).then(how()))?;
        }
        let mut mv = Move::new(command, counter, 0);
        if asked.asks_k {
            let word = choices.next().ok_or_else(how)?.replace(['−', '–'], "-");
            if !is_number(word.strip_prefix('-').unwrap_or(&word)) {
                return Err(how());
            }
            mv = word.parse().ok().and_then(|k| self.with_k(command, counter, k)).ok_or_else(|| self.k_rule())?;
        }
        if choices.next().is_some() { Err(how()) } else { Ok(mv) }
    }
}
