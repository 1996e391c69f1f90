//! The number machine: its display, its buttons and the numbers so far.

use unicode_width::UnicodeWidthStr;

use super::Stage;
use super::picture::Picture;
use crate::board::Spot;
use crate::text::t;
use crate::tui::cells::{centred, cut, fitted};
use crate::tui::theme;

pub(super) fn draw(scene: &Stage<'_>, value: i64, goal: i64, commands: &[String]) -> Picture {
    let captions: Vec<String> =
        (1..).zip(commands).map(|(number, command)| cut(&format!("{number}  {command}"), scene.width - 3)).collect();
    let button = captions.iter().map(|caption| caption.width()).max().unwrap_or(0);
    let goal = t!("goal", goal = goal).say(scene.lang);
    let display = value.to_string().len().max(8) + 2;
    let width = (button + 3).max(display + 4 + goal.width()).max(scene.width.min(34));
    let spare = scene.height.saturating_sub(commands.len() + 2);
    let (boxed, gap) = (usize::from(spare >= 2), usize::from(spare >= 4));
    let buttons = 1 + 2 * boxed + gap;
    let mut picture = Picture::new(width, buttons + commands.len() + gap + 1);

    let left = (width - display - 4 - goal.width()) / 2;
    if boxed == 1 {
        picture.text(left, 0, format!("╔{}╗", "═".repeat(display)), theme::PLAIN);
        picture.text(left, 2, format!("╚{}╝", "═".repeat(display)), theme::PLAIN);
    }
    // The display lights up as the number changes.
    let lit = if scene.motion.is_some() { theme::CHOSEN } else { theme::ACCENT };
    let side = || ("║".to_owned(), theme::PLAIN);
    picture.runs(
        left,
        boxed,
        [side(), (centred(&value.to_string(), display), lit), side(), (format!("  {goal}"), theme::PLAIN)],
    );
    for (index, caption) in captions.iter().enumerate() {
        let (x, y, spot) = ((width - button - 3) / 2, buttons + index, Spot::Slot(index));
        let padded = fitted(caption, button);
        picture.runs(x, y, scene.tag(spot, &padded, theme::piece(index)));
        picture.spot(spot, x, y, button + 3, 1);
    }
    let from = |first: usize| format!("{}{}", if first > 0 { "… → " } else { "" }, scene.trail[first..].join(" → "));
    let trail = (0..scene.trail.len()).map(from).find(|trail| trail.width() <= width);
    picture.text(0, picture.height - 1, centred(&trail.unwrap_or_default(), width), theme::PLAIN);
    picture
}
