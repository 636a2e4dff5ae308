//! Snake Battle on the LCD: a stack of screens, so that EXIT always goes back the way one came.

mod arena_view;
mod card_view;
mod contest;
mod debugger;
mod editor;
mod help;
mod ladder;
mod naming;
mod recordings;
mod results;
mod setup;
mod snake_list;
mod title;
mod watch;

use contest::Contest;
use title::Title;
use watch::Watch;

use super::battle::Battle;
use super::files::Recording;
use super::{Chance, SLOTS, Snake};
use crate::app::{App, Flow, System, Tile};
use crate::hardware::{Modifiers, Press};
use crate::ui::{Canvas, NameField, Typing};

pub(crate) const TILE: Tile = Tile {
    label: "SNAKE",
    shortcut: 'G',
    icon: "
        .......ggggg.....
        .#####.g...g.ooo.
        .#...#.g.ggg.o.o.
        .#.###.g.g...ooo.
        .#.#...g.g....o..
        .#.#####.g....o..
        .#.......gggggg..
        .#...............
        .######..........",
    start: |system| Box::new(SnakeBattle::at_title(system)),
};

/// What a screen asks for after a key or a tick.
enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// The new screen takes this one's place.
    Replace(Box<dyn Screen>),
}

impl Go {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn replace_with(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

trait Screen {
    /// The screen has come to the top. Files may have changed since it was last there.
    fn refresh(&mut self, _system: &mut System) {}

    fn press(&mut self, press: Press, system: &mut System) -> Go;

    fn tick(&mut self, _system: &mut System) -> Go {
        Go::Stay
    }

    fn save(&mut self, _system: &mut System) {}

    fn draw(&self, canvas: &mut Canvas, system: &System);

    fn name_field(&self) -> Option<&NameField> {
        None
    }
}

pub(crate) struct SnakeBattle {
    title: Title,
    above: Vec<Box<dyn Screen>>,
}

impl SnakeBattle {
    pub fn at_title(system: &mut System) -> Self {
        Self { title: Title::new(system), above: Vec::new() }
    }

    /// Straight in a battle that leaves the ratings alone.
    pub fn watching(
        snakes: [Option<Snake>; SLOTS],
        rounds: usize,
        chance: Chance,
        system: &mut System,
    ) -> Self {
        Self::showing(Battle::new(snakes, rounds, chance), system)
    }

    pub fn replaying(recording: Recording, system: &mut System) -> Self {
        Self::showing(Battle::recorded(recording), system)
    }

    fn showing(battle: Battle, system: &mut System) -> Self {
        Self { above: vec![Box::new(Watch::new(battle, Contest::Show))], ..Self::at_title(system) }
    }

    fn top(&self) -> &dyn Screen {
        self.above.last().map_or(&self.title, Box::as_ref)
    }

    fn top_mut(&mut self) -> &mut dyn Screen {
        match self.above.last_mut() {
            Some(screen) => screen.as_mut(),
            None => &mut self.title,
        }
    }

    fn go(&mut self, go: Go, system: &mut System) -> Flow {
        if let Go::Stay = go {
            return Flow::Stay;
        }
        self.save(system);
        if matches!(go, Go::Back | Go::Replace(_)) && self.above.pop().is_none() {
            return Flow::MainMenu;
        }
        if let Go::Open(screen) | Go::Replace(screen) = go {
            self.above.push(screen);
        }
        self.enter(system);
        Flow::Stay
    }
}

impl App for SnakeBattle {
    fn enter(&mut self, system: &mut System) {
        self.top_mut().refresh(system);
        let asks_for_a_name = self.typing().is_some();
        system.modifiers =
            if asks_for_a_name { Modifiers::ALPHA_LOCK } else { Modifiers::default() };
    }

    fn press(&mut self, press: Press, system: &mut System) -> Flow {
        let go = self.top_mut().press(press, system);
        self.go(go, system)
    }

    fn tick(&mut self, system: &mut System) {
        let go = self.top_mut().tick(system);
        self.go(go, system);
    }

    fn save(&mut self, system: &mut System) {
        self.top_mut().save(system);
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        self.top().draw(canvas, system);
    }

    fn typing(&self) -> Option<Typing> {
        self.top().name_field().map(NameField::typing)
    }
}

/// As much of a name as the LCD has room for.
fn short(name: &str) -> String {
    name.chars().take(NameField::LENGTH).collect()
}
