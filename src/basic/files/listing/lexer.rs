//! From a line of a listing to tokens.

use super::{Dialect, calls, escapes, phrases, words};
use crate::basic::expression::LONGEST_STRING;
use crate::basic::expression::ends_an_operand;
use crate::basic::tokens::*;
use crate::number::Base;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Code,
    String,
    /// A string that is stored as a function, and so is code too.
    Formula,
    Comment,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Lexer {
    pub dialect: Dialect,
    pub context: Context,
    pub previous: Token,
    /// Whether a variable stands right before, with no space.
    follows_a_letter: bool,
    /// Whether the number before is one that nobody would multiply E by, such as 1 or 6.67.
    follows_a_mantissa: bool,
    /// Whether only digits have come since the prefix `h`.
    pub is_in_hex_number: bool,
}

fn starts_with_a_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether the rest of a line is a remark: after `//`, or after a `#` with spaces around it. At the line's
/// end a `#` is ◢.
fn begins_a_remark(text: &str) -> bool {
    let after_mark = text.strip_prefix(' ').and_then(|text| text.trim_start().strip_prefix("# "));
    text.starts_with("//") || after_mark.is_some_and(|remark| !remark.trim().is_empty())
}

impl Lexer {
    pub fn new(dialect: Dialect, context: Context) -> Self {
        Self {
            dialect,
            context,
            previous: NEWLINE,
            follows_a_letter: false,
            follows_a_mantissa: false,
            is_in_hex_number: false,
        }
    }

    pub fn is_in_code(self) -> bool {
        matches!(self.context, Context::Code | Context::Formula)
    }

    /// Moves past a token. `string_is_stored` tells if `→`, but no Str or List, follows the next quote.
    pub fn pass(&mut self, token: Token, space_is_next: bool, string_is_stored: impl Fn() -> bool) {
        self.context = match (self.context, token) {
            (_, NEWLINE) | (Context::String | Context::Formula, QUOTE) => Context::Code,
            (Context::Code, QUOTE) if string_is_stored() => Context::Formula,
            (Context::Code, QUOTE) => Context::String,
            (Context::Code, COMMENT) => Context::Comment,
            (Context::Comment, COLON) if !space_is_next => Context::Code,
            (context, _) => context,
        };
        if self.context == Context::Code && among!(token, DEC..=OCT) {
            self.dialect.base = Some(Base::ALL[token.index_from(DEC)]);
        }
        self.is_in_hex_number = token == IN_HEX
            || self.is_in_hex_number && among!(token, DIGIT_0..=DIGIT_9 | HEX_A..=HEX_F);
        (self.previous, self.follows_a_letter) = (token, among!(token, LETTER_A..=LETTER_Z));
    }

    /// Moves past a token that has been read already. `rest` are the tokens after it.
    pub fn pass_before(&mut self, token: Token, rest: &[Token]) {
        let space_is_next = matches!(rest, [SPACE, next, ..] if *next != NEWLINE);
        self.pass(token, space_is_next, || {
            let mut after_string =
                rest.iter().skip_while(|&&token| !matches!(token, QUOTE | NEWLINE));
            after_string.next() == Some(&QUOTE)
                && after_string.next() == Some(&STORE)
                && !matches!(after_string.next(), Some(&(STR | LIST)))
        });
    }

    /// Whether a letter here can only be the name of a variable, a matrix or a label.
    pub fn expects_a_name(self) -> bool {
        matches!(self.previous, STORE | RANGE | MAT | LBL | GOTO | ISZ | DSZ | PROG)
    }

