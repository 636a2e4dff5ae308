//! The graph screen, its soft keys, and whichever tool is in use.

mod commands;

use super::marks::Marks;
use super::menus::{self, Command};
use super::tool::{Need, Tool, Work};
use super::tracing::Trace;
use super::web::Web;
use super::{SideTable, window_form};
use crate::basic::graph::{self, GraphScreen, visible};
use crate::basic::tables::functions;
use crate::basic::workspace::Settings;
use crate::basic::{Meter, Workspace};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::modes::shared::{Ask, ModeAction, Prompt, or_error, work_out};
use crate::modes::{Go, Pasted};
use crate::number::Number;
use crate::parts::editing::Editor;
use crate::parts::{ErrorRow, Screen, SetUpKey, TAKES_NO_TEXT};
use crate::system::System;
use crate::ui::{Canvas, Menu, Rect, SoftMenu};

/// With Simul Graph on, so many columns appear in each tick.
const COLUMNS_A_TICK: i32 = 2;
const SOFT_KEY_ROW: Rect = Rect::new(0, 55, 128, 9);

#[derive(Default)]
pub(in crate::modes) struct GraphView {
    /// Over a text screen, the keys that mean nothing here are for that.
    is_over_text: bool,
    tool: Tool,
    menu: Option<(Menu<Command>, SoftMenu)>,
    /// The mode's own soft keys, which show while no tool and no menu does.
    mode_keys: (Menu<ModeAction>, SoftMenu),
    side_table: Option<SideTable>,
    /// What is drawn when the screen opens.
    first_work: Option<Work>,
    /// The key whose tool is chosen after that.
    first_key: Option<Key>,
    /// While the curves are still appearing, how far they have come.
    swept_columns: Option<i32>,
}

impl GraphView {
    pub fn over_text() -> Self {
        Self { is_over_text: true, ..Self::default() }
    }

    pub fn of_a_web(sequence: usize) -> Self {
        Self::default().drawing(Web::drawn(sequence, None))
    }

    pub fn drawing(self, work: Work) -> Self {
        Self { first_work: Some(work), ..self }
    }

    pub fn with_keys(self, keys: Menu<ModeAction>) -> Self {
        Self { mode_keys: (keys, SoftMenu::default()), ..self }
    }

    pub fn beside(self, table: SideTable) -> Self {
        Self { side_table: Some(table), ..self }
    }

    pub fn sweeping_in(self, settings: &Settings) -> Self {
        Self { swept_columns: settings.draws_simultaneously.then_some(0), ..self }
    }

    /// Opens it with the tool of a key from SHIFT F1 to SHIFT F6.
    pub fn opened_by(self, key: Key) -> Go {
        Go::open(Self { first_key: Some(key).filter(|&key| key != Key::F6), ..self })
    }

    /// An error ends the graph, once it has been acknowledged.
    fn start(&mut self, work: Work, system: &mut System) -> Go {
        let next_key = self.first_key.take();
        work_out(self, system, work, move |view, result, system| match result {
            Ok(tool) => {
                view.tool = tool;
                next_key.map_or(Go::Stay, |key| view.choose_tool(key, system))
            }
            Err(error) => {
                (view.tool, view.swept_columns) = (Tool::None, None);
                Go::ask(ErrorRow::new(error), |(), _| Go::Close)
            }
        })
    }

    fn provide(&mut self, need: Need, system: &mut System) -> Go {
        let (name, begun, then) = match need {
            Need::Work(work) => return self.start(work, system),
            Need::Number { name, begun, then } => (name, begun, then),
        };
        let prompt = begun
            .into_iter()
            .fold(Prompt::new([Ask::number("", &format!("{name}="))]), Prompt::begun_with);
        Self::ask(prompt, |view, answers, system| view.start(then(answers[0].parts().re), system))
    }

    fn open_menu(&mut self, keys: Menu<Command>) {
        self.menu = Some((keys, SoftMenu::default()));
    }

    /// The orange legends of F1 to F6, which need no SHIFT while no soft keys show.
    fn choose_tool(&mut self, key: Key, system: &mut System) -> Go {
        self.menu = None;
        if let Some(table) = &mut self.side_table {
            table.has_the_cursor = false;
        }
        match key {
            Key::F1 if matches!(&self.tool, Tool::Trace(trace) if trace.is_looking()) => {
                self.tool = Tool::None
            }
            Key::F1 => return self.start(Trace::begin(), system),
            Key::F2 => self.open_menu(menus::zoom()),
            Key::F3 => return Go::replace(window_form(system)),
            Key::F4 => self.open_menu(menus::sketch()),
            Key::F5 => self.open_menu(menus::solve(&system.workspace)),
            _ => return Go::Close,
        }
        Go::Stay
    }

    fn shows_mode_keys(&self) -> bool {
        !self.mode_keys.0.is_empty() && self.menu.is_none() && matches!(self.tool, Tool::None)
    }

    fn press_soft_key(&mut self, press: Press, system: &mut System) -> Go {
        if press.layer != Layer::Shift && self.shows_mode_keys() {
            let (keys, place) = &mut self.mode_keys;
            return place.press(press.key, keys).map_or(Go::Stay, |action| action.0(system));
        }
        match self.menu.as_mut().filter(|_| press.layer != Layer::Shift) {
            Some((keys, place)) => {
                place.press(press.key, keys).map_or(Go::Stay, |command| self.obey(command, system))
            }
            None => self.choose_tool(press.key, system),
        }
    }

