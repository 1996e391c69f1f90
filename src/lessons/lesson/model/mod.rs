//! What a lesson is, once it has been read.

mod course;
mod digests;
mod family;
mod identity;
mod marking;
mod notes;
mod origin;
mod pictures;
mod points;
mod question;
mod select;
mod shown;
mod step;
mod template;
mod variant;
mod who;
mod worth;
mod written;

pub(crate) use course::{At, Course, Lesson, Loaded};
pub(crate) use digests::{Digests, KnownDigests};
pub(crate) use family::{About, Ask, COLUMNS, Condition, Family, Which, read_member};
pub(crate) use identity::KEYLESS;
pub(crate) use marking::{Credit, Marking, Scale};
pub(crate) use notes::{NOTES_KEY, Notes, Topic};
pub(crate) use origin::{LESSONS, Origin, default_id, is_built_in};
pub(crate) use pictures::{Picture, Pictures};
pub(crate) use points::{PLACES, Points, Share};
pub(crate) use question::{Form, IfWrong, Question};
pub(crate) use shown::Shown;
pub(crate) use step::{Expected, Links, Step, Task};
pub(crate) use template::{Figure, Numbers, Reference, Template};
pub(crate) use variant::{Role, Variant, with_value};
pub(crate) use who::Who;
pub(crate) use written::Written;
