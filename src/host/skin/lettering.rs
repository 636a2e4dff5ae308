//! Draws text on the case: letters from the font, raised or slanted where needed, and our own signs.

use std::sync::LazyLock;

use fontdue::{Font, FontSettings};
use serde::Deserialize;
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::{Brush, Color, Point, outline};

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let bytes = include_bytes!("Arimo-Bold-subset.ttf");
    Font::from_bytes(&bytes[..], FontSettings::default()).expect("the legend font is valid")
});

/// Half the height of a capital, in ems.
const HALF_CAPITAL: f32 = 0.344;
const SLANT: f32 = -0.22;
/// Glyphs are rasterised larger and scaled down, so that they can stand between pixels.
const OVERSAMPLING: f32 = 2.0;

/// Signs that the font lacks or draws too thin: the advance and the outline, in hundredths of an em,
/// with the origin at the left and half the height of a capital.
const SIGNS: [(char, f32, &str); 14] = [
    ('✓', 90.0, "M0 4 L12 -8 L32 12 L78 -38 L90 -26 L32 36 Z"),
    ('≡', 76.0, "M0 -34 H76 V-20 H0 Z M0 -7 H76 V7 H0 Z M0 20 H76 V34 H0 Z"),
    ('▲', 96.0, "M0 22 L48 -30 L96 22 Z"),
    ('▼', 96.0, "M0 -22 L48 30 L96 -22 Z"),
    ('◀', 60.0, "M52 -48 L0 0 L52 48 Z"),
    ('▶', 60.0, "M8 -48 L60 0 L8 48 Z"),
    ('∧', 80.0, "M0 24 L33 -28 H47 L80 24 H63 L40 -12 L17 24 Z"),
    ('⟶', 150.0, "M0 -6 H90 V-20 L150 0 L90 20 V6 H0 Z"),
    ('↔', 104.0, "M4 0 L36 -20 V-6 H68 V-20 L100 0 L68 20 V6 H36 V20 Z"),
    ('↵', 100.0, "M0 16 L40 -10 V8 H84 V-30 H100 V24 H40 V42 Z"),
    ('√', 110.0, "M0 4 L20 -6 L32 16 L52 -40 H110 V-28 H61 L38 38 H28 L14 11 L4 15 Z"),
    ('❟', 26.0, "M13 -16 C32 -16 32 14 6 26 L3 19 Q12 14 13 8 C-4 8 -4 -16 13 -16 Z"),
    ('•', 30.0, "M0 0 A15 15 0 1 1 30 0 A15 15 0 1 1 0 0 Z"),
    (
        'π',
        76.0,
        "M0 -28 H76 V-14 H62 V16 Q62 22 72 21 V33 Q46 38 46 16 V-14 H30 L24 34 H8 L14 -14 H0 Z",
    ),
];

/// A style of text. Lengths are in the skin's units.
#[derive(Debug, Clone, Copy, Deserialize)]
pub(in crate::host) struct TextStyle {
    pub size: f32,
    pub color: Color,
    /// The factor by which letters are wider than in the font.
    pub(super) stretch: Option<f32>,
    #[serde(default)]
    pub(super) italic: bool,
}

/// How one character of a legend is drawn.
struct GlyphStyle {
    letter: char,
    italic: bool,
    raised: bool,
}

impl GlyphStyle {
    fn of(character: char) -> Self {
        let (letter, italic, raised) = match character {
            '𝑎'..='𝑧' => {
                ((b'a' + (character as u32 - '𝑎' as u32) as u8) as char, true, false)
            }
            'θ' => ('θ', true, false),
            'ˣ' => ('x', true, true),
            'ᵇ' => ('b', true, true),
            'ᴼ' => ('O', false, true),
            'ᴺ' => ('N', false, true),
            '⁻' => ('-', false, true),
            '¹' => ('1', false, true),
            '²' => ('2', false, true),
            '³' => ('3', false, true),
            '⁄' => ('/', false, false),
            '🄰' => ('A', false, false),
            letter => (letter, false, false),
        };
        Self { letter, italic, raised }
    }

    fn scale(&self) -> f32 {
        if self.raised { 0.72 } else { 1.0 }
    }
}

