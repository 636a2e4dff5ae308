//! The one editable grid: of lists, matrices, coefficients, tables and results.

use super::pasted_tables::{check_room, choose_reading, fitting_readings, store_table};
use super::{or_error, work_out};
use crate::basic::files::table::{self, Table};
use crate::basic::workspace::Data;
use crate::basic::{Error, Meter, Result, Value, Workspace, evaluate};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::modes::{Go, Pasted};
use crate::parts::editing::{Editor, Reply};
use crate::parts::{Screen, SetUpKey};
use crate::system::System;
use crate::ui::{Canvas, Cells, GridCursor, Menu, SoftMenu, Style, VALUE_ROW};

/// A grid's data and its keys.
pub(in crate::modes) trait Grid: Clone + Send + 'static {
    type Command: Clone;

    fn cells<'a>(&'a self, at: GridCursor, data: &'a Data) -> Cells<'a>;

    fn is_editable(&self, _: GridCursor) -> bool {
        false
    }

    /// After an error it must have changed nothing.
    fn set(&self, _: GridCursor, _: Value, _: &mut Workspace, _: &mut Meter) -> Result<()> {
        Err(Error::Syn)
    }

    /// Whether a pasted table fits, with its first cell at the cursor. The error says why not.
    fn check_table(&self, at: GridCursor, table: &Table, data: &Data) -> Result<(), String> {
        let columns = self.cells(at, data).columns;
        let editable = (at.column..columns.len())
            .take_while(|&column| self.is_editable(at.in_cell(at.row, column)));
        check_room(table, [columns[at.column].1 - at.row, editable.count()])?;
        table.check_is_full()
    }

    /// Whether it shows a result over RUN's text, which takes what is typed or pasted.
    fn is_a_result(&self) -> bool {
        false
    }

    fn advanced(&self, at: GridCursor, cells: &Cells) -> GridCursor {
        at.advanced(cells)
    }

    /// In small letters, where the cursor has no value to show.
    fn hint(&self, _: GridCursor, _: &Data) -> &'static str {
        ""
    }

    fn soft_keys(&self, _: GridCursor, _: &Data) -> Menu<Self::Command> {
        Menu::new()
    }

    /// What OPTN shows while nothing is typed, in place of the usual functions.
    fn options(&self) -> Menu<Self::Command> {
        Menu::new()
    }

    fn obey(&self, _: Self::Command, _: GridCursor, _: &mut System) -> Go {
        Go::Stay
    }

    /// For a key that means nothing to the grid itself.
    fn press(&self, press: Press, _: GridCursor, _: &mut System) -> Go {
        if press.key == Key::Exit { Go::Close } else { Go::Stay }
    }

    fn has_set_up(&self) -> bool {
        false
    }

    /// Whether a setting has changed its columns, or another window has deleted it. It then closes.
    fn is_outdated(&self, _: &Data) -> bool {
        false
    }

    fn open(self) -> Go {
        Go::open(GridScreen::new(self))
    }
}

struct GridScreen<G> {
    grid: G,
    cursor: GridCursor,
    editor: Editor,
    menu: SoftMenu,
    shows_options: bool,
}

impl<G: Grid> GridScreen<G> {
    fn new(grid: G) -> Self {
        Self {
            grid,
            cursor: GridCursor::default(),
            editor: Editor::default(),
            menu: SoftMenu::default(),
            shows_options: false,
        }
    }

    fn cells<'a>(&'a self, system: &'a System) -> Cells<'a> {
        self.grid.cells(self.cursor, &system.workspace.data)
    }

    fn soft_keys(&self, at: GridCursor, system: &System) -> Menu<G::Command> {
        if self.shows_options {
            self.grid.options()
        } else {
            self.grid.soft_keys(at, &system.workspace.data)
        }
    }

    /// Stores what has been typed, and moves as the `key` that ended it says.
    fn enter(&mut self, key: Key, system: &mut System) -> Go {
        let (grid, at, typed) =
            (self.grid.clone(), self.cursor, self.editor.line.tokens().to_vec());
        let work = move |workspace: &mut Workspace, meter: &mut Meter| {
            let value = evaluate(&typed, workspace, meter)?;
            grid.set(at, value, workspace, meter).map_err(|error| (error, typed.len()))
        };
        work_out(self, system, work, move |this, result, system| {
            match result {
                Ok(()) => {
                    let cells = this.cells(system);
                    let cursor = if key == Key::Exe {
                        this.grid.advanced(at, &cells)
                    } else {
                        at.moved(key, &cells)
                    };
                    drop(cells);
                    (this.cursor, this.editor) = (cursor, Editor::default());
                }
                Err((error, at)) => this.editor.fail(error, at),
            }
            Go::Stay
        })
    }

