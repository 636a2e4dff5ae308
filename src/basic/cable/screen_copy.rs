//! A copy of a real unit's screen. Its planes are strips of 8 pixels, from the right.

use crate::hardware::{Lcd, Panel, Pen};

const PLANE_BYTES: usize = Lcd::WIDTH * Lcd::HEIGHT / 8;

/// Reads the data packets. A strip runs downwards in one colour, and upwards in several.
pub(super) fn read(packets: &[u8], has_colors: bool) -> Lcd {
    let mut lcd = Lcd::blank();
    lcd.drive.panel = if has_colors { Panel::Color } else { Panel::Mono };
    let start = 1 + usize::from(has_colors);
    for packet in packets.chunks_exact(start + PLANE_BYTES + 1) {
        let pen = match packet[1] {
            2 if has_colors => Pen::Green,
            3 if has_colors => Pen::Clear,
            4 if has_colors => Pen::Orange,
            _ => Pen::Blue,
        };
        for (byte, index) in packet[start..][..PLANE_BYTES].iter().zip(0..) {
            let y = if has_colors { 63 - index % 64 } else { index % 64 };
            for bit in (0..8).filter(|bit| byte << bit & 0x80 != 0) {
                lcd.set(120 - 8 * (index / 64) + bit, y, pen);
            }
        }
    }
    lcd
}
