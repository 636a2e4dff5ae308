//! The one list of formulas: of GRAPH, TABLE, DYNA and RECUR.

mod rows;

pub(in crate::modes) use rows::{FormulaRow, Formulas};

use crate::basic::graph::Color;
use crate::basic::workspace::Data;
use crate::basic::{Token, apply_setting, check_syntax, tokens};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::modes::shared::graph::window_form;
use crate::modes::{Go, Pasted};
use crate::parts::editing::{Editor, Entry, Reply};
use crate::parts::{Screen, SetUpKey};
use crate::system::System;
use crate::ui::{Canvas, Font, ListCursor, Menu, Rect, SoftKey, SoftMenu, Style};

#[derive(Clone, Copy)]
pub(in crate::modes) enum FormulaCommand<Own> {
    Select,
    Delete,
    Color(Color),
    /// A command that changes a setting.
    Apply(Entry),
    Type(Token),
    Own(Own),
}

impl<Own> FormulaCommand<Own> {
    pub fn select_key() -> Option<SoftKey<Self>> {
        SoftKey::action("SEL", Self::Select)
    }

    pub fn delete_key() -> Option<SoftKey<Self>> {
        SoftKey::menu("DEL", Self::Delete)
    }

    pub fn color_keys() -> Menu<Self> {
        let key = |(label, color)| SoftKey::action(label, Self::Color(color));
        ["Blue", "Orng", "Grn"].into_iter().zip(Color::ALL).map(key).collect()
    }
}

pub(in crate::modes) trait FormulaMode: Default + 'static {
    type Command: Clone;
    const FORMULAS: Formulas;
    /// What EXE does, and the index of its soft key, which stays while a formula is typed.
    const MAIN: (Self::Command, usize);
    /// The index of a menu of tokens, which stays too.
    const TOKEN_MENU: Option<usize> = None;

    fn title(data: &Data) -> String;

    fn soft_keys(data: &Data) -> Menu<FormulaCommand<Self::Command>>;

    fn obey(&mut self, command: Self::Command, row: &FormulaRow, system: &mut System) -> Go;

    /// For SHIFT with F1 to F6, but for V-Window.
    fn open_tool(&mut self, _: Key, _: &mut System) -> Go {
        Go::Stay
    }
}

#[derive(Default)]
pub(in crate::modes) struct FormulaList<Mode> {
    mode: Mode,
    cursor: ListCursor,
    editor: Editor,
    is_editing: bool,
    menu: SoftMenu,
}

impl<Mode: FormulaMode> FormulaList<Mode> {
    fn rows(system: &System) -> Vec<FormulaRow> {
        Mode::FORMULAS.rows(&system.workspace.data)
    }

    fn row(&self, system: &System) -> FormulaRow {
        let mut rows = Self::rows(system);
        rows.swap_remove(self.cursor.selected().min(rows.len() - 1))
    }

    fn follow_row(&mut self, system: &System) {
        // Another kind of function may have fewer rows.
        self.cursor.select(self.cursor.selected().min(Self::rows(system).len() - 1));
        self.editor.variable = self.row(system).variable;
        self.editor.reader.terms = (Mode::FORMULAS == Formulas::Sequences)
            .then(|| system.workspace.data.recursion.kind.depth());
    }

    fn soft_keys(&self, system: &System) -> Menu<FormulaCommand<Mode::Command>> {
        let stays =
            |index| !self.is_editing || index == Mode::MAIN.1 || Some(index) == Mode::TOKEN_MENU;
        let keys = Mode::soft_keys(&system.workspace.data).into_iter().enumerate();
        keys.map(|(index, key)| key.filter(|_| stays(index))).collect()
    }

    fn obey(&mut self, command: FormulaCommand<Mode::Command>, system: &mut System) -> Go {
        let row = self.row(system);
        if !matches!(command, FormulaCommand::Type(_)) {
            self.menu = SoftMenu::default();
        }
        match (command, row.formula.is_some()) {
            (FormulaCommand::Type(token), _) => {
                self.editor.line.put(token);
                self.is_editing = true;
            }
            (FormulaCommand::Own(command), _) if self.store(system) => {
                return self.mode.obey(command, &row, system);
            }
            (FormulaCommand::Apply(Entry::Tokens(command)), _) => {
                apply_setting(command, &mut system.workspace)
            }
            (FormulaCommand::Select, true) => row.toggle(&mut system.workspace.data),
            (FormulaCommand::Color(color), true) => {
                row.set_color(color, &mut system.workspace.data)
            }
            (FormulaCommand::Delete, true) => {
                return Go::confirm(format!("Delete {}?", row.name), move |system| {
                    row.remove(&mut system.workspace.data)
                });
            }
            _ => {}
        }
        Go::Stay
    }

