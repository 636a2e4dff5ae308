//! Drawing: fonts, a canvas, and the calculator's own widgets.

mod canvas;
mod click;
pub(crate) mod cursor;
pub(crate) mod fireworks;
mod font;
mod grid;
mod list;
mod pages;
mod reading;
mod rect;
mod soft_keys;
mod soft_menu;

pub(crate) use canvas::{Canvas, Style, line_points};
pub(crate) use click::{ClickTarget, LEFT_RIGHT, UP_DOWN, steps};
pub(crate) use font::Font;
pub(crate) use grid::{Cell, Cells, GridCursor, Layout, VALUE_ROW};
pub(crate) use list::ListCursor;

pub(crate) use pages::Pager;
pub(crate) use rect::Rect;
pub(crate) use soft_keys::{Effect, Menu, SoftKey, SoftKeys, mapped};
pub(crate) use soft_menu::SoftMenu;
