//! What a page carries for its engine. It is compressed, so that "view source" shows no answer.
//!
//! A page holds the engine that goes with its data, so the layout needs no version.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::base::text::Lang;
use crate::lessons::lesson::{Bundle, Origin};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PageData {
    /// The course, in each language that it has.
    pub editions: Vec<Bundle>,
    /// The language to open in, if it isn't left to the browser.
    pub lang: Option<Lang>,
    pub max_positions: u64,
    pub origin: Origin,
    /// The names that a student picks from, in the order of the class list.
    pub class: Vec<String>,
}

/// One line of JSON, after which come the files' bytes in this order.
#[derive(Serialize, Deserialize)]
struct Label {
    editions: Vec<Listing>,
    lang: Option<String>,
    origin: Origin,
    class: Vec<String>,
    max_positions: u64,
}

#[derive(Serialize, Deserialize)]
struct Listing {
    name: String,
    lesson: Option<String>,
    sizes: Vec<(String, usize)>,
}

impl PageData {
    pub fn pack(&self) -> Vec<u8> {
        self.pack_with(Compression::best())
    }

    /// For a preview, which is packed anew at every key.
    pub fn pack_quickly(&self) -> Vec<u8> {
        self.pack_with(Compression::none())
    }

    fn pack_with(&self, compression: Compression) -> Vec<u8> {
        let editions = Vec::from_iter(self.editions.iter().map(Bundle::in_utf8));
        let listing = |bundle: &Bundle| Listing {
            name: bundle.name.clone(),
            lesson: bundle.lesson.clone(),
            sizes: bundle.files.iter().map(|(path, bytes)| (path.clone(), bytes.len())).collect(),
        };
        let label = Label {
            editions: editions.iter().map(listing).collect(),
            lang: self.lang.map(|lang| lang.code().to_owned()),
            max_positions: self.max_positions,
            origin: self.origin,
            class: self.class.clone(),
        };
        let write = || {
            let mut packed = ZlibEncoder::new(Vec::new(), compression);
            serde_json::to_writer(&mut packed, &label)?;
            packed.write_all(b"\n")?;
            for bytes in editions.iter().flat_map(|bundle| bundle.files.values()) {
                packed.write_all(bytes)?;
            }
            packed.finish()
        };
        write().expect("writing to memory can't fail")
    }

    /// `None` if the page was damaged on its way.
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let mut bytes = Vec::new();
        ZlibDecoder::new(packed).read_to_end(&mut bytes).ok()?;
        let (label, mut rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let Label { editions: listings, lang, max_positions, origin, class } = serde_json::from_slice(label).ok()?;
        let mut editions = Vec::new();
        for Listing { name, lesson, sizes } in listings {
            let mut bundle = Bundle { name, lesson, ..Bundle::default() };
            for (path, size) in sizes {
                bundle.files.insert(path, rest.split_off(..size)?.to_vec());
            }
            editions.push(bundle);
        }
        Some(Self { editions, lang: lang.as_deref().and_then(Lang::parse), max_positions, origin, class })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_comes_back_whole_or_not_at_all() {
        let mut lesson = Bundle::of_lesson("a\n.yaml", b"title: A\n".to_vec());
        lesson.files.insert("pictures/b.png".to_owned(), vec![0, b'\n', 255]);
        let editions = vec![lesson, Bundle { name: "empty".to_owned(), ..Bundle::default() }];
        let page_data = PageData {
            editions,
            lang: Some(Lang::Ru),
            max_positions: 7,
            origin: Origin::Keyless,
            class: vec!["Ann L.".into()],
        };
        let packed = page_data.pack();
        assert_eq!(PageData::unpack(&packed), Some(page_data));
        assert_eq!(PageData::unpack(&packed[..packed.len() / 2]), None);
    }
}
