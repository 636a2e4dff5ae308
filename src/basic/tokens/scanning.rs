//! Finding the ends of strings, comments and statements without running them.

use super::*;

/// How far the closing quote of a string with a line end in it may be, in tokens.
const LONGEST_BROKEN_STRING: usize = 255;

fn find(tokens: &[Token], from: usize, wanted: impl Fn(Token) -> bool) -> usize {
    (from..tokens.len()).find(|&at| wanted(tokens[at])).unwrap_or(tokens.len())
}

/// Finds a string's end with `\"` as a later model's escaped quote, if the string then ends properly.
fn end_past_escapes(tokens: &[Token], quote: usize) -> Option<usize> {
    let (near, mut at) =
        (&tokens[..tokens.len().min(quote + 2 * LONGEST_BROKEN_STRING)], quote + 1);
    while !matches!(*near.get(at)?, QUOTE | NEWLINE) {
        at += 1 + usize::from(matches!(near[at..], [BACKSLASH, QUOTE | BACKSLASH, ..]));
    }
    let follower = tokens.get(at + 1).copied().unwrap_or(END);
    let may_follow =
        follower.ends_statement() || matches!(follower, STORE | ASK | PLUS | COMMA | CLOSE);
    (near[at] == QUOTE && may_follow).then_some(at)
}

/// Where the text of the string that opens at `quote` ends.
///
/// A string may hold line ends. But authors also forget the closing quote, so a string ends with
/// its line if the next quote looks like the start of another.
pub(crate) fn string_end(tokens: &[Token], quote: usize) -> usize {
    let line_end = find(tokens, quote + 1, |token| matches!(token, QUOTE | NEWLINE));
    if tokens[line_end - 1] == BACKSLASH
        && let Some(end) = end_past_escapes(tokens, quote)
    {
        return end;
    }
    if tokens.get(line_end) != Some(&NEWLINE) {
        return line_end;
    }
    let near = &tokens[..tokens.len().min(line_end + LONGEST_BROKEN_STRING)];
    let next_quote = find(near, line_end, |token| token == QUOTE);
    let follower = tokens.get(next_quote + 1).copied().unwrap_or(END);
    let its_line = near[next_quote..].iter().take_while(|&&token| token != NEWLINE);
    let is_stored = matches!(tokens.get(next_quote + 1..), Some([STORE, STR | FORMULA, ..]));
    let closes = (follower.ends_statement() || follower == ASK || is_stored)
        && its_line.filter(|&&token| token == QUOTE).count() % 2 == 1;
    if closes { next_quote } else { line_end }
}

fn after_string(tokens: &[Token], quote: usize) -> usize {
    let end = string_end(tokens, quote);
    end + usize::from(tokens.get(end) == Some(&QUOTE))
}

/// Where the comment at `start` ends. Comments have colons in them, so one ends it only if what
/// follows looks like a statement.
pub(crate) fn comment_end(tokens: &[Token], start: usize) -> usize {
    let is_code = |token: Token| among!(token, STORE | IMPLIES | QUOTE | DISPLAY | CLS..=GRAPH_PARAMETRIC | IF..=DRAW_OFF);
    let mut end = start;
    loop {
        end = find(tokens, end + 1, Token::ends_statement);
        if tokens.get(end) != Some(&COLON) {
            return end;
        }
        let telling = find(tokens, end + 1, |t| is_code(t) || matches!(t, SPACE | COLON | NEWLINE));
        if tokens.get(telling).is_some_and(|&token| is_code(token)) {
            return end;
        }
    }
}

/// Returns the tokens from `start` on with their places, skipping the text of strings and comments.
pub(crate) fn outside_strings(
    tokens: &[Token],
    mut start: usize,
) -> impl Iterator<Item = (usize, Token)> {
    std::iter::from_fn(move || {
        let (at, token) = (start, *tokens.get(start)?);
        start = match token {
            QUOTE => after_string(tokens, at),
            COMMENT => comment_end(tokens, at),
            _ => at + 1,
        };
        Some((at, token))
    })
}

/// The place of the separator that ends the statement around `at`.
pub(crate) fn statement_end(tokens: &[Token], at: usize) -> usize {
    let end = outside_strings(tokens, at).find(|(_, token)| token.ends_statement());
    end.map_or(tokens.len(), |(at, _)| at)
}

/// The place of the first statement from `at` on. Separators, comments and Then do not count as one.
pub(crate) fn statement_start(tokens: &[Token], at: usize) -> usize {
    let is_idle = |token| matches!(token, NEWLINE | COLON | SPACE | COMMENT | THEN);
    outside_strings(tokens, at)
        .find(|&(_, token)| !is_idle(token))
        .map_or(tokens.len(), |(at, _)| at)
}
