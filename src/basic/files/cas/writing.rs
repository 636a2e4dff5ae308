//! Makes the packets of an item. Lists and matrices have none, as too little is known about theirs.

use super::packets::{HEADER_LENGTH, NAME, NUMBER_LENGTH, PADDING, PASSWORD, packet};
use crate::basic::Token;
use crate::basic::files::Item;
use crate::basic::files::bitmaps::{self, BY_COLUMNS};
use crate::basic::files::cat::PLANES;
use crate::basic::workspace::{Slot, Variable};
use crate::number::{Number, Scalar};

/// Makes a header from its fields, each with its offset from the colon.
fn header(fields: &[(usize, &[u8])]) -> Vec<u8> {
    let mut body = [PADDING; HEADER_LENGTH - 2];
    for (offset, field) in fields {
        body[offset - 1..][..field.len()].copy_from_slice(field);
    }
    packet(&body)
}

fn bytes(tokens: &[Token]) -> Vec<u8> {
    tokens.iter().flat_map(|token| token.bytes()).collect()
}

pub(in crate::basic) fn end() -> Vec<u8> {
    header(&[(1, b"END")])
}

/// Makes the header with which `Receive(` asks for the variable, list or matrix of this name.
pub(in crate::basic) fn request(like: &Item) -> Vec<u8> {
    let (kind, name) = match like {
        Item::Variable(name, _) => (b"VM", bytes(&[name.token()])),
        Item::List(..) => (b"LT", like.to_string().into_bytes()),
        _ => (b"MT", like.to_string().into_bytes()),
    };
    header(&[(1, b"REQ\0"), (5, kind), (NAME.start, &name)])
}

/// Returns the item's header and data packets, or why it cannot be sent.
pub(in crate::basic) fn packets_of(item: &Item) -> Result<Vec<Vec<u8>>, &'static str> {
    match item {
        Item::Program(program) => {
            let [name, password] = [&program.name, &program.password].map(|tokens| bytes(tokens));
            if name.len().max(password.len()) > NAME.len() {
                return Err("its name or its password takes more than 8 bytes");
            }
            let data = packet(&[bytes(program.code()), vec![PADDING]].concat());
            let size = (data.len() as u32).to_be_bytes();
            let mode = if program.is_base_n { b"BN" } else { b"NL" };
            let fields: [(_, &[u8]); _] = [
                (1, b"TXT\0PG"),
                (7, &size),
                (NAME.start, &name),
                (PASSWORD.start, &password),
                (PASSWORD.end, mode),
            ];
            Ok(vec![header(&fields), data])
        }
        Item::Variable(name, value) if name.is_letter() => Ok(variable(*name, *value)),
        Item::Picture(slot, picture) if slot.index() < Slot::<6>::COUNT => {
            let name = format!("Picture{slot}");
            let fields: [(_, &[u8]); _] = [
                (1, b"IMG\0PC\0\x40\0\x80"),
                (NAME.start, name.as_bytes()),
                (27, b"DRUWF\0\x04\0\x01"),
            ];
            let planes =
                PLANES.map(Some).into_iter().chain([None]).zip(1..).map(|(color, number)| {
                    let is_set = |pixel| color.is_some_and(|color| picture.has(pixel, color));
                    packet(&[vec![0, 1, 0, number], bitmaps::plane(BY_COLUMNS, is_set)].concat())
                });
            Ok([header(&fields)].into_iter().chain(planes).collect())
        }
        Item::List(..) | Item::Matrix(..) => {
            Err("it is not known how a unit expects lists and matrices")
        }
        _ => Err("a CFX-9850G has no place for it"),
    }
}

fn variable(name: Variable, value: Scalar) -> Vec<Vec<u8>> {
    let (parts, name) = (value.parts(), bytes(&[name.token()]));
    let is_complex = !parts.im.is_zero();
    let kind = if is_complex { b"VariableC\n" } else { b"VariableR\n" };
    let mut cell = vec![0, 1, 0, 1];
    for part in [parts.re].into_iter().chain(is_complex.then_some(parts.im)) {
        cell.extend(number(part, is_complex));
    }
    vec![
        header(&[(1, b"VAL\0VM\0\x01\0\x01"), (NAME.start, &name), (NAME.end, kind)]),
        packet(&cell),
    ]
}

/// Encodes sixteen decimal digits, a byte of signs, and two digits of exponent.
fn number(value: Number, is_complex: bool) -> [u8; NUMBER_LENGTH] {
    let two_digits = |number: u64| (number / 10 % 10 * 16 + number % 10) as u8;
    let (mut digits, mut bytes) = (value.mantissa(), [0; NUMBER_LENGTH]);
    for byte in bytes[..8].iter_mut().rev() {
        (*byte, digits) = (two_digits(digits), digits / 100);
    }
    let exponent = if value.is_zero() { 0 } else { value.magnitude() };
    let signs = [
        (is_complex, 0x80),
        (value.is_negative(), 0x50),
        (exponent >= 0 && !value.is_zero(), 0x01),
    ];
    bytes[8] = signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1).sum();
    bytes[9] = two_digits(exponent.rem_euclid(100) as u64);
    bytes
}
