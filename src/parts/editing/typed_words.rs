//! Turns what a PC user spells out, such as `sin(` or `->`, into the token that they mean.
//! On the real unit these sequences are errors, or the unlikeliest of products.

use std::ops::Range;

use crate::basic::files::listing::tokens_of;
use crate::basic::is_supported;
use crate::basic::tokens::*;

const PAIRS: [([Token; 2], Token); 5] = [
    ([MINUS, STORE], STORE),
    ([EQUAL, STORE], IMPLIES),
    ([LESS, STORE], UNEQUAL),
    ([LESS, EQUAL], AT_MOST),
    ([STORE, EQUAL], AT_LEAST),
];
const LONGEST_WORD: usize = 10;

/// The tokens at the end of `before` that are to be replaced when `next` is typed, and by what.
pub(super) fn correction(before: &[Token], next: Token) -> Option<(Range<usize>, Vec<Token>)> {
    let line = before.rsplit(|&token| token == NEWLINE).next()?;
    if line.iter().filter(|&&token| token == QUOTE).count() % 2 == 1 || line.contains(&COMMENT) {
        return None;
    }
    let last = |count: usize| before.len() - count..before.len();
    if let Some((_, sign)) =
        PAIRS.into_iter().find(|(pair, _)| line.ends_with(&pair[..1]) && next == pair[1])
    {
        return Some((last(1), vec![sign]));
    }
    if matches!(line, [.., digit, LETTER_E] if digit.digit().and(next.digit()).is_some()) {
        return Some((last(1), vec![EXPONENT, next]));
    }
    let is_letter = |token: Token| among!(token, LETTER_A..=LETTER_Z | HEX_A..=HEX_F);
    let letters =
        line.iter().rev().take(LONGEST_WORD).take_while(|&&token| is_letter(token)).count();
    let (length, word) = (2..=letters).rev().filter(|_| !is_letter(next)).find_map(|length| {
        let word = command_spelled(&before[last(length)])?;
        // Two letters, such as P and I, may well be a product.
        let is_telling =
            length > 2 || length == letters && (next == SPACE || word == LN && next == OPEN);
        is_telling.then_some((length, word))
    })?;
    let has_own_space =
        word.text().starts_with(' ') && line[..line.len() - length].ends_with(&[SPACE]);
    let typed = if next == SPACE { vec![word] } else { vec![word, next] };
    Some((last(length + usize::from(has_own_space)), typed))
}

fn command_spelled(letters: &[Token]) -> Option<Token> {
    // In Hex, `and` arrives with two digits in it. `DEC` is a number there.
    if letters.iter().all(|&token| among!(token, HEX_A..=HEX_F)) {
        return None;
    }
    match tokens_of(
        &text(&Vec::from_iter(letters.iter().map(|token| token.as_letter()))).to_lowercase(),
    )
    .ok()?[..]
    {
        [token] => Some(token).filter(|&token| is_supported(token)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::Line;
    use super::*;

    #[test]
    fn spelled_commands_become_tokens_and_products_stay() {
        for (typed, cat) in [
            ("2XSIN(X)", "2X\\sin (X)"),
            ("SQRT4+ANS+PI ", "\\sqrt4+\\Ans+\\Pi"),
            ("FOR 1->A TO 1E3:NEXT:", "\\For 1\\->A \\To 1\\EE3:\\Next :"),
            ("A<>1=>B>=2", "A\\<>1\\=>B\\>=2"),
            ("PI+TO(2E+1)", "PI+TO(2E+1)"),
            ("\"SIN 1\"", "\"SIN 1\""),
        ] {
            let mut line = Line::new(99);
            for character in typed.chars() {
                let key = [('>', STORE), ('-', MINUS), ('+', PLUS)]
                    .into_iter()
                    .find(|key| key.0 == character);
                line.type_token(key.map_or(Token::ascii(character), |key| key.1));
            }
            assert_eq!(to_cat(line.tokens()), cat);
        }
    }
}
