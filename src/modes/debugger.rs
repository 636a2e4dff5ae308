//! A stopped program: the statement that it is at, and the values of its variables.

use crate::basic::tokens::{self, GETKEY};
use crate::basic::{Interpreter, Status, Watch, Workspace};
use crate::hardware::{Key, Pen};
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

const ROW_HEIGHT: i32 = 6;
const TOP: i32 = 9;
/// The rows between the title and the soft keys, which the texts and the values share.
const ROWS: usize = 7;
const MOST_ROWS_A_TEXT: usize = 2;
const MOST_ROWS_OF_A_CAUSE: usize = 3;
const COLUMNS: i32 = 3;
const COLUMN_WIDTH: i32 = 42;
const WIDTH: i32 = 125;
/// More of a statement than this cannot be shown.
const MOST_TOKENS: usize = 80;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Step,
    Go,
    Edit,
    Close,
}

#[derive(Clone, Copy)]
enum Choice {
    Gives(Command),
    View,
    NextPage,
}

/// A value's text, its column and whether the last step has changed it.
type Cell = (String, i32, bool);

#[derive(Default)]
pub(super) struct Debugger {
    /// Those of the statement at which it was opened come first, and then they keep their places.
    watches: Vec<Watch>,
    values: Vec<String>,
    title: String,
    statement: Vec<String>,
    /// An error's cause, or a hint.
    remark: Vec<String>,
    rows: Vec<Vec<Cell>>,
    page: usize,
    has_failed: bool,
    can_edit: bool,
    reads_a_key: bool,
    /// Whether the program's own screen shows in the debugger's place, until the next key.
    pub is_hidden: bool,
}

fn wrapped(text: &str, most_rows: usize) -> Vec<String> {
    let mut rows = Font::Small.wrap(text, WIDTH);
    if rows.len() > most_rows {
        let rest = rows.split_off(most_rows - 1).join(" ");
        rows.push(Font::Small.abbreviate(&rest, WIDTH));
    }
    rows
}

impl Debugger {
    pub fn new(can_edit: bool) -> Self {
        Self { can_edit, ..Self::default() }
    }

    /// Reads where the program has stopped, and what memory holds now.
    pub fn follow(&mut self, interpreter: &Interpreter, workspace: &Workspace) {
        let (program, place) = (interpreter.place().0, interpreter.statement());
        let statement = &program.code()[place.clone()];
        self.title = format!("{} line {}", program.title_ref(), program.line_at(place.start));
        let text = match statement {
            [] if place.start < program.code().len() => "◢".to_owned(),
            [] => "(the end)".to_owned(),
            _ => tokens::text(&statement[..statement.len().min(MOST_TOKENS)]),
        };
        self.statement = wrapped(&text, MOST_ROWS_A_TEXT);
        let fault =
            if let Status::Failed(fault) = interpreter.status() { Some(fault) } else { None };
        self.has_failed = fault.is_some();
        self.reads_a_key = fault.is_none() && statement.contains(&GETKEY);
        self.remark = match fault {
            Some(fault) => {
                let text = format!("{} ERROR: {}", fault.error.name(), fault.cause);
                wrapped(&text, MOST_ROWS_OF_A_CAUSE)
            }
            None if self.reads_a_key => wrapped("Press a key for Getkey, or STEP", 1),
            None => Vec::new(),
        };
        for watch in [statement, program.code()].into_iter().flat_map(Watch::all_in) {
            if !self.watches.contains(&watch) {
                self.watches.push(watch);
            }
        }
        let values = Vec::from_iter(self.watches.iter().map(|watch| watch.shown(&workspace.data)));
        self.lay_out(&values);
        (self.values, self.page) = (values, self.page.min(self.page_count() - 1));
    }

    /// Fills rows with the values. A long one takes more than one column.
    fn lay_out(&mut self, values: &[String]) {
        self.rows.clear();
        let mut free = COLUMNS;
        for (index, value) in values.iter().enumerate() {
            let text = Font::Small.abbreviate(value, WIDTH - 2);
            let columns = (Font::Small.width(&text) + 2) / COLUMN_WIDTH + 1;
            if free + columns > COLUMNS {
                self.rows.push(Vec::new());
                free = 0;
            }
            let has_changed = self.values.get(index).is_some_and(|old| old != value);
            self.rows.last_mut().expect("a row has been begun").push((text, free, has_changed));
            free += columns;
        }
    }

    fn rows_a_page(&self) -> usize {
        ROWS - self.statement.len() - self.remark.len()
    }

    fn page_count(&self) -> usize {
        self.rows.len().div_ceil(self.rows_a_page()).max(1)
    }

    fn soft_keys(&self) -> SoftKeys<Choice> {
        SoftKeys([
            SoftKey::action(
                if self.has_failed { "SKIP" } else { "STEP" },
                Choice::Gives(Command::Step),
            ),
            SoftKey::action("GO", Choice::Gives(Command::Go)),
            SoftKey::menu("VIEW", Choice::View),
            SoftKey::menu("EDIT", Choice::Gives(Command::Edit)).filter(|_| self.can_edit),
            None,
            SoftKey::action("▷", Choice::NextPage).filter(|_| self.page_count() > 1),
        ])
    }

    /// Whether the key is meant for the statement's Getkey.
    pub fn passes_on(&self, key: Key) -> bool {
        let is_own = matches!(key, Key::Exit | Key::Ac) || self.soft_keys().command(key).is_some();
        self.reads_a_key && !self.is_hidden && !is_own
    }

    pub fn press(&mut self, key: Key) -> Option<Command> {
        if std::mem::take(&mut self.is_hidden) {
            return None;
        }
        match (self.soft_keys().command(key), key) {
            (Some(Choice::Gives(command)), _) => return Some(command),
            (Some(Choice::View), _) => self.is_hidden = true,
            (Some(Choice::NextPage), _) | (_, Key::Down) => {
                self.page = (self.page + 1) % self.page_count()
            }
            (_, Key::Up) => self.page = self.page.saturating_sub(1),
            (_, Key::Exe) if !self.has_failed => return Some(Command::Step),
            (_, Key::Left | Key::Right) if self.can_edit => return Some(Command::Edit),
            (_, Key::Exit | Key::Ac) => return Some(Command::Close),
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.text(1, 1, &self.title, Style::SMALL);
        canvas.text(
            126,
            1,
            if self.has_failed { "FAILED" } else { "RUNS NEXT" },
            Style::SMALL.right(),
        );
        canvas.invert(Rect::new(0, 0, 128, 7), Pen::Blue);
        let mut y = TOP;
        for (rows, pen) in [(&self.statement, Pen::Blue), (&self.remark, Pen::Orange)] {
            for row in rows {
                canvas.text(1, y, row, Style::SMALL.pen(pen));
                y += ROW_HEIGHT;
            }
        }
        canvas.fill(Rect::new(0, y + 1, 128, 1), Pen::Green);
        let page = self.rows.chunks(self.rows_a_page()).nth(self.page).unwrap_or_default();
        for (row, y) in page.iter().zip((y + 4..).step_by(ROW_HEIGHT as usize)) {
            for (text, column, has_changed) in row {
                let area = canvas.text(1 + column * COLUMN_WIDTH, y, text, Style::SMALL);
                if *has_changed {
                    canvas.invert(Rect::new(area.x - 1, y - 1, area.width + 2, 7), Pen::Blue);
                }
            }
        }
        self.soft_keys().draw(canvas);
    }
}