    fn add_row(&mut self, at: Number, system: &mut System) -> Go {
        let curves = self.side_table.as_ref().map(|table| table.curves.clone()).unwrap_or_default();
        let work = move |workspace: &mut Workspace, meter: &mut Meter| {
            functions::row(&curves, at, workspace, meter)
        };
        work_out(self, system, work, |view, row, _| {
            or_error(
                row.map(|row| view.side_table.iter_mut().for_each(|table| table.add(row.clone()))),
            )
        })
    }

    fn is_in_the_table(&self) -> bool {
        self.side_table.as_ref().is_some_and(|table| table.has_the_cursor)
    }
}

impl Screen<System> for GraphView {
    fn show(&mut self, system: &mut System) -> Go {
        match self.first_work.take() {
            Some(work) => self.start(work, system),
            None => self.first_key.take().map_or(Go::Stay, |key| self.choose_tool(key, system)),
        }
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let (key, is_idle) = (press.key, matches!(self.tool, Tool::None));
        let is_for_the_tool = press.layer == Layer::Alpha
            && matches!(&self.tool, Tool::Pointer(pointer) if pointer.takes_text());
        self.swept_columns = None;
        if matches!(key, Key::Exit | Key::Ac) || key.soft_key_slot().is_some() && !is_for_the_tool {
            self.save(system);
        }
        match (key, &self.tool) {
            (Key::Exit, _) if self.menu.as_mut().is_some_and(|menu| menu.1.close_submenu()) => {}
            (Key::Exit, _) if self.menu.is_some() => self.menu = None,
            (Key::Exit, _) if !is_idle => self.tool = Tool::None,
            (Key::Exit | Key::Ac, _) => return Go::Close,
            _ if key.soft_key_slot().is_some() && !is_for_the_tool => {
                return self.press_soft_key(press, system);
            }
            (Key::Shift | Key::Alpha, _) => {}
            (Key::Optn, _) if !self.is_over_text => {
                self.open_menu(menus::options(self.is_in_the_table(), &system.workspace))
            }
            _ if self.is_in_the_table() => {
                self.side_table.iter_mut().for_each(|table| table.press(key))
            }
            (Key::Exe, Tool::Trace(trace)) if trace.is_looking() && self.side_table.is_some() => {
                return self.add_row(trace.at, system);
            }
            _ if is_idle && self.is_over_text && !key.is_cursor() => {
                return if key == Key::Exe { Go::Close } else { Go::PassDown };
            }
            _ => {
                return self
                    .tool
                    .press(press, &mut system.workspace)
                    .map_or(Go::Stay, |need| self.provide(need, system));
            }
        }
        Go::Stay
    }

    fn tick(&mut self, system: &mut System) -> Go {
        let swept = self.swept_columns.map(|columns| columns + COLUMNS_A_TICK);
        self.swept_columns = swept.filter(|&columns| columns < system.workspace.viewport().columns);
        Go::Stay
    }

    fn save(&mut self, system: &mut System) {
        if let Tool::Pointer(pointer) = &self.tool {
            pointer.write_text(&mut system.workspace);
        }
    }

    /// What was drawn for half the screen is of no use on the whole.
    fn close(&mut self, system: &mut System) {
        self.save(system);
        if system.workspace.right_half.take().is_some() {
            system.workspace.graph = GraphScreen::default();
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let workspace = &system.workspace;
        if let Tool::Pointer(pointer) = &self.tool {
            pointer.preview(workspace)
        } else {
            visible(workspace)
        }
        .draw(canvas);
        if let Some(columns) = self.swept_columns {
            canvas.fill(
                Rect::new(columns + 1, 0, workspace.viewport().columns - columns, 64),
                Pen::Clear,
            );
            graph::backdrop(workspace).draw(canvas);
        }
        if let Some(table) = &self.side_table {
            table.draw(canvas, &workspace.data);
        }
        let is_empty = !workspace.graph.figures.is_empty() && workspace.graph.is_blank();
        match self.tool {
            // Soft keys would cut the lines of a result in half.
            Tool::Findings(_) if self.menu.is_some() => {}
            Tool::None if is_empty && !self.is_over_text => {
                Marks::outside_the_window().draw(canvas, system.services.idle)
            }
            _ => self.tool.marks(workspace).draw(canvas, system.services.idle),
        }
        if let Some((keys, place)) = &self.menu {
            canvas.fill(SOFT_KEY_ROW, Pen::Clear);
            place.draw(canvas, keys);
        } else if self.shows_mode_keys() {
            canvas.fill(SOFT_KEY_ROW, Pen::Clear);
            self.mode_keys.1.draw(canvas, &self.mode_keys.0);
        }
    }

    fn paste(&mut self, text: &str, _: &mut System) -> Result<Pasted, String> {
        let line = text.trim_end_matches('\n');
        match &self.tool {
            Tool::None if self.is_over_text => return Ok(Pasted::All(Go::PassDown)),
            Tool::Pointer(pointer) if pointer.takes_text() => pointer.check_typing(line)?,
            // Its first character opens the prompt for a place.
            Tool::Trace(_) => Editor::default().check_typing(line)?,
            _ => return Err(TAKES_NO_TEXT.to_owned()),
        }
        Ok(Pasted::ToType(text.trim_start().to_owned()))
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::ClosesAndOpens
    }
}
