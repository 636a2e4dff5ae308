//! EQUA: choosing the kind of equation, and its size.

mod grids;

use grids::Coefficients;

use super::Go;
use super::shared::{Grid, setup};
use crate::app::{Start, Tile};
use crate::basic::workspace::{Data, Equation};
use crate::hardware::{Key, Press};
use crate::parts::{Screen, SetUpKey};
use crate::system::System;
use crate::ui::{Canvas, SoftKey, SoftKeys};

pub(crate) const TILE: Tile = Tile {
    label: "EQUA",
    shortcut: 'A',
    icon: "
        ......gg.........
        .......g.........
        #...#.gg.....ooo.
        .#.#.....###.o.o.
        ..#..........o.o.
        .#.#.....###.o.o.
        #...#........ooo.",
    start: Start::Mode(|_| Go::open(Choice(None)), Some(|| setup::open(setup::MAT))),
};

#[derive(Clone, Copy)]
enum Command {
    Kind(Equation),
    Order(Equation, usize),
}

/// Asks for the kind, and once that is known for the unknowns or the degree.
struct Choice(Option<Equation>);

fn stored_order(equation: Equation, data: &Data) -> Option<usize> {
    data.coefficients(equation).ok().map(Equation::order_of)
}

impl Choice {
    fn soft_keys(&self) -> SoftKeys<Command> {
        match self.0 {
            None => SoftKeys::from_left([
                SoftKey::menu("SIML", Command::Kind(Equation::System)),
                SoftKey::menu("POLY", Command::Kind(Equation::Polynomial)),
            ]),
            Some(kind) => SoftKeys::from_left(
                kind.orders()
                    .map(|order| SoftKey::menu(&order.to_string(), Command::Order(kind, order))),
            ),
        }
    }

    fn text(&self, data: &Data) -> String {
        let (title, noun, question) = match self.0 {
            None => {
                return "Equation\n\n\n\nSelect Type\nF1:Simultaneous\nF2:Polynomial".to_owned();
            }
            Some(Equation::System) => ("Simultaneous", "\n Unknowns", "Number Of Unknowns?"),
            Some(Equation::Polynomial) => ("Polynomial", " Degree\n", "Degree?"),
        };
        let stored = self.0.and_then(|kind| stored_order(kind, data));
        let stored = stored.map_or("No Data In Memory\n".to_owned(), |order| {
            format!("Data For {order}{noun} In Memory")
        });
        format!("{title}\n{stored}\n\n\n\n{question}")
    }
}

impl Screen<System> for Choice {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let data = &system.workspace.data;
        // The number can be typed too, and EXE takes the one that is stored.
        let order = |kind: Equation| {
            let typed =
                press.digit().map(usize::from).filter(|order| kind.orders().contains(order));
            Some(Command::Order(
                kind,
                typed.or(stored_order(kind, data).filter(|_| press.key == Key::Exe))?,
            ))
        };
        match (self.soft_keys().command(press.key).or(self.0.and_then(order)), press.key) {
            (Some(Command::Kind(kind)), _) => Go::open(Self(Some(kind))),
            (Some(Command::Order(kind, order)), _) => {
                if stored_order(kind, data) == Some(order) {
                    return Coefficients(kind).open();
                }
                Coefficients(kind).clear(order, system, move || Coefficients(kind).open())
            }
            (None, Key::Exit) if self.0.is_some() => Go::Close,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        for (line, row) in self.text(&system.workspace.data).lines().zip(0..) {
            canvas.locate(0, row, line);
        }
        if self.0.is_none() {
            canvas.clickable(Canvas::row(5), [Key::F1]);
            canvas.clickable(Canvas::row(6), [Key::F2]);
        }
        self.soft_keys().draw(canvas);
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::Opens
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
