//! Makes pixels look like liquid crystal: a grid, a shadow on the reflector, and slow changes.

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::lcd_area::LcdArea;
use super::panel::{Rgb, mix};
use crate::{Lcd, Millis, Pen};

/// The time that a pixel's greatest change takes. If it were longer, a snake's head would stay pale.
const FADE: Millis = Millis(70);
/// A fade starts this far along, so that the very first frame shows a key's effect.
const HEAD_START: Millis = Millis(40);
/// These two strengths are out of 256.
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

    /// Fades towards `lcd` for `elapsed`, or jumps there without `fade`. Returns true on any change.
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
            // All channels go the same share of their way, or a grey would take on a tint.
            let gap =
                (0..3).map(|channel| shown[channel].abs_diff(goal[channel])).max().unwrap_or(0);
            *shown = if gap <= step {
                goal
            } else {
                mix(*shown, goal, 256 * i32::from(step) / i32::from(gap))
            };
            self.settled &= *shown == goal;
        }
        true
    }

    pub fn paint(&self, picture: &mut Pixmap, area: LcdArea) {
        self.paint_rows(picture, area, u64::MAX);
    }

    /// Paints only what the last call of [`Self::follow`] changed, and the shadow below it.
    pub fn paint_changes(&self, picture: &mut Pixmap, area: LcdArea) {
        self.paint_rows(picture, area, self.changed_rows | self.changed_rows << 1);
    }

    fn paint_rows(&self, picture: &mut Pixmap, area: LcdArea, wanted: u64) {
        let (grid, [width, height]) =
            (mix(self.target.drive.color(Pen::Clear), [0; 3], 56), area.size());
        let [columns, rows] = [width, height]
            .map(|count| Vec::from_iter((0..count).map(|index| Span::of(index, area.scale))));
        let offset = ((area.scale + 1.0) / 3.0) as usize;
        let row_of = |row: Span| -> [Rgb; Lcd::WIDTH] {
            std::array::from_fn(|x| row.blend(|y| self.shown[y * Lcd::WIDTH + x]))
        };

        let stride = picture.width() as usize;
        let lines = picture.pixels_mut().chunks_exact_mut(stride).skip(area.corner[1]);
        for (y, (line, &row)) in lines.zip(&rows).enumerate() {
            if wanted >> row.cell & 0b11 == 0 {
                continue;
            }
            let (colors, above) = (row_of(row), row_of(rows[y.saturating_sub(offset)]));
            for (x, (pixel, column)) in
                line.iter_mut().skip(area.corner[0]).zip(&columns).enumerate()
            {
                let mut color = column.blend(|x| colors[x]);
                let caster = columns[x.saturating_sub(offset)].blend(|x| above[x]);
                // The green channel serves as the brightness of any of the panel's colours.
                if caster[1] < color[1] {
                    color = mix(color, caster, SHADOW_STRENGTH);
                }
                let [red, green, blue] = mix(color, grid, row.gap.max(column.gap));
                *pixel = PremultipliedColorU8::from_rgba(red, green, blue, 255).unwrap_or(*pixel);
            }
        }
    }
}

/// The LCD pixels that one picture pixel covers, along one axis. A picture pixel on a border blends both
/// neighbours, so that all LCD pixels look equally large at any scale.
#[derive(Clone, Copy)]
struct Span {
    cell: usize,
    /// The next cell's share of the colour, and in `gap` the grid's strength. Both are out of 256.
    next: i32,
    gap: i32,
}

impl Span {
    fn of(index: usize, scale: f32) -> Self {
        let cell = (index as f32 / scale) as usize;
        let to_border = (cell + 1) as f32 * scale - index as f32;
        // The grid takes the last picture pixel of each cell, if the cells are large enough.
        let gap = if scale < 2.5 { 0.0 } else { (1.0 - (to_border - 1.0).abs()).max(0.0) };
        Self {
            cell,
            next: (256.0 * (1.0 - to_border).max(0.0)) as i32,
            gap: (gap * GRID_STRENGTH as f32) as i32,
        }
    }

    fn blend(self, color_of: impl Fn(usize) -> Rgb) -> Rgb {
        match self.next {
            0 => color_of(self.cell),
            share => mix(color_of(self.cell), color_of(self.cell + 1), share),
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
    fn a_monochrome_pixel_fades_through_the_colours_between_ink_and_ground() {
        let (mut lit, mut glass) = (Lcd::blank(), Glass::new(Lcd::blank()));
        lit.set(0, 0, Pen::Blue);
        let [ground, ink] = [Pen::Clear, Pen::Blue].map(|pen| lit.drive.color(pen).map(f32::from));
        for lcd in [lit, Lcd::blank()] {
            while glass.follow(lcd.clone(), Millis(16), true) {
                let way = [0, 1, 2].map(|at| {
                    (f32::from(glass.shown[0][at]) - ground[at]) / (ink[at] - ground[at])
                });
                assert!(way.iter().all(|share| (share - way[0]).abs() < 0.03), "{way:?}");
            }
        }
    }

    #[test]
    fn at_any_scale_each_column_has_the_same_amount_of_ink() {
        for scale in [1.5, 2.25, 2.96875, 4.0, 5.828_125] {
            let area = LcdArea { corner: [0, 0], scale };
            let brightness = |column: i32| {
                let (mut lcd, [width, height]) =
                    (Lcd::blank(), area.size().map(|side| side as u32));
                let mut picture = Pixmap::new(width, height).unwrap();
                (0..64).for_each(|y| lcd.set(column, y, Pen::Blue));
                Glass::new(lcd).paint(&mut picture, area);
                picture.pixels().iter().map(|pixel| f64::from(pixel.green())).sum::<f64>()
            };
            let blank = brightness(-1);
            let inks = Vec::from_iter((5..12).map(|column| blank - brightness(column)));
            assert!(inks.iter().all(|ink| (ink / inks[0] - 1.0).abs() < 0.04), "{scale}: {inks:?}");
        }
    }

    #[test]
    fn a_change_fades_in_briefly_unless_that_is_off() {
        assert_eq!(frames_to_settle(true), 3);
        assert_eq!(frames_to_settle(false), 1);
    }
}
