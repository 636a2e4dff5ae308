//! Where the user is, so that a host that is started again can bring them back there.

use serde::{Deserialize, Serialize};

use super::{Calculator, TILES};
use crate::app::App;
use crate::memory::{Item, Memory};
use crate::modes::run::{Run, RunLines};

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    /// The shortcut of the open tile, or `None` in the main menu.
    tile: Option<char>,
    run: Option<RunLines>,
}

impl Item for Place {
    const NAME: &str = "place.toml";
    const VERSION: i64 = 1;
}

#[cfg_attr(not(any(browser, test)), expect(dead_code))]
impl Calculator {
    /// Describes the open mode or game, with RUN's lines.
    pub(crate) fn place(&mut self) -> Vec<u8> {
        let place = Place {
            tile: self.open.map(|index| TILES[index].shortcut),
            run: self.run().map(|run| run.lines()),
        };
        Memory::encode(&place)
    }

    /// Goes back to a [`Self::place`]. One that cannot be read leaves the calculator where it is.
    pub(crate) fn return_to(&mut self, place: &[u8]) {
        let Place { tile, run: lines } = Memory::decoded(place).unwrap_or_default();
        let Some(tile) = TILES.iter().find(|listed| Some(listed.shortcut) == tile) else { return };
        self.open_tile(tile);
        if let Some((run, lines)) = self.run().zip(lines) {
            run.restore(lines);
        }
    }

    fn run(&mut self) -> Option<&mut Run> {
        if let (App::Mode { stack, .. }, _) = self.app_mut()? { stack.first_mut() } else { None }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Calculator, Millis, RamStore};

    fn after(mut calculator: Calculator, keys: &str) -> Calculator {
        for key in keys.split_whitespace().map(|name| name.parse().unwrap()) {
            calculator.press(key);
            calculator.release(key);
            calculator.advance(Millis(100));
        }
        calculator
    }

    fn returned_to(place: &[u8]) -> Calculator {
        let mut calculator = Calculator::new(1, RamStore::default());
        calculator.return_to(place);
        calculator
    }

    #[test]
    fn a_new_calculator_goes_on_where_the_old_one_was() {
        for (keys, next) in
            [("", "1"), ("TAN", "F2"), ("5", "1 EXE"), ("1 6 MUL 7 EXE 1 ADD", "2 EXE UP UP")]
        {
            let mut old = after(Calculator::new(1, RamStore::default()), keys);
            let new = returned_to(&old.place());
            assert_eq!(new.text(), old.text());
            assert_eq!(after(new, next).text(), after(old, next).text());
        }
    }

    #[test]
    fn the_sample_opens_and_a_damaged_place_is_the_main_menu() {
        assert_eq!(
            returned_to(include_bytes!("../../tests/formats/next/place.toml")).text(),
            "6×7\n42\n1+\n"
        );
        assert!(returned_to(b"version = 1\ntile = 'too long'").text().contains("MAIN MENU"));
    }
}
