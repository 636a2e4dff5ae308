//! A calculation or a program while it runs: its screens, its questions and its pauses.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::debugger::{Command, Debugger};
use super::dyna::Playing;
use super::program_menu::ProgramMenu;
use super::shared::graph::{Marks, moved_pointer};
use super::shared::{Grid, Shown, TableGrid};
use super::stat::Results;
use super::{Go, Pasted, exchanging};
use crate::basic::graph::{Pixel, visible};
use crate::basic::text_screen::TextScreen;
use crate::basic::{
    Execution, Interpreter, KeyLatch, Needs, Output, Program, Report, Status, tokens,
};
use crate::hardware::{Key, Modifiers, Pen, Press};
use crate::parts::editing::{Editor, Reply};
use crate::parts::{Picker, Screen, TAKES_NO_TEXT, draw_alert, draw_error, leads_on};
use crate::system::System;
use crate::ui::{Canvas, Rect};

const LONGEST_TYPE_AHEAD: usize = 1000;
const MOST_PASTED_ANSWERS: usize = 255;

pub(super) struct Runner {
    execution: Execution,
    /// What is being typed at a `?`.
    answer: Editor,
    /// At `Plot◢`.
    pointer: Pixel,
    menu: Option<Picker<ProgramMenu>>,
    /// The keys that came while it ran, for the next `?`.
    typed_ahead: Vec<Press>,
    has_begun_exchange: bool,
    /// It stays open while the program takes a step, even if that asks or pauses.
    debugger: Option<Debugger>,
}

impl Runner {
    /// Nothing has run until the first [`Self::tick`].
    pub fn new(program: Arc<Program>, text: TextScreen, system: &mut System) -> Self {
        let title = Some(program.title_ref()).filter(|title| !title.is_empty());
        if let Some(title) = title.or(program.calls().first().map(String::as_str)) {
            system.begin_named_step(format!("Prog {title}"));
        }
        if system.workspace.programs.is_built_in(&program) {
            system.workspace.enter_built_in();
        }
        system.workspace.getkey = KeyLatch::default();
        let output = Output::on(text, system.workspace.data.settings.base);
        let model = Needs::of(&program, &system.workspace).model();
        let execution = Execution::new(Interpreter::new(program, model, output));
        Self {
            execution,
            answer: Editor::default(),
            pointer: Pixel::CENTRE,
            menu: None,
            typed_ahead: Vec::new(),
            has_begun_exchange: false,
            debugger: None,
        }
    }

    pub fn status(&self) -> &Status {
        self.execution.interpreter.status()
    }

    pub fn output(&mut self) -> &mut Output {
        &mut self.execution.interpreter.output
    }

    pub fn is_running(&self) -> bool {
        !self.execution.is_stopped()
            && matches!(self.status(), Status::Running | Status::Exchanging(_))
    }

    /// Whether it is running, or waits for a key in order to go on.
    pub fn is_unfinished(&self) -> bool {
        !self.execution.is_stopped() && !matches!(self.status(), Status::Ended | Status::Failed(_))
    }

    /// After an error or a break, the program and the place in it.
    pub fn stopped_at(&self) -> Option<(Arc<Program>, usize)> {
        let (program, at) = match self.status() {
            Status::Failed(fault) => (&fault.program, fault.at),
            _ if self.execution.is_stopped() => self.execution.interpreter.place(),
            _ => return None,
        };
        Some((Arc::clone(program), at))
    }

    pub fn tick(&mut self, system: &mut System) -> Go {
        if !self.is_running() {
            return Go::Stay;
        }
        if let Status::Exchanging(exchange) = *self.status() {
            let outcome = match std::mem::replace(&mut self.has_begun_exchange, true) {
                true => exchanging::follow(exchange, system),
                false => exchanging::begin(exchange, system).err().map(Err),
            };
            let Some(outcome) = outcome else { return Go::Stay };
            self.execution.interpreter.end_exchange(outcome);
            self.has_begun_exchange = false;
        }
        system.workspace.getkey.tick(|key| system.keypad.is_down(key));
        self.execution.tick(&mut system.workspace, system.speed);
        self.answer.base = self.execution.interpreter.base();
        self.answer.is_literal = self.execution.interpreter.asks_for_text();
        let is_paused = matches!(self.status(), Status::Paused);
        match *self.status() {
            Status::Asking(Some((error, at))) => {
                let mistyped = self.execution.interpreter.take_answer();
                let lines = TextScreen::default().print(&tokens::text(&mistyped), Pen::Blue);
                self.output().text.take_back(lines);
                self.answer.line.set(&mistyped, at);
                self.answer.fail(error, at);
            }
            Status::Asking(None) if !system.workspace.getkey.is_polled => {
                return self.type_ahead(system);
            }
            Status::Pointing(pixel) => self.pointer = pixel,
            Status::Choosing(ref choice) => {
                self.menu = Some(Picker::new(ProgramMenu(Arc::clone(choice))))
            }
            Status::Failed(_) => self.note_fault(system),
            Status::Running if self.execution.is_stopped() => self.inform_debugger(system),
            Status::Paused | Status::Ended => {
                self.typed_ahead.clear();
                return match self.output().report.take().map(|report| *report) {
                    Some(Report::Summary(summary)) => {
                        Go::open(Results::of_a_program(summary, is_paused))
                    }
                    Some(Report::Table(kind)) => TableGrid::of_a_program(kind, is_paused).open(),
                    Some(Report::Animation(animation)) => {
                        Playing::over_a_program(animation, system)
                    }
                    None => self
                        .output()
                        .shown
                        .as_ref()
                        .and_then(|value| Shown::of(value, is_paused))
                        .map_or(Go::Stay, Shown::open),
                };
            }
            _ => {}
        }
        Go::Stay
    }

