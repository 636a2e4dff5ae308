//! Plain text: decoding it, wrapping it, and quoting it safely in messages.

use std::io::{self, BufRead};

/// In bytes, or in units of UTF-16.
const LONGEST_LINE: usize = 64 * 1024;

/// Decodes a file as people save it: UTF-8, or UTF-16 with a byte order mark, or Windows-1252.
/// Every kind of line end becomes `\n`, and a no-break space a plain one.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text,
        (_, _, true) => encoding_rs::WINDOWS_1252.decode(bytes).0,
    };
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// The lines of a stream, as [`decode`] reads them. Each is handed over as soon as it ends.
pub(crate) struct Lines<R> {
    bytes: io::Bytes<R>,
    /// The stream's byte order mark, if it has one, and then the current line.
    buffer: Vec<u8>,
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { bytes: source.bytes(), buffer: Vec::new(), is_after_return: false }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        loop {
            let byte = self.bytes.next().transpose()?;
            self.buffer.extend(byte);
            let (encoding, mark) =
                encoding_rs::Encoding::for_bom(&self.buffer).unwrap_or((encoding_rs::UTF_8, 0));
            let unit = if encoding == encoding_rs::UTF_8 { 1 } else { 2 };
            let line = &self.buffer[mark..];
            if byte.is_none() {
                return Ok((!line.is_empty()).then(|| decode(&std::mem::take(&mut self.buffer))));
            }
            if line.is_empty() || !line.len().is_multiple_of(unit) {
                continue;
            }
            let last = encoding.decode_without_bom_handling(&line[line.len() - unit..]).0;
            let was_after_return = std::mem::replace(&mut self.is_after_return, last == "\r");
            if last == "\n" && was_after_return {
                self.buffer.truncate(mark);
            } else if last == "\n" || last == "\r" {
                let text = decode(&self.buffer[..self.buffer.len() - unit]);
                self.buffer.truncate(mark);
                return Ok(Some(text));
            } else if line.len() > LONGEST_LINE * unit {
                return Err(io::Error::other("it is longer than 64 KB"));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}

/// Spells out control characters, so that a message is one line and holds no terminal escape.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| match c.is_control() {
        true => c.escape_default().collect(),
        false => String::from(c),
    };
    text.chars().map(spell).collect()
}

/// The start of `text`, printable, with an ellipsis if it is cut.
pub(crate) fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// A piece of input as an error message shows it.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 40))
}

/// Breaks `text` into lines that `fit`: at its line ends, at spaces, and within a word if it must.
pub(crate) fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for character in paragraph.chars() {
            line.push(character);
            if !fits(line.trim_end()) {
                let last_character = line.len() - character.len_utf8();
                let rest = line.split_off(line.rfind(' ').unwrap_or(last_character));
                lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
            }
        }
        lines.push(line);
    }
    lines
}

/// The number of the line that a byte is in, from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// A TOML error on one line, with its place in `source` if it has one.
pub(crate) fn describe_toml_error(source: &str, error: &toml::de::Error) -> String {
    let cause = match error.span() {
        Some(span) => format!("line {}: {}", line_at(source, span.start), error.message()),
        None => error.to_string(),
    };
    shortened(&cause.trim().replace('\n', " "), 240)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_encodings_decode_alike() {
        for bytes in [&b"H\xC3\xB6"[..], b"\xEF\xBB\xBFH\xC3\xB6", b"\xFF\xFEH\0\xF6\0", b"H\xF6"] {
            assert_eq!(decode(bytes), "Hö");
        }
        assert_eq!(decode(b"a\r\nb\rc\xC2\xA0d"), "a\nb\nc d");
    }

    #[test]
    fn a_stream_has_the_same_lines_as_a_file() {
        // In UTF-16, Ċ and č hold the bytes of line ends.
        let text = "\u{feff}Ċ\u{a0}č\r\n\r\nö\r\n\nb\rc";
        for bytes in [
            text.as_bytes().to_vec(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"H\xF6\xA01\r\n2\n".to_vec(),
            b"\xFF\xFE".to_vec(),
            b"\xFF\xFEa\0b".to_vec(),
        ] {
            let lines = Vec::from_iter(Lines::new(&bytes[..]).map(Result::unwrap));
            assert_eq!(lines, Vec::from_iter(decode(&bytes).lines()));
        }
    }

    #[test]
    fn wrapping_prefers_spaces() {
        let lines = wrap("to be or\nunbreakable", |line| line.len() <= 6);
        assert_eq!(lines, ["to be", "or", "unbrea", "kable"]);
    }

    #[test]
    fn quoting_defuses_escapes_and_cuts_long_input() {
        assert_eq!(quoted("a\x1b[2J\n"), r#""a\u{1b}[2J\n""#);
        assert_eq!(quoted(&"ä".repeat(1000)).chars().count(), 43);
    }
}
