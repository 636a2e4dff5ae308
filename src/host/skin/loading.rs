//! Reading a skin, and refusing one that could not be drawn.

use std::sync::OnceLock;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Skin;
use crate::Lcd;
use crate::support::text::{describe_toml_error, line_at, quoted};

/// The built-in skins' names and files, in the order that the hotkey goes through them.
pub(crate) const BUILT_IN: [(&str, &str); 3] = [
    ("classic", include_str!("../../../skins/classic.toml")),
    ("wide", include_str!("../../../skins/wide.toml")),
    ("lcd", include_str!("../../../skins/lcd.toml")),
];

/// The limit on a skin file's size, in bytes. The classic skin has 12 KB.
pub(crate) const SIZE_LIMIT: usize = 256 * 1024;
/// The furthest from 0 that a coordinate may be.
pub(super) const FARTHEST: f32 = 4000.0;
/// The limit on a skin's shapes, their copies and letters together. The classic skin has about 150.
const MOST_PIECES: usize = 2000;
/// The limit on the case's longest side, in LCD pixels.
const LARGEST_CASE: f32 = 512.0;

const FIELDS: &str = "version scale size backdrop glass help_hint menu_button messages classic_keypad_at case lettering \
    styles keys rect circle path fill stroke width across blur at mirrored on_keypad text color stretch \
    italic dome label legends rise shift_color alpha_color style turn shift";

impl Skin {
    pub fn built_in(name: &str) -> Option<&'static Self> {
        static SKINS: [OnceLock<Skin>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let index = BUILT_IN.iter().position(|skin| skin.0.eq_ignore_ascii_case(name))?;
        let (name, text) = BUILT_IN[index];
        Some(SKINS[index].get_or_init(|| Self {
            name: Some(name),
            ..Self::parse(text).expect("the skin is valid")
        }))
    }

    /// Returns the classic skin, which looks like the real unit.
    pub fn usual() -> &'static Self {
        Self::built_in(BUILT_IN[0].0).expect("the skin is built in")
    }

    /// The built-in skin that the hotkey leads to from this one.
    pub(in crate::host) fn next(&self) -> &'static Self {
        let index = BUILT_IN.iter().position(|skin| Some(skin.0) == self.name);
        let next = index.map_or(0, |index| (index + 1) % BUILT_IN.len());
        Self::built_in(BUILT_IN[next].0).expect("the skin is built in")
    }

    pub(in crate::host) fn previous(&self) -> &'static Self {
        (2..BUILT_IN.len()).fold(self.next(), |skin, _| skin.next())
    }

    /// Reads and checks a skin file. An error names the line.
    pub fn parse(text: &str) -> Result<Self, String> {
        let tree = DeTable::parse(text).map_err(|error| describe_toml_error(text, &error))?;
        let mut tidied = text.to_owned();
        let in_line = |(at, cause): Fault| format!("line {}: {cause}", line_at(text, at));
        check_table(tree.get_ref(), false, &mut tidied).map_err(in_line)?;
        let mut skin: Self =
            toml::from_str(&tidied).map_err(|error| describe_toml_error(&tidied, &error))?;
        if let Some(offset) = skin.classic_keypad_at {
            skin.borrow_keypad(offset);
        }
        let start_of = |field: &str| {
            let mut fields = tree.get_ref().keys();
            fields
                .find(|key| key.get_ref().eq_ignore_ascii_case(field))
                .map_or(0, |key| key.span().start)
        };
        skin.check(start_of).map_err(in_line)?;
        Ok(skin)
    }

    /// Adds the classic skin's keypad at an offset. The skin's own keys and styles take precedence.
    fn borrow_keypad(&mut self, [right, down]: [f32; 2]) {
        let Some(classic) = Self::built_in("classic") else { return };
        let moved = |[x, y]: [f32; 2]| [x + right, y + down];
        for mut shape in classic.case.iter().filter(|shape| shape.on_keypad).cloned() {
            shape.at = Some(shape.at.unwrap_or(vec![[0.0; 2]]).into_iter().map(moved).collect());
            self.case.push(shape);
        }
        for lettering in classic.lettering.iter().filter(|lettering| lettering.on_keypad) {
            self.lettering.push(super::Lettering { at: moved(lettering.at), ..lettering.clone() });
        }
        for (name, style) in &classic.styles {
            self.styles.entry(name.clone()).or_insert_with(|| style.clone());
        }
        for (&key, place) in &classic.keys {
            self.keys
                .entry(key)
                .or_insert_with(|| super::KeyPlace { at: moved(place.at), ..place.clone() });
        }
    }

    fn check(&self, start_of: impl Fn(&str) -> usize) -> Result<(), Fault> {
        let demand =
            |holds: bool, field, cause: String| holds.then_some(()).ok_or((start_of(field), cause));
        let ([width, height], [left, top, glass_width, glass_height]) = (self.size, self.glass);
        let [lcd_width, lcd_height] =
            [Lcd::WIDTH, Lcd::HEIGHT].map(|side| side as f32 * self.scale as f32);
        let is_inside =
            left.min(top) >= 0.0 && left + glass_width <= width && top + glass_height <= height;
        demand(is_inside, "glass", "the glass does not lie within the skin's size".to_owned())?;
        let holds_lcd = glass_width >= lcd_width && glass_height >= lcd_height;
        demand(
            holds_lcd,
            "glass",
            format!("at this scale the glass needs {lcd_width}×{lcd_height}"),
        )?;
        let longest = LARGEST_CASE * self.scale as f32;
        demand(
            width.max(height) <= longest,
            "size",
            format!("at this scale a side is at most {longest}"),
        )?;

        let copies = self.case.iter().map(|shape| shape.at.as_ref().map_or(1, Vec::len));
        let pieces: usize =
            copies.chain(self.lettering.iter().map(|lettering| lettering.text.len())).sum();
        demand(
            pieces <= MOST_PIECES,
            "case",
            format!("a skin has at most {MOST_PIECES} shapes and letters"),
        )?;
        match self.keys.values().find(|place| !self.styles.contains_key(place.style.get_ref())) {
            Some(place) => Err((
                place.style.span().start,
                format!("there is no style {}", quoted(place.style.get_ref())),
            )),
            None => Ok(()),
        }
    }
}