    /// Turns a line into tokens. Reading stops early once there are more than memory holds.
    pub fn line(&mut self, mut text: &str) -> Result<Vec<Token>, String> {
        let (mut tokens, mut calls, mut has_a_comment) = (Vec::new(), Vec::new(), false);
        while !text.is_empty() && tokens.len() <= CAPACITY {
            if self.is_in_code()
                && !self.dialect.is_exact
                && let Some((phrase, length)) = phrases::phrase(text, self.previous)
            {
                phrase.iter().for_each(|&token| self.pass(token, false, || false));
                tokens.extend(phrase);
                text = &text[length..];
                continue;
            }
            if self.context == Context::Code && begins_a_remark(text) {
                break;
            }
            if self.is_in_code() && text.starts_with(' ') {
                (text, self.follows_a_letter) = (text.trim_start_matches(' '), false);
                continue;
            }
            if let Some(escape) = self.escape_in_a_string(text) {
                tokens.extend([BACKSLASH, escape]);
                text = &text[2..];
                continue;
            }
            if let Some(word) = self.unknown_word(text) {
                tokens.extend(word.chars().map(Token::ascii));
                text = &text[word.len()..];
                tokens.extend(text.starts_with(' ').then_some(SPACE));
                continue;
            }
            self.follows_a_mantissa = text.starts_with(['E', 'e']) && ends_in_a_mantissa(&tokens);
            // Unknown signs become `?` once a comment has begun, as a colon may not have ended it.
            has_a_comment |= self.context == Context::Comment;
            let stand_in = || Some((ASK, text.ceil_char_boundary(1))).filter(|_| has_a_comment);
            let (token, length) =
                self.next(text).or_else(stand_in).ok_or_else(|| no_such_character(text))?;
            // Two escapes by code may be the halves of one token.
            let token =
                match from_bytes(&Vec::from_iter(self.previous.bytes().chain(token.bytes())))[..] {
                    [whole] if tokens.pop().is_some() => whole,
                    _ => token,
                };
            let spelling;
            (spelling, text) = text.split_at(length);
            if self.is_in_code()
                && !(self.dialect.is_exact || self.dialect.is_exported)
                && calls::is_a_call(token, spelling, text)
            {
                calls.push(tokens.len());
            }
            tokens.extend(self.as_meant(token, spelling));
            self.pass(token, text.starts_with(' '), || {
                target_of_string(text).is_some_and(|target| {
                    words::longest(target, false).is_none_or(|word| !matches!(word.0, STR | LIST))
                })
            });
        }
        Ok(calls::bracketed(&tokens, &calls))
    }

    /// Reads a later model's `\"` or `\\`.
    fn escape_in_a_string(self, text: &str) -> Option<Token> {
        let [b'\\', sign @ (b'"' | b'\\'), rest @ ..] = text.as_bytes() else { return None };
        let looks_like_one = self.context == Context::String
            && !self.dialect.is_exact
            && rest.iter().take(LONGEST_STRING).any(|&byte| byte == b'"');
        looks_like_one.then(|| Token::ascii(char::from(*sign)))
    }

    /// Expands what people write as one thing, but the calculator needs several tokens for.
    fn as_meant(self, token: Token, spelling: &str) -> Vec<Token> {
        let starts_statement =
            self.previous.ends_statement() || matches!(self.previous, THEN | ELSE | IMPLIES);
        match token {
            _ if self.dialect.is_exact || !self.is_in_code() => vec![token],
            THEN | ELSE | IF_END if !starts_statement => vec![COLON, token],
            LETTER_E if spelling == "e" && !self.dialect.stores('e') && !self.expects_a_name() => {
                vec![OPEN, E_TO, Token::ascii('1'), CLOSE]
            }
            _ => vec![token],
        }
    }

