//! The free pointer, for Sketch and for Zoom's box.

use super::marks::{Marks, moved_pointer};
use super::view::Work;
use super::zooming::Frame;
use crate::basic::Workspace;
use crate::basic::graph::{COLUMNS, Picture, Pixel, ROWS, visible};
use crate::basic::tokens::{self, LETTER_X, Token};
use crate::hardware::{Key, Layer, Press};
use crate::parts::editing::{SIGNS, token_for};
use crate::system::System;
use crate::ui::{Font, Typing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Box,
    Plot,
    Line,
    Vertical,
    Horizontal,
    Text,
}

#[derive(Clone)]
pub(super) struct Pointer {
    purpose: Purpose,
    at: Pixel,
    /// The first corner or end.
    anchor: Option<Pixel>,
    /// What has been typed at the pointer since it last moved.
    text: Vec<Token>,
}

impl Pointer {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, at: Pixel::CENTRE, anchor: None, text: Vec::new() }
    }

    /// The lines that EXE would draw, or zoom to.
    fn strokes(&self) -> Vec<[Pixel; 2]> {
        let (at, anchor) = (self.at, self.anchor.unwrap_or(self.at));
        match self.purpose {
            Purpose::Box => {
                let corners =
                    [Pixel { row: anchor.row, ..at }, Pixel { column: anchor.column, ..at }];
                corners.into_iter().flat_map(|corner| [[anchor, corner], [corner, at]]).collect()
            }
            Purpose::Plot | Purpose::Line => vec![[anchor, at]],
            Purpose::Vertical => vec![[1, ROWS].map(|row| Pixel { row, ..at })],
            Purpose::Horizontal => vec![[1, COLUMNS].map(|column| Pixel { column, ..at })],
            Purpose::Text => Vec::new(),
        }
    }

    fn sketch(&self, workspace: &mut Workspace) {
        let color = workspace.data.settings.sketch_color;
        for [from, to] in self.strokes() {
            workspace.graph.line(from, to, color);
        }
        self.write_text(workspace);
    }

    pub fn write_text(&self, workspace: &mut Workspace) {
        workspace.graph.write(
            self.at,
            &tokens::text(&self.text),
            workspace.data.settings.sketch_color,
        );
    }

    fn text_end(&self) -> Pixel {
        self.at.moved(tokens::text(&self.text).chars().map(|c| Font::Graph.advance(c)).sum(), 0)
    }

    pub fn press(&mut self, press: Press, workspace: &mut Workspace) -> Option<Work> {
        match (press.key, self.purpose, self.anchor) {
            (Key::Exe, Purpose::Box | Purpose::Line, None) => self.anchor = Some(self.at),
            (Key::Exe, Purpose::Box, Some(anchor)) => {
                let (frame, at) = (Frame::of(workspace), self.at);
                let work: Work = Box::new(move |workspace, meter| {
                    frame.redraw_in(frame.window.boxed(anchor, at)?, workspace, meter)
                });
                return (anchor.row != at.row && anchor.column != at.column).then_some(work);
            }
            (Key::Exe, ..) => {
                self.sketch(workspace);
                (self.anchor, self.text) = (None, Vec::new());
            }
            (key, ..) if key.is_cursor() => {
                self.write_text(workspace);
                (self.at, self.text) = (moved_pointer(self.at, key), Vec::new());
            }
            (Key::Del, ..) => drop(self.text.pop()),
            (key, Purpose::Text, _) if self.text_end().is_on_screen() => {
                let sign = key
                    .soft_key_slot()
                    .filter(|_| press.layer == Layer::Alpha)
                    .map(|slot| SIGNS[slot]);
                self.text.extend(sign.map(Token::ascii).or(token_for(press, LETTER_X)));
            }
            _ => {}
        }
        None
    }

    pub fn typing(&self) -> Option<Typing> {
        (self.purpose == Purpose::Text).then_some(Typing { backspace: &[Key::Del], signs: SIGNS })
    }

    /// The graph with what EXE would add to it.
    pub fn preview(&self, workspace: &Workspace) -> Picture {
        let mut preview = workspace.clone();
        self.sketch(&mut preview);
        visible(&preview)
    }

    pub fn marks(&self, system: &System) -> Marks {
        match self.purpose {
            Purpose::Text if self.text.is_empty() => {
                Marks { pointer: Some(self.at), ..Marks::default() }
            }
            Purpose::Text => {
                Marks { pointer: Some(self.text_end().moved(4, 0)), ..Marks::default() }
            }
            _ => Marks::at_pixel(self.at, system),
        }
    }
}
