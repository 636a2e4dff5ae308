//! Rewrites a program for the monochrome fx-9860G, so that it means there what it means here.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use crate::basic::files::Item;
use crate::basic::tokens::*;
use crate::basic::workspace::later::model_of;
use crate::basic::{Model, Program, Workspace};

/// Commands that later models lack, or whose code means something else there.
fn is_lacking(token: Token) -> bool {
    matches!(token, MCL | SCL | R_PITCH | MEAN_BOX) || token.is_color_of_the_fx_cg()
}

/// Whether the token is a lone byte that would swallow the next one there, or end the program.
pub(super) fn misread_as_a_lead(token: Token) -> bool {
    matches!(token.0, 0 | 0x7F | 0xE5..=0xE7 | 0xF7 | 0xF9)
}

fn is_color(token: Token) -> bool {
    among!(token, ORANGE..=GREEN | BLACK | MAGENTA..=YELLOW)
}

/// Later models spell `List1` and its like as a word and a digit.
fn word_and_digit(token: Token) -> Option<[Token; 2]> {
    let runs = [(LIST_1, LIST), (FILE_1, FILE), (VAR_LIST_1, VAR_LIST), (F_MEMORY_1, FORMULA)];
    let (first, word) = runs.into_iter().find(|run| (run.0..run.0.after(6)).contains(&token))?;
    Some([word, DIGIT_0.after(token.index_from(first) + 1)])
}

pub(super) struct Translator {
    /// The titles of the programs that already run as a later model's.
    later: BTreeSet<String>,
}

impl Translator {
    pub fn of(items: &[Item]) -> Self {
        let mut workspace = Workspace::new(0);
        let programs = Vec::from_iter(items.iter().filter_map(|item| match item {
            Item::Program(program) => Some(program),
            _ => None,
        }));
        for program in &programs {
            // A program that finds no room is still judged by its own commands.
            workspace.programs.store(Arc::clone(program)).ok();
        }
        let later = programs
            .iter()
            .map(|program| workspace.programs.with_subprograms(program))
            .filter(|family| model_of(family) == Model::Later)
            .flatten();
        Self { later: later.map(|program| program.title()).collect() }
    }

    pub fn translate(&self, program: &Program, notes: &mut Vec<String>) -> Vec<Token> {
        let mut code = &program.code()[..];
        if program.has_later_mark() {
            // The mark is for our interpreter, and the reader puts it back where it is needed.
            code = code.splitn(2, |&token| token == NEWLINE).nth(1).unwrap_or_default();
        }
        let is_later = self.later.contains(program.title_ref());
        let mut result = Translation { is_later, ..Translation::default() };
        result.add_code(code);
        if !is_later && shares_an_if_end(code) {
            result.remarks.insert("has an Else If without its own IfEnd, which it needs there");
        }
        let title = program.title();
        notes.extend(result.remarks.iter().map(|remark| format!("{title} {remark}")));
        if !result.lacking.is_empty() {
            let names = result.lacking.iter().join(", ");
            notes.push(format!("{title} uses what the fx-9860G lacks: {names}"));
        }
        result.code
    }
}

fn shares_an_if_end(code: &[Token]) -> bool {
    let words = outside_strings(code, 0).map(|(_, token)| token).filter(|&token| token != SPACE);
    let words = Vec::from_iter(words);
    let count = |word| words.iter().filter(|&&token| token == word).count();
    count(IF) > count(IF_END) && words.windows(2).any(|pair| pair == [ELSE, IF])
}

#[derive(Default)]
struct Translation {
    is_later: bool,
    code: Vec<Token>,
    remarks: BTreeSet<&'static str>,
    lacking: BTreeSet<String>,
}

impl Translation {
    fn add_code(&mut self, code: &[Token]) {
        let mut at = 0;
        while let Some(&token) = code.get(at) {
            at = match token {
                QUOTE => self.add_string(code, at),
                COMMENT => {
                    let end = comment_end(code, at);
                    self.add_text(&code[at..end]);
                    end
                }
                _ => self.add_command(code, at),
            };
        }
    }

