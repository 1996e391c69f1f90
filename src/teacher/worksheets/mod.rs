//! Lessons as a page to print, and their answer key.

mod notes;
mod sorts;
mod task;

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;
use maud::{Markup, PreEscaped, html};

pub(crate) use self::notes::notes;
use crate::base::text::{Lang, Text, clean_line, t};
use crate::html::document::{CLOSING, opening};
use crate::lessons::answer::Column;
use crate::lessons::lesson::{At, Course, Family, Points, Step, Template, Who};
use crate::lessons::search::{Searchable, Solutions};
use crate::student::progress::Assignment;

/// No browser prints more.
const LARGEST_MIB: usize = 200;
/// A family's first puzzles are often too small to show its rules.
const EXAMPLE: usize = 2;
const LINES_FOR_OWN_WORDS: usize = 4;
const TABLE_COLUMNS: usize = 12;

pub(crate) struct Worksheet {
    pub course: Arc<Course>,
    pub solutions: Arc<Solutions>,
    pub steps: Vec<At>,
    /// With none, there is one sheet with no name and every variant.
    pub copies: Vec<SheetFor>,
    /// A family that has this value is printed as that one puzzle.
    pub value: Option<i64>,
    pub answers: bool,
    pub lang: Lang,
}

pub(crate) struct SheetFor {
    pub name: Option<String>,
    /// Whose variants to print, or else all of them.
    pub who: Option<Who>,
}

/// One person's copy.
struct Sheet<'a> {
    of: &'a Worksheet,
    who: Option<Who>,
    name: Option<&'a str>,
}

impl Worksheet {
    /// The puzzles whose numbers or solutions are printed.
    pub fn puzzles_to_solve(&self) -> Vec<(At, &dyn Searchable)> {
        let (mut wanted, mut seen) = (Vec::new(), HashSet::new());
        for sheet in self.sheets() {
            for &at in &self.steps {
                let searches = sheet.steps_quoted(at).into_iter().flat_map(|step| {
                    let at = At { step, ..at };
                    sheet.searches(self.course.step(at)).into_iter().map(move |variant| (at, variant))
                });
                wanted.extend(searches.filter(|(at, variant)| seen.insert((*at, variant.search_key()))));
            }
        }
        wanted
    }

    pub fn page(&self) -> Result<String, Text> {
        let sheets = self.sheets();
        if sheets.len() > 1 && self.page_of(&sheets[..1]).len().saturating_mul(sheets.len()) > LARGEST_MIB << 20 {
            return Err(t!("worksheet-too-large", students = sheets.len(), limit = LARGEST_MIB));
        }
        Ok(self.page_of(&sheets))
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let sheet = |who, name| Sheet { of: self, who, name };
        if self.copies.is_empty() {
            return vec![sheet(None, None)];
        }
        self.copies.iter().map(|copy| sheet(copy.who.clone(), copy.name.as_deref())).collect()
    }

    fn page_of(&self, sheets: &[Sheet<'_>]) -> String {
        let lessons = || self.steps.chunk_by(|one, next| one.lesson == next.lesson);
        // Students with the same variants share one key.
        let mut keys: IndexMap<Vec<String>, Vec<&str>> = IndexMap::new();
        if self.answers {
            for sheet in sheets {
                keys.entry(lessons().map(|steps| sheet.keys(steps).into_string()).collect())
                    .or_default()
                    .extend(sheet.name);
            }
        }
        let title = if lessons().count() == 1 { self.title(&self.steps) } else { clean_line(&self.course.title) };
        let page = html! {
            (opening(&title, include_str!("worksheet.css"), self.lang))
            @for sheet in sheets { @for steps in lessons() { (sheet.lesson(steps)) } }
            @for (index, (parts, names)) in keys.iter().enumerate() {
                article.answers {
                    @for (steps, part) in lessons().zip(parts) {
                        h1 { (t!("worksheet-key", lesson = self.title(steps)).say(self.lang)) }
                        @if index == 0 { (notes(&self.course.lessons[steps[0].lesson], self.lang)) }
                        @if !names.is_empty() { p { (names.join("; ")) } }
                        (PreEscaped(part))
                    }
                }
            }
            (PreEscaped(CLOSING))
        };
        page.into_string()
    }

    fn title(&self, steps: &[At]) -> String {
        clean_line(&self.course.lessons[steps[0].lesson].title)
    }
}

impl Sheet<'_> {
    fn say(&self, text: Text) -> String {
        text.say(self.of.lang)
    }

