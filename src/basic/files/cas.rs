//! CAS, a recording of the serial link: for each item a header packet, and then its data packets.

use std::sync::Arc;

use super::{Archive, Item, Result, decimal, listing};
use crate::basic::matrix::LONGEST_SIDE;
use crate::basic::tokens::{self, from_bytes};
use crate::basic::{Code, Token};
use crate::number::{Number, Scalar};
use crate::support::text::quoted;

const HEADER_LENGTH: usize = 50;
const PADDING: u8 = 0xFF;
const NUMBER_LENGTH: usize = 10;

fn is_header(bytes: &[u8]) -> bool {
    match bytes {
        [b':', kind @ .., 0 | PADDING] => {
            kind.len() == 3 && kind.iter().all(u8::is_ascii_uppercase)
        }
        _ => false,
    }
}

pub(super) fn is_recognised(bytes: &[u8]) -> bool {
    bytes.get(..5).is_some_and(is_header)
}

struct Packets<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Packets<'a> {
    /// Reads and checks the next packet. `length` includes its leading colon and its checksum.
    fn next(&mut self, length: usize) -> Result<&'a [u8]> {
        let fail = |cause| Err(format!("byte {}: {cause}", self.at));
        match self.bytes[self.at..].get(..length) {
            None => fail("the file is cut short"),
            Some(packet @ [b':', _, ..]) => {
                if packet[1..].iter().fold(0_u8, |sum, byte| sum.wrapping_add(*byte)) != 0 {
                    return fail("the packet's checksum is wrong");
                }
                self.at += length;
                Ok(packet)
            }
            Some(_) => fail("no packet starts here"),
        }
    }

    /// Skips to the next header packet, to get past an item whose length we do not know.
    fn pass_on_to_a_header(&mut self) {
        let rest = &self.bytes[self.at..];
        let starts_item = |at: &usize| {
            is_recognised(&rest[*at..]) && Self { bytes: rest, at: *at }.next(HEADER_LENGTH).is_ok()
        };
        self.at += (0..rest.len()).find(starts_item).unwrap_or(rest.len());
    }
}

fn unpadded(field: &[u8]) -> Vec<Token> {
    from_bytes(field.split(|&byte| matches!(byte, PADDING | 0)).next().unwrap_or_default())
}

pub(super) fn read(bytes: &[u8], unnamed: &Code, archive: &mut Archive) -> Result<()> {
    let mut packets = Packets { bytes, at: 0 };
    while packets.at < bytes.len() {
        let header = packets.next(HEADER_LENGTH)?;
        let name = unpadded(&header[11..19]);
        let sides = [7, 9].map(|at| usize::from(u16::from_be_bytes([header[at], header[at + 1]])));
        let description = format!(
            "{} of type {}",
            quoted(&tokens::text(&name)),
            quoted(&tokens::text(&unpadded(&header[5..7])))
        );
        match (&header[1..4], &header[5..7]) {
            (b"END", _) => packets.pass_on_to_a_header(),
            (b"TXT", b"PG") => {
                let packet = packets.next(sides[0] << 16 | sides[1])?;
                let code = &packet[1..packet.len() - 1];
                let code = from_bytes(code.strip_suffix(&[PADDING]).unwrap_or(code));
                let mut program = super::program(name, unnamed, unpadded(&header[27..35]), code)?;
                program.is_base_n = &header[35..37] == b"BN";
                archive.add(Item::Program(Arc::new(program)))?;
            }
            (b"VAL", b"VM" | b"LT" | b"MT") if sides.iter().all(|&side| side <= LONGEST_SIDE) => {
                // A list may give no width.
                let sides =
                    if &header[5..7] == b"LT" { [sides[0], sides[1].max(1)] } else { sides };
                let rows = read_cells(&mut packets, sides, header[27] == b'C')?;
                // `Mat A` may come as two tokens or as five letters.
                let name = listing::tokens_of(&tokens::text(&name)).unwrap_or_default();
                match Item::of_numbers(&name, &rows) {
                    Ok(item) => archive.add(item)?,
                    Err(_) => archive.skip(description)?,
                }
            }
            _ => {
                archive.skip(description)?;
                packets.pass_on_to_a_header();
            }
        }
    }
    Ok(())
}

/// Reads a packet for each cell, which holds its row, its column, and one number or two.
fn read_cells(
    packets: &mut Packets,
    [rows, columns]: [usize; 2],
    is_complex: bool,
) -> Result<Vec<Vec<Scalar>>> {
    let mut cell = || {
        let place = packets.at;
        let packet = packets.next(6 + NUMBER_LENGTH * (1 + usize::from(is_complex)))?;
        let parts: Option<Vec<_>> = packet[5..].chunks_exact(NUMBER_LENGTH).map(number).collect();
        let parts = parts.ok_or(format!("byte {place}: the packet holds no number"))?;
        Ok((
            packet[1..5].to_vec(),
            Scalar::complex(parts[0], parts.get(1).copied().unwrap_or_default()),
        ))
    };
    let mut cells = (0..rows * columns).map(|_| cell()).collect::<Result<Vec<_>>>()?;
    // The cells may come column by column.
    cells.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(cells.chunks(columns.max(1)).map(|row| row.iter().map(|cell| cell.1).collect()).collect())
}

/// Decodes a number: sixteen decimal digits, a byte of signs, and two digits of exponent.
fn number(bytes: &[u8]) -> Option<Number> {
    let (digits, signs, exponent) = (decimal(&bytes[..8])?, bytes[8], decimal(&bytes[9..])? as i32);
    let exponent = if signs & 0x01 == 0 { exponent - 100 } else { exponent };
    Number::new(if signs & 0x50 == 0 { digits } else { -digits }, exponent - 14).ok()
}
