//! `docs/reference.md`: its examples are right, it has every command, and its key codes are Getkey's.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Bench;
use crate::basic::files::listing::tokens_of;
use crate::basic::output::DONE;
use crate::basic::tokens::*;
use crate::basic::{KeyLatch, Status, is_supported};
use crate::hardware::{Key, Layer};

const PAGE: &str = include_str!("../../../docs/reference.md");
const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pictures/getkey.svg");

/// Returns the cells of each row in the tables that have this head.
fn rows<'a>(text: &'a str, head: &str) -> Vec<Vec<&'a str>> {
    let tables = text.split(head).skip(1);
    let lines = tables.flat_map(|rest| rest.lines().skip(2).take_while(|line| !line.is_empty()));
    lines.map(|line| line.split('|').skip(1).map(str::trim).collect()).collect()
}

fn code_in(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

struct Entry {
    form: &'static str,
    example: &'static str,
    gives: String,
}

fn entries(text: &'static str) -> Vec<Entry> {
    let entry = |cells: Vec<&'static str>| Entry {
        form: cells[0],
        example: code_in(cells[2]).next().expect(cells[0]),
        gives: code_in(cells[3]).join("|"),
    };
    rows(text, "| Form | Does | Example | Gives |").into_iter().map(entry).collect()
}

fn names(row: &Spellings) -> [&'static str; 2] {
    [row.screen.trim(), row.listing.trim()]
}

/// Splits a form into the longest names that fit, so that `F-Line` is no entry for `Line`.
fn names_in(mut form: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    while let Some(first) = form.chars().next() {
        let all = TABLE.iter().flat_map(names).filter(|name| !name.is_empty());
        let name = all.filter(|name| form.starts_with(name)).max_by_key(|name| name.len());
        let length = name.map_or(first.len_utf8(), str::len);
        // A longer word in small letters stands for an argument.
        let word = form.bytes().take_while(u8::is_ascii_lowercase).count();
        found.extend(name.filter(|_| length >= word));
        form = &form[length.max(word)..];
    }
    found
}

impl Entry {
    fn used(&self) -> Vec<Token> {
        tokens_of(self.example).expect(self.example)
    }

    /// Returns the tokens that the form names, alone or in a run such as "`f1` to `f6`".
    fn named(&self) -> BTreeSet<Token> {
        let (written, used) = (Vec::from_iter(code_in(self.form).flat_map(names_in)), self.used());
        // One letter may be any of several tokens, so the example must show which.
        let is_clear = |name: &str, token| name.len() > 1 || used.contains(token);
        let rows = TABLE.iter().filter(|row| {
            let is_sign = |name: &str| !name.starts_with(|c: char| c.is_ascii_alphanumeric());
            let is_named = |name| is_sign(name) || is_clear(name, &row.token);
            names(row).into_iter().any(|name| written.contains(&name) && is_named(name))
        });
        let code = |name| tokens_of(name).expect(name)[0].0;
        let runs = self.form.split('`').tuple_windows().filter(|&(_, word, _)| word == " to ");
        let runs = runs.flat_map(|(first, _, last)| code(first)..=code(last));
        rows.map(|row| row.token).chain(runs.map(Token)).collect()
    }

    /// Runs the example, and says what is wrong with it.
    fn fault(&self) -> Option<String> {
        let subprogram = PAGE.split("```").nth(1).unwrap().trim_start_matches("text");
        let mut bench = Bench::run(&format!("@@ Prog \"MAIN\"\n{}{subprogram}", self.example));
        let outcome = bench.outcome().split('|').filter(|&line| line != DONE).join("|");
        let is_right = match &*self.gives {
            "" => !matches!(bench.interpreter().status(), Status::Failed(_) | Status::Running),
            gives => outcome == gives,
        };
        (!is_right).then(|| format!("{} gives {outcome}", self.example))
    }
}

#[test]
fn each_example_gives_what_it_states() {
    let faults = entries(PAGE).iter().filter_map(Entry::fault).join("\n");
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn each_example_uses_its_command() {
    for entry in entries(PAGE) {
        let named = entry.named();
        assert!(entry.used().iter().any(|token| named.contains(token)), "{}", entry.form);
    }
}

#[test]
fn every_command_has_an_entry_under_its_model() {
    let (ours, later) = PAGE.split_once("\n## Later models").unwrap();
    let [in_ours, in_later] =
        [ours, later].map(|text| BTreeSet::from_iter(entries(text).iter().flat_map(Entry::named)));
    let commands = (0..=u16::MAX).map(Token).filter(|&token| is_supported(token));
    let missing = commands.filter(|&token| !matches!(token, SPACE | END)).filter(|token| {
        !if token.is_of_a_later_model() { &in_later } else { &in_ours }.contains(token)
    });
    let missing = missing.map(Token::name).join(", ");
    assert!(missing.is_empty(), "docs/reference.md has no entry for {missing}");
    for entry in entries(ours) {
        assert!(!entry.used().into_iter().any(Token::is_of_a_later_model), "{}", entry.example);
    }
}

fn code_of(key: Key) -> u8 {
    let mut latch = KeyLatch::default();
    latch.press(key, false);
    latch.read()
}

#[test]
fn the_table_of_keys_has_getkeys_codes() {
    let key = |legend| Key::ALL.into_iter().find(|key| key.legend(Layer::Plain) == Some(legend));
    let rows = rows(PAGE, "| Key | Code | On a PC |");
    assert!(!rows.is_empty());
    for cells in rows {
        let codes = cells[0].split(' ').map(|legend| code_of(key(legend).expect(legend))).join(" ");
        assert_eq!(codes, cells[1], "{}", cells[0]);
    }
}

/// Draws a key with its legend, its letter and its code.
fn drawn(key: Key, [x, y, width]: [usize; 3]) -> String {
    let legend = key.legend(Layer::Plain).unwrap();
    let letter = key.legend(Layer::Alpha).unwrap_or_default().replace("SPACE", "sp");
    let code = Some(code_of(key)).filter(|&code| code > 0).map_or("–".into(), |c| c.to_string());
    let fill = if key.is_cursor() || key == Key::Exe { "#cfe0f7" } else { "#fff" };
    let middle = width / 2;
    format!(
        "<g transform=\"translate({x},{y})\">\
         <rect width=\"{width}\" height=\"44\" rx=\"6\" fill=\"{fill}\"/>\
         <text x=\"{middle}\" y=\"16\" font-size=\"13\">{legend}</text>\
         <text x=\"{middle}\" y=\"37\" font-size=\"19\" font-weight=\"bold\">{code}</text>\
         <text x=\"{}\" y=\"37\" font-size=\"11\" fill=\"#b3261e\">{letter}</text></g>\n",
        width - 10
    )
}

#[test]
fn the_picture_has_getkeys_codes() {
    let (upper, lower) = Key::ALL.split_at(30);
    let keys = upper.chunks(6).chain(lower.chunks(5)).enumerate().flat_map(|(row, keys)| {
        let pitch = 420 / keys.len();
        let place = move |column| [9 + pitch * column, 9 + 50 * row, pitch - 6];
        keys.iter().enumerate().map(move |(column, &key)| drawn(key, place(column)))
    });
    let picture = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 432 462\" \
         font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"432\" height=\"462\" rx=\"12\" fill=\"#3b4048\"/>\n{}</svg>\n",
        String::from_iter(keys)
    );
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(PICTURE, &picture).unwrap();
    }
    let saved = std::fs::read_to_string(PICTURE).unwrap();
    assert!(saved.lines().eq(picture.lines()), "run docs/pictures/make.sh");
}
