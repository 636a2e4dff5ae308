//! Finds statements that cannot run whatever the variables hold, by looking at neighbouring tokens.

use crate::basic::expression::{continues_an_operand, ends_an_operand, is_infix};
use crate::basic::tokens::*;
use crate::basic::{Program, is_supported};

/// Whether `token` can never come after `previous`. `END` stands before a statement, and after it.
fn cannot_follow(previous: Token, token: Token) -> bool {
    let needs_an_operand =
        is_infix(previous) || matches!(previous, END | OPEN | STORE | IF | WHILE);
    match token {
        PLUS | MINUS => false,
        END => needs_an_operand && previous != END,
        CLOSE | CLOSE_CURLY | COMMA | IMPLIES => needs_an_operand,
        _ => needs_an_operand && continues_an_operand(token),
    }
}

fn is_doubtful(statement: &[Token]) -> bool {
    let bounded = [&[END], statement, &[END]].concat();
    let has_indices = statement.iter().any(|&token| among!(token, MAT | LIST | LIST_1..=LIST_6 | SIM_COEF..=PLY_RESULT | F_RESULT | R_RESULT));
    let is_misplaced = |&[previous, token, next]: &[Token; 3]| match token {
        // A label's name is one sign.
        _ if matches!(previous, LBL | GOTO) => next != END,
        OPEN_SQUARE => {
            !has_indices
                && next != OPEN_SQUARE
                && !matches!(previous, OPEN_SQUARE | CLOSE_SQUARE | COMMA)
        }
        QUOTE => ends_an_operand(previous) && previous != LIST,
        _ => false,
    };
    bounded.array_windows().any(is_misplaced)
        || bounded.array_windows().any(|&[previous, token]| cannot_follow(previous, token))
}

/// Returns where each such statement starts. Those with a missing command are reported elsewhere.
pub(super) fn doubtful_statements(program: &Program) -> Vec<usize> {
    let code = Vec::from_iter(
        outside_strings(program.code(), 0).filter(|&(_, token)| !matches!(token, SPACE | COMMENT)),
    );
    let statements = code.split(|(_, token)| token.ends_statement());
    let place = |statement: &[(usize, Token)]| {
        let tokens = Vec::from_iter(statement.iter().map(|placed| placed.1));
        (is_doubtful(&tokens) && tokens.iter().all(|&token| is_supported(token)))
            .then(|| statement[0].0)
    };
    statements.filter_map(place).collect()
}
