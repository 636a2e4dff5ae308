//! Text that is being typed on a PC. After each character all of it is read again as a listing, so
//! the line always shows what has been understood.

use unicode_normalization::UnicodeNormalization;

use super::keys::letter_for;
use super::line::Line;
use super::pasting::Refusal;
use crate::basic::files::listing::{LineReader, is_raised};
use crate::basic::tokens::{CLOSE, NEWLINE, OPEN, Token};
use crate::hardware::Press;

/// In bytes. After that many a new draft begins, so that reading stays quick.
const LONGEST_DRAFT: usize = 600;
const COMBINING_CIRCUMFLEX: char = '\u{302}';

#[derive(Debug, Clone)]
pub(super) struct Draft {
    text: String,
    /// Where its tokens begin in the line.
    start: usize,
    tokens: Vec<Token>,
    /// The line's tokens that it has been typed over. They come back when it gets shorter.
    overwritten: Vec<Token>,
    /// Whether the last input was a character, and not Backspace.
    has_just_grown: bool,
}

impl Draft {
    pub fn at_cursor(line: &Line) -> Self {
        let (text, tokens, overwritten) = Default::default();
        Self { text, start: line.cursor(), tokens, overwritten, has_just_grown: false }
    }

    /// Whether typing goes on in it. Screens change the line and move the cursor too.
    pub fn is_open(&self, line: &Line) -> bool {
        line.tokens().get(self.start..line.cursor()) == Some(&self.tokens)
            && self.text.len() < LONGEST_DRAFT
    }

    pub fn end(self, line: &Line, reader: &mut LineReader) {
        reader.learn(line.tokens().get(..self.start).unwrap_or_default(), &as_listing(&self.text));
    }

    /// A token has been put in before it, which may change what it means.
    pub fn move_right(&mut self, line: &mut Line, reader: LineReader) -> Result<(), Refusal> {
        self.start += 1;
        self.show(self.text.clone(), line, reader)
    }

    pub fn push(
        &mut self,
        character: char,
        line: &mut Line,
        reader: LineReader,
    ) -> Result<(), Refusal> {
        self.has_just_grown = true;
        self.show(format!("{}{character}", self.text), line, reader)
    }

    /// Takes back the conversion of a word that has just been typed, or else removes the last token.
    /// Returns false if it has none.
    pub fn backspace(&mut self, line: &mut Line, reader: LineReader) -> bool {
        let has_just_grown = std::mem::take(&mut self.has_just_grown);
        let read = |end: usize| self.read(&self.text[..end], line, reader).ok();
        let mut ends = self.text.char_indices().rev();
        // Spaces in code, and remarks, have no tokens.
        let Some((last_at, last)) = ends.find(|&(end, _)| read(end).as_ref() != Some(&self.tokens))
        else {
            return false;
        };
        let mut starts = [last_at].into_iter().chain(ends.map(|(end, _)| end));
        let (word_at, before) =
            starts.find_map(|end| Some((end, self.start_like(&read(end)?)?))).unwrap_or_default();
        let stands_for_itself = |token: &Token| {
            last.is_ascii_alphanumeric()
                && [last, last.to_ascii_uppercase()].map(Token::ascii).contains(&token.as_letter())
        };
        let word = self.text[word_at..].trim();
        let letters = word.chars().map(|character| letter_for(Press::typing(character)));
        let taken_back = letters
            .collect::<Option<Vec<_>>>()
            .filter(|_| has_just_grown && word.contains(char::is_alphabetic));
        if self.tokens.last().is_some_and(stands_for_itself) {
            self.show(self.text[..last_at].to_owned(), line, reader).is_ok()
        } else if let Some(letters) = taken_back {
            let is_done = self.put(self.text.clone(), [before, letters].concat(), line).is_ok();
            *self = Self::at_cursor(line);
            is_done
        } else {
            self.show(self.text[..word_at].to_owned(), line, reader).is_ok()
        }
    }

    /// Its first tokens, if they are `earlier` and more follow. What follows may have put a call in
    /// brackets, as `^` does with `sin(x)`.
    fn start_like(&self, earlier: &[Token]) -> Option<Vec<Token>> {
        let same = earlier.iter().zip(&self.tokens).take_while(|(old, new)| old == new).count();
        let start = match earlier.split_at(same) {
            (all, []) => all.to_vec(),
            (before, call) => [before, &[OPEN], call, &[CLOSE]].concat(),
        };
        (start.len() < self.tokens.len() && self.tokens.starts_with(&start)).then_some(start)
    }

    fn read(&self, text: &str, line: &Line, reader: LineReader) -> Result<Vec<Token>, Refusal> {
        let (before, after) =
            (&line.tokens()[..self.start], &line.tokens()[self.start + self.tokens.len()..]);
        reader.read_unfinished(before, &as_listing(text), after).map_err(Refusal::Unreadable)
    }

    fn show(&mut self, text: String, line: &mut Line, reader: LineReader) -> Result<(), Refusal> {
        let tokens = self.read(&text, line, reader)?;
        self.put(text, tokens, line)
    }

    fn put(&mut self, text: String, tokens: Vec<Token>, line: &mut Line) -> Result<(), Refusal> {
        let end = self.start + self.tokens.len();
        // One character overwrites one token at most, though `e` gives four.
        let wanted = if line.is_inserting() { 0 } else { tokens.len().min(text.chars().count()) };
        let ahead = self.overwritten.iter().chain(&line.tokens()[end..]).copied();
        let overwritten = Vec::from_iter(ahead.take_while(|&token| token != NEWLINE).take(wanted));
        let given_back = self.overwritten.get(overwritten.len()..).unwrap_or_default();
        let newly_covered = overwritten.len().saturating_sub(self.overwritten.len());
        line.splice(self.start..end + newly_covered, &[&tokens, given_back].concat())?;
        line.move_to(self.start + tokens.len());
        (self.text, self.tokens, self.overwritten) = (text, tokens, overwritten);
        Ok(())
    }
}

/// What typed text is in a listing's spelling. `>` is the key →, and `_` the key (−). Where `^` is a
/// dead key, the system has joined it with the next character, as in `³` or `â`.
fn as_listing(typed: &str) -> String {
    let (mut listing, mut characters, mut previous) =
        (String::new(), typed.chars().peekable(), ' ');
    while let Some(character) = characters.next() {
        let next = characters.peek().copied().unwrap_or(' ');
        match character {
            '>' if !matches!(previous, '-' | '=' | '<') && next != '=' => listing.push('→'),
            '_' => listing += "\\(-)",
            _ if has_circumflex(character)
                || is_raised(character)
                    && !is_raised(previous)
                    && (previous == '^' || begins_a_power(character, next)) =>
            {
                listing += if previous == '^' { "" } else { "^" };
                listing.extend(character.nfkd().take(1));
            }
            _ => listing.push(character),
        }
        previous = character;
    }
    listing
}

fn has_circumflex(letter: char) -> bool {
    letter.nfd().nth(1) == Some(COMBINING_CIRCUMFLEX)
}

/// Whether a raised sign is only the start of its power, as in `2²3` for `2^23`. A whole power, as in
/// `x³+1`, is read as it is in a listing.
fn begins_a_power(raised: char, next: char) -> bool {
    !is_raised(next) && (next.is_ascii_digit() || next == '.' || "⁺⁻⁽".contains(raised))
}
