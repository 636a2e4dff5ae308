//! The window as the system sees it: the window library's window, with what the platform adds.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::Result;

use super::native::{NativeWindow, NoWindow};
use super::{Input, placement};
use crate::host::desktop::platform::{Desktop, WorkArea};
use crate::host::skin::Skin;

/// The connection to the window system, which exists before our window does.
pub(super) struct Connection {
    desktop: Desktop,
    sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Connection {
    pub fn open() -> Result<Self> {
        let (sender, inputs) = mpsc::channel();
        let desktop =
            Desktop::connect(sender.clone()).ok_or(NoWindow("there is no display".to_owned()))?;
        Ok(Self { desktop, sender, inputs })
    }

    pub fn work_area(&self) -> WorkArea {
        self.desktop.work_area().unwrap_or(placement::USUAL_AREA)
    }

    fn open_window(&mut self, skin: &Skin, size: [u32; 2]) -> Result<NativeWindow> {
        let native = NativeWindow::open(size, self.sender.clone())?;
        self.desktop.adopt(native.handle());
        self.fit(&native, skin, size);
        Ok(native)
    }

    /// Resizes and centres the window. Returns `None` if the system cannot resize it.
    fn fit(&mut self, native: &NativeWindow, skin: &Skin, size: [u32; 2]) -> Option<()> {
        self.desktop.set_least_size(native.handle(), placement::least_size(skin));
        self.desktop.place(native.handle(), self.work_area().corner_for(size), size)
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
