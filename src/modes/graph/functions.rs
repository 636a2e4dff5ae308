//! The list of functions, Y1 to Y20.

use super::{GraphView, NumberForm};

use crate::basic::graph::{Curve, CurveKind};
use crate::basic::tokens::{self, Code};
use crate::basic::workspace::{Color, FunctionSlot};
use crate::basic::{apply_setting, check_syntax};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::modes::Go;
use crate::modes::setup::SetUp;
use crate::number::Angle;
use crate::parts::Screen;
use crate::parts::editing::{Editor, Entry, Reply, menus};
use crate::system::System;
use crate::ui::{Canvas, Font, ListCursor, Menu, Rect, SoftKey, SoftMenu, Style, Typing};

/// One formula. A parametric curve has two rows.
#[derive(Clone, Copy)]
struct Row {
    slot: FunctionSlot,
    kind: CurveKind,
    part: usize,
}

impl Row {
    fn all(system: &System) -> Vec<Self> {
        let data = &system.workspace.data;
        let rows_of = |slot| {
            let kind =
                data.functions.get(&slot).map_or(data.settings.curve_kind, |curve| curve.kind);
            (0..kind.names().len()).map(move |part| Self { slot, kind, part })
        };
        FunctionSlot::all().flat_map(rows_of).collect()
    }

    fn name(self) -> String {
        format!("{}{}", self.kind.names()[self.part], self.slot)
    }
}

#[derive(Clone, Copy)]
enum Command {
    Select,
    Delete,
    Kind(Entry),
    Color(Color),
    Draw,
}

#[derive(Default)]
pub(super) struct FunctionList {
    cursor: ListCursor,
    editor: Editor,
    is_editing: bool,
    menu: SoftMenu,
    /// The settings that shaped the curves at the last DRAW.
    drawn_with: Option<(Angle, bool)>,
}

impl FunctionList {
    fn row(&self, system: &System) -> Row {
        let rows = Row::all(system);
        rows[self.cursor.selected().min(rows.len() - 1)]
    }

    fn soft_keys(&self) -> Menu<Command> {
        let draw = SoftKey::action("DRAW", Command::Draw);
        if self.is_editing {
            return vec![None, None, None, None, None, draw];
        }
        let kinds = menus::curve_kinds().into_iter().map(|key| Some(key?.map(Command::Kind)));
        let colors = [("Blue", Color::Blue), ("Orng", Color::Orange), ("Grn", Color::Green)]
            .map(|(label, color)| SoftKey::action(label, Command::Color(color)));
        vec![
            SoftKey::action("SEL", Command::Select),
            SoftKey::menu("DEL", Command::Delete),
            SoftKey::submenu("TYPE", kinds.collect()),
            SoftKey::submenu("COLR", colors.to_vec()),
            None,
            draw,
        ]
    }

    fn obey(&mut self, command: Command, system: &mut System) -> Go {
        let row = self.row(system);
        self.menu = SoftMenu::default();
        match (command, system.workspace.data.functions.get_mut(&row.slot)) {
            (Command::Kind(Entry::Tokens(command)), _) => {
                apply_setting(command, &mut system.workspace)
            }
            (Command::Select, Some(curve)) => curve.is_selected ^= true,
            (Command::Color(color), Some(curve)) => curve.color = color,
            (Command::Delete, Some(_)) => {
                return Go::confirm(format!("Delete {}?", row.name()), move |system| {
                    system.workspace.data.functions.remove(&row.slot);
                });
            }
            (Command::Draw, _) => return self.draw_graph(system),
            _ => {}
        }
        Go::Stay
    }

    /// What has been drawn stays, with its sketches, unless it would come out differently now.
    fn draw_graph(&mut self, system: &mut System) -> Go {
        if !self.store(system) {
            return Go::Stay;
        }
        let settings = &system.workspace.data.settings;
        let now = Some((settings.angle, settings.connects_points));
        Go::open(GraphView::of_the_list(
            std::mem::replace(&mut self.drawn_with, now) != now,
            system,
        ))
    }

    /// Stores what is being typed. Returns false if it is malformed.
    fn store(&mut self, system: &mut System) -> bool {
        if !self.is_editing {
            return true;
        }
        let (row, formula) = (self.row(system), self.editor.line.tokens());
        if let Err((error, at)) = check_syntax(formula, &system.workspace) {
            self.editor.fail(error, at);
            return false;
        }
        let formula = Code(std::mem::take(&mut self.editor).line.take());
        Curve::store(&mut system.workspace.data.functions, row.slot, row.kind, row.part, formula);
        self.is_editing = false;
        true
    }

