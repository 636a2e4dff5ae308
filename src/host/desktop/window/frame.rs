//! The window as the system sees it: the window library's window, with what the platform adds.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::Result;

use super::native::{NativeWindow, NoWindow};
use super::{Input, placement};
use crate::host::desktop::platform::{Desktop, WorkArea};
use crate::host::skin::{Point, Skin};

/// The connection to the window system, which exists before our window does.
pub(super) struct Connection {
    desktop: Desktop,
    sender: Sender<Input>,
    inputs: Receiver<Input>,
    /// Where the user last put the window. Until they move it, it is centred.
    chosen_corner: Option<[i32; 2]>,
    /// That corner, and each that we have asked for since. A window manager may not have obeyed yet, so
    /// only a corner that is none of these shows a move.
    known_corners: BTreeSet<[i32; 2]>,
}

impl Connection {
    pub fn open(chosen_corner: Option<[i32; 2]>) -> Result<Self> {
        let (sender, inputs) = mpsc::channel();
        let desktop =
            Desktop::connect(sender.clone()).ok_or(NoWindow("there is no display".to_owned()))?;
        Ok(Self { desktop, sender, inputs, chosen_corner, known_corners: BTreeSet::new() })
    }

    pub fn work_area(&self) -> WorkArea {
        let point = self.chosen_corner.map(placement::on_title_bar);
        self.desktop.work_area(point).unwrap_or(placement::USUAL_AREA)
    }

    fn open_window(&mut self, skin: &Skin, size: [u32; 2]) -> Result<NativeWindow> {
        let native = NativeWindow::open(size, self.sender.clone())?;
        self.desktop.adopt(native.handle());
        self.fit(&native, skin, size);
        Ok(native)
    }

    /// Resizes and places the window. Returns `None` if the system cannot resize it.
    fn fit(&mut self, native: &NativeWindow, skin: &Skin, size: [u32; 2]) -> Option<()> {
        self.desktop.set_least_size(native.handle(), placement::least_size(skin));
        let corner = self.work_area().corner_for(size, self.chosen_corner);
        self.known_corners.insert(corner);
        self.desktop.place(native.handle(), corner, size)
    }
}

pub(super) struct Frame {
    pub native: NativeWindow,
    pub connection: Connection,
}

impl Frame {
    pub fn open(mut connection: Connection, skin: &Skin, size: [u32; 2]) -> Result<Self> {
        Ok(Self { native: connection.open_window(skin, size)?, connection })
    }

    pub fn reopen(&mut self, skin: &Skin, size: [u32; 2]) -> Result<()> {
        self.native = self.connection.open_window(skin, size)?;
        Ok(())
    }

    /// Resizes the window. Returns false if a new window had to be opened instead.
    pub fn resize(&mut self, skin: &Skin, size: [u32; 2]) -> Result<bool> {
        match self.connection.fit(&self.native, skin, size) {
            Some(()) => Ok(true),
            None => self.reopen(skin, size).map(|()| false),
        }
    }

    /// Keeps a maximised window as it is, but for the least size of its new skin.
    pub fn set_least_size(&mut self, skin: &Skin) {
        self.connection.desktop.set_least_size(self.native.handle(), placement::least_size(skin));
    }

    pub fn is_maximised(&self) -> bool {
        self.connection.desktop.is_maximised(self.native.handle())
    }

    /// Returns the frame's corner if the user has moved the window since it was placed or last asked.
    pub fn take_move(&mut self) -> Option<[i32; 2]> {
        let corner = self.connection.desktop.corner(self.native.handle())?;
        if self.is_maximised() || self.connection.known_corners.contains(&corner) {
            return None;
        }
        self.connection.chosen_corner = Some(corner);
        self.connection.known_corners = [corner].into();
        Some(corner)
    }

    /// Returns the size to draw at, or `None` while the window is minimised.
    pub fn size(&self) -> Option<[u32; 2]> {
        let size = self.connection.desktop.size(self.native.handle());
        placement::drawable(size.unwrap_or_else(|| self.native.size()))
    }

    /// Returns the pointer's place, or `None` while it is outside the window.
    pub fn pointer(&self) -> Option<Point> {
        let (place, size) = (self.native.pointer()?, self.size()?);
        (0..2).all(|axis| (0.0..size[axis] as f32).contains(&place[axis])).then_some(place)
    }

    /// Returns the user's input since the last call, in order.
    pub fn poll(&mut self) -> Vec<Input> {
        self.native.poll();
        self.connection.inputs.try_iter().collect()
    }

    pub fn wait(&self, longest: Duration) {
        self.connection.desktop.wait(longest);
    }

    pub fn has_focus(&mut self) -> bool {
        self.connection.desktop.has_focus().unwrap_or_else(|| self.native.has_focus())
    }

    pub fn is_held(&self, character: char) -> bool {
        self.connection.desktop.is_held(character)
    }
}
