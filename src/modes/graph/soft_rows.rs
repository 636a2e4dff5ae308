//! The soft keys of Zoom, Sketch and G-Solv.

use super::sketching::Purpose;
use super::solving::Wanted;
use super::zooming::Zoom;
use crate::ui::{SoftKey, SoftKeys};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SoftRow {
    Hidden,
    Zoom,
    MoreZoom,
    Sketch,
    Solve,
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    Show(SoftRow),
    Factors,
    Zoom(Zoom),
    Clear,
    Point(Purpose),
    Search(Wanted),
}

impl SoftRow {
    pub fn keys(self) -> SoftKeys<Command> {
        let zoom = |label, zoom| SoftKey::action(label, Command::Zoom(zoom));
        let point = |label, purpose| SoftKey::action(label, Command::Point(purpose));
        let turn_to = |row| SoftKey::action("▷", Command::Show(row));
        SoftKeys(match self {
            Self::Hidden => Default::default(),
            Self::Zoom => [
                point("BOX", Purpose::Box),
                SoftKey::menu("FACT", Command::Factors),
                zoom("IN", Zoom::In),
                zoom("OUT", Zoom::Out),
                zoom("AUTO", Zoom::Auto),
                turn_to(Self::MoreZoom),
            ],
            Self::MoreZoom => [
                zoom("ORIG", Zoom::Original),
                zoom("SQR", Zoom::Square),
                None,
                None,
                None,
                turn_to(Self::Zoom),
            ],
            Self::Sketch => [
                SoftKey::action("Cls", Command::Clear),
                point("Plot", Purpose::Plot),
                point("Line", Purpose::Line),
                point("Vert", Purpose::Vertical),
                point("Hztl", Purpose::Horizontal),
                point("Text", Purpose::Text),
            ],
            Self::Solve => {
                let search =
                    |wanted: Wanted| SoftKey::action(wanted.key_label(), Command::Search(wanted));
                return SoftKeys::from_left(Wanted::ALL.map(search));
            }
        })
    }
}
