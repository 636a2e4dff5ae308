//! The LCD fonts, read from the text art in `fonts/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Blank pixels between two glyphs.
pub(super) const LETTER_GAP: i32 = 1;

static FACES: LazyLock<[Face; 7]> = LazyLock::new(|| {
    let large = parse(include_str!("fonts/large.txt"));
    let small = parse(include_str!("fonts/small.txt"));
    let tiny = parse(include_str!("fonts/tiny.txt"));
    let headline = stretched(&large, 2, &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
    let mut tall = stretched(&small, 1, &[0, 1, 2, 3, 3, 4]);
    tall.extend(parse(include_str!("fonts/tall.txt")));
    let mut graph = Face::from_iter(small.iter().map(|(&sign, glyph)| (sign, padded(sign, glyph))));
    graph.extend(parse(include_str!("fonts/graph.txt")));
    let mut cell = Face::from_iter(small.iter().map(|(&sign, glyph)| (sign, padded(sign, glyph))));
    cell.extend(parse(include_str!("fonts/cell.txt")));
    [large, small, tiny, headline, tall, graph, cell]
});

type Face = BTreeMap<char, Glyph>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Font {
    /// The 5×7 font of the 21×8 text grid.
    Large,
    /// A proportional font, 5 pixels high.
    Small,
    /// A 3×4 font that has only digits.
    Tiny,
    /// The large font at twice its size.
    Headline,
    /// The small font stretched to 6 pixels high, for solid soft keys.
    Tall,
    /// The small font at the real unit's widths, on which the layout of programs depends.
    Graph,
    /// The digits in a grid, on a pitch of four pixels.
    Cell,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Glyph {
    pub reads_as: &'static str,
    pub rows: Vec<Vec<bool>>,
}

impl Glyph {
    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Every pixel of the glyph's box as `(x, y, is ink)`.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, bool)> {
        let rows = self.rows.iter().zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&ink, x)| (x, y, ink)))
    }
}

impl Font {
    /// Returns a character's glyph, or that of `?` if the font lacks it.
    pub(super) fn glyph(self, character: char) -> &'static Glyph {
        let face = &FACES[self as usize];
        face.get(&character).unwrap_or_else(|| &face[&'?'])
    }

    pub fn height(self) -> i32 {
        self.glyph('0').height()
    }

    pub fn advance(self, character: char) -> i32 {
        self.glyph(character).width() + LETTER_GAP
    }

    /// A character's dark pixels as `(x, y)`, row by row.
    pub fn ink(self, character: char) -> impl Iterator<Item = (i32, i32)> {
        self.glyph(character).pixels().filter(|pixel| pixel.2).map(|(x, y, _)| (x, y))
    }

    pub fn width(self, text: &str) -> i32 {
        let advances: i32 = text.chars().map(|character| self.advance(character)).sum();
        (advances - LETTER_GAP).max(0)
    }

    /// Swaps in the small font's narrow letters until `text` fits `width`, if it can.
    pub fn condense(self, text: &str, width: i32) -> String {
        let mut text = text.to_owned();
        for (wide, narrow) in [('I', "ɪ"), ('N', "ɴ")] {
            if self.width(&text) > width {
                text = text.replace(wide, narrow);
            }
        }
        text
    }

    /// As much of `text` as fits `width`.
    pub fn fit(self, text: &str, width: i32) -> String {
        let mut used = -LETTER_GAP;
        let fits = |&character: &char| {
            used += self.advance(character);
            used <= width
        };
        text.chars().take_while(fits).collect()
    }

    /// Shortens `text` to fit `width`, with dots to show that something is cut off.
    pub fn abbreviate(self, text: &str, width: i32) -> String {
        const DOTS: &str = "..";
        match self.width(text) <= width {
            true => text.to_owned(),
            false => self.fit(text, width - self.width(DOTS) - LETTER_GAP) + DOTS,
        }
    }

    /// Breaks `text` into lines at its line ends, and at spaces where it is wider than `width`.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        crate::support::text::wrap(text, |line| self.width(line) <= width)
    }
}

fn parse(art: &'static str) -> Face {
    let mut face = Face::new();
    let mut block = Vec::new();
    for line in art.lines().filter(|line| !line.starts_with(';')) {
        if let Some(names) = line.strip_prefix(':') {
            block.clear();
            for name in names.split_whitespace() {
                let name = if name == "space" { " " } else { name };
                let character = name.chars().next().unwrap_or_default();
                let reads_as = name[character.len_utf8()..].strip_prefix('=').unwrap_or(name);
                face.insert(character, Glyph { reads_as, rows: Vec::new() });
                block.push(character);
            }
            continue;
        }
        for (&character, row) in block.iter().zip(line.split_whitespace()) {
            let row = row.chars().map(|pixel| pixel == '#').collect();
            face.entry(character).and_modify(|glyph| glyph.rows.push(row));
        }
    }
    face
}

/// Scales a face: each pixel becomes `columns` wide, and `rows` lists the rows to copy.
fn stretched(face: &Face, columns: usize, rows: &[usize]) -> Face {
    let widen = |row: &[bool]| row.iter().flat_map(|&ink| vec![ink; columns]).collect();
    let stretch = |glyph: &Glyph| Glyph {
        reads_as: glyph.reads_as,
        rows: rows.iter().map(|&row| widen(&glyph.rows[row])).collect(),
    };
    face.iter().map(|(&character, glyph)| (character, stretch(glyph))).collect()
}

fn padded(character: char, glyph: &Glyph) -> Glyph {
    let width = match character {
        '(' | ')' | '[' | ']' | ':' | 'i' | 'l' => 2,
        _ => 3,
    };
    let spare = (width - glyph.width()).max(0) as usize;
    let pad = |row: &Vec<bool>| {
        [&vec![false; spare / 2][..], row, &vec![false; spare - spare / 2]].concat()
    };
    Glyph { reads_as: glyph.reads_as, rows: glyph.rows.iter().map(pad).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_fonts_have_ascii_and_the_german_letters() {
        for font in [Font::Large, Font::Small] {
            for character in (' '..='~').chain("ÄÖÜäöüß".chars()) {
                assert_eq!(font.glyph(character).reads_as, character.to_string(), "in {font:?}");
            }
        }
    }

    #[test]
    fn small_glyphs_that_are_easily_mixed_up_differ_in_three_pixels_or_more() {
        for pair in ["17", "08", "09", "89", "68", "UV", "VY"] {
            let [one, other] = [0, 1].map(|at| Font::Small.glyph(char::from(pair.as_bytes()[at])));
            let differences = one.pixels().zip(other.pixels()).filter(|(a, b)| a != b).count();
            assert!(differences >= 3, "{pair}");
        }
    }

    #[test]
    fn glyphs_are_rectangles_of_their_fonts_height_and_no_two_look_alike() {
        for (font, height) in [(Font::Large, 7), (Font::Small, 5), (Font::Tiny, 4)] {
            let mut seen = BTreeMap::new();
            for (&character, glyph) in &FACES[font as usize] {
                let width = if font == Font::Large { 5 } else { glyph.width() };
                assert_eq!(glyph.height(), height, "{character}");
                assert!(glyph.rows.iter().all(|row| row.len() as i32 == width), "{character}");
                let twin = seen.insert(&glyph.rows, character);
                // Five rows leave no room to tell these pairs apart.
                let excused = matches!((twin, character), (Some('|'), 'ɪ') | (Some('*'), '×'));
                assert!(twin.is_none() || excused, "{character} looks like {twin:?}");
            }
        }
    }
}
