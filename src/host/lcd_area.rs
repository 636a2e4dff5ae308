//! Where the LCD's pixels go in a picture.

use super::{Area, Point};
use crate::Lcd;

/// The share of the glass's width or height that the LCD takes at most, and at least.
const FULLEST: f32 = 0.985;
const EMPTIEST: f32 = 0.96;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct LcdArea {
    pub corner: [usize; 2],
    /// How many picture pixels wide an LCD pixel is. This is at least 1.
    pub scale: f32,
}

impl LcdArea {
    const SIZE: [usize; 2] = [Lcd::WIDTH, Lcd::HEIGHT];

    /// Centres the LCD in `glass`, at the largest whole-number scale that fits.
    pub fn whole_in(glass: Area) -> Self {
        Self::centred(glass, Self::largest_scale(glass).floor())
    }

    /// Makes the LCD fill `glass`. A whole-number scale is sharper, so it is used if it nearly fills it.
    pub fn filling(glass: Area) -> Self {
        let largest = Self::largest_scale(glass);
        // With a scale in steps of 1/64, the LCD's width and height are whole numbers of pixels.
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

    /// Returns the picture's pixel at the top left corner of an LCD pixel.
    pub fn start_of(self, pixel: [i32; 2]) -> [i32; 2] {
        [0, 1]
            .map(|axis| self.corner[axis] as i32 + (self.scale * pixel[axis] as f32).round() as i32)
    }
}
