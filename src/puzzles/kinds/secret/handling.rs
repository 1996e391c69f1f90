//! Asking by pointing: coins go onto pans, and numbers and pegs are keyed in.

use super::form::Kit;
use super::look::colours;
use super::rules::{Rules, State};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Handled, Handling, Layout, Position, Touch};
use crate::puzzles::board::{Apparatus, Board, Interval, Pan, Pegs, Spot, Tool};

type Made = Result<Option<String>, Text>;

/// Longer than any number that can be a secret.
const LONGEST_TYPED: usize = 11;

impl Handling for Rules {
    fn show(&self, position: &Position, layout: &Layout) -> Handled {
        let layout = &Layout { tool: self.tool(position.state(), layout), ..layout.clone() };
        let board = self.board(position.state(), layout);
        let is_naming = layout.tool == Some(Tool::Name);
        let mut chosen = Vec::from_iter(layout.tool.map(Spot::Tool));
        let mut offered: Vec<Spot> = match &board.apparatus {
            Apparatus::Balance(balance) => {
                chosen.extend(layout.picked.iter().filter(|_| is_naming).map(|&thing| Spot::Slot(thing)));
                let has_pans = !balance.has_cards && matches!(layout.tool, None | Some(Tool::RightPan));
                chosen.extend((has_pans && layout.tool.is_none()).then(|| Pan::Left.spot()));
                let pans = [Pan::Left, Pan::Right].into_iter().filter(|_| has_pans).map(Pan::spot);
                (0..balance.things.len()).map(Spot::Slot).chain(pans).collect()
            }
            Apparatus::Interval(line) if line.has_tiles() => {
                (0..=line.whole.1.abs_diff(line.whole.0) as usize).map(Spot::Value).collect()
            }
            Apparatus::Interval(_) | Apparatus::Pegs(_) => Vec::new(),
        };
        offered.extend(board.pad.iter().map(|key| key.spot));
        let prompt = match (self.0.kit(), layout.tool) {
            (_, Some(Tool::Pencil)) => t!("secret-prompt-mark"),
            (Kit::Balance { named: 2.., .. }, Some(Tool::Name)) => t!("secret-prompt-name-in-order"),
            (_, Some(Tool::Name)) => t!("secret-prompt-name"),
            (Kit::Balance { has_cards: true, .. }, _) => t!("secret-prompt-cards"),
            (Kit::Balance { .. }, tool) => {
                t!("secret-prompt-coins", pan = if tool.is_none() { "left" } else { "right" })
            }
            (Kit::Numbers { .. }, _) if self.0.ends_on_guess() => t!("secret-prompt-guess"),
            (Kit::Numbers { .. }, _) => t!("secret-prompt-greater"),
            (Kit::Pegs { .. }, _) => t!("secret-prompt-pegs"),
        };
        Handled { board: Board::Secret(board), offered, chosen, prompt }
    }

    fn touch(&self, position: &Position, layout: &mut Layout, touch: Touch) -> Made {
        let state: &State = position.state();
        layout.tool = self.tool(state, layout);
        let is_marking = layout.tool == Some(Tool::Pencil);
        let mut switch_to = |tool: Tool| {
            *layout = Layout {
                tool: layout.tool.ne(&Some(tool)).then_some(tool),
                pointer: layout.pointer,
                ..Layout::default()
            };
            Ok(None)
        };
        match (touch, self.0.kit()) {
            (Touch::Tap(Spot::Tool(Tool::Name)) | Touch::Key('!' | '='), _) if !self.0.ends_on_guess() => {
                switch_to(Tool::Name)
            }
            (Touch::Tap(Spot::Tool(Tool::Pencil)) | Touch::Key('.' | 'ю'), _) if !state.marks.is_empty() => {
                switch_to(Tool::Pencil)
            }
            (Touch::Point(spot), kit) => {
                if matches!((spot, kit), (Spot::Value(_), Kit::Numbers { .. })) {
                    layout.typed.clear();
                }
                layout.pointer = Some(spot);
                Ok(None)
            }
            (_, Kit::Balance { things, .. }) => self.touch_balance(layout, touch, things),
            (Touch::Tap(Spot::Value(tile)), Kit::Numbers { first, last }) => {
                let Some(number) = (first..=last).nth(tile) else { return Ok(None) };
                layout.typed = number.to_string();
                choose_number(state, layout, first, last)
            }
            (Touch::Tap(Spot::Value(colour)), Kit::Pegs { colours: count, .. }) if colour < count => {
                self.key_in(layout, char::from(b'0' + Pegs::digit(colour) as u8), is_marking)
            }
            (Touch::Tap(Spot::Tool(Tool::Eraser)) | Touch::RubOut, _) => {
                layout.typed.pop();
                self.point_at_typed(layout);
                Ok(None)
            }
            (Touch::Tap(Spot::Tool(Tool::Enter)), _) if layout.typed.is_empty() => Err(t!("secret-nothing-chosen")),
            (Touch::Tap(Spot::Tool(Tool::Enter)), Kit::Numbers { first, last }) => {
                choose_number(state, layout, first, last)
            }
            (Touch::Tap(Spot::Tool(Tool::Enter)), _) => Ok(Some(said(layout, &layout.typed))),
            (Touch::Tap(Spot::Tool(tool)), _) => {
                tool.character().map_or(Ok(None), |key| self.key_in(layout, key, is_marking))
            }
            (Touch::Key(key @ ('0'..='9' | '-')), _) => {
                layout.pointer = Some(Spot::Tool(Tool::Enter));
                self.key_in(layout, key, is_marking).inspect(|_| self.point_at_typed(layout))
            }
            _ => Ok(None),
        }
    }

