//! Listings that read back as the same tokens. What would be misread is written as a CAT escape.

use itertools::Itertools;

use super::{Context, Dialect, Item, Lexer, VERSION};
use crate::basic::Program;
use crate::basic::tokens::*;

pub(in crate::basic::files) fn write(items: &[Item]) -> String {
    let block = |item: &Item| match item {
        Item::Program(program) => program_block(program),
        Item::Picture(_, picture) | Item::Capture(_, picture) => format!("@@ {item}\n{picture}"),
        Item::String(_, text) => format!(
            "@@ {item}\n\"{}\"\n",
            spelled(text, Context::String, Dialect::OURS).replace("↵\n", "↵").replace('\n', "↵")
        ),
        Item::List(_, cells) => format!("@@ {item}\n{}\n", cells.iter().join(",")),
        _ => format!(
            "@@ {item}\n{}\n",
            item.rows().iter().map(|row| row.iter().join(",")).join("\n")
        ),
    };
    format!("@@ cfx {VERSION}\n\n{}", items.iter().map(block).join("\n"))
}

fn program_block(program: &Program) -> String {
    let mut block =
        format!("@@ Prog \"{}\"\n", spelled(&program.name, Context::String, Dialect::OURS));
    if !program.password.is_empty() {
        block += &format!(
            "@@ Password \"{}\"\n",
            spelled(&program.password, Context::String, Dialect::OURS)
        );
    }
    if program.is_base_n {
        block += "@@ Base-n\n";
    }
    let mut dialect = Dialect::OURS;
    dialect.is_base_n = program.is_base_n;
    let code = spelled(program.code(), Context::Code, dialect);
    block + &String::from_iter(code.lines().map(|line| format!("{}\n", line.trim())))
}

/// Returns the lexer's state before each token.
fn lexers(tokens: &[Token], context: Context, dialect: Dialect) -> Vec<Lexer> {
    let mut lexer = Lexer::new(dialect, context);
    let step = |(at, &token): (usize, &Token)| {
        let before = lexer;
        lexer.pass_before(token, &tokens[at + 1..]);
        before
    };
    tokens.iter().enumerate().map(step).collect()
}

fn spelled(tokens: &[Token], context: Context, dialect: Dialect) -> String {
    let lexers = lexers(tokens, context, dialect);
    let candidates = |at: usize| {
        let (token, lexer, next) = (tokens[at], lexers[at], tokens.get(at + 1));
        let starts_line = matches!(lexer.previous, NEWLINE | DISPLAY);
        let spellings = match (token, token.spellings()) {
            (NEWLINE, _) => {
                return vec![if starts_line || next.is_none() { "↵\n" } else { "\n" }];
            }
            (DISPLAY, _) if [context, lexer.context] == [Context::Code; 2] => return vec!["◢\n"],
            (MINUS, _) => vec!["-", "−"],
            (NEGATIVE, _) => vec!["-", "(-)", "\\(-)"],
            // These would begin a heading or a remark.
            (_, Some(row)) if !(starts_line && matches!(row.screen, "@" | "#")) => {
                vec![row.listing, row.screen, row.cat]
            }
            _ => Vec::new(),
        };
        let ends_line = next.is_none_or(|&next| next == NEWLINE);
        spellings
            .into_iter()
            .map(|spelling| if ends_line { spelling.trim_end() } else { spelling })
            // A space after a colon would keep a comment going.
            .map(|spelling| {
                if lexer.previous == COLON && token != SPACE {
                    spelling.trim_start()
                } else {
                    spelling
                }
            })
            .collect()
    };
    spell_backwards(tokens, candidates, |at, spelling, ahead| {
        let (token, lexer) = (tokens[at], lexers[at]);
        // Spaces around a word are passed over in code.
        let in_code = lexer.is_in_code();
        let word = if in_code { spelling.trim_start() } else { spelling };
        let line = format!("{word}{}", ahead.split('\n').next().unwrap_or_default());
        let is_whole = |length| length == word.len() || in_code && length == word.trim_end().len();
        spelling.ends_with('\n')
            || !word.is_empty()
                && lexer.next(&line).is_some_and(|read| read.0 == token && is_whole(read.1))
    })
}
