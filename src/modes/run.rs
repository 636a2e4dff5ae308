//! RUN: calculations, a line at a time.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::prgm::edit;
use super::runner::Runner;
use super::shared::graph::{GraphView, window_form};
use super::shared::setup;
use super::{Go, Pasted};
use crate::app::{Start, Tile};
use crate::basic::text_screen::TextScreen;
use crate::basic::tokens::{self, ANS, Code, Token};
use crate::basic::workspace::Variable;
use crate::basic::{Program, Status, Value, continues_an_operand};
use crate::hardware::{Key, Layer, Modifiers, Pen, Press};
use crate::number::{Base, Scalar};
use crate::parts::editing::{Editor, MenuAction, Reply, menus};
use crate::parts::{Screen, SetUpKey};
use crate::system::System;
use crate::ui::{Canvas, Rect, Style};

pub(crate) const TILE: Tile = Tile {
    label: "RUN",
    shortcut: '1',
    icon: "..g................. ..g....g...g........ ggggg...g.g...ggggg. ..g......g.......... \
           ..g.....g.g......... .......g...g........ .................... ..#.#.#.#.#.#.......",
    start: Start::Mode(|_| Go::open(Run::default()), Some(|| setup::open(setup::RUN))),
};

const LONGEST_HISTORY: usize = 100;

/// The number at the foot of the text, which some keys show in another form.
struct Shown {
    value: Scalar,
    lines: usize,
    special_form: Option<String>,
}

#[derive(Default)]
pub(crate) struct Run {
    text: TextScreen,
    editor: Editor,
    /// The newest is last.
    history: Vec<Vec<Token>>,
    /// Which of them ▲ and ▼ have brought back.
    recalled: Option<usize>,
    shown: Option<Shown>,
    /// Nothing has been typed or cleared since the last result.
    is_answered: bool,
    /// The base that the last line was typed in.
    typed_in: Option<Base>,
    runner: Option<Runner>,
}

/// What RUN shows and remembers, which is no part of memory.
#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RunLines {
    rows: Vec<String>,
    history: Vec<Code>,
    typed: Code,
    is_answered: bool,
}

impl Run {
    pub fn lines(&self) -> RunLines {
        RunLines {
            rows: self.text.printed_rows(),
            history: self.history.iter().cloned().map(Code).collect(),
            typed: Code(self.editor.line.tokens().to_vec()),
            // Only a decimal line can be repeated, since the base that it was typed in is not kept.
            is_answered: self.is_answered && self.typed_in.is_none(),
        }
    }

    pub fn restore(&mut self, lines: RunLines) {
        for row in &lines.rows {
            self.text.print(row, Pen::Blue);
        }
        self.history = lines.history.into_iter().map(|line| line.0).collect();
        self.editor.line.set(&lines.typed.0, usize::MAX);
        self.is_answered = lines.is_answered;
    }

    fn execute(&mut self, system: &mut System) -> Go {
        let (mut line, base) = (self.editor.line.take(), self.editor.base);
        if line.is_empty() {
            let Some(last) = self.history.last().filter(|_| self.is_answered) else {
                return Go::Stay;
            };
            // In another base its digits would mean other numbers, so its result is shown instead.
            line = if self.typed_in == base { last.clone() } else { vec![ANS] };
        } else {
            self.typed_in = base;
        }
        if self.history.last() != Some(&line) && self.typed_in == base {
            self.history.push(line.clone());
            self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
        }
        let mut text = self.text.clone();
        text.print(&tokens::text(&line), Pen::Blue);
        (self.shown, self.recalled, system.services.modifiers) = (None, None, Modifiers::default());
        let mut program = Program::new(Code::default(), line);
        program.is_base_n = base.is_some();
        self.runner = Some(Runner::new(Arc::new(program), text, system));
        self.tick(system)
    }

