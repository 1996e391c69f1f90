//! Zips are read in place, and one bad entry never stops the rest.

use serde_json::json;

use super::school::*;
use super::*;

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut changed = bytes.to_vec();
    let places: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(old)).collect();
    assert!(!places.is_empty());
    for at in places {
        changed[at..at + new.len()].copy_from_slice(new);
    }
    changed
}

fn rejected(graded: &Value) -> Vec<String> {
    let both = each(&graded["rejected"], "file").into_iter().zip(each(&graded["rejected"], "reason"));
    both.map(|(file, reason)| format!("{file}: {reason}")).collect()
}

#[test]
fn a_zip_is_graded_just_as_its_folder_is() {
    let teacher = staff_room();
    let files =
        [("b/Bo.json", sat("Bo", "next|5")), ("a/Ann.json", sat("Ann", ALL_RIGHT)), ("a/cat.jpg", "junk!".into())];
    for (name, contents) in &files {
        teacher.write(&format!("in/{name}"), contents);
    }
    teacher.write("download", zipped(&files));
    let graded = marked_json(&teacher, "--from download");
    assert_eq!(column(&graded, "points"), json!([3, 0]));
    assert_eq!(graded, marked_json(&teacher, "--from in"));
}

#[test]
fn zips_are_found_in_folders_and_in_each_other_up_to_a_depth() {
    let wrapped = |inner: Vec<u8>| zipped(&[("inner.ZIP", inner)]);
    let own = |name: &str| zipped(&[("work.json", sat(name, "next|4"))]);
    let teacher = staff_room();
    teacher.write("in/7b/three.zip", wrapped(wrapped(own("Ann"))));
    teacher.write("in/four.zip", wrapped(wrapped(wrapped(own("Bo")))));
    teacher.write("in/renamed.zip", sat("Cy", "next|4"));
    let graded = marked_json(&teacher, "--from in");
    assert_eq!(column(&graded, "files"), json!([["7b/three.zip/inner.ZIP/inner.ZIP/work.json"], ["renamed.zip"]]));
    assert_has(&rejected(&graded)[0], &["four.zip/inner.ZIP/inner.ZIP/inner.ZIP: It is a zip inside 3 others"]);
}

#[test]
fn a_hand_in_is_read_whatever_its_name_in_the_zip() {
    let work = sat("Ann", "next|4");
    let names = ["MMMMMMMMMM.json", "__MACOSX/._M.json", "WWWW\\a.json", "ZoE.json", "./dot.json"];
    let mut zip = zipped(&names.map(|name| (name, &work)));
    zip = replaced(&zip, b"MMMMMMMMMM", "Пе\u{308}тр".as_bytes());
    zip = replaced(&zip, b"WWWW", b"\x9e\xab\xa8\xef");
    zip = replaced(&zip, b"ZoE", b"Zo\x89");
    let teacher = staff_room();
    teacher.write("all.zip", zip);
    let graded = marked_json(&teacher, "--from all.zip");
    assert_eq!(column(&graded, "files"), json!([["Zoë.json", "dot.json", "Пётр.json", "₧½¿∩/a.json"]]));
    assert_eq!(graded["rejected"], json!([]));
}

#[test]
fn each_bad_entry_is_listed_and_the_rest_are_graded() {
    let (good, other) = (sat("Ann", "next|4").into_bytes(), sat("Bo", "next|4").into_bytes());
    let one = zipped(&[("a.json", &other)]);
    let central = one.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    let patched = |offset: usize, byte: u8| {
        let mut zip = one.clone();
        zip[central + offset] ^= byte;
        zip
    };
    let bad = [
        ("checksum.zip", patched(16, 1), "checksum.zip/a.json: The zip is damaged"),
        ("cut.zip", one[..one.len() / 2].to_vec(), "cut.zip: The zip is damaged or cut short"),
        ("essay.docx", zipped(&[("[Content_Types].xml", "<Types/>")]), "essay.docx: It is not a fewest hand-in"),
        ("huge.json", vec![b' '; (16 << 20) + 1], "huge.json: It is too large"),
        ("locked.zip", patched(8, 1), "locked.zip/a.json: The zip has a password"),
        ("method.zip", patched(10, 6), "method.zip/a.json: The zip has a password, or is packed in a way"),
    ];
    let files: Vec<(&str, &Vec<u8>)> =
        bad.iter().map(|(name, zip, _)| (*name, zip)).chain([("../../z.json", &good)]).collect();
    let teacher = staff_room();
    teacher.write("all.zip", zipped(&files));
    let graded = marked_json(&teacher, "--from all.zip");
    assert_eq!(column(&graded, "name"), json!(["Ann"]));
    assert_eq!(rejected(&graded).len(), bad.len(), "{graded}");
    for (reason, (.., expected)) in rejected(&graded).iter().zip(&bad) {
        assert_has(reason, &[expected]);
    }
}

#[test]
fn a_zip_with_too_much_in_it_is_refused_and_leaves_room_for_the_rest() {
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let of_files = |count: usize, contents: &[u8]| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for number in 0..count {
            zip.start_file(format!("{number:x}"), stored).unwrap();
            std::io::Write::write_all(&mut zip, contents).unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    // Each of its files claims to unpack to 16 MiB.
    let bomb = replaced(&of_files(300, b"12345"), b"\x05\0\0\0\x05\0\0\0", b"\x05\0\0\0\0\0\0\x01");
    let teacher = staff_room();
    teacher.write("in/all.zip", zipped(&[("bomb.zip", bomb), ("z.zip", zipped(&[("a.json", sat("Ann", "next|4"))]))]));
    teacher.write("in/many.zip", of_files(100_001, b""));
    let graded = marked_json(&teacher, "--from in");
    assert_eq!(column(&graded, "name"), json!(["Ann"]));
    assert_has(
        &rejected(&graded).join("\n"),
        &["bomb.zip: The zip would unpack to more than 4 GiB", "more than 100000 files"],
    );
}
