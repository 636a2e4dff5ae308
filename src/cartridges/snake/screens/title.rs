//! The title, with a round running beside it.

use rand::RngExt;

use super::help::Help;
use super::ladder::Ladder;
use super::setup::SetupForm;
use super::snake_list::SnakeList;
use super::watch::{Pace, Watch};
use super::{Go, arena_view, recordings};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{Screen, Services};
use crate::snake::Chance;
use crate::snake::battle::Battle;
use crate::snake::choice::{Choice, showcase};
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

pub(super) struct Title {
    battle: Battle,
    pace: Pace,
}

impl Title {
    pub fn new(services: &mut Services) -> Self {
        let snakes = showcase().map(|snake| Some(snake.clone()));
        Self {
            battle: Battle::new(snakes, 1, Chance::new(services.rng.random())),
            pace: Pace::default(),
        }
    }

    fn fight(services: &mut Services) -> Go {
        Watch::open(Choice::load(&mut services.memory).begin(&mut services.rng))
    }

    fn soft_keys() -> SoftKeys<fn(&mut Services) -> Go> {
        SoftKeys([
            SoftKey::action("PLAY", Self::fight as fn(&mut Services) -> Go),
            SoftKey::menu("SET", |services| Go::open(SetupForm::new(services))),
            SoftKey::menu("EDIT", |_| Go::open(SnakeList::default())),
            SoftKey::menu("LADR", |_| Go::open(Ladder::default())),
            SoftKey::menu("HELP", |_| Go::open(Help::from_title())),
            SoftKey::menu("REC", recordings::open),
        ])
    }
}

impl Screen<Services> for Title {
    fn show(&mut self, services: &mut Services) -> Go {
        if self.battle.is_decided() {
            *self = Self::new(services);
        }
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match press.key {
            Key::Exit => Go::Close,
            Key::Exe => Self::fight(services),
            key => Self::soft_keys().command(key).map_or(Go::Stay, |command| command(services)),
        }
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        for _ in 0..self.pace.steps_in_tick() {
            self.battle.play_step();
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        arena_view::draw_whole(canvas, &self.battle, None);
        let (middle, small) = (104, Style::SMALL.centred());
        canvas.text(middle, 2, "SNAKE", Style::LARGE.centred());
        canvas.text(middle, 11, "BATTLE", Style::LARGE.centred());
        canvas.invert(Rect::new(82, 0, 45, 20), Pen::Blue);
        canvas.text(middle, 23, "GAMOS 1992", small.pen(Pen::Green));
        let fight = canvas.text(middle, 34, "EXE: FIGHT", small);
        let how_to = canvas.text(middle, 42, "F5: HOW TO", small);
        let help = how_to.joined(canvas.text(middle, 48, "BUILD ONE", small));
        canvas.clickable(fight.grown(1), [Key::Exe]);
        canvas.clickable(help.grown(1), [Key::F5]);
        Self::soft_keys().draw(canvas);
    }
}
