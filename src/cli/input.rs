//! Reading text from files and standard input, within limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_LINE: usize = 64 * 1024;

/// How a message refers to `path`, where `-` is standard input.
pub(super) fn name_of(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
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
    let decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
    let mut input = BufReader::new(decoder);
    let (mut line, mut number, mut after_return) = (Vec::new(), 1_u64, false);
    loop {
        let byte = input.fill_buf().context("cannot read standard input")?.first().copied();
        input.consume(1);
        let place = || format!("standard input, line {number}");
        match byte {
            Some(b'\n') if after_return => {}
            Some(b'\n' | b'\r') | None => {
                let text = String::from_utf8_lossy(&line);
                let content = text.split('#').next().unwrap_or_default().trim();
                if !content.is_empty() {
                    answer(content).with_context(place)?;
                }
                if byte.is_none() {
                    return Ok(());
                }
                line.clear();
                number += 1;
            }
            Some(byte) => {
                ensure!(line.len() < LONGEST_LINE, "{}: it is longer than 64 KB", place());
                line.push(byte);
            }
        }
        after_return = byte == Some(b'\r');
    }
}
