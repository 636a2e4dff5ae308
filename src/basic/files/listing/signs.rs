//! Brings the signs that only look like the calculator's back to those.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_security::general_security_profile::IdentifierType;
use unicode_security::{GeneralSecurityProfile, skeleton};

use super::spellings::{ALIASES, FA_124, LOOK_ALIKES, MARKED_FACTORIAL};
use super::words;
use crate::basic::files::respelling::{Kind, has_a_plain_form, pieces};
use crate::basic::tokens::TABLE;

/// The signs beyond ASCII that are part of some spelling.
static KNOWN: LazyLock<BTreeSet<char>> = LazyLock::new(|| {
    let spellings = TABLE
        .iter()
        .flat_map(|row| [row.screen, row.listing])
        .chain(ALIASES.iter().map(|alias| alias.0));
    spellings.flat_map(str::chars).filter(|sign| !sign.is_ascii()).collect()
});

fn is_known(sign: char) -> bool {
    sign.is_ascii() || KNOWN.contains(&sign) || has_a_plain_form(sign)
}

/// Whether `form` means what `sign` does. `∞` only looks like `oo`, and `₃` would join the next digit.
fn means_the_same(sign: char, form: &str) -> bool {
    let Ok(form) = form.parse::<char>() else { return !form.contains(char::is_alphanumeric) };
    let is_a_digit = matches!(sign, '０'..='９' | '𝟎'..='𝟿');
    form.is_alphabetic() == sign.is_alphabetic() && form.is_ascii_digit() == is_a_digit
}

/// Returns the calculator's form of a sign. One without a look-alike stays, for the lexer to report.
fn own_form(sign: char, is_in_code: bool, is_from_fa_124: bool) -> String {
    let pasted = FA_124.iter().find(|entry| is_from_fa_124 && entry.0 == sign).map(|entry| entry.1);
    let listed = || LOOK_ALIKES.iter().find(|entry| entry.1.contains(sign)).map(|entry| entry.0);
    let written = sign.to_string();
    match pasted.or_else(listed) {
        Some(own) => own.to_string(),
        None if sign == '▴' => if is_in_code { "◢" } else { "▲" }.to_owned(),
        None if is_known(sign) => written,
        None if sign.is_whitespace() => " ".to_owned(),
        None if sign.identifier_type() == Some(IdentifierType::Default_Ignorable) => String::new(),
        None => {
            let forms = [String::from_iter(written.nfkc()), String::from_iter(skeleton(&written))];
            forms
                .into_iter()
                .find(|form| {
                    form.chars().all(is_known) && (!is_in_code || means_the_same(sign, form))
                })
                .unwrap_or(written)
        }
    }
}

pub(super) fn with_own_signs(text: &str, is_from_fa_124: bool) -> String {
    let (mut own, mut forms) = (String::with_capacity(text.len()), BTreeMap::new());
    for piece in pieces(&text.replace(MARKED_FACTORIAL, "!")) {
        let is_in_code = piece.kind == Kind::Code;
        for sign in piece.content.chars() {
            let form = || own_form(sign, is_in_code, is_from_fa_124);
            match sign {
                ' '..='~' | '\n' => own.push(sign),
                _ => own.push_str(forms.entry((sign, is_in_code)).or_insert_with(form)),
            }
        }
    }
    own
}

/// Puts `?` for each sign in a string that the calculator lacks, and adds the sign to `replaced`. A byte that
/// could not be decoded stays, since the file's encoding is then the fault to report.
pub(super) fn with_stand_ins(text: &str, replaced: &mut BTreeSet<char>) -> String {
    let is_lacking = |sign: char| {
        let is_a_token = || words::longest(&sign.to_string(), false).is_some();
        !is_known(sign) && sign != char::REPLACEMENT_CHARACTER && !is_a_token()
    };
    let mut own = String::with_capacity(text.len());
    for piece in pieces(text) {
        for sign in piece.content.chars() {
            let is_replaced = piece.kind == Kind::String && is_lacking(sign);
            replaced.extend(is_replaced.then_some(sign));
            own.push(if is_replaced { '?' } else { sign });
        }
    }
    own
}