fn sign(character: char) -> Option<(f32, &'static str)> {
    SIGNS.iter().find(|sign| sign.0 == character).map(|sign| (sign.1 / 100.0, sign.2))
}

/// Returns a character's width in ems.
fn advance(character: char) -> f32 {
    let sort = GlyphStyle::of(character);
    match sign(character) {
        Some((advance, _)) => advance,
        None if character == '🄰' => 1.0,
        None => FONT.metrics(sort.letter, 1.0).advance_width * sort.scale(),
    }
}

impl TextStyle {
    pub const fn plain(size: f32, color: Color) -> Self {
        Self { size, color, stretch: None, italic: false }
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(advance).sum::<f32>() * self.em_width()
    }

    fn em_width(&self) -> f32 {
        self.size * self.stretch.unwrap_or(1.0)
    }
}

impl Brush<'_> {
    pub fn text_centred(&mut self, [x, y]: Point, text: &str, style: TextStyle) {
        self.text([x - style.width(text) / 2.0, y], text, style);
    }

    /// Draws `text` from `x` on, with the middle of its capitals at `y`.
    pub fn text(&mut self, [mut x, y]: Point, text: &str, style: TextStyle) {
        let Transform { sy: zoom, ty: top, .. } = self.transform;
        // The case is drawn in bands, so skip the many texts that lie in another band.
        let (middle, reach) = (y * zoom + top, 2.0 * style.size * zoom);
        if !(-reach..self.picture.height() as f32 + reach).contains(&middle) {
            return;
        }
        // A baseline on a pixel's edge keeps small type crisp.
        let baseline = (((y + HALF_CAPITAL * style.size) * zoom + top).round() - top) / zoom;
        for character in text.chars() {
            let em = Transform::from_row(style.em_width(), 0.0, 0.0, style.size, x, baseline);
            self.within(em).character(character, style);
            x += advance(character) * style.em_width();
        }
    }

    /// Draws one character. The brush's units must be ems, from the start of the baseline.
    fn character(&mut self, character: char, style: TextStyle) {
        let mut hundredths =
            self.within(Transform::from_row(0.01, 0.0, 0.0, 0.01, 0.0, -HALF_CAPITAL));
        if let Some(path) = sign(character).and_then(|(_, data)| outline::from_svg(data)) {
            return hundredths.fill(&path, &[style.color]);
        }
        let sort = GlyphStyle::of(character);
        let (mut scale, mut x, mut y) = (sort.scale(), 0.0, if sort.raised { -0.26 } else { 0.0 });
        if character == '🄰'
            && let Some(frame) = outline::rounded([4.0, -44.0, 88.0, 88.0], 6.0)
        {
            hundredths.stroke(&frame, &[style.color], 9.0);
            (scale, x, y) = (0.82, 0.18, -0.07);
        }
        let slant = if sort.italic || style.italic { SLANT } else { 0.0 };
        self.within(Transform::from_row(scale, 0.0, slant * scale, scale, x, y))
            .glyph(sort.letter, style.color);
    }

    fn glyph(&mut self, letter: char, color: Color) {
        let pixels_per_em = self.transform.sy * OVERSAMPLING;
        let (metrics, coverage) = FONT.rasterize(letter, pixels_per_em);
        // The margin gives the filter something to fade into.
        let margin = 2;
        let width = metrics.width + 2 * margin;
        let Some(mut stamp) = Pixmap::new(width as u32, (metrics.height + 2 * margin) as u32)
        else {
            return;
        };
        for (index, &covered) in coverage.iter().enumerate() {
            let ink = tiny_skia::Color::from(color.faded(f32::from(covered) / 255.0));
            let (x, y) = (index % metrics.width + margin, index / metrics.width + margin);
            stamp.pixels_mut()[y * width + x] = ink.premultiply().to_color_u8();
        }
        let left = metrics.xmin - margin as i32;
        let top = -(metrics.ymin + (metrics.height + margin) as i32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        let transform = self.transform.pre_scale(1.0 / pixels_per_em, 1.0 / pixels_per_em);
        self.picture.draw_pixmap(left, top, stamp.as_ref(), &paint, transform, None);
    }
}
