//! The list of functions, Y1 to Y20.

use super::{GraphView, NumberForm};
use crate::app::System;
use crate::basic::check_syntax;
use crate::basic::graph::{Curve, CurveKind};
use crate::basic::tokens::{self, Code};
use crate::basic::workspace::{Color, FunctionSlot};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::modes::dialogs::Confirm;
use crate::modes::editing::{Editor, Entry, OpenMenus, Reply, menus};
use crate::modes::setup::{self, SetUp};
use crate::modes::stack::{Go, Screen};
use crate::number::Angle;
use crate::ui::{Canvas, Font, ListCursor, Rect, SoftKey, SoftKeys, Style, Typing};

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
    ChooseKind,
    ChooseColor,
    Color(Color),
    Draw,
}

#[derive(Default)]
enum SoftRow {
    #[default]
    Usual,
    Kinds(OpenMenus),
    Colors,
}

#[derive(Default)]
pub(super) struct FunctionList {
    cursor: ListCursor,
    editor: Editor,
    is_editing: bool,
    soft_row: SoftRow,
    /// The settings that shaped the curves at the last DRAW.
    drawn_with: Option<(Angle, bool)>,
}

impl FunctionList {
    fn row(&self, system: &System) -> Row {
        let rows = Row::all(system);
        rows[self.cursor.selected().min(rows.len() - 1)]
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let color = |(label, color)| SoftKey::action(label, Command::Color(color));
        let draw = SoftKey::action("DRAW", Command::Draw);
        match self.soft_row {
            _ if self.is_editing => SoftKeys([None, None, None, None, None, draw]),
            SoftRow::Colors => SoftKeys::from_left(
                [("Blue", Color::Blue), ("Orng", Color::Orange), ("Grn", Color::Green)].map(color),
            ),
            _ => SoftKeys([
                SoftKey::action("SEL", Command::Select),
                SoftKey::menu("DEL", Command::Delete),
                SoftKey::menu("TYPE", Command::ChooseKind),
                SoftKey::menu("COLR", Command::ChooseColor),
                None,
                draw,
            ]),
        }
    }

    fn obey(&mut self, command: Command, system: &mut System) -> Go {
        let row = self.row(system);
        self.soft_row = SoftRow::Usual;
        match (command, system.workspace.data.functions.get_mut(&row.slot)) {
            (Command::ChooseKind, _) => {
                self.soft_row = SoftRow::Kinds(OpenMenus::of(menus::CURVE_KINDS))
            }
            (Command::ChooseColor, _) => self.soft_row = SoftRow::Colors,
            (Command::Select, Some(curve)) => curve.is_selected ^= true,
            (Command::Color(color), Some(curve)) => curve.color = color,
            (Command::Delete, Some(_)) => {
                let delete = move |system: &mut System| {
                    drop(system.workspace.data.functions.remove(&row.slot))
                };
                return Go::open(Confirm::deed(format!("Delete {}?", row.name()), delete));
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
            (Key::Exit, _) if !self.is_editing => self.soft_row = SoftRow::Usual,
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
                return GraphView::of_the_list(false, system).opened_by(key, system);
            }
            (key, Layer::Plain) => match &mut self.soft_row {
                SoftRow::Kinds(kinds) => {
                    if let Some(Entry::Tokens(_, command)) = kinds.press(key) {
                        setup::apply(command, system);
                        self.soft_row = SoftRow::Usual;
                    }
                }
                _ => {
                    return self
                        .soft_keys()
                        .command(key)
                        .map_or(Go::Stay, |command| self.obey(command, system));
                }
            },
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

impl Screen for FunctionList {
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
            self.soft_row = SoftRow::Usual;
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (rows, data) = (Row::all(system), &system.workspace.data);
        canvas.locate(0, 0, &format!("Graph Func  :{}", data.settings.curve_kind.label()));
        self.cursor.draw(canvas, rows.len(), |canvas, index, y| {
            self.draw_row(canvas, index, y, (rows[index], data.functions.get(&rows[index].slot)));
        });
        if self.is_editing {
            self.editor.draw_over_bar(
                canvas,
                self.row(system).name().len() + 1,
                self.cursor,
                system,
            );
        }
        match &self.soft_row {
            _ if self.editor.has_soft_keys(system.modifiers.layer()) => {
                self.editor.draw_bottom_row(canvas, system)
            }
            SoftRow::Kinds(kinds) => kinds.draw(canvas),
            _ => self.soft_keys().draw(canvas),
        }
    }

    fn typing(&self) -> Option<Typing> {
        self.editor.typing()
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
