//! A class's address, as a child copies it from the board.

use ureq::http::Uri;

use crate::base::text::{Text, t};
use crate::faces::link::{CODE_LENGTH, digits_of};

#[derive(Debug, PartialEq)]
pub(crate) struct Address {
    /// With no slash at its end.
    pub base: String,
    /// Empty if it wasn't given.
    pub code: String,
}

impl Address {
    /// The code may be its last part, or follow it after a space.
    pub fn parse(typed: &str) -> Result<Self, Text> {
        let (url, after) = typed.trim().split_once(char::is_whitespace).unwrap_or((typed.trim(), ""));
        let url = url.split(['#', '?']).next().unwrap_or(url).trim_end_matches('/');
        let url = if url.contains("://") { url.to_owned() } else { format!("http://{url}") };
        let is_code = |last: &str| last.chars().all(|sign| sign.is_ascii_digit() || sign == '-');
        let (base, code) = match url.rsplit_once('/') {
            Some((base, last)) if !base.ends_with('/') && is_code(last) => (base, last),
            _ => (url.as_str(), ""),
        };
        let is_web = |uri: Uri| {
            let has_name = uri.host().is_some_and(|host| !host.is_empty() && !is_code(host));
            has_name && matches!(uri.scheme_str(), Some("http" | "https"))
        };
        let code = digits_of(&format!("{code}{after}"));
        if !base.parse().is_ok_and(is_web) || ![0, CODE_LENGTH].contains(&code.len()) {
            return Err(t!("join-bad-address", address = typed));
        }
        Ok(Self { base: base.to_owned(), code })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_however_it_is_copied() {
        for typed in [
            "http://192.168.1.7:8000/12345678",
            "192.168.1.7:8000/12345678/",
            "192.168.1.7:8000/1234-5678#jugs/two",
            "192.168.1.7:8000/1234 5678",
            " 192.168.1.7:8000 1234 5678",
        ] {
            let address = Address { base: "http://192.168.1.7:8000".to_owned(), code: "12345678".to_owned() };
            assert_eq!(Address::parse(typed), Ok(address), "{typed}");
        }
        assert_eq!(Address::parse("https://school.test/live").unwrap().base, "https://school.test/live");
        for typed in ["12345678", "", "ftp://school.test/12345678", "school.test/123"] {
            assert!(Address::parse(typed).is_err(), "{typed}");
        }
    }
}
