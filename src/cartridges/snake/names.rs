//! Showing a snake's name on the LCD, so that it can still be told from the others.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::ui::Font;

/// As many characters as the LCD shows of a name.
pub(super) const SHORT_NAME: usize = 8;
/// The least room that a screen has for a name, in pixels.
const NARROWEST: i32 = 22;
const CYRILLIC: &str = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІҐЂЈЉЊЋЏ";
const LATIN: &str = "A,B,V,G,D,E,ZH,Z,I,K,L,M,N,O,P,R,S,T,U,F,KH,TS,CH,SH,SHCH,,Y,,E,YU,YA,\
    YE,I,G,DJ,J,LJ,NJ,C,DZ";

/// Spells a name in capitals without accents, and Cyrillic in Latin letters.
fn spelt(name: &str) -> String {
    let latin = |letter: char| match CYRILLIC.chars().zip(LATIN.split(',')).find(|p| p.0 == letter)
    {
        Some((_, latin)) => latin.to_owned(),
        None => letter.to_string(),
    };
    name.to_uppercase().nfd().filter(|&c| !is_combining_mark(c)).map(latin).collect()
}

/// Splits off up to three final digits. They tell namesakes apart, so they are never cut.
fn split_number(name: &str) -> (&str, &str) {
    name.split_at(name.len() - name.bytes().rev().take(3).take_while(u8::is_ascii_digit).count())
}

/// Shortens a name to [`SHORT_NAME`] characters.
pub(super) fn short(name: &str) -> String {
    let name = spelt(name);
    let (stem, number) = split_number(&name);
    String::from_iter(stem.chars().take(SHORT_NAME - number.len())) + number
}

/// Shortens a name to `width` pixels of the small font.
pub(super) fn fit(name: &str, width: i32) -> String {
    let name = Font::Small.condense(&short(name), width);
    let (stem, number) = split_number(&name);
    let taken: i32 = number.chars().map(|digit| Font::Small.advance(digit)).sum();
    Font::Small.fit(stem, width - taken) + number
}

/// The short name without the characters that the LCD lacks. It may be empty.
pub(super) fn legible(name: &str) -> String {
    let is_legible = |c: &char| c.is_ascii_alphanumeric() || " -.".contains(*c);
    short(String::from_iter(spelt(name).chars().filter(is_legible)).trim()).trim().to_owned()
}

/// Whether some screen would show the two names alike.
pub(super) fn look_alike(one: &str, other: &str) -> bool {
    let narrowest = |name| fit(name, NARROWEST).replace('ɪ', "I").replace('ɴ', "N");
    short(one) == short(other) || narrowest(one) == narrowest(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_number_and_is_spelt_in_letters_that_the_lcd_has() {
        assert_eq!(CYRILLIC.chars().count(), LATIN.split(',').count());
        let names = ["Удав", "Ёжик", "Jörg", "ANACONDAS12", "123456789"];
        assert_eq!(names.map(short), ["UDAV", "EZHIK", "JORG", "ANACON12", "12345789"]);
        assert_eq!(legible("蛇"), "");
        for width in NARROWEST..50 {
            let shown = fit("MYSNAKE2", width);
            assert!(shown.ends_with('2') && Font::Small.width(&shown) <= width, "{shown}");
        }
        assert!(look_alike("MYSNAKEA", "MYSNAKEB") && !look_alike("MYSNAKE2", "MYSNAKE3"));
    }
}