    /// The steps of its lesson whose numbers are printed with this one, by index.
    fn steps_quoted(&self, at: At) -> Vec<usize> {
        let step = self.of.course.step(at);
        let (mut printed, mut steps) = (vec![&step.text], Vec::new());
        printed.extend(step.puzzles(self.who.as_ref(), None).iter().flat_map(|variant| &variant.text));
        for question in step.questions() {
            printed.extend(question.text.iter().chain(&question.choices).chain(&question.labels));
        }
        if self.of.answers {
            printed = step.templates();
            steps.push(at.step);
            steps.extend(step.questions().iter().filter_map(|question| question.family()));
        }
        steps.extend(printed.into_iter().flat_map(Template::references).map(|number| number.step));
        steps
    }

    fn searches<'a>(&self, step: &'a Step) -> Vec<&'a dyn Searchable> {
        let puzzles = step.puzzles(self.who.as_ref(), step.family().map(|family| self.example(family)));
        let whole = step.family().map(|family| family.whole() as _);
        whole.into_iter().chain(puzzles.into_iter().map(|variant| variant as _)).collect()
    }

    /// The value whose puzzle is printed in place of the family's table.
    fn only_value(&self, family: &Family) -> Option<i64> {
        self.of.value.filter(|value| family.values().contains(value))
    }

    /// The value whose board is drawn.
    fn example(&self, family: &Family) -> i64 {
        self.only_value(family).or(family.values().nth(EXAMPLE)).unwrap_or(*family.values().end())
    }

    fn lesson(&self, steps: &[At]) -> Markup {
        let course = &self.of.course;
        let out_of: Points = steps.iter().map(|&at| course.worth(at)).sum();
        html! {
            article {
                header {
                    h1 { (self.of.title(steps)) }
                    p { (self.say(t!("worksheet-name"))) " " span.blank { (self.name.unwrap_or("")) } }
                }
                @if course.has_points(steps[0].lesson) && out_of > Points::ZERO {
                    p.total { (self.say(t!("worksheet-points"))) " " span.blank {} (self.say(t!("worksheet-out-of", points = out_of))) }
                }
                @for &at in steps { (self.editions(at, Self::task)) }
            }
        }
    }

    fn keys(&self, steps: &[At]) -> Markup {
        html! { @for &at in steps { @if !self.of.course.step(at).is_page() { (self.editions(at, Self::key)) } } }
    }

    /// A step once for each variant in which it differs, as it may by quoting another step's numbers.
    fn editions(&self, at: At, content: fn(&Self, &Assignment, At) -> Markup) -> Markup {
        let (course, step) = (&self.of.course, self.of.course.step(at));
        let edition = |who: Who| {
            let (own, mut assignment) =
                (step.number_for(&who), Assignment::new(course.clone(), who, self.of.solutions.clone()));
            if let Some(family) = step.family() {
                assignment = assignment.with_value(at, self.example(family));
            }
            (own, content(self, &assignment, at))
        };
        let most = course.lessons[at.lesson].steps.iter().map(Step::variant_count).max().unwrap_or(0).max(1);
        let count = if step.variant_count() > 1 || step.is_dealt() { step.variant_count() } else { most };
        let mut editions: Vec<_> = match &self.who {
            Some(who) => vec![edition(who.clone())],
            None => (1..=count).map(Who::Variant).map(edition).collect(),
        };
        if editions.iter().all(|(own, content)| own.is_none() && content.0 == editions[0].1.0) {
            editions.truncate(1);
        }
        let value = step.family().and_then(|family| Some(family.title(self.only_value(family)?)));
        html! {
            @for (number, (own, content)) in (1_usize..).zip(&editions) {
                section.task[step.is_task()].wide[content.0.contains(r#"<table class="family">"#)] {
                    h2 {
                        span.number { (at.step + 1) } (clean_line(step.title.as_deref().unwrap_or("")))
                        @if let Some(number) = own.or((editions.len() > 1).then_some(number)) {
                            span.variant { (self.say(t!("worksheet-variant", number = number))) }
                        }
                        @if let Some(value) = &value { span.variant { (self.say(value.clone())) } }
                        @if step.is_task() && course.has_points(at.lesson) {
                            " " span.points { "(" (self.say(step.worth().counted())) ")" }
                        }
                    }
                    div { (content) }
                }
            }
        }
    }

    /// A family's values in strips across the page, and under them each of `rows`: a heading and its cells, if it has any.
    fn table(&self, family: &Family, rows: &[(Text, Vec<Text>)]) -> Markup {
        let values: Vec<(usize, i64)> = family.values().enumerate().collect();
        html! {
            @for strip in values.chunks(TABLE_COLUMNS) {
                table.family {
                    tr { th scope="row" { (family.name) } @for (_, value) in strip { th scope="col" { (value) } } }
                    @for (heading, cells) in rows {
                        tr {
                            th scope="row" { (self.say(heading.clone())) }
                            @for &(index, _) in strip { td { @if let Some(cell) = cells.get(index) { (self.say(cell.clone())) } } }
                        }
                    }
                }
            }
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
}

fn ruled(lines: usize) -> Markup {
    html! { .ruled { @for _ in 0..lines { div {} } } }
}
