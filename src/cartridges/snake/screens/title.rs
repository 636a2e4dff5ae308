//! The title, with a round running beside it.

use rand::RngExt;

use super::arena_view::SMALL_CELL;
use super::camera::Camera;
use super::help::Help;
use super::ladder::Ladder;
use super::setup::SetupForm;
use super::snake_list::SnakeList;
use super::watch::LastBattle;
use super::{Go, is_newcomer, lesson, recordings, sharing};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{Pasted, Picker, Screen, Services};
use crate::snake::Chance;
use crate::snake::battle::Battle;
use crate::snake::choice::{Choice, showcase};
use crate::snake::pace::{Pace, Speed};
use crate::ui::{Canvas, Rect, SoftKey, SoftKeys, Style};

const PICTURE: Rect = Rect::new(0, 0, 78, 55);
const WELCOME: Rect = Rect::new(0, 33, PICTURE.width, 22);

type Command = fn(&Title, &mut Services) -> Go;

pub(super) struct Title {
    battle: Battle,
    camera: Camera,
    pace: Pace,
    is_newcomer: bool,
    last_battle: LastBattle,
}

impl Title {
    pub fn new(services: &mut Services) -> Self {
        let snakes = showcase().map(|snake| Some(snake.clone()));
        let battle = Battle::new(snakes, 1, Chance::new(services.rng.random()));
        let mut camera = Camera::new(PICTURE, SMALL_CELL, 0);
        camera.jump(&battle, None);
        // Half speed lets a new player follow what is going on.
        let pace = Pace::at(Speed::default().changed(-1));
        Self { battle, camera, pace, is_newcomer: false, last_battle: LastBattle::default() }
    }

    fn fight(&self, services: &mut Services) -> Go {
        self.last_battle
            .begin(Choice::load(&mut services.memory).begin(&mut services.rng), services)
    }

    fn soft_keys() -> SoftKeys<Command> {
        SoftKeys([
            SoftKey::action("PLAY", Self::fight as Command),
            SoftKey::menu("SET", |title, services| {
                Go::open(SetupForm::new(title.last_battle.clone(), services))
            }),
            SoftKey::menu("EDIT", |_, _| Go::open(Picker::new(SnakeList::default()))),
            SoftKey::menu("LADR", |_, _| Go::open(Ladder::default())),
            SoftKey::menu("HELP", |_, _| Go::open(Help::from_title())),
            SoftKey::menu("REC", |_, services| recordings::open(services)),
        ])
    }
}

impl Screen<Services> for Title {
    fn show(&mut self, services: &mut Services) -> Go {
        if self.battle.is_decided() {
            *self = Self { last_battle: self.last_battle.clone(), ..Self::new(services) };
        }
        self.is_newcomer = is_newcomer(services);
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match press.key {
            Key::Exit => Go::Close,
            Key::Exe => self.fight(services),
            _ if press.digit() == Some(1) => lesson::open_next(services),
            _ if press.digit() == Some(2) => super::friends::open(services),
            _ if press.digit() == Some(3) => self.last_battle.show_results(services),
            _ if let Some(go) = sharing::begin_code(press) => go,
            key => {
                Self::soft_keys().command(key).map_or(Go::Stay, |command| command(self, services))
            }
        }
    }

    fn tick(&mut self, _: &mut Services) -> Go {
        for _ in 0..self.pace.steps_in_tick() {
            self.battle.play_step();
        }
        self.camera.tick(&self.battle, None);
        Go::Stay
    }

    fn paste(&mut self, text: &str, _: &mut Services) -> Result<Pasted<Services>, String> {
        sharing::paste_code(text)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        self.camera.view.draw(canvas, &self.battle);
        canvas.fill(Rect::new(PICTURE.right(), 0, 1, PICTURE.height), Pen::Green);
        let (middle, small) = (104, Style::SMALL.centred());
        canvas.text(middle, 2, "SNAKE", Style::LARGE.centred());
        canvas.text(middle, 11, "BATTLE", Style::LARGE.centred());
        canvas.invert(Rect::new(82, 0, 45, 20), Pen::Blue);
        canvas.text(middle, 22, "GAMOS 1992", small.pen(Pen::Green));
        let fight = if self.is_newcomer {
            canvas.fill(WELCOME, Pen::Blue);
            let text = "YOU DO NOT STEER:\nYOU PROGRAM SNAKES.\nPRESS 1 TO LEARN.";
            canvas.paragraph(Rect { y: WELCOME.y + 1, ..WELCOME }, text, small.pen(Pen::Clear));
            canvas.clickable(WELCOME, [Key::One]);
            canvas.key_hint(82, 31, Key::One, "LESSON 1");
            canvas.text(middle, 40, "EXE: WATCH", small)
        } else {
            canvas.key_hint(82, 40, Key::One, "LESSONS");
            canvas.text(middle, 31, "EXE: FIGHT", small)
        };
        canvas.clickable(fight.grown(1), [Key::Exe]);
        if self.last_battle.exists() {
            canvas.fill(Rect::new(0, 0, PICTURE.width, 8), Pen::Clear);
            canvas.key_hint(0, 1, Key::Three, "LAST STANDINGS");
        }
        canvas.key_hint(82, 48, Key::Two, "FRIENDS");
        Self::soft_keys().draw(canvas);
    }
}
