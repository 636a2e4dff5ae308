//! On a PC, a function's argument ends with its bracket. The calculator reads on, and takes
//! `sin (X)^2` for the sine of X², so a call such as `sin(x)^2` gets brackets of its own.

use crate::basic::expression::{extends_an_argument, is_prefix};
use crate::basic::tokens::*;

/// Whether this is a call in PC style. A calculator's listing has `sin (`, `Abs(` or `√(` instead.
pub(super) fn is_a_call(token: Token, spelling: &str, rest: &str) -> bool {
    is_prefix(token)
        && spelling.starts_with(|first: char| first.is_ascii_lowercase())
        && !spelling.ends_with(' ')
        && rest.starts_with('(')
}

/// Adds the brackets that calls need. `calls` are the indices of their function tokens, in order.
pub(super) fn bracketed(tokens: &[Token], calls: &[usize]) -> Vec<Token> {
    let (mut open, mut added) = (Vec::new(), vec![None; tokens.len()]);
    for (at, &token) in tokens.iter().enumerate() {
        if token.ends_statement() {
            open.clear();
        } else if token.text().ends_with('(') {
            open.push(at.checked_sub(1).filter(|before| calls.binary_search(before).is_ok()));
        } else if token == CLOSE
            && let Some(call) = open.pop().flatten()
            && tokens.get(at + 1).is_some_and(|&next| extends_an_argument(next))
        {
            (added[call], added[at]) = (Some(OPEN), Some(CLOSE));
        }
    }
    tokens.iter().zip(added).flat_map(|(&token, added)| added.into_iter().chain([token])).collect()
}
