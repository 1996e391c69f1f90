//! What a key, a tap or a line means on the screen that is on show.

use super::lists::Listing;
use super::moves::PAUSE;
use super::{Command, Confirm, Effect, Intent, Mode, Note, Play, Way};
use crate::base::text::{Text, t};
use crate::lessons::lesson::Form;
use crate::puzzles::board::Spot;

impl Play {
    /// Takes one of the student's own intents.
    pub(super) fn route(&mut self, intent: Intent) {
        // Typing on takes the answer back, to change it.
        if matches!(intent, Intent::Type(_)) {
            self.awaited = None;
        }
        self.stop_waiting();
        self.visit.just_came &= matches!(intent, Intent::Accept);
        self.visit.lifted = None;
        if let Some((command, confirm)) = self.asking.take() {
            self.answer_warning(command, confirm, intent);
            return;
        }
        // A hint stays in sight while the student points, picks and types.
        let picks_cell = matches!(intent, Intent::Choose(Spot::Slot(_)))
            && self.visit.hinted.is_some()
            && self.touch_of(&intent).is_some();
        if picks_cell {
            let (reply, moves) = (self.reply.clone(), self.attempt().map(|attempt| attempt.line().len()));
            let refusal = self.follow(intent).err().map(Note::warning);
            let is_same = moves == self.attempt().map(|attempt| attempt.line().len());
            self.reply = refusal.map_or(if is_same { reply } else { Vec::new() }, |refusal| vec![refusal]);
            return;
        }
        if !matches!(intent, Intent::Arrow(_) | Intent::Point(_) | Intent::Jump(_) | Intent::Type(_) | Intent::Lift(_))
        {
            self.reply.clear();
        }
        if let Err(reason) = self.follow(intent) {
            self.reply = vec![Note::warning(reason)];
        }
    }

    pub(super) fn route_while_paused(&mut self, intent: Intent) {
        match intent {
            Intent::Do(Command::Quit) => self.command(Command::Quit),
            // Whoever was typing may not have looked up yet.
            Intent::Key(key) if Command::of_key(key) == Some(Command::Quit) && !self.is_typing() => {
                self.command(Command::Quit)
            }
            _ => self.reply = vec![Note::plain(t!("class-paused"))],
        }
    }

    fn answer_warning(&mut self, command: Command, mut confirm: Confirm, intent: Intent) {
        match (confirm.answer(&intent), intent) {
            (None, _) => return self.asking = Some((command, confirm)),
            (Some(true), _) => self.confirmed(command),
            (_, intent @ (Intent::Do(Command::Quit) | Intent::Open(_))) => self.route(intent),
            _ => {}
        }
        self.epoch += 1;
        self.wait_for_forced_move();
    }