    /// Adds the string that opens at `quote`, and returns the place after it.
    fn add_string(&mut self, code: &[Token], quote: usize) -> usize {
        let end = string_end(code, quote);
        let text = &code[quote + 1..end];
        self.code.push(QUOTE);
        match code[end..] {
            // A string that is stored as a formula will be run.
            [QUOTE, STORE, target, ..]
                if among!(target, F_MEMORY_1..=F_MEMORY_6 | FORMULA | FUNCTION_Y..=FUNCTION_X)
                    && !text.contains(&QUOTE) =>
            {
                self.add_code(text)
            }
            _ => self.add_text(text),
        }
        if !self.is_later && text.contains(&BACKSLASH) {
            self.remarks.insert("has ¥ in a text, which is the escape sign \\ there");
        }
        let is_closed = code.get(end) == Some(&QUOTE);
        self.code.extend(is_closed.then_some(QUOTE));
        end + usize::from(is_closed)
    }

    /// Adds text that is only shown. A code that would be misread there becomes its letters.
    fn add_text(&mut self, text: &[Token]) {
        for &token in text {
            if misread_as_a_lead(token)
                || among!(token, MCL | SCL | R_PITCH | SKETCH_ORANGE..=GREEN_GRAPH)
            {
                let plain = |sign: char| if sign.is_ascii() { Token::ascii(sign) } else { ASK };
                self.code.extend(token.text().chars().map(plain));
            } else {
                self.code.push(token);
            }
        }
    }

    /// Adds the command at `at`, and returns the place of the next one.
    fn add_command(&mut self, code: &[Token], at: usize) -> usize {
        let (token, rest) = (code[at], &code[at + 1..]);
        let is_last = rest.iter().find(|&&next| next != SPACE).is_none_or(|t| t.ends_statement());
        if is_color(token) || among!(token, SKETCH_ORANGE..=GREEN_GRAPH | LINE_COLOR) {
            self.remarks.insert("loses its colours, as later models have only one");
        }
        match token {
            // The colour of a statistical graph is its last argument.
            _ if is_color(token) => drop(self.code.pop_if(|last| is_last && *last == COMMA)),
            // A statement has to stay, as it may follow ⇒. This one chooses the plain line.
            _ if among!(token, SKETCH_ORANGE..=GREEN_GRAPH | LINE_COLOR) => {
                self.code.push(LINES_NORMAL);
                return statement_end(code, at);
            }
            NORM if is_last && !self.is_later => {
                self.remarks
                    .insert("gets Norm 1 in the place of Norm, since later models need the number");
                self.code.extend([NORM, DIGIT_0.after(1)]);
            }
            _ if among!(token, FUNCTION_Y..=FUNCTION_X) && !self.is_later => {
                let end = at + 1 + rest.iter().take_while(|next| next.digit().is_some()).count();
                self.code.extend(&code[at..end]);
                self.keep_a_product(&code[end..]);
                return end;
            }
            _ if let Some(spelling) = word_and_digit(token) => {
                self.code.extend(spelling);
                if spelling[0] == FORMULA {
                    self.keep_a_product(rest);
                }
            }
            _ if misread_as_a_lead(token) => {
                self.lacking.insert(token.name());
                self.code.push(ASK);
            }
            _ => {
                self.lacking.extend(is_lacking(token).then(|| token.name()));
                self.code.push(token);
            }
        }
        at + 1
    }

    /// Turns `Y1(K)` into `Y1^1(K)`, which is no call. A × would bind less tightly, as in `A÷Y1(K)`.
    fn keep_a_product(&mut self, rest: &[Token]) {
        if rest.iter().find(|&&next| next != SPACE) == Some(&OPEN) {
            self.code.extend([POWER, DIGIT_0.after(1)]);
        }
    }
}
