//! Powers that are written raised, such as `10⁻³`. The calculator has signs only for `²` and `⁻¹`.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::basic::files::respelling::{Kind, pieces};

pub(crate) fn is_raised(sign: char) -> bool {
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣ".contains(sign)
}

/// The text with `^` before each power in its code and its formulas.
pub(super) fn with_powers(text: &str) -> String {
    // What we have written ourselves has only the calculator's signs: `X²²` is a square's square.
    let is_ours = text.trim_start().starts_with("@@ cfx");
    let (mut written, mut pieces) = (String::with_capacity(text.len()), pieces(text).peekable());
    while let Some(piece) = pieces.next() {
        let target = pieces.peek().and_then(|next| {
            let next = next.content.trim_start();
            next.strip_prefix('→').or(next.strip_prefix("->")).map(str::trim_start)
        });
        let is_formula = piece.kind == Kind::String
            && target.is_some_and(|target| !target.starts_with(['S', 's', 'L', 'l']));
        if piece.kind == Kind::Code || is_formula {
            write_code(piece.content, is_ours, &mut written);
        } else {
            written += piece.content;
        }
    }
    written
}

fn write_code(mut code: &str, is_ours: bool, written: &mut String) {
    while let Some(start) = code.find(is_raised) {
        let (before, raised) = code.split_at(start);
        let (mut power, mut rest) =
            raised.split_at(raised.find(|c| !is_raised(c)).unwrap_or(raised.len()));
        if let Some(shorter) = power.strip_suffix(['³', 'ˣ']).filter(|_| rest.starts_with('√'))
        {
            (power, rest) = raised.split_at(shorter.len());
        }
        *written += before;
        let are_own_signs =
            is_ours && power.split('²').all(|part| part.replace("⁻¹", "").is_empty());
        let plain = power.nfkc().join("").replace('−', "-");
        if are_own_signs || matches!(power, "" | "²" | "⁻¹") {
            *written += power;
        } else if plain.bytes().all(|sign| sign.is_ascii_digit())
            && !rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '.')
        {
            *written += &format!("^{plain}");
        } else {
            *written += &format!("^({plain})");
        }
        let root = rest.find(|c| !is_raised(c)).unwrap_or(0);
        *written += &rest[..root];
        code = &rest[root..];
    }
    *written += code;
}
