//! Reads `for_teacher`.

use crate::base::diagnostic::Problems;
use crate::base::yaml::Node;
use crate::lessons::lesson::model::{Notes, Topic};

/// A plain text is taken for the lesson's idea.
pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Notes> {
    let note = |topic, node: &Node, problems: &mut Problems| Some((topic, node.prose(problems)?.trim().to_owned()));
    if node.scalar().is_some() {
        return Some(vec![note(Topic::Idea, node, problems)?]);
    }
    let fields = node.fields(&Topic::KEYS.map(|(key, _)| key), problems)?;
    Some(Topic::KEYS.into_iter().filter_map(|(key, topic)| note(topic, fields.get(key)?, problems)).collect())
}