    /// Has the host explain an error. One in a stored program is also kept for it.
    fn note_fault(&mut self, system: &mut System) {
        let Status::Failed(fault) = self.status() else { return };
        if fault.program.name.is_empty() {
            return system.advice.push(format!("{} ERROR: {}", fault.error.name(), fault.cause));
        }
        if self.debugger.is_none() {
            let debugger = if self.can_debug() { ", and F1 the debugger" } else { "" };
            system.advice.push(format!("{fault}. The left arrow shows the place{debugger}"));
        }
        system.fault = Some(fault.clone());
        self.inform_debugger(system);
    }

    /// The debugger shows neither a typed line nor what a password protects.
    fn can_debug(&self) -> bool {
        let program = self.execution.interpreter.place().0;
        !program.name.is_empty() && program.password.is_empty()
    }

    fn inform_debugger(&mut self, system: &System) {
        match (self.can_debug(), &mut self.debugger) {
            (true, Some(debugger)) => {
                debugger.follow(&self.execution.interpreter, &system.workspace)
            }
            // A step into a protected program goes on until that returns.
            (false, Some(_)) if self.execution.is_stopped() => self.execution.go_on(true),
            _ => self.debugger = None,
        }
    }

    /// After an error or a break, takes the debugger's keys. Any other goes back to the caller.
    pub fn press_when_stopped(
        &mut self,
        press: Press,
        system: &mut System,
    ) -> ControlFlow<Go, Key> {
        // A key that was held in the game is not meant for what follows it.
        if system.keypad.is_repeating(press.key) {
            return ControlFlow::Break(Go::Stay);
        }
        // An edit would be lost with the trial's copy of memory.
        let can_edit = !system.saver.is_in_a_trial();
        let wants_the_place = matches!(press.key, Key::Left | Key::Right);
        let opens_debugger =
            self.can_debug() && (press.key == Key::F1 || wants_the_place && !can_edit);
        let Some(debugger) = &mut self.debugger else {
            if !opens_debugger {
                return ControlFlow::Continue(press.key);
            }
            self.debugger = Some(Debugger::new(can_edit));
            self.inform_debugger(system);
            return ControlFlow::Break(Go::Stay);
        };
        let for_getkey = Some(press.key).filter(|&key| debugger.passes_on(key));
        match for_getkey.map_or_else(|| debugger.press(press.key), |_| Some(Command::Step)) {
            Some(Command::Edit) => return ControlFlow::Continue(Key::Left),
            Some(Command::Close) => self.debugger = None,
            Some(command) => {
                self.debugger.take_if(|_| matches!(command, Command::Go));
                self.execution.go_on(self.debugger.is_some());
                self.typed_ahead.clear();
                system.services.modifiers = Modifiers::default();
                system.workspace.getkey = system.workspace.getkey.emptied();
                for_getkey.inspect(|&key| system.workspace.getkey.press(key, false));
                return ControlFlow::Break(self.tick(system));
            }
            None => {}
        }
        ControlFlow::Break(Go::Stay)
    }

    fn type_ahead(&mut self, system: &mut System) -> Go {
        if !self.typed_ahead.is_empty() {
            system.services.modifiers = Modifiers::default();
        }
        for mut press in std::mem::take(&mut self.typed_ahead) {
            if press.typed.is_none() {
                press.layer = system.services.modifiers.layer();
            }
            system.services.modifiers = system.services.modifiers.after(press.key);
            match self.status() {
                Status::Running | Status::Asking(_) => match self.press(press, system) {
                    Go::Stay => {}
                    go => return go,
                },
                _ => break,
            }
        }
        Go::Stay
    }

