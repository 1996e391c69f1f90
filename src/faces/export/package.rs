//! A page as a SCORM 1.2 package: one zip, with one activity in it.

use std::io::{Cursor, Write};

use maud::{PreEscaped, html};
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::base::text::clean_line;

const PAGE: &str = "index.html";
const LONGEST_TITLE: usize = 200;

pub(super) fn scorm_package(page: &str, title: &str) -> Vec<u8> {
    zip_of([("imsmanifest.xml".to_owned(), manifest(title).as_bytes()), (PAGE.to_owned(), page.as_bytes())])
}

/// The same files always make the same bytes. No two may have one name.
pub(crate) fn zip_of<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Vec<u8> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT).system(System::Unix);
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        zip.finish()
    };
    write().expect("writing to memory can't fail").into_inner()
}

/// Moodle files a class's work under the item's identifier, so no identifier depends on the course.
fn manifest(title: &str) -> String {
    let is_xml = |character: &char| !matches!(character, '\u{fffe}' | '\u{ffff}');
    let title: String = clean_line(title).chars().filter(is_xml).take(LONGEST_TITLE).collect();
    let manifest = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        manifest identifier="fewest" version="1"
            xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
            xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"
        {
            metadata { schema { "ADL SCORM" } schemaversion { "1.2" } }
            organizations default="fewest-course" {
                organization identifier="fewest-course" {
                    title { (title) }
                    item identifier="fewest-item" identifierref="fewest-page" { title { (title) } }
                }
            }
            resources {
                resource identifier="fewest-page" type="webcontent" adlcp:scormtype="sco" href=(PAGE) {
                    file href=(PAGE) {}
                }
            }
        }
    };
    manifest.into_string()
}
