//! Numbers and texts in as few bytes as will do.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

/// Anyone can put anything in a platform, and a few bytes can inflate to very many.
const LARGEST_PART: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct Writer(pub Vec<u8>);

/// Each method gives `None` where the bytes are damaged.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl Writer {
    /// Seven bits to a byte, the lowest first.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    /// The sign goes in the lowest bit, so that a small step either way is short.
    pub fn signed(&mut self, number: i64) {
        self.number(((number << 1) ^ (number >> 63)).cast_unsigned());
    }

    pub fn sized(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.0.extend(bytes);
    }

    pub fn deflated(&mut self, part: &Writer) {
        let mut packed = DeflateEncoder::new(Vec::new(), Compression::best());
        let packed = packed.write_all(&part.0).and_then(|()| packed.finish());
        self.sized(&packed.expect("writing to memory can't fail"));
    }
}

impl<'a> Reader<'a> {
    pub fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    pub fn count(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    pub fn signed(&mut self) -> Option<i64> {
        let number = self.number()?;
        Some((number >> 1).cast_signed() ^ -(number & 1).cast_signed())
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    pub fn take(&mut self, size: usize) -> Option<&'a [u8]> {
        self.0.split_off(..size)
    }

    pub fn sized(&mut self) -> Option<&'a [u8]> {
        let size = self.count()?;
        self.take(size)
    }

    pub fn inflated(&mut self) -> Option<Vec<u8>> {
        let mut part = Vec::new();
        DeflateDecoder::new(self.sized()?).take(LARGEST_PART).read_to_end(&mut part).ok()?;
        Some(part)
    }
}