/// A place in the text, and what is wrong there.
type Fault = (usize, String);

/// Checks the names of fields, and writes them in lower case in `tidied`.
fn check_table(table: &DeTable, has_free_names: bool, tidied: &mut String) -> Result<(), Fault> {
    for (key, value) in table {
        let field = if has_free_names { String::new() } else { key.get_ref().to_ascii_lowercase() };
        if !has_free_names {
            if !FIELDS.split_whitespace().any(|known| known == field) {
                return Err((
                    key.span().start,
                    format!("a skin has no field {}", quoted(key.get_ref())),
                ));
            }
            tidied.get_mut(key.span()).into_iter().for_each(str::make_ascii_lowercase);
        }
        check_value(value, &field, false, tidied)?;
    }
    Ok(())
}

fn check_value(
    value: &Spanned<DeValue>,
    field: &str,
    is_in_array: bool,
    tidied: &mut String,
) -> Result<(), Fault> {
    let (least, most) = match field {
        "size" if !is_in_array => (1.0, 200.0),
        "scale" => (1.0, 16.0),
        "stretch" => (0.2, 5.0),
        "width" | "blur" => (0.0, 50.0),
        _ => (-FARTHEST, FARTHEST),
    };
    let longest = if field == "path" { 4000 } else { 100 };
    let number =
        |text: &str| text.parse().is_ok_and(|number: f32| (least..=most).contains(&number));
    let (holds, cause) = match value.get_ref() {
        DeValue::Table(table) => {
            return check_table(table, matches!(field, "styles" | "keys"), tidied);
        }
        DeValue::Array(values) => {
            return values.iter().try_for_each(|value| check_value(value, field, true, tidied));
        }
        DeValue::String(text) => {
            (text.len() <= longest, format!("{field} is at most {longest} bytes long"))
        }
        DeValue::Integer(integer) => (
            integer.radix() == 10 && number(integer.as_str()),
            format!("{field} must be from {least} to {most}"),
        ),
        DeValue::Float(float) => {
            (number(float.as_str()), format!("{field} must be from {least} to {most}"))
        }
        _ => return Ok(()),
    };
    holds.then_some(()).ok_or((value.span().start, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/formats/v1/skin.toml");

    #[test]
    fn version_1_opens_in_any_letter_case() {
        let skin = Skin::parse(
            &SAMPLE.replace("glass", "Glass").replace("fill", "FILL").replace("EXE", "exe"),
        )
        .unwrap();
        assert_eq!(
            (skin.size_at_scale(4), skin.case[0].fill.len(), skin.keys.len()),
            ([560, 400], 2, 1)
        );
    }

    #[test]
    fn a_mistake_names_its_line() {
        for (right, wrong, message) in [
            ("version = 1", "version = 2", "line 1: version 2"),
            ("#102030", "#1020zz", "line 4: \"#1020zz\" is not a colour"),
            ("260, 132", "100, 132", "line 5: at this scale the glass needs 256×128"),
            ("[280, 200]", "[280, 3000]", "line 3: at this scale a side is at most 1024"),
            ("H276", "H1e9", "line 9: the shape's outline"),
            ("fill", "fil", "line 11: a skin has no field \"fil\""),
            ("size = 12", "size = nan", "line 16: size must be from 1 to 200"),
            ("style = \"round\"", "style = \"flat\"", "line 25: there is no style \"flat\""),
            ("EXE", "ENTER", "line 25: no key is called"),
        ] {
            let error = Skin::parse(&SAMPLE.replace(right, wrong)).err().unwrap();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
