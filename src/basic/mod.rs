//! Casio BASIC: tokens, expressions, statements, the graph screen and program files.
//!
//! As on the real unit, nothing is parsed ahead. A calculation or a program is a stream of tokens
//! that is evaluated as it is read, so an error appears only when it is reached.

mod built_in;
pub(crate) mod cable;
pub(crate) mod checks;
mod error;
mod execution;
mod expression;
pub(crate) mod files;
mod getkey;
pub(crate) mod graph;
mod graph_screen;
mod interpreter;
mod lists;
mod matrix;
mod meter;
mod model;
mod names;
mod outline;
mod output;
mod program;
mod statements;
pub(crate) mod statistics;
pub(crate) mod tables;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod text_screen;
pub(crate) mod tokens;
mod value;
mod watches;
pub(crate) mod workspace;

pub(crate) use checks::{Checker, Needs, review};
pub(crate) use error::{Error, Result};
pub(crate) use execution::{Execution, Speed};
pub(crate) use expression::{check_syntax, continues_an_operand, evaluate};
pub(crate) use getkey::KeyLatch;
pub(crate) use interpreter::{Fault, Interpreter, Status, apply_setting};
pub(crate) use matrix::{LONGEST_SIDE, Matrix, RowOperation};
pub(crate) use meter::Meter;
pub(crate) use model::Model;
pub(crate) use output::{Output, Report, written};
pub(crate) use program::{LONGEST_NAME, Program};
pub(crate) use statements::{Choice, Exchange, Subject, is_supported};
pub(crate) use task::{Attempt, Task, attempt};
pub(crate) use tokens::{Code, Token};
pub(crate) use value::Value;
pub(crate) use watches::Watch;
pub(crate) use workspace::Workspace;
