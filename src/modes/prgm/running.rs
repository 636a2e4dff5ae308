//! A program that was started from the list, to its end and again.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::basic::text_screen::TextScreen;
use crate::basic::{Needs, Program, Status};
use crate::hardware::{Key, Layer, Press};
use crate::modes::runner::Runner;
use crate::modes::shared::graph::GraphView;
use crate::modes::{Go, Pasted};
use crate::parts::editing::Editor;
use crate::parts::{Question, Screen};
use crate::system::System;
use crate::ui::Canvas;

pub(super) struct Running {
    program: Arc<Program>,
    runner: Runner,
}

impl Running {
    pub fn new(program: Arc<Program>, system: &mut System) -> Self {
        Needs::of(&program, &system.workspace).provide_pixel_window(&mut system.workspace);
        let runner = Runner::new(Arc::clone(&program), TextScreen::default(), system);
        Self { program, runner }
    }
}

impl Question for Running {
    /// The program and the token where it stopped, which the user wants to see.
    type Answer = (Arc<Program>, usize);
}

impl Screen<System> for Running {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let key =
            match self.runner.stopped_at().map(|_| self.runner.press_when_stopped(press, system)) {
                Some(ControlFlow::Break(go)) => return go,
                Some(ControlFlow::Continue(key)) => key,
                None => press.key,
            };
        let has_ended = matches!(self.runner.status(), Status::Ended);
        match self.runner.stopped_at() {
            Some(place) if matches!(key, Key::Left | Key::Right) => Self::answer(place),
            None if !has_ended => self.runner.press(press, system),
            _ if matches!(key, Key::Ac | Key::Exit) => Go::Close,
            None if key == Key::Exe => {
                let text = std::mem::take(&mut self.runner.output().text);
                self.runner = Runner::new(Arc::clone(&self.program), text, system);
                self.tick(system)
            }
            None if press.is_shifted(Key::F6) => {
                self.runner.output().shows_graph ^= true;
                Go::Stay
            }
            None if press.layer == Layer::Shift
                && matches!(key, Key::F1 | Key::F2 | Key::F4 | Key::F5) =>
            {
                GraphView::over_text().opened_by(key)
            }
            _ => Go::Stay,
        }
    }

    fn tick(&mut self, system: &mut System) -> Go {
        self.runner.tick(system)
    }

    fn close(&mut self, system: &mut System) {
        system.workspace.restore_user_data();
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.runner.draw(canvas, system);
    }

    fn editor(&self) -> Option<&Editor> {
        self.runner.editor()
    }

    fn paste(&mut self, text: &str, _: &mut System) -> Result<Pasted, String> {
        self.runner.paste(text)
    }

    fn error(&self) -> Option<String> {
        self.runner.error()
    }

    fn is_at_work(&self) -> bool {
        self.runner.is_running()
    }

    fn has_unfinished_work(&self) -> bool {
        self.runner.is_unfinished()
    }

    fn takes_twice(&self, key: Key, system: &System) -> bool {
        self.runner.takes_twice(key, system)
    }
}
