//! Watching a battle: the arena, the debugger and the results are three views of it.

use super::contest::{Consequences, Contest};
use super::results::{self, Results};
use super::{Go, Screen, arena_view, debugger, short};
use crate::app::System;
use crate::hardware::{Key, Millis, Pen, Press, TICK};
use crate::number::Number;
use crate::snake::SLOTS;
use crate::snake::battle::Battle;
use crate::snake::rules::MAX_STEPS;
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

/// The original's 18.2 steps a second, as steps in 10,000 seconds.
const ORIGINAL_PACE: u64 = 182_000;
const SPEEDS: [&str; 7] = ["×1/8", "×1/4", "×1/2", "", "×2", "×4", "×8"];
const BETWEEN_ROUNDS: Millis = Millis(2000);
/// How long a newly chosen snake is shown alone.
const SPOTLIGHT: Millis = Millis(700);
/// The work that skipping does in one tick.
const SKIPPED_TURNS: usize = 300;

pub(super) struct Pace {
    /// An index into [`SPEEDS`]; each is twice the one before.
    speed: usize,
    owed: u64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: SPEEDS.len() / 2, owed: 0 }
    }
}

impl Pace {
    pub fn steps_in_tick(&mut self) -> u64 {
        let unit = 10_000_000 << (SPEEDS.len() / 2);
        self.owed += (ORIGINAL_PACE * TICK.0) << self.speed;
        let steps = self.owed / unit;
        self.owed %= unit;
        steps
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Running,
    Paused,
    Skipping,
    Debugger,
    Results,
}

#[derive(Clone, Copy)]
enum Command {
    Show(View),
    Slower,
    Faster,
    Zoom,
}

pub(super) struct Watch {
    battle: Battle,
    contest: Contest,
    view: View,
    pace: Pace,
    zoomed: bool,
    followed: usize,
    spotlight_left: Millis,
    since_rounds_end: Millis,
    /// Set once the result has been entered.
    consequences: Option<Consequences>,
    results: Results,
}

impl Watch {
    pub fn new(battle: Battle, contest: Contest) -> Self {
        Self {
            followed: battle.present().members().next().unwrap_or(0),
            battle,
            contest,
            view: View::Running,
            pace: Pace::default(),
            zoomed: false,
            spotlight_left: Millis::ZERO,
            since_rounds_end: Millis::ZERO,
            consequences: None,
            results: Results::default(),
        }
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        SoftKeys([
            match self.view {
                View::Paused => SoftKey::action("PLAY", Command::Show(View::Running)),
                _ => SoftKey::action("HALT", Command::Show(View::Paused)),
            },
            SoftKey::action("SLOW", Command::Slower),
            SoftKey::action("FAST", Command::Faster),
            SoftKey::action(if self.zoomed { "ALL" } else { "ZOOM" }, Command::Zoom),
            SoftKey::menu("WHY", Command::Show(View::Debugger)),
            SoftKey::action("SKIP", Command::Show(View::Skipping)),
        ])
    }

    fn settle(&mut self, system: &mut System) {
        if self.consequences.is_none() {
            self.consequences = Some(self.contest.settle(&mut self.battle, &mut system.memory));
        }
    }

    fn show(&mut self, view: View, system: &mut System) {
        self.view = view;
        match view {
            View::Results => self.settle(system),
            View::Debugger => debugger::seek(&mut self.battle, self.followed),
            _ => {}
        }
    }

    fn follow_next(&mut self, step: usize) {
        let after = (1..=SLOTS).map(|count| (self.followed + count * step) % SLOTS);
        self.followed = { after }.find(|&slot| self.battle.present().contains(slot)).unwrap_or(0);
        self.spotlight_left = SPOTLIGHT;
    }

    fn press_in_arena(&mut self, key: Key, system: &mut System) {
        match key {
            Key::Exit => self.show(View::Results, system),
            Key::Ac => self.view = View::Paused,
            Key::Down => self.follow_next(1),
            Key::Up => self.follow_next(SLOTS - 1),
            Key::Right => {
                self.view = View::Paused;
                match self.battle.is_at_rounds_end() {
                    true => _ = self.battle.begin_next_round(),
                    false => self.battle.play_step(),
                }
            }
            Key::Left => {
                self.view = View::Paused;
                self.battle.rewind_to(|battle| battle.round().is_between_steps());
            }
            key => match self.soft_keys().command(if key == Key::Exe { Key::F1 } else { key }) {
                Some(Command::Show(view)) => self.show(view, system),
                Some(Command::Slower) => self.pace.speed = self.pace.speed.saturating_sub(1),
                Some(Command::Faster) => {
                    self.pace.speed = (self.pace.speed + 1).min(SPEEDS.len() - 1)
                }
                Some(Command::Zoom) => self.zoomed = !self.zoomed,
                None => {}
            },
        }
    }