    fn follow(&mut self, intent: Intent) -> Result<(), Text> {
        self.hurry_reply(&intent);
        if let Some(touch) = self.touch_of(&intent) {
            return self.touch(touch);
        }
        let on_step = self.is_on_step();
        match intent {
            Intent::Do(command) => self.command(command),
            Intent::Key(key) => self.key(key)?,
            Intent::Accept => self.accept()?,
            Intent::Cancel | Intent::RubOut => self.cancel(),
            Intent::Shift(from, to) if on_step => self.shift_item(from, to),
            Intent::Arrow(way) => self.arrow(way),
            Intent::Jump(by) => self.jump(by),
            Intent::Item(index) => self.item(index)?,
            Intent::Value(value) => self.pick_value(value)?,
            Intent::Open(place) => self.visit_step(self.find(&place)?)?,
            Intent::Point(spot) if on_step => self.visit.selection.point(spot),
            Intent::Line(_) | Intent::Choose(_) if self.session.is_locked() => return Err(self.why_locked()),
            Intent::Choose(spot) if on_step => self.choose(spot)?,
            Intent::Lift(from) if on_step => self.lift(from)?,
            Intent::Drag { from, to } if on_step => self.drag(from, to)?,
            Intent::Type(text) if on_step => self.type_in(&text),
            Intent::Line(line) if on_step => self.behaviour().take_line(self, line)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn command_of_key(&self, key: char) -> Option<Command> {
        Command::with_key(key).find(|&command| self.belongs(command))
    }

    fn key(&mut self, key: char) -> Result<(), Text> {
        let choice = if self.is_on_step() { self.choice_of_key(key) } else { None };
        let command = self.command_of_key(key);
        match (choice, command, &self.mode) {
            (Some(choice), ..) => self.point_at_choice(choice),
            (.., Mode::Step) if self.types_over(key) => self.type_over(key),
            (_, Some(command), _) => self.command(command),
            (.., Mode::Step) if key == ' ' => self.space()?,
            (.., Mode::Step) => {
                if let (Some(attempt), true) = (self.session.attempt(), self.takes_choices())
                    && let Some(spot) = self.visit.selection.name(attempt, key)?
                {
                    self.choose(spot)?;
                }
            }
            (.., Mode::Text | Mode::Keys | Mode::Problems) => self.command(Command::Close),
            _ if key == ' ' => self.arrow(Way::Right),
            // The key that opened a screen closes it.
            _ if Command::of_key(key) == self.opener() => self.command(Command::Close),
            (.., Mode::Table(_)) => {
                if let (Mode::Table(picker), Some(family)) = (&mut self.mode, self.session.step().family()) {
                    picker.key(key, family);
                }
            }
            _ => {
                let (Some(number @ 1..), Mode::List(list)) = (key.to_digit(10), &mut self.mode) else { return Ok(()) };
                list.pointer = Some(0);
                self.jump(number as isize - 1);
            }
        }
        Ok(())
    }

    fn opener(&self) -> Option<Command> {
        Some(match &self.mode {
            Mode::List(list) if list.kind == Listing::Menu => Command::Menu,
            Mode::Walk(walk) if walk.is_review() => Command::Review,
            Mode::Walk(_) => Command::Solution,
            Mode::Map(_) => Command::Map,
            Mode::Table(_) => Command::Table,
            _ => Command::Close,
        })
    }

    fn space(&mut self) -> Result<(), Text> {
        if self.is_arranging() {
            self.take_choice(self.visit.sheet.pointer);
        } else if self.is_choosing() && (self.form() == Some(Form::AllOf) || self.session.is_in_test()) {
            self.point_at_choice(self.visit.sheet.pointer);
        } else if self.is_choosing() || self.session.attempt().is_some() {
            self.arrow(Way::Right);
        } else {
            self.accept()?;
        }
        Ok(())
    }

    fn accept(&mut self) -> Result<(), Text> {
        let is_hasty = self.now - self.visit.changed < PAUSE;
        match (self.enter(), &self.mode) {
            // One Enter too many on the page before is not an answer.
            (_, Mode::Step) if is_hasty && self.visit.just_came && self.is_choosing() => {}
            (Some(Command::Next), Mode::Step) if self.goes_to_next_row() => self.turn_choices(1),
            // An Enter meant for the last move must not skip the news of how it ended.
            (Some(_), Mode::Step) if is_hasty && self.is_over() => {}
            (Some(command), _) => self.command(command),
            (None, Mode::List(list)) => self.item(list.pointer.unwrap_or(0))?,
            (None, Mode::Walk(_)) => self.jump(1),
            (None, Mode::Table(picker)) => self.pick_cell(picker.pointer())?,
            _ if self.is_arranging() => self.take_choice(self.visit.sheet.pointer),
            _ if self.is_choosing() => self.point_at_choice(self.visit.sheet.pointer),
            _ if self.is_typing() => self.type_in(&format!("{}\n", self.field_text())),
            _ if self.moves_by_itself() => self.play_forced(),
            _ => {
                if let Some(spot) = self.visit.selection.pointer(self.attempt()?) {
                    self.choose(spot)?;
                }
            }
        }
        Ok(())
    }

    fn cancel(&mut self) {
        if self.is_on_step() {
            self.visit.sheet.is_typing = false;
            self.visit.selection.let_go();
            self.visit.sheet.is_carrying = false;
            self.visit.layout = self.settled_layout();
        } else {
            self.command(Command::Close);
        }
    }

    fn arrow(&mut self, way: Way) {
        match (&self.mode, self.session.attempt()) {
            (Mode::List(_) | Mode::Table(_) | Mode::Walk(_), _) => self.jump(way.along()),
            (Mode::Step, Some(attempt)) => self.visit.selection.turn(attempt, way.along()),
            (Mode::Step, None) if self.visit.sheet.is_carrying => self.carry_item(way.along()),
            (Mode::Step, None) if self.is_choosing() || self.is_filling_table() => self.turn_choices(way.along()),
            (Mode::Step, None) if self.visit.waves.is_none() => match way {
                Way::Right if self.is_finished() => self.command(Command::Next),
                Way::Left if self.is_finished() => self.command(Command::Back),
                _ => {}
            },
            _ => self.explore(|map| map.step(way)),
        }
    }

    fn jump(&mut self, by: isize) {
        match &mut self.mode {
            Mode::List(list) => list.jump(by, list.targets(&self.session).len()),
            Mode::Table(picker) => {
                if let Some(family) = self.session.step().family() {
                    picker.jump(by, family);
                }
            }
            Mode::Walk(walk) => {
                let before = walk.go_to(walk.cursor.saturating_add_signed(by));
                self.effects.push(Effect::Moved(before.map(Box::new)));
            }
            _ => {}
        }
    }

    fn item(&mut self, index: usize) -> Result<(), Text> {
        match &mut self.mode {
            Mode::List(list) => {
                if let Some(&at) = list.targets(&self.session).get(index) {
                    self.visit_step(at)?;
                }
            }
            Mode::Walk(walk) => {
                let before = walk.go_to(index);
                self.effects.push(Effect::Moved(before.map(Box::new)));
            }
            Mode::Step | Mode::Table(_) if self.session.step().family().is_some() => self.pick_cell(index)?,
            Mode::Step if self.visit.waves.is_none() => self.take_choice(index),
            _ => self.explore(|map| Some(map.select(index))).unwrap_or(Ok(()))?,
        }
        Ok(())
    }
}
