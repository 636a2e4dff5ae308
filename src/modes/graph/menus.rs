//! The soft keys of Zoom, Sketch and G-Solv.

use super::sketching::Purpose;
use super::solving::Wanted;
use super::zooming::Zoom;
use crate::ui::{Menu, SoftKey};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Factors,
    Zoom(Zoom),
    Clear,
    Point(Purpose),
    Search(Wanted),
}

pub(super) fn zoom() -> Menu<Command> {
    let zoom = |label, zoom| SoftKey::action(label, Command::Zoom(zoom));
    vec![
        SoftKey::action("BOX", Command::Point(Purpose::Box)),
        SoftKey::menu("FACT", Command::Factors),
        zoom("IN", Zoom::In),
        zoom("OUT", Zoom::Out),
        zoom("AUTO", Zoom::Auto),
        zoom("ORIG", Zoom::Original),
        zoom("SQR", Zoom::Square),
    ]
}

pub(super) fn sketch() -> Menu<Command> {
    let point = |label, purpose| SoftKey::action(label, Command::Point(purpose));
    vec![
        SoftKey::action("Cls", Command::Clear),
        point("Plot", Purpose::Plot),
        point("Line", Purpose::Line),
        point("Vert", Purpose::Vertical),
        point("Hztl", Purpose::Horizontal),
        point("Text", Purpose::Text),
    ]
}

pub(super) fn solve() -> Menu<Command> {
    Wanted::ALL.map(|wanted| SoftKey::action(wanted.key_label(), Command::Search(wanted))).to_vec()
}
