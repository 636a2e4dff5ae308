//! The free pointer, for Sketch and for Zoom's box.

use super::marks::{Marks, moved_pointer};
use super::tool::Work;
use super::zooming::Frame;
use crate::basic::graph::{COLUMNS, Ink, Picture, Pixel, ROWS, circle, visible};
use crate::basic::tokens::{self, Token};
use crate::basic::{Result, Workspace};
use crate::hardware::{BACKSPACE, Key, Layer, Press};
use crate::parts::editing::{SIGNS, letter_for};
use crate::ui::Font;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Box,
    /// Zoom's INTG.
    WholeUnits,
    Plot(Ink),
    Line,
    Circle,
    Pen,
    Vertical,
    Horizontal,
    Text,
}

#[derive(Clone)]
pub(in crate::modes) struct Pointer {
    purpose: Purpose,
    at: Pixel,
    /// The first corner, end or centre, or where the pen has been lowered.
    anchor: Option<Pixel>,
    /// What has been typed at the pointer since it last moved.
    text: Vec<Token>,
}

impl Pointer {
    pub(super) fn new(purpose: Purpose, workspace: &Workspace) -> Self {
        Self { purpose, at: workspace.viewport().middle(), anchor: None, text: Vec::new() }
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
            Purpose::Line => vec![[anchor, at]],
            Purpose::Pen => self.anchor.map(|_| [at, at]).into_iter().collect(),
            Purpose::Vertical => vec![[1, ROWS].map(|row| Pixel { row, ..at })],
            Purpose::Horizontal => vec![[1, COLUMNS].map(|column| Pixel { column, ..at })],
            Purpose::WholeUnits | Purpose::Plot(_) | Purpose::Circle | Purpose::Text => Vec::new(),
        }
    }

    fn sketch(&self, workspace: &mut Workspace) {
        let color = workspace.data.settings.sketch_color;
        for [from, to] in self.strokes() {
            workspace.graph.line(from, to, color);
        }
        match (self.purpose, self.anchor) {
            (Purpose::Plot(ink), _) => workspace.graph.mark(self.at, color, ink),
            // A circle that is out of range is not drawn.
            (Purpose::Circle, Some(centre)) => _ = self.draw_circle(centre, workspace),
            _ => self.write_text(workspace),
        }
    }

    fn draw_circle(&self, centre: Pixel, workspace: &mut Workspace) -> Result<()> {
        let (centre, rim) =
            (workspace.viewport().point_at(centre)?, workspace.viewport().point_at(self.at)?);
        let radius = (rim[0] - centre[0])?.hypot((rim[1] - centre[1])?)?;
        circle(workspace, centre, radius, workspace.data.settings.sketch_color)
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
            (Key::Exe, Purpose::Box | Purpose::Line | Purpose::Circle | Purpose::Pen, None) => {
                self.anchor = Some(self.at)
            }
            (Key::Exe, Purpose::WholeUnits, _) => {
                let (frame, at) = (Frame::of(workspace), self.at);
                return Some(Box::new(move |workspace, meter| {
                    let viewport = workspace.viewport();
                    frame.zoom_to(
                        viewport.in_whole_units(viewport.point_at(at)?)?,
                        workspace,
                        meter,
                    )
                }));
            }
            (Key::Exe, Purpose::Box, Some(anchor)) => {
                let (frame, at) = (Frame::of(workspace), self.at);
                let work: Work = Box::new(move |workspace, meter| {
                    frame.zoom_to(workspace.viewport().boxed(anchor, at)?, workspace, meter)
                });
                return (anchor.row != at.row && anchor.column != at.column).then_some(work);
            }
            (Key::Exe, ..) => {
                self.sketch(workspace);
                if self.purpose == Purpose::Plot(Ink::On) {
                    workspace.graph.plotted =
                        [workspace.graph.plotted[1], workspace.viewport().point_at(self.at).ok()];
                }
                (self.anchor, self.text) = (None, Vec::new());
            }
            (key, ..) if key.is_cursor() => {
                if matches!(self.purpose, Purpose::Pen | Purpose::Text) {
                    self.sketch(workspace);
                }
                let moved = moved_pointer(self.at, key);
                (self.at, self.text) = (
                    Pixel { column: moved.column.min(workspace.viewport().columns), ..moved },
                    Vec::new(),
                );
            }
            (key, ..) if key == Key::Del || press.typed == Some(BACKSPACE) => drop(self.text.pop()),
            (key, Purpose::Text, _) if self.text_end().is_on_screen() => {
                let sign = key
                    .soft_key_slot()
                    .filter(|_| press.layer == Layer::Alpha)
                    .map(|slot| SIGNS[slot]);
                self.text.extend(sign.map(Token::ascii).or(letter_for(press)));
            }
            _ => {}
        }
        None
    }

    pub fn takes_text(&self) -> bool {
        self.purpose == Purpose::Text
    }

    /// Whether all of `text` could be typed at the pointer.
    pub fn check_typing(&self, text: &str) -> Result<(), String> {
        let mut typed = self.clone();
        for (at, character) in text.char_indices() {
            if !typed.text_end().is_on_screen() {
                return Err("it runs off the screen".to_owned());
            }
            let letter = letter_for(Press::typing(character));
            typed.text.push(letter.ok_or_else(|| tokens::no_such_character(&text[at..]))?);
        }
        Ok(())
    }

    /// The graph with what EXE would add to it.
    pub fn preview(&self, workspace: &Workspace) -> Picture {
        let mut preview = workspace.clone();
        self.sketch(&mut preview);
        visible(&preview)
    }

    pub fn marks(&self, workspace: &Workspace) -> Marks {
        match self.purpose {
            Purpose::Text if self.text.is_empty() => {
                Marks { pointer: Some(self.at), ..Marks::default() }
            }
            Purpose::Text => {
                Marks { pointer: Some(self.text_end().moved(4, 0)), ..Marks::default() }
            }
            _ => Marks::at_pixel(self.at, workspace),
        }
    }
}