    fn settle(&self, layout: &mut Layout) {
        *layout = Layout {
            tool: layout.tool.filter(|&tool| tool == Tool::Pencil),
            pointer: layout.pointer,
            ..Layout::default()
        };
    }
}

/// The board shows which numbers are ruled out, so choosing one is a slip of the finger, and would cost the star.
fn choose_number(state: &State, layout: &mut Layout, first: i64, last: i64) -> Made {
    // A number that is refused must not become the start of the next.
    let typed = std::mem::take(&mut layout.typed);
    let left = state.known[0]..state.known[0] + state.known[1];
    match typed.parse::<i64>() {
        Ok(number) if (first..=last).contains(&number) && !left.contains(&number.abs_diff(first)) => {
            Err(t!("secret-ruled-out", number = number))
        }
        _ => Ok(Some(said(layout, &typed))),
    }
}

/// As a question, or as the secret's name.
fn said(layout: &Layout, text: &str) -> String {
    if layout.tool == Some(Tool::Name) { format!("={text}") } else { text.to_owned() }
}

fn numbers(things: &[usize], between: &str) -> String {
    Vec::from_iter(things.iter().map(|thing| (thing + 1).to_string())).join(between)
}

impl Rules {
    /// Once one number is left, a question could only waste a turn, so choosing a number names it.
    fn tool(&self, state: &State, layout: &Layout) -> Option<Tool> {
        let is_named = matches!(self.0.kit(), Kit::Numbers { .. }) && !self.0.ends_on_guess();
        if is_named && self.0.secrets(&state.known) == 1 { Some(Tool::Name) } else { layout.tool }
    }

    /// So that Enter takes the number that is typed, and no other tile.
    fn point_at_typed(&self, layout: &mut Layout) {
        let Kit::Numbers { first, last } = self.0.kit() else { return };
        if (Interval { whole: (first, last), left: (first, last), typed: String::new() }).has_tiles() {
            let typed = layout.typed.parse().ok().filter(|typed| (first..=last).contains(typed));
            let tile = typed.map(|typed: i64| Spot::Value(typed.abs_diff(first) as usize));
            layout.pointer = tile.or(Some(Spot::Tool(Tool::Enter)));
        }
    }

    fn key_in(&self, layout: &mut Layout, key: char, is_marking: bool) -> Made {
        match self.0.kit() {
            Kit::Pegs { length, colours: count } => match colours(&key.to_string())[..] {
                [colour] if colour < count && is_marking => return Ok(Some(format!("{}?", colour + 1))),
                [colour] if colour < count => layout.typed.extend((layout.typed.len() < length).then_some(key)),
                _ => return Err(t!("secret-bad-code", length = length, last = Pegs::digit(count - 1))),
            },
            _ => layout.typed.extend((layout.typed.len() < LONGEST_TYPED).then_some(key)),
        }
        Ok(None)
    }

