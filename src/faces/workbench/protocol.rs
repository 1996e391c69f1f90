//! What the teacher's page and its engine say to each other, as JSON.
//!
//! `tests/protocol.rs` writes the same types in TypeScript.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Deserialize)]
pub(crate) struct Request {
    /// The teacher's, the most wanted first.
    pub languages: Vec<String>,
    pub ask: Ask,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Ask {
    Frame,
    Gallery,
    /// What "Add a step" offers.
    Steps,
    /// Puts the request's file on the tray.
    Put(String),
    Take {
        path: String,
        as_text: bool,
    },
    /// Lays the files of a starter or of built-in lessons on the tray.
    Begin {
        choice: Choice,
        /// For a starter's fresh id.
        chance: u32,
        /// That of a built-in lesson, if it isn't the teacher's.
        #[cfg_attr(test, ts(optional))]
        lang: Option<String>,
    },
    /// What the request's file is for.
    Sort {
        path: String,
        expected: Option<Purpose>,
    },
    /// Which of a folder's files are worth reading.
    Wanted(Vec<String>),
    /// Makes a lesson or a course of what is on the tray, and lays its files there.
    Open {
        folder: Option<String>,
    },
    /// The course now has these files: those on the tray, and the rest as they were.
    Arrange(Listing),
    /// Until the next `Arrange`, only the lessons with these ids are handed out or marked.
    KeepTo(Vec<String>),
    Outline,
    Save,
    /// Never searches.
    Read,
    Check,
    /// The request's file is the student's engine.
    Export(ExportOrder),
    Worksheet(SheetOrder),
    /// Of the request's file, which is a class list.
    Columns,
    /// The request's file, or none, is the class list of the next export, worksheet or grading.
    ClassList(Option<ListOrder>),
    /// Refuses the request's file, which has this name, unless it is a marked workbook.
    Marked(String),
    /// Which of these rounds the course belongs to.
    Round(Vec<Fact>),
    /// The ids of the lessons that the hand-ins on the tray were set. There are none if that is unclear.
    Given,
    /// Which of the files on the tray have work for the course.
    Claim,
    /// Grades the files on the tray. The request's file is the marked workbook.
    Grade(GradeOrder),
    /// These three change the points and comments of open answers, and answer with the facts to store.
    Recall(Vec<Fact>),
    Type {
        field: Field,
        key: String,
        text: String,
    },
    Settle {
        takes_workbook: bool,
        only: Option<(Field, String)>,
    },
    Results(ResultsOrder),
    Download {
        what: MarkFile,
        column: String,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Reply {
    Answer(Answer),
    Refusal(String),
}

/// Each has the name of what was asked.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Answer {
    Frame(Frame),
    /// HTML.
    Gallery(String),
    Steps(NewSteps),
    Put(()),
    Take(Option<String>),
    Begin(Listing),
    Sort(Verdict),
    Wanted(Vec<bool>),
    Open(Listing),
    Arrange(()),
    KeepTo(()),
    Outline(Outline),
    Save(Made),
    Read(Reading),
    Check(Checked),
    Export(Made),
    Worksheet(Made),
    Columns(Columns),
    /// Its names.
    ClassList(Vec<String>),
    Marked(()),
    Round(FoundRound),
    Given(Vec<String>),
    Claim(Vec<String>),
    Grade(Claimed),
    Recall(Vec<Fact>),
    Type(Vec<Fact>),
    Settle(Vec<Fact>),
    Results(Results),
    Download(Made),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Frame {
    pub lang: &'static str,
    pub html: String,
    pub words: BTreeMap<&'static str, String>,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub schema: Value,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Choice {
    /// Without a kind it is the usual one, and without a file's name it is named for its kind.
    Starter {
        #[cfg_attr(test, ts(optional))]
        kind: Option<String>,
        extension: String,
        #[cfg_attr(test, ts(optional))]
        stem: Option<String>,
    },
    Lesson(String),
    Course,
}

/// A `Bundle`, without its files' bytes.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listing {
    pub name: String,
    pub lesson: Option<String>,
    pub paths: Vec<String>,
}

/// A line and a column, from 1.
pub(crate) type Place = (usize, usize);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Problem {
    pub file: String,
    pub from: Place,
    pub to: Place,
    pub is_error: bool,
    pub message: String,
    pub remedy: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Findings {
    pub problems: Vec<Problem>,
    /// As the last line of `check`.
    pub total: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    pub findings: Findings,
    /// The page's data for the preview, in Base64, unless the course can't be played.
    pub page_data: Option<String>,
    pub outline: Outline,
    pub steps: Vec<StepEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outline {
    pub title: String,
    pub worth: Worth,
    pub lessons: Vec<LessonEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LessonEntry {
    pub id: String,
    pub title: String,
    pub file: String,
    pub worth: Worth,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Worth {
    pub has_test: bool,
    /// Whether it is a test, in words.
    pub sort: String,
    pub total: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NewSteps {
    /// Its cards, each of which has the index of its text.
    pub html: String,
    /// Each is a lesson that has just those steps, in YAML and then in Markdown.
    pub texts: Vec<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StepEntry {
    pub address: String,
    pub file: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Checked {
    pub findings: Findings,
    pub notes: Vec<PuzzleNote>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleNote {
    pub file: String,
    pub line: usize,
    pub address: String,
    pub figures: String,
    pub moves: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExportOrder {
    pub is_package: bool,
    /// As `--lang`, or empty.
    pub lang: String,
    pub script: String,
    pub style: String,
    pub words: String,
}

/// The options of `worksheet`, each empty unless it is given.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SheetOrder {
    pub lang: String,
    pub student: String,
    pub answers: bool,
}

/// The file that goes with a reply.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Made {
    pub name: String,
    pub notices: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum MarkFile {
    Workbook,
    Gradebook,
    Returns,
    Html,
    Csv,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Purpose {
    /// With its pictures.
    Lesson,
    HandIn,
    ClassList,
    Marked,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Verdict {
    pub purpose: Option<Purpose>,
    /// Why it has none.
    pub refusal: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListOrder {
    pub file: String,
    /// As `--names`.
    pub names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Columns {
    /// The same for every list with these columns.
    pub layout: String,
    pub columns: Vec<Column>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Column {
    pub name: String,
    pub sample: String,
}

/// Something that the browser stores: its kind, its subject and its value. See `web/src/workbench/facts.ts`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fact(pub String, pub String, pub String);

/// Both are empty for a course that has errors.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FoundRound {
    pub id: String,
    pub identity: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GradeOrder {
    pub due: String,
    /// In milliseconds since 1970.
    pub now: i64,
    /// All the facts of the round.
    pub decisions: Vec<Fact>,
    /// Its file's name.
    pub workbook: Option<String>,
    /// It was chosen while another lesson was open, so it is used only if it is about these answers.
    pub is_workbook_spare: bool,
}

/// Which of the files turned out to be for this course.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Claimed {
    pub claimed: Vec<String>,
    pub is_workbook_claimed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Field {
    Points,
    Comment,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Part {
    Report,
    Answers,
    Doubts,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ResultsOrder {
    pub part: Part,
    /// Among those that have open answers.
    pub question: usize,
    /// As it has been typed.
    pub column: String,
}

/// Both are HTML.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Results {
    pub summary: String,
    pub body: String,
}