    /// Finds an unknown command, such as `RanInt`. Its letters are kept so that a note can name it.
    fn unknown_word(self, text: &str) -> Option<&str> {
        const LONGEST_WORD: usize = 32;
        let word =
            &text[..text.bytes().take(LONGEST_WORD).take_while(u8::is_ascii_alphabetic).count()];
        if !self.is_in_code() || !word.contains(|c: char| c.is_ascii_lowercase()) {
            return None;
        }
        // These are other languages' commands, though they could be read as P r Int and R And.
        if ["Print", "print", "Rand", "rand"].contains(&word) {
            return Some(word);
        }
        let (mut at, mut small_letters, mut single_letters, mut ahead) = (0, Vec::new(), 0, self);
        while at < word.len() {
            let ((token, length), letter) =
                (ahead.next(&text[at..])?, char::from(text.as_bytes()[at]));
            single_letters += usize::from(length == 1);
            ahead.is_in_hex_number |= token == IN_HEX;
            small_letters.extend(
                Some(letter)
                    .filter(|_| letter.is_lowercase() && among!(token, LETTER_A..=LETTER_Z)),
            );
            at += length;
        }
        // Small letters that are all variables of the listing are a product.
        let is_stray = |&letter: &char| !self.dialect.stores(letter) && !"xte".contains(letter);
        let is_capitalised =
            word.starts_with(|c: char| c.is_ascii_uppercase()) && self.next(text)?.1 == 1;
        // Two letters, as in `ax` or `4ac`, are a product unless an argument follows, as after `tg`.
        let has_argument =
            text[word.len()..].trim_start().starts_with(|c: char| c == '(' || c.is_alphanumeric());
        let ends_an_integrand = word == "dx" && text[word.len()..].starts_with([',', ')']);
        let is_a_pair = single_letters == 2
            && !ends_an_integrand
            && (small_letters.contains(&'x') || !has_argument);
        let is_unknown = match small_letters.len() {
            0 => false,
            _ if is_capitalised => small_letters != ['r'],
            count => count > 1 && !is_a_pair && small_letters.iter().any(is_stray),
        };
        // Another maker's Disp stands before its value, and ◢ after it.
        let is_foreign_disp = self.previous.ends_statement()
            && text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("Disp "));
        (is_unknown || is_foreign_disp).then_some(word)
    }

    /// The token that `text` starts with, and the length of its spelling.
    pub fn next(self, text: &str) -> Option<(Token, usize)> {
        let first = text.chars().next()?;
        match first {
            '\\' => read_cat_token(text).or(Some((BACKSLASH, 1))),
            _ if self.is_in_code() => self.in_code(first, text),
            _ if self.context == Context::Comment => self.in_text(first, text),
            _ => escapes::in_text(text, self.dialect).or_else(|| self.in_text(first, text)),
        }
    }

    fn in_text(self, first: char, text: &str) -> Option<(Token, usize)> {
        let token = match first {
            // Listings made from CAT files by dropping the backslashes.
            'a' if self.previous == QUOTE && text.starts_with("aster\"") => {
                return Some((ASTERISK, 5));
            }
            '+' => PLUS,
            '-' | '−' => MINUS,
            '^' => POWER,
            '!' => FACTORIAL,
            ' '..='~' => Token::ascii(first),
            _ => {
                return words::longest(&text[..first.len_utf8()], false)
                    .or_else(|| words::longest(text, false));
            }
        };
        Some((token, first.len_utf8()))
    }

    fn in_code(self, first: char, text: &str) -> Option<(Token, usize)> {
        let (rest, dialect) = (&text[first.len_utf8()..], self.dialect);
        if let Some(word) = dialect.is_exported.then(|| words::exported(text)).flatten() {
            return Some(word);
        }
        let word = words::longest(text, self.follows_a_letter);
        if let Some(token) = self.of_base_n(text, &text[..word.map_or(0, |word| word.1)]) {
            return Some((token, 1));
        }
        if let Some(special) = self
            .of_a_mode(text)
            .filter(|special| word.is_none_or(|word| word.1 <= special.1.max(2)))
        {
            return Some(special);
        }
        let token = match first {
            '[' if let Some(name) =
                escapes::key_name(text).filter(|name| self.may_be_a_key(name.0)) =>
            {
                return Some(name);
            }
            '|' if !dialect.is_exact
                && ends_an_operand(self.previous)
                && rest
                    .trim_start()
                    .starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(') =>
            {
                FRACTION
            }
            't' if dialect.starts_with_theta(text) => return Some((THETA, 2)),
            '°' if starts_with_a_digit(rest) => SEXAGESIMAL,
            'P' if rest.starts_with('I') && word.is_none() && self.may_be_pi() => {
                return Some((PI, 2));
            }
            _ if word.is_some_and(|(_, length)| length > 1) => return word,
            '-' if ends_an_operand(self.previous) => MINUS,
            '-' => NEGATIVE,
            '#' if rest.trim().is_empty() => DISPLAY,
            'E' | 'e' if self.is_an_exponent(rest) => EXPONENT,
            'Y' | 'y' if starts_with_a_digit(rest) => FUNCTION_Y,
            'X' | 'x' if starts_with_a_digit(rest) => FUNCTION_X,
            'r' if starts_with_a_digit(rest) => FUNCTION_R,
            'r' if !dialect.small_r_is_a_letter() && self.previous != MAT => RADIUS,
            't' if dialect.small_t_is_theta() => THETA,
            'i' if !dialect.small_i_is_a_letter()
                && (dialect.is_exact || !self.expects_a_name()) =>
            {
                IMAGINARY
            }
            'a'..='z' | 'A'..='Z' => Token::ascii(first.to_ascii_uppercase()),
            _ => return word,
        };
        Some((token, first.len_utf8()))
    }

    /// Reads one of the short names of RECUR and STAT, where the listing shows that they are meant.
    fn of_a_mode(self, text: &str) -> Option<(Token, usize)> {
        let dialect = self.dialect;
        let spelled =
            |token: Token, name: &str| text.starts_with(name).then_some((token, name.len()));
        let count = dialect.terms.unwrap_or(0);
        let terms = [RECUR_A, RECUR_B]
            .into_iter()
            .flat_map(|term| (0..count).rev().map(move |later| term.after(later)));
        let mut terms = terms.chain([RECUR_N]).filter(|_| dialect.terms.is_some());
        let results = [AREA_BELOW, AREA_FROM_ZERO, AREA_ABOVE, STANDARDISED, Q1, Q3].into_iter();
        let mut results = results.filter(|token| {
            dialect.has_fresh_variables
                && !token.text().starts_with(|letter| dialect.stores(letter))
        });
        (terms.find_map(|term| spelled(term, term.spellings()?.listing)))
            .or_else(|| results.find_map(|token| spelled(token, token.text())))
    }

    /// Whether square brackets here name a key. `[pi]` may also be an index, or a row of a matrix.
    fn may_be_a_key(self, token: Token) -> bool {
        let may_be_a_bracket =
            ends_an_operand(self.previous) || matches!(self.previous, OPEN_SQUARE | COMMA);
        !(self.dialect.is_exact || may_be_a_bracket && ends_an_operand(token))
    }

    fn may_be_pi(self) -> bool {
        let is_a_product =
            self.follows_a_letter || self.dialect.stores('P') && self.dialect.stores('I');
        !self.dialect.is_exact && !is_a_product
    }

    /// Whether an E starts an exponent. `2E+1` is 20, but 2×E+1 in a listing that stores in E.
    fn is_an_exponent(self, after_the_e: &str) -> bool {
        let Some(power) = after_the_e.strip_prefix(['+', '-', '−']) else {
            return starts_with_a_digit(after_the_e) && !matches!(self.previous, LBL | GOTO);
        };
        let follows_a_number = self.previous.digit().is_some() || self.previous == POINT;
        let is_likely = !self.dialect.stores('E') || self.follows_a_mantissa;
        follows_a_number && starts_with_a_digit(power) && !self.dialect.is_exact && is_likely
    }
}

/// Returns what follows the `→` after a string. `text` starts within the string.
fn target_of_string(text: &str) -> Option<&str> {
    let after_string = text.split_once('"')?.1.trim_start();
    after_string.strip_prefix('→').or_else(|| after_string.strip_prefix("->")).map(str::trim_start)
}

fn ends_in_a_mantissa(tokens: &[Token]) -> bool {
    let length =
        tokens.iter().rev().take_while(|&&token| among!(token, DIGIT_0..=DIGIT_9 | POINT)).count();
    match tokens[tokens.len() - length..] {
        [only] => only.digit() == Some(1),
        [first, POINT, ..] => first != DIGIT_0,
        _ => false,
    }
}
