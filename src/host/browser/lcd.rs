//! The LCD on its canvas. The case around it is a picture, which the script places.

use tiny_skia::Pixmap;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::Page;
use crate::host::glass::Glass;
use crate::host::lcd_area::LcdArea;
use crate::{Lcd, Millis};

/// The most device pixels that an LCD pixel gets. More would only cost time.
const LARGEST_SCALE: f32 = 16.0;

pub(super) struct LcdCanvas {
    pub glass: Glass,
    area: LcdArea,
    picture: Pixmap,
    /// Whether the canvas lacks the picture, as a browser may drop that of a hidden page.
    pub is_lost: bool,
}

impl LcdCanvas {
    pub fn new(lcd: Lcd, [width, height]: [f32; 2]) -> Self {
        let widest = LARGEST_SCALE * Lcd::WIDTH as f32;
        let area =
            LcdArea { corner: [0, 0], ..LcdArea::filling([0.0, 0.0, width.min(widest), height]) };
        let ([width, height], glass) = (area.size(), Glass::new(lcd));
        let mut picture =
            Pixmap::new(width as u32, height as u32).expect("the scale is at least 1");
        glass.paint(&mut picture, area);
        Self { glass, area, picture, is_lost: true }
    }

    /// Fades towards `lcd`, and returns whether that has changed anything.
    pub fn show(
        &mut self,
        lcd: Lcd,
        (elapsed, fade): (Millis, bool),
        canvas: &CanvasRenderingContext2d,
    ) -> Result<bool, JsValue> {
        let has_changed = self.glass.follow(lcd, elapsed, fade);
        if has_changed {
            self.glass.paint_changes(&mut self.picture, self.area);
        }
        if std::mem::take(&mut self.is_lost) || has_changed {
            let picture = ImageData::new_with_u8_clamped_array(
                Clamped(self.picture.data()),
                self.picture.width(),
            )?;
            canvas.put_image_data(&picture, 0.0, 0.0)?;
        }
        Ok(has_changed)
    }
}

#[wasm_bindgen]
impl Page {
    /// Fits the LCD into a glass of this many device pixels, and returns the canvas's width and height.
    pub fn fit(&mut self, width: f32, height: f32) -> Vec<u32> {
        self.lcd = LcdCanvas::new(self.console.driver.calculator.lcd(), [width, height]);
        vec![self.lcd.picture.width(), self.lcd.picture.height()]
    }

    pub fn redraw(&mut self) {
        self.lcd.is_lost = true;
    }
}
