//! Programs and their data as a code, which fits into a link.
//!
//! Its data is a version byte and their listing, packed with zlib.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Archive, Item, Result, listing};
use crate::basic::Code;
use crate::memory::FILE_SIZE_LIMIT;
use crate::support::code::{BadCode, long};
use crate::support::text;

pub(crate) const KIND: &str = "PRGM";
const VERSION: u8 = 1;
const BEST_COMPRESSION: u8 = 10;

/// Whether `text` is a code, a link with one, or a message with either.
pub(crate) fn is_recognised(text: &str) -> bool {
    start_in(text).is_some()
}

/// A listing may quote a link in a remark, and is still a listing.
fn start_in(text: &str) -> Option<usize> {
    let start = long::starts(KIND, text).next()?;
    let before = text[..start].rsplit('\n').next().unwrap_or_default().trim_start();
    let is_in_a_remark = before.starts_with('\'')
        || before.contains("# ")
        || before.replace("://", "").contains("//");
    let has_heading =
        text.lines().any(|line| line.starts_with("@@") || line.starts_with("%Header"));
    let is_listing = text.trim().contains('\n') && (is_in_a_remark || has_heading);
    (!is_listing).then_some(start)
}

/// Makes the code. Its first program is the one that starts.
pub(crate) fn write(archive: &Archive) -> Result<String> {
    let bytes = listing::write(&archive.items).into_bytes();
    if bytes.len() > FILE_SIZE_LIMIT {
        return Err(too_large());
    }
    long::encode(KIND, &[vec![VERSION], compress_to_vec_zlib(&bytes, BEST_COMPRESSION)].concat())
}

pub(super) fn read(text: &str, unnamed: &Code, archive: &mut Archive) -> Result<()> {
    let data = long::decode(KIND, &text[start_in(text).ok_or("it holds no code")?..])?;
    let [VERSION, packed @ ..] = &data[..] else { return Err(BadCode::Unknown.to_string()) };
    let bytes = decompress_to_vec_zlib_with_limit(packed, FILE_SIZE_LIMIT).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            too_large()
        } else {
            "the code is damaged".to_owned()
        }
    })?;
    listing::read(&text::decode(&bytes), unnamed, archive)?;
    // Nobody sees the listing, so an error is given with its line in the editor.
    for item in &mut archive.items {
        if let Item::Program(program) = item {
            Arc::make_mut(program).file_lines.clear();
        }
    }
    Ok(())
}

fn too_large() -> String {
    format!("unpacked, it is larger than {} KB", FILE_SIZE_LIMIT / 1024)
}

#[cfg(test)]
pub(crate) mod tests;
