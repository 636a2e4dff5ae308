//! The graph screen, its soft keys, and whichever tool is in use.

use super::menus::{self, Command};
use super::sketching::Pointer;
use super::solving::Search;
use super::tracing::Trace;
use super::zooming;
use super::{Marks, NumberForm};

use crate::basic::graph::{Curve, GraphScreen, draw_curves, visible};
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::{Key, Layer, Pen, Press};
use crate::modes::Go;
use crate::modes::setup::SetUp;
use crate::modes::waiting::work_out;
use crate::parts::{ErrorRow, Screen};
use crate::system::System;
use crate::ui::{Canvas, Menu, Rect, SoftMenu, Typing};

#[derive(Clone, Default)]
pub(super) enum Tool {
    #[default]
    None,
    Trace(Trace),
    Pointer(Pointer),
    Search(Search),
}

/// It evaluates functions, so it may be long. It gives the next tool.
pub(super) type Work = Box<dyn Fn(&mut Workspace, &mut Meter) -> Result<Tool> + Send>;

#[derive(Default)]
pub(crate) struct GraphView {
    /// Over a text screen, the keys that mean nothing here are for that.
    is_over_text: bool,
    tool: Tool,
    /// The soft keys, if any show.
    menu: Option<(Menu<Command>, SoftMenu)>,
    /// The curves to draw when the screen opens.
    curves_to_draw: Option<Vec<Curve>>,
    /// The key whose tool is chosen after that.
    first_key: Option<Key>,
}

impl GraphView {
    pub fn over_text() -> Self {
        Self { is_over_text: true, ..Self::default() }
    }

    /// Draws the selected functions, unless they are there already and need not be drawn `afresh`.
    pub(super) fn of_the_list(afresh: bool, system: &System) -> Self {
        let curves = Curve::selected(&system.workspace.data.functions);
        let is_needed = afresh || curves != system.workspace.graph.curves;
        Self { curves_to_draw: is_needed.then_some(curves), ..Self::default() }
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
                view.tool = Tool::None;
                Go::ask(ErrorRow::new(error), |(), _| Go::Close)
            }
        })
    }

    fn obey(&mut self, command: Command, system: &mut System) -> Go {
        let (tool, workspace) = (std::mem::take(&mut self.tool), &system.workspace);
        self.menu = None;
        let work = match command {
            Command::Factors => return Go::open(NumberForm::factors(system)),
            Command::Point(purpose) => {
                self.tool = Tool::Pointer(Pointer::new(purpose));
                return Go::Stay;
            }
            Command::Zoom(zoom) => {
                let centre = if let Tool::Trace(trace) = tool { trace.point } else { None };
                zooming::zoom(zoom, centre, workspace)
            }
            Command::Clear => {
                let from_the_list =
                    workspace.graph.curves.iter().filter(|curve| curve.slot.is_some());
                redrawn(from_the_list.cloned().collect())
            }
            Command::Search(wanted) => Search::begin(wanted, workspace),
        };
        self.start(work, system)
    }

    /// The orange legends of F1 to F6, which need no SHIFT while no soft keys show.
    fn choose_tool(&mut self, key: Key, system: &mut System) -> Go {
        self.menu = None;
        match key {
            Key::F1 if matches!(self.tool, Tool::Trace(_)) => self.tool = Tool::None,
            Key::F1 => return self.start(Trace::begin(), system),
            Key::F2 => self.menu = Some((menus::zoom(), SoftMenu::default())),
            Key::F3 => return Go::replace(NumberForm::window(system)),
            Key::F4 => self.menu = Some((menus::sketch(), SoftMenu::default())),
            Key::F5 => self.menu = Some((menus::solve(), SoftMenu::default())),
            _ => return Go::Close,
        }
        Go::Stay
    }

    fn press_soft_key(&mut self, press: Press, system: &mut System) -> Go {
        match self.menu.as_mut().filter(|_| press.layer != Layer::Shift) {
            Some((menu, place)) => {
                place.press(press.key, menu).map_or(Go::Stay, |command| self.obey(command, system))
            }
            None => self.choose_tool(press.key, system),
        }
    }
}

fn redrawn(curves: Vec<Curve>) -> Work {
    Box::new(move |workspace, meter| {
        workspace.graph = GraphScreen::default();
        draw_curves(workspace, meter, &curves).map(|()| Tool::None)
    })
}

impl Screen<System> for GraphView {
    fn show(&mut self, system: &mut System) -> Go {
        match self.curves_to_draw.take() {
            Some(curves) => self.start(redrawn(curves), system),
            None => self.first_key.take().map_or(Go::Stay, |key| self.choose_tool(key, system)),
        }
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let (key, is_idle) = (press.key, matches!(self.tool, Tool::None));

        let is_for_the_tool = press.layer == Layer::Alpha && self.typing().is_some();
        if matches!(key, Key::Exit | Key::Ac) || key.soft_key_slot().is_some() && !is_for_the_tool {
            self.save(system);
        }
        match key {
            Key::Exit if self.menu.is_some() => self.menu = None,
            Key::Exit if !is_idle => self.tool = Tool::None,
            Key::Exit | Key::Ac => return Go::Close,
            Key::Menu => return Go::replace(SetUp::default()),
            _ if key.soft_key_slot().is_some() && !is_for_the_tool => {
                return self.press_soft_key(press, system);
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
                return work.map_or(Go::Stay, |work| self.start(work, system));
            }
        }
        Go::Stay
    }

    fn save(&mut self, system: &mut System) {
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
        marks.draw(canvas, system.services.idle);
        if let Some((menu, place)) = &self.menu {
            canvas.fill(Rect::new(0, 55, 128, 9), Pen::Clear);
            place.draw(canvas, menu);
        }
    }

    fn typing(&self) -> Option<Typing> {
        if let Tool::Pointer(pointer) = &self.tool { pointer.typing() } else { None }
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
