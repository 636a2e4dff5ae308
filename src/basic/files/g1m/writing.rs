//! Writes G1M, with the kinds of items whose layout real files confirm.

use itertools::Itertools;

use super::translation::{Translator, misread_as_a_lead};
use super::{CELLS_HEADER, NUMBER_LENGTH, PROGRAM, SIGNATURE};
use crate::basic::files::Item;
use crate::basic::files::bitmaps::{self, BY_ROWS, PLANE_BYTES};
use crate::basic::graph::Picture;
use crate::basic::{Matrix, Program, Token};
use crate::number::{Number, Scalar};

const MATRIX: u8 = 6;
const PICTURE: u8 = 7;
const CAPTURE: u8 = 10;
const HEADER_LENGTH: usize = 32;
const NAME_LENGTH: usize = 8;

/// A file, and what its user should know about it.
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
    /// The names of the items that are not in the file.
    pub left_out: Vec<String>,
}

pub(crate) fn write(items: &[Item]) -> Written {
    let translator = Translator::of(items);
    let (mut groups, mut notes, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
    for item in items {
        groups.push(match item {
            Item::Program(program) => program_group(program, &translator, &mut notes),
            Item::Matrix(name, matrix) => {
                let letter = name.token().text();
                let name = format!("MAT_{letter}");
                group(&format!("MAT {letter}"), "main", name.as_bytes(), MATRIX, &cells(matrix))
            }
            Item::Picture(slot, picture) => {
                let (name, data) =
                    (format!("PICT{slot}"), [plane(picture), vec![0; PLANE_BYTES]].concat());
                group(&format!("PICTURE {slot}"), "main", name.as_bytes(), PICTURE, &data)
            }
            Item::Capture(slot, picture) => {
                let (name, data) =
                    (format!("CAPT{slot}"), [vec![0, 128, 0, 64], plane(picture)].concat());
                group(&format!("CAPT {slot}"), "@REV2", name.as_bytes(), CAPTURE, &data)
            }
            Item::Variable(..) | Item::List(..) | Item::String(..) => {
                left_out.push(item.to_string());
                continue;
            }
        });
    }
    let body = groups.concat();
    let bytes = [header(HEADER_LENGTH + body.len(), groups.len()), body].concat();
    Written { bytes, notes, left_out }
}

fn header(size: usize, items: usize) -> Vec<u8> {
    let checks = [0x41, 0xB8].map(|offset| (size as u8).wrapping_add(offset));
    let fields: [&[u8]; 7] = [
        SIGNATURE,
        &[0x31, 0, 0x10, 0, 0x10, 0],
        &[checks[0], 1],
        &(size as u32).to_be_bytes(),
        &[checks[1]],
        &[0xFF; 9],
        &(items as u16).to_be_bytes(),
    ];
    fields.concat().into_iter().map(|byte| !byte).collect()
}

fn padded(bytes: &[u8], length: usize) -> Vec<u8> {
    bytes.iter().copied().pad_using(length, |_| 0).collect()
}

/// Makes a group of one item. Real files give each item a group of its own, too.
fn group(title: &str, folder: &str, name: &[u8], kind: u8, data: &[u8]) -> Vec<u8> {
    let fields: [&[u8]; 8] = [
        &padded(title.as_bytes(), 16),
        &1_u32.to_be_bytes(),
        &padded(folder.as_bytes(), NAME_LENGTH),
        &padded(name, NAME_LENGTH),
        &[kind],
        &(data.len() as u32).to_be_bytes(),
        &[0; 3],
        data,
    ];
    fields.concat()
}

fn program_group(program: &Program, translator: &Translator, notes: &mut Vec<String>) -> Vec<u8> {
    let [name, password] =
        [("name", &program.name), ("password", &program.password)].map(|(what, tokens)| {
            let (bytes, is_whole) = short_field(tokens);
            if !is_whole {
                notes.push(format!("{} has a {what} that G1M cannot hold whole", program.title()));
            }
            bytes
        });
    let mut data = padded(&password, NAME_LENGTH);
    data.extend([u8::from(program.is_base_n), 0]);
    data.extend(translator.translate(program, notes).into_iter().flat_map(Token::bytes));
    let data = padded(&data, (data.len() + 1).next_multiple_of(4));
    group("PROGRAM", "system", &name, PROGRAM, &data)
}

/// Returns as much of a name or a password as its field can hold, and whether that is all.
fn short_field(tokens: &[Token]) -> (Vec<u8>, bool) {
    let mut bytes = Vec::new();
    for &token in tokens {
        if bytes.len() + token.size() > NAME_LENGTH || misread_as_a_lead(token) {
            return (bytes, false);
        }
        bytes.extend(token.bytes());
    }
    (bytes, true)
}

fn plane(picture: &Picture) -> Vec<u8> {
    bitmaps::plane(BY_ROWS, |pixel| picture.is_set(pixel))
}

/// Encodes a matrix. If a cell is complex, all the imaginary parts follow the real ones.
fn cells(matrix: &Matrix) -> Vec<u8> {
    let (cells, rows) = (matrix.cells(), matrix.rows().count());
    let sides = [rows, cells.len() / rows].map(|side| (side as u16).to_be_bytes());
    let mut data = padded(&[&[0; 8], sides.as_flattened()].concat(), CELLS_HEADER);
    let is_complex = |cell: &Scalar| cell.parts().im != Number::ZERO;
    for cell in cells {
        let mut real = number(cell.parts().re);
        real[0] |= u8::from(is_complex(cell)) << 7;
        data.extend(real);
    }
    if cells.iter().any(is_complex) {
        data.extend(cells.iter().flat_map(|cell| number(cell.parts().im)));
    }
    data
}

/// Encodes a number as [`super::number`] decodes it.
fn number(number: Number) -> Vec<u8> {
    let text = number.in_full();
    let (mantissa, exponent) = text.split_once('E').unwrap_or((&text, "0"));
    let mantissa = mantissa.trim_start_matches('-');
    let (whole, all) = (mantissa.find('.').unwrap_or(mantissa.len()), mantissa.replace('.', ""));
    let Some(zeros) = all.find(|digit| digit != '0') else { return vec![0; NUMBER_LENGTH] };
    let exponent = exponent.parse().unwrap_or(0) + whole as i32 - zeros as i32 - 1;
    let head = exponent + if number.is_negative() { 600 } else { 100 };
    let digits = format!("{head:03}{:0<21.15}", &all[zeros..]);
    digits.bytes().tuples().map(|(high, low)| high << 4 | low & 15).collect()
}