    /// Takes the screen back from a line that has ended, or that is itself at fault.
    fn conclude(&mut self, go: Go) -> Go {
        let Some(runner) = &mut self.runner else { return go };
        match runner.status().clone() {
            Status::Failed(fault) if fault.program.name.is_empty() => {
                self.editor.line.set(fault.program.code(), fault.at);
                self.editor.fail(fault.error, fault.at);
                self.runner = None;
            }
            Status::Ended => {
                let output = std::mem::take(runner.output());
                if let (Some(Value::Scalar(value)), None) = (output.shown, output.base) {
                    self.shown =
                        Some(Shown { value, lines: output.shown_lines, special_form: None });
                }
                (self.text, self.runner, self.is_answered) = (output.text, None, true);
                if output.shows_graph {
                    return Go::open(GraphView::over_text());
                }
            }
            _ => {}
        }
        go
    }

    /// After a break, or an error in a program that the line called.
    fn press_when_stopped(
        &mut self,
        key: Key,
        (program, at): (Arc<Program>, usize),
        system: &mut System,
    ) -> Go {
        let leads_to_the_place = matches!(key, Key::Left | Key::Right);
        if leads_to_the_place || matches!(key, Key::Ac | Key::Exit | Key::Exe) {
            self.runner = None;
            self.clear();
        }
        match leads_to_the_place {
            true if program.name.is_empty() => self.editor.line.set(program.code(), at),
            true => return edit(program, at, system),
            false => {}
        }
        Go::Stay
    }

    /// SET UP or the last line may have changed the base.
    fn follow_base(&mut self, system: &System) {
        let base = system.workspace.data.settings.base;
        if std::mem::replace(&mut self.editor.base, base).is_some() != base.is_some() {
            self.editor.set_resting_menu(base.map(|_| menus::base_n()).unwrap_or_default());
        }
    }

    fn clear(&mut self) {
        self.editor.line.take();
        (self.text, self.shown, self.recalled, self.is_answered) = Default::default();
    }

    /// Whether the line is empty, or still as it was recalled.
    fn is_untouched(&self) -> bool {
        self.editor.is_empty()
            || self.recalled.is_some_and(|at| self.history[at] == self.editor.line.tokens())
    }

    fn recall(&mut self, key: Key) {
        let Some(last) = self.history.len().checked_sub(1) else { return };
        let index = match (self.recalled.filter(|_| !self.editor.is_empty()), key) {
            (Some(index), Key::Up) => index.saturating_sub(1),
            (Some(index), _) => (index + 1).min(last),
            (None, _) => last,
        };
        self.clear();
        self.editor.line.set(&self.history[index], if key == Key::Right { 0 } else { usize::MAX });
        self.recalled = Some(index);
    }

    /// F↔D changes the value's form. The other keys show a `special` form, and pressed again the usual one.
    fn reshow(&mut self, special: Option<fn(Scalar) -> Option<String>>, system: &mut System) {
        let Some(shown) = &mut self.shown else { return };
        let data = &mut system.workspace.data;
        if special.is_none() {
            // Ans keeps all its digits unless it becomes an exact fraction.
            shown.value = shown.value.in_other_form();
            data.variables[Variable::ANS] = shown.value;
        }
        let form = special.and_then(|special| special(shown.value));
        shown.special_form = form.filter(|form| Some(form) != shown.special_form.as_ref());
        let special_parts = shown.special_form.clone().map(|form| [form, String::new()]);
        self.text.take_back(shown.lines);
        shown.lines = self
            .text
            .print_result(&special_parts.unwrap_or(data.settings.format.show_parts(shown.value)));
    }

    fn type_key(&mut self, press: Press, system: &mut System) -> Go {
        let was_empty = self.editor.is_empty();
        self.editor.variable = system.workspace.data.settings.curve_kind.key_variable();
        match (self.editor.press(press), press.key) {
            (Reply::Action(MenuAction::ShowSexagesimal), _) => {
                self.reshow(Some(Scalar::as_sexagesimal), system)
            }
            (Reply::Ignored, Key::Exe) => return self.execute(system),
            (Reply::Ignored, Key::Ac) => self.clear(),
            _ => {}
        }
        // `->` is a minus until it is complete.
        if self.editor.line.tokens().len() == 1 && (was_empty || press.typed == Some('>')) {
            self.begin_line(press.key == Key::Sub && press.layer == Layer::Plain);
        }
        Go::Stay
    }

