//! The parts that the modes and the games build their screens from, one for each job.

mod codes;
mod context;
mod dialogs;
pub(crate) mod editing;
mod form;
mod labels;
mod name_field;
mod name_prompt;
mod picker;
mod screen;
mod stack;

pub(crate) use codes::{CodeField, CodeView, CodeWords};
pub(crate) use context::{Context, Services};
pub(crate) use dialogs::{Confirm, ErrorRow, Notice, draw_alert, draw_error};
pub(crate) use form::{Form, FormReply, Row, Sheet};
pub(crate) use labels::LabelPicker;
pub(crate) use name_field::NameField;
pub(crate) use name_prompt::{NamePrompt, TextField};
pub(crate) use picker::{List, Picker};
pub(crate) use screen::{Go, Pasted, Question, Screen, SetUpKey, TAKES_NO_TEXT, leads_on};
pub(crate) use stack::{PastedPiece, Stack};