    fn press_while_typing(&mut self, press: Press, system: &mut System) -> Go {
        let changes_row = matches!(press.key, Key::Up | Key::Down) && !self.editor.has_error();
        if changes_row || matches!(self.editor.press(press), Reply::Ignored) {
            match press.key {
                Key::Exe | Key::Up | Key::Down => return self.enter(press.key, system),
                Key::Exit | Key::Ac => self.editor = Editor::default(),
                _ => {}
            }
        }
        Go::Stay
    }
}

impl<G: Grid> Screen<System> for GridScreen<G> {
    fn show(&mut self, system: &mut System) -> Go {
        if self.grid.is_outdated(&system.workspace.data) { Go::Close } else { Go::Stay }
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let at = self.cursor.within(&self.cells(system));
        self.cursor = at;
        if !self.editor.is_empty() || self.editor.has_error() {
            return self.press_while_typing(press, system);
        }
        let soft_keys = self.soft_keys(at, system);
        match (press.key, press.layer) {
            (key, _) if key.is_cursor() => {
                let moved = at.moved(key, &self.cells(system));
                self.cursor = moved;
            }
            (Key::Optn, _) if !self.grid.options().is_empty() => {
                (self.shows_options, self.menu) = (true, SoftMenu::default())
            }
            (key, _)
                if key != Key::Del
                    && self.grid.is_editable(at)
                    && !matches!(self.editor.press(press), Reply::Ignored) => {}
            (Key::Exit, _)
                if self.menu.close_submenu() || std::mem::take(&mut self.shows_options) => {}
            (key, Layer::Plain) if key.soft_key_slot().is_some() && !soft_keys.is_empty() => {
                let Some(command) = self.menu.press(key, &soft_keys) else { return Go::Stay };
                if std::mem::take(&mut self.shows_options) {
                    self.menu = SoftMenu::default();
                }
                return self.grid.obey(command, at, system);
            }
            _ => return self.grid.press(press, at, system),
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (cells, data, services) =
            (self.cells(system), &system.workspace.data, &system.services);
        let at = self.cursor.within(&cells);
        at.draw_cells(canvas, &cells, data.settings.format);
        at.draw(canvas, &cells);
        if self.editor.is_empty() {
            at.draw_value(canvas, &cells, data.settings.format);
            canvas.text(
                1,
                Canvas::row(VALUE_ROW).y + 1,
                self.grid.hint(at, data),
                Style::SMALL.pen(Pen::Green),
            );
        } else {
            canvas.clickable(Canvas::AREA, [Key::Exe]);
            self.editor.line.draw_in_row(canvas, 0, VALUE_ROW as usize, services);
        }
        if !self.editor.is_empty()
            || self.grid.is_editable(at) && self.editor.has_soft_keys(services.modifiers.layer())
        {
            self.editor.draw_bottom_row(canvas, services);
        } else {
            self.menu.draw(canvas, &self.soft_keys(at, system));
        }
    }

    fn editor(&self) -> Option<&Editor> {
        self.grid.is_editable(self.cursor).then_some(&self.editor)
    }

    fn paste(&mut self, text: &str, system: &mut System) -> Result<Pasted, String> {
        let at = self.cursor.within(&self.cells(system));
        self.cursor = at;
        if !self.grid.is_editable(at) {
            return if self.grid.is_a_result() {
                Ok(Pasted::All(Go::PassDown))
            } else {
                Err("this cell takes no text".to_owned())
            };
        }
        if !self.editor.is_empty() || !text.contains(['\n', '\t']) && !table::is_a_cell(text) {
            return self.editor.paste(text, 1);
        }
        let store = move |screen: &mut Self, table: Table, system: &mut System| {
            let (grid, rows) = (screen.grid.clone(), table.columns[0].len());
            let work = move |workspace: &mut Workspace, meter: &mut Meter| {
                let before = workspace.clone();
                store_table(&grid, at, &table, workspace, meter)
                    .inspect_err(|_| *workspace = before)
            };
            work_out(screen, system, work, move |screen, result, system| {
                // Below the last cell, for what is pasted or typed next.
                let cells = screen.cells(system);
                let below = (0..rows + usize::from(at.is_on_heading))
                    .fold(at, |at, _| at.moved(Key::Down, &cells));
                drop(cells);
                screen.cursor = if result.is_ok() { below } else { at };
                or_error(result)
            })
        };
        let fits = |table: &Table| self.grid.check_table(at, table, &system.workspace.data);
        let tables = fitting_readings(text, fits)?;
        Ok(Pasted::All(choose_reading(self, tables, system, store)))
    }

    fn set_up_key(&self) -> SetUpKey {
        match self.grid.has_set_up() {
            true if self.editor.is_empty() => SetUpKey::Opens,
            true => SetUpKey::IsPassedOn,
            false => SetUpKey::Leaves,
        }
    }

    fn follows_memory(&self) -> bool {
        self.editor.is_empty()
    }
}