    /// For as long as it has neither ended nor stopped.
    pub fn press(&mut self, press: Press, system: &mut System) -> Go {
        let is_exe = press.key == Key::Exe;
        match self.execution.interpreter.status() {
            Status::Asking(_) => match self.answer.press(press) {
                Reply::Ignored if press.key == Key::Ac && !self.answer.is_empty() => {
                    drop(self.answer.line.take())
                }
                Reply::Ignored if press.key == Key::Ac => self.break_off(system),
                Reply::Ignored if is_exe && !self.answer.is_empty() => {
                    let typed = std::mem::take(&mut self.answer).line.take();
                    self.output().text.print(&tokens::text(&typed), Pen::Blue);
                    self.execution.interpreter.answer(typed);
                    system.services.modifiers = Modifiers::default();
                    return self.tick(system);
                }
                _ => {}
            },
            _ if press.key == Key::Ac => self.break_off(system),
            Status::Running | Status::Exchanging(_) => {
                // To Getkey, SHIFT and ALPHA are keys like any other. Without it, SHIFT AC is OFF.
                if system.workspace.getkey.is_polled || press.key != Key::Shift {
                    system.services.modifiers = Modifiers::default();
                }
                self.typed_ahead.push(press);
                self.typed_ahead.truncate(LONGEST_TYPE_AHEAD);
                if !press.is_keyless() {
                    system.workspace.getkey.press(press.key, system.keypad.is_repeating(press.key));
                }
            }
            Status::Paused if press.is_shifted(Key::F6) => self.output().shows_graph ^= true,
            Status::Paused if is_exe => {
                self.execution.interpreter.resume();
                return self.tick(system);
            }
            Status::Choosing(_) if let Some(menu) = &mut self.menu => {
                // Only the arrows mean anything to the list, so it asks for no other screen.
                drop(menu.press(press, system));
                let digit = press.digit().and_then(|digit| usize::from(digit).checked_sub(1));
                let index = if is_exe { Some(menu.selected()) } else { digit };
                if let Some(&(_, label)) = index.and_then(|index| menu.list.0.entries.get(index)) {
                    system.workspace.getkey = system.workspace.getkey.emptied();
                    self.execution.interpreter.choose(label);
                    self.note_fault(system);
                }
            }
            Status::Pointing(_) if is_exe => {
                self.execution.interpreter.point(self.pointer, &mut system.workspace)
            }
            Status::Pointing(_) => self.pointer = moved_pointer(self.pointer, press.key),
            _ => {}
        }
        Go::Stay
    }

    fn break_off(&mut self, system: &mut System) {
        self.execution.stop();
        system.socket.cancel();
        self.has_begun_exchange = false;
        self.debugger = None;
        let program = self.execution.interpreter.place().0;
        if self.can_debug() && !system.workspace.programs.is_built_in(program) {
            system.advice.push("F1 shows the debugger, which can go on from here".to_owned());
        }
    }

    /// A game that reads the keys gets every tap.
    pub fn takes_twice(&self, key: Key, system: &System) -> bool {
        match self.status() {
            _ if self.is_running() && system.workspace.getkey.is_polled => true,
            _ if self.debugger.is_some() && key == Key::Exe => self.stopped_at().is_some(),
            Status::Choosing(_) => key.is_cursor(),
            _ => !leads_on(key),
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        Some(&self.answer)
            .filter(|_| matches!(self.status(), Status::Asking(_)) && !self.execution.is_stopped())
    }

    /// Each line answers a `?`.
    pub fn paste(&mut self, text: &str) -> Result<Pasted, String> {
        self.editor().ok_or(TAKES_NO_TEXT)?;
        self.answer.paste(text, MOST_PASTED_ANSWERS)
    }

    pub fn error(&self) -> Option<String> {
        match self.status() {
            Status::Failed(fault) => Some(fault.to_string()),
            _ => Some(self.editor()?.error()?.to_string()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (output, is_stopped) =
            (&self.execution.interpreter.output, self.stopped_at().is_some());
        match self.status() {
            _ if let Some(debugger) =
                self.debugger.as_ref().filter(|_| is_stopped || self.is_running()) =>
            {
                match (debugger.is_hidden, output.shows_graph) {
                    (false, _) => return debugger.draw(canvas),
                    (true, true) => visible(&system.workspace).draw(canvas),
                    (true, false) => output.text.draw(canvas),
                }
                canvas.clickable(Canvas::AREA, [Key::Exit]);
            }
            status if is_stopped => {
                output.text.draw(canvas);
                match status {
                    Status::Failed(fault) => draw_error(canvas, fault.error),
                    _ => draw_alert(canvas, "   Break"),
                }
            }
            Status::Asking(_) => self.answer.draw_under(&output.text, canvas, &system.services),
            Status::Pointing(_) => {
                visible(&system.workspace).draw(canvas);
                Marks::at_pixel(self.pointer, &system.workspace).draw(canvas, system.services.idle);
            }
            Status::Choosing(_) if let Some(menu) = &self.menu => menu.draw(canvas, system),
            _ if let Some(capture) = output.capture.as_ref().filter(|_| output.shows_graph) => {
                capture.draw(canvas)
            }
            _ if output.shows_graph => visible(&system.workspace).draw(canvas),
            Status::Paused => {
                let mut text = output.text.clone();
                text.print_right("- Disp -");
                text.draw(canvas);
                canvas.clickable(Canvas::AREA, [Key::Exe]);
            }
            _ => output.text.draw(canvas),
        }
        // A game's screen is left as its author drew it.
        let is_calculating =
            self.is_running() && !output.shows_graph && !system.workspace.getkey.is_polled;
        if self.execution.is_in_long_statement()
            || is_calculating && canvas.is_clear(Rect::new(121, 0, 7, 7))
        {
            canvas.busy_square();
        }
    }
}
