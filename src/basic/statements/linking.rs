//! `Send(` and `Receive(`. They only say what is wanted, since the cable is no part of the workspace.

use super::{Command, Flow, Statement};
use crate::basic::expression::Place;
use crate::basic::tokens::*;
use crate::basic::workspace::{ListName, ListSlot, MatrixName, Variable};
use crate::basic::{Error, Result};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Subject {
    Variable(Variable),
    List(ListSlot),
    Matrix(MatrixName),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Exchange {
    pub is_sending: bool,
    pub subject: Subject,
}

pub(super) fn command(token: Token) -> Option<Command> {
    matches!(token, SEND | RECEIVE).then_some(exchange)
}

fn exchange(s: &mut Statement, token: Token) -> Result<Flow> {
    let subject = match s.eval.place()? {
        Place::Variable(name) if name.is_letter() => Subject::Variable(name),
        Place::List(ListName::Stored { list, .. }) => Subject::List(list),
        Place::Matrix(name) if name != MatrixName::ANS => Subject::Matrix(name),
        _ => {
            return Err(s.eval.mistake(
                Error::Syn,
                "only a letter, a whole list or a whole matrix goes over the cable",
            ));
        }
    };
    s.eval.close();
    s.end().map(|()| Flow::Exchange(Exchange { is_sending: token == SEND, subject }))
}
