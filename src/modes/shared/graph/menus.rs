//! The soft keys of Zoom, Sketch, G-Solv and OPTN.

use super::sketching::Purpose;
use super::solving::Wanted;
use super::zooming::Zoom;
use super::{conics, tracing};
use crate::basic::Workspace;
use crate::basic::graph::{Conic, Feature, Figure, Ink};
use crate::basic::workspace::{RightHalf, Slot};
use crate::ui::{Menu, SoftKey};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Factors,
    Zoom(Zoom),
    Clear,
    Point(Purpose),
    JoinPlotted,
    AlongACurve(tracing::Purpose),
    Inverse,
    Search(Wanted),
    Find(Conic, Feature),
    StorePicture(Slot),
    RecallPicture(Slot),
    CopyToTheRight,
    SwapHalves,
    Table(TableCommand),
}

#[derive(Clone, Copy)]
pub(super) enum TableCommand {
    ChangeHalves,
    CopyToList(Slot),
    DeleteRow,
}

fn point(label: &str, purpose: Purpose) -> Option<SoftKey<Command>> {
    SoftKey::action(label, Command::Point(purpose))
}

pub(super) fn zoom() -> Menu<Command> {
    let zoom = |label, zoom| SoftKey::action(label, Command::Zoom(zoom));
    vec![
        point("BOX", Purpose::Box),
        SoftKey::menu("FACT", Command::Factors),
        zoom("IN", Zoom::In),
        zoom("OUT", Zoom::Out),
        zoom("AUTO", Zoom::Auto),
        zoom("ORIG", Zoom::Original),
        zoom("SQR", Zoom::Square),
        zoom("RND", Zoom::Round),
        point("INTG", Purpose::WholeUnits),
        zoom("PRE", Zoom::Previous),
    ]
}

pub(super) fn sketch() -> Menu<Command> {
    let plots =
        [("Plot", Ink::On), ("Pl·On", Ink::On), ("Pl·Of", Ink::Off), ("Pl·Ch", Ink::Change)];
    vec![
        SoftKey::action("Cls", Command::Clear),
        SoftKey::action("Tang", Command::AlongACurve(tracing::Purpose::Tangent)),
        SoftKey::action("Nrm", Command::AlongACurve(tracing::Purpose::Normal)),
        SoftKey::action("Inv", Command::Inverse),
        None,
        SoftKey::submenu(
            "PLOT",
            plots.map(|(label, ink)| point(label, Purpose::Plot(ink))).to_vec(),
        ),
        SoftKey::submenu(
            "LINE",
            vec![SoftKey::action("Line", Command::JoinPlotted), point("F·Lin", Purpose::Line)],
        ),
        point("Crcl", Purpose::Circle),
        point("Vert", Purpose::Vertical),
        point("Hztl", Purpose::Horizontal),
        point("PEN", Purpose::Pen),
        point("Text", Purpose::Text),
    ]
}

pub(super) fn solve(workspace: &Workspace) -> Menu<Command> {
    if let Some(&Figure::Conic(conic)) = workspace.graph.figures.first() {
        let key =
            |&feature| SoftKey::action(conics::names(feature)[0], Command::Find(conic, feature));
        return conic.form.features().iter().map(key).collect();
    }
    Wanted::ALL.map(|wanted| SoftKey::action(wanted.key_label(), Command::Search(wanted))).to_vec()
}

pub(super) fn options(is_in_the_table: bool, workspace: &Workspace) -> Menu<Command> {
    let slots = |prefix: &str, command: fn(Slot) -> Command| {
        Vec::from_iter(
            Slot::all().map(|slot| SoftKey::action(&format!("{prefix}{slot}"), command(slot))),
        )
    };
    match workspace.right_half {
        Some(RightHalf::Graph(_)) => vec![
            SoftKey::action("COPY", Command::CopyToTheRight),
            SoftKey::action("SWAP", Command::SwapHalves),
        ],
        Some(RightHalf::Table) => vec![
            SoftKey::action("CHNG", Command::Table(TableCommand::ChangeHalves)),
            SoftKey::submenu(
                "LMEM",
                slots("List", |slot| Command::Table(TableCommand::CopyToList(slot))),
            )
            .filter(|_| is_in_the_table),
            SoftKey::action("R·DEL", Command::Table(TableCommand::DeleteRow))
                .filter(|_| is_in_the_table),
        ],
        None => {
            let stored = Slot::<6>::all().zip(slots("Pic", Command::RecallPicture));
            let stored = Vec::from_iter(stored.map(|(slot, key)| {
                key.filter(|_| workspace.data.pictures.contains_key(&slot.widened()))
            }));
            let recall =
                SoftKey::submenu("RCL", stored).filter(|_| !workspace.data.pictures.is_empty());
            vec![SoftKey::submenu(
                "PICT",
                vec![SoftKey::submenu("STO", slots("Pic", Command::StorePicture)), recall],
            )]
        }
    }
}
