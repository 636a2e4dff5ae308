//! The graph screen, its soft keys, and whichever tool is in use.

use super::sketching::Pointer;
use super::soft_rows::{Command, SoftRow};
use super::solving::Search;
use super::tracing::Trace;
use super::zooming;
use super::{Marks, NumberForm};
use crate::app::System;
use crate::basic::graph::{Curve, GraphScreen, draw_curves, visible};
use crate::basic::{Attempt, Error, KeyLatch, Meter, Result, Task, Workspace, attempt};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::modes::dialogs::draw_error;
use crate::modes::setup::SetUp;
use crate::modes::stack::{Go, Screen};
use crate::ui::{Canvas, Rect, Typing};

#[derive(Clone, Default)]
pub(super) enum Tool {
    #[default]
    None,
    Trace(Trace),
    Pointer(Pointer),
    Search(Search),
}

/// It evaluates functions, so it may be long. It must bear repeating, and gives the next tool.
pub(super) type Work = Box<dyn Fn(&mut Workspace, &mut Meter) -> Result<Tool> + Send>;

pub(crate) struct GraphView {
    /// Over a text screen, the keys that mean nothing here are for that.
    is_over_text: bool,
    tool: Tool,
    soft_row: SoftRow,
    task: Option<Task<Result<Tool>>>,
    /// The soft key that is to act once the task is done.
    waiting_key: Option<Key>,
    error: Option<Error>,
}

impl GraphView {
    pub fn over_text() -> Self {
        let (tool, task, waiting_key, error) = Default::default();
        Self { is_over_text: true, tool, soft_row: SoftRow::Hidden, task, waiting_key, error }
    }

    /// Draws the selected functions, unless they are there already and need not be drawn `afresh`.
    pub(super) fn of_the_list(afresh: bool, system: &mut System) -> Self {
        let mut view = Self { is_over_text: false, ..Self::over_text() };
        let curves = Curve::selected(&system.workspace.data.functions);
        if afresh || curves != system.workspace.graph.curves {
            view.start(redrawn(curves), system);
        }
        view
    }

    /// Opens it with the tool of a key from SHIFT F1 to SHIFT F6.
    pub fn opened_by(mut self, key: Key, system: &mut System) -> Go {
        if key != Key::F6 {
            self.waiting_key = Some(key);
            self.tick(system);
        }
        Go::open(self)
    }

    fn start(&mut self, work: Work, system: &mut System) {
        system.workspace.getkey = KeyLatch::default();
        match attempt(&mut system.workspace, work) {
            Attempt::Done(result) => self.finish(result),
            Attempt::Working(task) => self.task = Some(task),
        }
    }

    fn finish(&mut self, result: Result<Tool>) {
        (self.task, self.error) = (None, result.as_ref().err().copied());
        self.tool = result.unwrap_or_default();
    }

    fn obey(&mut self, command: Command, system: &mut System) -> Go {
        let (tool, workspace) = (std::mem::take(&mut self.tool), &system.workspace);
        self.soft_row = SoftRow::Hidden;
        match command {
            Command::Show(row) => (self.soft_row, self.tool) = (row, tool),
            Command::Factors => return Go::open(NumberForm::factors(system)),
            Command::Zoom(zoom) => {
                let centre = if let Tool::Trace(trace) = tool { trace.point } else { None };
                self.start(zooming::zoom(zoom, centre, workspace), system);
            }
            Command::Clear => {
                let from_the_list =
                    workspace.graph.curves.iter().filter(|curve| curve.slot.is_some());
                self.start(redrawn(from_the_list.cloned().collect()), system);
            }
            Command::Point(purpose) => self.tool = Tool::Pointer(Pointer::new(purpose)),
            Command::Search(wanted) => self.start(Search::begin(wanted, workspace), system),
        }
        Go::Stay
    }

    /// The orange legends of F1 to F6, which need no SHIFT while no soft keys show.
    fn choose_tool(&mut self, key: Key, system: &mut System) -> Go {
        self.soft_row = SoftRow::Hidden;
        match key {
            Key::F1 if matches!(self.tool, Tool::Trace(_)) => self.tool = Tool::None,
            Key::F1 => self.start(Trace::begin(), system),
            Key::F2 => self.soft_row = SoftRow::Zoom,
            Key::F3 => return Go::replace(NumberForm::window(system)),
            Key::F4 => self.soft_row = SoftRow::Sketch,
            Key::F5 => self.soft_row = SoftRow::Solve,
            _ => return Go::Close,
        }
        Go::Stay
    }
}

