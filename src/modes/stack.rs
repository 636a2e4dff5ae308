//! A mode is a stack of screens over the shared workspace.

use crate::app::{App, Flow, System};
use crate::hardware::{Key, Layer, Millis, Modifiers, Press, TICK};
use crate::ui::{Canvas, Typing};

/// How long a change may wait to be saved. A running program changes things all the time.
const SAVE_INTERVAL: Millis = Millis(1000);
const SAVE_INTERVAL_AT_WORK: Millis = Millis(10_000);

pub(super) enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Closes, and the screen below gets the key.
    PassDown,
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

pub(super) trait Screen {
    fn press(&mut self, press: Press, system: &mut System) -> Go;

    fn draw(&self, canvas: &mut Canvas, system: &System);

    fn tick(&mut self, _: &mut System) -> Go {
        Go::Stay
    }

    /// Puts what has been edited into the workspace.
    fn commit(&mut self, _: &mut System) {}

    fn close(&mut self, system: &mut System) {
        self.commit(system);
    }

    fn typing(&self) -> Option<Typing> {
        None
    }

    /// Whether SHIFT MENU means SET UP here.
    fn has_set_up(&self) -> bool {
        false
    }

    /// Whether a program or a long calculation is running.
    fn is_at_work(&self) -> bool {
        false
    }
}

pub(super) struct Mode {
    first_screen: fn(&mut System) -> Box<dyn Screen>,
    /// Empty while the mode is not on the LCD.
    screens: Vec<Box<dyn Screen>>,
    unsaved_for: Millis,
}

impl Mode {
    pub fn new(first_screen: fn(&mut System) -> Box<dyn Screen>) -> Self {
        Self { first_screen, screens: Vec::new(), unsaved_for: Millis::ZERO }
    }

    pub fn follow(&mut self, go: Go, system: &mut System) {
        let closes =
            matches!(go, Go::Replace(_) | Go::Close | Go::PassDown) && self.screens.len() > 1;
        if let Some(mut closed) = self.screens.pop_if(|_| closes) {
            closed.close(system);
        }
        if let Go::Open(screen) | Go::Replace(screen) = go {
            self.screens.push(screen);
        }
    }

    fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(Box::as_ref)
    }
}

impl App for Mode {
    fn enter(&mut self, system: &mut System) {
        system.saver.refresh(&mut system.workspace, &mut system.memory);
        self.screens = vec![(self.first_screen)(system)];
    }

    fn press(&mut self, press: Press, system: &mut System) -> Flow {
        if press.is_shifted(Key::Exit) {
            (1..self.screens.len()).for_each(|_| self.follow(Go::Close, system));
            system.modifiers = Modifiers::default();
        }
        while let Some(screen) = self.screens.last_mut() {
            let go = screen.press(press, system);
            let is_passed_down = matches!(go, Go::PassDown) && self.screens.len() > 1;
            self.follow(go, system);
            if !is_passed_down {
                break;
            }
        }
        Flow::Stay
    }

    fn tick(&mut self, system: &mut System) {
        let go = self.screens.last_mut().map_or(Go::Stay, |screen| screen.tick(system));
        self.follow(go, system);
        self.unsaved_for += TICK;
        let is_at_work = self.top().is_some_and(Screen::is_at_work);
        if self.unsaved_for >= if is_at_work { SAVE_INTERVAL_AT_WORK } else { SAVE_INTERVAL } {
            self.save(system);
        }
    }

    fn save(&mut self, system: &mut System) {
        self.screens.iter_mut().for_each(|screen| screen.commit(system));
        system.saver.save(&system.workspace, &mut system.memory);
        self.unsaved_for = Millis::ZERO;
    }

    fn leave(&mut self, system: &mut System) {
        self.screens.drain(..).for_each(|mut screen| screen.close(system));
        self.save(system);
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.top().into_iter().for_each(|screen| screen.draw(canvas, system));
    }

    fn typing(&self) -> Option<Typing> {
        self.top()?.typing()
    }

    /// To a program that reads the keys, MENU is one of them.
    fn takes_menu_key(&self, layer: Layer, system: &System) -> bool {
        self.top().is_some_and(|screen| match screen.is_at_work() {
            true => system.workspace.getkey.is_polled,
            false => layer == Layer::Shift && screen.has_set_up(),
        })
    }

    fn is_busy(&self, system: &System) -> bool {
        self.top().is_some_and(Screen::is_at_work) && !system.workspace.getkey.is_polled
    }
}
