//! Makes pixels look like liquid crystal: a grid, a shadow on the reflector, and slow changes.

use tiny_skia::{IntRect, Pixmap, PremultipliedColorU8};

use super::panel::{Rgb, mix};
use crate::{Lcd, Millis, Pen};

/// How long a pixel takes over the greatest change.
const FADE: Millis = Millis(90);
/// A pixel starts its change with a leap, so that the very first frame shows a key's effect.
const HEAD_START: Millis = Millis(40);
/// Out of 256.
const SHADOW_STRENGTH: i32 = 26;
const GRID_STRENGTH: i32 = 30;

pub(super) struct Glass {
    target: Lcd,
    shown: Vec<Rgb>,
    settled: bool,
    /// A bit for each row that the last call of [`Self::follow`] changed.
    changed_rows: u64,
}

impl Glass {
    pub fn new(lcd: Lcd) -> Self {
        let shown = lcd.pixels().iter().map(|&pen| lcd.drive.color(pen)).collect();
        Self { target: lcd, shown, settled: true, changed_rows: 0 }
    }

    pub fn is_settled(&self) -> bool {
        self.settled
    }

    /// Moves towards `lcd` for `elapsed`, or all the way without `fade`. True if anything changed.
    pub fn follow(&mut self, lcd: Lcd, elapsed: Millis, fade: bool) -> bool {
        if self.settled && lcd == self.target {
            return false;
        }
        let time = if lcd == self.target { elapsed } else { HEAD_START };
        let step = if fade { (160 * time.min(FADE).0 / FADE.0) as u8 } else { u8::MAX };
        self.target = lcd;
        self.settled = true;
        self.changed_rows = 0;
        for (index, (shown, &pen)) in self.shown.iter_mut().zip(self.target.pixels()).enumerate() {
            let goal = self.target.drive.color(pen);
            if *shown == goal {
                continue;
            }
            self.changed_rows |= 1 << (index / Lcd::WIDTH);
            for (channel, goal) in shown.iter_mut().zip(goal) {
                *channel = goal.clamp(channel.saturating_sub(step), channel.saturating_add(step));
            }
            self.settled &= *shown == goal;
        }
        true
    }

    /// Paints `area`, whose sides are a whole multiple of the LCD's.
    pub fn paint(&self, picture: &mut Pixmap, area: IntRect) {
        self.paint_rows(picture, area, u64::MAX);
    }

    /// Paints only what the last call of [`Self::follow`] changed, and the shadow below it.
    pub fn paint_changes(&self, picture: &mut Pixmap, area: IntRect) {
        self.paint_rows(picture, area, self.changed_rows | self.changed_rows << 1);
    }

    fn paint_rows(&self, picture: &mut Pixmap, area: IntRect, wanted: u64) {
        let scale = area.width() as usize / Lcd::WIDTH;
        let clear = self.target.drive.color(Pen::Clear);
        let grid = mix(clear, [0; 3], 56);
        let shadow_offset = (scale + 1) / 3;
        let at = |x: usize, y: usize| self.shown[y / scale * Lcd::WIDTH + x / scale];
        let is_gap = |position: usize| scale >= 3 && position % scale == scale - 1;

        let stride = picture.width() as usize;
        let rows = picture.pixels_mut().chunks_exact_mut(stride).skip(area.y() as usize);
        for (y, row) in rows
            .take(area.height() as usize)
            .enumerate()
            .filter(|(y, _)| wanted >> (y / scale) & 1 == 1)
        {
            let row = row.iter_mut().skip(area.x() as usize).take(area.width() as usize);
            for (x, pixel) in row.enumerate() {
                let mut color = at(x, y);
                if color == clear && x.min(y) >= shadow_offset {
                    color = mix(color, at(x - shadow_offset, y - shadow_offset), SHADOW_STRENGTH);
                }
                if is_gap(x) || is_gap(y) {
                    color = mix(color, grid, GRID_STRENGTH);
                }
                let [red, green, blue] = color;
                *pixel = PremultipliedColorU8::from_rgba(red, green, blue, 255).unwrap_or(*pixel);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_to_settle(fade: bool) -> usize {
        let mut lit = Lcd::blank();
        lit.set(0, 0, Pen::Blue);
        let mut glass = Glass::new(Lcd::blank());
        let frames = (0..100).take_while(|_| glass.follow(lit.clone(), Millis(16), fade)).count();
        assert_eq!(glass.shown[0], lit.drive.color(Pen::Blue));
        frames
    }

    #[test]
    fn a_change_fades_in_briefly_unless_that_is_off() {
        assert_eq!(frames_to_settle(true), 5);
        assert_eq!(frames_to_settle(false), 1);
    }
}