    fn press_in_debugger(&mut self, key: Key) {
        use debugger::Command::*;
        match debugger::command(key) {
            Some(Back) => debugger::step_back(&mut self.battle, self.followed),
            Some(Forward) => debugger::step_forward(&mut self.battle, self.followed),
            Some(OtherSnake(step)) => {
                self.follow_next(step);
                debugger::seek(&mut self.battle, self.followed);
            }
            Some(Leave) => self.view = View::Paused,
            None => {}
        }
    }

    fn run_on(&mut self, system: &mut System) {
        if !self.battle.is_at_rounds_end() {
            self.since_rounds_end = Millis::ZERO;
            return (0..self.pace.steps_in_tick()).for_each(|_| self.battle.play_step());
        }
        self.since_rounds_end += TICK;
        if self.since_rounds_end >= BETWEEN_ROUNDS && !self.battle.begin_next_round() {
            self.show(View::Results, system);
        }
    }

    fn skip_on(&mut self, system: &mut System) {
        for _ in 0..SKIPPED_TURNS {
            if self.battle.is_decided() {
                return self.show(View::Results, system);
            }
            if !self.battle.play_turn() {
                self.battle.begin_next_round();
            }
        }
    }

    fn draw_arena(&self, canvas: &mut Canvas) {
        if self.zoomed {
            arena_view::draw_close(canvas, &self.battle, self.followed);
        } else {
            let alone = (self.spotlight_left > Millis::ZERO).then_some(self.followed);
            arena_view::draw_whole(canvas, &self.battle, alone);
        }
        self.draw_panel(canvas);
        self.soft_keys().draw(canvas);

        if self.view == View::Skipping {
            canvas.busy_square();
        } else if self.view == View::Running && self.battle.is_at_rounds_end() {
            let banner = Rect::new(0, 55, 128, 9);
            canvas.fill(banner, Pen::Orange);
            let reason = results::reason(self.battle.round().outcome().end);
            canvas.text(64, 57, reason, Style::SMALL.pen(Pen::Clear).centred());
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas) {
        let (left, right) = (arena_view::AREA.right() + 2, 127);
        let round = self.battle.round();
        for (slot, top) in self.battle.present().members().zip((0..).step_by(12)) {
            let name = Font::Small.fit(&short(self.battle.name(slot)), right - left - 5);
            canvas.text(left, top + 1, &name, Style::SMALL);
            if slot == self.followed {
                canvas.invert(Rect::new(left - 1, top, Font::Small.width(&name) + 2, 7), Pen::Blue);
            }
            arena_view::draw_sample(canvas, slot, left + 1, top + 9);
            let length = canvas.number(right, top + 7, round.board().lengths()[slot], Style::SMALL);
            let bite =
                arena_view::fresh_bites(&self.battle).find(|b| b.biter == slot || b.victim == slot);
            if let Some(bite) = bite {
                let change = if bite.biter == slot { "↑" } else { "↓" };
                canvas.text(length.x - 2, length.y, change, Style::SMALL.pen(Pen::Orange).right());
            }
        }

        let green = Style::SMALL.pen(Pen::Green);
        let [number, count] =
            [self.battle.round_index() + 1, self.battle.round_count].map(Number::from);
        let seconds =
            (u64::from(MAX_STEPS - round.steps()) * 10_000 + ORIGINAL_PACE / 2) / ORIGINAL_PACE;
        canvas.text(left, 50, &format!("{number}/{count}"), green);
        canvas.text(right, 50, &format!("0:{:0>2}", Number::from(seconds)), green.right());
        if !SPEEDS[self.pace.speed].is_empty() {
            canvas.fill(Rect::new(1, 1, 17, 7), Pen::Clear);
            canvas.text(2, 2, SPEEDS[self.pace.speed], green);
        }
    }
}

impl Screen for Watch {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match self.view {
            View::Debugger => self.press_in_debugger(press.key),
            View::Results => match self.results.press(press.key, &self.battle) {
                Some(results::Command::Leave) => return Go::Back,
                Some(results::Command::Watch(round)) => {
                    self.battle.show_round(round);
                    self.view = View::Running;
                }
                None => {}
            },
            _ => self.press_in_arena(press.key, system),
        }
        Go::Stay
    }

    fn tick(&mut self, system: &mut System) -> Go {
        self.spotlight_left = self.spotlight_left - TICK;
        match self.view {
            View::Running => self.run_on(system),
            View::Skipping => self.skip_on(system),
            _ => {}
        }
        self.save(system);
        Go::Stay
    }

    /// A result is entered as soon as it stands, not when it is looked at.
    fn save(&mut self, system: &mut System) {
        if self.battle.is_decided() {
            self.settle(system);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        match (self.view, &self.consequences) {
            (View::Results, Some(consequences)) => {
                self.results.draw(canvas, &self.battle, self.contest, consequences);
            }
            (View::Debugger, _) => debugger::draw(canvas, &self.battle, self.followed),
            _ => self.draw_arena(canvas),
        }
    }
}
