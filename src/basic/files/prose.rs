//! Tells a letter, a table or a web page from a listing. Any text can be read as tokens.

use crate::basic::Program;
use crate::basic::expression::is_part_of_expressions;
use crate::basic::tokens::*;

/// This many capitals in a row count as a word, and not as a product.
const LETTERS_OF_A_WORD: usize = 7;

/// A single line with fewer tokens than this may be a mistyped statement, and so is not prose.
const SHORTEST_SENTENCE: usize = 20;

#[derive(PartialEq)]
enum Kind {
    Code,
    /// Words, markup, or cells with commas between them.
    Other,
    Number,
    Unclear,
}

fn kind_of(line: &[Token]) -> Kind {
    let is_letter =
        |token: &Token| u8::try_from(token.0).is_ok_and(|byte| byte.is_ascii_alphabetic());
    let has_words =
        line.iter().any(|token| is_letter(token) && !among!(*token, LETTER_A..=LETTER_Z))
            || line.split(|token| !is_letter(token)).any(|word| word.len() >= LETTERS_OF_A_WORD);
    let is_a_command =
        |token: &Token| token.text().trim().len() > 1 && !is_part_of_expressions(*token);
    let has_brackets = line.iter().any(|token| token.text().ends_with(['(', '{', '[']));
    match line {
        _ if line.iter().any(|&token| matches!(token, STORE | IMPLIES)) => Kind::Code,
        [LESS, ..] => Kind::Other,
        _ if has_words => Kind::Other,
        _ if line.iter().any(is_a_command) => Kind::Code,
        _ if !has_brackets && line.iter().any(|token| matches!(token.text(), "," | ";")) => {
            Kind::Other
        }
        [QUOTE, ..] => Kind::Code,
        [_, ..]
            if line.iter().all(|&token| among!(token, DIGIT_0..=DIGIT_9 | POINT | NEGATIVE)) =>
        {
            Kind::Number
        }
        _ => Kind::Unclear,
    }
}

/// If the text is clearly not a program, returns the line that first shows that.
pub(super) fn first_line_of_no_program(program: &Program) -> Option<usize> {
    let code = Vec::from_iter(outside_strings(program.code(), 0));
    let lines = code.split(|&(_, token)| token == NEWLINE).filter(|line| !line.is_empty());
    let kinds = Vec::from_iter(
        lines.map(|line| (kind_of(&Vec::from_iter(line.iter().map(|placed| placed.1))), line[0].0)),
    );
    let count = |wanted: Kind| kinds.iter().filter(|(kind, _)| *kind == wanted).count();
    // Numbers alone may be a program, but below a title they are a column.
    let has_a_column = count(Kind::Other) > 0;
    let foreign = Vec::from_iter(
        kinds
            .iter()
            .filter(|(kind, _)| *kind == Kind::Other || has_a_column && *kind == Kind::Number),
    );
    // Published listings have some prose in them, and prose has some words that are commands.
    let is_plain = foreign.len() > 1 || code.len() >= SHORTEST_SENTENCE;
    (is_plain && foreign.len() > 2 * count(Kind::Code)).then(|| program.line_at(foreign[0].1))
}