    /// Stores what is being typed. Returns false if it is malformed.
    fn store(&mut self, system: &mut System) -> bool {
        if !self.is_editing {
            return true;
        }
        if let Err((error, at)) = check_syntax(self.editor.line.tokens(), &system.workspace) {
            self.editor.fail(error, at);
            return false;
        }
        self.row(system).store(self.editor.line.take(), &mut system.workspace.data);
        (self.editor, self.is_editing, self.menu) = Default::default();
        true
    }

    fn begin_editing(&mut self, cursor: usize, system: &System) {
        self.editor.line.set(&self.row(system).formula.unwrap_or_default(), cursor);
        self.is_editing = true;
    }

    fn press_for_the_list(&mut self, press: Press, system: &mut System) -> Go {
        match (press.key, press.layer) {
            (Key::Exit, _) if self.menu.close_submenu() => {}
            (Key::Exit, _) => (self.editor, self.is_editing) = Default::default(),
            (Key::Ac, _) => drop(self.editor.line.take()),
            (Key::Exe, _) if !self.is_editing => {
                return self.obey(FormulaCommand::Own(Mode::MAIN.0), system);
            }
            (Key::Exe, _) if self.store(system) => {
                self.cursor.select((self.cursor.selected() + 1).min(Self::rows(system).len() - 1));
            }
            (Key::Up | Key::Down, _) if self.store(system) => {
                self.cursor.press(press.key, Self::rows(system).len())
            }
            (Key::F3, Layer::Shift) if self.store(system) => return Go::open(window_form(system)),
            (key, Layer::Shift) if key.soft_key_slot().is_some() && self.store(system) => {
                return self.mode.open_tool(key, system);
            }
            (key, Layer::Plain)
                if let Some(command) = self.menu.press(key, &self.soft_keys(system)) =>
            {
                return self.obey(command, system);
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, y: i32, row: &FormulaRow) {
        let is_typed_in = self.is_editing && index == self.cursor.selected();
        let sign = if row.formula.is_some() || is_typed_in { row.sign } else { ":" };
        let formula =
            row.formula.as_ref().filter(|_| !is_typed_in).map(|formula| tokens::text(formula));
        let text = format!("{}{sign}{}", row.name, formula.unwrap_or_default());
        let room = if row.side.is_empty() { 119 } else { 107 };
        canvas.text(1, 8 * y, &Font::Large.fit(&text, room), Style::LARGE.pen(row.color.pen()));
        canvas.locate(19, y, if is_typed_in { "" } else { row.side });
        if row.is_selected {
            let cell = Canvas::cell(row.name.chars().count() as i32, y);
            // The other signs reach the cell's edges, and would blot it.
            let margin = i32::from(sign != "=");
            canvas.invert(
                Rect::new(cell.x - margin, cell.y, cell.width + 2 * margin, cell.height),
                Pen::Blue,
            );
        }
    }
}

impl<Mode: FormulaMode> Screen<System> for FormulaList<Mode> {
    fn show(&mut self, system: &mut System) -> Go {
        self.cursor.select(self.cursor.selected().min(Self::rows(system).len() - 1));
        Go::Stay
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.follow_row(system);
        match press.key {
            Key::Left if !self.is_editing => self.begin_editing(usize::MAX, system),
            Key::Right if !self.is_editing => self.begin_editing(0, system),
            Key::Del if !self.is_editing => return self.obey(FormulaCommand::Delete, system),
            Key::Up | Key::Down if !self.editor.has_error() => {
                return self.press_for_the_list(press, system);
            }
            _ => match self.editor.press(press) {
                Reply::Ignored => return self.press_for_the_list(press, system),
                _ => self.is_editing |= !self.editor.is_empty() || self.editor.has_error(),
            },
        }
        if self.is_editing && self.menu.opened_by() != Mode::TOKEN_MENU {
            self.menu = SoftMenu::default();
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let rows = Self::rows(system);
        canvas.locate(0, 0, &Mode::title(&system.workspace.data));
        let edit = (!self.is_editing).then_some(Key::Left);
        self.cursor.draw_list(canvas, rows.len(), edit, |canvas, index, y| {
            self.draw_row(canvas, index, y, &rows[index])
        });
        if self.is_editing {
            let column = self.row(system).name.chars().count() + 1;
            self.editor.draw_over_bar(canvas, column, self.cursor, &system.services);
        }
        if self.editor.has_soft_keys(system.services.modifiers.layer()) {
            self.editor.draw_bottom_row(canvas, &system.services);
        } else {
            self.menu.draw(canvas, &self.soft_keys(system));
        }
    }

    fn editor(&self) -> Option<&Editor> {
        Some(&self.editor)
    }

    fn paste(&mut self, text: &str, system: &mut System) -> Result<Pasted, String> {
        self.follow_row(system);
        let pasted = self.editor.paste(text, Self::rows(system).len() - self.cursor.selected())?;
        (self.is_editing, self.menu) = (true, SoftMenu::default());
        Ok(pasted)
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::Opens
    }

    fn follows_memory(&self) -> bool {
        !self.is_editing
    }
}
