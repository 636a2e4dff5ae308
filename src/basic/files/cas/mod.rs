//! CAS, a recording of the serial link: for each item a header packet, and then its data packets.

pub(in crate::basic) mod packets;
pub(in crate::basic) mod writing;

use std::sync::Arc;

use packets::{Header, Kind, NAME, NUMBER_LENGTH, PADDING, PASSWORD, header_length, is_intact};

use super::bitmaps::{self, BY_COLUMNS, PLANE_BYTES};
use super::cat::PLANES;
use super::{Archive, Item, Result, decimal, listing};
use crate::basic::graph::Picture;
use crate::basic::tokens::{self, from_bytes};
use crate::basic::{Code, Token};
use crate::number::{Number, Scalar};
use crate::support::text::quoted;

pub(super) fn is_recognised(bytes: &[u8]) -> bool {
    header_length(bytes).is_some()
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
            Some(packet) if is_intact(packet) => {
                self.at += length;
                Ok(packet)
            }
            Some([packets::START, _, ..]) => fail("the packet's checksum is wrong"),
            Some(_) => fail("no packet starts here"),
        }
    }

    fn header(&mut self) -> Result<Header<'a>> {
        self.next(header_length(&self.bytes[self.at..]).unwrap_or(packets::HEADER_LENGTH))
            .map(Header)
    }

    /// Skips to the next header packet, to get past an item whose length we do not know.
    fn pass_on_to_a_header(&mut self) {
        let rest = &self.bytes[self.at..];
        let starts_item = |at: &usize| {
            is_recognised(&rest[*at..]) && Self { bytes: rest, at: *at }.header().is_ok()
        };
        self.at += (0..rest.len()).find(starts_item).unwrap_or(rest.len());
    }
}

fn unpadded(field: &[u8]) -> Vec<Token> {
    from_bytes(field.split(|&byte| matches!(byte, PADDING | 0)).next().unwrap_or_default())
}

pub(in crate::basic) fn name_in(header: Header) -> Vec<Token> {
    unpadded(&header.0[NAME])
}

/// Says what follows a header.
pub(in crate::basic) fn description(header: Header) -> String {
    let name = quoted(&tokens::text(&name_in(header)));
    match header.kind() {
        Kind::Screen { .. } => "a screen copy".to_owned(),
        Kind::Backup => "a backup".to_owned(),
        Kind::Program => name,
        _ => format!("{name} of type {}", quoted(&tokens::text(&unpadded(&header.0[5..7])))),
    }
}

pub(in crate::basic) fn read(bytes: &[u8], unnamed: &Code, archive: &mut Archive) -> Result<()> {
    let mut packets = Packets { bytes, at: 0 };
    while packets.at < bytes.len() {
        let header = packets.header()?;
        let (name, (count, length)) = (name_in(header), header.data().unwrap_or_default());
        let item = match header.kind() {
            Kind::Program => {
                let code = &packets.next(length)?[1..length - 1];
                let code = from_bytes(code.strip_suffix(&[PADDING]).unwrap_or(code));
                let mut program =
                    super::program(name, unnamed, unpadded(&header.0[PASSWORD]), code)?;
                program.is_base_n = header.0[PASSWORD.end..].starts_with(b"BN");
                Some(Item::Program(Arc::new(program)))
            }
            Kind::Cells { rows, columns, .. } => {
                let rows = read_cells(&mut packets, [rows, columns], length)?;
                // `Mat A` may come as two tokens or as five letters.
                let name = listing::tokens_of(&tokens::text(&name)).unwrap_or_default();
                Item::of_numbers(&name, &rows).ok()
            }
            Kind::Picture => {
                let mut picture = Box::<Picture>::default();
                for _ in 0..count {
                    let packet = packets.next(length)?;
                    if let Some(&color) = PLANES.get(usize::from(packet[4]).wrapping_sub(1)) {
                        bitmaps::paint(
                            &mut picture,
                            &packet[5..][..PLANE_BYTES],
                            BY_COLUMNS,
                            color,
                        );
                    }
                }
                let slot = tokens::text(&name).trim_start_matches(char::is_alphabetic).parse();
                slot.ok().map(|slot| Item::Picture(slot, picture))
            }
            _ => {
                packets.pass_on_to_a_header();
                None
            }
        };
        match item {
            Some(item) => archive.add(item)?,
            None if header.kind() == Kind::End => {}
            None => archive.skip(description(header))?,
        }
    }
    Ok(())
}

/// Reads a packet for each cell, which holds its row, its column, and one number or two.
fn read_cells(
    packets: &mut Packets,
    [rows, columns]: [usize; 2],
    length: usize,
) -> Result<Vec<Vec<Scalar>>> {
    let mut cell = || {
        let place = packets.at;
        let packet = packets.next(length)?;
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
