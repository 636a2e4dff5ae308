//! G1M, the later fx-9860G's memory archive, and G3M, the fx-CG's. Many programs for our model
//! survive only in them.

#[cfg(test)]
mod tests;
mod translation;
mod writing;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use writing::write;

use super::bitmaps::{self, BY_ROWS, PLANE_BYTES};
use super::{Archive, Item, Result, listing};
use crate::basic::graph::{Color, Picture};
use crate::basic::matrix::MOST_CELLS;
use crate::basic::program::LATER_MARK;
use crate::basic::tokens::{self, from_bytes};
use crate::basic::{Code, Token};
use crate::number::{Number, Scalar};
use crate::support::text::quoted;

const SIGNATURE: &[u8] = b"USBPower";
const PROGRAM: u8 = 1;
/// The number of bytes before the cells of a list or a matrix.
const CELLS_HEADER: usize = 16;
const NUMBER_LENGTH: usize = 12;

/// Whether the file starts with the signature. Every bit of the header is inverted.
pub(super) fn is_recognised(bytes: &[u8]) -> bool {
    bytes.iter().take(SIGNATURE.len()).map(|byte| !byte).eq(SIGNATURE.iter().copied())
}

fn count(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

pub(super) fn read(bytes: &[u8], unnamed: &Code, archive: &mut Archive) -> Result<()> {
    let mut rest = bytes;
    let mut take = |length: usize| {
        let place = bytes.len() - rest.len();
        rest.split_off(..length).ok_or(format!("byte {place}: the file is cut short"))
    };
    let header = Vec::from_iter(take(32)?.iter().map(|byte| !byte));
    if !matches!(header[8], 0x31 | 0x62 | 0x75) {
        return Err(
            "it is an add-in or another file of a later model, and no memory archive".to_owned()
        );
    }
    let mut items_left = count(&header[30..]);
    let mut list_numbers = BTreeSet::new();
    while items_left > 0 {
        for _ in 0..count(&take(20)?[16..]) {
            let header = take(24)?;
            let (name, data) = (until_zero(&header[8..16]), take(count(&header[17..21]))?);
            items_left = items_left.saturating_sub(1);
            let Some((options, code)) = data.split_at_checked(10).filter(|_| header[16] == PROGRAM)
            else {
                let name = tokens::text(&name);
                // 1LIST2 and 2LIST2 are both List 2, and the second must not replace the first.
                let is_free = |_: &Item| {
                    name.split_once("LIST").is_none_or(|(_, n)| list_numbers.insert(n.to_owned()))
                };
                match data_item(&name, data).filter(is_free) {
                    Some(item) => archive.add(item)?,
                    None => archive.skip(quoted(&name))?,
                }
                continue;
            };
            let mut program =
                super::program(name, unnamed, until_zero(&options[..8]), marked(until_zero(code)))?;
            program.is_base_n = options[8] == 1;
            archive.add(Item::Program(Arc::new(program)))?;
        }
    }
    Ok(())
}

/// Marks a program with `Y1(K)` as a later model's, since ours would read that as a product.
fn marked(code: Vec<Token>) -> Vec<Token> {
    let has_argument = |at: usize| {
        code[at + 1..].iter().find(|token| token.digit().is_none()) == Some(&tokens::OPEN)
    };
    let is_needed = tokens::outside_strings(&code, 0).any(|(at, token)| {
        (tokens::FUNCTION_Y..=tokens::FUNCTION_YT).contains(&token) && has_argument(at)
    });
    let mark = format!("{LATER_MARK}RUN\r");
    mark.chars().filter(|_| is_needed).map(Token::ascii).chain(code).collect()
}

/// Reads tokens up to a zero byte. A zero that is the second byte of a token, as in If, does not count.
fn until_zero(bytes: &[u8]) -> Vec<Token> {
    let mut rest = bytes;
    let token = || {
        let length = if matches!(rest, [0x7F | 0xE5..=0xE7 | 0xF7 | 0xF9, _, ..]) { 2 } else { 1 };
        let code = rest.split_off(..length).filter(|code| code[0] != 0)?;
        let token = Token(count(code) as u16);
        // A few accented capitals would be read as Defm once they are saved.
        let plain =
            || token.text().chars().next().filter(char::is_ascii).map_or(tokens::ASK, Token::ascii);
        Some(if from_bytes(code) == [token] { token } else { plain() })
    };
    std::iter::from_fn(token).collect()
}

/// Reads an item by its name, such as PICT7, 1LIST2 or MAT_A. Returns `None` if we cannot store it.
fn data_item(name: &str, data: &[u8]) -> Option<Item> {
    let slot = || name.trim_start_matches(char::is_alphabetic).parse().ok();
    let side = |at: usize| data.get(at..at + 2).map(count);
    let numbers = |name: String, columns: usize| {
        let cells = cells(data.get(CELLS_HEADER..)?, side(8)? * columns)?;
        let rows = Vec::from_iter(cells.chunks(columns.max(1)).map(<[_]>::to_vec));
        Item::of_numbers(&listing::tokens_of(&name).ok()?, &rows).ok()
    };
    match name {
        _ if name.starts_with("PICT") => Some(Item::Picture(slot()?, picture(data))),
        _ if name.starts_with("CAPT") => Some(Item::Capture(slot()?, picture(data.get(4..)?))),
        _ if name.starts_with("STR") => Item::of_a_string(slot()?, until_zero(data)).ok(),
        _ if let Some(letter) = name.strip_prefix("MAT_") => {
            numbers(format!("Mat {letter}"), side(10)?)
        }
        _ => numbers(format!("List {}", name.split_once("LIST")?.1), 1),
    }
}

/// Reads a picture, merging its two layers. Authors cut pictures short to save memory.
fn picture(data: &[u8]) -> Box<Picture> {
    let mut picture = Box::default();
    for layer in data.chunks(PLANE_BYTES).take(2) {
        bitmaps::paint(&mut picture, layer, BY_ROWS, Color::Blue);
    }
    picture
}

/// Reads `length` cells. The imaginary parts follow all the real ones.
fn cells(data: &[u8], length: usize) -> Option<Vec<Scalar>> {
    let numbers = data.as_chunks::<NUMBER_LENGTH>().0;
    let (real, imaginary) = numbers.split_at_checked(length).filter(|_| length <= MOST_CELLS)?;
    let cell = |(index, re): (usize, &[u8; NUMBER_LENGTH])| {
        let im = if re[0] & 0x80 == 0 { Number::ZERO } else { number(imaginary.get(index)?)? };
        Some(Scalar::complex(number(re)?, im))
    };
    real.iter().enumerate().map(cell).collect()
}

/// Decodes 3 digits of exponent (plus 100, and 500 more for a negative number) and 15 of mantissa.
fn number(bytes: &[u8; NUMBER_LENGTH]) -> Option<Number> {
    let mut bytes = *bytes;
    bytes[0] &= 0x7F;
    let (digits, unit) = (super::decimal(&bytes[..9])?, 10_i128.pow(15));
    let (head, mantissa) = ((digits / unit) as i32, digits % unit);
    Number::new(if head >= 500 { -mantissa } else { mantissa }, head % 500 - 114).ok()
}
