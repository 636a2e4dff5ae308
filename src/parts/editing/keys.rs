//! The token that each key types.

use crate::basic::tokens::*;
use crate::hardware::{Key, Layer, Press};

/// `variable` is what the X,θ,T key stands for.
pub(crate) fn token_for(press: Press, variable: Token) -> Option<Token> {
    let by_character = |layer| match press.key.character(layer)? {
        'r' => Some(RADIUS),
        'θ' => Some(THETA),
        character => Some(Token::ascii(character)).filter(|_| character.is_ascii()),
    };
    if press.layer == Layer::Alpha && press.key.legend(Layer::Alpha).is_some() {
        return by_character(Layer::Alpha);
    }
    let (plain, shifted) = match press.key {
        Key::Square => (Some(SQUARED), SQRT),
        Key::Power => (Some(POWER), ROOT),
        Key::Xtt => (Some(variable), variable),
        Key::Log => (Some(LOG), TEN_TO),
        Key::Ln => (Some(LN), E_TO),
        Key::Sin => (Some(SIN), ASIN),
        Key::Cos => (Some(COS), ACOS),
        Key::Tan => (Some(TAN), ATAN),
        Key::Frac => (Some(FRACTION), FRACTION),
        Key::LParen => (Some(OPEN), CUBE_ROOT),
        Key::RParen => (Some(CLOSE), INVERSE),
        Key::Store => (Some(STORE), STORE),
        Key::Mul => (Some(TIMES), OPEN_CURLY),
        Key::Div => (Some(DIVIDED), CLOSE_CURLY),
        Key::Add => (Some(PLUS), OPEN_SQUARE),
        Key::Sub => (Some(MINUS), CLOSE_SQUARE),
        Key::Dot => (Some(POINT), EQUAL),
        Key::Exp => (Some(EXPONENT), PI),
        Key::Neg => (Some(NEGATIVE), ANS),
        Key::Exe => (None, NEWLINE),
        _ => return by_character(Layer::Plain),
    };
    if press.layer == Layer::Shift { Some(shifted) } else { plain }
}

/// The token of a key in a name or a text, where letters spell no commands.
pub(crate) fn letter_for(press: Press) -> Option<Token> {
    match press.typed.filter(|_| press.is_keyless()) {
        Some('!') => Some(FACTORIAL),
        Some('²') => Some(SQUARED),
        Some(sign) => sign.is_ascii_graphic().then(|| Token::ascii(sign)),
        None => token_for(press, LETTER_X),
    }
}

/// In base-n, the keys with the letters A to F type those digits without ALPHA.
pub(super) fn hex_digit_for(press: Press) -> Option<Token> {
    let letter = press.key.character(Layer::Alpha).filter(|letter| ('A'..='F').contains(letter))?;
    (press.layer == Layer::Plain).then(|| HEX_A.after(Token::ascii(letter).index_from(LETTER_A)))
}
