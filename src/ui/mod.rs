//! What every screen is made of: fonts, a canvas, and the calculator's own widgets.

mod canvas;
pub(crate) mod cursor;
mod dialog;
mod font;
mod list;
mod name_field;
mod pages;
mod reading;
mod rect;
mod soft_keys;
mod typed_number;
mod typing;

pub(crate) use canvas::{Canvas, Style, line_points};
pub(crate) use dialog::{Notice, Question};
pub(crate) use font::Font;
pub(crate) use list::ListCursor;
pub(crate) use name_field::NameField;
pub(crate) use pages::Pager;
pub(crate) use rect::Rect;
pub(crate) use soft_keys::{SoftKey, SoftKeys};
pub(crate) use typed_number::TypedNumber;
pub(crate) use typing::Typing;
