//! What the teacher's page and its engine say to each other, as JSON. `web/src/workbench/protocol.ts` is the other half.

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
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Ask {
    Frame,
    Gallery,
    /// Puts the request's file on the tray.
    Put(String),
    Take {
        path: String,
        as_text: bool,
    },
    /// Lays the files of a starter or of built-in lessons on the tray.
    Begin(Choice),
    /// Which of a folder's files are worth reading.
    Wanted(Vec<String>),
    /// Makes a lesson or a course of what is on the tray, and lays its files there.
    Open {
        folder: Option<String>,
    },
    /// The course now has these files: those on the tray, and the rest as they were.
    Arrange(Listing),
    Save,
    /// Never searches.
    Read,
    Check,
    /// The request's file is the student's engine.
    Export(ExportOrder),
    Worksheet(SheetOrder),
    /// These two take the request's file, for the next grading.
    ClassList,
    Marked,
    /// Grades the files on the tray, and gives back the `points` that were typed before.
    Grade {
        due: String,
        points: BTreeMap<String, String>,
        is_workbook_new: bool,
    },
    Give {
        key: String,
        typed: String,
    },
    /// The open answers to the question with this index, or without one the report.
    Results {
        question: Option<usize>,
    },
    Download {
        what: MarkFile,
        column: String,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Reply {
    Answer(Value),
    Refusal(String),
}

#[derive(Serialize)]
pub(crate) struct Frame {
    pub lang: &'static str,
    pub html: String,
    pub words: BTreeMap<&'static str, String>,
    pub schema: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Choice {
    /// Without a kind it is the usual one, and without a file's name it is named for its kind.
    Starter {
        kind: Option<String>,
        extension: String,
        stem: Option<String>,
    },
    Lesson(String),
    Course,
}

/// A `Bundle`, without its files' bytes.
#[derive(Serialize, Deserialize)]
pub(crate) struct Listing {
    pub name: String,
    pub lesson: Option<String>,
    pub paths: Vec<String>,
}

/// A line and a column, from 1.
pub(crate) type Place = (usize, usize);

#[derive(Serialize)]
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
pub(crate) struct Findings {
    pub problems: Vec<Problem>,
    /// As the last line of `check`.
    pub total: String,
}

#[derive(Serialize)]
pub(crate) struct Reading {
    pub findings: Findings,
    /// The parcel for the preview, in Base64, unless the course can't be played.
    pub parcel: Option<String>,
    pub title: String,
    /// The id and the title of each.
    pub lessons: Vec<(String, String)>,
    pub steps: Vec<StepEntry>,
}

#[derive(Serialize)]
pub(crate) struct StepEntry {
    pub address: String,
    pub file: String,
}

#[derive(Serialize)]
pub(crate) struct Checked {
    pub findings: Findings,
    pub notes: Vec<PuzzleNote>,
}

#[derive(Serialize)]
pub(crate) struct PuzzleNote {
    pub file: String,
    pub line: usize,
    pub address: String,
    pub figures: String,
    pub moves: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExportOrder {
    pub is_package: bool,
    /// As `--lang`, or empty.
    pub lang: String,
    pub script: String,
    pub style: String,
}

/// The options of `worksheet`, each empty unless it is given.
#[derive(Deserialize)]
pub(crate) struct SheetOrder {
    pub lang: String,
    /// Its id.
    pub lesson: String,
    pub student: String,
    pub answers: bool,
}

/// The file that goes with a reply.
#[derive(Serialize)]
pub(crate) struct Made {
    pub name: String,
    pub notices: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum MarkFile {
    Workbook,
    Gradebook,
    Html,
    Csv,
    Json,
}

#[derive(Serialize)]
pub(crate) struct Graded {
    pub notices: Vec<String>,
    /// All that open answers now have, by their keys.
    pub points: BTreeMap<String, String>,
}

/// Both are HTML.
#[derive(Serialize)]
pub(crate) struct Results {
    pub summary: String,
    pub body: String,
}
