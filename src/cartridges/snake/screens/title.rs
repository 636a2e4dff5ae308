//! The title, with a round running beside it.

use rand::RngExt;

use super::help::Help;
use super::ladder::Ladder;
use super::recordings::Recordings;
use super::setup::{self, SetupForm};
use super::snake_list::SnakeList;
use super::watch::Pace;
use super::{Go, Screen, arena_view};
use crate::app::System;
use crate::hardware::{Key, Pen, Press};
use crate::snake::Chance;
use crate::snake::battle::Battle;
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

pub(super) struct Title {
    battle: Battle,
    pace: Pace,
}

impl Title {
    pub fn new(system: &mut System) -> Self {
        let snakes = setup::showcase().map(|snake| Some(snake.clone()));
        Self {
            battle: Battle::new(snakes, 1, Chance::new(system.rng.random())),
            pace: Pace::default(),
        }
    }

    fn soft_keys() -> SoftKeys<fn(&mut System) -> Go> {
        SoftKeys([
            SoftKey::action("PLAY", |system| Go::open(setup::begin_saved(system))),
            SoftKey::menu("SET", |_| Go::open(SetupForm::default())),
            SoftKey::menu("EDIT", |_| Go::open(SnakeList::default())),
            SoftKey::menu("LADR", |_| Go::open(Ladder::default())),
            SoftKey::menu("HELP", |_| Go::open(Help::from_title())),
            SoftKey::menu("REC", |_| Go::open(Recordings::default())),
        ])
    }
}

impl Screen for Title {
    fn refresh(&mut self, system: &mut System) {
        if self.battle.is_decided() {
            *self = Self::new(system);
        }
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match press.key {
            Key::Exit => Go::Back,
            Key::Exe => Go::open(setup::begin_saved(system)),
            key => Self::soft_keys().command(key).map_or(Go::Stay, |command| command(system)),
        }
    }

    fn tick(&mut self, _: &mut System) -> Go {
        for _ in 0..self.pace.steps_in_tick() {
            self.battle.play_step();
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        arena_view::draw_whole(canvas, &self.battle, None);
        let (middle, small) = (104, Style::SMALL.centred());
        canvas.text(middle, 2, "SNAKE", Style::LARGE.centred());
        canvas.text(middle, 11, "BATTLE", Style::LARGE.centred());
        canvas.invert(Rect::new(82, 0, 45, 20), Pen::Blue);
        canvas.text(middle, 23, "GAMOS 1992", small.pen(Pen::Green));
        canvas.text(middle, 34, "EXE: FIGHT", small);
        canvas.text(middle, 42, "F5: HOW TO", small);
        canvas.text(middle, 48, "BUILD ONE", small);
        Self::soft_keys().draw(canvas);
    }
}
