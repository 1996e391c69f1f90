//! Line drawings on a grid of 24. Each stands beside its words, so none is named.

use maud::{Markup, html};

use crate::student::play::{Command, Tone};

pub(super) const LEFT: &str = "M15 5l-7 7 7 7";
pub(super) const RIGHT: &str = "M9 5l7 7-7 7";
pub(super) const MORE: &str = "M12 4.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M12 18.5a.5.5 0 1 0 .01 0";
pub(super) const FLAG: &str = "M6 21V4m0 1h12l-3 4 3 4H6";
pub(super) const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";
pub(super) const FOLDER: &str = "M3 6h6l2 3h10v10H3z";
pub(super) const LENS: &str = "M10 4a6 6 0 1 0 .01 0M14.5 14.5L21 21M7 10h6M10 7v6";
pub(super) const CROSS: &str = "M6 6l12 12M18 6L6 18";
pub(super) const PAUSE: &str = "M8 5v14M16 5v14";
pub(super) const GRIP: &str = "M8 9l4-4 4 4M8 15l4 4 4-4";
const PERSON: &str = "M12 4a4 4 0 1 0 .01 0M4 21c1-7 15-7 16 0";
pub(super) const TICK: &str = "M5 13l5 5 9-11";
const STAR: &str = "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.2L12 17.4l-5.6 2.9 1.1-6.2L3 9.7l6.2-.9z";
const WARNING: &str = "M12 4L2.5 20h19zM12 10v4m0 3v.1";

pub(super) fn icon(path: &str) -> Markup {
    html! { svg .icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

pub(super) fn of_tone(tone: Tone) -> Markup {
    match tone {
        Tone::Plain => Markup::default(),
        Tone::Good | Tone::Win => icon(TICK),
        Tone::Star => icon(STAR),
        Tone::Warning => icon(WARNING),
    }
}

pub(super) fn of_command(command: Command) -> Markup {
    icon(match command {
        Command::First => PERSON,
        Command::Second => "M4 5h16v11H4zM8 20h8M12 16v4",
        Command::Together => "M8 5a3 3 0 1 0 .01 0M2 20c1-7 11-7 12 0M17 6a2.5 2.5 0 1 0 .01 0M17 15c3 0 4.5 2 5 5",
        Command::Answer | Command::Done => TICK,
        Command::Another => "M5 5h14v14H5zM9 9h.1M15 9h.1M12 12h.1M9 15h.1M15 15h.1",
        Command::Edit => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
        Command::Undo => "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
        Command::Redo => "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
        Command::Restart => "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14",
        Command::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
        Command::Impossible => "M12 3a9 9 0 1 0 .01 0M5.7 5.7l12.6 12.6",
        Command::Solution => "M7 4v16l13-8z",
        Command::Review => "M4 4v16h16M8 9l4 5 3-3 5 5",
        Command::Better => STAR,
        Command::Retry => "M20 6v12l-8-6zM12 6v12l-8-6z",
        Command::Map => "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
        Command::Wave => "M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0",
        Command::DeadEnds => "M12 21V6M5 6h14",
        Command::Smaller => "M5 12h14",
        Command::Larger => "M5 12h14M12 5v14",
        Command::Table => "M3 5h18v14H3zM3 12h18M9 5v14M15 5v14",
        Command::Read => "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
        Command::Back => "M20 12H4m6-6l-6 6 6 6",
        Command::Menu => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        Command::Close => CROSS,
        Command::Finish => FLAG,
        Command::HandIn => "M12 3v12m-5-5l5 5 5-5M4 16v4h16v-4",
        Command::Sound => "M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8",
        Command::Problems => WARNING,
        Command::Keys => "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
        Command::Quit => PERSON,
        _ => "M4 12h16m-6-6l6 6-6 6",
    })
}
