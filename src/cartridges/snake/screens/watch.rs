//! Watching a battle in the arena.

use std::cell::RefCell;
use std::rc::Rc;

use super::debugger::Debugger;
use super::results::{self, Results};
use super::{Go, arena_view, short};
use crate::hardware::{Key, Millis, Pen, Press, TICK};
use crate::number::Number;
use crate::parts::{Screen, Services};
use crate::snake::SLOTS;
use crate::snake::battle::Battle;
use crate::snake::contest::Contest;
use crate::snake::rules::MAX_STEPS;
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style, UP_DOWN, steps};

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
enum Motion {
    Running,
    Paused,
    Skipping,
}

#[derive(Clone, Copy)]
enum Command {
    Move(Motion),
    Slower,
    Faster,
    Zoom,
    Debug,
}

/// The arena, the debugger and the results are three screens on one battle.
pub(super) type SharedContest = Rc<RefCell<Contest>>;

pub(super) struct Watch {
    contest: SharedContest,
    motion: Motion,
    pace: Pace,
    zoomed: bool,
    followed: usize,
    spotlight_left: Millis,
    since_rounds_end: Millis,
    /// The round that the results open on.
    results_round: usize,
}

impl Watch {
    pub fn open(contest: Contest) -> Go {
        let followed = contest.battle.present().members().next().unwrap_or(0);
        Go::open(Self {
            contest: Rc::new(RefCell::new(contest)),
            motion: Motion::Running,
            pace: Pace::default(),
            zoomed: false,
            followed,
            spotlight_left: Millis::ZERO,
            since_rounds_end: Millis::ZERO,
            results_round: 0,
        })
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        SoftKeys([
            match self.motion {
                Motion::Paused => SoftKey::action("PLAY", Command::Move(Motion::Running)),
                _ => SoftKey::action("HALT", Command::Move(Motion::Paused)),
            },
            SoftKey::action("SLOW", Command::Slower),
            SoftKey::action("FAST", Command::Faster),
            SoftKey::action(if self.zoomed { "ALL" } else { "ZOOM" }, Command::Zoom),
            SoftKey::menu("WHY", Command::Debug),
            SoftKey::action("SKIP", Command::Move(Motion::Skipping)),
        ])
    }

    fn obey(&mut self, command: Command) -> Go {
        match command {
            Command::Move(motion) => self.motion = motion,
            Command::Slower => self.pace.speed = self.pace.speed.saturating_sub(1),
            Command::Faster => self.pace.speed = (self.pace.speed + 1).min(SPEEDS.len() - 1),
            Command::Zoom => self.zoomed = !self.zoomed,
            Command::Debug => {
                let debugger = Debugger::new(Rc::clone(&self.contest), self.followed);
                return Self::ask(debugger, |watch, followed, _| {
                    (watch.followed, watch.motion) = (followed, Motion::Paused);
                    Go::Stay
                });
            }
        }
        Go::Stay
    }

    fn show_results(&self, services: &mut Services) -> Go {
        let results = Results::new(Rc::clone(&self.contest), self.results_round, services);
        Self::ask(results, |watch, round, _| {
            let Some(round) = round else { return Go::Close };
            watch.contest.borrow_mut().battle.show_round(round);
            (watch.results_round, watch.motion) = (round, Motion::Running);
            Go::Stay
        })
    }

    fn follow_next(&mut self, step: usize) {
        self.followed = self.contest.borrow().battle.next_snake(self.followed, step);
        self.spotlight_left = SPOTLIGHT;
    }

    fn step_by_hand(&mut self, is_forward: bool) {
        self.motion = Motion::Paused;
        let battle = &mut self.contest.borrow_mut().battle;
        match (is_forward, battle.is_at_rounds_end()) {
            (true, true) => _ = battle.begin_next_round(),
            (true, false) => battle.play_step(),
            (false, _) => battle.rewind_to(|battle| battle.round().is_between_steps()),
        }
    }