    fn touch_balance(&self, layout: &mut Layout, touch: Touch, things: usize) -> Made {
        if let Touch::Key(digit @ '0'..='9') = touch {
            layout.pointer = Some(Spot::Tool(Tool::Enter));
            // With twelve coins, 1 may be the start of 12. With 3 after it, it was a coin by itself.
            let is_next = format!("{}{digit}", layout.typed).parse::<usize>().is_ok_and(|number| number > things);
            let earlier = if is_next { self.end_typing(layout, things)? } else { None };
            layout.typed.push(digit);
            let is_whole = layout.typed.parse::<usize>().is_ok_and(|number| number == 0 || number * 10 > things);
            return if is_whole && earlier.is_none() { self.end_typing(layout, things) } else { Ok(earlier) };
        }
        if matches!(touch, Touch::RubOut) {
            if layout.typed.pop().is_none() && layout.others.pop().is_none() {
                layout.picked.pop();
            }
            return Ok(None);
        }
        if let Some(made) = self.end_typing(layout, things)? {
            return Ok(Some(made));
        }
        let is_weighing = matches!(layout.tool, None | Some(Tool::RightPan));
        match touch {
            Touch::Tap(Spot::Slot(thing)) if thing < things => return Ok(self.take(layout, thing)),
            Touch::Drop { from: Spot::Slot(thing), to: Spot::Tool(pan @ (Tool::LeftPan | Tool::RightPan)) }
                if thing < things =>
            {
                if !is_weighing {
                    *layout = Layout::default();
                }
                [&mut layout.picked, &mut layout.others].into_iter().for_each(|pan| pan.retain(|&own| own != thing));
                layout.tool = (pan == Tool::RightPan).then_some(pan);
                return Ok(self.take(layout, thing));
            }
            Touch::Tap(Spot::Tool(Tool::LeftPan)) if is_weighing => layout.tool = None,
            Touch::Tap(Spot::Tool(Tool::RightPan)) if is_weighing => layout.tool = Some(Tool::RightPan),
            Touch::Key('/') if is_weighing => layout.tool = layout.tool.xor(Some(Tool::RightPan)),
            Touch::Tap(Spot::Tool(tool @ (Tool::Enter | Tool::Lighter | Tool::Heavier))) => {
                return self.ask(layout, tool);
            }
            _ => {}
        }
        Ok(None)
    }

    fn end_typing(&self, layout: &mut Layout, things: usize) -> Made {
        match std::mem::take(&mut layout.typed).parse::<usize>() {
            Err(_) => Ok(None),
            Ok(number) if (1..=things).contains(&number) => Ok(self.take(layout, number - 1)),
            Ok(number) => Err(t!("no-such-number", number = number)),
        }
    }

    /// Marks it, or picks it to be named, or puts it on a pan, or takes it off.
    fn take(&self, layout: &mut Layout, thing: usize) -> Option<String> {
        let Kit::Balance { has_cards, named, .. } = self.0.kit() else { return None };
        let was_taken = layout.picked.contains(&thing) || layout.others.contains(&thing);
        [&mut layout.picked, &mut layout.others].into_iter().for_each(|pan| pan.retain(|&own| own != thing));
        match layout.tool {
            Some(Tool::Pencil) => return Some(format!("{}?", thing + 1)),
            _ if was_taken => {}
            Some(Tool::Name) => {
                layout.picked.truncate(named - 1);
                layout.picked.push(thing);
            }
            Some(_) if has_cards => layout.others = vec![thing],
            Some(_) => layout.others.push(thing),
            None if has_cards && !layout.picked.is_empty() => layout.others = vec![thing],
            None => layout.picked.push(thing),
        }
        if has_cards && layout.tool == Some(Tool::RightPan) {
            layout.tool = None;
        }
        None
    }

    fn ask(&self, layout: &Layout, key: Tool) -> Made {
        let Kit::Balance { named, has_direction, .. } = self.0.kit() else { return Ok(None) };
        let way = [(Tool::Lighter, " lighter"), (Tool::Heavier, " heavier")].into_iter().find(|way| way.0 == key);
        match layout.tool {
            Some(Tool::Name) if layout.picked.len() < named => Err(t!("secret-name-more", count = named)),
            Some(Tool::Name) if has_direction && way.is_none() => Err(t!("secret-which-way")),
            Some(Tool::Name) => Ok(Some(format!("={}{}", numbers(&layout.picked, " "), way.map_or("", |way| way.1)))),
            _ if layout.picked.is_empty() || layout.others.is_empty() => Err(t!("secret-pan-empty")),
            _ => Ok(Some(format!("{}/{}", numbers(&layout.picked, "+"), numbers(&layout.others, "+")))),
        }
    }
}
