//! Program files. Their format is told from their content, as extensions are used loosely.

mod bitmaps;
pub(super) mod cas;
mod cat;
pub(crate) mod code;
mod collector;
pub(crate) mod g1m;
mod item;
pub(crate) mod listing;
mod prose;
mod respelling;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use collector::{Collector, MOST_FILES, worth_reading};
pub(crate) use item::Item;

use super::matrix::MOST_CELLS;
use super::program::title_of;
use super::tokens::NEWLINE;
use super::workspace::{CAPACITY, MOST_PROGRAMS};
use super::{Code, LONGEST_NAME, Program, Token};
use crate::memory::{Backup, FILE_SIZE_LIMIT};
use crate::support::text::{self, quoted};

/// The most items in a file, which leaves room for all programs and all else that memory holds.
const MOST_ITEMS: usize = MOST_PROGRAMS + 200;

/// The signature of fx-Interface's files, in which each of its bytes is XORed with E7.
const FXI_SIGNATURE: &str = "FX-INTERFACE";

/// An error is a cause, with its place in the file.
type Result<T> = std::result::Result<T, String>;

/// The formats that are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Cat,
    G1m,
    Text,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Cat, Self::G1m, Self::Text];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Cat => "cat",
            Self::G1m => "g1m",
            Self::Text => "txt",
        }
    }
}

/// What a file holds.
#[derive(Debug, Clone, Default)]
pub(crate) struct Archive {
    pub items: Vec<Item>,
    /// Descriptions of the items that were not read, such as a backup.
    pub skipped: Vec<String>,
    /// The files of a folder that could not be read, each with the cause.
    pub unread: Vec<String>,
    /// The letters in strings and comments that had to be replaced by plain ones.
    pub respelled: BTreeSet<char>,
    /// For each program, the index of its file among those that were read together.
    pub sources: Vec<usize>,
    /// The bytes of the CAT file that the archive was read from.
    original: Option<Vec<u8>>,
    program_bytes: usize,
    cells: usize,
}

/// Reads a file of any known format. A program without a name is named after the file, `name`.
pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<Archive> {
    read_as(&name_after_file(name), bytes)
}

pub(crate) const IS_A_BACKUP: &str = "it is a file of the whole memory, and no program";

fn read_as(name: &Code, bytes: &[u8]) -> Result<Archive> {
    if Backup::looks_like_one(bytes) {
        return Err(IS_A_BACKUP.to_owned());
    }
    if bytes.len() > FILE_SIZE_LIMIT {
        return Err(format!("it is larger than {} KB", FILE_SIZE_LIMIT / 1024));
    }
    let mut archive = Archive::default();
    if bytes
        .iter()
        .skip(1)
        .take(FXI_SIGNATURE.len())
        .map(|byte| byte ^ 0xE7)
        .eq(FXI_SIGNATURE.bytes())
    {
        return Err("it is in fx-Interface's own format, which is not read; save it there as CAT"
            .to_owned());
    } else if g1m::is_recognised(bytes) {
        g1m::read(bytes, name, &mut archive)?;
    } else if cas::is_recognised(bytes) {
        cas::read(bytes, name, &mut archive)?;
    } else {
        // DOS programs end a file with Ctrl-Z.
        let text = text::decode(bytes);
        let text = text.trim_end_matches(['\x1a', '\0']);
        let with_advice = |cause: String| match text.contains(char::REPLACEMENT_CHARACTER) {
            true => format!("{cause}; the file is not in UTF-8, so save it as that"),
            false => cause,
        };
        if code::is_recognised(text) {
            code::read(text, name, &mut archive)?;
        } else if cat::is_recognised(text) {
            let text = respelling::respelled(text, &mut archive.respelled);
            cat::read(&respelling::with_plain_comments(&text), name, &mut archive)
                .map_err(with_advice)?;
            archive.original = Some(bytes.to_vec());
        } else if text.contains('\0') {
            return Err("it is not a CAT, CAS, G1M or text file".to_owned());
        } else {
            listing::read(text, name, &mut archive).map_err(with_advice)?;
        }
    }
    match (&archive.items[..], &archive.skipped[..]) {
        ([], []) => Err("it holds no program".to_owned()),
        ([], [first, ..]) => Err(format!("it holds no program, but {first}")),
        _ => Ok(archive),
    }
}

