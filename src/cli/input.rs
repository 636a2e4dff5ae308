//! Reading text from files and standard input, within limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;

use crate::basic::files::code;
use crate::support::text;

/// The longest line of standard input, in bytes.
const LONGEST_LINE: u64 = 64 * 1024;

/// How a message refers to `path`, where `-` is standard input.
pub(super) fn name_of(path: &Path) -> String {
    match code_in(path) {
        Some(code) => text::shortened(code, 24),
        None if path == "-" => "standard input".to_owned(),
        None => path.display().to_string(),
    }
}

/// Returns the argument if it is a program's code or link, and not the name of a file.
pub(super) fn code_in(argument: &Path) -> Option<&str> {
    argument.to_str().filter(|text| code::is_recognised(text) && !argument.exists())
}

pub(super) fn read_bytes(path: &Path, size_limit: usize) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(size_limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= size_limit, "it is larger than {} KB", size_limit / 1024);
    Ok(bytes)
}

/// Hands over each line of standard input as it arrives, so that another program can converse.
/// Blank lines and `#` comments are passed over.
pub(super) fn for_each_line(mut answer: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let mut input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
    let mut number = 0_u64;
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        for line in text::decode(&bytes).lines() {
            number += 1;
            let place = || format!("standard input, line {number}");
            ensure!(bytes.len() as u64 <= LONGEST_LINE, "{}: it is longer than 64 KB", place());
            let content = line.split('#').next().unwrap_or_default().trim();
            if !content.is_empty() {
                answer(content).with_context(place)?;
            }
        }
    }
}