    fn begin_editing(&mut self, cursor: usize, system: &System) {
        let row = self.row(system);
        let curve = system.workspace.data.functions.get(&row.slot);
        self.editor.line.set(curve.map_or(&[], |curve| &curve.formulas[row.part]), cursor);
        self.is_editing = true;
    }

    fn press_for_the_list(&mut self, press: Press, system: &mut System) -> Go {
        match (press.key, press.layer) {
            (Key::Exit, _) if !self.is_editing => self.menu = SoftMenu::default(),
            (Key::Exit, _) => (self.editor, self.is_editing) = Default::default(),
            (Key::Ac, _) => drop(self.editor.line.take()),
            (Key::Exe, _) if !self.is_editing => return self.draw_graph(system),
            (Key::Exe, _) if self.store(system) => {
                self.cursor.select((self.cursor.selected() + 1).min(Row::all(system).len() - 1));
            }
            (Key::Up | Key::Down, _) if self.store(system) => {
                self.cursor.press(press.key, Row::all(system).len())
            }
            (Key::Menu, _) if self.store(system) => return Go::open(SetUp::default()),
            (Key::F3, Layer::Shift) if self.store(system) => {
                return Go::open(NumberForm::window(system));
            }
            (key, Layer::Shift) if key.soft_key_slot().is_some() && self.store(system) => {
                return GraphView::of_the_list(false, system).opened_by(key);
            }
            (key, Layer::Plain) if let Some(command) = self.menu.press(key, &self.soft_keys()) => {
                return self.obey(command, system);
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        index: usize,
        y: i32,
        (row, curve): (Row, Option<&Curve>),
    ) {
        let is_typed_in = self.is_editing && index == self.cursor.selected();
        let style = Style::LARGE.pen(curve.map_or(Pen::Blue, |curve| curve.color.pen()));
        let sign = if curve.is_some() || is_typed_in { row.kind.sign() } else { ":" };
        let formula =
            curve.filter(|_| !is_typed_in).map(|curve| tokens::text(&curve.formulas[row.part]));
        let text = format!("{}{sign}{}", row.name(), formula.unwrap_or_default());
        canvas.text(1, 8 * y, &Font::Large.fit(&text, 119), style);
        if curve.is_some_and(|curve| curve.is_selected) {
            let cell = Canvas::cell(row.name().len() as i32, y);
            // The other signs reach the cell's edges, and would blot it.
            let margin = i32::from(sign != "=");
            canvas.invert(
                Rect::new(cell.x - margin, cell.y, cell.width + 2 * margin, cell.height),
                Pen::Blue,
            );
        }
    }
}

impl Screen<System> for FunctionList {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        // Another kind of function may have fewer rows.
        self.cursor.select(self.cursor.selected().min(Row::all(system).len() - 1));
        self.editor.variable = self.row(system).kind.key_variable();
        match press.key {
            Key::Left if !self.is_editing => self.begin_editing(usize::MAX, system),
            Key::Right if !self.is_editing => self.begin_editing(0, system),
            Key::Del if !self.is_editing => return self.obey(Command::Delete, system),
            Key::Up | Key::Down if !self.editor.has_error() => {
                return self.press_for_the_list(press, system);
            }
            _ => match self.editor.press(press) {
                Reply::Ignored => return self.press_for_the_list(press, system),
                _ => self.is_editing |= !self.editor.is_empty(),
            },
        }
        if self.is_editing {
            self.menu = SoftMenu::default();
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (rows, data) = (Row::all(system), &system.workspace.data);
        canvas.locate(0, 0, &format!("Graph Func  :{}", data.settings.curve_kind.label()));
        let edit = (!self.is_editing).then_some(Key::Left);
        self.cursor.draw(canvas, rows.len(), edit, |canvas, index, y| {
            self.draw_row(canvas, index, y, (rows[index], data.functions.get(&rows[index].slot)));
        });
        if self.is_editing {
            self.editor.draw_over_bar(
                canvas,
                self.row(system).name().len() + 1,
                self.cursor,
                &system.services,
            );
        }
        if self.editor.has_soft_keys(system.services.modifiers.layer()) {
            self.editor.draw_bottom_row(canvas, &system.services);
        } else {
            self.menu.draw(canvas, &self.soft_keys());
        }
    }

    fn typing(&self) -> Option<Typing> {
        Some(self.editor.typing())
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