/// Returns a file name without its extension, in capitals.
fn stem_of(name: &str) -> String {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).trim().to_ascii_uppercase()
}

pub(super) fn name_after_file(name: &str) -> Code {
    let stem = stem_of(&respelling::in_plain_letters(name));
    let usable = stem.chars().filter(|&c| c.is_ascii_alphanumeric() || " .-_~".contains(c));
    let name = Code(usable.take(LONGEST_NAME).map(Token::ascii).collect());
    if name.is_empty() { Code("MAIN".chars().map(Token::ascii).collect()) } else { name }
}

/// Makes a program, after checking that the calculator could hold its name and its password.
fn program(
    name: Vec<Token>,
    unnamed: &Code,
    password: Vec<Token>,
    code: Vec<Token>,
) -> Result<Program> {
    let [name, password] = [name, password].map(|tokens| Code(tokens).trimmed());
    for (what, tokens) in [("name", &name), ("password", &password)] {
        if tokens.len() > LONGEST_NAME || tokens.contains(&NEWLINE) {
            let shown = quoted(&super::tokens::text(tokens));
            return Err(format!(
                "the {what} {shown} is not one line of up to {LONGEST_NAME} characters"
            ));
        }
    }
    let name = if title_of(&name).is_empty() { unnamed.clone() } else { name };
    let mut program = Program::new(name, code);
    program.password = password;
    Ok(program)
}

impl Archive {
    pub fn of(items: impl IntoIterator<Item = Item>) -> Self {
        Self { items: items.into_iter().collect(), ..Self::default() }
    }

    pub fn programs(&self) -> impl Iterator<Item = &Arc<Program>> {
        self.items.iter().filter_map(|item| match item {
            Item::Program(program) => Some(program),
            _ => None,
        })
    }

    /// Whether [`Self::write`] gives the file back as it came, with what was skipped.
    pub fn is_kept_whole_in(&self, format: Format) -> bool {
        format == Format::Cat && self.original.is_some()
    }

    pub fn write(&self, format: Format) -> Vec<u8> {
        match (format, &self.original) {
            (Format::Cat, Some(original)) => original.clone(),
            (Format::Cat, None) => cat::write(&self.items).into_bytes(),
            (Format::G1m, _) => g1m::write(&self.items).bytes,
            (Format::Text, _) => listing::write(&self.items).into_bytes(),
        }
    }

    /// Adds an item. What memory could not hold is refused here, before the rest of the file is read.
    fn add(&mut self, item: Item) -> Result<()> {
        match &item {
            Item::Program(program) => self.program_bytes += program.size(),
            Item::Matrix(_, matrix) => self.cells += matrix.cells().len(),
            _ => {}
        }
        self.items.push(item);
        if self.program_bytes > CAPACITY {
            Err(too_much_code())
        } else if self.cells > MOST_CELLS {
            Err(format!("its matrices have more than {MOST_CELLS} cells"))
        } else {
            self.check_count()
        }
    }

    fn skip(&mut self, description: String) -> Result<()> {
        self.skipped.push(description);
        self.check_count()
    }

    fn check_count(&self) -> Result<()> {
        let is_too_many = self.items.len() + self.skipped.len() > MOST_ITEMS;
        if is_too_many { Err(format!("it holds more than {MOST_ITEMS} items")) } else { Ok(()) }
    }
}

/// Decodes a binary-coded decimal, which has two digits in each byte.
fn decimal(bytes: &[u8]) -> Option<i128> {
    let mut digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.try_fold(0, |sum, digit| (digit < 10).then(|| 10 * sum + i128::from(digit)))
}

fn too_much_code() -> String {
    format!("its programs take more than {} KB", CAPACITY / 1024)
}

fn in_line(number: usize) -> impl Fn(String) -> String {
    move |cause| format!("line {number}: {cause}")
}
