//! Where the LCD's pixels go in a picture.

use super::{Area, Point};
use crate::Lcd;

/// The share of the glass's width or height that the LCD takes at most, and at least.
const FULLEST: f32 = 0.985;
const EMPTIEST: f32 = 0.96;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::host) struct LcdArea {
    pub corner: [usize; 2],
    /// Picture pixels to an LCD pixel, at least 1.
    pub scale: f32,
}

impl LcdArea {
    const SIZE: [usize; 2] = [Lcd::WIDTH, Lcd::HEIGHT];

    /// In the middle of `glass`, with whole pixels.
    pub fn whole_in(glass: Area) -> Self {
        Self::centred(glass, Self::largest_scale(glass).floor())
    }

    /// It fills `glass`. Whole pixels are sharper, so it has those if they nearly fill it too.
    pub fn filling(glass: Area) -> Self {
        let largest = Self::largest_scale(glass);
        // In steps of 1/64, the sides are whole pixels.
        let fullest = (FULLEST * largest * 64.0).floor() / 64.0;
        Self::centred(
            glass,
            if largest.floor() >= EMPTIEST * largest { largest.floor() } else { fullest },
        )
    }

    fn largest_scale([_, _, width, height]: Area) -> f32 {
        (width / Lcd::WIDTH as f32).min(height / Lcd::HEIGHT as f32)
    }

    fn centred(glass: Area, scale: f32) -> Self {
        let scale = scale.max(1.0);
        let start =
            |axis: usize| glass[axis] + (glass[axis + 2] - scale * Self::SIZE[axis] as f32) / 2.0;
        Self { corner: [0, 1].map(|axis| start(axis).round() as usize), scale }
    }

    pub fn size(self) -> [usize; 2] {
        Self::SIZE.map(|side| (self.scale * side as f32) as usize)
    }

    /// The LCD's pixel under a pixel of the picture.
    pub fn pixel_at(self, place: Point) -> Option<[i32; 2]> {
        let pixel = [0, 1]
            .map(|axis| ((place[axis] - self.corner[axis] as f32) / self.scale).floor() as i32);
        (0..2).all(|axis| (0..Self::SIZE[axis] as i32).contains(&pixel[axis])).then_some(pixel)
    }

    /// The picture's pixel at the top left of one of the LCD's.
    pub fn start_of(self, pixel: [i32; 2]) -> [i32; 2] {
        [0, 1]
            .map(|axis| self.corner[axis] as i32 + (self.scale * pixel[axis] as f32).round() as i32)
    }
}
