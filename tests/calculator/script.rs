//! A short notation for long key sequences, with checks along the way.

use cfx9850g::Lcd;

use crate::Unit;

/// The keys of the signs that are no digits or letters. A small x is the X,θ,T key.
const SIGNS: [(char, &str); 22] = [
    ('x', "XTT"),
    ('+', "ADD"),
    ('−', "SUB"),
    ('-', "NEG"),
    ('×', "MUL"),
    ('÷', "DIV"),
    ('(', "LPAREN"),
    (')', "RPAREN"),
    ('.', "DOT"),
    (',', "COMMA"),
    ('^', "POWER"),
    ('²', "SQUARE"),
    ('e', "EXP"),
    ('→', "STORE"),
    ('⌟', "FRAC"),
    ('√', "SHIFT SQUARE"),
    ('{', "SHIFT MUL"),
    ('}', "SHIFT DIV"),
    ('[', "SHIFT ADD"),
    (']', "SHIFT SUB"),
    ('⁻', "SHIFT RPAREN"),
    ('"', "ALPHA F2"),
];
/// The keys that have A to Z.
const LETTERS: &str =
    "XTT LOG LN SIN COS TAN FRAC FD LPAREN RPAREN COMMA STORE 7 8 9 4 5 6 MUL DIV 1 2 3 ADD SUB 0";

impl Unit {
    fn write(&mut self, text: &str) -> &mut Self {
        for sign in text.chars() {
            match SIGNS.iter().find(|(known, _)| *known == sign) {
                Some((_, keys)) => self.keys(keys),
                None if sign.is_ascii_digit() => self.keys(&sign.to_string()),
                None => self
                    .keys("ALPHA")
                    .keys(LETTERS.split(' ').nth(sign as usize - 'A' as usize).unwrap()),
            };
        }
        self
    }

    /// The words are keys, or one of these. In a check, `_` stands for a space.
    ///
    /// | `'2x+1` | Types that on the keypad |
    /// | `~sqrt2` | Types that on a PC |
    /// | `#1;2;3` | Types each, with EXE after it |
    /// | `=text` | The screen has this text, with no further digit on either side |
    /// | `!text` | It does not have it |
    /// | `@1;2;3` | A line of the screen is the first of these, after ▼ the second, and so on |
    #[track_caller]
    pub fn script(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            let (mark, rest) = word.split_at(1);
            let wanted = rest.replace('_', " ");
            match mark {
                "'" => _ = self.write(rest),
                "~" => {
                    for character in rest.chars() {
                        let key = self.calculator.type_character(character);
                        key.into_iter().for_each(|key| self.calculator.release(key));
                    }
                }
                "#" => rest.split(';').for_each(|entry| _ = self.write(entry).keys("EXE")),
                "=" | "!" => {
                    let screen = self.wait(500).calculator.text();
                    let is_digit = |sign: char| sign.is_ascii_digit();
                    let is_whole = |(at, _): (usize, &str)| {
                        !screen[..at].ends_with(is_digit)
                            && !screen[at + wanted.len()..].starts_with(is_digit)
                    };
                    let has_it = screen.match_indices(&wanted).any(is_whole);
                    assert_eq!(has_it, mark == "=", "{word} in {script}\n{screen}");
                }
                "@" => {
                    for (index, line) in wanted.split(';').enumerate() {
                        let screen = self
                            .keys(if index > 0 { "DOWN" } else { "" })
                            .wait(500)
                            .calculator
                            .text();
                        assert!(
                            screen.lines().any(|shown| shown == line),
                            "no line {line} in {script}\n{screen}"
                        );
                    }
                }
                _ => _ = self.keys(word),
            }
        }
        self
    }

    pub fn is_dark(&self, x: i32, y: i32) -> bool {
        dark_pixels(&self.calculator.lcd()).contains(&(x, y))
    }
}

pub fn dark_pixels(lcd: &Lcd) -> Vec<(i32, i32)> {
    let art = lcd.to_string();
    let rows = art.lines().zip(0..);
    rows.flat_map(|(row, y)| {
        row.chars().zip(0..).filter(|&(pixel, _)| pixel != '.').map(move |(_, x)| (x, y))
    })
    .collect()
}

/// Each line is a script for a fresh calculator. One that begins with `//` says what the next ones are about.
#[track_caller]
pub fn play_each(scripts: &str) {
    for script in
        scripts.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
    {
        Unit::new(1).script(script);
    }
}
