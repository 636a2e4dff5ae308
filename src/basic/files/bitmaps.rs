//! Pictures as files hold them: a bit for each pixel of the LCD, the highest at the left.

use crate::basic::graph::{Color, Ink, Picture, Pixel};

pub(super) const PLANE_BYTES: usize = 1024;

/// A byte order: it maps a byte's index in a plane to the byte's first pixel.
pub(super) type Order = fn(i32) -> Pixel;

/// The byte order of later models.
pub(super) const BY_ROWS: Order = |index| Pixel { row: index / 16, column: 8 * (index % 16) };
/// The byte order of our model: upwards, and from the right.
pub(super) const BY_COLUMNS: Order =
    |index| Pixel { row: 63 - index % 64, column: 120 - 8 * (index / 64) };

/// Paints a plane, which may be cut short. The LCD's top row and left column are no part of a picture.
pub(super) fn paint(picture: &mut Picture, plane: &[u8], order: Order, color: Color) {
    for (byte, index) in plane.iter().zip(0..) {
        for bit in (0..8).filter(|bit| byte << bit & 0x80 != 0) {
            picture.mark(order(index).moved(bit, 0), color, Ink::On);
        }
    }
}

pub(super) fn plane(order: Order, is_set: impl Fn(Pixel) -> bool) -> Vec<u8> {
    let byte = |index| {
        (0..8).fold(0, |byte, bit| byte << 1 | u8::from(is_set(order(index).moved(bit, 0))))
    };
    (0..PLANE_BYTES as i32).map(byte).collect()
}