fn redrawn(curves: Vec<Curve>) -> Work {
    Box::new(move |workspace, meter| {
        workspace.graph = GraphScreen::default();
        draw_curves(workspace, meter, &curves).map(|()| Tool::None)
    })
}

impl Screen for GraphView {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let (key, is_idle) = (press.key, matches!(self.tool, Tool::None));
        if self.task.is_some() || self.error.is_some() {
            let is_acknowledged =
                self.error.is_some() && matches!(key, Key::Left | Key::Right | Key::Exit);
            return if key == Key::Ac || is_acknowledged { Go::Close } else { Go::Stay };
        }
        let is_for_the_tool = press.layer == Layer::Alpha && self.typing().is_some();
        if matches!(key, Key::Exit | Key::Ac) || key.soft_key_slot().is_some() && !is_for_the_tool {
            self.commit(system);
        }
        match key {
            Key::Exit if self.soft_row != SoftRow::Hidden => self.soft_row = SoftRow::Hidden,
            Key::Exit if !is_idle => self.tool = Tool::None,
            Key::Exit | Key::Ac => return Go::Close,
            Key::Menu => return Go::replace(SetUp::default()),
            _ if key.soft_key_slot().is_some() && !is_for_the_tool => {
                return match self.soft_row == SoftRow::Hidden || press.layer == Layer::Shift {
                    true => self.choose_tool(key, system),
                    false => self
                        .soft_row
                        .keys()
                        .command(key)
                        .map_or(Go::Stay, |command| self.obey(command, system)),
                };
            }
            Key::Shift | Key::Alpha => {}
            _ if is_idle && self.is_over_text && !key.is_cursor() => {
                return if key == Key::Exe { Go::Close } else { Go::PassDown };
            }
            _ => {
                let work = match &mut self.tool {
                    Tool::None => zooming::scroll(key, &system.workspace),
                    Tool::Trace(trace) => trace.press(key, &system.workspace),
                    Tool::Pointer(pointer) => pointer.press(press, &mut system.workspace),
                    Tool::Search(search) => search.press(key, &mut system.workspace),
                };
                work.into_iter().for_each(|work| self.start(work, system));
            }
        }
        Go::Stay
    }

    fn tick(&mut self, system: &mut System) -> Go {
        if let Some(result) = self.task.as_mut().and_then(|task| task.tick(&mut system.workspace)) {
            self.finish(result);
        }
        let key = self.waiting_key.take_if(|_| self.task.is_none() && self.error.is_none());
        key.map_or(Go::Stay, |key| self.choose_tool(key, system))
    }

    fn commit(&mut self, system: &mut System) {
        if let Tool::Pointer(pointer) = &self.tool {
            pointer.write_text(&mut system.workspace);
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (picture, marks) = match &self.tool {
            Tool::None => (visible(&system.workspace), Marks::default()),
            Tool::Trace(trace) => (visible(&system.workspace), trace.marks(system)),
            Tool::Search(search) => (visible(&system.workspace), search.marks(system)),
            Tool::Pointer(pointer) => (pointer.preview(&system.workspace), pointer.marks(system)),
        };
        picture.draw(canvas);
        marks.draw(canvas, system.idle);
        if self.soft_row != SoftRow::Hidden {
            canvas.fill(Rect::new(0, 55, 128, 9), Pen::Clear);
            self.soft_row.keys().draw(canvas);
        }
        self.error.into_iter().for_each(|error| draw_error(canvas, error));
        if self.task.is_some() {
            canvas.busy_square();
        }
    }

    fn typing(&self) -> Option<Typing> {
        if let Tool::Pointer(pointer) = &self.tool { pointer.typing() } else { None }
    }

    fn has_set_up(&self) -> bool {
        true
    }

    fn is_at_work(&self) -> bool {
        self.task.is_some()
    }
}