    /// A line that begins with an operator continues from Ans. A minus does so only if it `is_by_its_key`,
    /// and right after a result.
    fn begin_line(&mut self, is_by_its_key: bool) {
        let Some(&first) = self.editor.line.tokens().first() else { return };
        let is_minus = first == tokens::MINUS || is_by_its_key && first == tokens::NEGATIVE;
        let continues =
            if is_minus { is_by_its_key && self.is_answered } else { continues_an_operand(first) };
        if continues {
            self.editor.begin_with(ANS);
        }
        self.is_answered = false;
    }
}

impl Screen<System> for Run {
    fn show(&mut self, system: &mut System) -> Go {
        self.follow_base(system);
        Go::Stay
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        if let Some(runner) = &mut self.runner {
            return match runner.stopped_at() {
                Some(place) => match runner.press_when_stopped(press, system) {
                    ControlFlow::Break(go) => self.conclude(go),
                    ControlFlow::Continue(key) => self.press_when_stopped(key, place, system),
                },
                None => {
                    let go = runner.press(press, system);
                    self.conclude(go)
                }
            };
        }
        let is_at_a_result = self.is_answered && self.editor.is_empty();
        match (press.key, press.layer) {
            _ if self.editor.has_error() => return self.type_key(press, system),
            (Key::F3, Layer::Shift) => return Go::open(window_form(system)),
            (Key::F4, Layer::Shift) => self.editor.open(menus::sketch()),
            (key, Layer::Shift) if key.soft_key_slot().is_some() => {
                return GraphView::over_text().opened_by(key);
            }
            (Key::Left | Key::Right, _) if self.editor.is_empty() => self.recall(press.key),
            (Key::Up | Key::Down, _) if self.is_untouched() => self.recall(press.key),
            (Key::Fd, Layer::Plain) if is_at_a_result => self.reshow(None, system),
            (Key::Frac, Layer::Shift) if is_at_a_result => {
                self.reshow(Some(Scalar::as_improper_fraction), system)
            }
            _ => return self.type_key(press, system),
        }
        Go::Stay
    }

    fn tick(&mut self, system: &mut System) -> Go {
        let go = self.runner.as_mut().map_or(Go::Stay, |runner| runner.tick(system));
        self.follow_base(system);
        self.conclude(go)
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        match &self.runner {
            Some(runner) => runner.draw(canvas, system),
            None => {
                self.editor.draw_under(&self.text, canvas, &system.services);
                if let Some(base) =
                    self.editor.base.filter(|_| canvas.is_clear(Rect::new(106, 56, 22, 8)))
                {
                    canvas.text(126, 58, base.name(), Style::SMALL.right());
                }
            }
        }
    }

    fn editor(&self) -> Option<&Editor> {
        self.runner.as_ref().map_or(Some(&self.editor), Runner::editor)
    }

    fn paste(&mut self, text: &str, _: &mut System) -> Result<Pasted, String> {
        if let Some(runner) = &mut self.runner {
            return runner.paste(text);
        }
        let was_empty = self.editor.is_empty();
        let pasted = self.editor.paste(text, LONGEST_HISTORY)?;
        if was_empty {
            self.begin_line(false);
        }
        Ok(pasted)
    }

    fn error(&self) -> Option<String> {
        self.runner.as_ref().map_or_else(|| Some(self.editor.error()?.to_string()), Runner::error)
    }

    fn set_up_key(&self) -> SetUpKey {
        if self.runner.is_none() { SetUpKey::Opens } else { SetUpKey::Leaves }
    }

    fn is_at_work(&self) -> bool {
        self.runner.as_ref().is_some_and(Runner::is_running)
    }

    fn has_unfinished_work(&self) -> bool {
        self.runner.as_ref().is_some_and(Runner::is_unfinished)
    }

    /// EXE again repeats a calculation, which is a way to count.
    fn takes_twice(&self, key: Key, system: &System) -> bool {
        self.runner.as_ref().is_none_or(|runner| runner.takes_twice(key, system))
    }

    fn follows_memory(&self) -> bool {
        self.runner.is_none()
    }
}
