//! Forms of numbers: the V-Window, and the zoom factors.

use crate::app::System;
use crate::basic::graph::Window;
use crate::basic::workspace::Slot;
use crate::basic::{Error, Meter, Result, Value, evaluate};
use crate::hardware::{Key, Layer, Press};
use crate::modes::dialogs::draw_error;
use crate::modes::editing::{Editor, Reply};
use crate::modes::stack::{Go, Screen};
use crate::number::{Angle, Number};
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, Typing};

const WINDOW_LABELS: [&str; 9] =
    ["Xmin", " max", " scale", "Ymin", " max", " scale", "Tθmin", " max", " pitch"];
const FACTOR_LABELS: [&str; 2] = ["Xfact", "Yfact"];
const VALUE_COLUMN: usize = 7;
/// A value is worked out on the spot, and refused if that takes longer.
const MOST_TICKS: u64 = 20;

#[derive(Clone, Copy)]
enum Command {
    Preset(fn(Angle) -> Window),
    Memories { stores: bool },
    Store(Slot),
    Recall(Slot),
}

pub(crate) struct NumberForm {
    /// Nine for the window, or two factors.
    numbers: Vec<Number>,
    cursor: ListCursor,
    editor: Editor,
    /// While the soft keys show the six memories, whether they store.
    memories: Option<bool>,
    /// Why the numbers cannot be used.
    error: Option<Error>,
}

impl NumberForm {
    fn of(numbers: &[Number]) -> Self {
        let (cursor, editor) = Default::default();
        Self { numbers: numbers.to_vec(), cursor, editor, memories: None, error: None }
    }

    pub fn window(system: &System) -> Self {
        Self::of(&system.workspace.data.settings.window.numbers())
    }

    pub(super) fn factors(system: &System) -> Self {
        Self::of(&system.workspace.data.settings.zoom_factors)
    }

    fn as_window(&self) -> Option<Window> {
        <[Number; 9]>::try_from(&self.numbers[..]).ok().map(Window::from)
    }

    fn check(&self) -> Result<()> {
        let are_factors = self.numbers.iter().all(|&factor| factor > Number::ZERO);
        self.as_window().map_or(if are_factors { Ok(()) } else { Err(Error::Ma) }, Window::check)
    }

    fn soft_keys(&self, system: &System) -> SoftKeys<Command> {
        let memory = |slot: Slot, stores| match stores {
            true => SoftKey::action(&format!("V·W{slot}"), Command::Store(slot)),
            false => SoftKey::action(&format!("V·W{slot}"), Command::Recall(slot))
                .filter(|_| system.workspace.data.windows.contains_key(&slot)),
        };
        match self.memories {
            _ if self.as_window().is_none() => SoftKeys::from_left([]),
            Some(stores) => SoftKeys::from_left(Slot::all().map(|slot| memory(slot, stores))),
            None => SoftKeys::from_left([
                SoftKey::action("INIT", Command::Preset(Window::initial)),
                SoftKey::action("TRIG", Command::Preset(Window::trigonometric)),
                SoftKey::action("STD", Command::Preset(Window::standard)),
                SoftKey::menu("STO", Command::Memories { stores: true }),
                SoftKey::menu("RCL", Command::Memories { stores: false })
                    .filter(|_| !system.workspace.data.windows.is_empty()),
            ]),
        }
    }

    fn obey(&mut self, command: Command, system: &mut System) {
        let data = &mut system.workspace.data;
        self.editor.line.take();
        self.memories = None;
        match command {
            Command::Preset(window) => {
                self.numbers = window(data.settings.angle).numbers().to_vec()
            }
            Command::Memories { stores } => self.memories = Some(stores),
            Command::Store(slot) => {
                data.windows.extend(self.as_window().map(|window| (slot, window)))
            }
            Command::Recall(slot) => self.numbers = data.windows[&slot].numbers().to_vec(),
        }
    }

    /// Takes in what has been typed. Returns false if that is no number.
    fn enter(&mut self, system: &mut System) -> bool {
        if !self.editor.is_empty() {
            let mut meter = Meter::for_ticks(MOST_TICKS);
            let value = evaluate(self.editor.line.tokens(), &mut system.workspace, &mut meter);
            match value.and_then(|value| Value::real(&value).map_err(|error| (error, 0))) {
                Ok(number) => {
                    self.numbers[self.cursor.selected()] = number;
                    self.editor = Editor::default();
                }
                Err((_, at)) if meter.was_cut_short() => self.editor.fail(Error::Ma, at),
                Err((error, at)) => self.editor.fail(error, at),
            }
        }
        self.editor.is_empty()
    }

    fn close(&mut self) -> Go {
        self.error = self.check().err();
        if self.error.is_some() { Go::Stay } else { Go::Close }
    }
}

impl Screen for NumberForm {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        if self.error.take().is_some() {
            return Go::Stay;
        }
        let is_vertical = matches!(press.key, Key::Up | Key::Down) && !self.editor.has_error();
        if !is_vertical && !matches!(self.editor.press(press), Reply::Ignored) {
            return Go::Stay;
        }
        match press.key {
            Key::Ac => drop(self.editor.line.take()),
            Key::Exit if self.memories.is_some() => self.memories = None,
            Key::Exe if self.editor.is_empty() => return self.close(),
            Key::Exit if self.enter(system) => return self.close(),
            Key::Exe if self.enter(system) => {
                self.cursor.select((self.cursor.selected() + 1).min(self.numbers.len() - 1))
            }
            Key::Up | Key::Down if self.enter(system) => {
                self.cursor.press(press.key, self.numbers.len())
            }
            key if press.layer == Layer::Plain => {
                self.soft_keys(system)
                    .command(key)
                    .into_iter()
                    .for_each(|command| self.obey(command, system));
            }
            _ => {}
        }
        Go::Stay
    }

    fn commit(&mut self, system: &mut System) {
        let workspace = &mut system.workspace;
        match (self.as_window(), &self.numbers[..]) {
            _ if self.check().is_err() => {}
            (Some(window), _) if window != workspace.data.settings.window => {
                workspace.set_window(window)
            }
            (_, &[x, y]) => workspace.data.settings.zoom_factors = [x, y],
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (title, labels) = match self.as_window() {
            Some(_) => ("View Window", &WINDOW_LABELS[..]),
            None => ("Factor", &FACTOR_LABELS[..]),
        };
        canvas.locate(0, 0, title);
        let is_typing = !self.editor.is_empty();
        self.cursor.draw(canvas, labels.len(), |canvas, index, row| {
            let is_typed_over = is_typing && index == self.cursor.selected();
            let value = if is_typed_over { String::new() } else { self.numbers[index].within(13) };
            canvas.locate(0, row, &format!("{:<6}:{value}", labels[index]));
        });
        if is_typing {
            self.editor.draw_over_bar(canvas, VALUE_COLUMN, self.cursor, system);
        }
        match self.error {
            Some(error) => draw_error(canvas, error),
            None if self.editor.has_soft_keys(system.modifiers.layer()) => {
                self.editor.draw_bottom_row(canvas, system)
            }
            None => self.soft_keys(system).draw(canvas),
        }
    }

    fn typing(&self) -> Option<Typing> {
        self.editor.typing()
    }
}