    /// Plays one tick's worth. Returns false once it is time for the results.
    fn play_on(&mut self) -> bool {
        let battle = &mut self.contest.borrow_mut().battle;
        match self.motion {
            Motion::Paused => {}
            Motion::Running if battle.is_at_rounds_end() => {
                self.since_rounds_end += TICK;
                return self.since_rounds_end < BETWEEN_ROUNDS || battle.begin_next_round();
            }
            Motion::Running => {
                self.since_rounds_end = Millis::ZERO;
                for _ in 0..self.pace.steps_in_tick() {
                    battle.play_step();
                }
            }
            Motion::Skipping => {
                for _ in 0..SKIPPED_TURNS {
                    if battle.is_decided() {
                        return false;
                    }
                    if !battle.play_turn() {
                        battle.begin_next_round();
                    }
                }
            }
        }
        true
    }

    fn draw_arena(&self, canvas: &mut Canvas, battle: &Battle) {
        if self.zoomed {
            arena_view::draw_close(canvas, battle, self.followed);
        } else {
            let alone = (self.spotlight_left > Millis::ZERO).then_some(self.followed);
            arena_view::draw_whole(canvas, battle, alone);
        }
        self.draw_panel(canvas, battle);
        self.soft_keys().draw(canvas);

        if self.motion == Motion::Skipping {
            canvas.busy_square();
        } else if self.motion == Motion::Running && battle.is_at_rounds_end() {
            let banner = Rect::new(0, 55, 128, 9);
            canvas.fill(banner, Pen::Orange);
            canvas.clickable(banner, []);
            let reason = results::reason(battle.round().outcome().end);
            canvas.text(64, 57, reason, Style::SMALL.pen(Pen::Clear).centred());
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, battle: &Battle) {
        let (left, right) = (arena_view::AREA.right() + 2, 127);
        let round = battle.round();
        let followed_row =
            battle.present().members().take_while(|&slot| slot != self.followed).count();
        for (row, slot) in battle.present().members().enumerate() {
            let top = 12 * row as i32;
            canvas.clickable(
                Rect::new(left - 1, top, right - left + 2, 12),
                steps(followed_row, row, UP_DOWN),
            );
            let name = Font::Small.fit(&short(battle.name(slot)), right - left - 5);
            canvas.text(left, top + 1, &name, Style::SMALL);
            if slot == self.followed {
                canvas.invert(Rect::new(left - 1, top, Font::Small.width(&name) + 2, 7), Pen::Blue);
            }
            arena_view::draw_sample(canvas, slot, left + 1, top + 9);
            let length = canvas.number(right, top + 7, round.board().lengths()[slot], Style::SMALL);
            let bite =
                arena_view::fresh_bites(battle).find(|b| b.biter == slot || b.victim == slot);
            if let Some(bite) = bite {
                let change = if bite.biter == slot { "↑" } else { "↓" };
                canvas.text(length.x - 2, length.y, change, Style::SMALL.pen(Pen::Orange).right());
            }
        }

        let green = Style::SMALL.pen(Pen::Green);
        let [number, count] = [battle.round_index() + 1, battle.round_count].map(Number::from);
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

impl Screen<Services> for Watch {
    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        match press.key {
            Key::Exit => return self.show_results(services),
            Key::Ac => self.motion = Motion::Paused,
            Key::Down => self.follow_next(1),
            Key::Up => self.follow_next(SLOTS - 1),
            Key::Left | Key::Right => self.step_by_hand(press.key == Key::Right),
            key => {
                let command = self.soft_keys().command(if key == Key::Exe { Key::F1 } else { key });
                return command.map_or(Go::Stay, |command| self.obey(command));
            }
        }
        Go::Stay
    }

    fn tick(&mut self, services: &mut Services) -> Go {
        self.spotlight_left = self.spotlight_left - TICK;
        let goes_on = self.play_on();
        self.save(services);
        if goes_on { Go::Stay } else { self.show_results(services) }
    }

    fn save(&mut self, services: &mut Services) {
        self.contest.borrow_mut().settle_if_decided(&mut services.memory);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        self.draw_arena(canvas, &self.contest.borrow().battle);
    }
}
