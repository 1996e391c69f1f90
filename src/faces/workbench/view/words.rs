//! What the script has to say by itself. It fills in each `{name}`.

use std::collections::BTreeMap;

use crate::base::text::{Lang, t};

pub(crate) fn words(lang: Lang) -> BTreeMap<&'static str, String> {
    let words = [
        ("title", t!("workbench-title")),
        ("editor", t!("workbench-editor")),
        ("unsaved", t!("workbench-unsaved")),
        ("notKept", t!("workbench-not-kept")),
        ("drafts", t!("workbench-drafts")),
        ("checking", t!("workbench-checking")),
        ("noMemory", t!("workbench-no-memory")),
        ("error", t!("severity-error")),
        ("warning", t!("severity-warning")),
        ("line", t!("workbench-line", line = "{line}")),
        ("play", t!("workbench-play")),
        ("stale", t!("workbench-stale")),
        ("unplayable", t!("workbench-unplayable")),
        ("added", t!("workbench-added", files = "{files}")),
        ("tooMany", t!("workbench-too-many", files = "{files}")),
        ("someStudent", t!("workbench-some-student")),
        ("wholeCourse", t!("workbench-all-lessons")),
        ("downloaded", t!("workbench-downloaded", file = "{file}")),
        ("savedInFolder", t!("workbench-saved-in-folder", folder = "{folder}")),
        ("leftOut", t!("workbench-left-out", files = "{files}")),
        ("tooMuch", t!("workbench-too-much", files = "{files}", size = "{size}")),
        ("cannotUse", t!("workbench-cannot-use", reason = "{reason}")),
        ("fileName", t!("workbench-file-name")),
        ("badName", t!("workbench-bad-name", file = "{file}")),
        ("nameTaken", t!("workbench-name-taken", file = "{file}")),
        ("remove", t!("workbench-remove")),
        ("removeDoubt", t!("workbench-remove-doubt", file = "{file}")),
        ("replaceDoubt", t!("workbench-replace-doubt", files = "{files}")),
        ("handIns", t!("workbench-hand-in-count", count = "{count}")),
        ("pointsNotKept", t!("workbench-points-not-kept")),
        ("students", t!("workbench-students", count = "{count}", names = "{names}")),
        ("namesUnclear", t!("workbench-names-unclear", file = "{file}")),
        ("stopped", t!("workbench-stopped")),
        ("dueIncomplete", t!("workbench-due-incomplete")),
        ("severalLists", t!("workbench-several-lists", files = "{files}")),
        ("severalWorkbooks", t!("workbench-several-workbooks", files = "{files}")),
        ("lessonAmongHandIns", t!("workbench-lesson-among-hand-ins", files = "{files}")),
        ("blocked", t!("workbench-blocked")),
        // CodeMirror's own phrases, by its English.
        ("Find", t!("workbench-find")),
        ("Replace", t!("workbench-replace-with")),
        ("next", t!("workbench-find-next")),
        ("previous", t!("workbench-find-previous")),
        ("all", t!("workbench-find-all")),
        ("match case", t!("workbench-find-case")),
        ("regexp", t!("workbench-find-pattern")),
        ("by word", t!("workbench-find-words")),
        ("replace", t!("workbench-replace")),
        ("replace all", t!("workbench-replace-all")),
        ("close", t!("workbench-close")),
        ("Completions", t!("workbench-completions")),
    ];
    words.into_iter().map(|(name, text)| (name, text.say_in_full(lang))).collect()
}
