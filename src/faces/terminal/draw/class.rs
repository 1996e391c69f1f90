//! A class that is being served: how to join it, and how each student is doing.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::bars::mark;
use super::panel::{height, split_bottom, split_top};
use super::{Painter, framed, prose, sheet};
use crate::base::text::{Lang, Text, t};
use crate::faces::live::{Glance, Overview, qr_code};
use crate::faces::terminal::cells::fitted;
use crate::faces::terminal::theme;
use crate::student::play::Confirm;

const NAME_WIDTH: usize = 16;
/// The least that the students need beside the QR code.
const LEAST_GRID: u16 = 36;

/// What the terminal adds to the overview.
#[derive(Default)]
pub(in crate::faces::terminal) struct Console {
    pub scroll: usize,
    /// The teacher's page, with its secret. The room may be watching, so it is on show only when it is asked for.
    pub link: Option<String>,
    pub confirm: Option<Confirm>,
}

pub(in crate::faces::terminal) fn class(frame: &mut Frame<'_>, overview: &Overview, console: &mut Console, lang: Lang) {
    framed(frame, lang, |painter, area| {
        let notes = notes(overview, console, lang, area.width);
        let (body, footer) = split_bottom(area, 1 + height(&notes));
        let (top, rest) = split_top(body, 3);
        painter.lines(top, &invitation(overview, lang));
        let modules = qr_code(&overview.students_url());
        let side = modules.len() as u16;
        let has_room = side.div_ceil(2) <= rest.height && side + LEAST_GRID <= rest.width;
        let taken = if has_room { side + 2 } else { 0 };
        if has_room {
            painter.lines(Rect { x: rest.x + 1, width: side, ..rest }, &half_blocks(&modules));
        }
        grid(painter, Rect { x: rest.x + taken, width: rest.width - taken, ..rest }, overview, console);
        painter.lines(footer, &[notes, vec![keys(overview, lang)]].concat());
        if let Some(confirm) = &console.confirm {
            sheet::confirm(painter, body, confirm);
        }
    });
}

fn invitation(overview: &Overview, lang: Lang) -> Vec<Line<'static>> {
    let said = |text: Text, style: Style| Span::styled(format!(" {}", text.say(lang)), style);
    let others = &overview.addresses[1..];
    let others = (!others.is_empty()).then(|| t!("live-other-addresses", addresses = Text::or(others)));
    vec![
        said(overview.title.as_str().into(), theme::STRONG).into(),
        Line::from(vec![
            said(t!("serve-address"), theme::PLAIN),
            said(overview.addresses[0].as_str().into(), theme::ACCENT),
            Span::raw("  "),
            said(t!("serve-code"), theme::PLAIN),
            said(overview.spaced_code().into(), theme::ACCENT),
        ]),
        others.map_or(Line::default(), |others| said(others, theme::FAINT).into()),
    ]
}

/// Two rows of the code to a line. Light is what is drawn, so that it scans on a dark terminal that has no colours too.
fn half_blocks(modules: &[Vec<bool>]) -> Vec<Line<'static>> {
    let line = |rows: &[Vec<bool>]| {
        let sign = |column: usize| match (rows[0][column], rows.get(1).is_some_and(|row| row[column])) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        let style = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(16));
        Line::styled((0..rows[0].len()).map(sign).collect::<String>(), style)
    };
    modules.chunks(2).map(line).collect()
}

fn grid(painter: &mut Painter<'_>, area: Rect, overview: &Overview, console: &mut Console) {
    let (lang, rows) = (painter.lang, &overview.rows);
    let (here, all) = (rows.iter().filter(|row| row.is_here).count(), rows.len());
    let inside = painter.boxed(area, &t!("live-here", here = here, all = all).say(lang));
    // Those who need help come first, since a whole class doesn't fit.
    let (needy, rest): (Vec<&Glance>, Vec<&Glance>) = rows.iter().partition(|row| row.need.is_some());
    let mut lines: Vec<Line<'_>> = needy.into_iter().chain(rest).map(|glance| row(glance, lang)).collect();
    if lines.is_empty() {
        lines = prose::said(&t!("live-nobody-yet").say(lang), theme::FAINT, inside.width);
    }
    console.scroll = console.scroll.min(lines.len().saturating_sub(inside.height.into()));
    painter.scrolled(inside, &lines, console.scroll);
}

fn row(Glance { name, is_here, need, grades }: &Glance, lang: Lang) -> Line<'static> {
    let name = fitted(&Text::from(name).say(lang), NAME_WIDTH);
    let mut spans = vec![Span::styled(name + " ", if *is_here { theme::PLAIN } else { theme::FAINT })];
    spans.extend(grades.iter().flatten().map(|&grade| mark(grade)));
    spans.push(match (need, grades) {
        (Some(need), _) => Span::styled(format!(" {}", need.word().say(lang)), theme::WARNING.bold()),
        (_, None) => Span::styled(t!("live-not-joined").say(lang), theme::FAINT),
        _ if !is_here => Span::styled(format!(" {}", t!("live-away").say(lang)), theme::FAINT),
        _ => Span::raw(""),
    });
    spans.into()
}

fn notes(overview: &Overview, console: &Console, lang: Lang, width: u16) -> Vec<Line<'static>> {
    let warnings = [
        overview.trouble.clone().map(|reason| t!("live-not-saving", reason = reason)),
        (overview.askers > 0).then(|| t!("serve-askers", count = overview.askers)),
        overview.is_paused.then(|| t!("live-is-paused")),
    ];
    let wrapped = |text: &str, style| prose::hanging(Span::raw(" "), text, style, width);
    let warned = warnings.into_iter().flatten().flat_map(|it| wrapped(&it.say_in_full(lang), theme::WARNING.bold()));
    warned.chain(console.link.iter().flat_map(|link| wrapped(link, theme::ACCENT))).collect()
}

fn keys(overview: &Overview, lang: Lang) -> Line<'static> {
    let pause = if overview.is_paused { t!("serve-key-resume") } else { t!("serve-key-pause") };
    let keys = [("t", t!("serve-key-page")), ("l", t!("serve-key-link")), ("p", pause), ("q", t!("serve-key-stop"))];
    let cue = |(key, meaning): (&str, Text)| {
        [Span::styled(format!(" {key}"), theme::ACCENT), Span::raw(format!(" {} ", meaning.say(lang)))]
    };
    keys.into_iter().flat_map(cue).collect()
}
