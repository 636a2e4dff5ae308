//! Plain text: decoding it, wrapping it, and quoting it safely in messages.

/// Decodes UTF-8, or UTF-16 with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    plain(&encoding_rs::UTF_8.decode(bytes).0)
}

/// Turns every kind of line end into `\n`, and a no-break space into a plain one.
pub(crate) fn plain(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// Spells out control characters, so that a message is one line and holds no terminal escape.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| match c.is_control() {
        true => c.escape_default().collect(),
        false => String::from(c),
    };
    text.chars().map(spell).collect()
}

/// Returns the start of `text`, printable, with an ellipsis if it is cut.
pub(crate) fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Returns a piece of input as an error message shows it.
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

/// Returns the number of the line that a byte is in, counted from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// Describes a TOML error on one line, with its place in `source` if it has one.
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
        for bytes in [&b"H\xC3\xB6"[..], b"\xEF\xBB\xBFH\xC3\xB6", b"\xFF\xFEH\0\xF6\0"] {
            assert_eq!(decode(bytes), "Hö");
        }
        assert_eq!(decode(b"a\r\nb\rc\xC2\xA0d"), "a\nb\nc d");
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
