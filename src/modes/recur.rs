//! RECUR: two sequences and their range.

use super::Go;
use super::shared::setup;
use super::shared::{
    Fields, FormulaCommand, FormulaList, FormulaMode, FormulaRow, Formulas, TableGrid, number_row,
    range_rows, set_variable,
};
use crate::app::{Start, Tile};
use crate::basic::Result;
use crate::basic::tokens::{AN_START, BN_START, RECUR_N};
use crate::basic::workspace::{Data, Range, Recursion, RecursionKind, TableKind, Variable};
use crate::number::Number;
use crate::parts::{ErrorRow, LabelPicker, Sheet};
use crate::system::System;
use crate::ui::{Menu, SoftKey};

pub(crate) const TILE: Tile = Tile {
    label: "RECUR",
    shortcut: '8',
    icon: "
        g..........ooo.
        g..........o...
        g......ooooo...
        g......o.......
        g...####.......
        g...#..........
        g.###..........
        g.#............
        ggggggggggggggg",
    start: Start::Mode(
        |_| Go::open(FormulaList::<Recurring>::default()),
        Some(|| setup::open(setup::RECUR)),
    ),
};

#[derive(Clone, Copy)]
enum Command {
    Kind,
    Range,
    Table,
}

#[derive(Default)]
struct Recurring;

/// Each kind with a sample. A new one erases the formulas.
fn choose_kind(current: RecursionKind) -> Go {
    let samples = ["aₙ=An+B", "aₙ₊₁=Aaₙ+Bn+C", "aₙ₊₂=Aaₙ₊₁+Baₙ+C"].map(str::to_owned);
    let keys = ["aₙ", "aₙ₊₁", "aₙ₊₂"]
        .into_iter()
        .zip(RecursionKind::ALL)
        .map(|(label, kind)| SoftKey::action(label, Some(kind)));
    let choose = |index: usize, kind: Option<RecursionKind>, system: &mut System| {
        let (kind, recursion) =
            (kind.unwrap_or(RecursionKind::ALL[index]), &system.workspace.data.recursion);
        let erases = kind != recursion.kind
            && recursion.sequences.iter().any(|sequence| !sequence.formula.is_empty());
        let question = erases.then(|| "Erase the formulas for this type?".to_owned());
        Go::confirm_if(question, system, move |system| {
            system.workspace.data.recursion.set_kind(kind);
            Go::Close
        })
    };
    let mut picker: LabelPicker<_, _> =
        LabelPicker::of_labels("Select Type", samples, keys.collect(), choose);
    picker.list.exe = Some(None);
    Go::open(picker.at(current.depth()))
}

impl FormulaMode for Recurring {
    type Command = Command;
    const FORMULAS: Formulas = Formulas::Sequences;
    const MAIN: (Command, usize) = (Command::Table, 5);
    const TOKEN_MENU: Option<usize> = Some(3);

    fn title(_: &Data) -> String {
        "Recursion".to_owned()
    }

    fn soft_keys(data: &Data) -> Menu<FormulaCommand<Command>> {
        let terms = Recursion::TERMS
            .into_iter()
            .flat_map(|term| (0..data.recursion.kind.depth()).map(move |later| term.after(later)));
        let tokens = [RECUR_N]
            .into_iter()
            .chain(terms)
            .map(|token| SoftKey::token(token.text(), FormulaCommand::Type(token)));
        vec![
            SoftKey::submenu(
                "SL+C",
                [vec![FormulaCommand::select_key()], FormulaCommand::color_keys()].concat(),
            ),
            FormulaCommand::delete_key(),
            SoftKey::menu("TYPE", FormulaCommand::Own(Command::Kind)),
            SoftKey::submenu("n,aₙ", tokens.collect()),
            SoftKey::menu("RANG", FormulaCommand::Own(Command::Range)),
            SoftKey::action("TABL", FormulaCommand::Own(Command::Table)),
        ]
    }

    fn obey(&mut self, command: Command, _: &FormulaRow, system: &mut System) -> Go {
        let data = &mut system.workspace.data;
        match command {
            Command::Kind => choose_kind(data.recursion.kind),
            Command::Range => {
                Range::RECUR.fill_if_unset(&mut data.variables);
                RecursionRange.open()
            }
            Command::Table if data.recursion.selected().is_empty() => {
                Go::open(ErrorRow::saying("No formula"))
            }
            Command::Table => TableGrid::make(TableKind::Recursion, system),
        }
    }
}

struct RecursionRange;

/// The first terms, and where the webs begin.
fn starts(recursion: &Recursion) -> impl Iterator<Item = Variable> {
    let webs =
        [AN_START, BN_START].into_iter().filter(|_| recursion.kind == RecursionKind::TwoTerm);
    (0..2).flat_map(|sequence| recursion.first_terms(sequence)).chain(webs.map(Variable::named))
}

impl Fields for RecursionRange {
    /// Whether the sequences start at 1.
    type Command = bool;

    fn sheet(&self, data: &Data) -> Sheet<bool> {
        let (recursion, key) = (&data.recursion, |label, at_one| {
            SoftKey::action(label, at_one).filter(|_| data.recursion.kind.depth() > 0)
        });
        let starts = starts(recursion).map(|name| {
            number_row(&name.token().text().replace("Start", "Str"), data.variables[name])
        });
        let rows = range_rows(Range::RECUR, data)
            .chain(starts)
            .map(|row| row.soft_keys(vec![key("a0", false), key("a1", true)]));
        Sheet::new(&format!("Table Range {}", recursion.kind.index_name()), 5, rows)
    }

    fn set(&mut self, row: usize, number: Number, data: &mut Data) -> Result<()> {
        let name = Range::RECUR.0.iter().copied().chain(starts(&data.recursion)).nth(row);
        set_variable(name, number, data)
    }

    fn obey(&mut self, starts_at_one: bool, _: usize, system: &mut System) -> Go {
        system.workspace.data.recursion.starts_at_one = starts_at_one;
        Go::Stay
    }
}
