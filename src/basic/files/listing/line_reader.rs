//! Reads what is typed or pasted into a line that may hold tokens already, as a listing is read.

use super::{Context, Lexer, Result, dialect, respelled, words};
use crate::basic::tokens::*;
use crate::number::Base;

/// What an editor knows about its text that a listing would show by itself.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct LineReader {
    /// The base before the first token, or `None` outside base-n.
    pub base: Option<Base>,
    /// Whether the tokens are a base-n program.
    pub is_base_n: bool,
    /// For a recursion's formula, how many earlier terms it may use.
    pub terms: Option<usize>,
    /// The letters that earlier text has stored in.
    stored: u128,
}

impl LineReader {
    /// The tokens for `text`, which is to stand between `before` and `after`.
    pub fn read(self, before: &[Token], text: &str, after: &[Token]) -> Result<Vec<Token>> {
        let line_start = before.iter().rposition(|&token| token == NEWLINE).map_or(0, |at| at + 1);
        let rest_of_line = after.split(|&token| token == NEWLINE).next().unwrap_or_default();
        let line = [&before[line_start..], rest_of_line].concat();
        let chosen = before[..line_start].iter().rfind(|&&token| among!(token, DEC..=OCT));

        let mut lexer = Lexer::new(dialect::Dialect::OURS, Context::Code);
        lexer.dialect.base = chosen.map(|token| Base::ALL[token.index_from(DEC)]).or(self.base);
        for at in 0..before.len() - line_start {
            // A listing has no spaces in its code, so a minus after one still subtracts.
            if line[at] != SPACE || !lexer.is_in_code() {
                lexer.pass_before(line[at], &line[at + 1..]);
            }
        }
        // Signs in a string or a comment are respelled only after its opening sign, so add that.
        let opening = match lexer.context {
            Context::String => "\"",
            Context::Comment => "'",
            Context::Code | Context::Formula => "",
        };
        let (text, mut dialect) = dialect::recognise(&format!("{opening}{text}"));
        dialect.stored |= self.stored;
        dialect.terms = self.terms.or(dialect.terms);
        (dialect.base, dialect.is_base_n) = (lexer.dialect.base, self.is_base_n);
        lexer.dialect = dialect;
        lexer.line(&respelled(&text, &mut Default::default())[opening.len()..])
    }

    /// Like [`Self::read`], for a text that may end within a word. The start of a word such as `∫(` is
    /// no token by itself and shows as `?`, which cannot be calculated.
    pub fn read_unfinished(
        self,
        before: &[Token],
        text: &str,
        after: &[Token],
    ) -> Result<Vec<Token>> {
        const LONGEST_WORD: usize = 12;
        self.read(before, text, after).or_else(|cause| {
            let starts = text.char_indices().rev().take(LONGEST_WORD).map(|(at, _)| at);
            let word = starts
                .filter(|&at| words::may_become_a_word(&dialect::recognise(&text[at..]).0))
                .last();
            let tokens = word.and_then(|at| self.read(before, &text[..at], after).ok());
            Ok([tokens.ok_or(cause)?, vec![ASK]].concat())
        })
    }

    /// Notes what `text` stores in, so that a later `e` or `i` is that variable, as in a listing.
    pub fn learn(&mut self, before: &[Token], text: &str) {
        let arrow = if before.last() == Some(&STORE) { "→" } else { "" };
        self.stored |= dialect::recognise(&format!("{arrow}{text}")).1.stored;
    }
}
