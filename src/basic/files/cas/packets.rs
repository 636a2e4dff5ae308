//! The serial link's packets: a colon, a body, and a checksum with which the body adds up to 0.

use std::ops::Range;

use crate::basic::files::bitmaps::PLANE_BYTES;
use crate::basic::matrix::LONGEST_SIDE;

pub(in crate::basic) const START: u8 = b':';
pub(super) const PADDING: u8 = 0xFF;
pub(super) const NUMBER_LENGTH: usize = 10;
pub(in crate::basic) const HEADER_LENGTH: usize = 50;
const SCREEN_HEADER_LENGTH: usize = 40;
/// A header's length can be told from this many bytes.
pub(in crate::basic) const TELLING_LENGTH: usize = 5;
pub(super) const NAME: Range<usize> = 11..19;
pub(super) const PASSWORD: Range<usize> = 27..35;

fn sum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum.wrapping_add(*byte))
}

pub(in crate::basic) fn packet(body: &[u8]) -> Vec<u8> {
    [&[START], body, &[sum(body).wrapping_neg()]].concat()
}

pub(in crate::basic) fn is_intact(packet: &[u8]) -> bool {
    matches!(packet, [START, rest @ ..] if !rest.is_empty() && sum(rest) == 0)
}

/// Returns the length of the header that begins with these bytes, if one does.
pub(in crate::basic) fn header_length(start: &[u8]) -> Option<usize> {
    match *start {
        [START, b'D', b'D' | b'C', 64, 128, ..] => Some(SCREEN_HEADER_LENGTH),
        [START, a, b, c, 0 | PADDING, ..] if [a, b, c].iter().all(u8::is_ascii_uppercase) => {
            Some(HEADER_LENGTH)
        }
        _ => None,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::basic) enum Kind {
    Program,
    /// A variable, a list or a matrix, with a packet for each cell.
    Cells {
        rows: usize,
        columns: usize,
        is_complex: bool,
    },
    Picture,
    Backup,
    Screen {
        has_colors: bool,
    },
    /// `Receive(` asks for something.
    Request,
    End,
    /// Functions and settings, which no source describes.
    Unknown,
}

/// A whole header packet.
#[derive(Clone, Copy)]
pub(in crate::basic) struct Header<'a>(pub &'a [u8]);

impl Header<'_> {
    fn number(self, at: usize) -> usize {
        usize::from(u16::from_be_bytes([self.0[at], self.0[at + 1]]))
    }

    pub fn kind(self) -> Kind {
        let (rows, columns) = (self.number(7), self.number(9));
        match (&self.0[1..4], &self.0[5..7]) {
            _ if self.0.len() == SCREEN_HEADER_LENGTH => {
                Kind::Screen { has_colors: self.0[2] == b'C' }
            }
            (b"TXT", b"PG") => Kind::Program,
            (b"VAL", kind @ (b"VM" | b"LT" | b"MT")) if rows.max(columns) <= LONGEST_SIDE => {
                // A list may give no width.
                let columns = if kind == b"LT" { columns.max(1) } else { columns };
                Kind::Cells { rows, columns, is_complex: self.0[27] == b'C' }
            }
            (b"IMG", b"PC") if (rows, columns) == (64, 128) && self.number(32) <= 4 => {
                Kind::Picture
            }
            (b"MEM", b"BU") => Kind::Backup,
            (b"REQ", _) => Kind::Request,
            (b"END", _) => Kind::End,
            _ => Kind::Unknown,
        }
    }

    /// Returns how many data packets follow, and the length of each. Only the header tells.
    pub fn data(self) -> Option<(usize, usize)> {
        Some(match self.kind() {
            Kind::Program | Kind::Backup => (1, self.number(7) << 16 | self.number(9)),
            Kind::Cells { rows, columns, is_complex } => {
                (rows * columns, 6 + NUMBER_LENGTH * (1 + usize::from(is_complex)))
            }
            Kind::Picture => (self.number(32), 6 + PLANE_BYTES),
            Kind::Screen { has_colors: true } => (3, 3 + PLANE_BYTES),
            Kind::Screen { has_colors: false } => (1, 2 + PLANE_BYTES),
            Kind::Request | Kind::End => (0, 0),
            Kind::Unknown => return None,
        })
    }

    /// The unit sometimes leaves a screen's colour byte out of the checksum.
    pub fn accepts(self, packet: &[u8]) -> bool {
        let has_color = self.kind() == Kind::Screen { has_colors: true };
        is_intact(packet) || has_color && packet.starts_with(&[START]) && sum(&packet[2..]) == 0
    }
}
